//! Reads a file of lessons.

use super::{Exercise, Lesson, Stage};
use crate::game::Side;
use crate::referee::Level;
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;

/// Adds the lessons of one file. An error names the line that opens the faulty lesson or level.
pub fn add_lessons(lessons: &mut Vec<Lesson>, stage: Stage, file: &str, text: &str) -> Result<()> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with("//")).collect_vec();
    let at = |line: usize| move |error: anyhow::Error| anyhow!("{file}, line {line}: {error}");
    for section in lines.chunk_by(|_, (_, next)| !next.starts_with('#')) {
        let (number, heading) = section[0];
        let mut lesson = read_heading(heading, stage, lessons).map_err(at(number))?;
        for block in section[1..].chunk_by(|_, (_, next)| !next.starts_with('>')) {
            let lines = block.iter().map(|&(_, line)| line).collect_vec();
            add_exercises(&mut lesson.exercises, &lines).map_err(at(block[0].0))?;
        }
        ensure!(!lesson.exercises.is_empty(), at(number)(anyhow!("the lesson has no level")));
        lessons.push(lesson);
    }
    Ok(())
}

fn read_heading(line: &str, stage: Stage, earlier: &[Lesson]) -> Result<Lesson> {
    let parts = line.strip_prefix("# ").and_then(|rest| rest.split_once(": "));
    let (name, rule) = parts.context("expected a lesson as `# name: rule`")?;
    ensure!(earlier.iter().all(|lesson| lesson.name != name), "two lessons are named {name}");
    Ok(Lesson { name: name.to_owned(), stage, rule: rule.to_owned(), exercises: Vec::new() })
}

/// Adds a level for each `for` case of one `>` block, and its mirror image if that has another label.
fn add_exercises(exercises: &mut Vec<Exercise>, lines: &[&str]) -> Result<()> {
    let template = lines.iter().filter(|line| !line.starts_with("for ")).join("\n");
    let cases = lines.iter().filter_map(|line| line.strip_prefix("for ")).join(";");
    for case in cases.split(';') {
        let fill = |text: String, (n, value): (u8, &str)| text.replace(&format!("${n}"), value);
        let text = (1..=9).zip(case.split('|').map(str::trim)).fold(template.clone(), fill);
        let parts = text.strip_prefix("> ").and_then(|rest| rest.split_once('\n'));
        let (label, body) = parts.context("expected a level as `> label`, and then its rows")?;
        let level = read_level(body)?;
        let mirror = (mirrored(label), level.to_builder().mirrored().build()?);
        let both = [(label.to_owned(), level), mirror];
        for (label, level) in both.into_iter().dedup_by(|a, b| a.0 == b.0) {
            ensure!(exercises.iter().all(|it| it.label != label), "two levels are \"{label}\"");
            exercises.push(Exercise { label, level });
        }
    }
    Ok(())
}

fn read_level(body: &str) -> Result<Level> {
    let (mut rows, mut rocks, mut is_bare) = (Vec::new(), Vec::new(), false);
    for line in body.split(['\n', '/']) {
        match line.split_whitespace().collect_vec()[..] {
            ["bare"] => is_bare = true,
            ["rock", ref words @ ..] => match read_rock(words) {
                Some(rock) => rocks.push(rock),
                None => bail!("`{}` is not `rock X Y SIDE TURN`", line.trim()),
            },
            ref words => rows.push(words.to_vec()),
        }
    }
    // A margin keeps a bot's trouble with the grid's edge out of the other lessons.
    let has_margin = |side| !is_bare && rocks.iter().all(|&(_, _, by, _)| by != side);
    let [left, right] = [Side::Left, Side::Right].map(|side| usize::from(has_margin(side)));
    let width = left + rows.iter().map(Vec::len).max().unwrap_or(0) + right;
    for row in &mut rows {
        row.splice(..0, vec!["."; left]);
        row.resize(width, ".");
    }
    let types: Vec<Vec<i8>> = rows.iter().map(|row| read_row(row)).try_collect()?;
    let column = |row: Option<&Vec<&str>>, mark: char| {
        row?.iter().positions(|word| word.contains(mark)).exactly_one().ok().map(|x| x as i16)
    };
    let (Some(start), Some(exit)) = (column(rows.first(), '@'), column(rows.last(), '*')) else {
        bail!("the top row needs one `@`, and the bottom row one `*`");
    };
    let mut level = Level::builder(&types)?.start(start, 0, Side::Top).exit(exit);
    for (x, y, side, turn) in rocks {
        level = level.rock(i16::from(x) + left as i16, y.into(), side, turn);
    }
    Ok(level.build()?)
}

fn read_row(words: &[&str]) -> Result<Vec<i8>> {
    let room = |&word: &&str| match word.trim_matches(['@', '*']) {
        "." => Ok(0),
        number => number.parse().with_context(|| format!("`{word}` is not a room type")),
    };
    words.iter().map(room).collect()
}

fn read_rock(words: &[&str]) -> Option<(u8, u8, Side, usize)> {
    let [x, y, side, turn] = words else { return None };
    Some((x.parse().ok()?, y.parse().ok()?, Side::parse(side)?, turn.parse().ok()?))
}

/// The label of a level's mirror image, in which sides, spins and room types trade places.
fn mirrored(label: &str) -> String {
    const PAIRS: [(&str, &str); 6] =
        [("left", "right"), ("LEFT", "RIGHT"), ("4", "5"), ("7", "9"), ("10", "11"), ("12", "13")];
    let mut follows_type = false;
    let opposite = |part: &str| {
        let word = part.trim_matches(|letter: char| !letter.is_alphanumeric());
        let is_a_count = word.parse::<u8>().is_ok() && !follows_type;
        follows_type = word == "type";
        let pair = PAIRS.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == word);
        pair.filter(|_| !is_a_count).map_or(part.to_owned(), |(_, other)| part.replace(word, other))
    };
    label.split(' ').map(opposite).join(" ")
}
