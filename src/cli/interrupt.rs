//! Ctrl-C and its kin, which must leave no bot running and no temporary file.

use crate::files;
use crate::referee::stop_all_programs;
use std::sync::atomic::{AtomicBool, Ordering};

pub const EXIT_CODE: u8 = 130;

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// Ctrl-C ends the process or, if it `may_finish`, only the second one does.
pub fn handle(may_finish: bool) {
    // Without the handler, bots are still stopped at the end of each game.
    let _ = on_signal(move || {
        let is_last = HAS_COME.swap(true, Ordering::SeqCst) || !may_finish;
        stop_all_programs(|| {
            if is_last {
                files::when_tidy(|| std::process::exit(EXIT_CODE.into()));
            }
        });
    });
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

#[cfg(windows)]
use ctrlc::set_handler as on_signal;

#[cfg(unix)]
fn on_signal(handler: impl Fn() + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    // `nohup` has us ignore a hang-up. Safe Rust cannot ask about that, but a child inherits it.
    let probe = std::process::Command::new("sh").args(["-c", "kill -HUP $$"]).output();
    let hang_up = (!probe.is_ok_and(|probe| probe.status.success())).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}
