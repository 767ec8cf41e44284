//! Cases chosen to refute a guess: where it errs, where it does not, and where it parts from its neighbours.

use super::evidence::Known;
use super::features::Split;
use super::{Inquiry, naming, small};
use crate::judge::{Settings, Test, Unable};
use std::cell::LazyCell;

const ROUNDS: u64 = 6;
const SUSPECTS: usize = 3;

pub(super) fn put_suspects_to_the_test(inquiry: &mut Inquiry) -> Result<(), Unable> {
    let settings = inquiry.bench.settings;
    let problem = settings.problem;
    let allowed = &problem.spec().limits.size;
    let mut tested: Vec<Vec<usize>> = Vec::new();
    for round in 0..ROUNDS {
        let variations = &*inquiry.variations;
        let mut suspects = naming::suspects(variations, &inquiry.evidence);
        let neighbours: Vec<Vec<usize>> = suspects
            .iter()
            .cloned()
            .chain(small::first_variants(variations).into_iter().map(|index| vec![index]))
            .collect();
        suspects.truncate(SUSPECTS);
        let rivals = suspects.clone();
        suspects.retain(|suspect| !tested.contains(suspect));
        if suspects.is_empty() || inquiry.bench.is_out_of_time() {
            break;
        }
        let largest = (inquiry.best.test.size() + 2).clamp(8, 20).min(*allowed.end());
        let pool = small::draw(problem, (largest / 3).max(*allowed.start())..=largest, 200, 1000 + round);
        // Two suspects that nothing has told apart differ only rarely, and need many more draws.
        let deep_pool = LazyCell::new(|| {
            let mut pool = turned_suite(settings);
            pool.extend(small::draw(problem, *allowed.start()..=largest.min(8), 3000, 2000 + round));
            pool
        });
        let mut tests = Vec::new();
        for suspect in &suspects {
            let (erring, sound): (Vec<&Known>, Vec<&Known>) =
                pool.iter().partition(|known| known.exposes(variations, suspect));
            tests.extend(erring.iter().take(10).chain(sound.iter().take(3)).map(|known| known.test.clone()));
            for neighbour in neighbours.iter().filter(|&neighbour| neighbour != suspect) {
                let parts = |known: &&Known| known.predict(variations, suspect) != known.predict(variations, neighbour);
                let is_told_apart =
                    inquiry.evidence.all().iter().map(|seen| &seen.known).take(300).filter(parts).nth(2).is_some();
                if !is_told_apart {
                    let deeper =
                        rivals.contains(neighbour).then_some(&deep_pool).into_iter().flat_map(|pool| pool.iter());
                    tests.extend(pool.iter().chain(deeper).filter(parts).take(3).map(|known| known.test.clone()));
                }
            }
        }
        tested.extend(suspects);
        inquiry.run(tests.into_iter(), |_| false)?;
    }
    Ok(())
}

/// "More than 127" gives a fault away where "more than 130" does not, so this runs the suite's cases in the gap.
pub(super) fn close_in_on_the_bound(inquiry: &mut Inquiry) -> Result<(), Unable> {
    let settings = inquiry.bench.settings;
    let suite = LazyCell::new(|| settings.suite().iter().cloned().map(Known::new).collect::<Vec<_>>());
    for _ in 0..ROUNDS {
        let Some(split) = Split::find(&inquiry.evidence, &inquiry.best.test) else { break };
        let shortfalls = inquiry.evidence.all().iter().filter_map(|seen| split.shortfall(&seen.known));
        let Some(gap @ 1..) = shortfalls.min() else { break };
        let untried = suite.iter().filter(|known| !inquiry.evidence.has(&known.test));
        let inside = untried.filter(|known| split.shortfall(known).is_some_and(|short| short < gap));
        let tests: Vec<Test> = inside.take(12).map(|known| known.test.clone()).collect();
        if tests.is_empty() || inquiry.bench.is_out_of_time() {
            break;
        }
        inquiry.run(tests.into_iter(), |_| false)?;
    }
    Ok(())
}

/// The suite's small cases, turned and mirrored: what is hard for one order of search is then hard for another.
fn turned_suite(settings: &Settings) -> Vec<Known> {
    let small = settings.suite().iter().flat_map(|test| test.cases.iter()).filter(|grid| grid.rows() <= 8);
    let turned = small.flat_map(|grid| (1..8).map(|which| vec![grid.turned(which)]));
    turned
        .filter(|cases| settings.problem.spec().allows(cases))
        .map(|cases| Known::new(Test::new(settings.problem, cases)))
        .collect()
}
