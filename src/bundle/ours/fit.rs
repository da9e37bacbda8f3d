//! Leaves out what the compiler does not need, the least useful first, until the file fits.

use crate::bundle::tokens::need_space;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

/// The most characters that CodinGame takes.
pub const LIMIT: usize = 100_000;
/// The rest of the limit is for edits in the IDE.
const TARGET: usize = 98_000;
const FOLDED_WIDTH: usize = 180;
/// It opens each source file's part, and the file's name follows.
pub const TITLE: &str = "// # ";

/// What goes, how a text loses it, and the size above which it goes. Only the comments are worth
/// less than room to edit.
type Stage = (&'static str, fn(&str) -> String, usize);

const STAGES: [Stage; 5] = [
    ("the comments", |text| without(text, is_comment), TARGET),
    ("the line breaks in short blocks", folded, LIMIT),
    ("the spaces around symbols", squeezed, LIMIT),
    (
        "the indentation",
        |text| text.lines().map(|line| format!("{}\n", line.trim())).collect(),
        LIMIT,
    ),
    ("the headers", |text| without(text, is_header), LIMIT),
];

/// One source file's `text`, which may be shortened, and what always stands around it.
#[derive(Clone)]
pub struct Part {
    /// In the order of reading.
    pub place: usize,
    /// Less matters more.
    pub rank: usize,
    pub before: String,
    pub text: String,
    pub after: String,
}

impl Part {
    pub fn written(&self) -> String {
        // A header no longer opens a file of its own, where alone `//!` may stand.
        let plain =
            |line: &str| if is_header(line) { line.replacen('!', "", 1) } else { line.into() };
        let text: String = self.text.split_inclusive('\n').map(plain).collect();
        format!("{}{text}{}", self.before, self.after)
    }
}

pub fn is_header(line: &str) -> bool {
    line.starts_with("//!")
}

pub fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//") && !is_header(line) && !line.starts_with(TITLE)
}

/// Makes room for so many `more` characters, and says what it left out. All is ASCII.
pub fn fit(parts: &mut [Part], more: usize) -> Vec<String> {
    let mut size = more + parts.iter().map(|part| part.written().len()).sum::<usize>();
    let mut left_out = Vec::new();
    for (name, shorten, most) in STAGES {
        let mut shortened = 0;
        for part in parts.iter_mut().sorted_by_key(|part| part.rank).rev() {
            if size > most {
                size -= part.written().len();
                part.text = shorten(&part.text);
                size += part.written().len();
                shortened += 1;
            }
        }
        left_out.extend(
            (shortened > 0).then(|| format!("{name} of {shortened} of {} files", parts.len())),
        );
    }
    left_out
}

fn without(text: &str, is_unwanted: fn(&str) -> bool) -> String {
    text.split_inclusive('\n').filter(|line| !is_unwanted(line)).collect()
}

/// With no blank lines, and each bracketed block that fits in `FOLDED_WIDTH` on one line.
fn folded(text: &str) -> String {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let mut lines = Vec::<String>::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        let opening = lines.iter().rposition(|above| depth(above) <= depth(line));
        lines.push(line.to_owned());
        if let Some(start) = opening.filter(|_| line.trim_start().starts_with(['}', ')', ']'])) {
            let inside = lines[start + 1..].iter().map(|line| line.trim()).join(" ");
            let block = format!("{} {inside}", lines[start]);
            if block.len() <= FOLDED_WIDTH && !block.contains("//") {
                lines.splice(start.., [block]);
            }
        }
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// With its lines and their indentation, but only the spaces that keep tokens apart.
fn squeezed(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    blank_out_spaces(text.parse().unwrap_or_default(), &mut bytes);
    bytes.into_iter().filter(|&byte| byte != 0).map(char::from).collect()
}

fn blank_out_spaces(code: TokenStream, text: &mut [u8]) {
    let mut before = None;
    for token in code {
        let start = token.span().byte_range().start;
        let mut ends = vec![start];
        if let TokenTree::Group(group) = &token {
            blank_out_spaces(group.stream(), text);
            ends.push(group.span_close().byte_range().start);
        }
        let is_needed = before.is_some_and(|before| need_space(&before, &token));
        for end in ends.into_iter().skip(usize::from(is_needed)) {
            // The tokens that stand for a header have no places of their own.
            if text[..end].ends_with(b" ")
                && !text[..end]
                    .rsplit(|&byte| byte == b'\n')
                    .next()
                    .is_some_and(|line| line.starts_with(b"//"))
            {
                text[end - 1] = 0;
            }
        }
        before = Some(token);
    }
}

#[cfg(test)]
mod tests {
    use super::{LIMIT, Part, TARGET, fit, folded};

    const TEXTS: [&str; 2] = [
        "//! An account .\n/// First\n",
        "// # b.rs\n//! Header\n\t// Why\n\tlet a = S {\n\t\tb: \"c d\"\n\t} & &e;\n",
    ];

    fn within(room: usize, limit: usize) -> (String, Vec<String>) {
        let part = |rank| Part {
            place: rank,
            rank,
            before: String::new(),
            text: String::from(TEXTS[rank]),
            after: String::new(),
        };
        let mut parts = [0, 1].map(part);
        let left_out = fit(&mut parts, limit - room);
        (parts.iter().map(Part::written).collect(), left_out)
    }

    #[test]
    fn a_remark_at_the_end_of_a_line_swallows_no_code() {
        let text = "fn f() {\n\tg(); // Why\n\tif a {\n\t\th();\n\t}\n}\n";
        assert_eq!(folded(text), "fn f() {\n\tg(); // Why\n\tif a { h(); }\n}\n");
    }

    #[test]
    fn things_go_in_stages_and_no_more_than_must() {
        let mut expected = TEXTS.concat().replace("//!", "//");
        for (limit, gone, left, words) in [
            (TARGET, "\t// Why\n", "", "the comments of 1 of 2 files"),
            (TARGET, "/// First\n", "", "the comments of 2 of 2 files"),
            (
                LIMIT,
                "\n\t\tb: \"c d\"\n\t",
                " b: \"c d\" ",
                "the line breaks in short blocks of 1 of 2 files",
            ),
            (
                LIMIT,
                " = S { b: \"c d\" } &",
                "=S{b:\"c d\"}&",
                "the spaces around symbols of 1 of 2 files",
            ),
            (LIMIT, "\t", "", "the indentation of 1 of 2 files"),
            (LIMIT, "// Header\n", "", "the headers of 1 of 2 files"),
            (LIMIT, "// An account .\n", "", "the headers of 2 of 2 files"),
        ] {
            assert_eq!(within(expected.len(), limit).0, expected);
            let (text, left_out) = within(expected.len() - 1, limit);
            expected = expected.replace(gone, left);
            assert_eq!((&text, left_out.last().unwrap().as_str()), (&expected, words));
        }
    }
}
