//! Another program as the player. It may hang, crash, flood, or never read its input.

use super::process::{Process, crash_of, lock};
use super::stderr::Stderr;
use super::{Input, Player, Reply};
use crate::referee::record::{ANSWER, Crash, Excerpt, Failure, INPUT};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter::from_fn;
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// A line of this many bytes is a flood. Many lines are not: they wait in the pipe and answer the
/// next turns, so the verdict never depends on how fast they come.
const MAX_LINE: usize = 4000;
/// How many lines of a crash report on stdout are read.
const MOST_REPORT_LINES: usize = 100;
/// How long a program that closed its output gets to exit and to finish its last words.
const EXIT_GRACE: Duration = Duration::from_millis(500);
/// How long a program that has timed out is still watched, to tell a late answer or a slow crash
/// from silence.
const AFTER_TIMEOUT: Duration = Duration::from_millis(400);
/// How often a silent program is checked for having exited.
const POLL: Duration = Duration::from_millis(10);

/// A line of stdout with its line end, and when it came. It is empty once stdout is closed.
type Line = (Vec<u8>, Instant);

/// A running program that speaks the protocol. It plays one game, and is killed when dropped.
pub struct Program {
    process: Process,
    inputs: Sender<String>,
    /// When the writing of the last input began.
    sent: Arc<Mutex<Instant>>,
    outputs: Receiver<Line>,
    stderr: Stderr,
}

impl Program {
    /// Starts a command of the system's shell: `sh`, or `cmd` on Windows. The first turn's time
    /// counts from here.
    pub fn start(command: &str) -> io::Result<Program> {
        let (stderr, stderr_pipe) = Stderr::open()?;
        let (process, stdin, stdout) = Process::start(command, stderr_pipe)?;
        let (inputs, input_queue) = mpsc::channel();
        let (output_queue, outputs) = mpsc::sync_channel(0);
        let sent = Arc::new(Mutex::new(process.started));
        let stamp = Arc::clone(&sent);
        // Either pipe can block, and neither may hold up the other.
        thread::spawn(move || send_inputs(stdin, input_queue, &stamp));
        thread::spawn(move || read_lines(stdout, &output_queue));
        Ok(Program { process, inputs, sent, outputs, stderr })
    }

    /// `None` if the program writes no whole line within `wait`.
    fn next_line(&self, wait: Duration) -> Option<Line> {
        let (start, closed) = (Instant::now(), || (Vec::new(), Instant::now()));
        while start.elapsed() < wait {
            match self.outputs.recv_timeout(POLL) {
                Ok(heard) => return Some(heard),
                Err(RecvTimeoutError::Disconnected) => return Some(closed()),
                // A child of it may hold the pipe open. What is in the pipe already still counts.
                Err(RecvTimeoutError::Timeout)
                    if self.process.exit_within(Duration::ZERO).is_some() =>
                {
                    let exited = closed();
                    self.process.kill();
                    return Some(self.outputs.recv_timeout(EXIT_GRACE).unwrap_or(exited));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        None
    }

    /// Why there is no answer, given that stdout was closed when the turn had lasted `took`.
    fn closed(&self, took: Duration, limit: Option<Duration>) -> Failure {
        match (self.process.exit_within(EXIT_GRACE), limit.is_some_and(|limit| took > limit)) {
            (Some(status), true) if !status.success() => {
                let late_after = Some(Duration::from_millis(took.as_millis() as u64));
                Failure::Crashed(Crash { late_after, ..crash_of(status) })
            }
            (_, true) => Failure::TimedOut(limit),
            (Some(status), false) => Failure::Crashed(crash_of(status)),
            (None, false) => Failure::Crashed("it closed its output".into()),
        }
    }

    /// Whether this line of stdout is no answer, but a trace of a crash. A crash in the middle of an
    /// answer leaves a line without its end, and PHP reports one on stdout, after a blank line.
    fn is_left_by_crash(&self, line: &[u8]) -> bool {
        let is_suspect = !line.ends_with(b"\n") || line.trim_ascii().is_empty();
        is_suspect && self.process.exit_within(EXIT_GRACE).is_some_and(|status| !status.success())
    }
}

impl Player for Program {
    fn reply(&mut self, input: &Input) -> Reply {
        let text = input.episode.input(input.state, input.turn);
        let asked = Instant::now();
        let _ = self.inputs.send(text.clone());
        let wait = input.limit.map_or(Duration::MAX, |limit| limit.saturating_add(AFTER_TIMEOUT));
        let heard = self.next_line(wait);
        let start =
            if input.turn == 0 { self.process.started } else { asked.max(*lock(&self.sent)) };
        let took = heard
            .as_ref()
            .map_or(input.limit.unwrap_or(wait), |(_, came)| came.saturating_duration_since(start));
        let mut on_stdout = Excerpt::default();
        let answer = match heard {
            None => Err(Failure::TimedOut(input.limit)),
            Some((line, _)) if line.is_empty() => Err(self.closed(took, input.limit)),
            Some((line, _)) if line.len() >= MAX_LINE => Err(Failure::Flooded),
            Some((line, _)) if self.is_left_by_crash(&line) => {
                let rest = from_fn(|| self.next_line(EXIT_GRACE)).map(|(line, _)| line);
                for line in rest.take_while(|line| !line.is_empty()).take(MOST_REPORT_LINES) {
                    on_stdout.push(&String::from_utf8_lossy(&line));
                }
                Err(self.closed(took, input.limit))
            }
            Some((line, _)) => Ok(input.episode.read_answer(String::from_utf8_lossy(&line).trim())),
        };

        // The `[in]` and `[out]` lines of a program that records itself only repeat the turn.
        let answered = answer.as_ref().ok().map(|answer| format!("{ANSWER} {answer}"));
        let echoes =
            Vec::from_iter(text.lines().map(|line| format!("{INPUT} {line}")).chain(answered));
        let mut stderr = self.stderr.take();
        stderr.retain(|line| !echoes.contains(line));
        stderr.extend(on_stdout.into_lines());
        Reply { stderr, took: Some(took), ..Reply::new(answer) }
    }
}

fn send_inputs(mut stdin: ChildStdin, inputs: Receiver<String>, sent: &Mutex<Instant>) {
    for input in inputs {
        *lock(sent) = Instant::now();
        // A program that has stopped reading may still answer.
        let _ = stdin.write_all(input.as_bytes());
    }
}

/// Reads at most one line ahead, so that a flood cannot fill our memory. Ends with the game.
fn read_lines(stdout: ChildStdout, outputs: &SyncSender<Line>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let _ = stdout.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line);
        if outputs.send((line, Instant::now())).is_err() {
            return;
        }
    }
}
