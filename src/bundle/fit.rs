//! Leaves out comments and indentation, the least useful first, until the file fits.

use super::ours::TITLE;
use super::{Bundle, LIMIT};
use anyhow::{Result, ensure};

/// The rest of the limit is for edits in the IDE.
const TARGET: usize = 97_000;

/// What the compiler does not need, in the order in which it goes.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    OnTheRules,
    Remark,
    Doc,
    Indentation,
    Header,
    Account,
}

const STAGES: [(Stage, &str); 6] = [
    (Stage::OnTheRules, "the comments inside game/"),
    (Stage::Remark, "the // remarks"),
    (Stage::Doc, "the doc comments"),
    (Stage::Indentation, "the indentation"),
    (Stage::Header, "the modules' headers"),
    (Stage::Account, "the account of the algorithm"),
];

/// A line, or the indentation of a line of code.
struct Piece {
    text: String,
    /// Counted from 1. The file's head is 0.
    module: usize,
    /// `None` if it always stays.
    stage: Option<Stage>,
}

/// Joins `ours` and the named parts that follow it. All are ASCII.
pub fn fit(ours: &str, rest: Vec<(&'static str, String)>) -> Result<Bundle> {
    let rest_size: usize = rest.iter().map(|(_, text)| text.len()).sum();
    let size = |pieces: &[Piece]| pieces.iter().map(|piece| piece.text.len()).sum::<usize>();
    let (mut pieces, mut left_out) = (classified(ours), Vec::new());
    for (stage, name) in STAGES {
        let mut modules = Vec::from_iter(
            pieces.iter().filter(|piece| piece.stage == Some(stage)).map(|piece| piece.module),
        );
        modules.dedup();
        let all = modules.len();
        // What follows the doc comments is worth more than room to edit.
        let most = if stage > Stage::Doc { LIMIT } else { TARGET };
        // The modules are in reading order, so the last ones lose theirs first.
        while size(&pieces) + rest_size > most
            && let Some(module) = modules.pop()
        {
            pieces.retain(|piece| (piece.stage, piece.module) != (Some(stage), module));
        }
        match modules.len() {
            kept if kept == all => {}
            0 => left_out.push(name.to_owned()),
            kept => left_out.push(format!("{name} of the last {} of {all} modules", all - kept)),
        }
    }

    let size_of = |stages: &[Option<Stage>]| -> usize {
        pieces
            .iter()
            .filter(|piece| stages.contains(&piece.stage))
            .map(|piece| piece.text.len())
            .sum()
    };
    let code = size_of(&[None, Some(Stage::Indentation)]);
    let headers = size_of(&[Some(Stage::Header), Some(Stage::Account)]);
    let mut sizes = vec![
        ("code", code),
        ("headers", headers),
        ("other comments", size(&pieces) - code - headers),
    ];
    sizes.extend(rest.iter().map(|(name, text)| (*name, text.len())));
    let text: String = pieces
        .iter()
        .map(|piece| &piece.text[..])
        .chain(rest.iter().map(|(_, text)| &text[..]))
        .collect();
    let bundle = Bundle { text, sizes, left_out, doubt: None };
    ensure!(
        bundle.text.len() <= LIMIT,
        "without any comments the bundle has {} characters ({}), and CodinGame takes at most \
         {LIMIT}: shorten the code in src/bot or src/game by {}",
        bundle.text.len(),
        bundle.breakdown(),
        bundle.text.len() - LIMIT
    );
    Ok(bundle)
}

impl Bundle {
    /// What takes the space.
    pub fn breakdown(&self) -> String {
        let parts = self.sizes.iter().filter(|(_, size)| *size > 0);
        Vec::from_iter(parts.map(|(name, size)| format!("{name} {size}"))).join(", ")
    }
}

fn classified(ours: &str) -> Vec<Piece> {
    let (mut module, mut is_in_game) = (0, false);
    let classify = |text: &str| {
        if let Some(file) = text.strip_prefix(TITLE) {
            (module, is_in_game) = (module + 1, file.starts_with("game/"));
        }
        let code = text.trim();
        let stage = match (code.starts_with("//!"), module) {
            _ if !code.starts_with("//") || code.starts_with(TITLE) => None,
            (true, 0) => Some(Stage::Account),
            (false, 0) => None,
            (true, _) => Some(Stage::Header),
            _ if is_in_game => Some(Stage::OnTheRules),
            _ if code.starts_with("///") => Some(Stage::Doc),
            _ => Some(Stage::Remark),
        };
        // A header no longer opens a file of its own, where alone `//!` may stand.
        let text = text.strip_prefix("//!").map_or(text.to_owned(), |rest| format!("//{rest}"));
        let rest = if stage.is_none() { text.trim_start_matches('\t') } else { &text };
        let tabs = &text[..text.len() - rest.len()];
        [(tabs, Some(Stage::Indentation)), (rest, stage)].map(|(text, stage)| Piece {
            text: text.to_owned(),
            module,
            stage,
        })
    };
    ours.split_inclusive('\n').flat_map(classify).filter(|piece| !piece.text.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::{LIMIT, TARGET, fit};

    const OURS: &str = "// head\n//! account\n// # game/a\n/// rule\n// # bot/b\n//! header\n\
        /// first\n\t// remark\n// # bot/c\n/// second\n\tcode\n";

    fn within(room: usize, limit: usize) -> anyhow::Result<super::Bundle> {
        fit(OURS, vec![("library", "x".repeat(limit - room))])
    }

    #[test]
    fn comments_go_in_stages_and_no_more_than_must() {
        let mut expected = OURS.replace("//!", "//");
        for (limit, comment, words) in [
            (TARGET, "/// rule\n", "the comments inside game/"),
            (TARGET, "\t// remark\n", "the // remarks"),
            (TARGET, "/// second\n", "the doc comments of the last 1 of 2 modules"),
            (TARGET, "/// first\n", "the doc comments"),
            (LIMIT, "\t", "the indentation"),
            (LIMIT, "// header\n", "the modules' headers"),
            (LIMIT, "// account\n", "the account of the algorithm"),
        ] {
            assert_eq!(within(expected.len(), limit).unwrap().text.trim_end_matches('x'), expected);
            let bundle = within(expected.len() - 1, limit).unwrap();
            expected = expected.replace(comment, "");
            assert_eq!(bundle.text.trim_end_matches('x'), expected);
            assert_eq!(bundle.left_out.last().unwrap(), words);
        }
        let message = within(expected.len() - 7, LIMIT).err().unwrap().to_string();
        assert!(
            message.contains("100007 characters (code 47, library") && message.ends_with("by 7")
        );
    }
}
