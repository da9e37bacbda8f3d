//! How a file of lessons is read.

use crate::lab::lessons::read::add_lessons;
use crate::lab::{Stage, lessons};
use crate::referee::Level;
use anyhow::Result;

fn read(text: &str) -> Result<Vec<(String, Level)>> {
    let mut lessons = Vec::new();
    add_lessons(&mut lessons, Stage::Beyond, "a.txt", text)?;
    let exercises = lessons.into_iter().flat_map(|lesson| lesson.exercises);
    Ok(exercises.map(|exercise| (exercise.label, exercise.level)).collect())
}

const TEXT: &str = "// A comment.
# name: A rule.

> $2 turns type $1, and a rock comes from the right
for 10 | LEFT; 1 | nothing
@-3 / $1 -2
-3*
rock 1 1 RIGHT 2
> no side is named
bare
@-3 / -3*
";

#[test]
fn cases_margins_and_mirror_images_are_filled_in() {
    let levels = read(TEXT).unwrap();
    let labels = [
        "LEFT turns type 10, and a rock comes from the right",
        "RIGHT turns type 11, and a rock comes from the left",
        "nothing turns type 1, and a rock comes from the right",
        "nothing turns type 1, and a rock comes from the left",
        "no side is named",
    ];
    assert_eq!(Vec::from_iter(levels.iter().map(|(label, _)| label)), labels);
    let file = |number: usize| levels[number].1.to_string();
    assert_eq!(file(0), "3 3\n0 -3 0\n0 10 -2\n0 -3 0\n1\n1 0 TOP\n1\n2 1 RIGHT 2\n");
    assert_eq!(file(1), "3 3\n0 -3 0\n-2 11 0\n0 -3 0\n1\n1 0 TOP\n1\n0 1 LEFT 2\n");
    assert_eq!(file(4), "1 2\n-3\n-3\n0\n0 0 TOP\n0\n");
    assert_eq!(read(&TEXT.replace('\n', "\r\n")).unwrap(), levels);
}

#[test]
fn an_error_names_the_line_that_opens_its_lesson_or_level() {
    for (good, bad, error) in [
        ("# name:", "name:", "line 2: expected a lesson"),
        ("A rule.\n", "A rule.\n# name: Again.\n", "line 2: the lesson has no level"),
        ("> no", "# name: Again.\n> no", "line 9: two lessons are named name"),
        ("> $2", "$2", "line 4: expected a level"),
        ("1 | nothing", "10 | LEFT", "line 4: two levels are"),
        ("$1 -2", "$3 -2", "line 4: `$3` is not a room type"),
        ("$1 -2", "14 -2", "line 4: 14 is not a room type"),
        ("RIGHT 2", "UP 2", "line 4: `rock 1 1 UP 2` is not"),
        ("rock 1 1", "rock 1 9", "line 4: (2, 9) is off the grid"),
        ("@-3 / -3*", "@-3 / -3", "line 9: the top row needs"),
    ] {
        let found = read(&TEXT.replace(good, bad)).unwrap_err().to_string();
        assert!(found.starts_with(&format!("a.txt, {error}")), "{found}");
    }
}

#[test]
fn text_with_any_part_cut_out_gives_lessons_or_an_error() {
    for (start, length) in (0..TEXT.len()).flat_map(|start| [1, 5, 200].map(|it| (start, it))) {
        let text = [&TEXT[..start], TEXT.get(start + length..).unwrap_or("")].concat();
        if let Err(error) = read(&text) {
            assert!(error.to_string().starts_with("a.txt, line "), "{error}");
        }
    }
}

#[test]
fn the_stages_come_in_order_under_their_names_in_json() {
    let mut stages = Vec::from_iter(lessons().unwrap().iter().map(|lesson| lesson.stage));
    stages.dedup();
    assert_eq!(serde_json::to_string(&stages).unwrap(), r#"["episode_2","episode_3","beyond"]"#);
}
