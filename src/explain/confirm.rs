//! Runs again, in a new process and under the real limits, whatever the report is going to show.

use super::finding::Finding;
use super::inquiry::Inquiry;
use super::matching::{self, Match};
use super::{shrink, symptoms};
use crate::exec::{Excess, Start};
use crate::judge::{Error, Trial, Verdict};
use crate::schema::Effort;
use std::time::{Duration, Instant};

const REPEATS: usize = 4;
/// A shrunk timeout must outlast so many times the limit, or it could pass when the user runs it again.
pub(super) const CLEAR_TIMEOUT: f64 = 1.5;
/// A longer input is hard to follow by hand.
const READABLE_BYTES: usize = 200;
/// After Ctrl-C, the best input so far still gets this long to be confirmed.
const LAST_CHANCE: Duration = Duration::from_secs(2);

impl Inquiry<'_> {
    /// Runs the best failure again, and returns a run that went differently.
    pub(super) fn another_answer(&self) -> Result<Option<Trial>, Error> {
        if self.best.verdict.is_limit() {
            return Ok(None);
        }
        let differs = |again: &Trial| again.verdict != Verdict::TimeLimit && !again.is_like(&self.best);
        let (inputs, limit) = (std::iter::repeat_n(self.best.input.clone(), REPEATS), self.tester.limits().cpu);
        let other =
            self.tester.run(inputs, Start::Warm, |_| limit, differs, self.control.is_cancelled)?.pop().filter(differs);
        if other.as_ref().is_some_and(|other| other.outcome.is_warm) {
            self.tester.stop_warm_runs();
        }
        Ok(other)
    }

    /// Confirms the best failure, or else goes back to the first. Returns a run of it that went differently.
    pub(super) fn confirm_best(
        &mut self,
        first: &Trial,
        verdict: &dyn Fn() -> Option<Trial>,
    ) -> Result<Option<Trial>, Error> {
        if first.verdict.is_limit() {
            let is_new = self.best.input != first.input;
            let again = if is_new { self.rerun_at_a_limit()? } else { None };
            let first = verdict().unwrap_or_else(|| first.clone());
            self.evidence.replace(first.clone());
            if let Some(wrong) = again.as_ref().filter(|again| !again.passed() && !again.verdict.is_limit()) {
                self.evidence.replace(wrong.clone());
            }
            let again = again.filter(|again| again.verdict == first.verdict);
            if is_new && again.is_none() {
                self.evidence.forget_timeouts_but(&first);
            }
            self.best = again.unwrap_or(first);
            return Ok(None);
        }
        if self.best.outcome.is_warm {
            let started = Instant::now();
            let is_cancelled = || (self.control.is_cancelled)() && started.elapsed() > LAST_CHANCE;
            match self.tester.run_cold(&self.best.input, &is_cancelled)?.filter(|again| again.is_like(&self.best)) {
                Some(again) => self.best = again,
                None => self.tester.stop_warm_runs(),
            }
        }
        if self.best.input == first.input { Ok(None) } else { self.another_answer() }
    }

    /// Runs the best failure, which broke a limit, with time to spare if it may be only slow.
    fn rerun_at_a_limit(&self) -> Result<Option<Trial>, Error> {
        let real = self.tester.limits().cpu;
        let limit = if symptoms::may_be_slow(self.tester, &self.best) { real.mul_f64(CLEAR_TIMEOUT) } else { real };
        let mut again = self.tester.run_cold_for(limit, &self.best.input, self.control.is_cancelled)?;
        // A loop may fill the memory in the spare time, but the contest would have stopped it before.
        if let Some(late) = again.as_mut().filter(|again| again.verdict.is_limit() && again.outcome.usage.cpu > real) {
            (late.verdict, late.outcome.excess) = (Verdict::TimeLimit, Some(Excess::Cpu));
        }
        Ok(again)
    }

    /// For a program that may be only slow: that the runs which ended were all right, or else the smallest that was not.
    pub(super) fn confirmed_ended_runs(&self) -> Result<Option<Finding>, Error> {
        let ended = || self.evidence.all().iter().map(|seen| &seen.trial).filter(|trial| !trial.verdict.is_limit());
        let Some(wrong) = ended().find(|trial| !trial.passed() || trial.misprint.is_some()) else {
            let runs = ended().count();
            return Ok((runs > 0).then_some(Finding::RightWhereEnded { runs }));
        };
        let started = Instant::now();
        let is_cancelled = || (self.control.is_cancelled)() && started.elapsed() > LAST_CHANCE;
        let limit = self.tester.limits().cpu.mul_f64(CLEAR_TIMEOUT);
        let again = self.tester.run_cold_for(limit, &wrong.input, &is_cancelled)?;
        if wrong.outcome.is_warm && again.as_ref().is_some_and(Trial::passed) {
            self.tester.stop_warm_runs();
        }
        let again = again.filter(|again| !again.passed() && !again.verdict.is_limit());
        Ok(again.map(|again| Finding::FailsOtherwise(Box::new(again))))
    }

    /// A failure of another kind than the best, if it is far easier to read.
    pub(super) fn confirmed_smaller_failure(&self) -> Result<Option<Finding>, Error> {
        let bytes = self.best.input.text().len();
        if bytes <= READABLE_BYTES {
            return Ok(None);
        }
        let mut others = self.evidence.failures().map(|seen| &seen.trial);
        let is_telling = |other: &&Trial| other.verdict != self.best.verdict && !other.verdict.is_limit();
        let Some(other) = others.find(is_telling).filter(|other| 2 * other.input.text().len() < bytes) else {
            return Ok(None);
        };
        let again = self.tester.run_cold(&other.input, self.control.is_cancelled)?;
        Ok(again.filter(|again| again.is_like(other)).map(|again| Finding::FailsOtherwise(Box::new(again))))
    }

    /// The mistakes that fit the evidence. A failure that would be shown as another fault must hold too.
    pub(super) fn confirmed_match(&mut self) -> Result<Option<Match>, Error> {
        for _ in 0..REPEATS {
            let found = matching::conclude(self.mistakes, &self.evidence, &self.best);
            let Some(doubted) = unconfirmed_other(found.as_ref()) else { return Ok(found) };
            let Some(again) = self.tester.run_cold(&doubted.input, self.control.is_cancelled)? else { break };
            if again.is_like(doubted) {
                return Ok(found);
            }
            if doubted.verdict != Verdict::TimeLimit {
                self.tester.stop_warm_runs();
                return Ok(None);
            }
            self.evidence.replace(again);
        }
        self.evidence.forget_timeouts_but(&self.best);
        let found = matching::conclude(self.mistakes, &self.evidence, &self.best);
        Ok(if unconfirmed_other(found.as_ref()).is_some() { None } else { found })
    }

    /// Shrinks a failure that a mistake does not explain, keeping it unexplained.
    pub(super) fn shrink_other(&mut self, other: &mut Trial, chosen: &[usize]) -> Result<(), Error> {
        if other.verdict.is_limit() {
            return Ok(());
        }
        let shown = std::mem::replace(&mut self.best, other.clone());
        self.unexplained_by = Some(chosen.to_vec());
        shrink::shrink(self, Effort::Crops)?;
        shrink::shrink(self, Effort::All)?;
        self.unexplained_by = None;
        let smaller = std::mem::replace(&mut self.best, shown);
        if smaller.input != other.input
            && let Some(again) = self.tester.run_cold(&smaller.input, self.control.is_cancelled)?
            && again.is_like(&smaller)
        {
            *other = again;
        }
        Ok(())
    }
}

fn unconfirmed_other(found: Option<&Match>) -> Option<&Trial> {
    let Some(Match::Part { other: Some(other), .. }) = found else { return None };
    (other.verdict == Verdict::TimeLimit || other.outcome.is_warm).then_some(other)
}
