//! How a program ended that gave no answer.

use std::fmt;
use std::time::Duration;

/// It displays as in `exit status: 139 (SIGSEGV), after 212 ms`, which is how a recording has it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// The exit status, or else what is known, such as that the program closed its output.
    pub how: String,
    /// The signal or the Windows exception that the exit status stands for.
    pub signal: Option<String>,
    /// How long the turn had lasted, if that was over its limit.
    pub late_after: Option<Duration>,
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.how)?;
        self.signal.iter().try_for_each(|signal| write!(f, " ({signal})"))?;
        self.late_after.iter().try_for_each(|took| write!(f, ", after {} ms", took.as_millis()))
    }
}

/// A crash of which only these words are known.
impl<T: Into<String>> From<T> for Crash {
    fn from(how: T) -> Crash {
        Crash { how: how.into(), signal: None, late_after: None }
    }
}
