//! An endless, numbered series of winnable levels.

use super::edit::variant;
use super::grids::{maze, tunnels};
use super::oddities::Oddities;
use super::proof::{MAX_SIDE, Proved, fits_the_puzzle};
use super::rocks::{add_rocks, tighten};
use super::{Kind, Random, Style};
use crate::bot::search::{Verdict, solve};
use crate::lab::batch::in_order;
use crate::referee::Level;
use anyhow::{Context, Result, anyhow, ensure};
use rand::{RngExt, SeedableRng};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// How many drafts a level may take. Only variants of an unwinnable level need many.
const DRAFTS: usize = 2000;
/// The search nodes for proving that a level cannot be won.
const PROOF_NODES: u64 = 200_000;
/// After this many repeats in a row, a level is taken to have no more variants.
const MOST_REPEATS: usize = 300;
/// The same limit for tries that give no level at all, each of which costs thousands of drafts.
const MOST_FAILURES: usize = 5;

/// The same recipe and number give the same level on every machine.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// Without one, the three kinds alternate, or variants keep the kind of `like`.
    pub kind: Option<Kind>,
    /// Make variants of this level instead of new ones.
    pub like: Option<Level>,
    /// Each seed gives another series.
    pub seed: u64,
}

impl Recipe {
    /// A level within the puzzle's limits that can be won by a player who knows its rocks.
    pub fn level(&self, number: usize) -> Result<Level> {
        self.level_of_side(number, None, Style::Free)
    }

    /// Like `level`, but in the style of the official levels, and with grids that grow with `number`.
    pub fn simplest_first(&self, number: usize) -> Result<Level> {
        let side = i16::try_from(4 + number / 40).ok();
        self.level_of_side(number, side.filter(|&side| side <= MAX_SIDE), Style::Official)
    }

    /// The `wanted` count of distinct levels, each with its number. An error says why there are no more.
    pub fn distinct(&self, wanted: usize) -> impl Iterator<Item = Result<(usize, String)>> {
        let make = move |number| self.level(number).map(|level| (number, level.to_string()));
        // Later numbers make up for those that give nothing new.
        let mut levels = in_order(0..wanted, 16, make).chain(in_order(wanted.., 2, make));
        let (mut seen, hasher) = (HashSet::new(), RandomState::new());
        (0..wanted).map(move |_| {
            let (mut repeats, mut failures) = (0, 0);
            while repeats < MOST_REPEATS {
                match levels.next().expect("an endless series") {
                    Ok(level) if seen.insert(hasher.hash_one(&level.1)) => return Ok(level),
                    Ok(_) => repeats += 1,
                    Err(obstacle) if failures + 1 == MOST_FAILURES => return Err(obstacle),
                    Err(_) => failures += 1,
                }
            }
            Err(anyhow!("no more distinct variants were found"))
        })
    }

    /// The name has the kind and the seed, so that several series can share a folder.
    pub fn file_name(&self, number: usize) -> String {
        let kind = self.kind.map_or(String::new(), |kind| format!("{kind:?}-").to_lowercase());
        format!("{kind}seed{}-{number:04}.txt", self.seed)
    }

    fn level_of_side(&self, number: usize, side: Option<i16>, style: Style) -> Result<Level> {
        let random = &mut Random::seed_from_u64(self.seed);
        random.set_stream(number as u64);
        let proved = match &self.like {
            Some(like) => {
                ensure!(
                    fits_the_puzzle(like),
                    "it is over the puzzle's limit of {MAX_SIDE} x {MAX_SIDE}"
                );
                (0..DRAFTS).find_map(|_| self.proved_variant(like, style, random))
            }
            None => {
                let kind =
                    self.kind.unwrap_or([Kind::Calm, Kind::Visible, Kind::Arriving][number % 3]);
                let sides = [4..=7, 4..=7, 8..=11, 12..=15, 16..=MAX_SIDE]
                    [random.random_range(0..5)]
                .clone();
                let side = side.unwrap_or_else(|| random.random_range(sides));
                let is_maze = random.random_ratio(2, 5);
                (0..DRAFTS).find_map(|_| proved_new_level(kind, side, is_maze, style, random))
            }
        };
        Ok(proved.with_context(|| self.obstacle())?.level)
    }

    /// The likely reason why no draft could be used.
    fn obstacle(&self) -> &'static str {
        let Some(like) = &self.like else { return "no level was found that can be won" };
        let is_lost = |level: &Level| {
            solve(&level.opening(), &level.arrivals_after(0), PROOF_NODES) == Verdict::Impossible
        };
        let calm = Level { arrivals: Vec::new(), ..like.clone() };
        match self.kind.filter(|&kind| kind != Kind::of(like)) {
            _ if is_lost(&calm) => {
                "it cannot be won even without rocks, and small changes seldom mend that"
            }
            Some(Kind::Arriving) => {
                "its variants seldom have an entrance, a locked border room, whose rocks would \
                 matter"
            }
            Some(Kind::Visible) => "its variants seldom have a place for a rock that would matter",
            _ if is_lost(like) => "it cannot be won, and small changes seldom mend that",
            _ => "its variants were seldom shown to be winnable with at most 10 rocks in view",
        }
    }

    fn proved_variant(&self, like: &Level, style: Style, random: &mut Random) -> Option<Proved> {
        let draft = variant(like, random);
        let proved = match self.kind.filter(|&kind| kind != Kind::of(like)) {
            Some(kind) => add_rocks(Proved::new(draft.without_rocks())?, kind, style, random)?,
            None => Proved::new(draft)?,
        };
        let is_in_kind = self.kind.is_none_or(|kind| kind == Kind::of(&proved.level));
        let is_in_style = match style {
            Style::Free => {
                !Oddities::of(&proved.level).breaks_statement || Oddities::of(like).breaks_statement
            }
            Style::Official => Oddities::of(like).cover(&proved.level),
        };
        (is_in_kind && is_in_style).then_some(proved)
    }
}

fn proved_new_level(
    kind: Kind,
    side: i16,
    is_maze: bool,
    style: Style,
    random: &mut Random,
) -> Option<Proved> {
    let other = random.random_range(side * 2 / 3 + 1..=side);
    let (width, height) = if random.random() { (side, other) } else { (other, side) };
    let mut draft =
        if is_maze { maze(width, height, random) } else { tunnels(width, height, random) };
    if style == Style::Official {
        Oddities::default().mend(&mut draft);
    }
    let is_tight = random.random();
    let mut proved = Proved::new(draft)?;
    if is_tight {
        tighten(&mut proved, random);
    }
    add_rocks(proved, kind, style, random)
        .filter(|proved| style == Style::Free || Oddities::default().cover(&proved.level))
}
