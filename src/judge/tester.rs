//! A task and a program together: inputs go in, and trials come out.

use super::trial::Trial;
use crate::exec::{IsCancelled, Job, OUTPUT_LIMIT, Pool, Runner, Start};
use crate::problem::{Input, Task, TaskError};
use crate::system::Usage;
use crate::toolchain::{self, Program};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// The least limit on output where a right one may be far longer than the expected one.
const OPEN_OUTPUT_LIMIT: usize = 32 << 20;

/// Why there is no verdict.
#[derive(Debug)]
pub(crate) enum Error {
    Program(toolchain::Error),
    Task(TaskError),
}

impl From<toolchain::Error> for Error {
    fn from(error: toolchain::Error) -> Self {
        Self::Program(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Program(error.into())
    }
}

impl From<TaskError> for Error {
    fn from(error: TaskError) -> Self {
        Self::Task(error)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Building,
    Judging {
        runs: usize,
    },
    Searching,
    /// A run has not ended quickly and is given this whole limit, or with `None`, that run is over.
    Stalled(Option<Duration>),
    /// Shrinking and diagnosing follow the verdict.
    Shrinking,
    Diagnosing,
    Fixing,
    /// One more run is done.
    Ran,
}

pub(crate) struct Tester<'a> {
    pub task: &'a dyn Task,
    pub program: &'a Program,
    pub pool: &'a Pool,
    pub is_interrupted: IsCancelled<'a>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    allows_warm_runs: AtomicBool,
    /// A checker that fails on one output costs only that run.
    is_tolerant: bool,
}

impl<'a> Tester<'a> {
    pub(crate) fn new(
        task: &'a dyn Task,
        program: &'a Program,
        pool: &'a Pool,
        is_interrupted: IsCancelled<'a>,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        Self {
            task,
            program,
            pool,
            is_interrupted,
            progress,
            allows_warm_runs: AtomicBool::new(true),
            is_tolerant: false,
        }
    }

    pub(crate) fn limits(&self) -> Usage {
        self.program.limits
    }

    pub(crate) fn allows_warm_runs(&self) -> bool {
        self.allows_warm_runs.load(Relaxed)
    }

    /// Makes every later run cold, once a warm one has gone otherwise than a cold one.
    pub(crate) fn stop_warm_runs(&self) {
        self.allows_warm_runs.store(false, Relaxed);
    }

    /// The trials in the order of the inputs, up to the first that `is_last` or that was cancelled.
    pub(crate) fn run(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        start: Start,
        cpu_limit: impl Fn(&Input) -> Duration + Sync,
        is_last: impl Fn(&Trial) -> bool + Sync,
        is_cancelled: IsCancelled,
    ) -> Result<Vec<Trial>, Error> {
        let run = |runner: &mut dyn Runner, input: Input, is_cancelled: IsCancelled| {
            self.run_on(runner, (&input, ""), start, cpu_limit(&input), is_cancelled)
        };
        self.pool.map_until(inputs, run, is_last, is_cancelled)
    }

    /// One run on a runner of the pool. Only a copy of the program takes an order.
    pub(crate) fn run_on(
        &self,
        runner: &mut dyn Runner,
        (input, order): (&Input, &str),
        start: Start,
        cpu_limit: Duration,
        is_cancelled: IsCancelled,
    ) -> Result<Option<Trial>, Error> {
        let start = if self.allows_warm_runs() { start } else { Start::Cold };
        // Twice the right output leaves room for CRLF and a space at the end of each line.
        let least = if self.task.has_many_answers() { OPEN_OUTPUT_LIMIT } else { OUTPUT_LIMIT };
        let output_limit = least.max(2 * self.task.expected(input)?.len());
        let outcome = runner.run(&Job { input: input.text(), order, cpu_limit, output_limit, start }, is_cancelled)?;
        Ok(outcome.map(|outcome| Trial::new(self.task, input.clone(), outcome, self.is_tolerant)).transpose()?)
    }

    /// The same task with a copy of the program. A copy runs warm only if the program may.
    pub(crate) fn of_copy<'b>(&'b self, program: &'b Program, pool: &'b Pool, is_over: IsCancelled<'b>) -> Tester<'b> {
        let allows_warm_runs = AtomicBool::new(self.allows_warm_runs());
        Tester { allows_warm_runs, is_tolerant: true, ..Tester::new(self.task, program, pool, is_over, &|_| ()) }
    }

    /// The same program, for runs on which no verdict rests.
    pub(crate) fn tolerant(&self) -> Tester<'_> {
        self.of_copy(self.program, self.pool, self.is_interrupted)
    }

    /// One run as the contest would make it. `None` if it was cancelled.
    pub(crate) fn run_cold(&self, input: &Input, is_cancelled: IsCancelled) -> Result<Option<Trial>, Error> {
        self.run_cold_for(self.limits().cpu, input, is_cancelled)
    }

    /// The same with another limit on its CPU time.
    pub(crate) fn run_cold_for(
        &self,
        limit: Duration,
        input: &Input,
        is_cancelled: IsCancelled,
    ) -> Result<Option<Trial>, Error> {
        Ok(self.run(std::iter::once(input.clone()), Start::Cold, |_| limit, |_| true, is_cancelled)?.pop())
    }
}
