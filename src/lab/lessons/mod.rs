//! A lesson is a few small levels that need one ability beyond the earlier lessons. The labels of
//! the levels that a bot loses, beside those that it wins, then point at its bug.
//!
//! The lessons are data, one file a stage. `episode_2.txt` opens with the format.

mod read;

use crate::referee::Level;
use anyhow::{Result, anyhow};
use serde::Serialize;
use std::sync::LazyLock;

/// The levels that test one ability.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Lower-case words with hyphens. It is also the lesson's heading in `docs/lessons.md`.
    pub name: String,
    /// The part of the course that it is in.
    pub stage: Stage,
    /// The rule of the game, or what a bot must be able to do, in a sentence or two.
    pub rule: String,
    /// One or more.
    pub exercises: Vec<Exercise>,
}

/// One level of a lesson.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// What sets it apart from the lesson's other levels.
    pub label: String,
    /// The level to win.
    pub level: Level,
}

/// The parts of the course, in order. Each builds on the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stage {
    /// For episode 2.
    #[serde(rename = "episode_2")]
    Episode2,
    /// For episode 3.
    #[serde(rename = "episode_3")]
    Episode3,
    /// Rarer cases that the rules allow.
    #[serde(rename = "beyond")]
    Beyond,
}

/// All lessons, in order. They are read once, when they are first needed.
pub fn lessons() -> Result<&'static [Lesson]> {
    static ALL: LazyLock<Result<Vec<Lesson>>> = LazyLock::new(read_all);
    ALL.as_deref().map_err(|error| anyhow!("{error}"))
}

fn read_all() -> Result<Vec<Lesson>> {
    let mut lessons = Vec::new();
    for (stage, file, text) in [
        (Stage::Episode2, "episode_2.txt", include_str!("episode_2.txt")),
        (Stage::Episode3, "episode_3.txt", include_str!("episode_3.txt")),
        (Stage::Beyond, "beyond.txt", include_str!("beyond.txt")),
    ] {
        read::add_lessons(&mut lessons, stage, file, text)?;
    }
    Ok(lessons)
}

#[cfg(test)]
mod tests;
