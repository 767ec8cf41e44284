//! The runner that starts a new process for each input.

use super::folder::RunFolder;
use super::process::{Outcome, Request};
use super::runner::{IsCancelled, Job, Runner};
use super::supervisor::Supervisor;
use crate::system::Usage;
use std::time::Duration;
use std::{fs, io};

pub(crate) struct Cold {
    supervisor: Supervisor,
    /// How to start the program; each job sets the limits on time and output.
    request: Request,
    /// A command has none, and runs in the user's folder.
    folder: Option<RunFolder>,
    /// How many runners share a core, which makes each run slower by the clock.
    crowding: u32,
}

impl Cold {
    pub(crate) fn new(request: Request, folder: Option<RunFolder>, runners: usize) -> Self {
        let crowding = runners.div_ceil(std::thread::available_parallelism().map_or(1, usize::from)) as u32;
        Self { supervisor: Supervisor::default(), request, folder, crowding }
    }

    /// The program's real limit.
    pub(super) fn cpu_limit(&self) -> Duration {
        self.request.limits.cpu
    }

    /// Cleans the folder, writes the job's input, and returns the request that runs the program on it.
    pub(super) fn prepare(&self, job: &Job) -> io::Result<Request> {
        self.request.input.iter().try_for_each(|path| fs::write(path, job.input))?;
        let reset =
            |folder: &RunFolder| folder.reset(job.input, job.order).map(|input| (folder.root.clone().into(), input));
        Ok(Request {
            limits: Usage { cpu: job.cpu_limit, ..self.request.limits },
            sleep_limit: (2 * job.cpu_limit + Duration::from_secs(1)) * self.crowding,
            output_limit: job.output_limit,
            own_files: self.folder.as_ref().map(reset).transpose()?,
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
