//! Picks the protocol's lines out of a recording, of console text or of bare input.

use super::console::{console_answers, heading};
use super::tags::{Placing, tagged};
use crate::game::{Side, TextLine, quote};
use crate::referee::{ANSWER, Excerpt, INPUT, NEW_ROCK};
use crate::text::{self, Data, numbered_lines};
use anyhow::{Result, bail, ensure};

/// More protocol lines than the longest game on the largest grid has, so reading can stop there.
const MAX_LINES: usize = 50_000;

pub const HOW_TO_RECORD: &str = "To make one, have your bot repeat on stderr each input line after \
    \"[in] \" and each answer after \"[out] \", and then copy the whole console. docs/your-bot.md \
    has a few lines of Python for that, and the file from `crusade bundle` does it already";

#[derive(Clone, Default)]
pub struct ProtocolLines {
    pub inputs: Vec<TextLine>,
    pub answers: Vec<TextLine>,
    pub new_rocks: Vec<TextLine>,
    /// Where tags were looked for. It is `None` for bare input, which has none.
    pub placing: Option<Placing>,
    /// Whether the answers come from the console, which may have cut the stderr.
    pub is_console: bool,
    pub warnings: Vec<String>,
    /// The number of the text's last line. If that is a protocol line, it may have been cut short.
    pub last_line: usize,
}

impl ProtocolLines {
    /// `None` if the text has no `[in]` or `[out]` line.
    pub fn by_tags(text: &str, placing: Placing) -> Option<ProtocolLines> {
        let mut found = ProtocolLines { placing: Some(placing), ..ProtocolLines::default() };
        for (number, raw) in (1..).zip(text.lines()) {
            if found.inputs.len() + found.answers.len() + found.new_rocks.len() == MAX_LINES {
                break;
            }
            let line = |text: &str| TextLine { number, text: text.to_owned() };
            match tagged(raw, placing) {
                Some((INPUT, "")) => continue,
                Some((INPUT, text)) => found.inputs.push(line(text)),
                Some((ANSWER, text)) => found.answers.push(answer_line(number, text)),
                Some((NEW_ROCK, text)) => found.new_rocks.push(line(text)),
                _ if text::unquote(raw).is_empty() => continue,
                _ => {}
            }
            found.last_line = number;
        }
        (found.last_tag() > 0).then_some(found)
    }

    /// Adds the answers that the console shows under stdout, for turns without an `[out]` line, and
    /// drops the lines that the IDE cut in half. `None` if the console shows no answer.
    pub fn with_console_answers(&self, text: &str) -> Option<ProtocolLines> {
        let first_input = self.inputs.first()?.number;
        let shown = console_answers(text).filter(|&(number, _)| number > first_input);
        let shown = Vec::from_iter(shown.take(MAX_LINES));
        let mut found = ProtocolLines { is_console: true, ..self.clone() };
        for lines in [&mut found.inputs, &mut found.answers] {
            // The IDE cuts a long stderr in mid-line, and ends it with dots.
            lines.retain(|line| !line.text.ends_with("...") && !line.text.ends_with('…'));
        }
        let next_after = |lines: &[TextLine], number| {
            let next = lines.get(lines.partition_point(|line| line.number < number));
            next.map_or(usize::MAX, |line| line.number)
        };
        let untagged = shown.iter().enumerate().filter(|&(at, &(number, _))| {
            // A bot may write its `[out]` just after the answer, and so in the next turn's stderr.
            let before = at.checked_sub(1).map_or(0, |at| shown[at].0);
            let after = shown.get(at + 1).map_or(usize::MAX, |&(next, _)| next);
            next_after(&found.answers, before) >= after.min(next_after(&found.inputs, number))
        });
        let untagged =
            Vec::from_iter(untagged.map(|(_, &(number, text))| answer_line(number, text)));
        found.answers.extend(untagged);
        found.answers.sort_by_key(|line| line.number);
        (!shown.is_empty() && !found.inputs.is_empty()).then_some(found)
    }

    pub fn of_bare_input(text: &str) -> Result<ProtocolLines> {
        ensure!(!text.trim().is_empty(), "not a recording: it is empty");
        let Data { lines: mut inputs, doubtful } = Data::of(text, MAX_LINES);
        // Answers such as `0 2 LEFT` look like input, but a console's input would begin with the size.
        let has_size = inputs.first().is_some_and(|line| text::parse_pos(&line.text).is_some());
        let is_console = || numbered_lines(text).any(|(_, line)| heading(line).is_some());
        ensure!(
            has_size || !inputs.is_empty() && !is_console(),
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
        Ok(ProtocolLines { inputs, warnings, last_line, ..ProtocolLines::default() })
    }

    pub fn is_tagged(&self) -> bool {
        self.placing.is_some()
    }

    /// The input lines between these two lines of the text.
    pub fn inputs_between(&self, after: usize, before: usize) -> &[TextLine] {
        let [first, end] = [after + 1, before]
            .map(|number| self.inputs.partition_point(|line| line.number < number));
        &self.inputs[first..end.max(first)]
    }

    /// The line number of the last input or answer.
    pub fn last_tag(&self) -> usize {
        let last = |lines: &[TextLine]| lines.last().map_or(0, |line| line.number);
        last(&self.inputs).max(last(&self.answers))
    }
}

fn answer_line(number: usize, text: &str) -> TextLine {
    TextLine { number, text: text.chars().take(Excerpt::LINE).collect() }
}

/// Whether the line is `X Y SIDE` with the side cut short, as in `0 2 LE`.
fn is_cut_mover(line: &str) -> bool {
    line.rsplit_once(char::is_whitespace).is_some_and(|(place, side)| {
        let begins = |whole: &Side| whole.name().starts_with(&side.to_uppercase());
        text::is_data(place) && Side::ALL.iter().any(begins)
    })
}
