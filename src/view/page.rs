//! One self-contained web page: the games as JSON, with the script and the style that draw them.

use super::shape::{Opening, entry, tunnels, way_out};
use crate::game::{Mover, Pos, Room, Spin, State};
use crate::referee::Game;
use serde::Serialize;

/// A game as the page's script needs it.
#[derive(Serialize)]
pub struct Exhibit {
    title: String,
    summary: String,
    result: &'static str,
    /// Sentences to show under the summary.
    pub notes: Vec<String>,
    /// Turns to point out, each with a label.
    pub marks: Vec<(usize, String)>,
    lost_turn: Option<usize>,
    lost_at: Option<[i16; 2]>,
    width: i16,
    height: i16,
    exit: i16,
    /// Row by row on turn 0: the room type, and whether it can be turned.
    rooms: Vec<(u8, bool)>,
    /// How many of the frames are turns. One more may show the end.
    turns: usize,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Frame {
    indy: Figure,
    rocks: Vec<Figure>,
    answer: Option<String>,
    /// The room that the answer turns, and by how many quarters clockwise.
    turned: Option<([i16; 2], i8)>,
}

/// A mover's room, where it came in, and where it will leave, if it does.
#[derive(Serialize)]
struct Figure([i16; 2], Opening, Option<Opening>);

impl Exhibit {
    pub fn new(title: String, game: &Game) -> Exhibit {
        let grid = &game.level.grid;
        let quarters = |spin| if spin == Spin::Right { 1 } else { -1 };
        let turns = game.played_turns().iter().map(|turn| Frame {
            answer: turn.answer.clone(),
            turned: turn.rotation().map(|(pos, spin)| (pair(pos), quarters(spin))),
            ..Frame::of(&turn.state)
        });
        let room = |pos| (grid.room(pos).number(), grid.is_rotatable(pos));
        Exhibit {
            title,
            summary: game.summary(),
            result: game.ending.result(),
            notes: Vec::new(),
            marks: Vec::new(),
            lost_turn: game.ending.is_loss().then_some(game.last_turn),
            lost_at: game.ending.place().map(pair),
            width: grid.width(),
            height: grid.height(),
            exit: grid.exit().x,
            rooms: grid.positions().map(room).collect(),
            turns: turns.len(),
            frames: turns.chain(game.aftermath.iter().map(Frame::of)).collect(),
        }
    }
}

impl Frame {
    fn of(state: &State) -> Frame {
        let figure = |mover: Mover, goes_on: bool| {
            let out = way_out(state.grid.room(mover.pos), mover.side);
            Figure(pair(mover.pos), entry(mover.side), out.filter(|_| goes_on))
        };
        let rock = |&rock: &Mover| figure(rock, state.heading(rock).is_some());
        Frame {
            indy: figure(state.indy, true),
            rocks: state.rocks.iter().map(rock).collect(),
            answer: None,
            turned: None,
        }
    }
}

fn pair(pos: Pos) -> [i16; 2] {
    [pos.x, pos.y]
}

pub fn page(games: &[Exhibit]) -> String {
    let shapes: Vec<_> = (0..).map_while(Room::new).map(tunnels).collect();
    let data = serde_json::json!({ "shapes": shapes, "games": games });
    // Without `<`, no file name or pasted text can close the element that holds it.
    let data = data.to_string().replace('<', "\\u003c");
    let script = [include_str!("page/board.js"), include_str!("page/player.js")];
    include_str!("page/page.html")
        .replace("/*STYLE*/", include_str!("page/page.css"))
        .replace("/*SCRIPT*/", &script.concat())
        .replace("/*DATA*/", &data)
}
