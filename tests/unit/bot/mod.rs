mod clock;
pub mod safety;
mod search;
