//! Watches a program's own arrays, and holds them against the right run. Nothing here knows any rules.
//!
//! A `recording` is one watched run. `anchor` finds the array and the statement that stand for each phase,
//! `alignment` follows them through the run, and `divergence` tells the first difference.

mod alignment;
mod anchor;
mod boards;
mod divergence;
mod film;
mod reading;
mod recording;
mod searches;
#[cfg(test)]
mod tests;
mod timing;

pub(crate) use alignment::Course;
pub(crate) use divergence::{Difference, Divergence};
pub(crate) use film::{Film, FilmStop};
pub(crate) use reading::Miss;
pub(super) use timing::busiest_line;

use super::finding::Finding;
use crate::exec::{IsCancelled, Start};
use crate::judge::{Error, Tester, Trial, Verdict};
use crate::problem::{Input, Task};
use crate::schema::Effort;
use crate::toolchain::Probed;
use alignment::Alignment;
use recording::Recording;
use std::collections::HashSet;
use std::time::Duration;

/// A larger board cannot be read on a page, and is slow to log.
pub(super) const LARGEST_SIDE: usize = 20;
/// Other inputs show how the program keeps its state. So many are tried, and of those that it passes and that it
/// fails, so many are watched.
const TRIED: usize = 40;
const PASSING: usize = 12;
const FAILING: usize = 4;
const TRIED_SIDE: usize = 8;
const TRIED_CHECKPOINTS: usize = 40;
/// So many of them are the counterexample with a part taken away, which the program mostly passes.
const NEIGHBOURS: usize = 6;
/// An array may have a border, and a last index for directions or the like.
const MARGIN: usize = 2;
const LEAST_WINDOW: usize = 8;
/// The log of a run that does not end is full by then.
const ENDLESS_RUN: Duration = Duration::from_secs(1);
const TRIED_RUN: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Watched {
    pub finding: Option<Finding>,
    pub film: Option<Film>,
}

pub(super) fn watch(tester: &Tester, probed: &Probed, failure: &Trial, is_over: IsCancelled) -> Result<Watched, Error> {
    let has_checkpoints = |input| tester.task.checkpoints(input).is_some_and(|right| !right.list.is_empty());
    let others = match !probed.arrays.is_empty() && failure.input.size.cases == 1 && has_checkpoints(&failure.input) {
        true => witnesses(tester, &failure.input, is_over)?,
        false => Vec::new(),
    };
    let trials: Vec<Trial> = std::iter::once(failure.clone()).chain(others).collect();
    let recordings = record(tester, probed, &trials, is_over)?;
    let Some(Some(run)) = recordings.first() else { return Ok(Watched::default()) };
    // With only some of the witnesses, a habit of the program could be taken for a fault.
    let runs: Vec<&Recording> = recordings.iter().flatten().take(if is_over() { 1 } else { usize::MAX }).collect();
    let alignment = if runs.len() > 1 { Alignment::of(&runs) } else { Alignment::default() };
    let finding = match alignment.stops.iter().rfind(|stop| stop.anchor.phase.is_decisive) {
        _ if alignment.parts => {
            Divergence::of(&alignment, run, probed).map(|divergence| Finding::Diverges(Box::new(divergence)))
        }
        Some(stop) if alignment.is_all_right && failure.verdict == Verdict::WrongAnswer => {
            Some(Finding::BoardsRight { variable: probed.arrays[stop.anchor.array].clone() })
        }
        _ => None,
    };
    Ok(Watched { finding, film: Film::of(run, &alignment, probed) })
}

/// Plain runs on other small inputs.
fn witnesses(tester: &Tester, failing: &Input, is_over: IsCancelled) -> Result<Vec<Trial>, Error> {
    let inputs = small_inputs(tester.task, failing)?.into_iter();
    // Endless runs are dear, and show nothing.
    let endless = std::sync::atomic::AtomicUsize::new(0);
    let is_enough = |trial: &Trial| {
        trial.verdict.is_limit() && endless.fetch_add(1, std::sync::atomic::Ordering::Relaxed) >= FAILING
    };
    let trials = tester.run(inputs, Start::Warm, |_| TRIED_RUN, is_enough, is_over)?;
    let with = |verdict, count| {
        spread(trials.iter().filter(|&trial| trial.clone().forgiven().verdict == verdict).cloned().collect(), count)
    };
    Ok([with(Verdict::Accepted, PASSING), with(Verdict::WrongAnswer, FAILING)].concat())
}

fn small_inputs(task: &dyn Task, failing: &Input) -> Result<Vec<Input>, Error> {
    let mut taken = HashSet::from([failing.text().to_owned()]);
    let mut is_fit = |input: &Input| {
        let is_brief = || task.checkpoints(input).is_some_and(|right| right.list.len() <= TRIED_CHECKPOINTS);
        input.size.side <= TRIED_SIDE.max(failing.size.side)
            && task.is_valid(input).unwrap_or(false)
            && is_brief()
            && taken.insert(input.text().to_owned())
    };
    let neighbours = task.smaller(failing, Effort::Likely, 0).map(|(_, input)| input).take(TRIED).filter(&mut is_fit);
    let neighbours = spread(neighbours.collect(), NEIGHBOURS);
    let small =
        task.suite()?.iter().filter(|input| input.size.side <= TRIED_SIDE).flat_map(|input| task.separated(input));
    let others = spread(small.collect(), 2 * TRIED).into_iter().filter(is_fit).collect();
    Ok([spread(others, TRIED - neighbours.len()), neighbours].concat())
}

/// At most `count`, from all over the list.
pub(super) fn spread<T: Clone>(all: Vec<T>, count: usize) -> Vec<T> {
    let count = count.min(all.len());
    (1..=count).map(|place| all[place * all.len() / count - 1].clone()).collect()
}

/// For each plain run, the watched one, unless that went otherwise.
fn record(
    tester: &Tester,
    probed: &Probed,
    trials: &[Trial],
    is_over: IsCancelled,
) -> Result<Vec<Option<Recording>>, Error> {
    let pool = probed.program.pool(tester.pool.size())?;
    let copy = tester.of_copy(&probed.program, &pool, is_over);
    let watch = |runner: &mut dyn crate::exec::Runner, (number, plain): (usize, &Trial), is_over: IsCancelled| {
        let order = probed.watching(number + 1, LEAST_WINDOW.max(plain.input.size.side + MARGIN));
        let limit = if plain.verdict.is_limit() { ENDLESS_RUN } else { tester.limits().cpu };
        let Some(watched) = copy.run_on(runner, (&plain.input, &order), Start::Warm, limit, is_over)? else {
            return Ok(None);
        };
        let is_same = watched.is_like(plain)
            && (plain.verdict != Verdict::WrongAnswer || watched.outcome.output == plain.outcome.output);
        let right = tester.task.checkpoints(&plain.input).filter(|_| is_same);
        Ok::<_, Error>(Some(
            right.map(|right| Recording::new(plain, right, probed.arrays.len(), probed.log(number + 1))),
        ))
    };
    pool.map_until(trials.iter().enumerate(), watch, |_| false, is_over)
}
