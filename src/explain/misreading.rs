//! A program that expects another form of input is right once it is given that form.

use super::finding::Finding;
use crate::exec::Start;
use crate::judge::{Error, Tester, Trial};
use crate::problem::{Input, Misreading};
use std::collections::HashSet;

/// Besides the input shown, so many of the suite's are tried, up to this side.
const OTHERS: usize = 20;
const LARGEST_SIDE: usize = 10;
/// With fewer different answers, a program could pass them all by chance.
const ENOUGH_ANSWERS: usize = 4;

pub(super) fn find(tester: &Tester, shown: &Trial) -> Result<Option<Finding>, Error> {
    let limit = tester.limits().cpu;
    for form in [Misreading::SpacedRows, Misreading::SwappedSides] {
        let rewritten = |input: &Input| Some(input.respaced(&tester.task.mistakes().as_misread(form, input)?));
        let Some(first) = rewritten(&shown.input) else { continue };
        if !tester.run_cold(&first, tester.is_interrupted)?.is_some_and(|trial| trial.passed()) {
            continue;
        }
        let small = tester.task.suite()?.iter().filter(|input| input.size.side <= LARGEST_SIDE);
        let others: Vec<Input> = small.filter(|&input| *input != shown.input).filter_map(rewritten).collect();
        let spread: Vec<Input> = others.iter().step_by(others.len().div_ceil(OTHERS).max(1)).cloned().collect();
        let count = spread.len();
        let trials =
            tester.run(spread.into_iter(), Start::Warm, |_| limit, |trial| !trial.passed(), tester.is_interrupted)?;
        let answers: HashSet<&str> = trials.iter().map(|trial| &*trial.expected).collect();
        if trials.len() == count && trials.iter().all(Trial::passed) && answers.len() >= ENOUGH_ANSWERS {
            return Ok(Some(Finding::Misreads { form, others: count }));
        }
    }
    Ok(None)
}
