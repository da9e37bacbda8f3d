//! Leaves out comments, a whole file's at a time, until the paste fits.

use itertools::Itertools;

/// The most characters that CodinGame takes.
pub const LIMIT: usize = 100_000;
/// This leaves 8,000 characters for edits in the IDE, and 100 for the seal on the last line.
const TARGET: usize = LIMIT - 8100;
/// It opens each source file's part, and the file's name follows.
pub const TITLE: &str = "// # ";

/// One source file in the paste.
pub struct Part {
    /// Parts with a lower rank get room for their comments first.
    pub rank: usize,
    pub text: String,
}

/// A part's text with a plain comment for its header, as `//!` is legal only at the start of a file.
pub fn written(text: &str) -> String {
    let plain = |line: &str| if is_header(line) { line.replacen('!', "", 1) } else { line.into() };
    text.split_inclusive('\n').map(plain).collect()
}

/// A header is a source file's title, and the comment that opens it.
fn is_header(line: &str) -> bool {
    line.starts_with("//!") || line.starts_with(TITLE)
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//") && !is_header(line)
}

/// Makes room for `more` characters after the parts, if it can, and says what it left out.
pub fn fit(parts: &mut [Part], more: usize) -> Vec<String> {
    let comments = ("comments", leave_out(parts, is_comment, TARGET.saturating_sub(more)));
    // Headers are worth more than room to edit, so they go only to meet the limit itself.
    let headers = ("headers", leave_out(parts, is_header, LIMIT.saturating_sub(more)));
    let losses = [comments, headers].into_iter().filter(|&(_, files)| files > 0);
    losses.map(|(what, files)| format!("the {what} of {files} of {} files", parts.len())).collect()
}

/// Each part in turn keeps these lines if there is still room. Returns how many parts lost them.
fn leave_out(parts: &mut [Part], is_unwanted: fn(&str) -> bool, size: usize) -> usize {
    let without = |part: &Part| -> String {
        part.text.split_inclusive('\n').filter(|line| !is_unwanted(line)).collect()
    };
    let least: usize = parts.iter().map(|part| written(&without(part)).len()).sum();
    let (mut room, mut shortened) = (size.saturating_sub(least), 0);
    for part in parts.iter_mut().sorted_by_key(|part| part.rank) {
        let shorter = without(part);
        match room.checked_sub(written(&part.text).len() - written(&shorter).len()) {
            Some(left) => room = left,
            None => (part.text, shortened) = (shorter, shortened + 1),
        }
    }
    shortened
}

#[cfg(test)]
mod tests {
    use super::{LIMIT, Part, TARGET, fit, written};

    #[test]
    fn comments_go_first_then_headers_and_no_more_than_must() {
        let texts = ["//! An account\n// A\n", "// # b.rs\n//! Header\n\t// Why\n\tf();\n"];
        let within = |room: usize, limit: usize| {
            let mut parts = [0, 1].map(|rank| Part { rank, text: texts[rank].into() });
            let left_out = fit(&mut parts, limit - room);
            (parts.map(|part| written(&part.text)).concat(), left_out)
        };
        let mut expected = texts.concat().replace("//!", "//");
        for (limit, gone, words) in [
            (TARGET, "\t// Why\n", "the comments of 1 of 2 files"),
            (TARGET, "// A\n", "the comments of 2 of 2 files"),
            (LIMIT, "// # b.rs\n// Header\n", "the headers of 1 of 2 files"),
        ] {
            let (text, left_out) = within(expected.len() - 1, limit);
            expected = expected.replace(gone, "");
            assert_eq!((&text, left_out.last().unwrap().as_str()), (&expected, words));
        }
    }
}
