//! After a failure: the smallest case that shows it, the mistake by name, or else what can be said.
//!
//! Each stage runs the program a bounded number of times, so the result is the same from run to
//! run. The time budget only cuts slow programs short.

mod conclusion;
mod confirm;
mod crash;
mod evidence;
mod features;
pub(super) mod fragile;
mod naming;
mod patience;
mod patterns;
mod probes;
mod shrink;
mod small;

use super::bench::Bench;
use super::trial::{Test, Trial, Verdict};
use super::{Progress, Report, Unable};
use crate::lang::{Lang, tr};
use crate::problem::Variations;
use evidence::{Evidence, Got};
use patience::Patience;
use std::time::{Duration, Instant};

/// The rest of the suite is run too, to see which cases pass; of files with a larger grid than this, a third.
const SWEPT_SIZE: usize = 16;

struct Inquiry<'a, 'b> {
    bench: &'a mut Bench<'b>,
    variations: Box<dyn Variations>,
    evidence: Evidence,
    patience: Patience,
    /// The smallest failure of the first one's kind.
    best: Trial,
    started: Instant,
    /// A stage ran out of time.
    was_cut_short: bool,
}

/// What the explanation has shown about the compiler's warnings.
pub(super) enum Warnings {
    MayBeTheCause,
    AreNotTheCause,
}

/// `trials` ends with the failure.
pub(super) fn explain(bench: &mut Bench, trials: Vec<Trial>, report: &mut Report) -> Result<Warnings, Unable> {
    let (settings, lang) = (bench.settings, bench.settings.lang);
    let Some(first) = trials.last().cloned() else { return Ok(Warnings::MayBeTheCause) };
    let (variations, evidence) = (settings.problem.definition().variations(), Evidence::default());
    let patience = Patience::new(&*variations, &trials, bench.program.limits.cpu);
    let mut inquiry = Inquiry {
        bench,
        variations,
        evidence,
        patience,
        best: first.clone(),
        started: Instant::now(),
        was_cut_short: false,
    };
    // The deadline of a search for the failure is not this one's.
    inquiry.bench.deadline = None;
    let passed = trials.len() - 1;
    (settings.progress)(Progress::Shrinking(first.verdict));
    trials.into_iter().for_each(|trial| inquiry.evidence.add(trial));
    let mut other_answer = inquiry.another_answer(&first)?;
    if other_answer.is_none() {
        inquiry.investigate(passed)?;
        other_answer = inquiry.confirm(first)?;
    }
    let mut hints = Vec::new();
    if let Some(other) = &other_answer {
        hints.push(confirm::two_answers(&inquiry.best, other, lang));
    } else {
        inquiry.confirm_second_fault()?;
        hints = conclusion::draw(&inquiry, report);
    }
    // Without an answer there is no mistake to name, and a tiny case needs no more shrinking.
    let is_settled =
        !report.mistakes.is_empty() || Got::of(&inquiry.best) == Got::Other && inquiry.best.test.size() <= 4;
    if inquiry.was_cut_short && !is_settled && !settings.is_interrupted() {
        hints.push(out_of_time(settings.explain, lang));
    }
    let (best, mut warnings) = (inquiry.best, Warnings::MayBeTheCause);
    // A wrong answer in C is often a stray index that happened not to crash.
    if best.verdict == Verdict::RuntimeError || best.verdict == Verdict::WrongAnswer && report.mistakes.is_empty() {
        let cause;
        (cause, warnings) = crash::explain(bench, &best)?;
        hints.splice(0..0, cause);
    }
    report.hints.extend(hints);
    report.failure = Some(best);
    Ok(warnings)
}

impl Inquiry<'_, '_> {
    fn investigate(&mut self, passed: usize) -> Result<(), Unable> {
        self.stage(Progress::Shrinking, 0.2);
        shrink::shrink(self, shrink::Steps::Crops)?;
        self.stage(Progress::Shrinking, 0.45);
        small::search(self)?;
        self.stage(Progress::Shrinking, 0.65);
        shrink::shrink(self, shrink::Steps::Likely)?;
        self.stage(Progress::Diagnosing, 0.85);
        let (size, rest) = (self.best.test.size(), self.bench.settings.suite().get(passed..).unwrap_or_default());
        let swept = rest.iter().enumerate().filter(|(index, test)| test.size() <= SWEPT_SIZE || index % 3 == 0);
        self.run(swept.map(|(_, test)| test.clone()), |_| false)?;
        self.stage(Progress::Diagnosing, 0.95);
        probes::put_suspects_to_the_test(self)?;
        self.stage(Progress::Shrinking, 1.0);
        let smaller = self
            .evidence
            .failures()
            .filter(|seen| seen.trial.verdict == self.best.verdict && seen.trial.test.size() < size);
        if let Some(seen) = smaller.min_by_key(|seen| seen.trial.test.size()) {
            self.best = seen.trial.clone();
        }
        probes::close_in_on_the_bound(self)?;
        small::search_alike(self)?;
        shrink::shrink(self, shrink::Steps::All)?;
        self.was_cut_short |= self.bench.is_out_of_time();
        Ok(())
    }

    /// Lets a stage run until this share of the budget is spent.
    fn stage(&mut self, progress: fn(Verdict) -> Progress, share: f64) {
        (self.bench.settings.progress)(progress(self.best.verdict));
        self.was_cut_short |= self.bench.is_out_of_time();
        self.bench.deadline = Some(self.started + self.bench.settings.explain.mul_f64(share));
    }

    /// Runs the tests that are new, up to the first that `is_last`, and returns that one.
    fn run(
        &mut self,
        tests: impl Iterator<Item = Test> + Send,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Trial>, Unable> {
        let (evidence, patience, variations) = (&self.evidence, &self.patience, &*self.variations);
        let fresh = tests.filter(|test| !evidence.has(test));
        let learn_until = |trial: &Trial| {
            patience.learn(variations, trial);
            is_last(trial)
        };
        let trials = self.bench.run_within(|test| patience.limit(variations, test), fresh, learn_until)?;
        let last = trials.last().filter(|trial| is_last(trial)).cloned();
        for trial in trials {
            if self.patience.is_fair_to(&trial) { self.evidence.add(trial) } else { self.evidence.skip(trial.test) }
        }
        Ok(last)
    }

    /// Makes the first of the tests that fails in the same way the best, if there is one.
    fn improve(&mut self, tests: impl Iterator<Item = Test> + Send) -> Result<bool, Unable> {
        let verdict = self.best.verdict;
        let found = self.run(tests, |trial| trial.verdict == verdict)?;
        Ok(found.map(|trial| self.best = trial).is_some())
    }
}

fn out_of_time(budget: Duration, lang: Lang) -> String {
    tr!(
        lang,
        "시간이 모자라 끝까지 찾지 못했습니다. 더 작은 반례나 원인을 찾으려면 --explain {longer} 옵션으로 시간을 늘리세요.",
        "Time ran out. With --explain {longer} it may find a smaller case, or the cause.",
        longer = (4 * budget.as_secs()).clamp(30, 86_400),
    )
}
