//! The arguments that several subcommands share.

use super::console::warn;
use crate::explain::Bot;
use crate::files;
use crate::game::Episode;
use crate::lab::{Kind, Recipe};
use crate::referee::{Game, Level, Limits, Program, Referee};
use anyhow::{Context, Result};
use clap::{Args, value_parser};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
pub struct EpisodeOption {
    /// The episode: 1, 2 or 3. Episodes 2 and 3 have the same input and answers
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..=3))]
    episode: u8,
}

impl EpisodeOption {
    pub fn get(&self) -> Episode {
        match self.episode {
            1 => Episode::One,
            _ => Episode::TwoOrThree,
        }
    }
}

/// What `play` and `replay` both take.
#[derive(Args)]
pub struct GameOptions {
    /// Have your bot play the level: the shell command that starts it, such as "python bot.py"
    #[arg(long, value_name = "COMMAND")]
    pub bot: Option<String>,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Draw each turn in the terminal
    #[arg(long, conflicts_with = "json")]
    pub show: bool,
    /// Write an animated replay, as one HTML file that works offline
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub limits: LimitOptions,
}

impl GameOptions {
    /// Whether some output goes turn by turn, and so needs the reasons for our bot's moves.
    pub fn shows_turns(&self) -> bool {
        self.json || self.show || self.html.is_some()
    }
}

#[derive(Args)]
pub struct LimitOptions {
    /// Milliseconds allowed for the first answer, including the bot's start-up; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = millis(Limits::CODINGAME.first_turn))]
    first_turn_ms: u32,
    /// Milliseconds allowed for each later answer; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = millis(Limits::CODINGAME.later_turns))]
    turn_ms: u32,
}

fn millis(limit: Option<Duration>) -> u32 {
    limit.map_or(0, |limit| limit.as_millis() as u32)
}

impl LimitOptions {
    pub fn referee(&self, episode: Episode) -> Referee {
        let limit = |millis: u32| (millis > 0).then(|| Duration::from_millis(millis.into()));
        let (first_turn, later_turns) = (limit(self.first_turn_ms), limit(self.turn_ms));
        Referee { episode, limits: Limits { first_turn, later_turns }, ..Referee::default() }
    }

    /// The arguments that ask for these limits, each after a space.
    pub fn arguments(&self) -> String {
        let Limits { first_turn, later_turns } = Limits::CODINGAME;
        let limits = [
            ("first-turn-ms", self.first_turn_ms, first_turn),
            ("turn-ms", self.turn_ms, later_turns),
        ];
        let unusual = limits.into_iter().filter(|&(_, given, usual)| given != millis(usual));
        unusual.map(|(flag, given, _)| format!(" --{flag} {given}")).collect()
    }
}

/// Plays the level with the bot of a `--bot` option: a shell command, or else our own bot.
pub fn play_with(command: Option<&str>, referee: Referee, level: &Level) -> Result<Game> {
    match command {
        Some(bot) => referee.play(level, &mut Program::start(bot).context("cannot start the bot")?),
        None => referee.play(level, &mut Bot::default()),
    }
}

#[derive(Args, Default)]
pub struct JobsOption {
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl JobsOption {
    /// Runs `work` in a pool of that many threads.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        threads.build()?.install(work)
    }

    /// The argument that asks for this number, if one was given, after a space.
    pub fn arguments(&self) -> String {
        self.jobs.map(|jobs| format!(" --jobs {jobs}")).unwrap_or_default()
    }
}

#[derive(Args)]
pub struct RecipeOptions {
    /// Only levels of this kind [default: the three kinds in rotation]
    #[arg(long)]
    kind: Option<Kind>,
    /// Use variants of this level or recording: mirrored, shifted, with a few rooms changed and the rocks retimed
    #[arg(long, value_name = "FILE")]
    pub like: Option<PathBuf>,
    /// The random seed. The same seed gives the same levels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl RecipeOptions {
    pub fn get(&self) -> Result<Recipe> {
        let mut recipe = Recipe { kind: self.kind, like: None, seed: self.seed };
        if let Some(path) = &self.like {
            let (level, warnings) =
                self.naming_the_file(files::read_level(path, Episode::TwoOrThree))?;
            warn(path, &warnings);
            recipe.like = Some(level);
        }
        Ok(recipe)
    }

    /// Adds the name of the `--like` file, if there is one, to an error.
    pub fn naming_the_file<T>(&self, result: Result<T>) -> Result<T> {
        match &self.like {
            Some(path) => result.with_context(|| files::name(path)),
            None => result,
        }
    }

    /// The arguments that ask for this recipe, each after a space.
    pub fn arguments(&self) -> String {
        let kind = self.kind.map(|kind| format!(" --kind {kind:?}").to_lowercase());
        let like =
            self.like.as_ref().map(|like| format!(" --like {}", quoted(&like.to_string_lossy())));
        format!("{}{} --seed {}", kind.unwrap_or_default(), like.unwrap_or_default(), self.seed)
    }
}

/// The text as one argument for this system's shell.
pub fn quoted(text: &str) -> String {
    shell_escape::escape(text.into()).into_owned()
}
