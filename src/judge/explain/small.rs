//! Shrinking often sticks at a grid where every cell matters, so this looks for a smaller failure afresh.

use super::evidence::Known;
use super::features::Split;
use super::{Inquiry, naming};
use crate::Problem;
use crate::judge::Unable;
use crate::judge::trial::Test;
use crate::problem::written_cases;
use crate::problem::{Variations, any_case};
use crate::rng::Rng;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Up to this size grids are tried on the off chance; above it, only those that a suspect would fail.
const BLIND_UP_TO: usize = 7;
const GUIDED_UP_TO: usize = 20;
/// For each cell of a grid, so many grids are drawn and so many tried.
const DRAWN: usize = 16;
const TRIED: usize = 3;

pub(super) fn search(inquiry: &mut Inquiry) -> Result<(), Unable> {
    let problem = inquiry.bench.settings.problem;
    let suspects: Vec<Vec<usize>> =
        naming::suspects(&*inquiry.variations, &inquiry.evidence).into_iter().take(3).collect();
    let one_of_each = first_variants(&*inquiry.variations);
    for size in *problem.spec().limits.size.start()..inquiry.best.test.size().min(GUIDED_UP_TO + 1) {
        if inquiry.bench.is_out_of_time() || size > BLIND_UP_TO && suspects.is_empty() {
            break;
        }
        let variations = &*inquiry.variations;
        let examples = one_of_each
            .iter()
            .map(|&index| Test::new(problem, written_cases(variations.variants()[index].mistake.example)));
        let mut tests: Vec<Test> =
            examples.filter(|test| test.size() == size && problem.spec().allows(&test.cases)).collect();
        let pool = draw(problem, size..=size, if size > BLIND_UP_TO { 80 } else { DRAWN * size * size }, size as u64);
        for suspect in &suspects {
            tests.extend(
                pool.iter().filter(|known| known.exposes(variations, suspect)).take(2).map(|known| known.test.clone()),
            );
        }
        if size <= BLIND_UP_TO {
            let ranked = |score: &dyn Fn(&Known) -> usize| {
                let mut ranked: Vec<&Known> = pool.iter().collect();
                ranked.sort_by_cached_key(|known| Reverse(score(known)));
                ranked
            };
            // A grid leans on many rules if it tells many mistakes from them, or if many of its cells decide the answer.
            let by_mistakes =
                ranked(&|known| one_of_each.iter().filter(|&&index| known.exposes(variations, &[index])).count());
            let mut taken = HashSet::new();
            let both = by_mistakes.into_iter().zip(ranked(&deciding_cells)).flat_map(<[&Known; 2]>::from);
            tests.extend(
                both.filter(|known| taken.insert(&known.test.cases))
                    .take(TRIED * size * size)
                    .map(|known| known.test.clone()),
            );
        }
        if inquiry.improve(tests.into_iter())? {
            break;
        }
    }
    Ok(())
}

/// Tries smaller grids that have what the failures so far have in common.
pub(super) fn search_alike(inquiry: &mut Inquiry) -> Result<(), Unable> {
    let problem = inquiry.bench.settings.problem;
    let Some(split) = Split::find(&inquiry.evidence, &inquiry.best.test) else { return Ok(()) };
    // The smallest sizes have been searched well already.
    for size in (*problem.spec().limits.size.start()).max(4)..inquiry.best.test.size().min(GUIDED_UP_TO + 1) {
        let alike =
            draw(problem, size..=size, 300, 3000 + size as u64).into_iter().filter(|known| split.is_met_by(known));
        let tests: Vec<Test> = alike.take(3).map(|known| known.test).collect();
        if inquiry.improve(tests.into_iter())? || inquiry.bench.is_out_of_time() {
            break;
        }
    }
    Ok(())
}

/// The empty cells that would change the first case's answer if they held 1.
fn deciding_cells(known: &Known) -> usize {
    let grid = &known.test.cases[0];
    let filled = grid.positions().filter(|&pos| grid[pos] == 0).map(|pos| {
        let mut filled = grid.clone();
        filled[pos] = 1;
        filled
    });
    known
        .test
        .problem
        .definition()
        .solve_all(&filled.collect::<Vec<_>>())
        .into_iter()
        .filter(|&answer| answer != known.right[0])
        .count()
}

/// The first variant of each mistake.
pub(super) fn first_variants(variations: &dyn Variations) -> Vec<usize> {
    let mut ids = HashSet::new();
    (0..variations.variants().len()).filter(|&index| ids.insert(variations.variants()[index].mistake.id)).collect()
}

/// Different fresh tests. Where a file can hold several cases, some hold two.
pub(super) fn draw(problem: Problem, sizes: RangeInclusive<usize>, count: usize, seed: u64) -> Vec<Known> {
    let (mut rng, shapes, mut drawn) = (Rng::new(seed), problem.definition().shapes(), HashSet::new());
    let tests = (0..count).map(|index| {
        let cases = if problem.spec().format.many_cases && index % 4 == 3 { 2 } else { 1 };
        Test::new(problem, (0..cases).map(|_| any_case(&shapes, &sizes, &mut rng)).collect())
    });
    tests.filter(|test| drawn.insert(test.cases.clone())).map(Known::new).collect()
}
