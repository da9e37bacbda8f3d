//! A bot for CodinGame's puzzle The Last Crusade, with a referee and a replay viewer.
//!
//! As a library it offers the rules (`game`), our bot (`bot`) and the [`referee`], which opens with
//! an example. docs/contributing.md has a table of all the folders.
//!
//! From a level's file to a verdict on the page, `crusade play a.txt --html a.html` goes through:
//!
//! 1. `cli/play.rs`, which has `files/levels.rs` find the file and `referee/level/file.rs` read it;
//! 2. `referee/play.rs`, which asks `bot/planner.rs` for each command and plays it by `game/turn.rs`;
//! 3. `referee/judge.rs`, which says how the game ended;
//! 4. `explain/loss/mod.rs`, which finds what a lost one proves;
//! 5. `view/prose/account.rs`, which puts that into words, and `view/page/mod.rs`, which makes the page.

#![deny(missing_docs)]

/// Our bot. The folder `bot/` goes into the paste, so it cannot name the tools' code that explains
/// its moves. Here the two are put together for the library's users.
pub mod bot {
    #[path = "mod.rs"]
    mod folder;
    pub(crate) use folder::{analysis, console, interception, planner, run, search, status};

    pub use crate::explain::{Bot, Decision, Purpose};
    pub use {interception::Risk, search::Plan, status::Outlook};
}
mod bundle;
// It is public only for `main.rs`.
#[doc(hidden)]
pub mod cli;
mod explain;
mod files;
pub mod game;
mod lab;
pub mod referee;
mod replay;
mod text;
mod view;

#[cfg(test)]
mod test_support;
// Each solution is a program of its own, so the library has only their tests.
#[cfg(test)]
mod solutions {
    mod tests;
}
