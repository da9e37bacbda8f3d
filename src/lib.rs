//! A bot for CodinGame's puzzle The Last Crusade, with a referee and a replay viewer.
//!
//! Each folder answers one question, and its `mod.rs` names the file to begin at. Imports point only
//! up this list. The first two folders go into the file that players paste.
//!
//! | Folder | Question |
//! |---|---|
//! | [`game`] | What do the rules say? |
//! | [`bot`] | Which command is best now? |
//! | `text` | How does users' text come in, and how is it safe to print? |
//! | [`referee`] | How does a game go? It opens with an example. |
//! | `explain` | Why is a command played, and why was a game lost? |
//! | [`replay`] | What happened in a game that was played elsewhere? |
//! | [`lab`] | Where does a bot lose, and is it better than another? |
//! | `view` | How is a game shown? |
//! | `bundle` | How does the bot become one file? |
//! | `files` | Which files does a command read, and which may it write? |
//! | [`cli`] | What did the user ask for? |
//!
//! From a level's file to a verdict on the page, `crusade play a.txt --html a.html` goes through:
//!
//! 1. `cli/play.rs`, which has `files/levels.rs` find the file and `referee/level/file.rs` read it;
//! 2. `referee/play.rs`, which asks `bot/planner.rs` for each command and plays it by `game/turn.rs`;
//! 3. `referee/judge.rs`, which says how the game ended;
//! 4. `explain/loss/diagnose.rs`, which finds why a lost one was lost;
//! 5. `view/prose/account.rs`, which puts that into words, and `view/page/document.rs`, which makes the page.

#![deny(missing_docs)]

// For the test code that the unit tests share with those in `tests/`.
#[cfg(test)]
extern crate self as crusade;

/// Our bot. The folder `bot/` goes into the paste, so it cannot name the tools' code that explains
/// its moves. Here the two are put together for the library's users.
pub mod bot {
    #[path = "mod.rs"]
    mod folder;
    pub(crate) use folder::{console, interception, planner, run, safety, search, status};

    pub use crate::explain::Bot;
    pub use crate::referee::record::{Decision, Purpose};
    pub use {interception::Risk, search::Plan, search::Verdict, search::solve, status::Outlook};
}
mod bundle;
pub mod cli;
mod explain;
mod files;
pub mod game;
pub mod lab;
pub mod referee;
pub mod replay;
mod text;
mod view;
