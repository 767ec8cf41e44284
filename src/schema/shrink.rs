//! The small steps by which a case can shrink. Each takes something away or makes a value plainer, so they end.

use super::case::{Board, Case, Record};
use super::items::{Bound, Field, Role, Schema};
use super::promise::Rule;
use crate::grid::Pos;
use std::ops::Range;

/// Up to this side, trying each row of a square with each column is cheap.
const CHEAP_PAIRS: usize = 8;
/// A larger board has no steps for single cells until it has shrunk.
const MOST_EDITED_CELLS: usize = 2500;
/// A value that at most so many cells may hold, such as the start, stays when a block is emptied.
const RARE: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(crate) enum Effort {
    /// Only the few steps that take much away.
    Crops,
    /// In a larger square, a row goes only with its own column or the last.
    Likely,
    All,
}

/// The head, or a list and an index in it.
type Owner = Option<(usize, usize)>;

enum Step {
    DropLines {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    DropRecords(usize, Range<usize>),
    Empty {
        corner: Pos,
        side: usize,
    },
    SetCell(Pos, i32),
    HalveCells,
    SetNumber(Owner, usize, i32),
    /// Lowers the first number of a record and of all after it, which keeps the gaps of an increasing list.
    Advance {
        list: usize,
        from: usize,
        by: i32,
    },
}

pub(super) fn halvings(size: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(size / 2), |side| Some(side / 2)).take_while(|&side| side > 0)
}

/// The lower values worth trying, the lowest first.
fn lower(value: i32, least: i32) -> Vec<i32> {
    let mut values = vec![least, least + 1, least + (value - least) / 2, value - (value - least) / 8, value - 1];
    values.retain(|&lower| (least..value).contains(&lower));
    values.sort_unstable();
    values.dedup();
    values
}

impl Schema {
    /// Each smaller case with its place among the steps, from place `start` on and then from the first.
    /// The cases need not be within the limits.
    pub(crate) fn smaller<'a>(
        &'a self,
        case: &'a Case,
        effort: Effort,
        start: usize,
    ) -> impl Iterator<Item = (usize, Case)> + Send + 'a {
        let mut steps = self.crops(case);
        if effort >= Effort::Likely {
            steps.extend(
                self.drops(case, effort).into_iter().chain(self.number_steps(case)).chain(self.cell_steps(case)),
            );
        }
        let start = start.min(steps.len());
        (start..steps.len())
            .chain(0..start)
            .filter_map(move |place| Some((place, self.apply(case, &steps[place]).filter(|smaller| smaller != case)?)))
    }

    fn is_square(&self) -> bool {
        self.field(Role::Side).is_some()
    }

    fn counted_lists<'a>(&self, case: &'a Case) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let lists = self.lists().zip(&case.lists).enumerate();
        lists
            .filter(|(_, ((count, _), _))| !matches!(count, Bound::Fixed(_)))
            .map(|(list, (_, records))| (list, records.len()))
    }

    /// Bands at either end, or just inside a border; then the far parts of lists and of large numbers.
    fn crops(&self, case: &Case) -> Vec<Step> {
        let (rows, cols) = (case.board.rows(), case.board.cols());
        let ends = |size: usize, crop: usize| {
            let bands = [size - crop..size, 0..crop, size - crop - 1..size - 1, 1..crop + 1];
            bands.into_iter().take(if size > crop + 2 { 4 } else { 2 })
        };
        let mut steps = Vec::new();
        if self.is_square() {
            for crop in halvings(rows) {
                let bands = ends(rows, crop).flat_map(|rows| ends(cols, crop).map(move |cols| (rows.clone(), cols)));
                steps.extend(bands.map(|(rows, cols)| Step::DropLines { rows, cols }));
            }
        } else if self.fixed_side().is_none() {
            steps.extend(
                halvings(rows).flat_map(|crop| ends(rows, crop)).map(|rows| Step::DropLines { rows, cols: 0..0 }),
            );
            steps.extend(
                halvings(cols).flat_map(|crop| ends(cols, crop)).map(|cols| Step::DropLines { rows: 0..0, cols }),
            );
        }
        for (list, count) in self.counted_lists(case) {
            let parts = halvings(count).flat_map(|crop| [count - crop..count, 0..crop]);
            steps.extend(std::iter::once(0..count).chain(parts).map(|part| Step::DropRecords(list, part)));
        }
        steps.extend(self.lowerings(case, None, self.head(), &case.head).filter(
            |step| matches!(*step, Step::SetNumber(_, index, value) if 2 * value <= case.head.numbers[index] + 1),
        ));
        steps
    }

    /// Single rows, columns and records.
    fn drops(&self, case: &Case, effort: Effort) -> Vec<Step> {
        let (rows, cols) = (case.board.rows(), case.board.cols());
        let mut steps = Vec::new();
        if self.is_square() {
            let is_likely = |pos: &Pos| {
                effort == Effort::All || rows <= CHEAP_PAIRS || pos.row == pos.col || pos.row.max(pos.col) + 1 == rows
            };
            let pairs = case.board.positions().filter(is_likely);
            steps.extend(pairs.map(|Pos { row, col }| Step::DropLines { rows: row..row + 1, cols: col..col + 1 }));
        } else if self.fixed_side().is_none() {
            steps.extend((0..rows).map(|row| Step::DropLines { rows: row..row + 1, cols: 0..0 }));
            steps.extend((0..cols).map(|col| Step::DropLines { rows: 0..0, cols: col..col + 1 }));
        }
        for (list, count) in self.counted_lists(case) {
            steps.extend((0..count).map(|index| Step::DropRecords(list, index..index + 1)));
        }
        steps
    }

    fn number_steps(&self, case: &Case) -> Vec<Step> {
        let mut steps: Vec<Step> = self.lowerings(case, None, self.head(), &case.head).collect();
        for promise in self.promises {
            let Rule::Increasing(list) = promise.rule else { continue };
            let mut before = 0;
            for (from, record) in case.lists[list].iter().enumerate() {
                let gap = record.numbers[0] - std::mem::replace(&mut before, record.numbers[0]);
                steps.extend(lower(gap, 1).into_iter().map(|lower| Step::Advance { list, from, by: gap - lower }));
            }
        }
        for (list, ((_, fields), records)) in self.lists().zip(&case.lists).enumerate() {
            for (index, record) in records.iter().enumerate() {
                steps.extend(self.lowerings(case, Some((list, index)), fields.iter(), record));
            }
        }
        steps
    }

    fn lowerings<'a>(
        &'a self,
        case: &'a Case,
        owner: Owner,
        fields: impl Iterator<Item = &'static Field> + 'a,
        record: &'a Record,
    ) -> impl Iterator<Item = Step> + 'a {
        let kept = fields.filter(|field| matches!(field.role, Role::Number | Role::Letter(_)));
        kept.zip(&record.numbers).enumerate().flat_map(move |(index, (field, &value))| {
            lower(value, self.bound(case, field.least))
                .into_iter()
                .map(move |value| Step::SetNumber(owner, index, value))
        })
    }

    fn cell_steps(&self, case: &Case) -> Vec<Step> {
        let Some(cells) = self.cells() else { return Vec::new() };
        let board = &case.board;
        let blocks =
            halvings(case.side()).filter(|&side| side > 1 && board.cells().len() / (side * side) <= MOST_EDITED_CELLS);
        let mut steps = Vec::new();
        for side in blocks {
            let corners = board.positions().filter(|pos| pos.row % side == 0 && pos.col % side == 0);
            steps.extend(corners.map(|corner| Step::Empty { corner, side }));
        }
        steps.extend(cells.are_amounts().then_some(Step::HalveCells));
        if board.cells().len() <= MOST_EDITED_CELLS {
            steps.extend(board.positions().map(|pos| Step::SetCell(pos, cells.plain)));
            for pos in board.positions().filter(|_| cells.are_amounts()) {
                steps.extend(lower(board[pos], cells.plain + 1).into_iter().map(|value| Step::SetCell(pos, value)));
            }
        }
        steps
    }

    /// `None` when the step leaves no board, or takes away a cell that a line names.
    fn apply(&self, case: &Case, step: &Step) -> Option<Case> {
        let (mut smaller, plain) = (case.clone(), self.plain());
        match *step {
            Step::DropLines { ref rows, ref cols } => return without_lines(case, rows, cols),
            Step::DropRecords(list, ref part) => drop(smaller.lists[list].drain(part.clone())),
            Step::Empty { corner, side } => {
                let block = (0..side * side).map(|at| (at / side, at % side));
                for pos in block.filter_map(|(down, right)| case.board.shifted(corner, (down as isize, right as isize)))
                {
                    if !self.is_rare(case.board[pos]) && self.forced(case, pos).is_none() {
                        smaller.board[pos] = plain;
                    }
                }
            }
            Step::SetCell(pos, value) => smaller.board[pos] = value,
            Step::HalveCells => {
                smaller.board =
                    case.board.map(|_, value| if value > plain { plain + (value - plain) / 2 } else { value })
            }
            Step::SetNumber(None, index, value) => smaller.head.numbers[index] = value,
            Step::SetNumber(Some((list, record)), index, value) => smaller.lists[list][record].numbers[index] = value,
            Step::Advance { list, from, by } => {
                smaller.lists[list][from..].iter_mut().for_each(|record| record.numbers[0] -= by)
            }
        }
        Some(smaller)
    }

    fn is_rare(&self, value: i32) -> bool {
        self.promises
            .iter()
            .any(|promise| matches!(promise.rule, Rule::Count(counted, _, Bound::Fixed(..=RARE)) if counted == value))
    }
}

/// The records on the lines go with them, and the others move up.
fn without_lines(case: &Case, rows: &Range<usize>, cols: &Range<usize>) -> Option<Case> {
    let (height, width) = (case.board.rows() - rows.len(), case.board.cols() - cols.len());
    let before =
        |index: usize, dropped: &Range<usize>| if index < dropped.start { index } else { index + dropped.len() };
    let after = |index: usize, dropped: &Range<usize>| {
        (!dropped.contains(&index)).then(|| if index < dropped.start { index } else { index - dropped.len() })
    };
    let moved = |record: &Record| {
        let cells = record.cells.iter().map(|pos| Some(Pos::new(after(pos.row, rows)?, after(pos.col, cols)?)));
        Some(Record { numbers: record.numbers.clone(), cells: cells.collect::<Option<_>>()? })
    };
    (height > 0 && width > 0).then_some(())?;
    Some(Case {
        head: moved(&case.head)?,
        board: Board::from_fn(height, width, |pos| case.board[Pos::new(before(pos.row, rows), before(pos.col, cols))]),
        lists: case.lists.iter().map(|records| records.iter().filter_map(moved).collect()).collect(),
    })
}
