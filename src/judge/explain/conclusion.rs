//! What to tell of the cause, once all the evidence is in.

use super::evidence::Got;
use super::naming::{self, Finding};
use super::{Inquiry, features, patterns};
use crate::Trace;
use crate::judge::Report;
use crate::problem::Departure;

/// The surest comes first.
enum Cause {
    Named(Finding),
    Pattern(String),
    PartlyNamed(Finding),
    Unknown,
}

/// Returns the hints, and gives the report its mistakes and its reconstructed run.
pub(super) fn draw(inquiry: &Inquiry, report: &mut Report) -> Vec<String> {
    let Inquiry { variations, evidence, best, .. } = inquiry;
    let (problem, lang) = (inquiry.bench.settings.problem, inquiry.bench.settings.lang);
    let cause = cause(inquiry);
    let mut hints = match &cause {
        Cause::Named(finding) | Cause::PartlyNamed(finding) => {
            report.reconstruction = mistaken_run(inquiry, finding);
            finding.hints(&**variations, best, lang)
        }
        Cause::Pattern(pattern) => vec![pattern.clone()],
        Cause::Unknown => features::what_sets_failures_apart(evidence, &best.test, lang).into_iter().collect(),
    };
    if let Cause::Named(finding) = &cause {
        report.mistakes = finding.ids(&**variations);
    }
    // Once the cause is known, a wrong turn that happens to give the answer is no help. A missed route still is.
    let helps =
        |departure: &Departure| matches!(cause, Cause::PartlyNamed(_) | Cause::Unknown) || departure.trace.is_none();
    if let Some(Departure { sentence, trace }) = departure(inquiry).filter(helps) {
        hints.push(problem.definition().lesson().vocabulary.fill(&sentence, lang));
        let label = lang.pick("한 가지 추정", "one way to get your answer");
        report.reconstruction = report.reconstruction.take().or(trace.map(|trace| (label.to_owned(), trace)));
    }
    hints
}

fn cause(inquiry: &Inquiry) -> Cause {
    match naming::conclude(&*inquiry.variations, &inquiry.evidence) {
        Some(whole @ Finding::Whole { .. }) => Cause::Named(whole),
        part => patterns::find(&inquiry.evidence, inquiry.bench.settings.lang)
            .map(Cause::Pattern)
            .or(part.map(Cause::PartlyNamed))
            .unwrap_or(Cause::Unknown),
    }
}

/// The finding's run of the counterexample and its label, if it gives what the program gave.
fn mistaken_run(Inquiry { bench, variations, best, .. }: &Inquiry, finding: &Finding) -> Option<(String, Trace)> {
    if !Got::of(best).matches(&variations.run(finding.chosen(), &best.test.cases)) {
        return None;
    }
    let cases = &best.test.cases[..=best.first_wrong_case()];
    Some((finding.ids(&**variations).join(" + "), variations.trace(finding.chosen(), cases, bench.settings.lang)?))
}

fn departure(Inquiry { bench, best, .. }: &Inquiry) -> Option<Departure> {
    // A leak between cases is no wrong turn within one.
    let (Got::Answers(answers), [grid]) = (Got::of(best), &*best.test.cases) else { return None };
    best.test.problem.definition().departure(grid, answers[0], bench.settings.lang)
}
