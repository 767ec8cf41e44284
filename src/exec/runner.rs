//! The judge's only view of a program.

use super::process::Outcome;
use std::io;
use std::time::Duration;

/// Asked now and then during long work, which stops once it says yes.
pub(crate) type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// In a new process, as on a contest site.
    Cold,
    /// In an interpreter that is kept alive, if the runner has one that can serve.
    Warm,
}

pub(crate) struct Job<'a> {
    pub input: &'a str,
    /// Unless it is empty, the program finds this in the file `gridrun.order` of its folder.
    pub order: &'a str,
    pub cpu_limit: Duration,
    /// In bytes.
    pub output_limit: usize,
    pub start: Start,
}

/// Runs one program on one input at a time.
pub(crate) trait Runner: Send {
    /// `None` when the run was cancelled.
    fn run(&mut self, job: &Job, is_cancelled: IsCancelled) -> io::Result<Option<Outcome>>;
}
