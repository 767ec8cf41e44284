//! A crash as the user's own line and a kind, with the sanitizers' help in C and C++.

use super::finding::Finding;
use crate::exec::Start;
use crate::judge::{Error, Tester, Trial, Verdict};
use crate::toolchain::Crash;

/// The sanitizers make a program up to so many times slower.
const SANITIZED_SLOWDOWN: u32 = 3;

pub(super) fn find(tester: &Tester, trial: &Trial) -> Result<Option<Finding>, Error> {
    let (report, has_crashed) = (sanitizer_report(tester, trial)?, trial.verdict == Verdict::RuntimeError);
    let errors = report.as_deref().unwrap_or(if has_crashed { &trial.outcome.errors } else { "" });
    let crash = Crash::read(tester.program.source(), errors, has_crashed.then_some(trial.outcome.exit));
    Ok(crash.map(|crash| Finding::Crash { crash, has_crashed, is_sanitized: report.is_some() }))
}

/// What the sanitizers report, if the compiler has them and they find something.
fn sanitizer_report(tester: &Tester, trial: &Trial) -> Result<Option<String>, Error> {
    let Some(program) = tester.program.sanitized(tester.is_interrupted) else { return Ok(None) };
    let pool = program.pool(1)?;
    let sanitized = Tester::new(tester.task, &program, &pool, tester.is_interrupted, tester.progress);
    let (input, limit) = (std::iter::once(trial.input.clone()), SANITIZED_SLOWDOWN * tester.limits().cpu);
    let again = sanitized.run(input, Start::Cold, |_| limit, |_| true, tester.is_interrupted)?.pop();
    Ok(again.map(|again| again.outcome.errors).filter(|errors| Crash::is_sanitizer_report(errors)))
}
