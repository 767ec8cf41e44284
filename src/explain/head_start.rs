//! Explaining a run that seems not to end, while the judge still confirms that it does not.
//!
//! The verdict and the shrunk input each need a run of the whole time limit. One after the other,
//! those two alone would take 16 s for Python.

use super::finding::Explanation;
use super::inquiry::Control;
use super::stages;
use crate::judge::{Error, Progress, Tester, Trial};
use crate::problem::Input;
use std::sync::{Arc, OnceLock};
use std::thread::{Scope, ScopedJoinHandle};
use std::time::Duration;

/// An explanation under way on its own thread. Dropping the handle cancels it.
pub(crate) struct HeadStart<'scope> {
    input: Input,
    verdict: Pending,
    progress: &'scope (dyn Fn(Progress) + Sync),
    thread: ScopedJoinHandle<'scope, Result<Explanation, Error>>,
}

/// The confirmed failure, or `None` once it is known that there will be none.
struct Pending(Arc<OnceLock<Option<Trial>>>);

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.get_or_init(|| None);
    }
}

impl<'scope> HeadStart<'scope> {
    /// `trials` ends with the run that was stopped early.
    pub(crate) fn begin(
        scope: &'scope Scope<'scope, '_>,
        tester: &'scope Tester,
        trials: &[Trial],
        budget: Duration,
    ) -> Option<Self> {
        let stalled = trials.last()?;
        // A single runner is busy with the verdict.
        if budget.is_zero() || tester.pool.size() < 2 || !stages::is_worth_an_inquiry(tester, stalled).ok()? {
            return None;
        }
        let (verdict, trials) = (Arc::new(OnceLock::new()), trials.to_vec());
        let pending = Pending(Arc::clone(&verdict));
        let work = move || {
            let is_cancelled = || matches!(verdict.get(), Some(None)) || (tester.is_interrupted)();
            // Until the verdict, the progress to show is the judge's.
            let progress = |progress| verdict.get().into_iter().flatten().for_each(|_| (tester.progress)(progress));
            let control = Control { budget, is_cancelled: &is_cancelled, progress: &progress };
            stages::diagnose(tester, &trials, &control, &|| verdict.wait().clone())
        };
        let thread = std::thread::Builder::new().spawn_scoped(scope, work).ok()?;
        Some(Self { input: stalled.input.clone(), verdict: pending, progress: tester.progress, thread })
    }

    /// `None` if the verdict's failure is not the one that was suspected.
    pub(super) fn finish(self, failure: &Trial) -> Option<Result<Explanation, Error>> {
        (failure.input == self.input && failure.verdict.is_limit()).then_some(())?;
        (self.progress)(Progress::Shrinking);
        self.verdict.0.get_or_init(|| Some(failure.clone()));
        Some(self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
