//! Makes a failing input smaller, one step at a time, until no step keeps the failure.

use super::Inquiry;
use crate::grid::{Grid, Pos};
use crate::judge::Unable;
use crate::judge::trial::Test;
use crate::problem::Spec;
use std::ops::Range;

/// Up to this size, trying each row with each column is cheap.
const CHEAP_PAIRS: usize = 6;

#[derive(Clone)]
enum Step {
    KeepCases(Range<usize>),
    DropCase(usize),
    Edit(usize, Edit),
}

#[derive(Clone)]
enum Edit {
    Drop { rows: Range<usize>, cols: Range<usize> },
    Empty { corner: Pos, side: usize },
    Set(Pos, u32),
    LowerAll,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Steps {
    /// Only the few steps that take much away.
    Crops,
    /// In a larger grid, a row goes only with its own column or the last.
    Likely,
    All,
}

pub(super) fn shrink(inquiry: &mut Inquiry, which: Steps) -> Result<(), Unable> {
    let mut resume = 0;
    while !inquiry.bench.is_out_of_time() {
        let best = inquiry.best.test.clone();
        let (spec, steps) = (best.problem.spec(), steps(&best.cases, best.problem.spec(), which));
        // Going on from the last success spares retrying all the steps before it each time.
        let order = (resume.min(steps.len())..steps.len()).chain(0..resume.min(steps.len()));
        let smaller = order.clone().filter_map(|index| apply(&best.cases, &steps[index], spec));
        if !inquiry.improve(smaller.map(|cases| Test { is_derived: true, ..Test::new(best.problem, cases) }))? {
            break;
        }
        let is_found = |&index: &usize| {
            apply(&best.cases, &steps[index], spec).is_some_and(|cases| *cases == *inquiry.best.test.cases)
        };
        resume = order.into_iter().find(is_found).filter(|_| inquiry.best.test.cells() == best.cells()).unwrap_or(0);
    }
    Ok(())
}

/// Large steps first.
fn steps(cases: &[Grid], spec: &Spec, which: Steps) -> Vec<Step> {
    let count = cases.len();
    let mut steps = Vec::new();
    if count > 1 {
        steps.extend([0..count / 2, count / 2..count].map(Step::KeepCases));
        steps.extend((0..count).map(Step::DropCase));
    }
    let edits = |make: fn(&Grid, &Spec) -> Vec<Edit>| {
        cases
            .iter()
            .enumerate()
            .flat_map(move |(case, grid)| make(grid, spec).into_iter().map(move |edit| Step::Edit(case, edit)))
    };
    steps.extend(edits(crops));
    if which >= Steps::Likely {
        steps.extend(edits(likely_drops).chain(edits(lowerings)));
    }
    if which == Steps::All {
        steps.extend(edits(|grid, _| grid.positions().map(row_and_column).collect()));
    }
    steps
}

fn halvings(size: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(size / 2), |side| Some(side / 2)).take_while(|&side| side > 0)
}

fn crops(grid: &Grid, _: &Spec) -> Vec<Edit> {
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

fn likely_drops(grid: &Grid, spec: &Spec) -> Vec<Edit> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let is_likely = |pos: &Pos| rows <= CHEAP_PAIRS || pos.row == pos.col || pos.row + 1 == rows || pos.col + 1 == cols;
    let mut edits: Vec<Edit> = grid.positions().filter(is_likely).map(row_and_column).collect();
    if !spec.format.square {
        edits.extend((0..rows).map(|row| Edit::Drop { rows: row..row + 1, cols: 0..0 }));
        edits.extend((0..cols).map(|col| Edit::Drop { rows: 0..0, cols: col..col + 1 }));
    }
    edits
}

fn lowerings(grid: &Grid, _: &Spec) -> Vec<Edit> {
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

/// `None` when the step changes nothing, or leaves no contest input.
fn apply(cases: &[Grid], step: &Step, spec: &Spec) -> Option<Vec<Grid>> {
    let mut smaller = cases.to_vec();
    match step {
        Step::KeepCases(range) => smaller = cases[range.clone()].to_vec(),
        Step::DropCase(case) => drop(smaller.remove(*case)),
        Step::Edit(case, edit) => {
            smaller[*case] = edited(&cases[*case], edit, spec)
                .filter(|grid| *grid != cases[*case] && spec.format.validate(grid).is_ok())?
        }
    }
    spec.allows(&smaller).then_some(smaller)
}

fn edited(grid: &Grid, edit: &Edit, spec: &Spec) -> Option<Grid> {
    let each = |value: &dyn Fn(Pos) -> u32| {
        Grid::from_fn(grid.rows(), grid.cols(), |pos| {
            if Some(grid[pos]) == spec.format.start_marker { grid[pos] } else { value(pos) }
        })
    };
    Some(match *edit {
        Edit::Drop { ref rows, ref cols } => {
            let kept = grid.lines().enumerate().filter(|(row, _)| !rows.contains(row));
            Grid::from_rows(kept.map(|(_, line)| [&line[..cols.start], &line[cols.end..]].concat())).ok()?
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
