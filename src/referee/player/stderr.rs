//! A program's stderr, turn by turn.
//!
//! Stderr and stdout are separate pipes, so a line that was written before an answer may be read
//! after it. To find the end of a turn, we keep a writing end of the stderr pipe too, and write a mark
//! into it. All that comes before the mark belongs to the turn.

use crate::referee::record::Excerpt;
use std::io::{self, BufRead, BufReader, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// It is not UTF-8, so no text contains it. A write this short to a pipe is atomic.
const MARK: &[u8] = b"\n\xff\xfeend of turn\n";

pub struct Stderr {
    marks: PipeWriter,
    turns: Receiver<Vec<String>>,
}

impl Stderr {
    /// Also returns the end for the program to write to.
    pub fn open() -> io::Result<(Stderr, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let (sender, turns) = mpsc::channel();
        thread::spawn(move || drain(reader, &sender));
        Ok((Stderr { marks: writer.try_clone()?, turns }, writer))
    }

    /// What was written since the last call.
    pub fn take(&mut self) -> Vec<String> {
        loop {
            match self.marks.write_all(MARK) {
                Ok(()) => return self.turns.recv().unwrap_or_default(),
                // Node.js makes the pipe that it shares with us non-blocking.
                Err(error) if error.kind() == ErrorKind::WouldBlock => thread::yield_now(),
                Err(_) => return Vec::new(),
            }
        }
    }
}

/// Reads all the time, so that the program never blocks on its stderr.
fn drain(pipe: PipeReader, turns: &Sender<Vec<String>>) -> io::Result<()> {
    let mut pipe = BufReader::new(pipe);
    let (mut excerpt, mut line) = (Excerpt::default(), Vec::new());
    while pipe.by_ref().take(4 * (Excerpt::LINE as u64 + 1)).read_until(b'\n', &mut line)? > 0 {
        if line == MARK[1..] {
            let _ = turns.send(std::mem::take(&mut excerpt).into_lines());
        } else {
            excerpt.push(&String::from_utf8_lossy(&line));
        }
        if !line.ends_with(b"\n") {
            pipe.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
