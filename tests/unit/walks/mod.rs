//! The bot's claims against brute force. `step.rs` is compiled into the search, whose insides it needs.

pub mod brute;
mod claims;
pub mod events;
pub mod families;
