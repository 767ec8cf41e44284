//! What to tell of the cause, once all the evidence is in. Silence is better than a guess.

use super::finding::{Explanation, Finding, Reconstruction};
use super::inquiry::Inquiry;
use super::matching::Match;
use super::{departures, features, patterns};
use std::sync::Arc;

/// An input of up to so many cells is shown as the example of what a mistake does not explain.
const SHOWN_CELLS: usize = 400;

/// The surest account wins: mistakes that fit every run, a pattern, a mistake that fits most, and last a condition.
pub(super) fn draw(inquiry: &Inquiry, found: Option<Match>) -> Explanation {
    if !matches!(found, Some(Match::Whole { .. }))
        && let Some(pattern) = patterns::find(inquiry)
    {
        return Explanation { findings: vec![pattern], ..Explanation::default() };
    }
    let departure = departures::find(inquiry, found.is_none());
    let mut explanation = match found {
        Some(found) => name_mistakes(found),
        None => {
            let findings = features::what_sets_failures_apart(inquiry).into_iter().collect();
            Explanation { findings, ..Explanation::default() }
        }
    };
    if let Some(departure) = departure {
        explanation.reconstruction.get_or_insert(Reconstruction::Departure(Arc::clone(&departure)));
        explanation.findings.push(Finding::Departure(departure));
    }
    explanation
}

fn name_mistakes(found: Match) -> Explanation {
    let (ids, chosen) = (found.ids(), found.chosen().to_vec());
    let (mistakes, variants, fit) = match found {
        Match::Whole { variants, runs, .. } => (ids.clone(), variants, Finding::MatchesAll { runs }),
        Match::Part { variant, other, .. } => {
            let other = other.filter(|other| other.input.size.cells <= SHOWN_CELLS);
            (Vec::new(), vec![variant], Finding::MatchesMost { other })
        }
    };
    let findings = variants.into_iter().map(Finding::Mistake).chain([fit]).collect();
    Explanation {
        mistakes,
        findings,
        reconstruction: Some(Reconstruction::Mistaken { chosen, ids }),
        ..Explanation::default()
    }
}
