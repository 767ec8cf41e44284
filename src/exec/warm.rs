//! The runner that keeps an interpreter alive between inputs, and runs cold whatever that cannot serve.

use super::cold::Cold;
use super::process::{Invocation, Outcome, Request};
use super::runner::{IsCancelled, Job, Runner, Start};
use super::server::{Served, WarmRequest};
use super::supervisor::Supervisor;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// After so many runs that each needed a new interpreter, cold runs are the quicker way.
const MOST_RESTARTS: u32 = 3;
/// Cancelling ends the interpreter too, so a run gets this long to end by itself.
const CANCEL_GRACE: Duration = Duration::from_millis(500);

pub(crate) struct Warm {
    /// The server's own, since a cold run ends every child of its supervisor.
    supervisor: Supervisor,
    cold: Cold,
    server: Invocation,
    /// The files to which the server sends the program's output and its errors.
    streams: [PathBuf; 2],
    restarts_left: u32,
}

impl Warm {
    pub(crate) fn new(cold: Cold, server: Invocation, streams: [PathBuf; 2]) -> Self {
        Self { supervisor: Supervisor::default(), cold, server, streams, restarts_left: MOST_RESTARTS }
    }
}

impl Runner for Warm {
    fn run(&mut self, job: &Job, is_cancelled: IsCancelled) -> io::Result<Option<Outcome>> {
        if job.start == Start::Warm && self.restarts_left > 0 {
            let launch = Request { invocation: self.server.clone(), ..self.cold.prepare(job)? };
            let request = WarmRequest { launch, streams: self.streams.clone().map(Into::into) };
            let started = Instant::now();
            match self.supervisor.run_warm(request, &|| started.elapsed() > CANCEL_GRACE && is_cancelled()) {
                Ok(None) => return Ok(None),
                Ok(Some(Served::Ran { outcome, needs_restart })) => {
                    self.restarts_left -= u32::from(needs_restart);
                    return Ok(Some(outcome));
                }
                Ok(Some(Served::Declined)) => self.restarts_left -= 1,
                Ok(Some(Served::Unfit)) | Err(_) => self.restarts_left = 0,
            }
        }
        self.cold.run(job, is_cancelled)
    }
}
