//! Another program as the bot. It may hang, crash or flood, and must leave nothing running.

use super::Ending;
use super::player::{Player, Reply};
use crate::game::{State, quote};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// More bytes than this, in a line or waiting behind one, are a flood.
const MAX_UNREAD: usize = 4000;
/// How long a bot that closed its output gets to exit and to finish its last words.
const EXIT_GRACE: Duration = Duration::from_millis(100);

type SharedChild = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// Bots have process groups of their own, which Ctrl-C does not reach unless we pass it on.
static RUNNING: Mutex<Vec<SharedChild>> = Mutex::new(Vec::new());

enum Heard {
    Line(String),
    Flood,
    Closed,
}

pub struct Process {
    child: SharedChild,
    inputs: Sender<String>,
    outputs: Receiver<(Heard, Duration)>,
    /// The last line of note on its stderr, sent when that closes.
    last_words: Receiver<String>,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Process> {
        static STOP_ON_INTERRUPT: Once = Once::new();
        STOP_ON_INTERRUPT.call_once(|| {
            // Without the handler, bots are still stopped at the end of each game.
            let _ = ctrlc::set_handler(|| {
                let running = lock(&RUNNING);
                running.iter().for_each(kill);
                std::process::exit(130);
            });
        });

        let mut running = lock(&RUNNING);
        let started = Instant::now();
        let mut child = in_shell(command).spawn()?;
        let stdin = child.stdin().take().expect("a piped stdin");
        let stdout = child.stdout().take().expect("a piped stdout");
        let stderr = child.stderr().take().expect("a piped stderr");
        let child = Arc::new(Mutex::new(child));
        running.push(Arc::clone(&child));

        let (inputs, input_queue) = mpsc::channel();
        let (output_queue, outputs) = mpsc::channel();
        let (words_queue, last_words) = mpsc::channel();
        thread::spawn(move || converse(stdin, stdout, started, input_queue, output_queue));
        thread::spawn(move || words_queue.send(last_line(stderr)));
        Ok(Process { child, inputs, outputs, last_words })
    }

    fn describe_exit(&self) -> String {
        let deadline = Instant::now() + EXIT_GRACE;
        let words = self.last_words.recv_timeout(EXIT_GRACE).unwrap_or_default();
        let status = loop {
            if let Ok(Some(status)) = lock(&self.child).try_wait() {
                break status.to_string();
            }
            if Instant::now() >= deadline {
                break "it closed its output".to_owned();
            }
            thread::sleep(Duration::from_millis(1));
        };
        if words.is_empty() {
            status
        } else {
            format!("{status}; its stderr ends with {}", quote(&words))
        }
    }
}

impl Player for Process {
    fn ask(&mut self, _: &State, input: String, limit: Duration) -> Reply {
        let start = Instant::now();
        let _ = self.inputs.send(input);
        let (answer, took) = match self.outputs.recv_timeout(limit) {
            Ok((Heard::Line(line), took)) => (Ok(line), took),
            Ok((Heard::Flood, took)) => (Err(Ending::Flooded), took),
            Ok((Heard::Closed, took)) => (Err(Ending::Crashed(self.describe_exit())), took),
            Err(_) => (Err(Ending::TimedOut(limit)), start.elapsed()),
        };
        Reply { answer, took }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.child);
        lock(&RUNNING).retain(|child| !Arc::ptr_eq(child, &self.child));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops the bot and all that it started. This fails only if they are gone already.
fn kill(child: &SharedChild) {
    let _ = lock(child).kill();
}

fn in_shell(command: &str) -> CommandWrap {
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut wrapped = CommandWrap::with_new(shell, |shell| {
        shell.args([flag, command]);
        shell.stdin(Stdio::piped());
        shell.stdout(Stdio::piped());
        shell.stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped
}

/// Sends each input and times the line that comes back. Either can block, so this has a thread.
fn converse(
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    started: Instant,
    inputs: Receiver<String>,
    outputs: Sender<(Heard, Duration)>,
) {
    let mut stdout = BufReader::with_capacity(4 * MAX_UNREAD, stdout);
    // The first turn includes the program's start.
    let mut started = Some(started);
    for input in inputs {
        let start = started.take().unwrap_or_else(Instant::now);
        // A bot that has stopped reading may still have answered.
        let _ = stdin.write_all(input.as_bytes());
        let line = read_line(&mut stdout);
        let heard = if line.is_empty() {
            Heard::Closed
        } else if line.len() + stdout.buffer().len() >= MAX_UNREAD {
            Heard::Flood
        } else {
            Heard::Line(String::from_utf8_lossy(&line).trim().to_owned())
        };
        let _ = outputs.send((heard, start.elapsed()));
    }
}

/// The next line, or its first `MAX_UNREAD` bytes. Empty when the pipe has closed.
fn read_line(pipe: &mut impl BufRead) -> Vec<u8> {
    let mut line = Vec::new();
    let _ = pipe.take(MAX_UNREAD as u64).read_until(b'\n', &mut line);
    line
}

/// Drains stderr, so that the bot never blocks on it, and returns its last line that is not blank.
fn last_line(stderr: ChildStderr) -> String {
    let mut stderr = BufReader::new(stderr);
    let lines = std::iter::repeat_with(|| read_line(&mut stderr));
    let lines = lines.take_while(|line| !line.is_empty());
    let last = lines.filter(|line| !line.trim_ascii().is_empty()).last();
    String::from_utf8_lossy(last.unwrap_or_default().trim_ascii()).into_owned()
}
