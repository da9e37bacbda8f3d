// The Last Crusade (also called The Fall), episode 1. Paste this whole file into CodinGame's IDE.
//
// Indy falls through a grid of rooms, one room a turn, and we must say which room comes next. That
// depends on two things only: the type of the room that he is in, and the side by which he entered
// it. So the whole puzzle is one table and one lookup.

use Passage::{Down, Leftward, Rightward, Stuck, Wall};
use std::error::Error;
use std::io::{self, Write};
use std::process;

// ==== The table ====

/// The side by which Indy enters a room. He never goes up, so it is never the bottom.
#[derive(Clone, Copy)]
enum Side {
    Top,
    Left,
    Right,
}

/// What a room does with Indy: its side is closed (`Wall`), or open but a dead end (`Stuck`), or
/// it sends him on in one of three directions.
#[derive(Clone, Copy)]
enum Passage {
    Wall,
    Stuck,
    Down,
    Leftward,
    Rightward,
}

/// There is a row for each room type, and a column for each side: top, left and right.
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

/// Finds the room after (x, y). The top left room is (0, 0), so going down adds to y.
fn next_room(x: i32, y: i32, room_type: usize, side: Side) -> (i32, i32) {
    match TRANSITIONS[room_type][side as usize] {
        Down => (x, y + 1),
        Leftward => (x - 1, y),
        Rightward => (x + 1, y),
        // The puzzle promises a safe route, so its own tests never come to this.
        Wall | Stuck => (x, y),
    }
}

// ==== The loop ====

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

fn play() -> Fallible<()> {
    let size = read_numbers(2, 1, 32)?;
    let (width, height) = (size[0], size[1]);
    let mut rows = Vec::new();
    for _ in 0..height {
        rows.push(read_numbers(width, -13, 13)?);
    }
    // The exit's column is of no use, as Indy gets there by himself.
    read_numbers(1, 0, width - 1)?;

    loop {
        let words = read_words()?;
        let (x, y, side) = match &words[..] {
            [] => return Ok(()),
            [x, y, side] if side == "TOP" => (x, y, Side::Top),
            [x, y, side] if side == "LEFT" => (x, y, Side::Left),
            [x, y, side] if side == "RIGHT" => (x, y, Side::Right),
            _ => return Err("expected X Y and one of TOP, LEFT and RIGHT".into()),
        };
        let (x, y) = (number(x, 0, width - 1)?, number(y, 0, height - 1)?);
        // A minus sign marks a room that cannot be rotated, which matters only in later episodes.
        let room_type = rows[y as usize][x as usize].unsigned_abs() as usize;
        let (x, y) = next_room(x, y, room_type, side);
        log(&format!("[out] {x} {y}"));
        writeln!(io::stdout(), "{x} {y}")?;
    }
}

fn main() {
    if let Err(error) = play() {
        log(&format!("error: {error}"));
        process::exit(2);
    }
}
