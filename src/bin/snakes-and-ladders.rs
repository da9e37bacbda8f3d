//! Snakes and Ladders: given a board and die rolls on stdin, does the coin finish?
//!
//! This file uses std alone, so that it can be pasted into a judge as it is. Every chain of jumps
//! is followed once, when the board is read. A roll is then one addition and one look-up.

use std::io::{self, Read, Write};
use std::process::ExitCode;

const SIDE: usize = 10;
const END: usize = SIDE * SIDE;
const MAX_BYTES: u64 = 64 << 20;

/// A snake or a ladder, and the line on which it stands.
#[derive(Clone, Copy)]
struct Jump {
    target: usize,
    line: usize,
}

/// Where the coin is, and the jumps that brought it there. Square 0 is just before the board.
#[derive(Clone, Copy, Default)]
struct Progress {
    square: usize,
    snakes: u64,
    ladders: u64,
}

fn main() -> ExitCode {
    let answered = read_input().and_then(|input| solve(&input)).and_then(|answer| {
        writeln!(io::stdout(), "{answer}").map_err(|error| format!("stdout: {error}"))
    });
    match answered {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::from(2)
        }
    }
}

fn read_input() -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| format!("stdin: {error}"))? as u64 > MAX_BYTES {
        return Err(format!("the input is over the limit of {} MB", MAX_BYTES >> 20));
    }
    if bytes.contains(&0) {
        return Err("the input is not UTF-8 text; if it is UTF-16, save it as UTF-8".to_owned());
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn solve(input: &str) -> Result<String, String> {
    let mut lines = (1..)
        .zip(input.lines())
        .filter(|(_, line)| !line.trim().is_empty())
        .skip_while(|(_, line)| is_title(line));
    let landings = follow_chains(&read_board(&mut lines)?)?;

    let mut coin = Progress::default();
    for (number, line) in lines {
        for word in line.split_whitespace() {
            let Some(roll) = roll(word) else {
                return Err(format!("line {number}: a roll must be 1 to 6, not {}", quote(word)));
            };
            // Past the end there is no landing. That skips a long roll, and all after the finish.
            if let Some(landing) = landings.get(coin.square + roll) {
                coin.square = landing.square;
                coin.snakes += landing.snakes;
                coin.ladders += landing.ladders;
            }
        }
    }
    let Progress { square, snakes, ladders } = coin;
    Ok(match square {
        END => format!("Possible {snakes} {ladders}"),
        0 | 1 => format!("Not possible {snakes} {ladders} Start"),
        _ => format!("Not possible {snakes} {ladders} {square}"),
    })
}

fn roll(word: &str) -> Option<usize> {
    word.parse().ok().filter(|roll| (1..=6).contains(roll))
}

/// A line above the board is a title if most of its words are no squares.
fn is_title(line: &str) -> bool {
    let tokens = tokens(line);
    let is_square = |token: &&String| square_named(token).is_some() || token.ends_with(')');
    2 * tokens.iter().filter(is_square).count() <= tokens.len()
}

/// A row's tokens, and one more if it has too many. Spaces around a bracket's parts do not count.
fn tokens(line: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        let is_full = tokens.len() > SIDE;
        match tokens.last_mut() {
            Some(last) if last.ends_with('(') || word.starts_with(['(', ')']) => *last += word,
            _ if is_full => break,
            _ => tokens.push(word.to_owned()),
        }
    }
    tokens
}

/// The jump on each square.
fn read_board<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<[Option<Jump>; END + 1], String> {
    let mut jumps = [None; END + 1];
    let mut last_line = 0;
    for row in 1..=SIDE {
        let (line, text) = lines.next().ok_or_else(|| {
            format!("line {}: the input ends before row {row} of the board", last_line + 1)
        })?;
        last_line = line;
        let tokens = tokens(text);
        if tokens.iter().all(|token| roll(token).is_some()) {
            return Err(format!("line {line}: found rolls, but row {row} of the board is missing"));
        }
        if tokens.len() != SIDE {
            let found =
                if tokens.len() > SIDE { "more".to_owned() } else { tokens.len().to_string() };
            return Err(format!("line {line}: row {row} needs {SIDE} squares, but has {found}"));
        }
        for (column, token) in tokens.iter().enumerate() {
            let along = if row % 2 == 1 { column } else { SIDE - 1 - column };
            let square = END - (row - 1) * SIDE - along;
            let target = read_target(token, square).map_err(|fault| {
                format!("line {line}, square {square}: {} {fault}", quote(token))
            })?;
            jumps[square] = target.map(|target| Jump { target, line });
        }
    }
    Ok(jumps)
}

/// Where the token on `square` sends the coin, if it is a jump. A plain label is not checked.
fn read_target(token: &str, square: usize) -> Result<Option<usize>, &'static str> {
    const UNKNOWN: &str = "is not a number, Start, End, S(target) or L(target)";
    if square_named(token).is_some() {
        return Ok(None);
    }
    let (kind, target) = token.strip_suffix(')').and_then(|t| t.split_once('(')).ok_or(UNKNOWN)?;
    let is_snake = match kind {
        "S" | "s" => true,
        "L" | "l" => false,
        _ => return Err(UNKNOWN),
    };
    match square_named(target).ok_or(UNKNOWN)? {
        target if !(1..=END).contains(&target) => Err("leads off the board"),
        target if target == square => Err("leads to its own square, which is a loop"),
        target if is_snake && target > square => Err("is a snake that goes up"),
        target if !is_snake && target < square => Err("is a ladder that goes down"),
        target => Ok(Some(target)),
    }
}

/// The square that a number, `Start` or `End` names. A number out of all range gives 0.
fn square_named(word: &str) -> Option<usize> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    if word.eq_ignore_ascii_case("Start") {
        Some(1)
    } else if word.eq_ignore_ascii_case("End") {
        Some(END)
    } else {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| word.parse().unwrap_or(0))
    }
}

/// For each square, where a coin that lands there comes to rest.
fn follow_chains(jumps: &[Option<Jump>; END + 1]) -> Result<Vec<Progress>, String> {
    let follow = |square| {
        let mut coin = Progress { square, ..Progress::default() };
        while let Some(Jump { target, line }) = jumps[coin.square] {
            if coin.snakes + coin.ladders > END as u64 {
                let square = coin.square;
                return Err(format!(
                    "line {line}, square {square}: the jumps from here form a loop"
                ));
            }
            coin.snakes += u64::from(target < coin.square);
            coin.ladders += u64::from(target > coin.square);
            coin.square = target;
        }
        Ok(coin)
    };
    (0..=END).map(follow).collect()
}

/// The start of someone's text, safe to print.
fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(20).collect::<String>())
}
