//! A bot for CodinGame's puzzle The Last Crusade, with a referee and a replay viewer.
//! [`referee`] opens with an example.
//!
//! Imports point only up this list. The first two modules go into the file that players paste.
//!
//! | Module | Job |
//! |---|---|
//! | [`game`] | Room tables, the grid, one turn of the rules, the protocol's text |
//! | [`bot`] | The DFS, interception, safe lines, the read-answer loop |
//! | `text` | Users' files and words, as they come in and as we print them |
//! | [`referee`] | Levels, and playing them with any player |
//! | [`replay`] | Recordings, and finding where a game was lost |
//! | [`lab`] | Making levels, hunting for one that breaks a bot, comparing two bots |
//! | `view` | The same values as words, JSON, a terminal picture or a page |
//! | `bundle` | The single-file build |
//! | [`cli`] | Arguments, files and exit codes |

#![deny(missing_docs)]

// For the test code that the unit tests share with those in `tests/`.
#[cfg(test)]
extern crate self as crusade;

pub mod bot;
mod bundle;
pub mod cli;
pub mod game;
pub mod lab;
pub mod referee;
pub mod replay;
mod text;
mod view;
