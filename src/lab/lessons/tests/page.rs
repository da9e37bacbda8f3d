//! `docs/lessons.md` has every lesson, and points to code that exists.

use super::LESSONS;
use crate::lab::Stage;

const PAGE: &str = include_str!("../../../../docs/lessons.md");
const SHORT_SOLUTION: &str = include_str!("../../../solutions/short.rs");

#[test]
fn the_page_has_every_lesson_in_order_under_its_stage() {
    let mut expected = Vec::new();
    for lessons in LESSONS.chunk_by(|a, b| a.stage == b.stage) {
        let stage = match lessons[0].stage {
            Stage::Episode2 => "Episode 2",
            Stage::Episode3 => "Episode 3",
            Stage::Beyond => "Rarer cases",
        };
        expected.push(format!("## {stage}"));
        expected.extend(lessons.iter().map(|lesson| format!("### {}", lesson.name)));
    }
    expected.push("## Adding a lesson".to_owned());
    assert_eq!(Vec::from_iter(PAGE.lines().filter(|line| line.starts_with("##"))), expected);
}

#[test]
fn each_lesson_names_code_in_the_right_part_of_the_short_solution() {
    for section in PAGE.split("\n### ").skip(1) {
        let line = section.lines().find_map(|it| it.strip_prefix("In the short solution: part "));
        for mention in line.unwrap_or_else(|| panic!("no code for {section}")).split(" part ") {
            let (number, names) = mention.split_once(' ').unwrap();
            let mut parts = SHORT_SOLUTION.split("// ==== ");
            let part = parts.find(|part| part.starts_with(&format!("{number}. "))).unwrap_or("");
            for name in names.split('`').skip(1).step_by(2) {
                let items =
                    [format!("fn {name}("), format!("const {name}:"), format!("struct {name} ")];
                assert!(items.iter().any(|it| part.contains(it)), "part {number} has no {name}");
            }
        }
    }
}
