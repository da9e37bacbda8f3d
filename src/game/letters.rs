//! The protocol gives rocks no identity. To speak of one, the tools give it a letter.

use super::turn::Arrival;
use std::fmt;

/// One rock, for the whole game. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rock {
    pub letter: Letter,
    /// Where and when it is first listed.
    pub arrival: Arrival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    /// A, B, C and so on, in order of arrival. After Z come AA and AB.
    Real(usize),
    /// x, y, z and so on, for a rock that is only supposed to come.
    Imagined(usize),
    /// A recording that disagrees with our rules may list a rock that came from nowhere.
    Unknown,
}

impl fmt::Display for Rock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fn spelled(number: usize, alphabet: &str) -> String {
            let (round, at) = (number / alphabet.len(), number % alphabet.len());
            let prefix = round.checked_sub(1).map(|round| spelled(round, alphabet));
            prefix.unwrap_or_default() + &alphabet[at..=at]
        }
        f.write_str(&match self.letter {
            Letter::Real(number) => spelled(number, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
            Letter::Imagined(number) => spelled(number, "xyzuvw"),
            Letter::Unknown => "?".to_owned(),
        })
    }
}
