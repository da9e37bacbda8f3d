//! Ctrl-C and other signals to stop. They must leave no bot running and no temporary file.

use crate::files;
use crate::lab::Contestant;
use crate::referee::{Game, Level, stop_all_programs};
use anyhow::{Result, ensure};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

pub const EXIT_CODE: u8 = 130;
/// Ample for printing and saving a few games, and short enough for a subcommand that is stuck.
const GRACE: Duration = Duration::from_secs(1);

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// What a signal does to a subcommand, once its bots are killed.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// The process ends as if it had no handler, because a shell breaks off a loop only for a
    /// command that died of the signal.
    AtOnce,
    /// The same, after a moment in which the subcommand can report the games that have ended.
    Soon,
    /// It watches `has_come` and ends by itself. A second signal makes it exit with `EXIT_CODE`.
    ByItself,
}

pub fn handled<T>(stop: Stop, subcommand: impl FnOnce() -> T) -> T {
    let (running, ended) = mpsc::channel::<()>();
    // If this fails, bots are still stopped at the end of each game.
    let _ = on_signal(move |die| {
        let is_second = HAS_COME.swap(true, Ordering::SeqCst);
        if stop == Stop::Soon {
            stop_all_programs(|| ());
            let _ = ended.recv_timeout(GRACE);
        }
        stop_all_programs(|| match stop {
            Stop::AtOnce | Stop::Soon => files::when_tidy(die),
            Stop::ByItself if is_second => files::when_tidy(exit),
            Stop::ByItself => {}
        });
    });
    let result = subcommand();
    drop(running);
    // The handler's thread is about to end the process, and an ordinary exit must not overtake it.
    while has_come() && stop != Stop::ByItself {
        std::thread::park();
    }
    result
}

/// After a signal no game begins, and one that it may have cut short gives an error.
pub fn until_it_comes(play: Contestant<'_>) -> impl Fn(&Level) -> Result<Game> + Sync {
    move |level| {
        ensure!(!has_come(), "interrupted");
        let game = play(level)?;
        ensure!(!has_come(), "interrupted");
        Ok(game)
    }
}

fn exit() {
    std::process::exit(EXIT_CODE.into());
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

#[cfg(windows)]
fn on_signal(handler: impl Fn(&dyn Fn()) + Send + 'static) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(move || handler(&exit))
}

/// The handler is given a function that ends the process by the signal that came.
#[cfg(unix)]
fn on_signal(handler: impl Fn(&dyn Fn()) + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::low_level::emulate_default_handler;
    // Under `nohup`, SIGHUP must stay ignored. Safe Rust cannot ask whether it is, but a child
    // inherits the setting, so we see whether one survives the signal.
    let probe = std::process::Command::new("sh").args(["-c", "kill -HUP $$"]).output();
    let hang_up = (!probe.is_ok_and(|probe| probe.status.success())).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::spawn(move || {
        signals.forever().for_each(|signal| handler(&|| drop(emulate_default_handler(signal))))
    });
    Ok(())
}
