//! The stages that run a failing program again and again, to shrink its failure and to learn where else it fails.
//!
//! Each stage runs the program a bounded number of times, so the result is the same from run to
//! run. The time budget only cuts slow programs short.

use super::evidence::Got;
use super::finding::{Explanation, Finding};
use super::inquiry::{Control, Inquiry};
use super::matching::Match;
use super::{conclusion, probes, shrink, small, symptoms};
use crate::judge::{Error, Progress, Tester, Trial, Verdict};
use crate::schema::Effort;
use std::time::{Duration, Instant};

/// The rest of the suite is run too, to see which inputs pass; of those with a longer side than this, a third.
const SWEPT_SIDE: usize = 16;
const SWEPT_OF_LARGE: usize = 3;
/// A failure at a limit gets only a share of the budget, since confirming its result takes the whole limit again.
/// With the default budget, these shares find an endless loop's case within 15 s: up to `SHORT_LIMIT`, and at Python's 8 s.
const SHARE_AT_A_SHORT_LIMIT: f64 = 0.2;
const SHARE_AT_A_LONG_LIMIT: f64 = 0.15;
const SHORT_LIMIT: Duration = Duration::from_secs(5);
/// The rest is for finding the line, in a language for which that can be done.
const SHARE_BEFORE_LOCATING: f64 = 0.4;
const SHARE_OF_ANOTHER_FAILURE: f64 = 0.15;
/// An input with a side up to this needs no more shrinking.
const TINY_SIDE: usize = 4;

/// Outside the limits a right program may fail, and without answers nothing can be learnt of the rules.
pub(super) fn is_worth_an_inquiry(tester: &Tester, failure: &Trial) -> Result<bool, Error> {
    let is_empty = tester.program.source().is_some_and(|source| source.marks.is_empty);
    let fault = (failure.verdict == Verdict::WrongAnswer).then(|| symptoms::printing(tester, failure)).flatten();
    let is_plain = is_empty || fault.is_some_and(|fault| fault.hides_every_answer());
    Ok(!is_plain && !(tester.is_interrupted)() && tester.task.is_valid(&failure.input)?)
}

/// `trials` ends with the failure. `verdict` waits until that is confirmed, and gives `None` if it never is.
pub(super) fn diagnose(
    tester: &Tester,
    trials: &[Trial],
    control: &Control,
    verdict: &dyn Fn() -> Option<Trial>,
) -> Result<Explanation, Error> {
    let Some((first, passed)) = trials.split_last() else { return Ok(Explanation::default()) };
    let allowed_warm_runs = tester.allows_warm_runs();
    let trusted = passed.iter().filter(|trial| allowed_warm_runs || !trial.outcome.is_warm);
    let explanation = Inquiry::new(tester, trusted.cloned().collect(), first, control).explain(first, verdict)?;
    match (allowed_warm_runs && !tester.allows_warm_runs(), (control.is_cancelled)()) {
        (false, _) => Ok(explanation),
        // A warm run has differed from a cold one, so nothing that they showed counts.
        (true, false) => diagnose(tester, trials, control, verdict),
        (true, true) => Ok(Explanation::default()),
    }
}

impl Inquiry<'_> {
    fn explain(mut self, first: &Trial, verdict: &dyn Fn() -> Option<Trial>) -> Result<Explanation, Error> {
        (self.control.progress)(Progress::Shrinking);
        let (started, mut other_answer) = (Instant::now(), self.another_answer()?);
        if other_answer.is_none() {
            self.investigate()?;
            other_answer = self.confirm_best(first, verdict)?;
        }
        let mut explanation = match other_answer {
            Some(other) => {
                let findings = vec![Finding::TwoAnswers(Box::new([self.best.clone(), other]))];
                Explanation { findings, ..Explanation::default() }
            }
            None => {
                let mut found = self.confirmed_match()?;
                if let Some(Match::Part { chosen, other: Some(other), .. }) = &mut found {
                    self.deadline = Some(started + self.control.budget);
                    self.shrink_other(other, chosen)?;
                }
                conclusion::draw(&self, found)
            }
        };
        if symptoms::may_be_slow(self.tester, &self.best) && !explanation.has_a_cause() {
            explanation.findings.splice(0..0, self.confirmed_ended_runs()?);
        }
        if !self.tester.task.is_built_in() {
            self.add_other_failure(&mut explanation.findings)?;
        }
        // A program that crashes, or that never ends on any input, has no mistake to name.
        let got = Got::of(self.tester.task, &self.best);
        let is_nameless =
            got == Got::Other || got == Got::NoEnd && self.evidence.all().iter().all(|seen| seen.got == got);
        let is_settled = !explanation.mistakes.is_empty() || is_nameless && self.best.input.size.side <= TINY_SIDE;
        if self.was_cut_short && !is_settled && !(self.control.is_cancelled)() {
            explanation.findings.push(Finding::OutOfTime { budget: self.control.budget });
        }
        Ok(Explanation { smaller: Some(self.best).filter(|best| best.input != first.input), ..explanation })
    }

    /// A folder's large fixed cases come first, so a far smaller input may fail in another way than the verdict's.
    fn add_other_failure(&mut self, findings: &mut Vec<Finding>) -> Result<(), Error> {
        if !findings.iter().any(|finding| matches!(finding, Finding::FailsOtherwise(_))) {
            findings.extend(self.confirmed_smaller_failure()?);
        }
        for finding in findings {
            if let Finding::FailsOtherwise(other) = finding {
                self.deadline = Some(Instant::now() + self.control.budget.mul_f64(SHARE_OF_ANOTHER_FAILURE));
                self.shrink_other(other, &[])?;
            }
        }
        Ok(())
    }

    fn investigate(&mut self) -> Result<(), Error> {
        type Stage = fn(&mut Inquiry) -> Result<(), Error>;
        // Each stage may run until its share of the budget is spent.
        let of_built_in: [(Progress, f64, Stage); 6] = [
            (Progress::Shrinking, 0.2, |inquiry| shrink::shrink(inquiry, Effort::Crops)),
            (Progress::Shrinking, 0.45, small::search),
            (Progress::Shrinking, 0.65, |inquiry| shrink::shrink(inquiry, Effort::Likely)),
            (Progress::Diagnosing, 0.85, |inquiry| inquiry.sweep_suite()),
            (Progress::Diagnosing, 0.95, probes::put_suspects_to_the_test),
            (Progress::Shrinking, 1.0, |inquiry| inquiry.shrink_with_all_evidence()),
        ];
        let of_folder: [(Progress, f64, Stage); 6] = [
            (Progress::Shrinking, 0.3, shrink::take_smallest_of_suite),
            (Progress::Shrinking, 0.5, |inquiry| shrink::shrink(inquiry, Effort::Crops)),
            (Progress::Shrinking, 0.7, |inquiry| shrink::shrink(inquiry, Effort::Likely)),
            (Progress::Diagnosing, 0.8, |inquiry| inquiry.sweep_suite()),
            (Progress::Shrinking, 0.9, shrink::shrink_other_failures),
            (Progress::Shrinking, 1.0, |inquiry| shrink::shrink(inquiry, Effort::All)),
        ];
        let stages = if self.tester.task.is_built_in() { of_built_in } else { of_folder };
        let started = Instant::now();
        let budget = self.control.budget.mul_f64(match self.tester.limits().cpu {
            _ if !self.best.verdict.is_limit() => self.tester.program.tree().map_or(1.0, |_| SHARE_BEFORE_LOCATING),
            limit if limit <= SHORT_LIMIT => SHARE_AT_A_SHORT_LIMIT,
            _ => SHARE_AT_A_LONG_LIMIT,
        });
        for (progress, share, stage) in stages {
            (self.control.progress)(progress);
            self.deadline = Some(started + budget.mul_f64(share));
            stage(self)?;
            self.was_cut_short |= self.is_out_of_time();
        }
        self.deadline = None;
        Ok(())
    }

    fn sweep_suite(&mut self) -> Result<(), Error> {
        let untried = self.tester.task.suite()?.iter().filter(|input| !self.evidence.has(input)).enumerate();
        let swept = untried.filter(|(index, input)| input.size.side <= SWEPT_SIDE || index % SWEPT_OF_LARGE == 0);
        self.survey(swept.map(|(_, input)| input.clone()).collect(), false)
    }

    fn shrink_with_all_evidence(&mut self) -> Result<(), Error> {
        let failures = self.evidence.failures().map(|seen| &seen.trial);
        let smaller = failures
            .filter(|trial| trial.verdict == self.best.verdict && trial.input.size.side < self.best.input.size.side);
        if let Some(trial) = smaller.min_by_key(|trial| trial.input.size.side) {
            self.best = trial.clone();
        }
        probes::close_in_on_the_bound(self)?;
        small::search_alike(self)?;
        shrink::shrink(self, Effort::All)
    }
}
