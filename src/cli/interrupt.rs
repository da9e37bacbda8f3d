//! Ctrl-C and other signals to stop. They must leave no bot running and no temporary file.

use crate::files;
use crate::referee::stop_all_programs;
use std::sync::atomic::{AtomicBool, Ordering};

pub const EXIT_CODE: u8 = 130;

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// Runs a subcommand. A signal ends the process as if it had no handler, because a shell breaks off
/// a loop only for a command that died of the signal.
///
/// A subcommand that `may_finish` watches `has_come` and ends by itself. A second signal makes it
/// exit at once, with `EXIT_CODE`.
pub fn handled<T>(may_finish: bool, subcommand: impl FnOnce() -> T) -> T {
    // If this fails, bots are still stopped at the end of each game.
    let _ = on_signal(move |die| {
        let is_second = HAS_COME.swap(true, Ordering::SeqCst);
        stop_all_programs(|| match (may_finish, is_second) {
            (false, _) => files::when_tidy(die),
            (true, true) => files::when_tidy(exit),
            (true, false) => {}
        });
    });
    let result = subcommand();
    // The handler's thread is about to end the process, and an ordinary exit must not overtake it.
    while has_come() && !may_finish {
        std::thread::park();
    }
    result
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
