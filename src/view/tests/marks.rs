//! Each rock has its letter, and each rock or room that the words name is marked. This reads the
//! terminal's text and the page's data as a user gets them.

use super::Kinds;
use super::run::Run;
use crate::explain::{Account, Position};
use crate::referee::Game;
use crate::view::{Page, headline, terminal};
use anstream::adapter::strip_str;
use itertools::Itertools;
use regex_lite::Regex;
use serde_json::{Value, json};
use std::sync::LazyLock;

pub const KINDS: [&str; 4] = ["marked rock", "marked room", "marked on the page", "cropped"];

static ROCK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b([A-Z]{1,2}|[u-z])\b").unwrap());
static ROOM: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\((\d+), (\d+)\)|\b(\d+) (\d+) (?:LEFT|RIGHT)").unwrap());

pub fn check(account @ Account { game, level, .. }: &Account) -> Kinds {
    let (recorded, mut kinds) = (Run::recorded(game), Vec::new());
    for position in &Position::all(game)[..game.played_turns().len()] {
        for (rock, mover) in position.rocks() {
            let letter =
                rock.to_string().bytes().fold(0, |sum, it| 26 * sum + usize::from(it - b'@'));
            assert_eq!(level.arrivals[letter - 1], rock.arrival);
            assert_eq!(recorded.place(rock.arrival, position.turn), Some(mover));
        }
    }

    let details = strip_str(&terminal::details(account)).to_string();
    if let Some((_, board)) = details.split_once("(@ is Indy") {
        let table = board.lines().skip_while(|line| !line.starts_with(" turn"));
        let table = table.take_while(|line| !line.is_empty());
        let said = board.lines().filter(|line| line.ends_with('.')).chain(table);
        let words = format!("{} {}", headline(game), said.map(str::trim).join(" "));
        let is_of_rooms =
            |line: &&str| !line.starts_with(" turn") && !line.starts_with(char::is_alphabetic);
        let board = Vec::from_iter(board.lines().skip(1).take_while(is_of_rooms));
        kinds.extend(check_board(&board, &words, game));
    }
    let is_ours = game.turns[0].our_move.is_some();
    if is_ours {
        let pictures = strip_str(&terminal::pictures(account)).to_string();
        for turn in pictures.split("\nEnd: ").next().unwrap().split("\nTurn ").skip(1) {
            let is_said = |line: &&str| line.ends_with('.');
            let (words, board): (Vec<_>, Vec<_>) = turn.lines().skip(1).partition(is_said);
            kinds.extend(check_board(&board, &words.join(" "), game));
        }
    }
    if is_ours || account.diagnostic.is_some() {
        let shown = &on_the_page(account);
        let (loss, frames) = (&shown["loss"], shown["frames"].as_array().unwrap());
        if let Some(turn) = loss["board"]["turn"].as_u64() {
            let words = [&shown["headline"], &loss["facts"], &loss["table"]].map(read).join(" ");
            kinds.extend(check_page(&words, &loss["board"], &frames[turn as usize], game));
        }
        for frame in frames.iter().filter(|it| it["decision"].is_object()) {
            let words =
                ["reason", "news", "planned"].map(|key| read(&frame["decision"][key])).join(" ");
            kinds.extend(check_page(&words, &frame["decision"]["highlights"], frame, game));
        }
    }
    kinds
}

/// What the page's script is given of the game.
pub fn on_the_page(account: &Account) -> Value {
    let mut page = Page::default();
    page.add_game("", account);
    let page = page.html();
    let data = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str::<Value>(data).unwrap()[1][0][0]["game"].take()
}

/// The words that the page shows for some phrases.
pub fn read(words: &Value) -> String {
    match words {
        Value::Array(parts) => parts.iter().map(read).join("") + " ",
        _ => words.get("text").unwrap_or(words).as_str().unwrap_or_default().to_owned(),
    }
}

fn rooms_in(words: &str, game: &Game) -> Vec<[i16; 2]> {
    let numbers = |found: regex_lite::Captures| {
        let [x, y] = found.extract::<2>().1.map(|it| it.parse().unwrap());
        Some([x, y]).filter(|_| game.level.grid.contains(crate::game::Pos { x, y }))
    };
    ROOM.captures_iter(words).filter_map(numbers).collect()
}

/// The `board` begins with its line of column numbers.
fn check_board(board: &[&str], words: &str, game: &Game) -> Kinds {
    let (picture, mut kinds) = (board.join("\n"), Vec::new());
    for rock in ROCK.find_iter(words) {
        assert!(
            picture.replace("EXIT", "").contains(rock.as_str()),
            "{} in {words}\n{picture}",
            rock.as_str()
        );
        kinds.push("marked rock");
    }
    for [x, y] in rooms_in(words, game) {
        let column = format!("{} ", board[0]).find(&format!(" {x:>2} ")).unwrap();
        let row = board.iter().position(|line| line.starts_with(&format!("{y:>2} "))).unwrap();
        let corner = board[row - 1].chars().nth(column);
        assert!(matches!(corner, Some('[' | '*')), "({x}, {y}) in {words}\n{picture}");
        kinds.push("marked room");
    }
    kinds.extend(
        (board[0].split_whitespace().count() < game.level.grid.width() as usize)
            .then_some("cropped"),
    );
    kinds
}

fn check_page(words: &str, highlights: &Value, frame: &Value, game: &Game) -> Kinds {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let place_of = |letter: regex_lite::Match| {
        let in_view = list(&frame["rocks"]).into_iter().find(|it| it["letter"] == letter.as_str());
        let absent = list(&highlights["absent"]).into_iter().find(|it| it[0] == letter.as_str());
        in_view.map_or_else(|| absent.unwrap()[1][0].clone(), |rock| rock["figure"][0].clone())
    };
    let rooms = rooms_in(words, game).into_iter().map(|room| json!(room));
    let check = |place: Value| {
        assert!(list(&highlights["rooms"]).contains(&place), "{place} in {words}");
        "marked on the page"
    };
    ROCK.find_iter(words).map(place_of).chain(rooms).map(check).collect()
}
