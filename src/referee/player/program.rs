//! Another program as the player. It may hang, crash or flood, and must leave nothing running.

use super::reply::{Input, Player, Reply};
use super::stderr::Stderr;
use crate::referee::record::{ANSWER, Failure, INPUT};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A line of this many bytes is a flood. Lines beyond one a turn are not: they wait in the pipe and
/// answer the next turns, so the verdict never depends on how fast they come.
const MAX_LINE: usize = 4000;
/// How long a program that closed its output gets to exit and to finish its last words.
const EXIT_GRACE: Duration = Duration::from_millis(500);
/// How long a program that has timed out is still watched, to tell a late answer or a slow crash
/// from silence.
const AFTER_TIMEOUT: Duration = Duration::from_millis(400);

type SharedChild = Arc<Mutex<Box<dyn ChildWrapper>>>;

static RUNNING: Mutex<Vec<SharedChild>> = Mutex::new(Vec::new());

/// A running program that speaks the protocol. It plays one game, and is killed when dropped.
pub struct Program {
    child: SharedChild,
    inputs: Sender<String>,
    /// Each line, which is empty once the output is closed, and how long it took.
    outputs: Receiver<(Vec<u8>, Duration)>,
    stderr: Stderr,
}

impl Program {
    /// Starts a command of the system's shell: `sh`, or `cmd` on Windows. The first turn's time
    /// counts from here.
    pub fn start(command: &str) -> io::Result<Program> {
        let (stderr, its_stderr) = Stderr::open()?;
        let mut shell = in_shell(command);
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(its_stderr);

        let mut running = lock(&RUNNING);
        let started = Instant::now();
        let mut child = shell.spawn()?;
        let stdin = child.stdin().take().expect("a piped stdin");
        let stdout = child.stdout().take().expect("a piped stdout");
        let child = Arc::new(Mutex::new(child));
        running.push(Arc::clone(&child));

        let (inputs, input_queue) = mpsc::channel();
        let (output_queue, outputs) = mpsc::channel();
        thread::spawn(move || converse(stdin, stdout, started, input_queue, &output_queue));
        Ok(Program { child, inputs, outputs, stderr })
    }

    /// Kills every running program, and starts none until `then` has returned. Programs have
    /// process groups of their own, which Ctrl-C does not reach.
    pub(crate) fn stop_all(then: impl FnOnce()) {
        let running = lock(&RUNNING);
        running.iter().for_each(kill);
        then();
    }

    /// What it means that the output was closed after the turn had lasted so long.
    fn closed(&self, took: Duration, limit: Option<Duration>) -> Failure {
        let status = wait_for_exit(&self.child);
        match (status, limit.is_some_and(|limit| took > limit)) {
            (Some(status), true) if !status.success() => {
                Failure::Crashed(format!("{status}, after {} ms", took.as_millis()))
            }
            (_, true) => Failure::TimedOut(limit),
            (Some(status), false) => Failure::Crashed(status.to_string()),
            (None, false) => Failure::Crashed("it closed its output".to_owned()),
        }
    }
}

impl Player for Program {
    fn reply(&mut self, input: &Input) -> Reply {
        let start = Instant::now();
        let text = input.episode.input(input.state, input.turn);
        let _ = self.inputs.send(text.clone());
        let wait = input.limit.map_or(Duration::MAX, |limit| limit.saturating_add(AFTER_TIMEOUT));
        let heard = self.outputs.recv_timeout(wait);
        let given_up = input.limit.unwrap_or_else(|| start.elapsed());
        let took = heard.as_ref().map_or(given_up, |&(_, took)| took);
        let is_late = input.limit.is_some_and(|limit| took > limit)
            && heard.as_ref().is_ok_and(|(line, _)| !line.is_empty());
        let answer = match heard {
            Ok((line, _)) if line.is_empty() => Err(self.closed(took, input.limit)),
            Ok(_) if is_late => Err(Failure::TimedOut(input.limit)),
            Ok((line, _)) if line.len() >= MAX_LINE => Err(Failure::Flooded),
            Ok((line, _)) => Ok(input.episode.read_answer(String::from_utf8_lossy(&line).trim())),
            Err(_) => Err(Failure::TimedOut(input.limit)),
        };

        // A program that records itself repeats what the turn holds anyway.
        let answered = answer.as_ref().ok().map(|answer| format!("{ANSWER} {answer}"));
        let echoes =
            Vec::from_iter(text.lines().map(|line| format!("{INPUT} {line}")).chain(answered));
        let mut stderr = self.stderr.take();
        stderr.retain(|line| !echoes.contains(line));
        Reply { stderr, took: Some(took), is_late, ..Reply::new(answer) }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        kill(&self.child);
        lock(&RUNNING).retain(|child| !Arc::ptr_eq(child, &self.child));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `None` if the shell outlasts the grace. Its wrapper's `try_wait` would use up a notification of
/// the Windows job, so this asks the process itself.
fn wait_for_exit(child: &SharedChild) -> Option<ExitStatus> {
    let deadline = Instant::now() + EXIT_GRACE;
    while Instant::now() < deadline {
        if let Some(status) = lock(child).inner_mut().try_wait().ok()? {
            return Some(status);
        }
        thread::sleep(Duration::from_millis(1));
    }
    None
}

/// Stops the program and all that it started. This fails only if they are gone already. The
/// wrapper's `kill` would wait for a notification of the Windows job, which may never come.
fn kill(child: &SharedChild) {
    let mut child = lock(child);
    let _ = child.start_kill();
    let _ = child.inner_mut().wait();
}

#[cfg(unix)]
fn in_shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]);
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

/// Sends each input and times the line that comes back. Either can block, so this has a thread.
fn converse(
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    started: Instant,
    inputs: Receiver<String>,
    outputs: &Sender<(Vec<u8>, Duration)>,
) {
    let mut stdout = BufReader::new(stdout);
    let mut started = Some(started);
    for input in inputs {
        let start = started.take().unwrap_or_else(Instant::now);
        // A program that has stopped reading may still have answered.
        let _ = stdin.write_all(input.as_bytes());
        let mut line = Vec::new();
        let _ = stdout.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line);
        let _ = outputs.send((line, start.elapsed()));
    }
}
