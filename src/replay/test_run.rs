//! The JSON of a test run, as the browser receives it.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::value::RawValue;

/// How many wrappers may stand around the frames.
const MAX_WRAPPERS: usize = 3;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TestRun<'a> {
    frames: Option<Vec<Frame>>,
    #[serde(borrow)]
    game_result: Option<&'a RawValue>,
    /// Either a wrapper or a plain `true`.
    #[serde(borrow)]
    success: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Frame {
    stderr: Option<String>,
}

/// The stderr of all frames, if the text holds a test run.
pub fn stderr(text: &str) -> Result<Option<String>> {
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let begins = lines.clone().position(|line| line.starts_with('{'));
    let Some(begins) = begins.filter(|_| text.contains("\"frames\"")) else {
        return Ok(None);
    };
    // Blank lines stand in for a title, so that an error names the right line.
    let mut json = "\n".repeat(begins);
    json.extend(lines.skip(begins).map(|line| line.replace('\t', " ") + "\n"));
    let frames = frames(&json).context("not the JSON of a test run")?;
    let stderr = frames.iter().filter_map(|frame| frame.stderr.as_deref());
    Ok(Some(Vec::from_iter(stderr.map(str::trim_end)).join("\n")))
}

fn frames(json: &str) -> Result<Vec<Frame>> {
    // Whatever follows the value, such as the end of a code fence, is not read.
    let mut run = TestRun::deserialize(&mut serde_json::Deserializer::from_str(json))?;
    for _ in 0..MAX_WRAPPERS {
        if let (None, Some(inner)) = (&run.frames, run.game_result.or(run.success)) {
            run = serde_json::from_str(inner.get())?;
        }
    }
    run.frames.context("it has no list of frames")
}
