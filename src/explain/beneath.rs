//! A right answer that is printed wrongly says nothing of the other answers, so these are judged too.

use super::finding::{Explanation, Finding};
use super::inquiry::Control;
use super::{stages, symptoms};
use crate::exec::Start;
use crate::judge::{Error, Progress, Tester, Trial, Verdict};
use std::time::Instant;

/// `misprinted` is the verdict's failure.
pub(super) fn judge(tester: &Tester, misprinted: &Trial, control: &Control) -> Result<Explanation, Error> {
    (control.progress)(Progress::Diagnosing);
    let (started, suite, limit) = (Instant::now(), tester.task.suite()?, tester.limits().cpu);
    let is_over = || (control.is_cancelled)() || started.elapsed() > control.budget;
    let is_wrong = |trial: &Trial| !trial.has_right_answers();
    let trials = tester.run(suite.iter().cloned(), Start::Warm, |_| limit, is_wrong, &is_over)?;
    let mut trials: Vec<Trial> = trials.into_iter().map(Trial::forgiven).collect();
    let Some(doubted) = trials.pop_if(|last| !last.passed()) else {
        let all_right = (trials.len() == suite.len()).then_some(Finding::RightBeneath { runs: suite.len() });
        return Ok(Explanation { findings: all_right.into_iter().collect(), ..Explanation::default() });
    };
    let has_wrong_answer = |trial: &Trial| {
        trial.verdict == Verdict::WrongAnswer
            && is_wrong(trial)
            && tester.task.answers(&trial.input, trial.answer_text()).is_some()
    };
    // Debug output alone can break a limit, though not the time limit on a small input.
    let is_second_fault = |trial: &Trial| match trial.verdict {
        Verdict::RuntimeError => true,
        Verdict::TimeLimit => tester.task.is_small(&trial.input),
        _ => has_wrong_answer(trial),
    };
    let again = if is_second_fault(&doubted) { tester.run_cold(&doubted.input, control.is_cancelled)? } else { None };
    let Some(failure) = again.filter(is_second_fault) else { return Ok(Explanation::default()) };
    if !has_wrong_answer(&failure) {
        return Ok(Explanation {
            findings: vec![Finding::FailsOtherwise(Box::new(failure))],
            ..Explanation::default()
        });
    }
    trials.push(failure.clone());
    let control = Control { budget: control.budget.saturating_sub(started.elapsed()), ..*control };
    let mut explanation = stages::diagnose(tester, &trials, &control, &|| Some(failure.clone()))?;
    let shown = explanation.smaller.get_or_insert(failure);
    if symptoms::printing(tester, shown).is_none() {
        let elsewhere = Some(Box::new(misprinted.clone()));
        explanation
            .findings
            .extend(symptoms::printing(tester, misprinted).map(|fault| Finding::Printing { fault, elsewhere }));
    }
    Ok(explanation)
}
