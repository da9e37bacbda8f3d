//! Finds the protocol's lines in a console paste or in bare input.

use crate::game::{Line, quote};
use crate::text;
use anyhow::{Result, bail, ensure};

/// More protocol lines than the longest game on the largest grid has, so reading can stop there.
const MAX_LINES: usize = 25_000;
/// How many lines of stderr are kept from after the last input.
const MAX_LAST_WORDS: usize = 20;
/// How many characters are kept of such a line, or of an answer.
const MAX_QUOTED: usize = 500;

const HOW_TO_RECORD: &str = "To make one, run the file from `crusade bundle` in the IDE and copy \
    the whole console, or have your own bot repeat on stderr each input line after \"[in] \" and \
    each answer after \"[out] \"";

#[derive(Default)]
pub struct Paste {
    pub inputs: Vec<Line>,
    pub answers: Vec<Line>,
    /// The lines that follow the last of those, which may hold a crash message.
    pub last_words: Vec<String>,
    /// Whether the lines had `[in]` and `[out]` tags. Without them they are bare input.
    pub is_tagged: bool,
}

impl Paste {
    pub fn of(text: &str) -> Result<Paste> {
        ensure!(!text.trim().is_empty(), "not a recording: it is empty");
        let mut paste = Paste::default();
        let mut last_words = Vec::new();
        for (number, line) in text::numbered_lines(text) {
            if paste.inputs.len() + paste.answers.len() == MAX_LINES {
                break;
            }
            let (list, text) = match (after_tag(line, "[in]"), after_tag(line, "[out]")) {
                (Some(""), _) => continue,
                (Some(input), _) => (&mut paste.inputs, input.to_owned()),
                (_, Some(answer)) => (&mut paste.answers, shortened(answer)),
                _ => {
                    last_words.extend((last_words.len() < MAX_LAST_WORDS).then_some(line));
                    continue;
                }
            };
            list.push(Line { number, text });
            last_words.clear();
            paste.is_tagged = true;
        }
        if !paste.is_tagged {
            return Paste::of_bare_input(text);
        }
        paste.last_words = last_words.into_iter().map(shortened).collect();
        Ok(paste)
    }

    fn of_bare_input(text: &str) -> Result<Paste> {
        let inputs: Vec<_> = text::data_lines(text).take(MAX_LINES).collect();
        // The last line may be cut short.
        let Some((_, whole_lines)) = inputs.split_last() else {
            bail!("not a recording: it has no [in] lines and no grid. {HOW_TO_RECORD}");
        };
        if let Some(line) = whole_lines.iter().find(|line| !text::is_data(&line.text)) {
            bail!(
                "not a recording: it has no [in] lines, and it is not a game's bare input \
                 (line {} is {}). {HOW_TO_RECORD}",
                line.number,
                quote(&line.text)
            );
        }
        Ok(Paste { inputs, ..Paste::default() })
    }

    /// Whether nothing at all follows this line, so that the paste may end in the middle of it.
    pub fn ends_with(&self, number: usize) -> bool {
        let lasts = [self.inputs.last(), self.answers.last()];
        self.last_words.is_empty() && lasts.iter().flatten().all(|line| line.number <= number)
    }
}

fn shortened(line: &str) -> String {
    line.chars().take(MAX_QUOTED).collect()
}

/// What follows the tag, if it opens the line or comes after a heading such as `Stderr:`.
fn after_tag<'a>(line: &'a str, tag: &str) -> Option<&'a str> {
    let (heading, rest) = line.split_at(line.find('[')?);
    let (found, content) = rest.split_at_checked(tag.len())?;
    let heading = heading.trim_end();
    let is_tag =
        found.eq_ignore_ascii_case(tag) && (heading.is_empty() || heading.ends_with([':', '：']));
    is_tag.then(|| content.trim())
}
