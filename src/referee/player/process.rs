//! Starts a shell command, and makes sure that none of its processes outlives the game.

use crate::referee::record::Crash;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, PipeWriter};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

type SharedChild = Arc<Mutex<Box<dyn ChildWrapper>>>;

static RUNNING: Mutex<Vec<SharedChild>> = Mutex::new(Vec::new());

/// When dropped, it is killed together with all the processes that it started.
pub struct Process {
    child: SharedChild,
    pub started: Instant,
}

impl Process {
    pub fn start(
        command: &str,
        stderr: PipeWriter,
    ) -> io::Result<(Process, ChildStdin, ChildStdout)> {
        let mut shell = in_shell(command);
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);

        let mut running = lock(&RUNNING);
        let started = Instant::now();
        let mut child = shell.spawn()?;
        let stdin = child.stdin().take().expect("a piped stdin");
        let stdout = child.stdout().take().expect("a piped stdout");
        let child = Arc::new(Mutex::new(child));
        running.push(Arc::clone(&child));
        Ok((Process { child, started }, stdin, stdout))
    }

    /// `None` if the shell is still running after `grace`. This asks the process itself, since the
    /// wrapper's `try_wait` would use up a notification of the Windows job object.
    pub fn exit_within(&self, grace: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = lock(&self.child).inner_mut().try_wait().ok()?;
            if status.is_some() || start.elapsed() >= grace {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn kill(&self) {
        kill(&self.child);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        lock(&RUNNING).retain(|child| !Arc::ptr_eq(child, &self.child));
    }
}

/// Kills every running program, and starts none until `then` has returned. Programs have process
/// groups of their own, which Ctrl-C does not reach.
pub fn stop_all_programs(then: impl FnOnce()) {
    let running = lock(&RUNNING);
    running.iter().for_each(kill);
    then();
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Errors are ignored, as they only mean that the processes are gone already. The wrapper's own
/// `kill` would wait for a notification of the Windows job object, which may never come.
fn kill(child: &SharedChild) {
    let mut child = lock(child);
    let _ = child.start_kill();
    let _ = child.inner_mut().wait();
}

/// How a program that exited with this status crashed.
pub fn crash_of(status: ExitStatus) -> Crash {
    #[cfg(unix)]
    if let Some(number) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let signal = signal_hook::low_level::signal_name(number).map(String::from);
        return Crash { signal, ..Crash::from(format!("signal: {number}")) };
    }
    let signal = status.code().and_then(name_of_code).map(String::from);
    Crash { signal, ..Crash::from(status.to_string()) }
}

/// A shell exits with 128 more than the signal that killed its command.
#[cfg(unix)]
fn name_of_code(code: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(code - 128)
}

#[cfg(windows)]
fn name_of_code(code: i32) -> Option<&'static str> {
    match code.cast_unsigned() {
        0xc000_0005 => Some("access violation"),
        0xc000_001d => Some("illegal instruction"),
        0xc000_0094 => Some("division by zero"),
        0xc000_00fd => Some("stack overflow"),
        0xc000_0374 => Some("heap corruption"),
        0xc000_0409 => Some("abort"),
        0xc000_0000.. => Some("exception"),
        _ => None,
    }
}

#[cfg(unix)]
fn in_shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("sh");
    // A process group of its own is in the background. If it used the terminal, as a debugger's
    // prompt does, these signals would stop it and we would wait for ever. Now the read fails.
    shell.args(["-c", &format!("trap '' TTIN TTOU; {command}")]);
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::ProcessGroup::leader());
    shell
}

#[cfg(windows)]
fn in_shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    // `cmd` does not undo the escapes that `arg` adds. With /S it drops just the outer quotes.
    // With /D it skips the user's AutoRun, whose output would be the first answer.
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{command}\""));
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::JobObject);
    shell
}
