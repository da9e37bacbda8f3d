//! The tests that need the crate's private parts, and so are compiled into it.

mod bot;
mod claims;
mod damage;
mod flaws;
mod lab;
mod last_winnable;
mod players;
mod recordings;
pub mod shared;
mod solutions;
#[path = "../support/mod.rs"]
mod support;
pub mod walks;
