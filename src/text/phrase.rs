//! Words that remember which rocks, rooms and turns they name, so that a board can mark those
//! without reading the words.

use super::printable;
use crate::game::{Command, Pos, Rock};
use std::fmt;

/// Like `format!`, for a `Phrase`. Each `{}` takes the next value.
macro_rules! phrase {
    ($template:expr $(, $value:expr)* $(,)?) => {
        $crate::text::Phrase::filled($template, [$($crate::text::Phrase::from($value)),*])
    };
}
pub(crate) use phrase;

/// It is safe to print. Text that comes in as a string names nothing, whatever it looks like.
#[derive(Clone, Debug, Default)]
pub struct Phrase(pub Vec<(String, Option<Name>)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    Rock(Rock),
    Room(Pos),
    Command(Command),
    /// A turn that the game really had. One of a plan, or of what would have been, is a plain number.
    Turn(usize),
}

impl Name {
    pub fn room(self) -> Option<Pos> {
        match self {
            Name::Room(pos) => Some(pos),
            Name::Command(command) => command.room(),
            Name::Rock(_) | Name::Turn(_) => None,
        }
    }
}

impl Phrase {
    pub fn filled(template: &str, values: impl IntoIterator<Item = Phrase>) -> Phrase {
        let mut values = values.into_iter();
        template
            .split("{}")
            .flat_map(|words| [words.into(), values.next().unwrap_or_default()])
            .collect()
    }

    fn naming(name: Name, text: String) -> Phrase {
        Phrase(vec![(text, Some(name))])
    }

    pub fn turn(turn: usize) -> Phrase {
        Phrase::naming(Name::Turn(turn), format!("turn {turn}"))
    }

    /// As in "a, b and c".
    pub fn listed(items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
        let mut items = Vec::from_iter(items.into_iter().map(Into::into));
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            phrase!("{} and {}", Phrase::joined(items, ", "), last)
        }
    }

    pub fn joined(items: impl IntoIterator<Item = Phrase>, between: &str) -> Phrase {
        items.into_iter().flat_map(|item| [between.into(), item]).skip(1).collect()
    }

    pub fn capitalised(mut self) -> Phrase {
        if let Some(first) = self.0.first_mut().and_then(|(text, _)| text.get_mut(..1)) {
            first.make_ascii_uppercase();
        }
        self
    }

    pub fn names(&self) -> impl Iterator<Item = Name> + '_ {
        self.0.iter().filter_map(|&(_, name)| name)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(text, _)| f.write_str(text))
    }
}

impl FromIterator<Phrase> for Phrase {
    fn from_iter<I: IntoIterator<Item = Phrase>>(parts: I) -> Phrase {
        Phrase(
            parts
                .into_iter()
                .flat_map(|part| part.0)
                .filter(|(text, _)| !text.is_empty())
                .collect(),
        )
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Phrase {
        Phrase(vec![(printable(text), None)])
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        text.as_str().into()
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Phrase {
        number.to_string().into()
    }
}

impl From<Rock> for Phrase {
    fn from(rock: Rock) -> Phrase {
        Phrase::naming(Name::Rock(rock), format!("rock {rock}"))
    }
}

impl From<Pos> for Phrase {
    fn from(pos: Pos) -> Phrase {
        Phrase::naming(Name::Room(pos), pos.to_string())
    }
}

impl From<Command> for Phrase {
    fn from(command: Command) -> Phrase {
        Phrase::naming(Name::Command(command), command.to_string())
    }
}
