//! After a verdict: the smallest input that shows a failure, the mistake by name, or else what can be said.
//!
//! `stages` gathers runs as `evidence`, `confirm` repeats what will be shown, and `conclusion` turns that
//! into [`Finding`]s. `symptoms` and `crash` need only one run, and `slow` follows up a timeout.
//! `locate` leads to a line of the source, with `watch` and `fix`. A finding says only what the runs show.

mod beneath;
mod conclusion;
mod confirm;
mod crash;
mod departures;
mod evidence;
mod features;
mod finding;
mod fix;
mod fragile;
mod head_start;
mod inquiry;
mod locate;
mod matching;
mod mismatch;
mod misreading;
mod patterns;
mod probes;
mod pypy;
mod shrink;
mod slow;
mod small;
mod stages;
mod symptoms;
#[cfg(test)]
mod tests;
mod time_limits;
mod watch;

pub(crate) use finding::{
    Condition, Explanation, Finding, Harm, Mismatch, Printing, Reconstruction, Split, UnderPyPy, Untidiness,
};
pub(crate) use head_start::HeadStart;
pub(crate) use pypy::PyPy;
pub(crate) use watch::{Course, Difference, Divergence, Film, FilmStop, Miss};

use crate::judge::{Error, Judgement, Plan, Tester, Verdict};
use crate::toolchain::{self, CompileFault, SourceNote};
use inquiry::Control;
use std::time::{Duration, Instant};

/// The rest of the budget is for giving a program that may be only slow more time.
const SHARE_OF_A_SLOW_PROGRAM: f64 = 0.5;
/// A learner whose mistake has a name should not wait long for its line.
const SHARE_AFTER_A_NAME: f64 = 0.25;

/// With no `budget`, the explanation holds only what the verdict's own run shows. The verdict stands even if explaining fails.
pub(crate) fn explain(
    tester: &Tester,
    plan: &Plan,
    judgement: &Judgement,
    budget: Duration,
    head_start: Option<HeadStart>,
    pypy: Option<&PyPy>,
) -> Explanation {
    let mut explanation = Explanation::default();
    if judgement.error.is_some() {
        return explanation;
    }
    let budget = if judgement.is_like_a_script { Duration::ZERO } else { budget };
    if !budget.is_zero() {
        match dig(tester, plan, judgement, budget, head_start, pypy) {
            Ok(found) => explanation = found,
            Err(error) => explanation.findings.push(Finding::Unfinished(error)),
        }
    }
    if let Some(only) = judgement.failure().filter(|_| judgement.is_like_a_script) {
        explanation.findings.extend(crash::of_own_run(tester, only).into_iter().chain([Finding::ReadsNothing]));
    }
    let source = tester.program.source();
    let mut first = Vec::new();
    if let Some(shown) = explanation.smaller.as_ref().or(judgement.failure()) {
        let warning = toolchain::missing_return(tester.program).filter(|_| shown.verdict != Verdict::WrongAnswer);
        first.extend(warning.filter(|_| budget.is_zero()).map(Finding::MissingReturn));
        let has_cause = |finding: &Finding| {
            matches!(finding, Finding::Crash { .. } | Finding::MixedReaders { .. } | Finding::Misreads { .. })
        };
        if shown.misprint.is_some() || explanation.mistakes.is_empty() && !explanation.findings.iter().any(has_cause) {
            let is_open = |symptom: &Finding| !explanation.findings.iter().any(|finding| finding.settles(symptom));
            first.extend(symptoms::of(tester, shown).into_iter().filter(is_open));
        }
        let is_wrong_too = shown.misprint.is_some() && !shown.has_right_answers();
        let is_told = first.iter().any(|finding| matches!(finding, Finding::Printing { .. }));
        first.extend(mismatch::find(tester.task, shown).filter(|_| !is_told).map(Finding::Mismatch));
        first.extend(is_wrong_too.then(|| Finding::WrongBeneath(Box::new(shown.clone()))));
    }
    first.extend(source.filter(|source| source.marks.is_empty).map(|_| Finding::Compile(CompileFault::NoCode)));
    // The advice to try PyPy only stands in for trying it, so it follows what was found.
    let advice = first.pop_if(|last| matches!(last, Finding::MayNeedPyPy));
    let is_of_fix = |finding: &&Finding| matches!(finding, Finding::Fix(_) | Finding::FixOnFewTests { .. });
    let after_fix = explanation.findings.iter().take_while(is_of_fix).count();
    explanation.findings.splice(after_fix..after_fix, first);
    explanation.findings.extend(advice);
    if let Some(failure) = judgement.failure() {
        let is_replaced = judgement.failed_own_input && explanation.smaller.is_some();
        explanation.findings.extend(is_replaced.then(|| Finding::OwnInput(Box::new(failure.clone()))));
        let undecodable = source.and_then(|source| source.marks.undecodable_string);
        explanation.findings.extend(undecodable.map(|line| Finding::Compile(CompileFault::Undecodable { line })));
    }
    let notes = source.iter().flat_map(|source| &source.notes).filter(|note| applies(note, judgement));
    explanation.findings.extend(notes.cloned().map(Finding::Note));
    explanation
}

fn applies(note: &SourceNote, judgement: &Judgement) -> bool {
    match note {
        SourceNote::ReadsFile { .. } => judgement.needs_input_files,
        // The sites whose answers start with `#t` want a class named Solution.
        SourceNote::NotNamedMain { is_solution: true } => {
            !judgement.trials.first().is_some_and(|trial| trial.expected.starts_with('#'))
        }
        _ => true,
    }
}

/// The part of an explanation that takes more runs.
fn dig(
    tester: &Tester,
    plan: &Plan,
    judgement: &Judgement,
    budget: Duration,
    head_start: Option<HeadStart>,
    pypy: Option<&PyPy>,
) -> Result<Explanation, Error> {
    let Some(failure) = judgement.failure() else {
        let findings = [crash::hazard(tester, &judgement.trials)?, fragile::find(tester, &judgement.trials)?];
        return Ok(Explanation { findings: findings.into_iter().flatten().collect(), ..Explanation::default() });
    };
    let started = Instant::now();
    let control = Control { budget, is_cancelled: tester.is_interrupted, progress: tester.progress };
    let mut explanation = match head_start.and_then(|head_start| head_start.finish(failure)) {
        Some(explanation) => explanation?,
        None if !stages::is_worth_an_inquiry(tester, failure)? => return Ok(Explanation::default()),
        None if failure.has_right_answers() => beneath::judge(tester, failure, &control)?,
        None => stages::diagnose(tester, &judgement.trials, &control, &|| Some(failure.clone()))?,
    };
    let shown = &explanation.smaller.as_ref().unwrap_or(failure).clone();
    if explanation.mistakes.is_empty()
        && !shown.verdict.is_limit()
        && let Some(finding) = misreading::find(tester, shown)?
    {
        explanation = Explanation { findings: vec![finding], smaller: explanation.smaller, ..Explanation::default() };
    }
    let misreads =
        matches!(explanation.findings.first(), Some(Finding::MixedReaders { .. } | Finding::Misreads { .. }));
    // A wrong answer in C is often a stray index that happened not to crash.
    if explanation.mistakes.is_empty() && !shown.has_right_answers() && !misreads {
        let found = crash::find(tester, shown)?;
        // After a stray index a program can do anything, so no guess at its steps would hold.
        if matches!(found.first(), Some(Finding::Crash { .. })) {
            explanation
                .findings
                .retain(|finding| !matches!(finding, Finding::Departure(step) if step.guess().is_some()));
            explanation.reconstruction.take_if(|run| matches!(run, Reconstruction::Departure(_)));
        }
        explanation.findings.splice(0..0, found);
    }
    let may_be_slow = symptoms::may_be_slow(tester, shown);
    let is_unsteady = explanation.findings.iter().any(|finding| matches!(finding, Finding::TwoAnswers(_)));
    if !is_unsteady {
        let share = if may_be_slow && !explanation.has_a_cause() { SHARE_OF_A_SLOW_PROGRAM } else { 1.0 };
        let own = plan.own_inputs.iter().map(|text| tester.task.read(text));
        let known = [shown, failure]
            .map(|trial| Ok(trial.input.clone()))
            .into_iter()
            .chain(own)
            .collect::<Result<Vec<_>, _>>()?;
        let mut deadline = started + budget.mul_f64(share);
        if !explanation.mistakes.is_empty() {
            deadline = deadline.min(Instant::now() + budget.mul_f64(SHARE_AFTER_A_NAME));
        }
        let is_done = locate::locate(tester, &known, shown, deadline, &mut explanation);
        let is_told = explanation.findings.iter().any(|finding| matches!(finding, Finding::OutOfTime { .. }));
        let is_wanting = !(is_done || is_told || may_be_slow || explanation.has_a_cause() || (tester.is_interrupted)());
        explanation.findings.extend(is_wanting.then_some(Finding::OutOfTime { budget }));
    }
    if may_be_slow && !explanation.has_a_cause() {
        slow::examine(tester, failure, pypy, (started, budget), &mut explanation);
    }
    Ok(explanation)
}
