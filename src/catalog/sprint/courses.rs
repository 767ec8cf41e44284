//! Maps built around one route, so that a chosen second decides the answer.

use super::rules::START;
use super::shapes::WALL;
use super::trace::right_route;
use super::{LATEST, route};
use crate::grid::{Dir, Grid, Pos};

/// The cells that a run covers in getting up to `stride`.
pub(super) fn run_length(stride: usize) -> usize {
    stride * (stride + 1) / 2
}

/// One corridor, with a run up to `stride` in `dir` and one against it, then stairs to the goal.
/// The size is at least 7, and above the run's length.
///
/// ```text
///   S # # . . . . #
///   . # # . # # . .
///   . # # . # # # .
///   . . . . # # # .
/// ```
pub(super) fn hairpin(size: usize, stride: usize, dir: Dir) -> Grid {
    let depth = run_length(stride);
    let course = Grid::from_fn(size, size, |Pos { row, col }| {
        let is_open = match col {
            0 | 3 => row <= depth,
            1 | 2 => row == depth,
            4 | 5 => row == 0,
            _ => (row + 5..=row + 6).contains(&col) || col == size - 1 && row + 6 >= col,
        };
        if is_open { 0 } else { WALL }
    });
    if matches!(dir, Dir::Up | Dir::Down) { course } else { course.turned(4) }
}

/// A cell of the best route.
pub(super) struct Use {
    pub pos: Pos,
    pub dir: Dir,
    pub stride: usize,
    /// How far into the move it is, from 1 to the stride.
    pub covered: usize,
    /// The time at which the cell has to be open.
    pub needed_at: u32,
}

impl Use {
    pub(super) fn is_landing(&self) -> bool {
        self.covered == self.stride
    }
}

pub(super) fn uses(grid: &Grid) -> Vec<Use> {
    uses_on(grid, &right_route(grid))
}

pub(super) fn uses_on(grid: &Grid, route: &route::Route) -> Vec<Use> {
    let moves = (0..).zip(route.runners.iter().copied().skip(1));
    let uses = moves.flat_map(|(leaves_at, runner)| {
        let (dir, stride) = (runner.dir, runner.stride);
        let cells = route::cells_of(grid, runner).into_iter().enumerate().skip(1);
        cells.map(move |(covered, pos)| Use {
            pos,
            dir,
            stride,
            covered,
            needed_at: leaves_at + u32::from(covered == stride),
        })
    });
    uses.collect()
}

/// Closes each cell of the best route as early as that route allows, and the limits do.
pub(super) fn tightened(mut grid: Grid) -> Grid {
    for cell in uses(&grid).into_iter().filter(|cell| cell.pos != START) {
        grid[cell.pos] = if cell.needed_at < LATEST { cell.needed_at + 1 } else { 0 };
    }
    grid
}

/// A hairpin where one cell of the move with this direction and stride closes a second too soon.
pub(super) fn missed_by_a_second(dir: Dir, stride: usize, covered: usize) -> Grid {
    let longest = stride.max(2);
    let mut grid = hairpin((run_length(longest) + 1).max(7), longest, dir);
    if let Some(cell) = uses(&grid).iter().find(|cell| (cell.dir, cell.stride, cell.covered) == (dir, stride, covered))
    {
        grid[cell.pos] = cell.needed_at;
    }
    grid
}
