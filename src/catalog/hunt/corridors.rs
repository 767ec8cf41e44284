//! Long walks. One corridor holds several, when each level's prey lies beyond all that went before.
//!
//! ```text
//!   4 4 4 4 4 . 2 2 2 . 9 . . 1 1 . . 3 3 3 3
//! ```

use super::rules::{EMPTY, START};
use crate::catalog::mazes;
use crate::grid::{Grid, Pos};
use crate::rng::Rng;
use std::collections::BTreeSet;

/// 250 steps on 20×20: the longest that simulated annealing found, though not proven the longest.
const LONGEST: &str = include_str!("longest-corridor.txt");

pub(super) fn corridor<const TOP: u32>(rng: &mut Rng, size: usize) -> Grid {
    let walls = if rng.percent(25) { mazes::serpentine(size, 2) } else { mazes::staircase(size, rng.below(6)) };
    let path = mazes::longest_path(&walls);
    let longest = if rng.percent(50) { path.len() - 1 } else { rng.within(1..=path.len() - 1) };
    let count = rng.value(1..=TOP - 2);
    lay_out(size, &path, &nested_walks(longest, count, |most| most), TOP).turned(rng.below(8))
}

/// Grids that between them have a walk of every length that the longest corridor allows.
pub(super) fn every_length(top: u32) -> Vec<Grid> {
    let size = LONGEST.lines().count();
    let path = mazes::longest_path(&Grid::from_cells(
        size,
        LONGEST.lines().flat_map(str::chars).map(|c| u32::from(c == '#')).collect(),
    ));
    let mut missing: BTreeSet<usize> = (1..path.len()).collect();
    let mut grids = Vec::new();
    while let Some(longest) = missing.pop_last() {
        let walks = nested_walks(longest, top - 2, |most| missing.range(..=most).next_back().copied().unwrap_or(most));
        missing.retain(|length| !walks.contains(length));
        grids.push(lay_out(size, &path, &walks, top).turned(grids.len()));
    }
    grids
}

/// Up to `count` lengths, shortest first. `choose` picks each from those up to a given one.
fn nested_walks(longest: usize, count: u32, choose: impl Fn(usize) -> usize) -> Vec<usize> {
    let attempt = |count: usize| {
        let mut walks = vec![longest];
        for level in (2..=count).rev() {
            // The next walk goes back over this one, and over this level's prey.
            walks.insert(0, choose(walks[0].checked_sub(level).filter(|&most| most > 0)?));
        }
        Some(walks)
    };
    (1..=count as usize).rev().find_map(attempt).unwrap_or_default()
}

fn lay_out(size: usize, path: &[Pos], walks: &[usize], wall: u32) -> Grid {
    let (mut at, mut way) = (0isize, 1);
    let mut places = vec![(at, START)];
    for (index, &walk) in walks.iter().enumerate() {
        let level = index + 2;
        at += way * (walk as isize - 1);
        for _ in 0..if index + 1 == walks.len() { 1 } else { level } {
            at += way;
            places.push((at, level as u32 - 1));
        }
        way = -way;
    }
    let first = places.iter().map(|place| place.0).min().unwrap_or(0);
    let mut grid = Grid::square(size, wall);
    path.iter().for_each(|&pos| grid[pos] = EMPTY);
    places.into_iter().for_each(|(at, value)| grid[path[(at - first) as usize]] = value);
    grid
}
