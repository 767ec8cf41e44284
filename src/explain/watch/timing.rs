//! Where a program that does not end spends its time.

use crate::exec::{IsCancelled, Start};
use crate::explain::finding::Finding;
use crate::judge::{Error, Tester};
use crate::problem::Input;
use crate::toolchain::{Entry, Probed, Tree};
use std::collections::BTreeMap;
use std::time::Duration;

/// Only the second half is timed, by when the input is mostly read.
const SPAN: Duration = Duration::from_millis(1200);
/// A loop is named if it takes so many percent of the time.
const MOST_OF_THE_TIME: i64 = 80;

pub(in crate::explain) fn busiest_line(
    tester: &Tester,
    (probed, tree): (&Probed, &Tree),
    input: &Input,
    is_over: IsCancelled,
) -> Result<Option<Finding>, Error> {
    let (pool, limit) = (probed.program.pool(1)?, tester.limits().cpu);
    let (copy, order) = (tester.of_copy(&probed.program, &pool, is_over), probed.timing(0, SPAN.min(limit / 2)));
    let once = std::iter::once((input, &*order));
    pool.map_until(
        once,
        |runner, job, is_over| copy.run_on(runner, job, Start::Cold, limit, is_over),
        |_| true,
        is_over,
    )?;
    let mut spent = BTreeMap::<usize, i64>::new();
    for entry in probed.log(0) {
        if let Entry::Spent { statement, micros } = entry {
            *spent.entry(probed.statements[statement].timed_line).or_default() += micros.clamp(0, i32::MAX.into());
        }
    }
    let (Some((&busiest, _)), Some(source)) = (spent.iter().max_by_key(|line| line.1), tester.program.source()) else {
        return Ok(None);
    };
    let all: i64 = spent.values().sum();
    let takes_most = |lines: &std::ops::RangeInclusive<usize>| {
        lines.contains(&busiest)
            && 100 * spent.range(lines.clone()).map(|line| line.1).sum::<i64>() >= MOST_OF_THE_TIME * all
    };
    let within = tree.loops().into_iter().filter(takes_most).min_by_key(|lines| lines.end() - lines.start());
    Ok(Some(Finding::TimeGoes {
        line: source.line(busiest),
        within: within.filter(|lines| lines.start() < lines.end()),
    }))
}
