//! All tests that drive the crate from outside. They are one program, which links once.

mod bot;
mod bundle;
mod damage;
mod faults;
#[path = "../bots/flaws.rs"]
mod flaws;
mod forms;
mod hunts;
mod lab;
#[cfg(unix)]
mod lab_commands;
mod outputs;
mod pictures;
mod play;
#[cfg(unix)]
mod programs;
mod random;
mod reasons;
mod referee;
mod replay;
mod rules;
mod safety;
mod search;
mod shared;
mod snakes;
mod support;
mod versions;
#[path = "../walks/mod.rs"]
mod walks;
