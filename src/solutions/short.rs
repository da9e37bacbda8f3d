// The Last Crusade (also called The Fall), episodes 2 and 3. Paste this whole file into the IDE.
//
// Indy falls through a grid, one room a turn. Each turn we may rotate one room, so that he reaches
// the exit and no rock hits him. Read on in order: tables, rules, search, unseen rocks,
// interception, and the loop.

use Passage::{Down, Leftward, Rightward, Stuck, Wall};
use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{process, thread};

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

/// A rotation by 90 degrees. `Right` is clockwise.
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

#[derive(Clone, Copy)]
struct Room {
    kind: u8,
    locked: bool,
}

impl Room {
    fn rotated(mut self, spins: &[Spin]) -> Room {
        for &spin in spins {
            self.kind = ROTATIONS[spin as usize][self.kind as usize];
        }
        self
    }

    /// Lists the orientations that differ, cheapest first.
    fn orientations(self) -> &'static [Orientation] {
        match self.kind {
            _ if self.locked => &[&[]],
            0 | 1 => &[&[]],
            2..=5 => &[&[], &[Spin::Right]],
            _ => &[&[], &[Spin::Right], &[Spin::Left], &[Spin::Right, Spin::Right]],
        }
    }
}

// ==== 2. One turn of the rules ====

/// A room's index in the grid, row by row. Solid rooms frame the grid, so that leaving it is the
/// same as hitting a wall.
type Place = usize;
const MAX_SIZE: i32 = 32;
const ROW: usize = MAX_SIZE as usize + 2;

fn place_at(x: i32, y: i32) -> Place {
    (y + 1) as usize * ROW + (x + 1) as usize
}

/// A set of movers, with one bit for each.
type Movers = u64;
const NOBODY: Movers = 0;
const INDY: Movers = 1;
const GHOST: Movers = 1 << 32;

/// Indy or a rock.
#[derive(Clone, Copy, PartialEq)]
struct Mover {
    id: Movers,
    place: Place,
    side: Side,
}

impl Mover {
    /// Moves on through `room`, if it leads anywhere.
    fn through(self, room: Room) -> Option<Mover> {
        let (place, side) = match TRANSITIONS[room.kind as usize][self.side as usize] {
            Down => (self.place + ROW, Side::Top),
            Leftward => (self.place - 1, Side::Right),
            Rightward => (self.place + 1, Side::Left),
            Wall | Stuck => return None,
        };
        Some(Mover { id: self.id, place, side })
    }

    /// Tells whether the two have just traded rooms.
    fn met_head_on(self, other: Mover) -> bool {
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

/// A command for each turn. Turns are counted from the present one, which is 0.
type Plan = Vec<Command>;

/// A rock that we only imagine, and the turn on which it would come into view.
#[derive(Clone, Copy, PartialEq)]
struct Ghost {
    turn: usize,
    rock: Mover,
}

#[derive(Clone)]
struct Game {
    rooms: Box<[Room]>,
    exit: Place,
    turn: usize,
    indy: Mover,
    rocks: Vec<Mover>,
    ghosts: Vec<Ghost>,
}

impl Game {
    fn ahead(&self, mover: Mover) -> Option<Mover> {
        mover.through(self.rooms[mover.place])
    }

    fn can_rotate(&self, place: Place) -> bool {
        let holds_rock = self.rocks.iter().any(|rock| rock.place == place);
        !self.rooms[place].locked && place != self.indy.place && !holds_rock
    }

    /// Plays one turn. If that loses, the error names the rocks that killed Indy, if any did.
    fn step(&mut self, command: Command) -> Result<(), Movers> {
        if let Command::Rotate(place, spin) = command {
            if !self.can_rotate(place) {
                return Err(NOBODY);
            }
            self.rooms[place] = self.rooms[place].rotated(&[spin]);
        }
        self.turn += 1;
        self.indy = self.ahead(self.indy).ok_or(NOBODY)?;
        self.ahead(self.indy).ok_or(NOBODY)?;
        self.move_rocks();
        let mut killers = NOBODY;
        for rock in &self.rocks {
            if rock.place == self.indy.place || rock.met_head_on(self.indy) {
                killers |= rock.id;
            }
        }
        if killers == NOBODY { Ok(()) } else { Err(killers) }
    }

    /// Rocks that share a room or trade rooms destroy each other, and a wall destroys a rock.
    fn move_rocks(&mut self) {
        let mut moved = Vec::with_capacity(self.rocks.len());
        for &rock in &self.rocks {
            let Some(next) = self.ahead(rock) else { continue };
            let passage = TRANSITIONS[self.rooms[next.place].kind as usize][next.side as usize];
            let crashed =
                self.rocks.iter().any(|other| other.place == rock.place && other.id != rock.id);
            if passage != Wall && !crashed {
                moved.push(next);
            }
        }
        self.rocks.clear();
        for &rock in &moved {
            if !moved.iter().any(|other| other.met_head_on(rock)) {
                self.rocks.push(rock);
            }
        }
        for ghost in &self.ghosts {
            if ghost.turn == self.turn {
                self.rocks.push(ghost.rock);
            }
        }
    }

    /// Gives the position after each command of a plan, if the plan wins.
    fn follow(&self, plan: &[Command]) -> Option<Vec<Game>> {
        let mut game = self.clone();
        let mut future = Vec::new();
        for &command in plan {
            game.step(command).ok()?;
            future.push(game.clone());
            if game.indy.place == game.exit {
                return Some(future);
            }
        }
        None
    }
}

// ==== 3. The search ====

/// Limits the thinking. Counting work makes games repeatable, and the clock is a backstop.
struct Budget {
    work: usize,
    deadline: Instant,
}

impl Budget {
    fn spend(&mut self, work: usize) {
        self.work = if Instant::now() < self.deadline { self.work.saturating_sub(work) } else { 0 };
    }
}

const HOPELESS: usize = 9999;

/// For each room and side, the spare turns that Indy must have as he enters, rocks aside.
struct RouteTable(Box<[[Option<u16>; 3]]>);

impl RouteTable {
    fn need(&mut self, game: &Game, indy: Mover, budget: &mut Budget) -> usize {
        if let Some(need) = self.0[indy.place][indy.side as usize] {
            return need as usize;
        }
        budget.spend(1);
        let mut least = HOPELESS;
        for spins in game.rooms[indy.place].orientations() {
            least = least.min(self.need_with(game, indy, spins, budget));
        }
        self.0[indy.place][indy.side as usize] = Some(least as u16);
        least
    }

    fn need_with(
        &mut self,
        game: &Game,
        indy: Mover,
        spins: Orientation,
        budget: &mut Budget,
    ) -> usize {
        match indy.through(game.rooms[indy.place].rotated(spins)) {
            None => HOPELESS,
            Some(_) if indy.place == game.exit => 0,
            Some(next) => match self.need(game, next, budget) {
                HOPELESS => HOPELESS,
                need => spins.len() + need.saturating_sub(1),
            },
        }
    }

    fn get(&self, indy: Mover) -> usize {
        self.0[indy.place][indy.side as usize].map_or(HOPELESS, usize::from)
    }
}

#[derive(Clone, Copy)]
struct Claim {
    free_from: u16,
    by: u8,
}

#[derive(Clone)]
struct Branch {
    game: Game,
    plan: Plan,
    claims: Box<[Claim]>,
    spare: usize,
    spenders: Movers,
}

impl Branch {
    fn claim(&mut self, mover: Mover) {
        self.claims[mover.place] =
            Claim { free_from: self.game.turn as u16 + 1, by: mover.id.trailing_zeros() as u8 };
    }

    fn begin_turn(&mut self) {
        self.plan.push(Command::Wait);
        self.spare += 1;
        self.claim(self.game.indy);
        for index in 0..self.game.rocks.len() {
            self.claim(self.game.rocks[index]);
        }
    }

    fn book_rotations(&mut self, mover: Mover, spins: Orientation) -> Result<(), Movers> {
        let claim = self.claims[mover.place];
        for &spin in spins {
            let mut window = self.plan[claim.free_from as usize..].iter_mut();
            let turn = window
                .find(|turn| matches!(turn, Command::Wait))
                .ok_or(self.spenders | 1 << claim.by)?;
            *turn = Command::Rotate(mover.place, spin);
            self.spenders |= mover.id;
        }
        self.game.rooms[mover.place] = self.game.rooms[mover.place].rotated(spins);
        self.claim(mover);
        Ok(())
    }
}

struct Search<'a> {
    budget: &'a mut Budget,
    stop_at: usize,
    table: RouteTable,
    suspects: Movers,
    longest: Plan,
}

impl Search<'_> {
    fn explore(&mut self, mut branch: Branch, mut index: usize) -> Result<Plan, Movers> {
        loop {
            while index <= branch.game.rocks.len() {
                let mover =
                    if index == 0 { branch.game.indy } else { branch.game.rocks[index - 1] };
                index += 1;
                let Some(next) = branch.game.ahead(mover) else { continue };
                if index == 1 && self.table.get(next) > branch.spare {
                    return Err(branch.spenders);
                }
                if branch.game.rooms[next.place].orientations().len() > 1 {
                    return self.fork(&branch, next, index);
                }
            }
            self.budget.spend(1 + branch.game.rocks.len());
            if branch.plan.len() > self.longest.len() {
                self.longest = branch.plan.clone();
            }
            branch.game.step(Command::Wait)?;
            if branch.game.indy.place == branch.game.exit {
                return Ok(branch.plan);
            }
            branch.begin_turn();
            index = 0;
        }
    }

    fn fork(&mut self, branch: &Branch, mover: Mover, index: usize) -> Result<Plan, Movers> {
        let room = branch.game.rooms[mover.place];
        let mut choices = room.orientations().to_vec();
        if mover.id == INDY {
            let need = |spins: &Orientation| {
                mover
                    .through(room.rotated(spins))
                    .map_or(HOPELESS, |next| spins.len() + self.table.get(next).saturating_sub(1))
            };
            choices.retain(|spins| need(spins) < HOPELESS - 1);
            choices.sort_by_key(need);
        }
        let mut culprits = NOBODY;
        for spins in choices {
            self.budget.spend(1);
            if self.budget.work <= self.stop_at {
                break;
            }
            let mut child = branch.clone();
            if mover.id == INDY
                || !self.table.0[mover.place]
                    .iter()
                    .any(|need| need.is_some_and(|n| (n as usize) < HOPELESS))
            {
                child.spare = child.spare.saturating_sub(spins.len());
            }
            match child.book_rotations(mover, spins).and_then(|()| self.explore(child, index)) {
                Ok(plan) => return Ok(plan),
                Err(movers) => culprits |= movers,
            }
            if mover.id & (culprits | self.suspects | INDY) == NOBODY {
                break;
            }
        }
        Err(culprits)
    }
}

fn search(game: &Game, suspects: Movers, work: usize, budget: &mut Budget) -> Result<Plan, Plan> {
    let mut table = RouteTable(vec![[None; 3]; game.rooms.len()].into());
    let Some(next) = game.ahead(game.indy) else { return Err(Plan::new()) };
    table.need(game, next, budget);
    let claims = vec![Claim { free_from: game.turn as u16, by: 0 }; game.rooms.len()].into();
    let plan = vec![Command::Wait; game.turn];
    let mut root = Branch { game: game.clone(), plan, claims, spare: 0, spenders: NOBODY };
    root.begin_turn();
    let stop_at = budget.work.saturating_sub(work);
    let mut search = Search { budget, stop_at, table, suspects, longest: Plan::new() };
    search.explore(root, 0).map_err(|_| search.longest)
}

fn find_plan(game: &Game, budget: &mut Budget) -> Result<Plan, Plan> {
    let mut longest = Plan::new();
    for work in [2000, 20_000, 200_000] {
        let helpers = game.rocks.iter().map(|rock| rock.id);
        for suspects in [NOBODY].into_iter().chain(helpers).chain([Movers::MAX]) {
            match search(game, suspects, work, budget) {
                Ok(plan) => return Ok(plan),
                Err(plan) if plan.len() > longest.len() => longest = plan,
                Err(_) => {}
            }
        }
    }
    Err(longest)
}

// ==== 4. Unseen rocks ====

fn entrances(game: &Game, width: i32) -> Vec<Mover> {
    let height = (game.exit / ROW) as i32;
    let top = (0..width).map(|x| (x, 0, Side::Top));
    let sides = (0..height).flat_map(|y| [(0, y, Side::Left), (width - 1, y, Side::Right)]);
    let rocks =
        top.chain(sides).map(|(x, y, side)| Mover { id: GHOST, place: place_at(x, y), side });
    rocks
        .filter(|&rock| {
            game.rooms[rock.place].locked
                && game.ahead(rock).is_some_and(|next| game.rooms[next.place].kind != 0)
        })
        .collect()
}

struct Assessment {
    plan: Plan,
    risk: usize,
    threats: Vec<Ghost>,
    fatal: Vec<Ghost>,
}

fn spoils(mut game: Game, plan: &[Command], future: &[Game], budget: &mut Budget) -> bool {
    while game.indy.place != game.exit && game.rocks != future[game.turn - 1].rocks {
        budget.spend(1 + game.rocks.len());
        if game.step(plan[game.turn]).is_err() {
            return true;
        }
    }
    false
}

struct Planner<'a> {
    game: &'a Game,
    entrances: &'a [Mover],
    budget: Budget,
    best: Assessment,
}

impl Planner<'_> {
    fn consider(&mut self, plan: Plan) -> Option<()> {
        self.budget.spend(plan.len() * (2 + self.game.rocks.len()));
        let future = self.game.follow(&plan)?;
        let mut new = Assessment { plan, risk: 0, threats: Vec::new(), fatal: Vec::new() };
        for position in future.iter().take(40) {
            for &rock in self.entrances.iter().filter(|rock| rock.place != position.indy.place) {
                let mut haunted = position.clone();
                haunted.rocks.push(rock);
                if spoils(haunted.clone(), &new.plan, &future, &mut self.budget) {
                    let ghost = Ghost { turn: position.turn, rock };
                    new.threats.push(ghost);
                    new.risk += 1;
                    if search(&haunted, NOBODY, 500, &mut self.budget).is_err() {
                        new.fatal.push(ghost);
                        new.risk += 100;
                    }
                }
                if new.risk >= self.best.risk || self.budget.work == 0 {
                    return None;
                }
            }
        }
        if new.risk >= self.best.risk {
            return None;
        }
        self.best = new;
        Some(())
    }

    fn allow_for_unseen_rocks(&mut self, ghosts: Vec<Ghost>) {
        let mut haunted = self.game.clone();
        for ghost in ghosts {
            if self.budget.work > 0 && self.best.threats.contains(&ghost) {
                haunted.ghosts = vec![ghost];
                if let Ok(plan) = search(&haunted, NOBODY, 2000, &mut self.budget) {
                    self.consider(plan);
                }
            }
        }
    }

    // ==== 5. Interception ====

    fn intercept(&mut self) {
        let plan = self.best.plan.clone();
        let Some(spare) = plan.iter().position(|&command| command == Command::Wait) else { return };
        let open = self
            .entrances
            .iter()
            .filter(|&&rock| self.best.threats.iter().any(|ghost| ghost.rock == rock));
        let rocks: Vec<Mover> = self.game.rocks.iter().chain(open).copied().collect();
        for rock in rocks {
            for block in first_blocks(self.game, rock) {
                let mut plan = plan.clone();
                plan.remove(spare);
                plan.insert(0, block);
                self.consider(plan);
            }
        }
    }
}

fn first_blocks(game: &Game, mut rock: Mover) -> Vec<Command> {
    let mut blocks = Vec::new();
    while let Some(next) = game.ahead(rock) {
        for spin in [Spin::Left, Spin::Right] {
            if game.can_rotate(rock.place)
                && rock.through(game.rooms[rock.place].rotated(&[spin])).is_none()
            {
                blocks.push(Command::Rotate(rock.place, spin));
            }
        }
        if !blocks.is_empty() {
            break;
        }
        rock = next;
    }
    blocks
}

// ==== 6. The loop ====

fn decide(game: &Game, entrances: &[Mover], mut plan: Plan, mut budget: Budget) -> Plan {
    if game.follow(&plan).is_none() {
        match find_plan(game, &mut budget) {
            Ok(found) => plan = found,
            Err(longest) => return longest,
        }
    }
    let best =
        Assessment { plan: plan.clone(), risk: usize::MAX, threats: Vec::new(), fatal: Vec::new() };
    let mut planner = Planner { game, entrances, budget, best };
    planner.consider(plan);
    planner.allow_for_unseen_rocks(planner.best.fatal.clone());
    planner.intercept();
    planner.allow_for_unseen_rocks(planner.best.threats.clone());
    planner.best.plan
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

fn parse_mover(words: &[String], id: Movers, width: i32, height: i32) -> Fallible<Mover> {
    let (x, y, side) = match words {
        [x, y, side] if side == "TOP" => (x, y, Side::Top),
        [x, y, side] if side == "LEFT" => (x, y, Side::Left),
        [x, y, side] if side == "RIGHT" => (x, y, Side::Right),
        _ => return Err("expected X Y and one of TOP, LEFT and RIGHT".into()),
    };
    Ok(Mover { id, place: place_at(number(x, 0, width - 1)?, number(y, 0, height - 1)?), side })
}

fn play() -> Fallible<()> {
    let size = read_numbers(2, 1, MAX_SIZE)?;
    let (width, height) = (size[0], size[1]);
    let mut rooms: Box<[Room]> =
        vec![Room { kind: 0, locked: true }; ROW * (height as usize + 2)].into();
    for y in 0..height {
        for (x, kind) in (0..).zip(read_numbers(width, -13, 13)?) {
            rooms[place_at(x, y)] = Room { kind: kind.unsigned_abs() as u8, locked: kind < 0 };
        }
    }
    let exit = place_at(read_numbers(1, 0, width - 1)?[0], height - 1);
    rooms[exit].locked = true;

    let mut plan = Plan::new();
    let (mut work, mut millis) = (500_000, 600);
    loop {
        let words = read_words()?;
        if words.is_empty() {
            return Ok(());
        }
        let budget = Budget { work, deadline: Instant::now() + Duration::from_millis(millis) };
        (work, millis) = (60_000, 80);
        let indy = parse_mover(&words, INDY, width, height)?;
        let mut rocks = Vec::new();
        for bit in 1..=read_numbers(1, 0, 16)?[0] {
            rocks.push(parse_mover(&read_words()?, 1 << bit, width, height)?);
        }
        let game = Game { rooms: rooms.clone(), exit, turn: 0, indy, rocks, ghosts: Vec::new() };
        plan = decide(&game, &entrances(&game, width), plan, budget);
        let mut answer = String::from("WAIT");
        if let Some(&Command::Rotate(place, spin)) = plan.first() {
            rooms[place] = rooms[place].rotated(&[spin]);
            let spin = if spin == Spin::Left { "LEFT" } else { "RIGHT" };
            answer = format!("{} {} {spin}", place % ROW - 1, place / ROW - 1);
        }
        plan = plan.into_iter().skip(1).collect();
        log(&format!("[out] {answer}"));
        writeln!(io::stdout(), "{answer}")?;
    }
}

fn main() {
    let run = || {
        if let Err(error) = play() {
            log(&format!("error: {error}"));
            process::exit(2);
        }
    };
    thread::Builder::new().stack_size(64 << 20).spawn(run).unwrap().join().unwrap();
}
