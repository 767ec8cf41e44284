//! One watched run: each cell's history, and the moments at which the run passed each mark.
//!
//! A moment is the number of writes so far.

use crate::grid::{Grid, Pos};
use crate::judge::{Trial, Verdict};
use crate::scene::Checkpoints;
use crate::toolchain::{Entry, Key};
use std::collections::{BTreeMap, HashSet};

/// The mark that a run passes once, as it ends.
pub(super) const END: usize = usize::MAX;

pub(super) struct Write {
    pub statement: usize,
    pub array: usize,
    pub cells: usize,
}

/// Each value of a cell, with the moment from which it holds. `None` while the array has no such cell.
#[derive(Default)]
pub(super) struct History(Vec<(usize, Option<i64>)>);

impl History {
    /// The value, and since when the cell has had it.
    pub(super) fn at(&self, moment: usize) -> Option<(i64, usize)> {
        let (since, value) = *self.0[..self.0.partition_point(|change| change.0 <= moment)].last()?;
        Some((value?, since))
    }

    /// The value that the cell had until this moment.
    pub(super) fn until(&self, moment: usize) -> Option<i64> {
        Some(self.at(moment.checked_sub(1)?)?.0)
    }

    fn set(&mut self, moment: usize, value: Option<i64>) {
        self.0.extend((self.0.last().map(|change| change.1) != Some(value)).then_some((moment, value)));
    }
}

pub(super) struct Recording {
    /// Its answers are right, whatever else it prints.
    has_passed: bool,
    pub right: Checkpoints,
    pub writes: Vec<Write>,
    pub arrays: Vec<BTreeMap<Key, History>>,
    pub passes: BTreeMap<usize, Vec<usize>>,
    /// The log goes on to the end of a run that ended well.
    pub is_whole: bool,
    /// By array, the moments at which it changed.
    pub changes: Vec<Vec<usize>>,
}

/// How an array's indices stand for the cells of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    /// The index of the first row and column.
    pub first: usize,
    pub is_transposed: bool,
    /// The indices before the row's, such as a direction. Any others follow the column's.
    pub leading: usize,
}

/// For each cell of the board, the array's cells that stand for it.
pub(super) struct Layers<'a> {
    cols: usize,
    cells: Vec<Vec<(Key, &'a History)>>,
}

impl<'a> Layers<'a> {
    pub(super) fn of(&self, pos: Pos) -> &[(Key, &'a History)] {
        &self.cells[pos.row * self.cols + pos.col]
    }

    pub(super) fn is_complete(&self) -> bool {
        self.cells.iter().all(|layers| !layers.is_empty())
    }

    pub(super) fn is_flat(&self) -> bool {
        self.cells.iter().flatten().all(|(key, _)| key.indices().len() == 2)
    }

    /// How often its cells have changed.
    pub(super) fn activity(&self) -> usize {
        self.cells.iter().flatten().map(|(_, history)| history.0.len()).sum()
    }
}

impl Recording {
    pub(super) fn new(trial: &Trial, right: Checkpoints, arrays: usize, log: Vec<Entry>) -> Self {
        let mut recording = Self {
            has_passed: trial.has_right_answers(),
            right,
            writes: Vec::new(),
            arrays: (0..arrays).map(|_| BTreeMap::new()).collect(),
            passes: BTreeMap::new(),
            is_whole: matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer),
            changes: vec![Vec::new(); arrays],
        };
        for entry in log {
            match entry {
                Entry::At(mark) => recording.passes.entry(mark).or_default().push(recording.writes.len()),
                Entry::Write { statement, array, is_new, cells } => {
                    recording.writes.push(Write { statement, array, cells: cells.len() });
                    recording.write(array, is_new, &cells);
                }
                Entry::Cut | Entry::Spent { .. } => {
                    recording.is_whole = false;
                    break;
                }
            }
        }
        recording.passes.extend(recording.is_whole.then(|| (END, vec![recording.writes.len()])));
        recording
    }

    fn write(&mut self, array: usize, is_new: bool, cells: &[(Key, i64)]) {
        let (moment, histories) = (self.writes.len(), &mut self.arrays[array]);
        if is_new {
            let kept: HashSet<Key> = cells.iter().map(|cell| cell.0).collect();
            histories.iter_mut().filter(|(key, _)| !kept.contains(key)).for_each(|(_, gone)| gone.set(moment, None));
        }
        cells.iter().for_each(|&(key, value)| histories.entry(key).or_default().set(moment, Some(value)));
        self.changes[array].push(moment);
    }

    pub(super) fn passed(&self) -> bool {
        self.has_passed
    }

    pub(super) fn passes_of(&self, mark: usize) -> &[usize] {
        self.passes.get(&mark).map_or(&[], Vec::as_slice)
    }

    /// The last moment up to this one at which the array changed.
    pub(super) fn version(&self, array: usize, moment: usize) -> usize {
        let changes = &self.changes[array];
        changes[..changes.partition_point(|&change| change <= moment)].last().copied().unwrap_or(0)
    }

    pub(super) fn board(&self) -> Grid<()> {
        Grid::filled(self.right.rows, self.right.cols, ())
    }

    /// The views in which the array covers the board, the usual ones first.
    pub(super) fn views(&self, array: usize) -> Vec<View> {
        let depth = self.arrays[array].keys().map(|key| key.indices().len()).max().unwrap_or(0);
        let leadings = std::iter::once(0).chain((depth > 2).then(|| depth - 2));
        let all = leadings.flat_map(|leading| {
            [(0, false), (1, false), (0, true), (1, true)].map(|(first, is_transposed)| View {
                first,
                is_transposed,
                leading,
            })
        });
        all.filter(|&view| self.layers(array, view).is_complete()).collect()
    }

    pub(super) fn layers(&self, array: usize, view: View) -> Layers<'_> {
        let Checkpoints { rows, cols, .. } = self.right;
        let mut cells = vec![Vec::new(); rows * cols];
        for (&key, history) in &self.arrays[array] {
            let Some(&[one, other, ..]) = key.indices().get(view.leading..) else { continue };
            let (row, col) = if view.is_transposed { (other, one) } else { (one, other) };
            if let (Some(row), Some(col)) = (row.checked_sub(view.first), col.checked_sub(view.first))
                && row < rows
                && col < cols
            {
                cells[row * cols + col].push((key, history));
            }
        }
        Layers { cols, cells }
    }
}
