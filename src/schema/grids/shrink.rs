//! The small steps by which an input can shrink.

use super::format::Format;
use crate::grid::{Grid, Pos};
use crate::schema::shrink::{Effort, halvings};
use std::ops::Range;

/// Up to this size, trying each row with each column is cheap.
const CHEAP_PAIRS: usize = 6;
/// A larger grid has too many ways to merge, and room enough to drop a line.
const LARGEST_MERGED: usize = 10;

#[derive(Clone)]
enum Step {
    KeepCases(Range<usize>),
    DropCase(usize),
    Edit(usize, Edit),
}

#[derive(Clone)]
enum Edit {
    Drop {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// The cell's row and column take in the next ones, so that what stands on those is not lost.
    Merge(Pos),
    Empty {
        corner: Pos,
        side: usize,
    },
    Set(Pos, u32),
    LowerAll,
}

/// Each smaller file with its place among the steps, from place `start` on and then from the first.
pub(crate) fn smaller<'a>(
    cases: &'a [Grid],
    format: &'a Format,
    effort: Effort,
    start: usize,
) -> impl Iterator<Item = (usize, Vec<Grid>)> + Send + 'a {
    let steps = steps(cases, effort);
    let start = start.min(steps.len());
    (start..steps.len()).chain(0..start).filter_map(move |place| Some((place, apply(cases, &steps[place], format)?)))
}

/// Every step that the effort allows, the large ones first.
fn steps(cases: &[Grid], effort: Effort) -> Vec<Step> {
    let count = cases.len();
    let mut steps = Vec::new();
    if count > 1 {
        steps.extend([0..count / 2, count / 2..count].map(Step::KeepCases));
        steps.extend((0..count).map(Step::DropCase));
    }
    let edits = |make: fn(&Grid) -> Vec<Edit>| {
        cases
            .iter()
            .enumerate()
            .flat_map(move |(case, grid)| make(grid).into_iter().map(move |edit| Step::Edit(case, edit)))
    };
    steps.extend(edits(crops));
    if effort >= Effort::Likely {
        steps.extend(edits(likely_drops).chain(edits(lowerings)));
    }
    if effort == Effort::All {
        steps.extend(edits(|grid| grid.positions().map(row_and_column).collect()));
        steps.extend(edits(merges));
    }
    steps
}

fn crops(grid: &Grid) -> Vec<Edit> {
    let ends = |size: usize, crop: usize| [size - crop..size, 0..crop];
    let corners = |crop| {
        ends(grid.rows(), crop)
            .into_iter()
            .flat_map(move |rows| ends(grid.cols(), crop).map(|cols| Edit::Drop { rows: rows.clone(), cols }))
    };
    halvings(grid.rows().min(grid.cols())).flat_map(corners).collect()
}

fn row_and_column(Pos { row, col }: Pos) -> Edit {
    Edit::Drop { rows: row..row + 1, cols: col..col + 1 }
}

fn merges(grid: &Grid) -> Vec<Edit> {
    let is_cheap = grid.rows().max(grid.cols()) <= LARGEST_MERGED;
    grid.positions()
        .filter(|pos| is_cheap && pos.row + 1 < grid.rows() && pos.col + 1 < grid.cols())
        .map(Edit::Merge)
        .collect()
}

fn likely_drops(grid: &Grid) -> Vec<Edit> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_likely = |pos: &Pos| rows <= CHEAP_PAIRS || pos.row == pos.col || pos.row + 1 == rows || pos.col + 1 == cols;
    grid.positions().filter(is_likely).map(row_and_column).collect()
}

fn lowerings(grid: &Grid) -> Vec<Edit> {
    let blocks = halvings(grid.rows().max(grid.cols())).filter(|&side| side > 1).chain([1]);
    let corners = |side: usize| {
        grid.positions()
            .filter(move |pos| pos.row % side == 0 && pos.col % side == 0)
            .map(move |corner| Edit::Empty { corner, side })
    };
    let lower = grid
        .positions()
        .filter(|&pos| grid[pos] > 1)
        .flat_map(|pos| [1, grid[pos] / 2, grid[pos] - 1].map(|value| Edit::Set(pos, value)));
    blocks.flat_map(corners).chain([Edit::LowerAll]).chain(lower).collect()
}

/// `None` when the step changes nothing, or leaves no case of the problem.
fn apply(cases: &[Grid], step: &Step, format: &Format) -> Option<Vec<Grid>> {
    let mut smaller = cases.to_vec();
    match step {
        Step::KeepCases(range) => smaller = cases[range.clone()].to_vec(),
        Step::DropCase(case) => drop(smaller.remove(*case)),
        Step::Edit(case, edit) => {
            smaller[*case] = edited(&cases[*case], edit, format)
                .filter(|grid| *grid != cases[*case] && format.validate(grid).is_ok())?
        }
    }
    Some(smaller)
}

fn edited(grid: &Grid, edit: &Edit, format: &Format) -> Option<Grid> {
    let each = |value: &dyn Fn(Pos) -> u32| {
        Grid::from_fn(grid.rows(), grid.cols(), |pos| {
            if Some(grid[pos]) == format.start_marker { grid[pos] } else { value(pos) }
        })
    };
    Some(match *edit {
        Edit::Drop { ref rows, ref cols } => {
            let kept = grid.lines().enumerate().filter(|(row, _)| !rows.contains(row));
            Grid::from_rows(kept.map(|(_, line)| [&line[..cols.start], &line[cols.end..]].concat())).ok()?
        }
        Edit::Merge(at) => {
            let mut merged = Grid::from_fn(grid.rows() - 1, grid.cols() - 1, |_| 0);
            for pos in grid.positions() {
                let place = Pos::new(pos.row - usize::from(pos.row > at.row), pos.col - usize::from(pos.col > at.col));
                if merged[place] == 0 || Some(grid[pos]) == format.start_marker {
                    merged[place] = grid[pos];
                }
            }
            merged
        }
        Edit::Empty { corner, side } => each(&|pos| {
            if pos.row.wrapping_sub(corner.row) < side && pos.col.wrapping_sub(corner.col) < side {
                0
            } else {
                grid[pos]
            }
        }),
        Edit::Set(at, value) => each(&|pos| if pos == at { value } else { grid[pos] }),
        Edit::LowerAll => each(&|pos| grid[pos] - u32::from(grid[pos] > 1)),
    })
}

#[test]
fn merging_lines_keeps_what_stands_on_them() {
    let format = Format { many_cases: false, max_value: 9, start_marker: Some(9), no_answer: "" };
    let (cases, merged) = ([crate::testing::grid("3 9 0/0 0 1/2 0 0")], crate::testing::grid("9 1/2 0"));
    assert!(smaller(&cases, &format, Effort::All, 0).any(|(_, smaller)| smaller[0] == merged));
}
