//! A bot for CodinGame's puzzle The Last Crusade, with a referee and a replay viewer.
//!
//! Imports point only up this list. The first two modules go into the file that players paste.
//!
//! | Module | Job |
//! |---|---|
//! | [`game`] | Room tables, the grid, one turn of the rules, the protocol's text |
//! | [`bot`] | The DFS, interception and anticipation, the read-answer loop |
//! | `text` | Users' files and words, as they come in and as we print them |
//! | [`referee`] | Level files, and playing them with our bot or any program |
//! | [`replay`] | Recordings, and finding where a game was lost |
//! | `view` | Pictures of a game, for the terminal and the browser |
//! | `bundle` | The single-file build |
//! | [`cli`] | Arguments and printing |

pub mod bot;
mod bundle;
pub mod cli;
pub mod game;
pub mod referee;
pub mod replay;
mod text;
mod view;
