//! Texts with small random faults.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::{Index, select};

const WORDS: [&str; 16] = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "13",
    "32",
    "32767",
    "-32768",
    "99999999999999999999",
    "TOP",
    "LEFT",
    "WAIT",
    "[in]",
    "[out]",
    "é\0",
];

/// One of the texts, with a few lines lost, repeated, moved or changed.
pub fn damaged(texts: Vec<String>) -> impl Strategy<Value = String> {
    let edit = (0..6, any::<[Index; 2]>(), select(&WORDS[..]));
    (select(texts), vec(edit, 1..4)).prop_map(|(text, edits)| {
        let mut lines = Vec::from_iter(text.lines().map(String::from));
        for (kind, [first, second], word) in edits {
            let (at, other) = (first.index(lines.len()), second.index(lines.len()));
            match kind {
                0 if lines.len() > 1 => drop(lines.remove(at)),
                1 => lines.insert(other, lines[at].clone()),
                2 => lines.swap(at, other),
                3 => lines.truncate(at + 1),
                _ => {
                    let mut words = Vec::from_iter(lines[at].split(' '));
                    *second.get_mut(&mut words) = word;
                    lines[at] = words.join(" ");
                }
            }
        }
        lines.join("\n")
    })
}
