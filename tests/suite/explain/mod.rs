//! Explanations as users get them. `tests/claims` checks that each sentence is true.

mod losses;
#[cfg(unix)]
mod techniques;
