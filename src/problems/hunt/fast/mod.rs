//! The fast hunt: small grids side by side in vector lanes, large ones one at a time.

mod lanes;
mod large;
mod open_field;

use crate::grid::Grid;
use fearless_simd::{Level, dispatch};

/// From this level on every enemy is prey, so growing changes nothing more.
const TOP_LEVEL: u32 = 9;

pub(super) fn solve_all(level: Level, grids: &[Grid]) -> Vec<u64> {
    let mut answers = vec![0; grids.len()];
    let (small, large): (Vec<_>, Vec<_>) =
        grids.iter().zip(&mut answers).partition(|(grid, _)| grid.rows() <= lanes::MAX_SIZE);
    if !small.is_empty() {
        dispatch!(level, simd => lanes::solve(simd, small));
    }
    for (grid, answer) in large {
        *answer = dispatch!(level, simd => large::solve(simd, grid));
    }
    answers
}
