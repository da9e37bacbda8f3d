mod protocol;
pub mod safety;
mod search;
