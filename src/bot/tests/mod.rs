//! The bot as a whole.

mod clock;
mod official;
mod walks;
