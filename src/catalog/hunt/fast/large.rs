//! A large hunt: walls matter only for the first few kills.
//!
//! ```text
//!   level   2  3  4  5   6   7   8   9
//!   kills   0  2  5  9  14  20  27  35 | from here on, every enemy is prey
//! ```
//!
//! So at most 35 breadth-first searches are needed, on a byte for each cell. Once the hunter
//! outranks every enemy, a walk is a straight-line distance, and [`OpenField`] finishes the hunt.

use super::TOP_LEVEL;
use super::open_field::OpenField;
use crate::catalog::hunt::rules::{Growth, Rules, START};
use crate::grid::{Grid, Pos};
use fearless_simd::Simd;

/// Too strong to enter, yet with no level in its low four bits.
const BORDER: u8 = 0x70;
/// Added to a cell while a search has seen it, which also makes it too strong to enter.
const SEEN: u8 = 0x80;

#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, grid: &Grid) -> u64 {
    let width = grid.cols() + 1;
    let mut cells = vec![BORDER; width * (grid.rows() + 2)];
    for (line, values) in cells[width..].chunks_exact_mut(width).zip(grid.lines()) {
        line.iter_mut().zip(values).for_each(|(cell, &value)| *cell = value as u8);
    }
    let start = grid.find(START).unwrap_or_default();
    let mut at = (start.row + 1) * width + start.col;
    cells[at] = 0;
    let strongest = cells.iter().fold(0, |strongest, &cell| strongest.max(cell & 0x0f));
    let (mut growth, mut time, mut queue) = (Growth::FRESH, 0, vec![0; cells.len() + 1]);
    while growth.level <= u32::from(strongest).min(TOP_LEVEL) {
        let level = growth.level as u8;
        let has_prey = |line: &[u8]| line.iter().fold(false, |found, &cell| found | is_prey(cell, level));
        if !cells.chunks(1024).any(has_prey) {
            return time;
        }
        let Some((prey, distance)) = nearest_prey(&mut cells, &mut queue, width, at, level) else { return time };
        (at, cells[prey]) = (prey, 0);
        time += distance;
        growth = (Rules::RIGHT.grow)(growth);
    }
    let rows = cells[width..].chunks_exact(width).take(grid.rows()).map(|line| &line[..grid.cols()]);
    time + OpenField::new(simd, rows, grid.cols()).take_all(Pos::new(at / width - 1, at % width))
}

#[inline(always)]
fn is_prey(cell: u8, level: u8) -> bool {
    cell.wrapping_sub(1) < level - 1
}

fn nearest_prey(cells: &mut [u8], queue: &mut [u32], width: usize, from: usize, level: u8) -> Option<(usize, u64)> {
    let (mut head, mut tail, mut distance, mut prey) = (0, 1, 0, usize::MAX);
    queue[0] = from as u32;
    cells[from] |= SEEN;
    while head < tail && prey == usize::MAX {
        distance += 1;
        let ring = std::mem::replace(&mut head, tail)..tail;
        for index in ring {
            let at = queue[index] as usize;
            for next in [at - width, at - 1, at + 1, at + width] {
                let cell = cells[next];
                if cell <= level {
                    cells[next] = cell | SEEN;
                    queue[tail] = next as u32;
                    tail += 1;
                    if is_prey(cell, level) {
                        prey = prey.min(next);
                    }
                }
            }
        }
    }
    if tail > cells.len() / 64 {
        cells.iter_mut().for_each(|cell| *cell &= !SEEN);
    } else {
        queue[..tail].iter().for_each(|&at| cells[at as usize] &= !SEEN);
    }
    (prey != usize::MAX).then_some((prey, distance))
}
