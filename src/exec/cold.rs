//! The runner that starts a new process for each input.

use super::process::{Outcome, Request};
use super::runner::{IsCancelled, Job, Runner};
use super::supervisor::Supervisor;
use crate::system::Usage;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

pub(crate) struct Cold {
    supervisor: Supervisor,
    /// How to start the program; each job sets the limits on time.
    request: Request,
    /// Where the program opens its input by name, besides reading standard input.
    input_copies: Vec<PathBuf>,
    /// How many runners share a core, which makes each run slower by the clock.
    crowding: u32,
}

impl Cold {
    pub(crate) fn new(request: Request, input_copies: Vec<PathBuf>, runners: usize) -> Self {
        let crowding = runners.div_ceil(std::thread::available_parallelism().map_or(1, usize::from)) as u32;
        Self { supervisor: Supervisor::default(), request, input_copies, crowding }
    }

    /// The program's real limit.
    pub(super) fn cpu_limit(&self) -> Duration {
        self.request.limits.cpu
    }

    /// Writes the job's input, and returns the request that runs the program on it.
    pub(super) fn prepare(&self, job: &Job) -> io::Result<Request> {
        self.request.input.iter().try_for_each(|path| fs::write(path, job.input))?;
        for copy in &self.input_copies {
            // A name that this system refuses is one that the program cannot open either.
            let _ = copy.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(copy, job.input));
        }
        Ok(Request {
            limits: Usage { cpu: job.cpu_limit, ..self.request.limits },
            wall_limit: (2 * job.cpu_limit + Duration::from_secs(1)) * self.crowding,
            ..self.request.clone()
        })
    }
}

impl Runner for Cold {
    fn run(&mut self, job: &Job, is_cancelled: IsCancelled) -> io::Result<Option<Outcome>> {
        let request = self.prepare(job)?;
        self.supervisor.run(request, is_cancelled)
    }
}
