//! One of the flawed bots as a program: `flawed-bot only-reacts`.

mod flaws;

use crusade::game::{Rules, State};
use crusade::referee::{Answer, Level};

fn main() {
    let flaw = std::env::args().nth(1).unwrap_or_default();
    let mut bot = flaws::faulty(&flaw);
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    let mut read = |count| Vec::from_iter(lines.by_ref().take(count));
    let size = read(1).concat();
    let height: usize = size.split(' ').nth(1).and_then(|height| height.parse().ok()).expect("W H");
    let mut grid = format!("{size}\n{}\n", read(height + 1).join("\n"));
    while let [indy, count] = &read(2)[..] {
        // A turn's input is a level whose rocks are all in view.
        let rocks = read(count.parse().expect("a count")).into_iter().map(|rock| rock + " 0\n");
        let level = format!("{grid}{indy}\n{count}\n{}", String::from_iter(rocks));
        let mut state: State = level.parse::<Level>().expect("a turn").opening();
        let reply = bot(&state);
        let Ok(Answer::Command(command)) = reply.answer else {
            eprintln!("{}", reply.stderr.concat());
            std::process::exit(1);
        };
        println!("{command}");
        state.play(command, &[], Rules::default());
        grid = state.grid.to_string();
    }
}
