//! All tests that drive the crate from outside. They are one program, which links once.

mod bot;
mod bundle;
mod damage;
mod faults;
#[path = "../bots/flaws.rs"]
mod flaws;
mod forms;
mod lab;
#[cfg(unix)]
mod lab_commands;
mod outputs;
mod pictures;
mod play;
#[cfg(unix)]
mod programs;
mod random;
mod referee;
mod replay;
mod rules;
mod safety;
mod search;
mod shared;
mod snakes;
mod support;
mod version_1;
