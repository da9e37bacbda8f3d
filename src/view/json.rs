//! The JSON reports. Programs rely on these names, so keys are only ever added.

use super::reasons::{reason, subject};
use super::words::summary;
use crate::bot::{Decision, Purpose};
use crate::game::{self, Pos, State};
use crate::lab::{Comparison, Losses, Score, SecondTry, Timing, Verdict};
use crate::referee::{self, Answer, Cause, Game};
use crate::replay::{self, Advice, Review};
use serde::Serialize;

#[derive(Serialize)]
struct Room {
    x: i16,
    y: i16,
}

impl From<Pos> for Room {
    fn from(Pos { x, y }: Pos) -> Room {
        Room { x, y }
    }
}

#[derive(Serialize)]
struct Mover {
    #[serde(flatten)]
    room: Room,
    side: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<usize>,
}

impl From<game::Mover> for Mover {
    fn from(mover: game::Mover) -> Mover {
        Mover { room: mover.pos.into(), side: mover.side.name(), turn: None }
    }
}

#[derive(Serialize)]
struct Outcome {
    result: &'static str,
    cause: Cause,
    turn: usize,
    room: Option<Room>,
    summary: String,
}

impl From<&Game> for Outcome {
    fn from(game: &Game) -> Outcome {
        let (ending, turn) = (&game.ending, game.last_turn);
        let room = ending.place().map(Room::from);
        Outcome {
            result: ending.result(),
            cause: ending.cause(),
            turn,
            room,
            summary: summary(game),
        }
    }
}

#[derive(Serialize)]
struct Turn {
    turn: usize,
    answer: Option<String>,
    stderr: Vec<String>,
    purpose: Option<Why>,
    safe: Option<bool>,
}

#[derive(Serialize)]
struct Why {
    kind: &'static str,
    room: Option<Room>,
    words: String,
    reason: String,
}

impl Why {
    fn of(turn: &referee::Turn) -> Option<Why> {
        let decision = turn.decision.as_ref()?;
        let kind = match decision.purpose {
            Purpose::Route => "route",
            Purpose::StopsRock(_) => "stops_rock",
            Purpose::SteersRock(_) => "steers_rock",
            Purpose::ClosesLane(_) => "closes_lane",
            Purpose::Precaution => "precaution",
            Purpose::NothingToDo => "nothing_to_do",
        };
        Some(Why {
            kind,
            room: subject(decision.purpose).map(Room::from),
            words: turn.status()?,
            reason: reason(&turn.state, decision),
        })
    }
}

/// What every report says of a game.
#[derive(Serialize)]
struct Account {
    outcome: Outcome,
    last_words: Vec<String>,
    last_winnable: Option<Chances>,
    turns: Vec<Turn>,
}

impl Account {
    fn new(game: &Game, advice: Option<&Advice>) -> Account {
        let turns = game.turns.iter().enumerate().map(|(turn, played)| Turn {
            turn,
            answer: played.answer.as_ref().map(Answer::to_string),
            stderr: played.stderr.clone(),
            purpose: Why::of(played),
            safe: played.decision.as_ref().map(Decision::is_safe),
        });
        let chances = |advice: &Advice| Chances {
            in_view: (&advice.in_view).into(),
            hindsight: (&advice.hindsight).into(),
        };
        Account {
            outcome: game.into(),
            last_words: game.last_words().to_vec(),
            last_winnable: advice.map(chances),
            turns: turns.collect(),
        }
    }
}

#[derive(Serialize)]
struct Chances {
    in_view: LastWinnable,
    hindsight: LastWinnable,
}

#[derive(Serialize)]
struct LastWinnable {
    status: &'static str,
    turn: Option<usize>,
    command: Option<String>,
    recorded_command_was_sound: Option<bool>,
}

impl From<&replay::LastWinnable> for LastWinnable {
    fn from(found: &replay::LastWinnable) -> LastWinnable {
        let chance = found.chance.as_ref();
        LastWinnable {
            status: match (found.is_certain, chance) {
                (false, _) => "unknown",
                (true, Some(_)) => "found",
                (true, None) => "never",
            },
            turn: chance.map(|chance| chance.turn),
            command: chance.map(|chance| chance.answer.to_string()),
            recorded_command_was_sound: chance.map(|chance| chance.was_played),
        }
    }
}

/// `crusade play`
#[derive(Default, Serialize)]
pub struct Play {
    levels: Vec<PlayedLevel>,
    pub totals: Totals,
}

#[derive(Default, Serialize)]
pub struct Totals {
    pub won: usize,
    pub lost: usize,
    pub errors: usize,
    pub timing: Timing,
    #[serde(flatten)]
    pub losses: Losses,
}

impl Totals {
    pub fn add(&mut self, game: &Game, second_try: Option<SecondTry>) {
        self.losses.add(game, second_try);
        self.won += usize::from(game.is_won());
        self.lost += usize::from(!game.is_won());
        self.timing.add(game);
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlayedLevel {
    Played {
        file: String,
        won: bool,
        timing: Timing,
        warnings: Vec<String>,
        #[serde(flatten)]
        account: Box<Account>,
    },
    Bad(BadFile),
}

#[derive(Serialize)]
pub struct BadFile {
    pub file: String,
    pub error: String,
}

impl Play {
    pub fn add_game(
        &mut self,
        file: String,
        game: &Game,
        advice: Option<&Advice>,
        warnings: Vec<String>,
    ) {
        let (won, timing, account) =
            (game.is_won(), Timing::of(game), Box::new(Account::new(game, advice)));
        self.levels.push(PlayedLevel::Played { file, won, timing, warnings, account });
    }

    pub fn add_error(&mut self, bad: BadFile) {
        self.levels.push(PlayedLevel::Bad(bad));
    }
}

/// `crusade replay`
#[derive(Serialize)]
pub struct Replay<'a> {
    file: &'a str,
    episode: u8,
    bare_input: bool,
    cut: bool,
    inputs: usize,
    warnings: &'a [String],
    arrivals: Vec<Mover>,
    rocks_known_to_turn: usize,
    #[serde(flatten)]
    account: Account,
    ends_by_unsettled_rule: bool,
    agrees: Option<bool>,
    disagreement: Option<Disagreement>,
    differences: Option<Vec<Difference>>,
    fresh_player: &'static str,
    fresh_play: FreshPlay,
    departure: Option<Departure>,
}

#[derive(Serialize)]
struct Disagreement {
    turn: usize,
    expected: Input,
    seen: Input,
    would_agree_if: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Input {
    Sent { indy: Mover, rocks: Vec<Mover> },
    None { game_over: String },
}

impl From<&State> for Input {
    fn from(state: &State) -> Input {
        Input::Sent {
            indy: state.indy.into(),
            rocks: state.rocks.iter().map(|&rock| rock.into()).collect(),
        }
    }
}

#[derive(Serialize)]
struct Difference {
    turn: usize,
    recorded: String,
    today: Option<String>,
    /// Always false, as the comparison reads no clock.
    cut_short_by_clock: bool,
}

#[derive(Serialize)]
struct Departure {
    turn: usize,
    recorded: String,
    answer: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FreshPlay {
    Played {
        #[serde(flatten)]
        outcome: Outcome,
        last_words: Vec<String>,
        turns: Vec<Turn>,
    },
    Failed {
        error: String,
    },
}

impl<'a> Replay<'a> {
    pub fn new(file: &'a str, review: &'a Review) -> Replay<'a> {
        let recording = &review.recording;
        let game = &recording.game;
        let arrival =
            |arrival: &game::Arrival| Mover { turn: Some(arrival.turn), ..arrival.rock.into() };
        let other =
            |difference: &replay::Difference| difference.other.as_ref().map(Answer::to_string);
        let difference = |difference: &replay::Difference| Difference {
            turn: difference.turn,
            recorded: difference.recorded.to_string(),
            today: other(difference),
            cut_short_by_clock: false,
        };
        Replay {
            file,
            episode: game.episode.number(),
            bare_input: recording.is_bare,
            cut: recording.is_cut,
            inputs: game.turns.len(),
            warnings: &recording.warnings,
            arrivals: game.level.arrivals.iter().map(arrival).collect(),
            rocks_known_to_turn: recording.last_input(),
            account: Account::new(game, review.advice.as_ref()),
            ends_by_unsettled_rule: review.ends_by_unsettled_rule(),
            agrees: recording.is_checked.then(|| recording.agrees_with_rules()),
            disagreement: recording.disagreement.as_ref().map(|found| Disagreement {
                turn: found.turn,
                expected: found
                    .expected
                    .as_ref()
                    .map_or_else(|over| Input::None { game_over: over.to_string() }, Input::from),
                seen: (&found.seen).into(),
                would_agree_if: found.fits,
            }),
            differences: review
                .differences
                .as_ref()
                .map(|all| all.iter().map(difference).collect()),
            fresh_player: review.fresh_player(),
            fresh_play: match review.fresh.as_ref().map(|fresh| Account::new(fresh, None)) {
                Ok(Account { outcome, last_words, turns, .. }) => {
                    FreshPlay::Played { outcome, last_words, turns }
                }
                Err(error) => FreshPlay::Failed { error: format!("{error:#}") },
            },
            departure: review.departure().map(|first| Departure {
                turn: first.turn,
                recorded: first.recorded.to_string(),
                answer: other(&first),
            }),
        }
    }
}

/// `crusade compare`
#[derive(Serialize)]
pub struct Compare<'a> {
    levels: usize,
    bots: [ComparedBot<'a>; 2],
    verdict: Verdict,
    p_value: f64,
    errors: &'a [BadFile],
}

#[derive(Serialize)]
struct ComparedBot<'a> {
    /// `None` for our bot.
    command: Option<&'a str>,
    #[serde(flatten)]
    score: &'a Score,
    levels_won_alone: &'a [String],
}

impl<'a> Compare<'a> {
    pub fn new(
        comparison: &'a Comparison,
        commands: [Option<&'a str>; 2],
        won_alone: &'a [Vec<String>; 2],
        errors: &'a [BadFile],
    ) -> Compare<'a> {
        let bot = |bot: usize| ComparedBot {
            command: commands[bot],
            score: &comparison.scores[bot],
            levels_won_alone: &won_alone[bot],
        };
        let (verdict, p_value) = (comparison.verdict(), comparison.p_value());
        Compare { levels: comparison.levels(), bots: [0, 1].map(bot), verdict, p_value, errors }
    }
}
