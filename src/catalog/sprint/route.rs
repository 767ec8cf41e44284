//! A fastest route from the plain search, or how far the runner gets when there is none.

use super::rules::{Rules, Runner, START, goal};
use crate::grid::{Dir, Grid, Pos};

pub(super) struct Route {
    /// The runner at each time. Without an arrival, it leads as near to the goal as any route does.
    pub runners: Vec<Runner>,
    pub arrives: bool,
    /// For each cell, the first time that a move ended there before the search did.
    pub earliest: Vec<Option<u64>>,
}

/// Moves that each go one cell further than the last. Only their beginning is kept, since a note
/// for every state would take gigabytes on the largest maps.
#[derive(Clone, Copy)]
struct Leg {
    previous: u32,
    first_stride: u8,
    before: (Dir, u8),
}

/// Inlined, so that the right rules compile to direct calls.
#[inline(always)]
pub(super) fn find(rules: &Rules, grid: &Grid) -> Route {
    let mut legs = vec![Leg { previous: 0, first_stride: 0, before: (Runner::AT_START.dir, 0) }];
    let mut earliest = vec![None; grid.cells().len()];
    earliest[grid.offset(START)] = Some(0);
    let mut nearest = (0, Runner::AT_START, 0);
    let arrival = rules.search(grid, 0, |time, runner, before, mut leg: u32| {
        if runner.dir != before.dir || runner.stride != before.stride + 1 {
            legs.push(Leg {
                previous: leg,
                first_stride: runner.stride as u8,
                before: (before.dir, before.stride as u8),
            });
            leg = legs.len() as u32 - 1;
        }
        earliest[grid.offset(runner.at)].get_or_insert(time);
        if runner.at.distance(goal(grid)) < nearest.1.at.distance(goal(grid)) {
            nearest = (time, runner, leg);
        }
        leg
    });
    let (time, mut runner, mut leg) = arrival.unwrap_or(nearest);
    let mut runners = vec![runner];
    for _ in 0..time {
        let at = cells_of(grid, runner)[0];
        let Leg { previous, first_stride, before } = legs[leg as usize];
        runner = if runner.stride == usize::from(first_stride) {
            leg = previous;
            Runner { at, dir: before.0, stride: before.1.into() }
        } else {
            Runner { at, stride: runner.stride - 1, ..runner }
        };
        runners.push(runner);
    }
    runners.reverse();
    Route { runners, arrives: arrival.is_some(), earliest }
}

/// The cells of the move that brought the runner here, from where it left.
pub(super) fn cells_of(grid: &Grid, runner: Runner) -> Vec<Pos> {
    let backwards = std::iter::successors(Some(runner.at), |&pos| grid.step(pos, runner.dir.opposite()));
    let mut cells: Vec<Pos> = backwards.take(runner.stride + 1).collect();
    cells.reverse();
    cells
}
