//! A small second gridrun process that starts the programs.
//!
//! A child's peak memory starts from its parent's, so only a parent that holds next to nothing can
//! measure it. And since the supervisor stops when its standard input closes, no program outlives
//! gridrun, however that ends.

use super::capture::lines;
use super::process::{Outcome, Request, WATCH_EVERY};
use super::runner::IsCancelled;
use super::server::{self, Served, WarmRequest};
use crate::system;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};

/// The first argument that makes gridrun a supervisor.
pub(crate) const ARGUMENT: &str = "__supervise";
/// A longer reply leaves the supervisor larger, which the next cold run's measurement would inherit.
const LONG_REPLY: usize = 16 << 10;

#[derive(Serialize, Deserialize)]
enum Order {
    Cold(Request),
    Warm(WarmRequest),
}

/// The supervisor's side: one order a line in, one reply a line out.
pub(crate) fn serve() {
    system::adopt_orphans();
    let closed = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&closed);
    let Ok(orders) = lines(io::stdin(), move || flag.store(true, Ordering::Relaxed)) else { return };
    let (is_closed, mut server) = (|| closed.load(Ordering::Relaxed), None);
    let mut orders = orders.iter().map_while(|line| serde_json::from_str(&line).ok());
    // A reply fails only when gridrun is gone, and then there is nobody to tell.
    let _ = orders.try_for_each(|order| match order {
        Order::Cold(request) => reply(request.run(&is_closed)),
        Order::Warm(request) => reply(server::run(&mut server, &request, &is_closed).map(Some)),
    });
}

fn reply(result: io::Result<Option<impl Serialize>>) -> io::Result<()> {
    send(&mut io::stdout(), &result.map_err(|error| (error.raw_os_error(), error.to_string())))
}

fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    to.write_all(&line).and_then(|()| to.flush())
}

/// gridrun's side. The process starts with the first order, and ends when an order is cancelled.
#[derive(Default)]
pub(crate) struct Supervisor(Option<Link>);

struct Link {
    process: Child,
    replies: Receiver<String>,
}

impl Supervisor {
    /// `None` when the run was cancelled.
    pub(crate) fn run(&mut self, request: Request, is_cancelled: IsCancelled) -> io::Result<Option<Outcome>> {
        self.ask(&Order::Cold(request), is_cancelled)
    }

    pub(super) fn run_warm(&mut self, request: WarmRequest, is_cancelled: IsCancelled) -> io::Result<Option<Served>> {
        self.ask(&Order::Warm(request), is_cancelled)
    }

    fn ask<T: DeserializeOwned>(&mut self, order: &Order, is_cancelled: IsCancelled) -> io::Result<Option<T>> {
        let mut link = self.0.take().map_or_else(Link::start, Ok)?;
        send(link.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, order)?;
        let reply = loop {
            match link.replies.recv_timeout(WATCH_EVERY) {
                Ok(reply) => break reply,
                Err(RecvTimeoutError::Timeout) if is_cancelled() => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::UnexpectedEof.into()),
            }
        };
        if reply.len() < LONG_REPLY || matches!(order, Order::Warm(_)) {
            self.0 = Some(link);
        }
        let error =
            |(code, text): (Option<i32>, String)| code.map_or(io::Error::other(text), io::Error::from_raw_os_error);
        serde_json::from_str::<Result<_, _>>(&reply)?.map_err(error)
    }
}

impl Link {
    fn start() -> io::Result<Self> {
        let own = std::env::current_exe()?;
        // A unit test is no supervisor, but the binary is built in the folder above it.
        #[cfg(test)]
        let own = own.with_file_name(format!("../gridrun{}", std::env::consts::EXE_SUFFIX));
        let mut command = Command::new(own);
        system::shield_from_ctrl_c(&mut command);
        let mut process =
            command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let replies = lines(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?, || ())?;
        Ok(Self { process, replies })
    }
}

impl Drop for Link {
    /// Waiting closes the supervisor's input, at which it ends its program and itself.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
