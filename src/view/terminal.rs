//! Draws a game in box-drawing characters. Colour only repeats what the characters say.

use super::prose::{reasons, words};
use super::shape::tunnels;
use crate::explain::{Change, Reason};
use crate::game::{Arrival, Command, Pos, Side, State};
use crate::referee::{Game, Level};
use crate::text::printable;
use anstyle::{AnsiColor, Style};
use std::fmt::Write;

const LEGEND: &str = "@ Indy   O rock   X both   ═ locked   ─ rotatable";
const TURNED_LEGEND: &str = "* turned by this turn's command\nEach turn is drawn after its \
                             rotation, and before anyone moves.";

const INDY: Style = AnsiColor::BrightYellow.on_default().bold();
const ROCK: Style = AnsiColor::BrightRed.on_default().bold();
const TURNED: Style = AnsiColor::BrightCyan.on_default().bold();
const EXIT: Style = AnsiColor::BrightGreen.on_default().bold();
const FAINT: Style = Style::new().dimmed();

const SINGLE_LINES: &str = "│─┘└┌┐┴├┬┤┼";
const DOUBLE_LINES: &str = "║═╝╚╔╗╩╠╦╣╬";

/// A room's two rows of five characters.
type Sketch = [[(char, Style); 5]; 2];

/// Every turn of the game, with its command carried out and before anyone moves. Then the end.
pub fn pictures(game: &Game) -> String {
    let has_commands = game.episode.has_commands();
    let mut text =
        if has_commands { format!("{LEGEND}   {TURNED_LEGEND}\n") } else { "@ Indy\n".to_owned() };
    for (number, turn) in game.played_turns().iter().enumerate() {
        let why = turn
            .decision
            .as_ref()
            .map(|decision| format!(" {}; {}", decision.aim(), decision.prospects()));
        let _ =
            writeln!(text, "\nTurn {number}: {}{}", words::answer(turn), why.unwrap_or_default());
        text.extend(turn.said().map(|line| format!("  | {}\n", printable(line))));
        let turned = turn.command().and_then(Command::room);
        text += &picture(&turn.state_after_rotation(), turned, has_commands);
        if let Some(decision) = &turn.decision {
            text.extend(
                Change::of(game, number).map(|change| reasons::news(&change, decision) + "\n"),
            );
            let _ = writeln!(text, "{}", reasons::why(&Reason::of(&turn.state, decision)));
        }
    }
    if let Some(state) = game.end_state() {
        let _ = writeln!(text, "\nEnd: {}", printable(&game.summary()));
        text += &picture(&state, None, has_commands);
    }
    text + "\n"
}

/// A level on turn 0, and the rocks that come later.
pub fn opening(level: &Level) -> String {
    let late =
        |Arrival { turn, rock }: &Arrival| format!("A rock enters at {rock} on turn {turn}.\n");
    let late = String::from_iter(level.arrivals_after(0).iter().map(late));
    let legend =
        if level.arrivals.is_empty() { &LEGEND.replace("O rock   X both   ", "") } else { LEGEND };
    format!("{legend}\n{}{late}", picture(&level.opening(), None, true))
}

fn picture(state: &State, turned: Option<Pos>, shows_locks: bool) -> String {
    let grid = &state.grid;
    let columns: String = (0..grid.width()).map(|x| format!("{x:>3}  ")).collect();
    let mut text = format!("   {FAINT}{}{FAINT:#}\n", columns.trim_end());
    for y in 0..grid.height() {
        let rooms = (0..grid.width()).map(|x| sketch(state, Pos { x, y }, turned, shows_locks));
        let rooms: Vec<_> = rooms.collect();
        for (row, label) in [String::new(), y.to_string()].iter().enumerate() {
            let cells: Vec<_> = rooms.iter().flat_map(|room| room[row]).collect();
            let used = cells.iter().rposition(|&(c, _)| c != ' ').map_or(0, |i| i + 1);
            if used > 0 {
                let _ = write!(text, "{FAINT}{label:>2}{FAINT:#} ");
            }
            for run in cells[..used].chunk_by(|a, b| a.1 == b.1) {
                let (style, run) = (run[0].1, String::from_iter(run.iter().map(|&(c, _)| c)));
                let _ = write!(text, "{style}{run}{style:#}");
            }
            text.push('\n');
        }
    }
    let indent = " ".repeat(4 + 5 * grid.exit().x as usize);
    text + &format!("{indent}{EXIT}EXIT{EXIT:#}\n")
}

fn sketch(state: &State, pos: Pos, turned: Option<Pos>, shows_locks: bool) -> Sketch {
    let grid = &state.grid;
    let shape = tunnels(grid.room(pos)).join("+");
    let style = match () {
        _ if turned == Some(pos) => TURNED,
        _ if pos == grid.exit() => EXIT,
        _ if shape.is_empty() => FAINT,
        _ => Style::new(),
    };
    let mut sketch = lines(&shape).map(|row| {
        let mut row = row.chars();
        [(); 5].map(|()| {
            let line = row.next().unwrap_or(' ');
            (if grid.is_rotatable(pos) || !shows_locks { line } else { doubled(line) }, style)
        })
    });
    if turned == Some(pos) {
        sketch[0][0].0 = '*';
    }

    // A mover stands at the side by which it came, and leaves the room's shape in sight.
    let mut put = |side, mark| match side {
        Side::Top => sketch[0][2] = mark,
        Side::Left => sketch[1][0] = mark,
        Side::Right => sketch[1][4] = mark,
    };
    for rock in state.rocks.iter().filter(|rock| rock.pos == pos) {
        put(rock.side, ('O', ROCK));
    }
    if state.indy.pos == pos {
        let is_hit = state.rocks_in(pos) > 0;
        put(state.indy.side, if is_hit { ('X', ROCK) } else { ('@', INDY) });
    }
    sketch
}

/// The two rows for a room with these tunnels. The room below draws the way down.
fn lines(shape: &str) -> [&'static str; 2] {
    match shape {
        "TLRB" => ["  │", "──┼──"],
        "LR" => ["", "─────"],
        "TB" => ["  │", "  │"],
        "TL+RB" => [" ┌┘", "─┘┌──"],
        "TR+LB" => ["  └┐", "──┐└─"],
        "TLR" => ["  │", "──┴──"],
        "TRB" => ["  │", "  ├──"],
        "LRB" => ["", "──┬──"],
        "TLB" => ["  │", "──┤"],
        "TL" => ["  │", "──┘"],
        "TR" => ["  │", "  └──"],
        "RB" => ["", "  ┌──"],
        "LB" => ["", "──┐"],
        _ => ["", "  ·"],
    }
}

fn doubled(line: char) -> char {
    let mut pairs = SINGLE_LINES.chars().zip(DOUBLE_LINES.chars());
    pairs.find(|&(single, _)| single == line).map_or(line, |(_, double)| double)
}
