//! Every command that we print for a user to run.

use super::options::{JobsOption, LimitOptions, quoted};
use crate::explain::play;
use crate::files;
use crate::game::Rules;
use crate::referee::Level;
use crate::text::printable;
use std::path::Path;

/// How a level that `hunt` saved begins.
pub const FAULT_COMMENT: &str = "Fault: ";

/// The options of this run that a later command needs too, to play the same games.
#[derive(Clone, Copy)]
pub struct Suggester<'a> {
    pub bot: &'a str,
    pub limits: &'a LimitOptions,
    pub jobs: &'a JobsOption,
}

impl Suggester<'_> {
    /// A command after the words that say what it is for. Windows gets a second form of it.
    pub fn forms(self, purpose: &str, task: &str, arguments: &str) -> Vec<(String, String)> {
        let (bot, limits, jobs) =
            (quoted(self.bot), self.limits.arguments(), self.jobs.arguments());
        let arguments = format!("{task} --bot {bot}{limits}{jobs} {arguments}");
        let mut forms = vec![(purpose.to_owned(), format!("crusade {arguments}"))];
        // After `--%`, every version of PowerShell passes the rest on as it stands.
        forms.extend(
            cfg!(windows).then(|| ("In PowerShell".to_owned(), format!("crusade --% {arguments}"))),
        );
        forms
    }

    /// Each command has a line of its own, to be copied whole.
    pub fn text(self, purpose: &str, task: &str, arguments: &str) -> String {
        let lines = |(purpose, command): (String, String)| {
            format!("{purpose}:\n  {}\n", printable(&command))
        };
        self.forms(purpose, task, arguments).into_iter().map(lines).collect()
    }

    /// The hunt that shrinks the lost level in this file.
    pub fn shrink(self, purpose: &str, file: &Path) -> String {
        let stem = file.file_stem().unwrap_or_default().display();
        let mut names = (1..).map(|number| format!("small/{stem}-{number}.txt"));
        let small = names.find(|name| files::is_vacant(Path::new(name))).unwrap_or_default();
        let (file, small) = (quoted(&file.to_string_lossy()), quoted(&small));
        self.text(purpose, "hunt", &format!("--like {file} -o {small}"))
    }

    /// What follows the loss of a `level` that was read from this file. There is nothing to suggest
    /// if a hunt has shrunk it already, or would not, as our bot loses it too.
    pub fn after_a_loss(self, file: &Path, level: &Level) -> Option<String> {
        const PURPOSE: &str = "shrink the lost level to a small one that your bot still loses";
        let text = files::text_of(file);
        let is_shrunk =
            text.as_ref().is_some_and(|it| it.starts_with(&format!("# {FAULT_COMMENT}")));
        if is_shrunk || !play(level, Rules::default()).is_ok_and(|game| game.is_won()) {
            return None;
        }
        Some(match text {
            Some(_) => self.shrink(&format!("To {PURPOSE}"), file),
            None => {
                self.shrink(&format!("To {PURPOSE}, save it as FILE and run"), Path::new("FILE"))
            }
        })
    }
}
