//! From a counterexample to a line of the source: the program is watched, and then a small fix is sought.

use super::finding::{Explanation, Finding, Reconstruction};
use super::{fix, watch};
use crate::exec::{Excess, IsCancelled};
use crate::judge::{Error, Progress, Tester, Trial, Verdict};
use crate::problem::Input;
use crate::toolchain::{self, Tree};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// Beyond this side, a timeout is more likely a slow method than a slip, and each try of an edit is dear.
const LARGEST_ENDLESS_SIDE: usize = 30;
/// The time that runs under way get to end.
const WINDING_UP: Duration = Duration::from_millis(500);

/// Adds to the explanation of the failure `shown`. Tells whether it was done by the `deadline`.
///
/// A fix must pass the `known` inputs, beside the suite.
pub(super) fn locate(
    tester: &Tester,
    known: &[Input],
    shown: &Trial,
    deadline: Instant,
    explanation: &mut Explanation,
) -> bool {
    let Some(tree) = tester.program.tree() else { return true };
    let is_over = || Instant::now() + WINDING_UP >= deadline || (tester.is_interrupted)();
    match watch_and_mend(tester, known, &tree, shown, &is_over, explanation) {
        // A build that is stopped ends in this error.
        Ok(()) | Err(Error::Program(toolchain::Error::Interrupted)) => {}
        Err(error) => explanation.findings.push(Finding::Unfinished(error)),
    }
    explanation.fix().is_some() || !is_over()
}

fn watch_and_mend(
    tester: &Tester,
    known: &[Input],
    tree: &Tree,
    shown: &Trial,
    is_over: IsCancelled,
    explanation: &mut Explanation,
) -> Result<(), Error> {
    (tester.progress)(Progress::Diagnosing);
    let (program, hazard) = (tester.program, tree.hazard());
    let may_be_slip = !shown.verdict.is_limit() || shown.input.size.side <= LARGEST_ENDLESS_SIDE;
    let edits = OnceLock::new();
    let build = || match may_be_slip && hazard.is_none() {
        true => program.switched(tree, edits.get_or_init(|| tree.edits(is_over)), is_over),
        false => Ok(None),
    };
    // A compiler uses one core, so the two copies are built side by side.
    let (watched, switched) = std::thread::scope(|scope| {
        let thread =
            (tester.pool.size() > 1).then(|| std::thread::Builder::new().spawn_scoped(scope, build).ok()).flatten();
        let watched = observe(tester, tree, shown, is_over, explanation);
        (
            watched,
            thread.map_or_else(build, |thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        )
    });
    watched?;
    let Some(source) = program.source() else { return Ok(()) };
    explanation.findings.extend(hazard.filter(|_| may_be_slip).map(|line| Finding::NotEdited(source.line(line))));
    let Some(switched) = switched? else { return Ok(()) };
    let suspects = explanation.findings.iter().filter_map(Finding::line).collect();
    if let Some(fixed) = (fix::Search { tester, known, suspects, is_over }).run(&switched, shown)? {
        drop_guesses(explanation);
        explanation.findings.retain(|finding| {
            !matches!(finding, Finding::FailsOnlyWhen(_) | Finding::SameOutput { .. } | Finding::OutOfTime { .. })
        });
        let doubt = tester.task.basis().filter(|basis| basis.fixed + basis.generated == 0 || basis.is_thin());
        let doubt = doubt.map(|basis| Finding::FixOnFewTests { tests: basis.fixed });
        explanation.findings.splice(0..0, [Finding::Fix(source.changes(&fixed))].into_iter().chain(doubt));
    }
    Ok(())
}

fn observe(
    tester: &Tester,
    tree: &Tree,
    shown: &Trial,
    is_over: IsCancelled,
    explanation: &mut Explanation,
) -> Result<(), Error> {
    let is_timed = shown.outcome.excess == Some(Excess::Cpu);
    let is_watched = !shown.has_right_answers()
        && shown.input.size.side <= watch::LARGEST_SIDE
        && tester.task.checkpoints(&shown.input).is_some();
    if !is_timed && !is_watched {
        return Ok(());
    }
    let Some(probed) = tester.program.probed(tree, is_over)? else { return Ok(()) };
    let busiest = if is_timed { watch::busiest_line(tester, (&probed, tree), &shown.input, is_over)? } else { None };
    explanation.findings.splice(0..0, busiest);
    // A run that is only slow would be stopped while it is right.
    if is_watched && (shown.verdict != Verdict::TimeLimit || tester.task.is_small(&shown.input)) {
        let watch::Watched { finding, film } = watch::watch(tester, &probed, shown, is_over)?;
        explanation.film = film;
        if let Some(finding) = finding {
            drop_guesses(explanation);
            // A named cause says more than a cell does.
            let is_cause = |finding: &Finding| {
                matches!(finding, Finding::Crash { .. } | Finding::MatchesAll { .. } | Finding::Misreads { .. })
            };
            let place = explanation.findings.iter().rposition(is_cause).map_or(0, |cause| cause + 1);
            explanation.findings.insert(place, finding);
        }
    }
    Ok(())
}

/// What was seen in the program itself takes the place of what its answers only suggest.
fn drop_guesses(explanation: &mut Explanation) {
    let is_guessed = explanation.mistakes.is_empty();
    explanation.findings.retain(|finding| match finding {
        Finding::Mistake(_) | Finding::MatchesMost { .. } => !is_guessed,
        Finding::Departure(_) | Finding::AllFail => false,
        _ => true,
    });
    explanation.reconstruction.take_if(|run| is_guessed || matches!(run, Reconstruction::Departure(_)));
}
