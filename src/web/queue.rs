//! The submissions that wait to be judged. The first is the one at work.

use super::lock;
use super::program::{Origin, Program};
use crate::lang::Text;
use crate::watch::{LOOK_EVERY, Stamp};
use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

pub(super) const MOST_JOBS: usize = 8;

pub(super) struct Job {
    pub problem: usize,
    pub program: Program,
    /// Nobody asked for this file or saved it, so it may be no solution at all.
    pub is_unasked: bool,
    pub stage: Mutex<Stage>,
    is_cancelled: AtomicBool,
    /// A later submission waits, so this one ends with its verdict.
    is_overtaken: AtomicBool,
}

#[derive(Default)]
pub(super) struct Stage {
    /// `None` while it waits.
    pub words: Option<Text>,
    pub stalled_until: Option<Duration>,
    pub done: usize,
    pub steps: Option<usize>,
    /// Its entry in the history, once it has a verdict.
    pub entry: Option<String>,
}

impl Job {
    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed) || self.is_overtaken.load(Relaxed) && lock(&self.stage).entry.is_some()
    }
}

#[derive(Default)]
pub(super) struct Queue {
    jobs: Mutex<VecDeque<Arc<Job>>>,
    arrival: Condvar,
    /// The save of each file that was last taken up for a problem, so that two open pages do not both submit it.
    pub saves: Mutex<HashMap<(usize, String), Stamp>>,
}

impl Queue {
    /// False if the queue is full.
    pub(super) fn push(&self, problem: usize, program: Program, is_unasked: bool) -> bool {
        let mut jobs = lock(&self.jobs);
        let is_same_file = |job: &Job| {
            let own = &job.program;
            job.problem == problem && [own.origin, program.origin] == [Origin::File; 2] && own.name == program.name
        };
        Self::cancel(&mut jobs, is_same_file);
        if jobs.iter().filter(|job| !job.is_cancelled.load(Relaxed)).count() >= MOST_JOBS {
            return false;
        }
        jobs.iter().for_each(|job| job.is_overtaken.store(true, Relaxed));
        let (stage, is_cancelled, is_overtaken) = Default::default();
        jobs.push_back(Arc::new(Job { problem, program, is_unasked, stage, is_cancelled, is_overtaken }));
        self.arrival.notify_one();
        true
    }

    /// Gives the jobs that were cancelled by this call.
    pub(super) fn stop(&self, problem: usize) -> Vec<Arc<Job>> {
        Self::cancel(&mut lock(&self.jobs), |job| job.problem == problem)
    }

    /// The job at work stays until it has ended.
    fn cancel(jobs: &mut VecDeque<Arc<Job>>, is_meant: impl Fn(&Job) -> bool) -> Vec<Arc<Job>> {
        let cancelled =
            jobs.iter().filter(|job| is_meant(job) && !job.is_cancelled.swap(true, Relaxed)).cloned().collect();
        let mut place = 0..;
        jobs.retain(|job| place.next() == Some(0) || !is_meant(job));
        cancelled
    }

    /// Hands `work` the first job, if one comes within a moment.
    pub(super) fn with_next(&self, work: impl FnOnce(&Job)) {
        let waited = self.arrival.wait_timeout_while(lock(&self.jobs), LOOK_EVERY, |jobs| jobs.is_empty());
        let first = waited.unwrap_or_else(PoisonError::into_inner).0.front().cloned();
        if let Some(job) = first {
            work(&job);
            lock(&self.jobs).pop_front();
        }
    }

    pub(super) fn jobs(&self) -> Vec<Arc<Job>> {
        lock(&self.jobs).iter().cloned().collect()
    }
}
