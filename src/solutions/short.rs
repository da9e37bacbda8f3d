// The Last Crusade (The Fall), episodes 2 and 3. Paste this whole file into CodinGame's IDE.
//
// Indy falls through a grid, one room a turn. Each turn we may rotate one room, so that he reaches
// the exit and no rock hits him. We first find a plan that beats the rocks in view (parts 1 to 3),
// then make it safer against rocks that may yet come (4 and 5), and play its first command (6).

use Command::{Rotate, Wait};
use Passage::{Down, Leftward, Rightward, Stuck, Wall};
use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};

// ==== 1. The tables ====

/// The side by which a room is entered. Nothing goes up, so it is never the bottom.
#[derive(Clone, Copy, PartialEq)]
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
#[derive(Clone, Copy, PartialEq)]
enum Spin {
    Left,
    Right,
}

/// What a left spin and a right spin make of each room type.
const ROTATIONS: [[u8; 14]; 2] = [
    [0, 1, 3, 2, 5, 4, 9, 6, 7, 8, 13, 10, 11, 12],
    [0, 1, 3, 2, 5, 4, 7, 8, 9, 6, 11, 12, 13, 10],
];

/// One way for a room to stand, given as the spins that bring it about.
type Orientation = &'static [Spin];

/// `kind` is the room's type. A locked room, which is negative in the input, cannot be rotated.
#[derive(Clone, Copy)]
struct Room {
    kind: u8,
    locked: bool,
}

impl Room {
    fn passage(self, side: Side) -> Passage {
        TRANSITIONS[self.kind as usize][side as usize]
    }

    fn rotated(mut self, spins: &[Spin]) -> Room {
        for &spin in spins {
            self.kind = ROTATIONS[spin as usize][self.kind as usize];
        }
        self
    }

    /// Types 2 to 5 look the same after two spins, and types 0 and 1 after one.
    fn orientations(self) -> &'static [Orientation] {
        match self.kind {
            2..=5 if !self.locked => &[&[], &[Spin::Right]],
            6.. if !self.locked => &[&[], &[Spin::Right], &[Spin::Left], &[Spin::Right; 2]],
            _ => &[&[]],
        }
    }
}

// ==== 2. One turn of the rules ====

/// A room's index, row by row. Solid rooms frame the grid, so leaving it is like hitting a wall.
type Place = usize;
const MAX_SIZE: i32 = 20;
const ROW: usize = MAX_SIZE as usize + 2;

fn place_at(x: i32, y: i32) -> Place {
    (y + 1) as usize * ROW + (x + 1) as usize
}

/// A mover is Indy or a rock. Its `id` is one bit, so that a number can hold a set of movers.
#[derive(Clone, Copy, PartialEq)]
struct Mover {
    id: Movers,
    place: Place,
    side: Side,
}

type Movers = u32;
const NOBODY: Movers = 0;
const INDY: Movers = 1;

impl Mover {
    /// Moves on to the next room, if this one leads anywhere.
    fn through(self, room: Room) -> Option<Mover> {
        let (place, side) = match room.passage(self.side) {
            Down => (self.place + ROW, Side::Top),
            Leftward => (self.place - 1, Side::Right),
            Rightward => (self.place + 1, Side::Left),
            Wall | Stuck => return None,
        };
        Some(Mover { place, side, ..self })
    }

    fn traded_rooms_with(self, other: Mover) -> bool {
        match (self.side, other.side) {
            (Side::Left, Side::Right) => self.place == other.place + 1,
            (Side::Right, Side::Left) => self.place + 1 == other.place,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Wait,
    Rotate(Place, Spin),
}

/// A command for each turn until Indy is out. Index 0 is the turn that is due now.
type Plan = Vec<Command>;

#[derive(Clone)]
struct Game {
    rooms: Box<[Room]>,
    width: i32,
    height: i32,
    exit: Place,
    turn: usize,
    indy: Mover,
    rocks: Vec<Mover>,
    /// Part 4 adds imagined rocks.
    ghost: Option<Ghost>,
}

impl Game {
    fn ahead(&self, mover: Mover) -> Option<Mover> {
        mover.through(self.rooms[mover.place])
    }

    fn rocks_in(&self, place: Place) -> usize {
        self.rocks.iter().filter(|rock| rock.place == place).count()
    }

    fn can_rotate(&self, place: Place) -> bool {
        !self.rooms[place].locked && place != self.indy.place && self.rocks_in(place) == 0
    }

    /// Plays one turn. If that loses, the error is the killer rock's id, or else `NOBODY`.
    fn step(&mut self, command: Command) -> Result<(), Movers> {
        if let Rotate(place, spin) = command {
            if !self.can_rotate(place) {
                return Err(NOBODY);
            }
            self.rooms[place] = self.rooms[place].rotated(&[spin]);
        }
        // A wall or a dead end kills Indy, even in the exit.
        let indy = self.ahead(self.indy).ok_or(NOBODY)?;
        self.ahead(indy).ok_or(NOBODY)?;
        self.indy = indy;
        self.move_rocks();
        if let Some(Ghost { rock, turn }) = self.ghost {
            self.rocks.extend((turn..turn + BURST).contains(&self.turn).then_some(rock));
        }
        self.turn += 1;
        let kills = |rock: &&Mover| rock.place == indy.place || rock.traded_rooms_with(indy);
        self.rocks.iter().find(kills).map_or(Ok(()), |rock| Err(rock.id))
    }

    /// A rock is destroyed by a wall, by a dead end, and by sharing or trading rooms with another.
    fn move_rocks(&mut self) {
        let mut moved = Vec::new();
        for &rock in &self.rocks {
            let Some(next) = self.ahead(rock) else { continue };
            let hits_wall = self.rooms[next.place].passage(next.side) == Wall;
            if !hits_wall && self.rocks_in(rock.place) == 1 {
                moved.push(next);
            }
        }
        self.rocks.clone_from(&moved);
        self.rocks.retain(|&rock| !moved.iter().any(|other| other.traded_rooms_with(rock)));
    }

    /// If the plan wins, gives the game as it stands on each of its turns, and at the end.
    fn follow(&self, plan: &[Command]) -> Option<Vec<Game>> {
        let mut game = self.clone();
        let mut future = vec![game.clone()];
        for &command in plan {
            game.step(command).ok()?;
            future.push(game.clone());
        }
        (game.indy.place == game.exit).then_some(future)
    }
}

// ==== 3. The turn-limited depth-first search ====
//
// There are hundreds of commands a turn, too many to try. But a room matters only when a mover
// comes to it. So we let everyone fall, fork on the orientation of each room that is entered, and
// book earlier turns for its spins. A branch that fails blames the movers that had a part in that.

/// Limits our work, counted in moves and forks to be repeatable. The clock is a backstop.
struct Budget {
    work: usize,
    deadline: Instant,
}

impl Budget {
    fn spend(&mut self, work: usize) {
        self.work = if Instant::now() < self.deadline { self.work.saturating_sub(work) } else { 0 };
    }
}

/// Records who last met a room, and the first turn on which it may be rotated again.
#[derive(Clone, Copy)]
struct Claim {
    by: Movers,
    free_from: usize,
}

/// A plan in the making, and the game that it has led to.
#[derive(Clone)]
struct Branch {
    game: Game,
    plan: Plan,
    claims: Box<[Claim]>,
    /// Movers that are entering a room whose orientation is not chosen yet.
    entering: Vec<Mover>,
    /// The movers for which turns have been booked.
    bookers: Movers,
    /// The turns that Indy could still use. Spins for rocks are not deducted.
    turns_in_hand: usize,
}

impl Branch {
    fn begin_turn(&mut self) {
        self.plan.push(Wait);
        self.turns_in_hand += 1;
        for &mover in self.game.rocks.iter().chain([&self.game.indy]) {
            self.claims[mover.place] = Claim { by: mover.id, free_from: self.plan.len() };
            self.entering.extend(self.game.ahead(mover));
        }
    }

    /// Books each spin on the earliest free turn. That is never a mistake, since later bookings
    /// never have earlier deadlines. If none is free, those who took the turns are blamed.
    fn book_rotations(&mut self, mover: Mover, spins: Orientation) -> Result<(), Movers> {
        for &spin in spins {
            let mut turns = self.plan[self.claims[mover.place].free_from..].iter_mut();
            let free = turns.find(|turn| **turn == Wait).ok_or(self.bookers)?;
            *free = Rotate(mover.place, spin);
            self.bookers |= mover.id;
            self.turns_in_hand -= usize::from(mover.id == INDY);
        }
        self.game.rooms[mover.place] = self.game.rooms[mover.place].rotated(spins);
        self.claims[mover.place] = Claim { by: mover.id, free_from: self.plan.len() };
        Ok(())
    }
}

struct Search<'a> {
    start: &'a Game,
    budget: &'a mut Budget,
    work_floor: usize,
    /// For these movers every choice is tried, blamed or not.
    suspects: Movers,
    /// What `turns_needed` has found, by place and side.
    needs: Box<[[Option<usize>; 3]]>,
}

const NO_ROUTE: usize = usize::MAX;

impl Search<'_> {
    /// Plays on to the exit and gives the plan, or else the movers to blame.
    fn explore(&mut self, branch: &mut Branch) -> Result<Plan, Movers> {
        loop {
            while let Some(mover) = branch.entering.pop() {
                if !branch.game.rooms[mover.place].locked {
                    return self.fork(branch, mover);
                }
            }
            self.budget.spend(1 + branch.game.rocks.len());
            // The rooms already stand as chosen, so we only wait.
            branch.game.step(Wait)?;
            if branch.game.indy.place == branch.game.exit {
                return Ok(branch.plan.clone());
            }
            branch.begin_turn();
        }
    }

    /// Tries the orientations of the room that `mover` is entering. A rock is first left to roll.
    /// Only if it is blamed for what follows do we come back, to block it or steer it away. So
    /// harmless rocks do not multiply the work. This is known as backjumping.
    fn fork(&mut self, branch: &Branch, mover: Mover) -> Result<Plan, Movers> {
        let room = branch.game.rooms[mover.place];
        let choices = match mover.id {
            INDY => self.routes(mover, room, branch.turns_in_hand),
            _ => room.orientations().to_vec(),
        };
        let mut blamed = NOBODY;
        for spins in choices {
            self.budget.spend(1);
            if self.budget.work <= self.work_floor {
                break;
            }
            let mut next = branch.clone();
            match next.book_rotations(mover, spins).and_then(|()| self.explore(&mut next)) {
                Ok(plan) => return Ok(plan),
                Err(movers) => blamed |= movers,
            }
            if mover.id & (blamed | self.suspects) == NOBODY {
                return Err(blamed);
            }
        }
        // Whoever used the room last may have left too little time to rotate it.
        Err(blamed | branch.claims[mover.place].by)
    }

    /// Lists the orientations that Indy has the turns for, cheapest first. Dropping the others
    /// loses no win: even if a rock's spin helps him, it takes one of those turns.
    fn routes(&mut self, indy: Mover, room: Room, turns: usize) -> Vec<Orientation> {
        let mut routes = room.orientations().to_vec();
        routes.retain(|spins| self.turns_needed_via(indy, room, spins) <= turns);
        routes.sort_by_key(|spins| self.turns_needed_via(indy, room, spins));
        routes
    }

    /// Counts the turns that Indy must have in hand as he enters a room, to get out if there were
    /// no rocks. He never goes up or turns back, so the recursion ends.
    fn turns_needed(&mut self, indy: Mover) -> usize {
        if let Some(need) = self.needs[indy.place][indy.side as usize] {
            return need;
        }
        self.budget.spend(1);
        let room = self.start.rooms[indy.place];
        let mut least = NO_ROUTE;
        for spins in room.orientations() {
            least = least.min(self.turns_needed_via(indy, room, spins));
        }
        self.needs[indy.place][indy.side as usize] = Some(least);
        least
    }

    fn turns_needed_via(&mut self, indy: Mover, room: Room, spins: Orientation) -> usize {
        let Some(next) = indy.through(room.rotated(spins)) else { return NO_ROUTE };
        match if indy.place == self.start.exit { 0 } else { self.turns_needed(next) } {
            NO_ROUTE => NO_ROUTE,
            // Crossing this room earns one turn for the rooms beyond it.
            beyond => spins.len() + beyond.saturating_sub(1),
        }
    }
}

/// Searches once, with at most this much `work`.
fn search(game: &Game, suspects: Movers, work: usize, budget: &mut Budget) -> Option<Plan> {
    if budget.work == 0 {
        return None;
    }
    let work_floor = budget.work.saturating_sub(work);
    let mut root = Branch {
        game: game.clone(),
        plan: vec![Wait; game.turn],
        claims: vec![Claim { by: NOBODY, free_from: game.turn }; game.rooms.len()].into(),
        entering: Vec::new(),
        bookers: NOBODY,
        turns_in_hand: 0,
    };
    root.begin_turn();
    let needs = vec![[None; 3]; game.rooms.len()].into();
    let suspects = suspects | INDY;
    Search { start: game, budget, work_floor, suspects, needs }.explore(&mut root).ok()
}

/// A harmless rock is never blamed, yet it might be steered to hit a deadly one. So if the plain
/// search fails, we suspect each rock in turn, and then all.
fn find_plan(game: &Game, budget: &mut Budget) -> Option<Plan> {
    let mut tries = vec![NOBODY];
    tries.extend(game.rocks.iter().map(|rock| rock.id).chain([Movers::MAX]));
    let round = |work| tries.iter().find_map(|&suspects| search(game, suspects, work, budget));
    // One bad choice can bog a search down, so all get a short try before any gets a long one.
    [2_000, 20_000, 200_000].into_iter().find_map(round)
}

// ==== 4. Allowing for unseen rocks ====
//
// A new rock can appear too late to be stopped. So we test each plan against rocks that might come.

/// A ghost is an imagined burst of rocks, one a turn, that begins as `turn` ends. It is more than
/// one rock because a room cannot be rotated while rocks keep rolling through it.
#[derive(Clone, Copy)]
struct Ghost {
    rock: Mover,
    turn: usize,
}

const BURST: usize = 3;
/// Ghosts after this turn can wait until they are nearer.
const HORIZON: usize = 40;
const SMALL_RISK: usize = 1;
const LARGE_RISK: usize = 10;

/// Gives a new rock for each entrance: a locked room that is open to the outside.
fn entrances(game: &Game) -> Vec<Mover> {
    let rock = |x, y, side| Mover { id: 1 << 31, place: place_at(x, y), side };
    let mut rocks = Vec::from_iter((0..game.width).map(|x| rock(x, 0, Side::Top)));
    for y in 0..game.height {
        rocks.extend([rock(0, y, Side::Left), rock(game.width - 1, y, Side::Right)]);
    }
    rocks.retain(|&rock| game.rooms[rock.place].locked && game.ahead(rock).is_some());
    rocks
}

/// Holds the best plan so far, its threats (the ghosts that spoil it), and the sum of their risks.
struct Planner {
    game: Game,
    budget: Budget,
    plan: Plan,
    threats: Vec<Ghost>,
    risk: usize,
}

impl Planner {
    /// Adopts a plan if it wins, and its risk is below `limit`.
    fn consider(&mut self, plan: Plan, limit: usize) {
        if self.budget.work == 0 {
            return;
        }
        self.budget.spend(plan.len());
        let Some(future) = self.game.follow(&plan) else { return };
        let (mut threats, mut total) = (Vec::new(), 0);
        for rock in entrances(&self.game) {
            for turn in 0..plan.len().min(HORIZON) {
                let ghost = Ghost { rock, turn };
                let risk = self.risk_of(ghost, &plan, &future);
                threats.extend((risk > 0).then_some(ghost));
                total += risk;
                if total >= limit || self.budget.work == 0 {
                    return;
                }
            }
        }
        (self.plan, self.threats, self.risk) = (plan, threats, total);
    }

    /// A ghost is no risk if the plan still wins. It is a small one if we could find a new plan
    /// on seeing its first rock, and a large one if by then it would be too late.
    fn risk_of(&mut self, ghost: Ghost, plan: &[Command], future: &[Game]) -> usize {
        let mut seen = Game { ghost: Some(ghost), ..future[ghost.turn].clone() };
        if seen.step(plan[ghost.turn]).is_err() {
            return LARGE_RISK;
        }
        let mut game = seen.clone();
        // Once the rocks are as they would be with no ghost, the plan wins.
        while game.turn < plan.len() && game.rocks != future[game.turn].rocks {
            self.budget.spend(1 + game.rocks.len());
            if game.step(plan[game.turn]).is_err() {
                let rescue = search(&seen, NOBODY, 500, &mut self.budget);
                return if rescue.is_some() { SMALL_RISK } else { LARGE_RISK };
            }
        }
        0
    }

    /// Plans as if each threat were sure to come. That finds safer routes and early rotations.
    fn allow_for_unseen_rocks(&mut self) {
        let mut tried = Vec::new();
        for ghost in self.threats.clone() {
            let haunted = Game { ghost: Some(ghost), ..self.game.clone() };
            let plan = search(&haunted, NOBODY, 4_000, &mut self.budget);
            if let Some(plan) = plan.filter(|plan| !tried.contains(plan)) {
                tried.push(plan.clone());
                // With `+ 1` the new plan wins a tie, as levels punish the obvious route.
                self.consider(plan, self.risk + 1);
            }
        }
    }
}

// ==== 5. Boulder interception ====

/// Moves the plan's first `WAIT` to now, and spends it on blocking a rock or the way from an
/// entrance, if that lowers the risk. Later there may be no turn to spare.
fn intercept(planner: &mut Planner) {
    for rock in [planner.game.rocks.clone(), entrances(&planner.game)].concat() {
        let spare = planner.plan.iter().position(|&turn| turn == Wait);
        if let (Some(spare), Some(block)) = (spare, first_block(&planner.game, rock)) {
            let mut plan = planner.plan.clone();
            plan.remove(spare);
            plan.insert(0, block);
            planner.consider(plan, planner.risk);
        }
    }
}

/// Follows a rock to the first room in which one spin would stop it.
fn first_block(game: &Game, rock: Mover) -> Option<Command> {
    let next = game.ahead(rock)?;
    for spin in [Spin::Left, Spin::Right] {
        let stops = rock.through(game.rooms[rock.place].rotated(&[spin])).is_none();
        if stops && game.can_rotate(rock.place) {
            return Some(Rotate(rock.place, spin));
        }
    }
    first_block(game, next)
}

// ==== 6. The loop ====

/// Searches anew only if the last turn's plan now loses. Then makes the plan safer.
fn decide(game: Game, mut plan: Plan, mut budget: Budget) -> Plan {
    if game.follow(&plan).is_none() {
        plan = find_plan(&game, &mut budget).unwrap_or(plan);
    }
    let mut planner = Planner { game, budget, plan, threats: Vec::new(), risk: 0 };
    planner.consider(planner.plan.clone(), usize::MAX);
    planner.allow_for_unseen_rocks();
    intercept(&mut planner);
    planner.plan
}

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Reads the words of the next line that is not blank, or none at the end of the input. The IDE
/// never shows a program's input, so we repeat it on stderr for `crusade replay` to read.
fn read_words() -> Fallible<Vec<String>> {
    for line in io::stdin().lines() {
        let line = line?.replace('\u{feff}', "").to_uppercase();
        let words: Vec<String> = line.split_whitespace().map(String::from).collect();
        if !words.is_empty() {
            log(&format!("[in] {}", words.join(" ")));
            return Ok(words);
        }
    }
    Ok(Vec::new())
}

fn log(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn number(word: &str, min: i32, max: i32) -> Fallible<i32> {
    let number = word.parse().ok().filter(|number| (min..=max).contains(number));
    Ok(number.ok_or(format!("expected a number from {min} to {max}, found {word:?}"))?)
}

fn read_numbers(count: i32, min: i32, max: i32) -> Fallible<Vec<i32>> {
    let words = read_words()?;
    if words.len() != count as usize {
        return Err(format!("expected a line of {count} number(s)").into());
    }
    words.iter().map(|word| number(word, min, max)).collect()
}

fn parse_mover(words: &[String], id: Movers, game: &Game) -> Fallible<Mover> {
    let (x, y, side) = match words {
        [x, y, side] if side == "TOP" => (x, y, Side::Top),
        [x, y, side] if side == "LEFT" => (x, y, Side::Left),
        [x, y, side] if side == "RIGHT" => (x, y, Side::Right),
        _ => return Err("expected X Y and TOP, LEFT or RIGHT".into()),
    };
    let place = place_at(number(x, 0, game.width - 1)?, number(y, 0, game.height - 1)?);
    Ok(Mover { id, place, side })
}

fn read_grid() -> Fallible<Game> {
    let size = read_numbers(2, 1, MAX_SIZE)?;
    let (width, height) = (size[0], size[1]);
    let mut rooms = Box::new([Room { kind: 0, locked: true }; ROW * ROW]);
    for y in 0..height {
        for (x, kind) in (0..).zip(read_numbers(width, -13, 13)?) {
            rooms[place_at(x, y)] = Room { kind: kind.unsigned_abs() as u8, locked: kind <= 0 };
        }
    }
    let exit = place_at(read_numbers(1, 0, width - 1)?[0], height - 1);
    rooms[exit].locked = true;
    // This is a placeholder until the first turn.
    let indy = Mover { id: INDY, place: exit, side: Side::Top };
    Ok(Game { rooms, width, height, exit, turn: 0, indy, rocks: Vec::new(), ghost: None })
}

fn play() -> Fallible<()> {
    let mut game = read_grid()?;
    let mut plan = Plan::new();
    // The first answer is due in 1000 ms, the others in 150.
    let (mut work, mut millis) = (400_000, 500);
    loop {
        let words = read_words()?;
        if words.is_empty() {
            return Ok(());
        }
        let deadline = Instant::now() + Duration::from_millis(millis);
        game.indy = parse_mover(&words, INDY, &game)?;
        game.rocks.clear();
        for bit in 1..=read_numbers(1, 0, 16)?[0] {
            game.rocks.push(parse_mover(&read_words()?, 1 << bit, &game)?);
        }
        plan = decide(game.clone(), plan, Budget { work, deadline });
        (work, millis) = (60_000, 70);
        let command = if plan.is_empty() { Wait } else { plan.remove(0) };
        let answer = match command {
            Rotate(place, spin) if game.can_rotate(place) => {
                game.rooms[place] = game.rooms[place].rotated(&[spin]);
                let spin = ["LEFT", "RIGHT"][spin as usize];
                format!("{} {} {spin}", place % ROW - 1, place / ROW - 1)
            }
            _ => "WAIT".into(),
        };
        log(&format!("[out] {answer}"));
        writeln!(io::stdout(), "{answer}")?;
    }
}

fn main() {
    if let Err(error) = play() {
        log(&format!("error: {error}"));
        std::process::exit(2);
    }
}
