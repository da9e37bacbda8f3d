//! All tests that drive the crate from outside, by folder of `src`. They are one program, which
//! links once.

mod bot;
mod bundle;
#[cfg(unix)]
mod cases;
mod explain;
mod files;
#[path = "../bots/flaws.rs"]
mod flaws;
mod game;
mod lab;
mod referee;
mod replay;
mod shared;
mod snakes;
mod solutions;
mod support;
mod view;
#[path = "../walks/mod.rs"]
mod walks;
