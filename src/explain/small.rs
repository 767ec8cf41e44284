//! Shrinking often sticks at an input where every cell matters, so this looks for a smaller failure afresh.

use super::evidence::Solved;
use super::finding::Split;
use super::inquiry::Inquiry;
use super::matching;
use crate::judge::Error;
use crate::problem::{Draw, Input, Mistakes, Task, TaskError};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

/// Up to this side inputs are tried on the off chance; above it, only those that a suspect would fail.
const BLIND_UP_TO: usize = 7;
const GUIDED_UP_TO: usize = 20;
/// For each cell of a grid, so many inputs are drawn and so many tried on the off chance.
const DRAWN_PER_CELL: usize = 16;
const TRIED_PER_CELL: usize = 3;
/// For each side, so many inputs are drawn for the suspects, and so many tried for each.
const DRAWN_FOR_SUSPECTS: usize = 80;
const TRIED_PER_SUSPECT: usize = 2;
/// The same for inputs like the failures. Below `LEAST_ALIKE_SIDE`, the search on the off chance was enough.
const DRAWN_ALIKE: usize = 300;
const TRIED_ALIKE: usize = 3;
const LEAST_ALIKE_SIDE: usize = 4;
const ALIKE_SEED: u64 = 3000;

fn smaller_sides(inquiry: &Inquiry) -> Range<usize> {
    *inquiry.tester.task.sides().start()..inquiry.best.input.size.side.min(GUIDED_UP_TO + 1)
}

pub(super) fn search(inquiry: &mut Inquiry) -> Result<(), Error> {
    let (task, mistakes) = (inquiry.tester.task, inquiry.mistakes);
    let suspects: Vec<Vec<usize>> =
        matching::suspects(mistakes, &inquiry.evidence).into_iter().take(matching::LEADING).collect();
    let one_of_each = first_variants(mistakes);
    for side in smaller_sides(inquiry) {
        if inquiry.is_out_of_time() || side > BLIND_UP_TO && suspects.is_empty() {
            break;
        }
        let examples = one_of_each.iter().filter_map(|&index| mistakes.example(index));
        let mut inputs: Vec<Input> = examples.filter(|input| input.size.side == side).collect();
        let count = if side > BLIND_UP_TO { DRAWN_FOR_SUSPECTS } else { DRAWN_PER_CELL * side * side };
        let pool = draw(task, side..=side, count, side as u64)?;
        for suspect in &suspects {
            let exposing = pool.iter().filter(|solved| solved.exposes(mistakes, suspect));
            inputs.extend(exposing.take(TRIED_PER_SUSPECT).map(|solved| solved.input.clone()));
        }
        if side <= BLIND_UP_TO {
            let ranked = |score: &dyn Fn(&Solved) -> usize| {
                let mut ranked: Vec<&Solved> = pool.iter().collect();
                ranked.sort_by_cached_key(|solved| Reverse(score(solved)));
                ranked
            };
            // An input leans on many rules if it tells many mistakes from them, or if many of its cells decide the answer.
            let by_mistakes =
                ranked(&|solved| one_of_each.iter().filter(|&&index| solved.exposes(mistakes, &[index])).count());
            let by_cells = ranked(&|solved| mistakes.sensitivity(&solved.input));
            let mut taken = HashSet::new();
            let both = by_mistakes.into_iter().zip(by_cells).flat_map(<[&Solved; 2]>::from);
            let distinct = both.filter(|solved| taken.insert(solved.input.text()));
            inputs.extend(distinct.take(TRIED_PER_CELL * side * side).map(|solved| solved.input.clone()));
        }
        if inquiry.improve(inputs.into_iter(), false)? {
            break;
        }
    }
    Ok(())
}

/// Tries smaller inputs that have what the failures so far have in common.
pub(super) fn search_alike(inquiry: &mut Inquiry) -> Result<(), Error> {
    let Some(split) = Split::find(inquiry) else { return Ok(()) };
    let mistakes = inquiry.mistakes;
    for side in smaller_sides(inquiry).filter(|&side| side >= LEAST_ALIKE_SIDE) {
        let drawn = draw(inquiry.tester.task, side..=side, DRAWN_ALIKE, ALIKE_SEED + side as u64)?;
        let alike =
            drawn.into_iter().map(|solved| solved.input).filter(|input| split.is_met_by(mistakes.features(input)));
        if inquiry.improve(alike.take(TRIED_ALIKE), false)? || inquiry.is_out_of_time() {
            break;
        }
    }
    Ok(())
}

/// The first variant of each mistake.
pub(super) fn first_variants(mistakes: &dyn Mistakes) -> Vec<usize> {
    let mut ids = HashSet::new();
    (0..mistakes.variants().len()).filter(|&index| ids.insert(mistakes.variants()[index].mistake.id)).collect()
}

/// Fresh inputs, no two alike.
pub(super) fn draw(
    task: &dyn Task,
    sides: RangeInclusive<usize>,
    count: usize,
    seed: u64,
) -> Result<Vec<Solved>, TaskError> {
    let (inputs, mut drawn) = (task.fresh(&Draw { seed, count, sides: Some(sides) })?, HashSet::new());
    inputs.iter().filter(|input| drawn.insert(input.text())).map(|input| Solved::new(task, input.clone())).collect()
}
