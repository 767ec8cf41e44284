//! The first difference from the right run, with the line that wrote it.

use super::alignment::{Alignment, Course, Stop, begun};
use super::reading::{Cell, Miss, Reading};
use super::recording::Recording;
use crate::grid::Pos;
use crate::scene::{Checkpoint, Due};
use crate::toolchain::{Key, Probed, Statement};

#[derive(Debug)]
pub(crate) struct Divergence {
    pub checkpoint: Checkpoint,
    pub course: Course,
    pub variable: String,
    /// The index that the array gives to the first row and column.
    pub first_index: usize,
    /// At least one. The first is the one to tell of.
    pub cells: Vec<Difference>,
    /// The line that gave the first cell its value, where that is certain.
    pub line: Option<usize>,
    /// The first cell got its value in this phase.
    pub has_changed: bool,
}

#[derive(Debug)]
pub(crate) struct Difference {
    pub pos: Pos,
    /// The array's own.
    pub indices: Vec<usize>,
    pub miss: Miss,
    /// `None` if any mark, or any value for "not reached", would do.
    pub expected: Option<i64>,
    pub got: i64,
}

impl Divergence {
    /// A cell that was left alone tells nothing of the line that set it before.
    pub(crate) fn blames_line(&self) -> bool {
        self.has_changed
            && self.course != Course::Ended
            && !matches!(self.cells[0].miss, Miss::Unreached(_) | Miss::GoalUnreached(_))
    }

    /// `None` unless the runs part.
    pub(super) fn of(
        alignment: &Alignment,
        run: &Recording,
        Probed { arrays, statements, .. }: &Probed,
    ) -> Option<Self> {
        let stops = alignment.parts.then_some(&alignment.stops)?;
        let Stop { index, anchor, moment, faults, course, .. } = stops.last()?;
        let (checkpoint, layers) = (run.right.list[*index].clone(), run.layers(anchor.array, anchor.view));
        let begun = begun(stops, run);
        let mut cells: Vec<(Pos, Miss, Cell)> = faults
            .iter()
            .filter_map(|&(pos, miss)| Some((pos, miss, anchor.reading.cell(&layers, pos, *moment)?)))
            .collect();
        // In a search, the nearest cell. On a board, the one that was written first, and else one that was not.
        cells.sort_by_key(|&(pos, miss, cell)| {
            let own = if let Reading::Steps(start) = anchor.reading { cell.value - start } else { 0 };
            let steps = match (checkpoint.cells[pos], miss) {
                (_, Miss::Unreached(steps) | Miss::GoalUnreached(steps)) => steps.into(),
                (Due::Steps(steps) | Due::Goal(steps), _) => own.min(steps.into()),
                _ => own,
            };
            (steps, cell.since <= begun, cell.since)
        });
        let first = cells.first()?.2;
        let difference = |(pos, miss, cell): (Pos, Miss, Cell)| {
            let expected = match (miss, anchor.reading) {
                (Miss::Value(value), _) | (Miss::Marked | Miss::Trespass, Reading::Blank(value)) => Some(value),
                (Miss::Unreached(steps) | Miss::GoalUnreached(steps), Reading::Steps(start)) => {
                    Some(start + i64::from(steps))
                }
                _ => None,
            };
            Difference { pos, indices: cell.key.indices(), miss, expected, got: cell.value }
        };
        Some(Self {
            checkpoint,
            course: *course,
            variable: arrays[anchor.array].clone(),
            first_index: anchor.view.first,
            cells: cells.into_iter().map(difference).collect(),
            line: writer(run, statements, anchor.array, first.key, first.since).filter(|_| !alignment.follows_unseen),
            has_changed: first.since > begun,
        })
    }
}

/// Follows a value back through the statements that only copy it.
fn writer(run: &Recording, statements: &[Statement], mut array: usize, key: Key, mut moment: usize) -> Option<usize> {
    loop {
        let write = &run.writes[moment - 1];
        let (statement, value) = (&statements[write.statement], run.arrays[array].get(&key)?.at(moment)?.0);
        let is_whole_copy = |other: usize| {
            let value_in =
                |array: usize, key| run.arrays[array].get(key).and_then(|cell| cell.at(moment)).map(|cell| cell.0);
            run.arrays[array].keys().all(|key| value_in(array, key) == value_in(other, key))
        };
        let source = (0..run.arrays.len()).filter(|&other| other != array && statement.only_copies).find_map(|other| {
            let (_, since) = run.arrays[other].get(&key)?.at(moment - 1).filter(|held| held.0 == value)?;
            (statement.arrays.contains(&other) || (write.cells > 1 || statement.calls) && is_whole_copy(other))
                .then_some((other, since))
        });
        match source {
            Some(source) => (array, moment) = source,
            None => return statement.arrays.contains(&array).then_some(statement.line),
        }
    }
}
