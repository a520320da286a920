//! A subprocess that talks in lines, and that cannot block or swamp its caller whatever it does.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::cleanup::Group;
use super::protocol::MAX_LINE_BYTES;

const BLOCK_BYTES: u64 = 1 << 16;
const MAX_STDERR_BYTES: usize = 16 << 20;
const STDERR_TAIL_BYTES: usize = 600;
const POLL: Duration = Duration::from_millis(50);
/// How long a process has to leave by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(2);

/// Standard error since the last request.
#[derive(Default)]
struct Stderr {
    total: usize,
    tail: Vec<u8>,
}

#[derive(Clone, Default)]
struct SharedStderr(Arc<Mutex<Stderr>>);

impl SharedStderr {
    fn get(&self) -> MutexGuard<'_, Stderr> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for SharedStderr {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stderr = self.get();
        stderr.total += bytes.len();
        stderr.tail.extend(bytes);
        let excess = stderr.tail.len().saturating_sub(STDERR_TAIL_BYTES);
        stderr.tail.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The pieces in which standard output is passed on.
#[derive(Clone, Copy)]
pub enum Framing {
    Lines,
    Blocks,
}

pub struct Process {
    group: Group,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    stderr: SharedStderr,
    stderr_reader: JoinHandle<io::Result<u64>>,
}

impl Process {
    /// The child's own temporary files go to `scratch`, so they are removed even if it is killed.
    pub fn spawn(words: &[String], scratch: &Path, framing: Framing) -> Result<Self, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("TMPDIR", scratch);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(&mut command).map_err(|error| format!("cannot start: {error}"))?;
        let (Some(mut stdin), Some(stdout), Some(mut stderr_pipe)) =
            (group.0.stdin.take(), group.0.stdout.take(), group.0.stderr.take())
        else {
            unreachable!("all three streams are piped")
        };
        let (requests, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (read, replies) = mpsc::sync_channel(0);
        thread::spawn(move || read_pieces(stdout, framing, &read));
        let stderr = SharedStderr::default();
        let mut sink = stderr.clone();
        let stderr_reader = thread::spawn(move || io::copy(&mut stderr_pipe, &mut sink));
        Ok(Self { group, requests, replies, stderr, stderr_reader })
    }

    /// Sends a line and waits for one. After an error the process is of no more use.
    pub fn ask(&mut self, line: &str, timeout: Duration) -> Result<Vec<u8>, String> {
        self.stderr.get().total = 0;
        // A process that has stopped reading shows below, as an exit or a time-out.
        let _ = self.requests.send(format!("{line}\n"));
        let reply = self.next_line(timeout).map_err(|cause| self.with_stderr(&cause))?;
        self.stderr.get().tail.clear();
        Ok(reply)
    }

    fn next_line(&mut self, timeout: Duration) -> Result<Vec<u8>, String> {
        let start = Instant::now();
        loop {
            match self.next_piece(start, timeout)? {
                None => return Err(self.gone()),
                Some(line) if line.len() as u64 > MAX_LINE_BYTES => {
                    return Err(format!("wrote a line of more than {} MiB", MAX_LINE_BYTES >> 20));
                }
                Some(line) if !line.trim_ascii().is_empty() => return Ok(line),
                Some(_) => {}
            }
        }
    }

    /// More of the output, or nothing once the process has ended well.
    pub fn next_block(&mut self, timeout: Duration) -> Result<Vec<u8>, String> {
        let block = self.next_piece(Instant::now(), timeout).and_then(|piece| match piece {
            Some(block) => Ok(block),
            None if wait(&mut self.group).is_some_and(|status| status.success()) => Ok(Vec::new()),
            None => Err(self.gone()),
        });
        block.map_err(|cause| self.with_stderr(&cause))
    }

    /// Nothing, once the output is closed.
    fn next_piece(&mut self, start: Instant, timeout: Duration) -> Result<Option<Vec<u8>>, String> {
        while start.elapsed() <= timeout {
            // Its children would hold the pipe open after it has gone. What it wrote can still be read.
            if self.group.0.try_wait().is_ok_and(|exit| exit.is_some()) {
                self.group.end();
            }
            let received = self.replies.recv_timeout(POLL);
            if self.stderr.get().total > MAX_STDERR_BYTES {
                return Err(format!("wrote more than {} MiB to standard error", MAX_STDERR_BYTES >> 20));
            }
            match received {
                Err(RecvTimeoutError::Timeout) => {}
                piece => return Ok(piece.ok()),
            }
        }
        Err(format!("gave no answer within {timeout:?}"))
    }

    fn gone(&mut self) -> String {
        let exit = wait(&mut self.group);
        poll(POLL * 4, || self.stderr_reader.is_finished().then_some(()));
        exit.map_or("closed its output".into(), |status| format!("ended without an answer ({status})"))
    }

    fn with_stderr(&self, cause: &str) -> String {
        match String::from_utf8_lossy(&self.stderr.get().tail).trim() {
            "" => cause.into(),
            tail => format!("{cause}; standard error ends: {tail}"),
        }
    }

    pub fn close_input(&mut self) {
        self.requests = mpsc::channel().0;
    }

    /// Closes its input and lets it leave, where dropping it would kill it.
    pub fn finish(mut self) {
        self.close_input();
        wait(&mut self.group);
    }
}

fn read_pieces(stdout: impl Read, framing: Framing, pieces: &SyncSender<Vec<u8>>) -> Option<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut piece = Vec::new();
        let read = match framing {
            Framing::Lines => stdout.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut piece),
            Framing::Blocks => stdout.by_ref().take(BLOCK_BYTES).read_to_end(&mut piece),
        };
        read.ok().filter(|&bytes| bytes > 0)?;
        pieces.send(piece).ok()?;
    }
}

fn wait(group: &mut Group) -> Option<ExitStatus> {
    poll(GRACE, || group.0.try_wait().ok().flatten())
}

/// The steps are short because a benchmark's clock runs until the process has gone.
fn poll<T>(limit: Duration, mut ready: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match ready() {
            None if start.elapsed() < limit => thread::sleep(Duration::from_micros(100)),
            result => return result,
        }
    }
}
