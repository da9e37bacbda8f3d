//! Running `crusade`.

use crate::support::Run;
use serde_json::Value;

pub const CRUSADE: &str = env!("CARGO_BIN_EXE_crusade");

pub fn crusade(args: &[&str]) -> Run {
    crusade_reading(args, "")
}

pub fn crusade_reading(args: &[&str], stdin: impl Into<Vec<u8>>) -> Run {
    Run::of(assert_cmd::Command::new(CRUSADE).args(args), stdin)
}

/// The JSON report of `crusade replay`.
pub fn report(text: impl Into<Vec<u8>>) -> Value {
    crusade_reading(&["replay", "-", "--json"], text).json()
}
