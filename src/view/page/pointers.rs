//! What is drawn on the board for a mover, and for the things that a sentence names.

use crate::explain::Trail;
use crate::explain::{Lesson, Reason, Visitor};
use crate::game::{Grid, Mover, Pos, State};
use crate::view::shape::{Opening, entry, leading_to, way_out};
use serde::Serialize;

/// This keeps the page of a long game in proportion to its length.
const MOST_ROOMS_AHEAD: usize = 64;

pub type Place = [i16; 2];

pub fn place(pos: Pos) -> Place {
    [pos.x, pos.y]
}

/// A mover's room, where it came in, and where it will leave, if it does.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Figure(Place, Opening, Option<Opening>);

impl Figure {
    pub fn new(mover: Mover, grid: &Grid) -> Figure {
        Figure(place(mover.pos), entry(mover.side), way_out(grid.room(mover.pos), mover.side))
    }

    /// A figure for each room of the trail, but for so many at its start.
    pub fn along(trail: &Trail, skipped: usize) -> Vec<Figure> {
        let next = trail.way.iter().skip(1).copied().map(Some).chain([trail.barred]);
        let figure = |(mover, next): (&Mover, Option<Mover>)| {
            Figure(place(mover.pos), entry(mover.side), next.map(|next| leading_to(next.side)))
        };
        trail.way.iter().zip(next).skip(skipped).take(MOST_ROOMS_AHEAD).map(figure).collect()
    }

    /// Where it stands now. One that shares its room goes no further.
    pub fn of_rock(rock: Mover, state: &State) -> Figure {
        Figure(
            place(rock.pos),
            entry(rock.side),
            state.heading(rock).map(|next| leading_to(next.side)),
        )
    }
}

#[derive(Default, Serialize)]
pub struct Pointers {
    /// The rooms that are named, and those of the rocks that are.
    about: Vec<Place>,
    /// The way that the rock would take which is named as the danger.
    averted: Vec<Figure>,
    /// Where two rocks destroy each other.
    collision: Option<Place>,
}

impl Pointers {
    pub fn of_reason(reason: &Reason) -> Pointers {
        Pointers {
            about: reason.rocks().iter().map(|arrival| place(arrival.rock.pos)).collect(),
            averted: reason.culprit().map_or(Vec::new(), |rock| Figure::along(&rock.trail, 0)),
            collision: reason.collision().map(|collision| place(collision.pos)),
        }
    }

    pub fn of_lesson(Lesson { mistake, deadline, .. }: &Lesson) -> Pointers {
        let collision = mistake.as_ref().and_then(|mistake| mistake.collision.as_ref());
        let named = mistake
            .iter()
            .map(|it| (it.pos, &it.visitor))
            .chain(deadline.iter().map(|it| (it.pos, &it.visitor)));
        let mut about =
            Vec::from_iter(collision.map(|collision| place(collision.victim.start.rock.pos)));
        for (pos, visitor) in named {
            about.push(place(pos));
            if let Visitor::Rock(rock) = visitor {
                about.push(place(rock.start.rock.pos));
            }
        }
        Pointers {
            about,
            averted: Vec::new(),
            collision: collision.map(|collision| place(collision.pos)),
        }
    }
}
