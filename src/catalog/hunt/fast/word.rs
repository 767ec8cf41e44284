//! A tiny hunt in one 64-bit word, where filling a vector lane would take longer than the hunt.
//!
//! A row is a byte, so a step of the search is four shifts. The spare column is never passable,
//! which keeps a step from wrapping round, and the lowest bit is the rules' choice among prey.
//!
//! ```text
//!   bit  0  1  2 . . . . .      left  = >> 1     up   = >> 8
//!        8  9 10 . . . . .      right = << 1     down = << 8
//!       16 17 18 . . . . .
//! ```

use super::TOP_LEVEL;
use crate::catalog::hunt::rules::{EMPTY, Growth, Rules, START};
use crate::grid::Grid;

pub(super) const WORD_SIDE: usize = 7;

pub(super) fn solve(grid: &Grid) -> u64 {
    let mut cells_of = [0u64; START as usize + 1];
    for (row, line) in grid.lines().enumerate() {
        for (col, &value) in line.iter().enumerate() {
            cells_of[value as usize] |= 1 << (8 * row + col);
        }
    }
    let mut reached = std::mem::take(&mut cells_of[START as usize]);
    let enemies = |level: u32| cells_of[level.min(TOP_LEVEL) as usize];
    let (mut growth, mut time, mut last_kill) = (Growth::FRESH, 0, 0);
    let mut prey = enemies(growth.level - 1);
    let mut passable = reached | cells_of[EMPTY as usize] | prey | enemies(growth.level);
    while prey != 0 {
        let spread = (reached | reached >> 1 | reached << 1 | reached >> 8 | reached << 8) & passable;
        if spread == reached {
            break;
        }
        (reached, time) = (spread, time + 1);
        if spread & prey != 0 {
            reached = 1 << (spread & prey).trailing_zeros();
            (prey, last_kill, growth) = (prey ^ reached, time, (Rules::RIGHT.grow)(growth));
            if growth.kills == 0 {
                prey |= enemies(growth.level - 1);
                passable |= enemies(growth.level);
            }
        }
    }
    last_kill
}
