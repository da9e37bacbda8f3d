//! The `snakes-and-ladders` binary. Its published cases are in `shared`.

use crate::support::Run;
use assert_cmd::Command;

pub fn solve(input: impl Into<Vec<u8>>) -> Run {
    Run::of(&mut Command::new(env!("CARGO_BIN_EXE_snakes-and-ladders")), input)
}

/// A board with these tokens on these squares, and then the rolls.
fn game(tokens: &[(usize, &str)], rolls: &str) -> String {
    let token = |square: usize| {
        let mut all = tokens.iter().chain(&[(1, "Start"), (100, "End")]);
        all.find(|(at, _)| *at == square).map_or(square.to_string(), |(_, t)| t.to_string())
    };
    let row = |row: usize| {
        let mut tokens = Vec::from_iter((1..=10).map(|column| token(10 * row + column)));
        if row % 2 == 1 {
            tokens.reverse();
        }
        tokens.join(" ") + "\n"
    };
    (0..10).rev().map(row).collect::<String>() + rolls + "\n"
}

#[test]
fn the_coin_follows_the_rules() {
    for (tokens, rolls, expected) in [
        (&[][..], "", "Not possible 0 0 Start"),
        (&[], "1", "Not possible 0 0 Start"),
        (&[], "5", "Not possible 0 0 5"),
        (&[(3, "L(40)"), (40, "S(12)"), (12, "L(77)")], "3 1", "Not possible 1 2 78"),
        (&[(6, "S(Start)")], "6", "Not possible 1 0 Start"),
        (&[(2, "L(End)")], "2", "Possible 0 1"),
        (&[(1, "L(30)")], "1", "Not possible 0 1 30"),
        (&[(2, "L(97)")], "2 4 2", "Not possible 0 1 99"),
        (&[(2, "L(97)")], "2 4 3", "Possible 0 1"),
        (&[(2, "L(End)"), (3, "L(9)")], "2 1 3 6", "Possible 0 1"),
        (&[(5, "50")], "5 1", "Not possible 0 0 6"),
    ] {
        let run = solve(game(tokens, rolls));
        assert_eq!((run.code, run.stdout), (0, format!("{expected}\n")), "{tokens:?} {rolls}");
    }
}

#[test]
fn the_form_of_the_input_makes_no_difference() {
    let text = game(&[(3, "L(40)"), (42, "S(Start)"), (7, "L(End)")], "3 2 6");
    for form in [
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.replace(' ', " \t\u{a0}"),
        text.replace('(', " ( ").replace(')', " )"),
        text.replace('\n', "\n\n  "),
        text.to_lowercase(),
        text.to_uppercase(),
        text.replace("3 2 6", "3\n2\n\n6"),
        format!("Case 1\n{text}"),
    ] {
        assert_eq!(solve(form.clone()).stdout, "Possible 1 2\n", "{form}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (tokens, rolls, message) in [
        (&[(55, "")][..], "", "line 5: row 5 needs 10 squares, but has 9"),
        (&[(55, "55 55")], "", "line 5: row 5 needs 10 squares, but has more"),
        (&[(55, "X(3)")], "", "line 5, square 55: \"X(3)\" is not a number"),
        (&[(100, "Finish")], "", "line 1, square 100: \"Finish\" is not a number"),
        (&[(55, "L(101)")], "", "square 55: \"L(101)\" leads off the board"),
        (&[(55, "S(0)")], "", "square 55: \"S(0)\" leads off the board"),
        (&[(55, "S(60)")], "", "square 55: \"S(60)\" is a snake that goes up"),
        (&[(55, "L(Start)")], "", "square 55: \"L(Start)\" is a ladder that goes down"),
        (&[(55, "L(55)")], "", "square 55: \"L(55)\" leads to its own square"),
        (&[(55, "L(60)"), (60, "S(55)")], "", "line 5, square 60: the jumps from here form a loop"),
        (&[], "1\n7", "line 12: a roll must be 1 to 6, not \"7\""),
        (&[(2, "L(End)")], "2 0", "line 11: a roll must be 1 to 6, not \"0\""),
    ] {
        solve(game(tokens, rolls)).assert_refuses(message);
    }
    solve("").assert_refuses("line 1: the input ends before row 1");
    let rolls_for_a_row =
        game(&[], "1 2 3 4 5 6 1 2 3 4").replace("Start 2 3 4 5 6 7 8 9 10\n", "");
    solve(rolls_for_a_row)
        .assert_refuses("line 10: found rolls, but row 10 of the board is missing");
}
