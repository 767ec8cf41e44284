//! Adds to `picked.txt` until each known fault fails on several cases, as small as a search can find.
//!
//! The search takes minutes, which is why its result is kept in a file. An empty file starts afresh.

use super::faults::{self, ENOUGH_FAILURES, Fault};
use super::{Problem, hunt, sprint};
use crate::grid::Grid;
use crate::problem::{in_order, listed_cases};
use crate::rng::Rng;
use crate::schema::Answer;
use std::cmp::Reverse;
use std::collections::BTreeSet;

const LARGEST_SIDE: usize = 12;
/// For each side, so many cases of each shape join the problem's own candidates.
const PER_SHAPE: usize = 100;
/// Each fault puts so many of the candidates that it fails on the short list.
const SHORTLISTED: usize = 6;

#[test]
#[ignore = "slow, and rewrites picked.txt"]
fn hunts() {
    let candidates =
        |problem: Problem, rng: &mut Rng, side| hunt::candidates::of_side(rng, side, problem.spec().limits.top_value.0);
    add_to("hunt", &[Problem::SHARK, Problem::BATTLEFIELD], candidates);
}

#[test]
#[ignore = "slow, and rewrites picked.txt"]
fn sprint() {
    add_to("sprint", &[Problem::SPRINT], |_, rng, side| sprint::candidates::of_side(rng, side));
}

fn add_to(folder: &str, problems: &[Problem], candidates: fn(Problem, &mut Rng, usize) -> Vec<Grid>) {
    let path = format!("{}/src/catalog/{folder}/picked.txt", env!("CARGO_MANIFEST_DIR"));
    let mut picked = listed_cases(&std::fs::read_to_string(&path).unwrap());
    // Another seed for each run, so that a second one may find what the first did not.
    let mut rng = Rng::new(picked.len() as u64);
    let line = |grid: &Grid| grid.to_string().trim_end().replace('\n', "/") + "\n";
    let mut short = Vec::new();
    for &problem in problems {
        let known = in_order([problem.parts().suite().concat(), picked.clone()].concat());
        let mut wanted: Vec<(Fault, usize)> = all_faults(problem).map(|fault| (fault, ENOUGH_FAILURES)).collect();
        for side in problem.spec().limits.size.clone() {
            let is_fit = |grid: &Grid| grid.rows() == side && problem.spec().allows(std::slice::from_ref(grid));
            let solved = |grids: Vec<Grid>| -> Vec<Solved> {
                grids.into_iter().filter(is_fit).map(|grid| ([problem.parts().solve(&grid)], [grid])).collect()
            };
            for (right, case) in solved(known.clone()) {
                wanted.retain_mut(|(fault, missing)| {
                    *missing -= usize::from(fault.fails(&case, &right));
                    *missing > 0
                });
            }
            if side <= LARGEST_SIDE && !wanted.is_empty() {
                let mut pool = candidates(problem, &mut rng, side);
                for shape in problem.parts().shapes().iter().filter(|shape| shape.sizes.contains(&side)) {
                    pool.extend((0..PER_SHAPE).map(|_| (shape.make)(&mut rng, side)));
                }
                pool = in_order(pool);
                pool.retain(|grid| !known.iter().filter(|old| old.rows() == side).any(|old| old == grid));
                rng.shuffle(&mut pool);
                picked = in_order([picked, cover(&solved(pool), &mut wanted)].concat());
                std::fs::write(&path, picked.iter().map(line).collect::<String>()).unwrap();
                println!("{problem:?}, N = {side}: {} picked, {} faults left", picked.len(), wanted.len());
            }
        }
        short.extend(wanted.into_iter().map(|(fault, missing)| format!("{}: {missing} more", fault.name)));
    }
    assert!(short.is_empty(), "{short:#?}");
}

/// The faults that one case can show, but for the many caps, which the suites meet with cases built for them.
fn all_faults(problem: Problem) -> impl Iterator<Item = Fault> {
    let variations = &*Box::leak(problem.parts().variations());
    let variants = variations.variants().iter().enumerate();
    let named = variants.filter(|(_, variant)| variant.only_above.is_none() && !variant.mistake.example.contains('|'));
    let named = named.map(move |(index, variant)| Fault {
        name: format!("{} {:?}", variant.mistake.id, variant.parameter),
        needs_two_cases: false,
        run: Box::new(move |cases| variations.run(&[index], cases)),
    });
    named.chain(faults::unnamed(problem)).filter(|fault| !fault.needs_two_cases)
}

type Solved = ([Answer; 1], [Grid; 1]);

/// Takes the case that most faults fail, again and again. `wanted` has the failures that each fault still lacks.
fn cover(pool: &[Solved], wanted: &mut Vec<(Fault, usize)>) -> Vec<Grid> {
    let fails = |fault: &Fault, index: usize| fault.fails(&pool[index].1, &pool[index].0);
    let shortlist: BTreeSet<usize> = wanted
        .iter()
        .flat_map(|(fault, _)| (0..pool.len()).filter(move |&index| fails(fault, index)).take(SHORTLISTED))
        .collect();
    let failing = |index| (0..wanted.len()).filter(|&fault| fails(&wanted[fault].0, index)).collect();
    let mut shortlist: Vec<(usize, Vec<usize>)> = shortlist.into_iter().map(|index| (index, failing(index))).collect();
    let mut taken = Vec::new();
    loop {
        shortlist.iter_mut().for_each(|(_, faults)| faults.retain(|&fault| wanted[fault].1 > 0));
        shortlist.sort_by_key(|(index, faults)| (faults.len(), Reverse(*index)));
        let Some((index, faults)) = shortlist.pop_if(|(_, faults)| !faults.is_empty()) else { break };
        faults.into_iter().for_each(|fault| wanted[fault].1 -= 1);
        taken.push(pool[index].1[0].clone());
    }
    wanted.retain(|(_, missing)| *missing > 0);
    taken
}
