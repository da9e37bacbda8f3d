//! Ctrl-C, which must leave no bot running.

use crate::referee::Program;
use std::sync::atomic::{AtomicBool, Ordering};

pub const EXIT_CODE: u8 = 130;

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// Ctrl-C ends the process or, if it `may_finish`, only the second one does.
pub fn handle(may_finish: bool) {
    // Without the handler, bots are still stopped at the end of each game.
    let _ = ctrlc::set_handler(move || {
        let is_last = HAS_COME.swap(true, Ordering::SeqCst) || !may_finish;
        Program::stop_all(|| {
            if is_last {
                std::process::exit(EXIT_CODE.into());
            }
        });
    });
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}
