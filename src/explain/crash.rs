//! A crash as the user's own line and a kind, with the sanitizers' help in C and C++.

use super::finding::{Finding, Harm};
use crate::exec::Start;
use crate::judge::{Error, Tester, Trial, Verdict};
use crate::problem::Input;
use crate::toolchain::{self, Crash, CrashKind};
use std::time::Duration;

/// The sanitizers make a program up to so many times slower.
const SANITIZED_SLOWDOWN: u32 = 3;
/// An accepted program meets the sanitizers on so many inputs from all over its runs, and so many of the largest.
const SPREAD_INPUTS: usize = 12;
const LARGEST_INPUTS: usize = 8;

enum Sanitizers {
    Unavailable,
    Silent,
    Report(String),
}

/// What a crash, the sanitizers and the compiler's warnings say of a failure.
pub(super) fn find(tester: &Tester, trial: &Trial) -> Result<Vec<Finding>, Error> {
    let has_crashed = trial.verdict == Verdict::RuntimeError;
    let warning = toolchain::missing_return(tester.program).filter(|_| trial.verdict != Verdict::WrongAnswer);
    let limit = tester.limits().cpu;
    let sanitizers = match trial.verdict.is_limit() {
        // A function that falls off its end does so long before the limit.
        true if warning.is_some() => sanitize(tester, vec![trial.input.clone()], limit)?,
        true => return Ok(Vec::new()),
        false => sanitize(tester, vec![trial.input.clone()], SANITIZED_SLOWDOWN * limit)?,
    };
    let errors = match &sanitizers {
        Sanitizers::Report(report) => report,
        _ if has_crashed => &trial.outcome.errors,
        _ => "",
    };
    let crash = Crash::read(tester.program.source(), errors, has_crashed.then_some(trial.outcome.exit));
    let may_lack_return = matches!(sanitizers, Sanitizers::Unavailable)
        || crash.as_ref().is_some_and(|crash| crash.kind == CrashKind::MissingReturn);
    let harm = if has_crashed { Harm::Crashed } else { Harm::Failed };
    let crash = crash.map(|crash| Finding::Crash { crash, harm });
    Ok(crash.into_iter().chain(warning.filter(|_| may_lack_return).map(Finding::MissingReturn)).collect())
}

/// What a crash says by itself, with no further run.
pub(super) fn of_own_run(tester: &Tester, trial: &Trial) -> Option<Finding> {
    let crash = Crash::read(tester.program.source(), &trial.outcome.errors, Some(trial.outcome.exit));
    crash.filter(|_| trial.verdict == Verdict::RuntimeError).map(|crash| Finding::Crash { crash, harm: Harm::Crashed })
}

/// A fault that happened to do no harm. `trials` are the runs that the program passed.
pub(super) fn hazard(tester: &Tester, trials: &[Trial]) -> Result<Option<Finding>, Error> {
    let mut inputs: Vec<Input> = trials.iter().map(|trial| trial.input.clone()).collect();
    inputs.sort_by_key(|input| (input.size.side, input.size.cells));
    let largest = inputs.split_off(inputs.len().saturating_sub(LARGEST_INPUTS));
    let step = inputs.len().div_ceil(SPREAD_INPUTS).max(1);
    let inputs = inputs.into_iter().step_by(step).chain(largest).collect();
    let Sanitizers::Report(report) = sanitize(tester, inputs, tester.limits().cpu)? else { return Ok(None) };
    Ok(Crash::read(tester.program.source(), &report, None).map(|crash| Finding::Crash { crash, harm: Harm::None }))
}

/// The sanitizers' first report on these inputs.
fn sanitize(tester: &Tester, inputs: Vec<Input>, limit: Duration) -> Result<Sanitizers, Error> {
    let Some(program) = tester.program.sanitized(tester.is_interrupted) else { return Ok(Sanitizers::Unavailable) };
    let pool = program.pool(tester.pool.size().min(inputs.len()))?;
    let sanitized = Tester::new(tester.task, program, &pool, tester.is_interrupted, tester.progress);
    let is_last = |trial: &Trial| !trial.passed();
    let last = sanitized.run(inputs.into_iter(), Start::Cold, |_| limit, is_last, tester.is_interrupted)?.pop();
    let report = last.map(|last| last.outcome.errors).filter(|errors| Crash::is_sanitizer_report(errors));
    Ok(report.map_or(Sanitizers::Silent, Sanitizers::Report))
}
