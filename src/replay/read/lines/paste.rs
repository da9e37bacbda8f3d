//! Finds the protocol's lines in a console paste or in bare input.

use super::console::{console_answers, is_cut_by_ide};
use super::tags::{Placing, Tag, tagged};
use crate::game::{Side, TextLine, quote};
use crate::referee::Excerpt;
use crate::text::{self, Data};
use anyhow::{Result, bail, ensure};

/// More protocol lines than the longest game on the largest grid has, so reading can stop there.
const MAX_LINES: usize = 50_000;

const HOW_TO_RECORD: &str = "To make one, run the file from `crusade bundle` in the IDE and copy \
    the whole console, or have your own bot repeat on stderr each input line after \"[in] \" and \
    each answer after \"[out] \"";

#[derive(Clone, Default)]
pub struct Paste {
    pub inputs: Vec<TextLine>,
    pub answers: Vec<TextLine>,
    pub new_rocks: Vec<TextLine>,
    /// Whether the lines had tags. Without them they are bare input.
    pub is_tagged: bool,
    /// Whether the answers come from the console, which may have cut the stderr.
    pub is_console: bool,
    pub warnings: Vec<String>,
    /// The number of the last line that may have been cut short.
    last_line: usize,
}

impl Paste {
    /// `None` if the text has no `[in]` or `[out]` line.
    pub fn of_tags(text: &str, placing: Placing) -> Option<Paste> {
        let mut paste = Paste { is_tagged: true, ..Paste::default() };
        for (number, line) in (1..).zip(text.lines()) {
            if paste.inputs.len() + paste.answers.len() + paste.new_rocks.len() == MAX_LINES {
                break;
            }
            let (list, text) = match tagged(line, placing) {
                Some((Tag::Input, "")) => continue,
                Some((Tag::Input, text)) => (Some(&mut paste.inputs), text),
                Some((Tag::Answer, text)) => (Some(&mut paste.answers), text),
                Some((Tag::NewRock, text)) => (Some(&mut paste.new_rocks), text),
                _ if text::unquote(line).is_empty() => continue,
                _ => (None, ""),
            };
            if let Some(list) = list {
                list.push(TextLine { number, text: text.to_owned() });
            }
            paste.last_line = number;
        }
        for answer in &mut paste.answers {
            answer.text = answer.text.chars().take(Excerpt::LINE).collect();
        }
        (paste.last_tag() > 0).then_some(paste)
    }

    /// The paste with the answers that the console shows, where their turns have no `[out]` line, and
    /// without the lines that the IDE cut in half. `None` if it shows none.
    pub fn with_console_answers(&self, text: &str) -> Option<Paste> {
        let first_input = self.inputs.first()?.number;
        let shown = console_answers(text).filter(|&(number, _)| number > first_input);
        let shown = Vec::from_iter(shown.take(MAX_LINES));
        shown.first()?;
        let mut paste = Paste { is_console: true, ..self.clone() };
        for lines in [&mut paste.inputs, &mut paste.answers] {
            lines.retain(|line| !is_cut_by_ide(&line.text));
        }
        let next_after = |lines: &[TextLine], number| {
            lines
                .get(lines.partition_point(|line| line.number < number))
                .map_or(usize::MAX, |line| line.number)
        };
        let lacking = shown.iter().enumerate().filter(|&(at, &(number, _))| {
            // A bot may write its `[out]` just after the answer, and so in the next turn's stderr.
            let before = at.checked_sub(1).map_or(0, |at| shown[at].0);
            let after = shown
                .get(at + 1)
                .map_or(usize::MAX, |&(next, _)| next)
                .min(next_after(&paste.inputs, number));
            next_after(&paste.answers, before) >= after
        });
        let lacking = Vec::from_iter(lacking.map(|(_, &(number, text))| TextLine {
            number,
            text: text.chars().take(Excerpt::LINE).collect(),
        }));
        paste.answers.extend(lacking);
        paste.answers.sort_by_key(|line| line.number);
        (!paste.inputs.is_empty()).then_some(paste)
    }

    /// The input lines between these two lines of the text.
    pub fn inputs_between(&self, after: usize, before: usize) -> &[TextLine] {
        let [first, end] = [after + 1, before]
            .map(|number| self.inputs.partition_point(|line| line.number < number));
        &self.inputs[first..end.max(first)]
    }

    pub fn of_bare_input(text: &str) -> Result<Paste> {
        ensure!(!text.trim().is_empty(), "not a recording: it is empty");
        let Data { lines: mut inputs, doubtful } = Data::of(text, MAX_LINES);
        ensure!(
            !inputs.is_empty(),
            "not a recording: it has no [in] lines and no grid. {HOW_TO_RECORD}"
        );
        if let Some(line) = inputs.iter().find(|line| !text::is_data(&line.text)) {
            bail!(
                "not a recording: it has no [in] lines, and it is not a game's bare input \
                 (line {} is {}). {HOW_TO_RECORD}",
                line.number,
                quote(&line.text)
            );
        }
        let mut warnings = Vec::new();
        match doubtful {
            Some(line) if is_cut_mover(&line.text) => inputs.push(line),
            ignored => warnings.extend(ignored.as_ref().map(Data::warning)),
        }
        let last_line = inputs.last().map_or(0, |line| line.number);
        Ok(Paste { inputs, warnings, last_line, ..Paste::default() })
    }

    /// The number of the last input or answer.
    pub fn last_tag(&self) -> usize {
        self.inputs
            .last()
            .into_iter()
            .chain(self.answers.last())
            .map(|line| line.number)
            .max()
            .unwrap_or(0)
    }

    /// Whether nothing at all follows this line, so that the paste may end in the middle of it.
    pub fn ends_with(&self, number: usize) -> bool {
        self.last_line <= number
    }
}

fn is_cut_mover(line: &str) -> bool {
    line.rsplit_once(char::is_whitespace).is_some_and(|(place, side)| {
        let begins = |whole: &Side| whole.name().starts_with(&side.to_uppercase());
        text::is_data(place) && Side::ALL.iter().any(begins)
    })
}
