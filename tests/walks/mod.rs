//! The bot's claims against brute force. `step.rs` is a unit test, as it needs the search's insides.

pub mod brute;
mod claims;
mod events;
pub mod families;
