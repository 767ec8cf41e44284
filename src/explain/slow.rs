//! A program that may be only slow: its input gets more time, and a Python program gets PyPy.

use super::confirm::CLEAR_TIMEOUT;
use super::finding::{Explanation, Finding, UnderPyPy};
use super::pypy::PyPy;
use crate::exec::{Excess, IsCancelled};
use crate::judge::{Error, Progress, Tester, Trial, Verdict};
use crate::problem::Input;
use std::time::{Duration, Instant};

/// The slow input gets so many times the limit, if the budget has room for that.
const LONGER: u32 = 4;
/// The share of the time left that a run is counted on to get as CPU time.
const CPU_SHARE: f64 = 0.85;

/// Adds to the explanation of `failure`, until `budget` has passed since it `started`.
pub(super) fn examine(
    tester: &Tester,
    failure: &Trial,
    pypy: Option<&PyPy>,
    (started, budget): (Instant, Duration),
    explanation: &mut Explanation,
) {
    (tester.progress)(Progress::Diagnosing);
    let left = || budget.saturating_sub(started.elapsed());
    let is_over = || left().is_zero() || (tester.is_interrupted)();
    let shown = explanation.smaller.as_ref().unwrap_or(failure).input.clone();
    // A faster interpreter would not mend a wrong answer.
    let pypy = pypy.filter(|_| !explanation.findings.iter().any(|found| matches!(found, Finding::FailsOtherwise(_))));
    let try_pypy = || pypy.and_then(|pypy| pypy.judge(tester, [&failure.input, &shown], &is_over));
    let (longer, under_pypy) = std::thread::scope(|scope| {
        let has_spare_core = pypy.is_some() && tester.pool.size() > 1;
        let thread = has_spare_core.then(|| std::thread::Builder::new().spawn_scoped(scope, try_pypy).ok()).flatten();
        let before = if thread.is_none() { try_pypy() } else { None };
        let longer = run_longer(tester, &shown, left(), &is_over);
        let joined = thread.and_then(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        (longer, before.or(joined))
    });
    let is_cut_short = matches!(longer, Ok(None)) || pypy.is_some() && under_pypy.is_none();
    match longer {
        Ok(Some((trial, allowed))) => add_longer_run(explanation, trial, allowed, tester.limits().cpu),
        Ok(None) => {}
        Err(error) => explanation.findings.push(Finding::Unfinished(error)),
    }
    if let Some(under_pypy) = under_pypy {
        add_pypy(explanation, under_pypy);
    }
    let findings = &mut explanation.findings;
    // A program that is shown to be only slow has no other cause to look for.
    if is_cut_short
        || findings.iter().any(|finding| matches!(finding, Finding::Slow { .. })) && findings.iter().any(is_all_right)
    {
        findings.retain(|finding| !matches!(finding, Finding::OutOfTime { .. }));
        findings.extend((is_cut_short && !(tester.is_interrupted)()).then_some(Finding::OutOfTime { budget }));
    }
}

/// The run and the CPU time that it was allowed. `None` if the time `left` is too short to learn anything.
fn run_longer(
    tester: &Tester,
    input: &Input,
    left: Duration,
    is_over: IsCancelled,
) -> Result<Option<(Trial, Duration)>, Error> {
    let limit = tester.limits().cpu;
    let allowed = (LONGER * limit).min(Duration::from_secs(left.mul_f64(CPU_SHARE).as_secs()));
    if allowed < limit.mul_f64(CLEAR_TIMEOUT) {
        return Ok(None);
    }
    (tester.progress)(Progress::Stalled(Some(allowed)));
    let trial = tester.run_cold_for(allowed, input, is_over)?;
    (tester.progress)(Progress::Stalled(None));
    let Some(trial) = trial else { return Ok(None) };
    if !trial.passed() {
        tester.program.check_machine(&trial.outcome)?;
    }
    Ok(Some((trial, allowed)))
}

fn add_longer_run(explanation: &mut Explanation, trial: Trial, allowed: Duration, limit: Duration) {
    let took = trial.outcome.usage.cpu;
    let finding = match trial.outcome.excess {
        Some(Excess::Cpu) => Finding::SlowOrEndless(allowed),
        Some(Excess::Wall) => return,
        // A shrunk input that can pass is no counterexample, so the verdict's is shown.
        None if trial.passed() && took <= limit && explanation.smaller.take().is_some() => return,
        None if trial.passed() => {
            if let Some(Finding::RightWhereEnded { runs }) =
                explanation.findings.iter_mut().find(|found| is_all_right(found))
            {
                *runs += 1;
            }
            Finding::Slow { took, limit }
        }
        excess => {
            explanation.findings.retain(|finding| excess.is_some() || !is_all_right(finding));
            Finding::FailsGivenLonger { trial: Box::new(trial), limit }
        }
    };
    explanation.findings.insert(0, finding);
}

fn add_pypy(explanation: &mut Explanation, under_pypy: UnderPyPy) {
    // A crash may be PyPy's own, such as a module that it lacks. A wrong answer is the program's.
    if matches!(&under_pypy, UnderPyPy::Fails(trial) if trial.verdict == Verdict::WrongAnswer) {
        explanation.findings.retain(|finding| !is_all_right(finding));
    }
    let is_about_the_end = |finding: &&Finding| {
        use Finding::{FailsGivenLonger, RightWhereEnded, Slow, SlowOrEndless, TimeGoes};
        matches!(
            finding,
            Slow { .. } | SlowOrEndless(_) | FailsGivenLonger { .. } | RightWhereEnded { .. } | TimeGoes { .. }
        )
    };
    let place = explanation.findings.iter().take_while(is_about_the_end).count();
    explanation.findings.insert(place, Finding::UnderPyPy(under_pypy));
}

fn is_all_right(finding: &Finding) -> bool {
    matches!(finding, Finding::RightWhereEnded { .. })
}
