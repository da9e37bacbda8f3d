//! The tests that drive the command and the library from outside. They are one program, which links once.

mod bot;
mod bundle;
#[cfg(unix)]
mod cases;
mod command;
mod files;
mod game;
#[cfg(unix)]
mod lab;
mod layout;
mod library;
mod play;
#[cfg(unix)]
mod programs;
mod replay;
mod shared;
mod snakes;
mod support;
mod view;
