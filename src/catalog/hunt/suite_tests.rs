//! The suite covers what it claims to, as measured on its traces.

use super::rules::{Growth, Hunt, Rules};
use super::{faults, files, late_ties, ties};
use crate::grid::Dir;
use crate::{Event, Fact, Grid, Lang, Pos, Problem, Trace};
use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

static SHARK: LazyLock<Vec<Vec<Grid>>> = LazyLock::new(|| Problem::SHARK.parts().suite());
static BATTLEFIELD: LazyLock<Vec<Vec<Grid>>> = LazyLock::new(|| Problem::BATTLEFIELD.parts().suite());

fn distinct(suite: &[Vec<Grid>]) -> HashSet<&Grid> {
    suite.iter().flatten().collect()
}

fn traces(problem: Problem) -> Vec<Trace> {
    let suite = if problem == Problem::SHARK { &SHARK } else { &BATTLEFIELD };
    distinct(suite).into_iter().map(|grid| problem.trace(grid, Lang::En).unwrap()).collect()
}

fn seen<T: Ord>(traces: &[Trace], of: impl Fn(&Event) -> Option<T>) -> BTreeSet<T> {
    traces.iter().flat_map(|trace| &trace.events).filter_map(of).collect()
}

fn number(event: &Event, name: &str) -> Option<u64> {
    if let Some(&Fact::Number(number)) = event.fact(name) { Some(number) } else { None }
}

#[test]
fn the_suites_cover_the_range_of_the_rules() {
    for (problem, top) in [(Problem::SHARK, 6), (Problem::BATTLEFIELD, 8)] {
        let traces = traces(problem);
        assert_eq!(seen(&traces, |event| Some(event.path.len() - 1)), (0..=250).collect());
        assert_eq!(seen(&traces, |event| number(event, "enemy")), (1..=top).collect());
        assert_eq!(seen(&traces, |event| number(event, "level")), (2..=28).collect());
        let rivals =
            seen(
                &traces,
                |event| if let Some(Fact::Cells(tied)) = event.fact("tied") { Some(tied.len()) } else { None },
            );
        assert!(rivals.is_superset(&(0..=faults::MOST_KEPT).collect()));
        assert_eq!(seen(&traces, |event| event.fact("reason").map(|reason| format!("{reason:?}"))).len(), 2);
        assert!(traces.iter().any(|trace| trace.answer > Some(980)));
        for corner in [(0, 0), (0, 19), (19, 0), (19, 19)] {
            assert!(
                traces.iter().any(|trace| trace.size().0 == 20 && trace.steps[0].pos == Pos::new(corner.0, corner.1)),
                "{corner:?}"
            );
        }
    }
}

#[test]
fn the_program_that_faults_are_planted_in_is_right() {
    let right = faults::none();
    assert!(SHARK.iter().all(|cases| !right.fails(cases, &Problem::SHARK.parts().solve_all(cases))));
}

#[test]
fn battlefield_has_every_case_of_shark() {
    assert!(distinct(&BATTLEFIELD).is_superset(&distinct(&SHARK)));
}

#[test]
fn battlefields_files_are_full_but_none_is_more_work_than_sharks_heaviest_case() {
    let work = |grid: &Grid| {
        let mut hunt = Hunt::new(Rules::RIGHT, grid, Growth::FRESH);
        hunt.finish();
        let searches = hunt.grid.cells().iter().zip(grid.cells()).filter(|(after, before)| after != before).count();
        searches * grid.cells().len()
    };
    let heaviest = |suite: &[Vec<Grid>]| suite.iter().map(|file| file.iter().map(work).sum::<usize>()).max();
    assert_eq!([heaviest(&SHARK), heaviest(&BATTLEFIELD)], [Some(files::MOST_WORK); 2]);
    let lengths: Vec<usize> = BATTLEFIELD.iter().map(Vec::len).collect();
    assert!(lengths.starts_with(&[1]) && lengths.contains(&2));
    assert!(2 * lengths.iter().filter(|&&length| length == 50).count() > lengths.len(), "{lengths:?}");
}

#[test]
fn every_smallest_grid_is_there() {
    for (suite, side, top) in [(&SHARK, 2, 1), (&BATTLEFIELD, 2, 4), (&BATTLEFIELD, 3, 1)] {
        let is_wanted =
            |grid: &&Grid| grid.rows() == side && grid.cells().iter().filter(|&&cell| cell > top).count() == 1;
        let (found, cells) = (distinct(suite).into_iter().filter(is_wanted).count(), side * side);
        assert_eq!(found, cells * (top as usize + 1).pow(cells as u32 - 1));
    }
}

#[test]
fn every_tie_near_the_hunter_is_there_and_every_wrong_choice_shows() {
    // A ring at distance d has 4d cells. These are the numbers of its sets of so many cells.
    let wanted =
        [(&SHARK, 1, 2..=4, 11), (&SHARK, 2, 2..=2, 28), (&BATTLEFIELD, 2, 2..=8, 247), (&BATTLEFIELD, 3, 2..=2, 66)];
    for (suite, distance, counts, sets) in wanted {
        let first_tie = |grid: &Grid| {
            let mut hunt = Hunt::new(Rules::RIGHT, grid, Growth::FRESH);
            let nearest = hunt.look().filter(|nearest| nearest.distance == distance)?;
            let is_open = nearest.prey.iter().all(|&prey| prey.distance(hunt.at) == distance);
            let offset = |prey: &Pos| (prey.row + distance - hunt.at.row, prey.col + distance - hunt.at.col);
            (is_open && counts.contains(&nearest.prey.len()) && ties::every_wrong_choice_shows(grid))
                .then(|| nearest.prey.iter().map(offset).collect::<BTreeSet<_>>())
        };
        let found: BTreeSet<_> = distinct(suite).into_iter().filter_map(first_tie).collect();
        assert_eq!(found.len(), sets, "at distance {distance}");
    }
}

/// To keep only the first few prey does harm only where more are tied, and the winner is not among the first.
#[test]
fn keeping_the_first_few_prey_fails_on_the_least_side_that_has_such_a_tie() {
    let mut sides = Vec::new();
    for (order, count) in Dir::orders().flat_map(|order| (2..=4).map(move |count| (order, count))) {
        let has_tie = |&side: &usize| {
            let mut is_found = false;
            late_ties::each(side, order, count + 1, &mut |_| is_found = true);
            is_found
        };
        let (least, fault) = ((2..=4).find(has_tie).unwrap_or(5), faults::keeps_first(count, order));
        let first = SHARK.iter().find(|cases| fault.fails(cases, &Problem::SHARK.parts().solve_all(cases))).unwrap();
        sides.extend((first[0].rows() != least).then_some((fault.name, least, first[0].rows())));
    }
    assert_eq!(sides, []);
}
