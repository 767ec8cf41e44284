//! An accepted program on untidy input, which real test data sometimes is.

use super::finding::{Finding, Untidiness};
use crate::exec::Start;
use crate::judge::{Error, Tester, Trial};
use std::time::Duration;

const FORMS: [Untidiness; 3] = [Untidiness::BlankLines, Untidiness::TrailingSpaces, Untidiness::CrLf];
/// An input with a side up to this is quick for any program.
const QUICK_SIDE: usize = 5;
/// A run that does not pass within this time is made again, cold and under the real limit.
const QUICK_LIMIT: Duration = Duration::from_millis(500);

/// `trials` are the runs that the program passed.
pub(super) fn find(tester: &Tester, trials: &[Trial]) -> Result<Option<Finding>, Error> {
    // In an unknown format, spaces and blank lines may be part of the data.
    if !tester.task.is_built_in() {
        return Ok(None);
    }
    // A misread input is the surer to show, the more cases it has and the larger its answer is.
    let worth = |trial: &&Trial| {
        let answers = tester.task.answers(&trial.input, &trial.expected).unwrap_or_default();
        let largest = answers.iter().filter_map(|answer| answer.parse::<i64>().ok()).max();
        (trial.input.size.side <= QUICK_SIDE, trial.input.size.cases > 1, largest)
    };
    let Some(Trial { input, .. }) = trials.iter().max_by_key(worth) else { return Ok(None) };
    let untidy = FORMS.iter().map(|form| {
        input.respaced(&match form {
            Untidiness::BlankLines => tester.task.with_blank_lines(input),
            Untidiness::TrailingSpaces => input.text().replace('\n', " \n"),
            Untidiness::CrLf => input.text().replace('\n', "\r\n"),
        })
    });
    let limit = tester.limits().cpu;
    let quick = tester.run(untidy, Start::Warm, |_| QUICK_LIMIT.min(limit), |_| false, tester.is_interrupted)?;
    let doubted: Vec<_> = FORMS.into_iter().zip(quick).filter(|(_, trial)| !trial.passed()).collect();
    let inputs = doubted.iter().map(|(_, trial)| trial.input.clone());
    let confirmed = tester.run(inputs, Start::Cold, |_| limit, |_| false, tester.is_interrupted)?;
    let forms: Vec<_> =
        doubted.iter().zip(confirmed).filter(|(_, again)| !again.passed()).map(|((form, _), _)| *form).collect();
    let family = tester.program.source().map(|source| source.language.family);
    Ok((!forms.is_empty() && !(tester.is_interrupted)()).then_some(Finding::FragileReading { forms, family }))
}
