//! Makes a failing input smaller, one step at a time, until no step keeps the failure.

use super::inquiry::Inquiry;
use crate::judge::Error;
use crate::schema::Effort;

pub(super) fn shrink(inquiry: &mut Inquiry, effort: Effort) -> Result<(), Error> {
    let (task, mut resume) = (inquiry.tester.task, 0);
    while !inquiry.is_out_of_time() {
        let (best, mut offered, mut failure) = (inquiry.best.input.clone(), Vec::new(), None);
        let checked = task.smaller(&best, effort, resume).map_while(|(place, input)| {
            let is_valid = task.is_valid(&input).map_err(|error| failure = Some(error)).ok()?;
            offered.push((place, crc32fast::hash(input.text().as_bytes())));
            Some(is_valid.then_some(input))
        });
        let has_improved = inquiry.improve(checked.flatten(), true)?;
        failure.map_or(Ok(()), Err)?;
        if !has_improved {
            break;
        }
        // Going on from the last success spares retrying all the steps before it each time.
        let found = crc32fast::hash(inquiry.best.input.text().as_bytes());
        let place = offered.iter().find(|offer| offer.1 == found).map(|offer| offer.0);
        resume = place.filter(|_| inquiry.best.input.size.cells == best.size.cells).unwrap_or(0);
    }
    Ok(())
}
