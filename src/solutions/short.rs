// The Last Crusade (The Fall), episodes 2 and 3. Paste this whole file into CodinGame's IDE.
//
// Indy falls through a grid, one room a turn. Each turn we may rotate one room, so that he reaches
// the exit and no rock hits him. We list his routes as if there were no rocks (part 4), rehearse
// one on a copy of the game, and block each rock that kills him there (part 5).
//
// For episode 2, skip part 6: delete it, and the call of `make_safer` in `play`.

use Passage::{Down, Leftward, Rightward, Stuck, Wall};
use std::time::{Duration, Instant};

// ==== 1. The tables ====

/// The side by which a room is entered. Nothing ever goes up.
#[derive(Clone, Copy)]
enum Side {
    Top,
    Left,
    Right,
}

/// A side is closed (`Wall`), or open but a dead end (`Stuck`), or it leads on.
#[derive(Clone, Copy, PartialEq)]
enum Passage {
    Wall,
    Stuck,
    Down,
    Leftward,
    Rightward,
}

/// For each room type, the passages from the top, the left and the right.
const TRANSITIONS: [[Passage; 3]; 14] = [
    [Wall, Wall, Wall],           // 0
    [Down, Down, Down],           // 1
    [Wall, Rightward, Leftward],  // 2
    [Down, Wall, Wall],           // 3
    [Leftward, Stuck, Down],      // 4
    [Rightward, Down, Stuck],     // 5
    [Stuck, Rightward, Leftward], // 6
    [Down, Wall, Down],           // 7
    [Wall, Down, Down],           // 8
    [Down, Down, Wall],           // 9
    [Leftward, Stuck, Wall],      // 10
    [Rightward, Wall, Stuck],     // 11
    [Wall, Wall, Down],           // 12
    [Wall, Down, Wall],           // 13
];

/// A rotation by 90 degrees, which takes one turn. `Right` is clockwise.
#[derive(Clone, Copy, Debug)]
enum Spin {
    Left,
    Right,
}

/// What a left spin and a right spin make of each room type.
const ROTATIONS: [[usize; 14]; 2] = [
    [0, 1, 3, 2, 5, 4, 9, 6, 7, 8, 13, 10, 11, 12],
    [0, 1, 3, 2, 5, 4, 7, 8, 9, 6, 11, 12, 13, 10],
];

#[derive(Clone, Copy)]
struct Room {
    kind: usize,
    locked: bool,
}

impl Room {
    fn passage(self, side: Side) -> Passage {
        TRANSITIONS[self.kind][side as usize]
    }

    fn rotated(mut self, spins: &[Spin]) -> Room {
        for &spin in spins {
            self.kind = ROTATIONS[spin as usize][self.kind];
        }
        self
    }

    /// The fewest spins that give this side this passage, or `None` if no spins do.
    fn spins_for(self, side: Side, passage: Passage) -> Option<&'static [Spin]> {
        if self.passage(side) == passage {
            return Some(&[]);
        }
        let tries: [&[Spin]; 3] = [&[Spin::Right], &[Spin::Left], &[Spin::Right, Spin::Right]];
        tries.into_iter().find(|spins| !self.locked && self.rotated(spins).passage(side) == passage)
    }
}

// ==== 2. One turn of the rules ====

/// A room's index, row by row. Solid rooms frame the grid, so leaving it is like hitting a wall.
type Place = usize;
const ROW: usize = 20 + 2; // The largest grid, and a frame.

fn place_at(x: usize, y: usize) -> Place {
    (y + 1) * ROW + x + 1
}

/// Indy or a rock, with the side by which it entered its room.
#[derive(Clone, Copy)]
struct Mover {
    id: usize,
    place: Place,
    side: Side,
}

const INDY: usize = 0;

impl Mover {
    fn along(self, passage: Passage) -> Option<Mover> {
        let (place, side) = match passage {
            Down => (self.place + ROW, Side::Top),
            Leftward => (self.place - 1, Side::Right),
            Rightward => (self.place + 1, Side::Left),
            Wall | Stuck => return None,
        };
        Some(Mover { place, side, ..self })
    }

    /// Whether their last moves made them trade rooms.
    fn met_head_on(self, other: Mover) -> bool {
        match (self.side, other.side) {
            (Side::Left, Side::Right) => self.place == other.place + 1,
            (Side::Right, Side::Left) => self.place + 1 == other.place,
            _ => false,
        }
    }
}

/// How Indy dies: at a wall or in a dead end, or by the rock with this `id`.
#[derive(Clone, Copy, PartialEq)]
enum Death {
    NoWayOn,
    Rock(usize),
}

#[derive(Clone)]
struct Game {
    rooms: Vec<Room>,
    width: usize,
    height: usize,
    exit: Place,
    turn: usize,
    indy: Mover,
    rocks: Vec<Mover>,
}

impl Game {
    fn passage(&self, mover: Mover) -> Passage {
        self.rooms[mover.place].passage(mover.side)
    }

    fn ahead(&self, mover: Mover) -> Option<Mover> {
        mover.along(self.passage(mover))
    }

    fn rocks_in(&self, place: Place) -> usize {
        self.rocks.iter().filter(|rock| rock.place == place).count()
    }

    /// Moves everyone on by one room.
    fn step(&mut self) -> Result<(), Death> {
        self.indy = self.ahead(self.indy).ok_or(Death::NoWayOn)?;
        // His new room must lead on too, even if it is the exit.
        self.ahead(self.indy).ok_or(Death::NoWayOn)?;
        // A rock moves on unless it is in a dead end, shares its room, or meets a wall.
        let mut moved = vec![];
        for &rock in &self.rocks {
            let Some(next) = self.ahead(rock) else { continue };
            if self.passage(next) != Wall && self.rocks_in(rock.place) == 1 {
                moved.push(next);
            }
        }
        self.rocks = moved.clone();
        self.rocks.retain(|&rock| !moved.iter().any(|other| other.met_head_on(rock)));
        self.turn += 1;
        for rock in &self.rocks {
            if rock.place == self.indy.place || rock.met_head_on(self.indy) {
                return Err(Death::Rock(rock.id));
            }
        }
        Ok(())
    }
}

// ==== 3. Plans ====

/// "By `turn`, the room that `mover` enters must give it this `passage`."
#[derive(Clone, Copy)]
struct Goal {
    turn: usize,
    mover: Mover,
    passage: Passage,
}

/// A plan is a list of goals, earliest first.
type Plan = Vec<Goal>;

fn with_goal(plan: &Plan, goal: Goal) -> Plan {
    let mut plan = plan.clone();
    plan.insert(plan.partition_point(|other| other.turn < goal.turn), goal);
    plan
}

/// Makes one spin for the earliest goal that needs one, however far off that goal is: later there
/// may be no turn to spare. A room that an earlier goal needs is left alone. `None` means WAIT.
fn rotate_for(plan: &Plan, game: &mut Game) -> Option<(Place, Spin)> {
    let mut needed_sooner = [false; ROW * ROW];
    for goal in plan.iter().skip_while(|goal| goal.turn < game.turn) {
        let Mover { place, side, .. } = goal.mover;
        if let Some(&[spin, ..]) = game.rooms[place].spins_for(side, goal.passage) {
            let occupied = place == game.indy.place || game.rocks_in(place) > 0;
            if !occupied && !needed_sooner[place] {
                game.rooms[place] = game.rooms[place].rotated(&[spin]);
                return Some((place, spin));
            }
        }
        needed_sooner[place] = true;
    }
    None
}

/// On `turn`, this `rock` came to its room, and `found` this passage there.
struct Visit {
    turn: usize,
    rock: Mover,
    found: Passage,
}

/// How a plan lost. The `trail` has each room that a rock ran into, and the killer's rooms come
/// first. Other rocks count too, as one might be sent into the killer.
struct Crash {
    turn: usize,
    trail: Vec<Visit>,
}

/// Plays a plan on a copy of the game, until Indy is out or dead.
fn rehearse(plan: &Plan, game: &Game) -> Result<(), Crash> {
    let (mut game, mut trail) = (game.clone(), vec![]);
    while game.indy.place != game.exit {
        let turn = game.turn;
        rotate_for(plan, &mut game);
        for rock in game.rocks.iter().filter_map(|&rock| game.ahead(rock)) {
            trail.push(Visit { turn, rock, found: game.passage(rock) });
        }
        if let Err(death) = game.step() {
            trail.sort_by_key(|visit| death != Death::Rock(visit.rock.id));
            return Err(Crash { turn, trail });
        }
    }
    Ok(())
}

/// We count our work, roughly in turns rehearsed, for repeatable runs. The clock is a backstop.
struct Budget {
    work: usize,
    deadline: Instant,
}

impl Budget {
    /// Gives `None` once nothing is left, so that `?` ends a search.
    fn spend(&mut self, work: usize) -> Option<()> {
        self.work = self.work.saturating_sub(work);
        (self.work > 0 && Instant::now() < self.deadline).then_some(())
    }
}

// ==== 4. Indy's routes: a turn-limited depth-first search ====

/// The most routes, or blocks, that we compare. A grid can have millions of routes.
const MAX_CHOICES: usize = 100;

/// The search is limited by `spare`, the turns still free for spins: each room that Indy crosses
/// adds one, and each spin costs one.
struct Search {
    route: Plan,
    found: Vec<Plan>,
    /// For each place and side, the largest `spare` that found no route, or 0. Less fails too.
    failed: Vec<[usize; 3]>,
}

/// Tries each way out of the room that Indy is entering.
fn explore(search: &mut Search, game: &Game, indy: Mover, spare: usize, budget: &mut Budget) {
    let found_before = search.found.len();
    let hopeless = spare <= search.failed[indy.place][indy.side as usize];
    if hopeless || found_before >= MAX_CHOICES || budget.spend(1).is_none() {
        return;
    }
    let room = game.rooms[indy.place];
    for passage in [Down, Leftward, Rightward] {
        let Some(spins) = room.spins_for(indy.side, passage) else { continue };
        let Some(spare) = spare.checked_sub(spins.len()) else { continue };
        search.route.push(Goal { turn: game.turn + search.route.len(), mover: indy, passage });
        if indy.place == game.exit {
            search.found.push(search.route.clone());
        } else if let Some(next) = indy.along(passage) {
            explore(search, game, next, spare + 1, budget);
        }
        search.route.pop();
    }
    if search.found.len() == found_before {
        search.failed[indy.place][indy.side as usize] = spare;
    }
}

/// Lists plans that would win if there were no rocks.
fn routes(game: &Game, budget: &mut Budget) -> Vec<Plan> {
    let mut search = Search { route: vec![], found: vec![], failed: vec![[0; 3]; ROW * ROW] };
    if let Some(indy) = game.ahead(game.indy) {
        explore(&mut search, game, indy, 1, budget);
    }
    search.found
}

// ==== 5. Boulder interception ====

/// Lists the blocks: goals that stop a rock or send it another way. They keep the trail's order,
/// so the killer's first rotatable room is tried first.
fn blocks(trail: &[Visit], game: &Game) -> Vec<Goal> {
    let mut blocks = vec![];
    for &Visit { turn, rock, found } in trail {
        for passage in [Wall, Stuck, Down, Leftward, Rightward] {
            if passage != found && game.rooms[rock.place].spins_for(rock.side, passage).is_some() {
                blocks.push(Goal { turn, mover: rock, passage });
            }
        }
    }
    blocks
}

/// Adds blocks to a plan until it wins. Each should buy Indy more time. But a diverted rock may
/// hit him just as soon and need a second block, so `patience` allows a few that gain nothing.
fn intercept(plan: &Plan, game: &Game, patience: usize, budget: &mut Budget) -> Option<Plan> {
    budget.spend(plan.len())?;
    let Err(crash) = rehearse(plan, game) else { return Some(plan.clone()) };
    for block in blocks(&crash.trail, game) {
        budget.spend(plan.len())?;
        let blocked = with_goal(plan, block);
        let patience_left = match rehearse(&blocked, game) {
            Ok(()) => return Some(blocked),
            Err(next) if next.turn > crash.turn => patience,
            Err(_) if patience > 0 => patience - 1,
            Err(_) => continue,
        };
        if let Some(winner) = intercept(&blocked, game, patience_left, budget) {
            return Some(winner);
        }
    }
    None
}

/// Patience is slow, so every route is tried without it first.
fn find_plan(game: &Game, budget: &mut Budget) -> Plan {
    let routes = routes(game, budget);
    for patience in 0..=3 {
        for route in &routes {
            if let Some(plan) = intercept(route, game, patience, budget) {
                return plan;
            }
        }
    }
    // We found no win, but the next turn may bring one.
    routes.first().cloned().unwrap_or_default()
}

// ==== 6. Allowing for unseen rocks (episode 3) ====

/// Imagines a new rock in each entrance: a locked room that is open to the outside.
fn entrances(game: &Game) -> Vec<Mover> {
    let rock = |x, y, side| Mover { id: usize::MAX, place: place_at(x, y), side };
    let mut rocks: Vec<Mover> = (0..game.width).map(|x| rock(x, 0, Side::Top)).collect();
    for y in 0..game.height {
        rocks.extend([rock(0, y, Side::Left), rock(game.width - 1, y, Side::Right)]);
    }
    rocks.retain(|&rock| game.rooms[rock.place].locked && game.ahead(rock).is_some());
    rocks
}

// Each risk is far worse than the next, so we let ten of the next add up to one of it.
/// A new rock that we find no block for: if it comes, the game is lost.
const FATAL_ROCK: usize = 100;
/// A new rock that would need a block: it loses only if another rock needs the same turn.
const BLOCKABLE_ROCK: usize = 10;
/// A spin of the plan: it only takes a turn that a new rock might need.
const SPIN: usize = 1;

/// Adds up a plan's risks, by trying a new rock at each entrance on each turn. It stops at `limit`.
/// `None` means that the budget has run out, or that the plan loses.
fn risk(plan: &Plan, game: &Game, limit: usize, budget: &mut Budget) -> Option<usize> {
    let (mut game, mut score) = (game.clone(), 0);
    while game.indy.place != game.exit && score < limit {
        score += if rotate_for(plan, &mut game).is_some() { SPIN } else { 0 };
        game.step().ok()?;
        for rock in entrances(&game) {
            game.rocks.push(rock);
            if rehearse(plan, &game).is_err() {
                let is_blockable = intercept(plan, &game, 0, budget).is_some();
                score += if is_blockable { BLOCKABLE_ROCK } else { FATAL_ROCK };
            }
            game.rocks.pop();
            budget.spend(plan.len())?;
        }
    }
    Some(score)
}

/// Lists copies of the plan in which one block is swapped for another.
fn other_blocks(plan: &Plan, game: &Game, budget: &mut Budget) -> Vec<Plan> {
    let mut rivals = vec![];
    for (index, goal) in plan.iter().enumerate() {
        if goal.mover.id != INDY && budget.spend(plan.len()).is_some() {
            let mut without = plan.clone();
            without.remove(index);
            let Err(crash) = rehearse(&without, game) else { continue };
            for &block in blocks(&crash.trail, game).iter().take(MAX_CHOICES) {
                rivals.push(with_goal(&without, block));
            }
        }
    }
    rivals
}

/// Lists copies of the plan with a block on the way in from an entrance. No rock is there yet to
/// set its deadline, so we give it this turn's, which puts it first in the plan.
fn close_entrances(plan: &Plan, game: &Game) -> Vec<Plan> {
    let mut trail = vec![];
    for mut rock in entrances(game) {
        while let Some(next) = game.ahead(rock) {
            trail.push(Visit { turn: game.turn, rock: next, found: game.passage(next) });
            rock = next;
        }
    }
    blocks(&trail, game).iter().take(MAX_CHOICES).map(|&block| with_goal(plan, block)).collect()
}

/// Swaps the plan for a rival with less risk. We do so each turn, as the risks keep changing.
fn make_safer(plan: &mut Plan, game: &Game, budget: &mut Budget) {
    let Some(mut least) = risk(plan, game, usize::MAX, budget) else { return };
    let mut rivals = routes(game, budget);
    rivals.extend(other_blocks(plan, game, budget));
    // Closing an entrance takes this turn, so we try it only if we would WAIT, or fear a fatal rock.
    if rotate_for(plan, &mut game.clone()).is_none() || least >= FATAL_ROCK {
        rivals.extend(close_entrances(plan, game));
    }
    for rival in rivals {
        // Add the blocks that this rival needs. If we find none, the next may still win.
        let Some(rival) = intercept(&rival, game, 0, budget) else { continue };
        // This one wins, so it lacks a score only if the budget has run out. Then we are done.
        let Some(score) = risk(&rival, game, least, budget) else { return };
        if score < least {
            (*plan, least) = (rival, score);
        }
    }
}

// ==== 7. Input and output ====

/// The puzzle lists at most 10 rocks. Our own test levels go up to 16.
const MAX_ROCKS: usize = 16;

// The work and the milliseconds for a turn. The first answer is due in 1000 ms and the others in
// 150, so we stop at a little over half of that, in case the machine pauses. The work is about
// what an unoptimised build gets through in that time.
const FIRST_TURN: (usize, u64) = (400_000, 600);
const LATER_TURNS: (usize, u64) = (40_000, 80);

/// The next line's words; empty at the end. The IDE never shows the input, so we repeat it.
fn read_words() -> Option<Vec<String>> {
    for line in std::io::stdin().lines() {
        let line = line.ok()?.replace('\u{feff}', "").to_uppercase();
        let words: Vec<_> = line.split_whitespace().map(String::from).collect();
        if !words.is_empty() {
            eprintln!("[in] {}", words.join(" "));
            return Some(words);
        }
    }
    Some(vec![])
}

fn number(word: &str, range: std::ops::Range<usize>) -> Option<usize> {
    word.parse().ok().filter(|number| range.contains(number))
}

fn mover(words: &[String], id: usize, width: usize, height: usize) -> Option<Mover> {
    let [x, y, side] = words else { return None };
    let index = ["TOP", "LEFT", "RIGHT"].iter().position(|name| name == side)?;
    let side = [Side::Top, Side::Left, Side::Right][index];
    Some(Mover { id, place: place_at(number(x, 0..width)?, number(y, 0..height)?), side })
}

/// `None` means bad input.
fn play() -> Option<()> {
    let [width, height] = &read_words()?[..] else { return None };
    let (width, height) = (number(width, 1..21)?, number(height, 1..21)?);
    let mut rooms = vec![Room { kind: 0, locked: true }; ROW * ROW];
    for y in 0..height {
        let row = read_words().filter(|row| row.len() == width)?;
        for (x, word) in row.iter().enumerate() {
            let kind = number(word.strip_prefix('-').unwrap_or(word), 0..14)?;
            rooms[place_at(x, y)] = Room { kind, locked: word.starts_with('-') };
        }
    }
    let exit = place_at(number(&read_words()?.join(" "), 0..width)?, height - 1);
    rooms[exit].locked = true;
    let mut plan = Plan::new();
    for turn in 0.. {
        let words = read_words()?;
        if words.is_empty() {
            break;
        }
        let indy = mover(&words, INDY, width, height)?;
        let mut game = Game { rooms, width, height, exit, turn, indy, rocks: vec![] };
        for id in 1..=number(&read_words()?.join(" "), 0..MAX_ROCKS + 1)? {
            game.rocks.push(mover(&read_words()?, id, game.width, game.height)?);
        }
        let (work, millis) = if turn == 0 { FIRST_TURN } else { LATER_TURNS };
        let budget = &mut Budget { work, deadline: Instant::now() + Duration::from_millis(millis) };
        // Last turn's plan is kept, unless a new rock has spoiled it.
        plan.retain(|goal| goal.turn >= turn);
        if plan.is_empty() || rehearse(&plan, &game).is_err() {
            plan = find_plan(&game, budget);
        }
        make_safer(&mut plan, &game, budget);
        let answer = match rotate_for(&plan, &mut game) {
            Some((place, spin)) => format!("{} {} {spin:?}", place % ROW - 1, place / ROW - 1),
            None => "WAIT".to_string(),
        }
        .to_uppercase();
        eprintln!("[out] {answer}");
        println!("{answer}");
        rooms = game.rooms; // The grid is never sent again.
    }
    Some(())
}

fn main() {
    if play().is_none() {
        eprintln!("error: bad input for episode 2 or 3");
        std::process::exit(2);
    }
}
