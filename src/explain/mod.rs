//! After a verdict: the smallest input that shows a failure, the mistake by name, or else what can be said.
//!
//! `stages` gathers runs as `evidence`, `confirm` repeats what will be shown, and `conclusion` turns that
//! into [`Finding`]s. `symptoms` and `crash` need only one run.

mod conclusion;
mod confirm;
mod crash;
mod evidence;
mod features;
mod finding;
mod fragile;
mod head_start;
mod inquiry;
mod matching;
mod patterns;
mod probes;
mod shrink;
mod small;
mod stages;
mod symptoms;
#[cfg(test)]
mod tests;
mod time_limits;

pub(crate) use finding::{Condition, Explanation, Finding, OtherFault, Reconstruction, Split, Untidiness};
pub(crate) use head_start::HeadStart;

use crate::judge::{Error, Judgement, Tester, Verdict};
use crate::toolchain::{self, CompileFault, CrashKind};
use inquiry::Control;
use std::time::Duration;

/// With no `budget`, the explanation holds only what the verdict's own run shows. The verdict stands even if explaining fails.
pub(crate) fn explain(
    tester: &Tester,
    judgement: &Judgement,
    budget: Duration,
    head_start: Option<HeadStart>,
) -> Explanation {
    let mut explanation = Explanation::default();
    if judgement.error.is_some() {
        return explanation;
    }
    if !budget.is_zero() {
        match dig(tester, judgement, budget, head_start) {
            Ok(found) => explanation = found,
            Err(error) => explanation.findings.push(Finding::Unfinished(error)),
        }
    }
    let source = tester.program.source();
    let mut first = Vec::new();
    if let Some(shown) =
        explanation.smaller.as_ref().or(judgement.failure()).filter(|_| explanation.mistakes.is_empty())
    {
        let has_other_cause = |finding: &Finding| matches!(finding, Finding::Crash { crash, is_sanitized: true, .. } if crash.kind != CrashKind::MissingReturn);
        if shown.verdict != Verdict::WrongAnswer && !explanation.findings.iter().any(has_other_cause) {
            first.extend(toolchain::missing_return(tester.program).map(Finding::MissingReturn));
        }
        first.extend(symptoms::of(tester, shown));
    }
    first.extend(source.filter(|source| source.marks.is_empty).map(|_| Finding::Compile(CompileFault::NoCode)));
    explanation.findings.splice(0..0, first);
    if let Some(failure) = judgement.failure() {
        let is_replaced = judgement.failed_own_input && explanation.smaller.is_some();
        explanation.findings.extend(is_replaced.then(|| Finding::OwnInput(Box::new(failure.clone()))));
        let undecodable = source.and_then(|source| source.marks.undecodable_string);
        explanation.findings.extend(undecodable.map(|line| Finding::Compile(CompileFault::Undecodable { line })));
    }
    explanation.findings.extend(source.iter().flat_map(|source| source.notes.iter().cloned().map(Finding::Note)));
    explanation
}

/// The part of an explanation that takes more runs.
fn dig(
    tester: &Tester,
    judgement: &Judgement,
    budget: Duration,
    head_start: Option<HeadStart>,
) -> Result<Explanation, Error> {
    let Some(failure) = judgement.failure() else {
        return Ok(Explanation {
            findings: fragile::find(tester, &judgement.trials)?.into_iter().collect(),
            ..Explanation::default()
        });
    };
    let mut explanation = match head_start.and_then(|head_start| head_start.finish(failure)) {
        Some(explanation) => explanation?,
        None if stages::is_worth_an_inquiry(tester, failure)? => {
            let control = Control { budget, is_cancelled: tester.is_interrupted, progress: tester.progress };
            stages::diagnose(tester, &judgement.trials, &control, &|| Some(failure.clone()))?
        }
        None => return Ok(Explanation::default()),
    };
    let shown = explanation.smaller.as_ref().unwrap_or(failure);
    // A wrong answer in C is often a stray index that happened not to crash.
    if shown.verdict == Verdict::RuntimeError
        || shown.verdict == Verdict::WrongAnswer && explanation.mistakes.is_empty()
    {
        let crash = crash::find(tester, shown)?;
        explanation.findings.splice(0..0, crash);
    }
    Ok(explanation)
}
