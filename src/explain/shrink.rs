//! Makes a failing input smaller, one step at a time, until no step keeps the failure.

use super::inquiry::Inquiry;
use crate::judge::{Error, Trial};
use crate::problem::Input;
use crate::schema::Effort;

/// So many other failures are shrunk too, unless the best is down to so many bytes.
const OTHER_FAILURES: usize = 4;
const TINY_BYTES: usize = 12;

pub(super) fn shrink(inquiry: &mut Inquiry, effort: Effort) -> Result<(), Error> {
    let (task, mut resume) = (inquiry.tester.task, 0);
    while !inquiry.is_out_of_time() {
        let (best, mut offered) = (inquiry.best.input.clone(), Vec::new());
        let smaller = task.smaller(&best, effort, resume).map(|(place, input)| {
            offered.push((place, crc32fast::hash(input.text().as_bytes())));
            input
        });
        if !inquiry.improve(smaller, true)? {
            break;
        }
        // Going on from the last success spares retrying all the steps before it each time.
        let found = crc32fast::hash(inquiry.best.input.text().as_bytes());
        let place = offered.iter().find(|offer| offer.1 == found).map(|offer| offer.0);
        // A smaller grid has other steps. In an unknown format, though, each step that is retried costs a run of the validator.
        resume = place.filter(|_| !task.is_built_in() || inquiry.best.input.size.cells == best.size.cells).unwrap_or(0);
    }
    Ok(())
}

/// The verdict's failure may be a large fixed case, which comes before smaller generated ones.
pub(super) fn take_smallest_of_suite(inquiry: &mut Inquiry) -> Result<(), Error> {
    let (suite, bytes) = (inquiry.tester.task.suite()?, inquiry.best.input.text().len());
    let mut smaller: Vec<Input> = suite.iter().filter(|input| input.text().len() < bytes).cloned().collect();
    smaller.sort_by_key(|input| input.text().len());
    inquiry.improve(smaller.into_iter(), false).map(drop)
}

/// Shrinking sticks where every line matters, and another failure may stick later.
pub(super) fn shrink_other_failures(inquiry: &mut Inquiry) -> Result<(), Error> {
    let others = inquiry.evidence.failures().filter(|seen| !seen.is_edit && seen.trial.verdict == inquiry.best.verdict);
    // The smallest is the one that has been shrunk.
    let others: Vec<Trial> = others.skip(1).take(OTHER_FAILURES).map(|seen| seen.trial.clone()).collect();
    for other in others {
        if inquiry.best.input.text().len() <= TINY_BYTES || inquiry.is_out_of_time() {
            break;
        }
        let best = std::mem::replace(&mut inquiry.best, other);
        let shrunk = [Effort::Crops, Effort::Likely].into_iter().try_for_each(|effort| shrink(inquiry, effort));
        if best.input.text().len() <= inquiry.best.input.text().len() {
            inquiry.best = best;
        }
        shrunk?;
    }
    Ok(())
}
