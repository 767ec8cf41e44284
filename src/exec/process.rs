//! Runs one command under limits, and watches it.

use crate::lang::clipped;
use crate::system::{self, Exit, Group, Usage};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// The limit on output is a thousand times any right output.
pub(crate) const OUTPUT_LIMIT: usize = 1 << 20;
/// A compiler's first error is at the start of standard error, and a crash's cause at the end.
const KEPT_ERRORS: usize = 16 << 10;
pub(super) const WATCH_EVERY: Duration = Duration::from_millis(10);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Invocation {
    /// The program, then its arguments.
    Direct(Vec<OsString>),
    Shell(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub invocation: Invocation,
    pub folder: Option<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    /// A file, not a pipe: it cannot break or fill up, whatever the program reads.
    pub input: Option<OsString>,
    pub limits: Usage,
    pub wall_limit: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Excess {
    Cpu,
    Wall,
    Memory,
    Output,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub exit: Exit,
    pub excess: Option<Excess>,
    pub usage: Usage,
    pub output: String,
    pub errors: String,
    /// The program was seen to read standard input, which only a cold run shows.
    pub read_input: bool,
    pub is_warm: bool,
}

/// What a stream has said: its start, and its end.
#[derive(Default)]
struct Capture {
    head: Vec<u8>,
    tail: VecDeque<u8>,
}

impl Capture {
    fn drain(
        mut stream: impl Read + Send + 'static,
        head: usize,
        closed: Sender<()>,
    ) -> io::Result<Arc<Mutex<Capture>>> {
        let capture = Arc::new(Mutex::new(Capture::default()));
        let shared = Arc::clone(&capture);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let (Ok(count @ 1..), Ok(mut capture)) = (stream.read(&mut buffer), shared.lock()) {
                let (first, rest) = buffer[..count].split_at(count.min(head - capture.head.len()));
                capture.head.extend(first);
                capture.tail.extend(rest);
                let surplus = capture.tail.len().saturating_sub(KEPT_ERRORS);
                capture.tail.drain(..surplus);
            }
            drop(closed);
        })?;
        Ok(capture)
    }

    fn overflowed(capture: &Mutex<Capture>) -> bool {
        capture.lock().is_ok_and(|capture| !capture.tail.is_empty())
    }

    fn text(capture: &Mutex<Capture>) -> String {
        let bytes =
            capture.lock().map(|capture| capture.head.iter().chain(&capture.tail).copied().collect::<Vec<u8>>());
        String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()
    }
}

impl Request {
    pub(super) fn command(&self) -> io::Result<Command> {
        let mut command = match &self.invocation {
            Invocation::Shell(line) => system::shell(line),
            Invocation::Direct(words) => {
                let mut command = Command::new(words.first().ok_or(io::ErrorKind::InvalidInput)?);
                command.args(&words[1..]);
                command
            }
        };
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command.envs(self.environment.iter().cloned());
        Ok(command)
    }

    fn excess(&self, usage: Usage) -> Option<Excess> {
        (usage.memory > self.limits.memory)
            .then_some(Excess::Memory)
            .or((usage.cpu > self.limits.cpu).then_some(Excess::Cpu))
    }

    /// A program that computes on a crowded machine is left to the limit on CPU time, which it is sure to reach.
    pub(super) fn is_waiting(&self, elapsed: Duration, usage: Usage) -> bool {
        elapsed > self.wall_limit && usage.cpu < elapsed / 20
    }

    /// `None` when the run was cancelled.
    pub(super) fn run(&self, is_cancelled: &dyn Fn() -> bool) -> io::Result<Option<Outcome>> {
        let mut input = self.input.as_ref().map(File::open).transpose()?;
        let stdin = input.as_ref().map_or(Ok(Stdio::null()), |file| file.try_clone().map(Stdio::from))?;
        let mut command = self.command()?;
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Instant::now();
        let mut group = KillOnDrop(Group::spawn(command, self.limits)?);
        let (closed, streams) = channel();
        let output = Capture::drain(
            group.0.child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?,
            OUTPUT_LIMIT,
            closed.clone(),
        )?;
        let errors =
            Capture::drain(group.0.child.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?, KEPT_ERRORS, closed)?;
        let (mut usage, mut excess, mut cancelled) = (Usage::default(), None, false);
        let (mut watched, mut nap) = (started, Duration::from_micros(20));
        let (exit, last_usage) = loop {
            // The streams close as the program ends, so that is the moment to look.
            let streams_closed = streams.recv_timeout(WATCH_EVERY) == Err(RecvTimeoutError::Disconnected);
            if let Some(end) = group.0.try_wait()? {
                break end;
            }
            if streams_closed {
                std::thread::sleep(nap);
                nap = WATCH_EVERY.min(2 * nap);
            }
            if watched.elapsed() >= WATCH_EVERY {
                (watched, usage) = (Instant::now(), usage.max(group.0.usage()));
                excess = excess.or(self.excess(usage)).or(Capture::overflowed(&output).then_some(Excess::Output));
                excess = excess.or(self.is_waiting(started.elapsed(), usage).then_some(Excess::Wall));
                cancelled |= is_cancelled();
                if excess.is_some() || cancelled {
                    group.0.kill();
                }
            }
        };
        drop(group);
        // Only a child that escaped could keep the streams open now.
        let _ = streams.recv_timeout(Duration::from_secs(1));
        let usage = usage.max(last_usage);
        // Where some CPU time shows only at the end, the clock may have stopped a program that was busy.
        let excess = excess.filter(|&excess| excess != Excess::Wall || usage.cpu <= self.limits.cpu);
        let excess = excess.or(self.excess(usage)).or(Capture::overflowed(&output).then_some(Excess::Output));
        let read_input = input.as_mut().is_some_and(|file| file.stream_position().is_ok_and(|position| position > 0));
        // Of endless output, the start says it all.
        let output = clipped(&Capture::text(&output), if excess == Some(Excess::Output) { 2000 } else { usize::MAX });
        Ok((!cancelled).then(|| Outcome {
            exit,
            excess,
            usage,
            output,
            errors: Capture::text(&errors),
            read_input,
            is_warm: false,
        }))
    }
}

/// Ends a program and all that it started, however its watcher returns.
pub(super) struct KillOnDrop(pub Group);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.0.kill();
        // A program that is still dying could hold the files of the next run.
        while self.0.try_wait().is_ok_and(|end| end.is_none()) {
            std::thread::sleep(Duration::from_millis(1));
        }
        system::kill_orphans();
    }
}

/// A stream's lines as they come. `at_end` is called when it closes.
pub(super) fn lines(
    stream: impl Read + Send + 'static,
    at_end: impl FnOnce() + Send + 'static,
) -> io::Result<Receiver<String>> {
    let (sender, receiver) = channel();
    std::thread::Builder::new().spawn(move || {
        let _ = BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        at_end();
    })?;
    Ok(receiver)
}
