//! The search behind an explanation: the runs so far, the best failure, and the two ways to add to them.

use super::evidence::{Evidence, Got};
use super::time_limits::TimeLimits;
use crate::exec::{IsCancelled, Runner, Start};
use crate::judge::{Error, Progress, Tester, Trial, Verdict};
use crate::problem::{Input, Mistakes};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// After so many runs of a survey have not ended, it leaves out those that are expected not to.
const ENOUGH_ENDLESS_RUNS: usize = 10;

pub(super) struct Control<'a> {
    pub budget: Duration,
    pub is_cancelled: IsCancelled<'a>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

pub(super) struct Inquiry<'a> {
    pub tester: &'a Tester<'a>,
    pub mistakes: &'a dyn Mistakes,
    pub control: &'a Control<'a>,
    pub evidence: Evidence<'a>,
    pub time_limits: TimeLimits<'a>,
    /// The smallest failure of the first one's kind.
    pub best: Trial,
    /// While set, a failure counts only if these variants do not explain it.
    pub unexplained_by: Option<Vec<usize>>,
    /// Runs still going at this time are dropped.
    pub deadline: Option<Instant>,
    /// A stage ran out of time.
    pub was_cut_short: bool,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(tester: &'a Tester<'a>, passed: Vec<Trial>, first: &Trial, control: &'a Control<'a>) -> Self {
        let mistakes = tester.task.mistakes();
        let time_limits = TimeLimits::new(tester.task, &passed, first, tester.limits().cpu);
        let mut evidence = Evidence::new(tester.task);
        passed.into_iter().chain([first.clone()]).for_each(|trial| evidence.add(trial, false));
        Self {
            tester,
            mistakes,
            control,
            evidence,
            time_limits,
            best: first.clone(),
            unexplained_by: None,
            deadline: None,
            was_cut_short: false,
        }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        (self.control.is_cancelled)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Runs the inputs that are new, to learn from them. Those that `are_chosen` for a guess are no fair sample.
    pub(super) fn survey(&mut self, inputs: Vec<Input>, are_chosen: bool) -> Result<(), Error> {
        let endless = AtomicUsize::new(0);
        let is_telling =
            |input: &Input| endless.load(Relaxed) < ENOUGH_ENDLESS_RUNS || !self.time_limits.expects_no_end(input);
        let trials = self.run(inputs.into_iter().filter(is_telling), false, |trial| {
            endless.fetch_add(trial.verdict.is_limit().into(), Relaxed);
            false
        })?;
        self.record(trials, are_chosen);
        Ok(())
    }

    /// Makes the first of the inputs that fails in the same way the best, if there is one.
    ///
    /// Inputs that `are_edits` of a failure are no fair sample of the cases, and are run only if they are valid.
    pub(super) fn improve(
        &mut self,
        inputs: impl Iterator<Item = Input> + Send,
        are_edits: bool,
    ) -> Result<bool, Error> {
        let is_wanted = |trial: &Trial| {
            let is_explained = |chosen: &Vec<usize>| self.is_explained(trial, chosen);
            trial.verdict == self.best.verdict
                && !trial.has_right_answers()
                && !self.unexplained_by.as_ref().is_some_and(is_explained)
        };
        let trials = self.run(inputs, are_edits, is_wanted)?;
        let found = trials.last().filter(|trial| is_wanted(trial)).cloned();
        self.record(trials, are_edits);
        Ok(found.map(|trial| self.best = trial).is_some())
    }

    /// Whether a program with these variants would do what this run did.
    pub(super) fn is_explained(&self, trial: &Trial, chosen: &[usize]) -> bool {
        Got::of(self.tester.task, trial).matches(&self.mistakes.predict(chosen, &trial.input))
    }

    fn run(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        may_be_invalid: bool,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Error> {
        let is_last = |trial: &Trial| {
            (self.control.progress)(Progress::Ran);
            self.time_limits.learn(trial);
            is_last(trial)
        };
        let new = inputs.filter(|input| !self.evidence.has(input));
        let tester = self.tester.tolerant();
        // A folder's validator is a program too, so the runners share that work.
        let run = |runner: &mut dyn Runner, input: Input, is_cancelled: IsCancelled| {
            if may_be_invalid && !tester.task.is_valid(&input)? {
                return Ok(Some(None));
            }
            let trial = tester.run_on(runner, (&input, ""), Start::Warm, self.time_limits.of(&input), is_cancelled)?;
            Ok::<_, Error>(trial.map(Some))
        };
        let ends = |trial: &Option<Trial>| trial.as_ref().is_some_and(is_last);
        Ok(tester.pool.map_until(new, run, ends, &|| self.is_out_of_time())?.into_iter().flatten().collect())
    }

    fn record(&mut self, trials: Vec<Trial>, are_edits: bool) {
        for trial in trials {
            if trial.verdict != Verdict::NotJudged && self.time_limits.is_fair_to(&trial) {
                self.evidence.add(trial, are_edits)
            } else {
                self.evidence.skip(trial.input)
            }
        }
    }
}
