//! The plain rules, played by code of its own, to check what the words say.

use crusade::game::{Command, Loss, Mover, Outcome, Pos, Rules, State};

/// A plan that is played from a turn on, and then `WAIT` until the end.
pub struct Trial {
    first_turn: usize,
    /// Before each command, and after the last.
    pub states: Vec<State>,
    pub outcome: Outcome,
}

/// Which rocks are new on a turn.
pub type Arrivals<'a> = &'a dyn Fn(usize) -> Vec<Mover>;

pub fn trial(state: &State, first_turn: usize, plan: &[Command], arrivals: Arrivals) -> Trial {
    let mut states = vec![state.clone()];
    loop {
        let (mut next, played) = (states[states.len() - 1].clone(), states.len() - 1);
        let command = plan.get(played).copied().unwrap_or(Command::Wait);
        let outcome = next.play(command, &arrivals(first_turn + played + 1), Rules::default());
        states.push(next);
        if let Some(outcome) = outcome {
            return Trial { first_turn, states, outcome };
        }
    }
}

pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

pub fn pos(numbers: &[usize]) -> Pos {
    Pos { x: numbers[0] as i16, y: numbers[1] as i16 }
}

impl Trial {
    /// Checks the clause's loss, room and turn, and that the rock which it names gets there.
    #[track_caller]
    pub fn assert_ends_as(&self, clause: &str, new_rock: Option<(Pos, usize)>) {
        let turn = self.first_turn + self.states.len() - 2;
        if let Some((_, room)) = clause.split_once(" would appear in ") {
            return assert_eq!(self.outcome, Outcome::Lost(Loss::Crushed(pos(&numbers(room)))));
        }
        let (words, meeting) = match self.outcome {
            Outcome::Lost(Loss::HitWall(pos)) => (format!("Indy would hit a wall at {pos}"), None),
            Outcome::Lost(Loss::Stuck(pos)) => (format!("Indy would get stuck at {pos}"), None),
            Outcome::Lost(Loss::LeftGrid(pos)) => (format!("out of the grid from {pos}"), None),
            Outcome::Lost(Loss::Crushed(pos)) => {
                (format!("would hit Indy at {pos}"), Some((pos, turn + 1)))
            }
            Outcome::Lost(Loss::MetHeadOn(pos)) => (format!("head-on at {pos}"), Some((pos, turn))),
            Outcome::Lost(Loss::IllegalRotation(pos, _)) => (
                format!("would be in room {pos}"),
                Some((pos, turn)).filter(|_| !clause.contains("Indy")),
            ),
            Outcome::Won => panic!("it is won, and not so: {clause}"),
        };
        assert!(
            clause.contains(&format!("{words} on turn {turn}")),
            "{words} on turn {turn}: {clause}"
        );
        let Some((meeting, when)) = meeting else { return };
        let named = numbers(clause);
        let (start, since) = match clause.split(" at ").next().unwrap() {
            "the rock now" => (pos(&named), self.first_turn),
            "the rock that enters" => (pos(&named), named[2]),
            _ => new_rock.unwrap(),
        };
        let states = &self.states[since - self.first_turn..=when - self.first_turn];
        let gets_there = |&rock: &Mover| {
            let roll = |rock, pair: &[State]| {
                pair[0].heading(rock).filter(|next| pair[1].rocks.contains(next))
            };
            rock.pos == start
                && states.windows(2).try_fold(rock, roll).is_some_and(|rock| rock.pos == meeting)
        };
        assert!(states[0].rocks.iter().any(gets_there), "{clause}");
    }
}
