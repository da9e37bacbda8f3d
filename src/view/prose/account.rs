//! One game in words: its headline, the diagnostic of a loss, and any caveats.

use super::Note;
use super::claims::{sentence, step_in_brief};
use super::silence::{last_words, parting_words, timeout_detail};
use crate::explain::{Account, Diagnostic, Group, Win, rock_at_the_end};
use crate::game::Command;
use crate::referee::{Answer, Ending, Game, Level, Turn, Unsettled};
use crate::text::{Name, Phrase, count, parse_pos, phrase, printable};
use crate::view::marks::Marks;

/// A diagnostic after its headline, as both the terminal and the page show it.
pub struct LossInWords<'a> {
    pub board: Option<Marks<'a>>,
    /// Rows of a turn, what was played, what wins and why, beginning with their labels. It is empty
    /// if there is no win.
    pub table: Vec<[Phrase; 4]>,
    pub facts: Vec<Phrase>,
    pub rule: Option<String>,
}

impl LossInWords<'_> {
    pub fn of(Account { game, diagnostic, .. }: &Account) -> Option<LossInWords<'_>> {
        let Diagnostic { group, facts, win, board, .. } = diagnostic.as_ref()?;
        let table = win.as_ref().map_or(Vec::new(), |win| table(game, win));
        let (headline, facts) = (headline(game), Vec::from_iter(facts.iter().map(sentence)));
        let rocks = Phrase::listed(win.iter().flat_map(Win::rocks_met));
        let named = [&headline, &rocks].into_iter().chain(&facts).chain(table.iter().flatten());
        let board = board.as_ref().map(|board| Marks::of(board, named));
        let rule = broken_rule(*group, game).map(|rule| format!("rule: {rule}"));
        Some(LossInWords { board, table, facts, rule })
    }
}

/// It begins with the board's turn, and then leaves out only the turns on which both sides wait.
fn table(game: &Game, win: &Win) -> Vec<[Phrase; 4]> {
    let (first, turns, steps) = (win.start.turn, game.played_turns(), win.steps(game));
    let row = |turn: usize| {
        let (played, wins) = (turns.get(turn), win.plan.get(turn - first).copied());
        let are_waiting = played.is_none_or(|it| it.command() == Some(Command::Wait))
            && wins.is_none_or(|it| it == Command::Wait);
        let number = Phrase(vec![(turn.to_string(), played.map(|_| Name::Turn(turn)))]);
        let played = played.map(|turn| match turn.answer {
            Some(Answer::Command(command)) => Phrase::from(command),
            Some(_) => "(malformed)".into(),
            None => "(no answer)".into(),
        });
        let why = steps.iter().find(|step| step.turn == turn).map(step_in_brief);
        let cells = [Some(number), played, wins.map(Phrase::from), why];
        (turn == first || !are_waiting).then(|| cells.map(Option::unwrap_or_default))
    };
    let labels = ["turn", "played", "wins", proviso(win).trim_start()].map(Phrase::from);
    let rows = (first..turns.len().max(first + win.plan.len())).filter_map(row);
    [labels].into_iter().chain(rows).collect()
}

/// The words, after a space, that must go with a win which does not win the whole level.
pub fn proviso(win: &Win) -> String {
    let until = win.rocks_until.map(|turn| format!(" if no rock appears after turn {turn}"));
    until.unwrap_or_default()
}

/// The rule of the protocol or of the game that the bot broke, if that is how it lost.
pub fn broken_rule(group: Group, game: &Game) -> Option<&'static str> {
    match group {
        Group::MalformedAnswer | Group::Flood if game.episode.has_commands() => Some(
            "each line on stdout must be WAIT, X Y LEFT or X Y RIGHT; debug text belongs on stderr",
        ),
        Group::MalformedAnswer | Group::Flood => {
            Some("each line on stdout must be X Y; debug text belongs on stderr")
        }
        Group::Timeout => Some("each turn needs one line on stdout, within the time limit"),
        Group::Crash => Some("a bot must answer every turn until the game is over"),
        Group::IllegalCommand => Some(
            "a command may turn only an unlocked room of the grid that is not the exit, and holds neither Indy nor a rock",
        ),
        _ => None,
    }
}

/// What all the games of a group have in common.
pub fn in_common(group: Group) -> &'static str {
    match group {
        Group::MalformedAnswer => "the bot gives a malformed answer",
        Group::Flood => "the bot writes 4,000 bytes to stdout without a line end",
        Group::Timeout => "the bot does not answer in time",
        Group::Crash => "the bot crashes",
        Group::IllegalCommand => "the bot gives an illegal command",
        Group::WrongRoom => "the bot names the wrong room",
        Group::WallOrEdge => "Indy's way ends at a wall, a dead end or the edge of the grid",
        Group::RockInView => "the rocks in view could be beaten, but a rock kills Indy",
        Group::UnseenRock => "the game is decided by a rock that was not yet in view",
        Group::NoWin => "no commands win the level",
        Group::Unknown => {
            "the search for a win used up its budget, so the kind of loss is not known"
        }
    }
}

/// The bot's last words, and what may be otherwise on CodinGame.
pub fn notes(account: &Account) -> Vec<Note> {
    last_words(&account.game).into_iter().chain(site_and_rules(account)).collect()
}

/// What CodinGame said of the game, and why it may judge a loss otherwise than we do.
pub fn site_and_rules(Account { game, diagnostic, .. }: &Account) -> impl Iterator<Item = Note> {
    let site = game.site_words();
    let site = (!site.is_empty()).then(|| Note::quoting("CodinGame said:", site));
    let doubtful = diagnostic.as_ref().filter(|it| !it.avoided_by.is_empty());
    site.into_iter().chain(doubtful.map(|Diagnostic { avoided_by, .. }| {
        Note::new(format!(
            "This loss rests on a rule that is not settled, so CodinGame may judge it otherwise. \
             The same commands do not lose on turn {} if {}.",
            game.last_turn,
            other_readings(avoided_by)
        ))
    }))
}

/// A warning, if the game or its win goes on after the end of the recording that it is from.
pub fn unknown_rocks(account @ Account { game, rocks_known_to, .. }: &Account) -> Option<Note> {
    let win = account.win().filter(|win| win.rocks_until.is_none());
    let won_on = win.map(|win| win.start.turn + win.plan.len() - 1);
    let (won_on, known) = (won_on.or(game.is_won().then_some(game.last_turn))?, (*rocks_known_to)?);
    let template = "The rocks are known only up to {}. The real level may bring more.";
    (won_on > known && game.episode.has_commands())
        .then(|| Note::new(phrase!(template, Phrase::turn(known))))
}

pub fn other_readings(rules: &[&Unsettled]) -> Phrase {
    Phrase::listed(rules.iter().map(|rule| [rule.other_reading, rule.sequel].concat()))
}

/// The outcome and how it came about.
pub fn headline(game: &Game) -> Phrase {
    let rock = rock_at_the_end(game);
    let detail = match &game.ending {
        Ending::Malformed(line) if parse_pos(line).is_some() => {
            "; to test a bot for episode 1, use `crusade play --episode 1`".to_owned()
        }
        _ => timeout_detail(game),
    };
    phrase!("{}{}", game.phrase(rock.map_or("a rock".into(), Phrase::from)), detail)
}

/// The headline, and a crash's error, for a game whose details are not shown.
pub fn one_line(game: &Game) -> String {
    let said = parting_words(game).map(|words| format!("; it said: {words}"));
    format!("{}{}", headline(game), said.unwrap_or_default())
}

/// A turn's answer, as a heading or a row of a list.
pub fn answer(turn: &Turn) -> String {
    match &turn.answer {
        Some(Answer::Room(pos)) => format!("predicts {pos}"),
        Some(answer) => printable(&answer.to_string()),
        None => "(no answer)".to_owned(),
    }
}

/// The kind and size of a game of this level.
pub fn facts(game: &Game, level: &Level) -> String {
    let (episode, grid) = (game.episode.name(), &level.grid);
    let rocks = format!(", {}", count(level.arrivals.len(), "rock"));
    let rocks = if game.episode.has_commands() { &rocks } else { "" };
    format!("{episode}, {} x {} rooms{rocks}", grid.width(), grid.height())
}
