//! A small second gridrun process that starts the programs.
//!
//! A child's peak memory starts from its parent's, so only a parent that holds next to nothing can
//! measure it. And since the supervisor stops when its standard input closes, no program outlives
//! gridrun, however that ends.

use super::process::{Outcome, Request};
use crate::system;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// The first argument that makes gridrun a supervisor.
pub(crate) const ARGUMENT: &str = "__supervise";

type Reply = Result<Option<Outcome>, String>;

/// The supervisor's side: one request a line in, one reply a line out.
pub(crate) fn serve() {
    system::adopt_orphans();
    let closed = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&closed);
    let Ok(requests) = lines(io::stdin(), move || flag.store(true, Ordering::Relaxed)) else { return };
    for request in requests.iter().map_while(|line| serde_json::from_str::<Request>(&line).ok()) {
        let reply: Reply =
            request.run(&|| closed.load(Ordering::Relaxed), system::kill_orphans).map_err(|error| error.to_string());
        if send(&mut io::stdout(), &reply).is_err() {
            return;
        }
    }
}

fn send(to: &mut impl Write, message: &impl serde::Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    to.write_all(&line).and_then(|()| to.flush())
}

fn lines(stream: impl Read + Send + 'static, at_end: impl FnOnce() + Send + 'static) -> io::Result<Receiver<String>> {
    let (sender, receiver) = channel();
    std::thread::Builder::new().spawn(move || {
        let _ = BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        at_end();
    })?;
    Ok(receiver)
}

/// Runs one request at a time.
pub(super) struct Runner {
    /// gridrun's own executable. Without one, programs are started from this process.
    executable: Option<PathBuf>,
    link: Option<Link>,
}

struct Link {
    supervisor: Child,
    replies: Receiver<String>,
}

impl Runner {
    pub(super) fn new(executable: Option<PathBuf>) -> Self {
        Self { executable, link: None }
    }

    /// `None` when it was cancelled.
    pub(super) fn run(&mut self, request: &Request, is_cancelled: &dyn Fn() -> bool) -> io::Result<Option<Outcome>> {
        let Some(executable) = &self.executable else { return request.run(is_cancelled, || ()) };
        let mut link = self.link.take().map_or_else(|| Link::start(Command::new(executable)), Ok)?;
        send(link.supervisor.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, request)?;
        let reply = loop {
            match link.replies.recv_timeout(Duration::from_millis(10)) {
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Timeout) if is_cancelled() => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::UnexpectedEof.into()),
            }
        };
        // A long reply leaves the supervisor larger, which the next measurement would inherit.
        if reply.len() < 16 << 10 {
            self.link = Some(link);
        }
        serde_json::from_str::<Reply>(&reply)?.map_err(io::Error::other)
    }
}

impl Link {
    fn start(mut command: Command) -> io::Result<Self> {
        system::shield_from_ctrl_c(&mut command);
        let mut supervisor =
            command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let replies = lines(supervisor.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?, || ())?;
        Ok(Self { supervisor, replies })
    }
}

impl Drop for Link {
    /// Waiting closes the supervisor's input, at which it ends its program and itself.
    fn drop(&mut self) {
        let _ = self.supervisor.wait();
    }
}
