//! How long each run may take while a failure is explained.
//!
//! An endless program would use up the budget in a few runs at the real limit, so runs are stopped early.
//! But a busy machine can push any run past a tight limit, and one false timeout refutes the right diagnosis.
//! So the tight limit is kept for large inputs, and for those where the program is expected not to end.

use crate::judge::{Trial, Verdict};
use crate::problem::{Input, Mistakes, Task};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

/// The tight limit is so many times the slowest run, and the generous one so many times the tight.
const FACTOR: u32 = 3;
/// What the tight limit adds for noise, which in a cold run is mostly that of starting.
const COLD_SLACK: Duration = Duration::from_millis(100);
const WARM_SLACK: Duration = Duration::from_millis(50);
/// The tight limit until some run has ended. A cold run may also have to start a JVM.
const BLIND_WARM: Duration = Duration::from_millis(300);
const BLIND_COLD: Duration = Duration::from_millis(600);
const LEAST_GENEROUS: Duration = Duration::from_secs(1);

pub(super) struct TimeLimits<'a> {
    task: &'a dyn Task,
    mistakes: &'a dyn Mistakes,
    /// Known once some run has ended, and so shown what the program needs for importing and starting.
    tight: OnceLock<Duration>,
    blind: Duration,
    real: Duration,
    /// The side of a first failure that ended. Losing an input up to it could cost a step of shrinking.
    shrunk_from: usize,
    /// Once a run has not ended: the variants that would have ended on no such input.
    endless_variants: Mutex<Option<Vec<usize>>>,
}

fn tight_limit(ended: &Trial) -> Duration {
    FACTOR * ended.outcome.usage.cpu + if ended.outcome.is_warm { WARM_SLACK } else { COLD_SLACK }
}

impl<'a> TimeLimits<'a> {
    pub(super) fn new(task: &'a dyn Task, passed: &[Trial], first: &Trial, real: Duration) -> Self {
        let ended = || passed.iter().chain([first]).filter(|trial| trial.verdict != Verdict::TimeLimit);
        // The runs to come are warm if any so far was.
        let tight =
            ended().filter(|trial| trial.outcome.is_warm).map(tight_limit).max().or(ended().map(tight_limit).max());
        let limits = Self {
            task,
            mistakes: task.mistakes(),
            tight: tight.map(OnceLock::from).unwrap_or_default(),
            blind: if first.outcome.is_warm { BLIND_WARM } else { BLIND_COLD },
            real,
            shrunk_from: if first.verdict.is_limit() { 0 } else { first.input.size.side },
            endless_variants: Mutex::new(None),
        };
        if first.verdict.is_limit() {
            limits.note_endless(&first.input);
        }
        limits
    }

    pub(super) fn of(&self, input: &Input) -> Duration {
        let is_large = !self.task.is_small(input) && input.size.side > self.shrunk_from;
        let generous = (FACTOR * self.tight()).max(LEAST_GENEROUS).min(self.real);
        if is_large || self.expects_no_end(input) { self.tight() } else { generous }
    }

    fn tight(&self) -> Duration {
        self.tight.get().copied().unwrap_or(self.blind).min(self.real)
    }

    /// With no variant left to account for the endless runs, any run may be one.
    pub(super) fn expects_no_end(&self, input: &Input) -> bool {
        let variants = self.endless_variants().clone();
        variants.is_some_and(|variants| variants.iter().all(|&index| self.mistakes.predict(&[index], input).is_none()))
    }

    pub(super) fn learn(&self, trial: &Trial) {
        if !trial.verdict.is_limit() {
            self.tight.get_or_init(|| tight_limit(trial));
        } else if self.task.is_small(&trial.input) {
            self.note_endless(&trial.input);
        }
    }

    /// A large input that is stopped early may be only slow.
    pub(super) fn is_fair_to(&self, trial: &Trial) -> bool {
        trial.verdict != Verdict::TimeLimit || self.task.is_small(&trial.input) || self.tight() == self.real
    }

    fn note_endless(&self, input: &Input) {
        self.endless_variants()
            .get_or_insert_with(|| (0..self.mistakes.variants().len()).collect())
            .retain(|&index| self.mistakes.predict(&[index], input).is_none());
    }

    fn endless_variants(&self) -> MutexGuard<'_, Option<Vec<usize>>> {
        self.endless_variants.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
