//! The fast sprint: 64 runners in one word.
//!
//! A *run* is the moves in one direction since the last turn. Cells only close, so a run from a
//! cell in a direction needs starting only once, at the earliest time. The runs that start together
//! in one 8×8 tile keep their shape as they go, so they travel as one bitmask, and a move is an AND
//! with the open cells under it at each step of the way.
//!
//! ```text
//!   stride:  1   2     3
//!   # . .  . # . . # . . . #      the runners on the top row get through
//!   . # .  . . # . x              x is closed: that bit drops out of the mask
//! ```
//!
//! Where runners land, the other three directions start, unless they already have.

mod axis;
mod closings;

use super::rules;
use crate::grid::Grid;
use crate::schema::Answer;
use axis::{Axis, BACK, FORWARD, transpose};
use closings::Closings;

pub(super) fn solve(grid: &Grid) -> Answer {
    let last = grid.rows() - 1;
    if last == 0 {
        return Some(0);
    }
    let goal_closes = grid[rules::goal(grid)];
    let (mut vertical, mut horizontal) = (Axis::new(grid.rows()), Axis::new(grid.rows()));
    let mut closings = Closings::new(grid);
    for axis in [&mut vertical, &mut horizontal] {
        axis.start(FORWARD, axis.tile_of(0, 0), 1);
    }
    let mut time = 0;
    while vertical.is_running() || horizontal.is_running() {
        vertical.advance();
        horizontal.advance();
        time += 1;
        if !rules::is_open(goal_closes, time) {
            break;
        }
        for &(row, col) in closings.at(time) {
            vertical.close(row.into(), col.into());
            horizontal.close(col.into(), row.into());
        }
        turn(&mut vertical, &mut horizontal);
        turn(&mut horizontal, &mut vertical);
        // Any landing on the goal starts a run back from it.
        if vertical.has_started(BACK, last, last) {
            return Some(time);
        }
    }
    None
}

/// Starts new runs from every tile where a run along `axis` has just landed.
fn turn(axis: &mut Axis, other: &mut Axis) {
    while let Some(tile) = axis.touched.pop() {
        // Nothing is left if the landings were on closed cells, or the other axis has had its turn here.
        let along = axis.take_landings(tile);
        if along == [0, 0] {
            continue;
        }
        let twin = axis.twin(tile);
        let across = other.take_landings(twin);
        let from_along = transpose(along[BACK] | along[FORWARD]);
        let from_across = transpose(across[BACK] | across[FORWARD]);
        for (way, opposite) in [(BACK, FORWARD), (FORWARD, BACK)] {
            axis.start(way, tile, along[opposite] | from_across);
            other.start(way, twin, across[opposite] | from_along);
        }
    }
}
