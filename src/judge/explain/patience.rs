//! How long each run may take while a failure is explained.
//!
//! An endless program would use up the budget in a few runs at the real limit, so runs are stopped early.
//! But a busy machine can push any run past a tight limit, and one false timeout refutes the right diagnosis.
//! So the tight limit is kept for large cases, and for those where the program is expected not to end.

use super::evidence::Got;
use crate::judge::trial::{Test, Trial, Verdict};
use crate::problem::Variations;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(super) struct Patience {
    tight: Duration,
    generous: Duration,
    real: Duration,
    /// The size of a first failure that ended. Losing a case up to it could cost a step of shrinking.
    shrunk_from: usize,
    /// Once a small case has not ended: the variants that would have ended on no such case.
    endless_variants: Mutex<Option<Vec<usize>>>,
}

impl Patience {
    /// `trials` were run under the `real` limit.
    pub(super) fn new(variations: &dyn Variations, trials: &[Trial], real: Duration) -> Self {
        let finished =
            trials.iter().filter(|trial| trial.verdict != Verdict::TimeLimit).map(|trial| trial.outcome.usage.cpu);
        let tight = finished.max().map_or(real / 10, |slowest| 3 * slowest + Duration::from_millis(100)).min(real);
        let generous = (3 * tight).max(Duration::from_secs(1)).min(real);
        let shrunk_from =
            trials.last().filter(|&first| Got::of(first) != Got::NoEnd).map_or(0, |first| first.test.size());
        let patience = Self { tight, generous, real, shrunk_from, endless_variants: Mutex::new(None) };
        trials.iter().for_each(|trial| patience.learn(variations, trial));
        patience
    }

    pub(super) fn limit(&self, variations: &dyn Variations, test: &Test) -> Duration {
        // With no variant left to account for the endless runs, any run may be one.
        let all_endless =
            |variants: Vec<usize>| variants.iter().all(|&index| variations.run(&[index], &test.cases).is_none());
        let is_large = !test.is_small() && test.size() > self.shrunk_from;
        let endless_variants = self.endless_variants().clone();
        if is_large || endless_variants.is_some_and(all_endless) { self.tight } else { self.generous }
    }

    pub(super) fn learn(&self, variations: &dyn Variations, trial: &Trial) {
        if trial.test.is_small() && Got::of(trial) == Got::NoEnd {
            self.endless_variants()
                .get_or_insert_with(|| (0..variations.variants().len()).collect())
                .retain(|&index| variations.run(&[index], &trial.test.cases).is_none());
        }
    }

    /// A large case that is stopped early may be only slow.
    pub(super) fn is_fair_to(&self, trial: &Trial) -> bool {
        trial.verdict != Verdict::TimeLimit || trial.test.is_small() || self.tight == self.real
    }

    fn endless_variants(&self) -> MutexGuard<'_, Option<Vec<usize>>> {
        self.endless_variants.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
