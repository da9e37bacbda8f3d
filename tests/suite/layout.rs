//! Imports point only up the table of folders in docs/contributing.md.

use regex_lite::Regex;
use std::fs;
use walkdir::WalkDir;

#[test]
fn no_folder_uses_or_passes_on_one_that_is_below_it() {
    let page = fs::read_to_string("docs/contributing.md").unwrap();
    let (row, path) =
        (Regex::new(r"(?m)^\| `(\w+)/` \|").unwrap(), Regex::new(r"crate::(\w+)::(\w?)").unwrap());
    let folders = Vec::from_iter(row.captures_iter(&page).map(|row| row[1].to_owned()));
    let files = WalkDir::new("src").min_depth(2).into_iter().map(|file| file.unwrap().into_path());
    for file in files
        .filter(|file| file.extension().is_some_and(|it| it == "rs") && !file.ends_with("tests.rs"))
    {
        let rank = |folder: &str| folders.iter().position(|it| it == folder);
        let own =
            rank(file.iter().nth(1).unwrap().to_str().unwrap()).expect("a row for each folder");
        let text = fs::read_to_string(&file).unwrap();
        for found in path.captures_iter(text.split("\n#[cfg(test)]").next().unwrap()) {
            assert!(rank(&found[1]).is_none_or(|rank| rank <= own), "{file:?} has {}", &found[0]);
            // The names directly under `bot` are the library's, which lib.rs takes from below.
            assert!(
                &found[1] != "bot" || found[2].starts_with(char::is_lowercase),
                "{file:?} has {}",
                &found[0]
            );
        }
    }
}
