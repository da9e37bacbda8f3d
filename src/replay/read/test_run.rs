//! The JSON of a test run, as the browser receives it. It has a frame for each turn.

use super::silence::{Silence, says_timeout};
use super::tags::{Placing, tagged};
use crate::referee::{ANSWER, Excerpt, Failure, INPUT};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use std::fmt;

/// How deep the frames may be nested in `success` and `gameResult` objects.
const MAX_WRAPPERS: usize = 3;
/// A game has a frame for each turn, and no more turns than its grid has rooms.
const MAX_FRAMES: usize = 2000;
/// How many calls of a stack trace are read.
const MOST_CALLS: usize = 100;
const FRAMES: &str = "\"frames\"";

pub struct TestRun {
    /// The frames as the IDE's console would show them.
    pub text: String,
    pub silence: Option<Silence>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Wrapper<'a> {
    frames: Option<First<SiteFrame, { MAX_FRAMES + 1 }>>,
    #[serde(borrow)]
    game_result: Option<&'a RawValue>,
    /// Either a wrapper or a plain `true`.
    #[serde(borrow)]
    success: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SiteFrame {
    stderr: Option<String>,
    stdout: Option<String>,
    game_information: Option<String>,
    error: Option<Box<SiteError>>,
}

#[derive(Deserialize)]
struct SiteError {
    message: Option<String>,
    stacktrace: Option<First<Call, MOST_CALLS>>,
}

#[derive(Deserialize)]
struct Call {
    container: Option<String>,
    function: Option<String>,
    /// It is only shown, so its type does not matter.
    line: Option<Box<RawValue>>,
}

/// The first `N` items of a list. An item takes far more memory than its JSON, so the rest is skipped.
struct First<T, const N: usize>(Vec<T>);

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for First<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(First(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for First<T, N> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(item) = list.next_element()? {
            self.0.push(item);
            if self.0.len() == N {
                return IgnoredAny.visit_seq(list).map(|_| self);
            }
        }
        Ok(self)
    }
}

impl TestRun {
    /// `None` if the text holds no test run.
    pub fn read(text: &str) -> Result<Option<TestRun>> {
        let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']));
        let begins = lines.clone().position(|line| line.starts_with('{') || line.starts_with("[{"));
        let Some(begins) = begins.filter(|_| text.contains(FRAMES)) else {
            return Ok(None);
        };
        // Blank lines stand in for a title, so that an error names the right line.
        let mut json = "\n".repeat(begins);
        json.extend(lines.skip(begins).map(|line| line.replace('\t', " ") + "\n"));
        if json[begins..].starts_with('[') {
            json.replace_range(begins..=begins, " ");
        }
        let frames = frames(&json)?;

        let has_input = frames.iter().any(|frame| frame.has(INPUT));
        if !has_input && let Some(error) = frames.iter().find_map(|frame| frame.error.as_ref()) {
            let error = error.lines().join("; ");
            bail!("the run holds no game, as CodinGame reported an error: {error}");
        }
        let text = frames.iter().flat_map(SiteFrame::lines).join("\n");
        let last = frames.iter().rposition(|frame| frame.has(INPUT) || frame.has(ANSWER));
        let silence = frames[last.unwrap_or(0)..].iter().find_map(SiteFrame::silence);
        Ok(Some(TestRun { text, silence }))
    }
}

fn frames(json: &str) -> Result<Vec<SiteFrame>> {
    const NOT_A_RUN: &str = "not the JSON of a test run";
    // What follows the value, such as the end of a code fence, is not read as JSON.
    let mut values = serde_json::Deserializer::from_str(json).into_iter::<Wrapper>();
    let mut run = values.next().context(NOT_A_RUN)?.context(NOT_A_RUN)?;
    let (first, rest) = json.split_at(values.byte_offset());
    ensure!(
        !rest.contains(FRAMES),
        "line {}: the file holds two games, and the first ends here. Keep only one",
        first.lines().count()
    );
    for _ in 0..MAX_WRAPPERS {
        if let (None, Some(inner)) = (&run.frames, run.game_result.or(run.success)) {
            run = serde_json::from_str(inner.get()).context(NOT_A_RUN)?;
        }
    }
    let First(frames) = run.frames.context("it has no list of frames").context(NOT_A_RUN)?;
    ensure!(frames.len() <= MAX_FRAMES, "the run is over the limit of {MAX_FRAMES} frames");
    Ok(frames)
}

fn lines_of(text: &Option<String>) -> std::str::Lines<'_> {
    text.as_deref().unwrap_or_default().lines()
}

impl SiteFrame {
    fn has(&self, wanted: &str) -> bool {
        lines_of(&self.stderr)
            .any(|line| tagged(line, Placing::Anywhere).is_some_and(|(tag, _)| tag == wanted))
    }

    /// The frame as console text. Its error goes with the bot's stderr, unless it is a timeout.
    fn lines(&self) -> Vec<String> {
        let error = self.error.iter().flat_map(|error| error.lines()).collect_vec();
        let has_crashed =
            self.silence().is_some_and(|silence| matches!(silence.failure, Failure::Crashed(_)));
        let (crash, timeout) = if has_crashed { (error, Vec::new()) } else { (Vec::new(), error) };
        let plain = |line: &str| line.replace("¤RED¤", "").replace("§RED§", "");
        let mut lines = vec!["Standard Error Stream:".to_owned()];
        lines.extend(lines_of(&self.stderr).map(String::from).chain(crash));
        lines.extend(
            lines_of(&self.stdout).next().map(|answer| format!("Standard Output Stream: {answer}")),
        );
        lines.push("Game information:".to_owned());
        lines.extend(timeout.into_iter().chain(lines_of(&self.game_information).map(plain)));
        lines
    }

    fn silence(&self) -> Option<Silence> {
        let is_late = lines_of(&self.game_information).any(says_timeout);
        let message = self
            .error
            .as_ref()
            .map(|error| lines_of(&error.message).next().unwrap_or("no message"));
        let failure = match message {
            Some(message) if !says_timeout(message) && !message.contains("timed out") => {
                Failure::Crashed(String::from_iter(message.chars().take(Excerpt::LINE)).into())
            }
            None if !is_late => return None,
            _ => Failure::TimedOut(None),
        };
        let has_answered = !is_late && lines_of(&self.stdout).next().is_some();
        Some(Silence { failure, voids_answer: self.has(ANSWER) && !has_answered, line: None })
    }
}

impl SiteError {
    fn lines(&self) -> Vec<String> {
        let calls = self.stacktrace.iter().flat_map(|First(calls)| calls).map(
            |Call { container, function, line }| {
                let [container, function] =
                    [container, function].map(|name| name.as_deref().unwrap_or("?"));
                let line = line.as_ref().map_or(String::new(), |line| format!(", line {line}"));
                format!("at {function} ({container}{line})")
            },
        );
        lines_of(&self.message).map(String::from).chain(calls).collect()
    }
}
