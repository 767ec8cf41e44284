//! The fast hunt: tiny grids in one word, small ones side by side in vector lanes, large ones one at a time.

mod lanes;
mod large;
mod open_field;
mod word;

use crate::grid::Grid;
use fearless_simd::{Level, dispatch};

/// From this level on every enemy is prey, so growing changes nothing more.
const TOP_LEVEL: u32 = 9;

pub(super) fn solve_all(level: Level, grids: &[Grid]) -> Vec<u64> {
    let mut answers = vec![0; grids.len()];
    let mut small = Vec::new();
    for (grid, answer) in grids.iter().zip(&mut answers) {
        if grid.rows() <= word::WORD_SIDE {
            *answer = word::solve(grid);
        } else if grid.rows() <= lanes::LANE_SIDE {
            small.push((grid, answer));
        } else {
            *answer = dispatch!(level, simd => large::solve(simd, grid));
        }
    }
    if !small.is_empty() {
        dispatch!(level, simd => lanes::solve(simd, small));
    }
    answers
}
