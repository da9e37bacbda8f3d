//! Finds the protocol's lines in a level or in bare input, wherever players keep those: in a file
//! of their own, in a post, or in a comment or a string of their code.

use super::numbered_lines;
use crate::game::{Command, Pos, Side, Spin, TextLine, quote};

const COMMENT_MARKS: [&str; 8] = ["#", "//", "--", ";", "%", "!", "::", "rem "];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

pub struct Data {
    /// From the first line of data to the last. A line of anything else between them is kept, so
    /// that the reader can name it.
    pub lines: Vec<TextLine>,
    /// The first line after the data that may be a mistyped rock or an answer, and so needs a warning.
    pub doubtful: Option<TextLine>,
}

impl Data {
    /// Reads at most `most` lines.
    pub fn of(text: &str, most: usize) -> Data {
        // Comments are read only if the grid is in one.
        let has_size =
            |reads| bodies(text, reads).take(most).any(|(_, _, body)| parse_pos(body).is_some());
        let reads_comments = !has_size(false) && has_size(true);
        // A title such as "(2)" is not data, though it looks so without its brackets.
        // With no size to begin at, any data counts, so that the error names its first line.
        let is_sized = has_size(reads_comments);
        let is_title = |&(_, line, body): &(usize, &str, &str)| {
            !is_data(if is_sized { line } else { body }) && parse_pos(body).is_none()
        };
        let from_data = bodies(text, reads_comments).skip_while(is_title);
        let line =
            |(number, _, body): (usize, &str, &str)| TextLine { number, text: body.to_owned() };
        let mut lines = Vec::from_iter(from_data.take(most).map(line));
        let end = lines.iter().rposition(|line| is_data(&line.text)).map_or(0, |last| last + 1);
        let doubtful = lines.split_off(end).into_iter().find(|line| may_be_data(&line.text));
        Data { lines, doubtful }
    }

    pub fn warning(ignored: &TextLine) -> String {
        let TextLine { number, text } = ignored;
        format!("line {number}: {} is ignored, though it may be data", quote(text))
    }
}

/// A hint to append to an error, if the lines are a grid that lacks only its `W H` line.
pub fn size_hint(lines: &[TextLine]) -> String {
    let widths = lines.iter().take_while(|line| !line.text.ends_with(char::is_alphabetic));
    match &Vec::from_iter(widths.map(|line| line.text.split_whitespace().count()))[..] {
        [rows @ .., 1] if !rows.is_empty() && rows.iter().all(|&width| width == rows[0]) => {
            let (width, height) = (rows[0], rows.len());
            format!(". If these are all its rows, a line `{width} {height}` above them will do")
        }
        _ => String::new(),
    }
}

/// Whether a line has only numbers and sides. A title may begin with a number, but has more.
pub fn is_data(line: &str) -> bool {
    let is_number = |word: &str| word.parse::<f64>().is_ok_and(f64::is_finite);
    line.split_whitespace().all(|word| is_number(word) || Side::parse(word).is_some())
}

fn may_be_data(line: &str) -> bool {
    let words = line.split_whitespace();
    let has_place = words.clone().zip(words.skip(1)).any(|(x, y)| is_data(x) && is_data(y));
    let is_short = line.split_whitespace().count() <= 2;
    has_place
        || parse_command(&line.to_uppercase()).is_some()
        || is_short && line.starts_with(|c: char| c.is_ascii_digit())
}

/// Each line's number, its text, and its `body`. A string in code is split at each `\n` escape.
fn bodies(text: &str, reads_comments: bool) -> impl Iterator<Item = (usize, &str, &str)> {
    let lines = numbered_lines(text).flat_map(move |(number, line)| {
        let line = without_block_marks(line);
        let line = if reads_comments { uncommented(line) } else { line };
        let line = if uncommented(line) == line { line } else { "" };
        line.split("\\n").map(move |part| (number, part, body(part)))
    });
    lines.filter(|(_, _, body)| !body.is_empty())
}

fn without_block_marks(line: &str) -> &str {
    let opened = ["/*", "(*", "{-", "<!--"].iter().find_map(|mark| line.strip_prefix(mark));
    let line = opened.unwrap_or(line);
    let closed = ["*/", "*)", "-}", "-->"].iter().find_map(|mark| line.strip_suffix(mark));
    closed.unwrap_or(line).trim_start_matches('*').trim()
}

fn uncommented(mut line: &str) -> &str {
    let opens = |line: &str, mark: &str| {
        line.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
    };
    while let Some(mark) = COMMENT_MARKS.iter().find(|mark| opens(line, mark)) {
        line = line[mark.len()..].trim_start_matches('/').trim_start();
    }
    line
}

/// The line without the quotes, brackets and trailing comment that code puts around data.
fn body(line: &str) -> &str {
    // Code may open a string just before the size, as in `let input = "3 4`.
    let size =
        line.rsplit_once(QUOTES).map(|(_, size)| size).filter(|size| parse_pos(size).is_some());
    let line = size.filter(|_| line.contains(['=', '(', '['])).unwrap_or(line);
    let line = line.trim_start_matches(|c: char| {
        c.is_whitespace() || "[(+".contains(c) || QUOTES.contains(&c)
    });
    let line = ["#", "//"].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
    without_string_end(line)
}

/// The line without what closes a string in code, such as `",` or `\n");`.
pub fn without_string_end(line: &str) -> &str {
    let line = line
        .split(QUOTES)
        .next()
        .filter(|start| !start.is_empty() && is_data(start))
        .unwrap_or(line);
    let is_closing = |c: char| c.is_whitespace() || ",;+)]\\".contains(c) || QUOTES.contains(&c);
    line.trim_end_matches(is_closing).trim_end_matches("\\n").trim_end_matches("\\r")
}

/// Reads `WAIT`, `X Y LEFT` or `X Y RIGHT`, in capitals as the puzzle asks.
pub fn parse_command(text: &str) -> Option<Command> {
    let (rest, spin) = match text.trim().rsplit_once(char::is_whitespace) {
        Some((rest, "LEFT")) => (rest, Spin::Left),
        Some((rest, "RIGHT")) => (rest, Spin::Right),
        _ => return (text.trim() == "WAIT").then_some(Command::Wait),
    };
    Some(Command::Rotate(parse_pos(rest)?, spin))
}

/// Reads `X Y`.
pub fn parse_pos(text: &str) -> Option<Pos> {
    let (x, y) = text.trim().split_once(char::is_whitespace)?;
    Some(Pos { x: x.parse().ok()?, y: y.trim().parse().ok()? })
}
