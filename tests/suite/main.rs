//! All tests that drive the crate from outside. They are one program, which links once.

mod bot;
mod bundle;
mod damage;
mod forms;
mod pictures;
mod play;
mod random;
mod replay;
mod rules;
mod search;
mod shared;
mod snakes;
mod support;
