//! Runs again, under the real limits, whatever the report is going to show.

use super::Inquiry;
use super::naming::{self, Finding};
use crate::judge::Unable;
use crate::judge::trial::{Test, Trial, Verdict, significant_lines};
use crate::lang::{Lang, tr};

const REPEATS: usize = 4;

impl Inquiry<'_, '_> {
    /// Runs a failure again, and returns a run that went differently.
    pub(super) fn another_answer(&mut self, trial: &Trial) -> Result<Option<Trial>, Unable> {
        if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Ok(None);
        }
        let output = |trial: &Trial| {
            if trial.verdict == Verdict::RuntimeError {
                None
            } else {
                Some(significant_lines(&trial.outcome.output).join("\n"))
            }
        };
        let differs = |again: &Trial| again.verdict != Verdict::TimeLimit && output(again) != output(trial);
        Ok(self.bench.run_until(std::iter::repeat_n(trial.test.clone(), REPEATS), differs)?.pop().filter(differs))
    }

    /// Runs the result again under the real limits. A timeout that does not hold gives way to the first failure.
    pub(super) fn confirm(&mut self, first: Trial) -> Result<Option<Trial>, Unable> {
        self.bench.deadline = None;
        if self.best.test.cases == first.test.cases {
            return Ok(None);
        }
        if matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return self.another_answer(&self.best.clone());
        }
        match self.bench.run_one(self.best.test.clone(), self.bench.program.limits.cpu)? {
            Some(again) if again.verdict == first.verdict => self.best = again,
            // It was interrupted.
            None if self.patience.is_fair_to(&self.best) => {}
            _ => {
                self.evidence.forget_timeouts_but(&first);
                self.best = first;
            }
        }
        Ok(None)
    }

    /// A timeout that would be shown as another fault must hold under the real limits too.
    pub(super) fn confirm_second_fault(&mut self) -> Result<(), Unable> {
        for _ in 0..REPEATS {
            let Some(doubted) = self.unexplained_timeout() else { return Ok(()) };
            match self.bench.run_one(doubted, self.bench.program.limits.cpu)? {
                Some(again) if again.verdict == Verdict::TimeLimit => return Ok(()),
                Some(again) => self.evidence.replace(again),
                None => break,
            }
        }
        if self.unexplained_timeout().is_some() {
            self.evidence.forget_timeouts_but(&self.best);
        }
        Ok(())
    }

    fn unexplained_timeout(&self) -> Option<Test> {
        let is_doubted =
            |trial: &Trial| trial.verdict == Verdict::TimeLimit && trial.test.cases != self.best.test.cases;
        self.evidence.failures().find(|seen| is_doubted(&seen.trial))?;
        match naming::conclude(&*self.variations, &self.evidence)? {
            Finding::Part { other: Some(other), .. } if is_doubted(&other) => Some(other.test),
            _ => None,
        }
    }
}

pub(super) fn two_answers(one: &Trial, other: &Trial, lang: Lang) -> String {
    let [one, other] = [one, other].map(|trial| match trial.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => format!("`{}`", trial.brief_output()),
        verdict => verdict.title(lang),
    });
    tr!(
        lang,
        "같은 입력인데 실행할 때마다 출력이 다릅니다: {one}, {other}. C와 C++에서는 대개 초기화하지 않은 변수나 배열 밖의 값 때문이고, 그 밖에는 시각이나 난수, 스레드 때문입니다.",
        "It answers this one input in two ways: {one}, then {other}. In C and C++ that is most likely an uninitialised variable or a stray index; elsewhere the clock, random numbers or threads.",
    )
}
