//! What to tell of the cause, once all the evidence is in.

use super::evidence::Got;
use super::finding::{Explanation, Finding, OtherFault, Reconstruction};
use super::inquiry::Inquiry;
use super::matching::Match;
use super::{features, patterns};
use std::sync::Arc;

/// An input of up to so many cells is shown as the example of another fault.
const SHOWN_CELLS: usize = 400;

/// The surest account wins: mistakes that fit every run, a pattern, a mistake that fits some, and last a condition.
pub(super) fn draw(inquiry: &Inquiry, found: Option<Match>) -> Explanation {
    let is_whole = matches!(found, Some(Match::Whole { .. }));
    let pattern = if is_whole { None } else { patterns::find(&inquiry.evidence) };
    let is_cause_known = is_whole || pattern.is_some();
    let mut explanation = match (pattern, found) {
        (None, Some(found)) => name_mistakes(inquiry, found),
        (pattern, _) => {
            let finding = pattern.or_else(|| features::what_sets_failures_apart(inquiry));
            Explanation { findings: finding.into_iter().collect(), ..Explanation::default() }
        }
    };
    let Got::Answers(answers) = Got::of(inquiry.tester.task, &inquiry.best) else { return explanation };
    let departure = answers.first().and_then(|answer| inquiry.mistakes.departure(&inquiry.best.input, answer));
    // Once the cause is known, a wrong turn that happens to give the answer is no help. A missed route still is.
    if let Some(departure) = departure.filter(|departure| !(is_cause_known && departure.is_guess())) {
        explanation.reconstruction.get_or_insert(Reconstruction::Departure(Arc::clone(&departure)));
        explanation.findings.push(Finding::Departure(departure));
    }
    explanation
}

fn name_mistakes(inquiry: &Inquiry, found: Match) -> Explanation {
    let (ids, chosen, fits_the_best) =
        (found.ids(inquiry.mistakes), found.chosen().to_vec(), inquiry.is_explained_by(&found));
    let variants = chosen.iter().map(|&index| inquiry.mistakes.variants()[index]);
    let mut findings: Vec<Finding> =
        variants.filter(|variant| ids.contains(&variant.mistake.id)).map(Finding::Mistake).collect();
    let mistakes = if matches!(found, Match::Whole { .. }) { ids.clone() } else { Vec::new() };
    findings.push(match found {
        Match::Whole { runs, .. } => Finding::MatchesAll { runs },
        Match::Part { explained, failures, other, .. } => {
            let other = match other {
                _ if !fits_the_best => OtherFault::InTheInputShown,
                Some(other) if other.input.size.cells <= SHOWN_CELLS => OtherFault::In(other),
                Some(other) => OtherFault::At(other.input.size),
                None => OtherFault::Unknown,
            };
            Finding::MatchesSome { ids: ids.clone(), explained, failures, other }
        }
    });
    let reconstruction = fits_the_best.then_some(Reconstruction::Mistaken { chosen, ids });
    Explanation { smaller: None, mistakes, findings, reconstruction }
}
