//! The suite covers what it claims to, as measured on its routes.

use super::suite::TOP_STRIDE;
use super::{courses, fast, faults};
use crate::grid::Dir;
use crate::{Fact, Lang, Problem};
use std::collections::HashSet;

#[test]
fn the_suite_covers_the_range_of_the_rules() {
    let cases = Problem::SPRINT.parts().suite().concat();
    let mut just_in_time = HashSet::new();
    for grid in cases.iter().filter(|grid| fast::solve(grid).is_some()) {
        let tight = courses::uses(grid).into_iter().filter(|cell| grid[cell.pos] == cell.needed_at + 1);
        just_in_time.extend(tight.map(|cell| (cell.dir, cell.stride, cell.covered)));
    }
    assert_eq!(just_in_time.len(), 4 * courses::run_length(TOP_STRIDE));
    let answers: Vec<u64> = cases.iter().filter_map(fast::solve).collect();
    assert!(answers.contains(&2) && answers.iter().any(|&time| time > 6000));
    let ends: Vec<_> = cases
        .iter()
        .filter(|grid| grid.rows() < 20)
        .map(|grid| Problem::SPRINT.trace(grid, Lang::En).unwrap().events.pop().unwrap())
        .collect();
    for reason in ["arrived", "goal-closed", "cut-off", "stride"] {
        assert!(ends.iter().any(|end| end.fact("reason") == Some(&Fact::Word(reason))), "{reason}");
    }
}

#[test]
fn one_more_second_would_open_each_missed_course() {
    for dir in Dir::ALL {
        for (stride, covered) in
            (1..=TOP_STRIDE).flat_map(|stride| [1, stride.max(2) - 1, stride].map(|covered| (stride, covered)))
        {
            let mut grid = courses::missed_by_a_second(dir, stride, covered);
            let longest = stride.max(2);
            let course = courses::hairpin(grid.rows(), longest, dir);
            let trap = grid.positions().find(|&pos| grid[pos] != course[pos]).unwrap();
            assert_eq!(fast::solve(&grid), None);
            grid[trap] += 1;
            assert!(fast::solve(&grid).is_some(), "{dir:?} {stride} {covered}");
        }
    }
}

#[test]
fn the_program_that_faults_are_planted_in_is_right() {
    let right = faults::none();
    assert!(Problem::SPRINT.parts().suite().iter().all(|cases| !right.fails(cases, &[fast::solve(&cases[0])])));
}

#[test]
fn every_smallest_map_is_there_and_every_cell_of_a_short_move_closes_too_soon() {
    let cases: HashSet<_> = Problem::SPRINT.parts().suite().into_iter().flatten().collect();
    let is_early = |cells: &[u32]| matches!(cells, [0, 0..=2, 0..=2, 0..=3]);
    assert_eq!(cases.iter().filter(|grid| is_early(grid.cells())).count(), 3 * 3 * 4);
    for (dir, stride) in Dir::ALL.into_iter().flat_map(|dir| (1..=4).map(move |stride| (dir, stride))) {
        assert!((1..=stride).all(|covered| cases.contains(&courses::missed_by_a_second(dir, stride, covered))));
    }
}
