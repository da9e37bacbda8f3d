//! The bot as a whole.

mod clock;
mod shared;
mod walks;
