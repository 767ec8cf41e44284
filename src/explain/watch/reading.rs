//! What the numbers in a learner's array may mean, and where they differ from a checkpoint.

use super::recording::Layers;
use crate::grid::Pos;
use crate::scene::{Checkpoint, Content, Due};
use crate::toolchain::{Key, Logged};

/// No watched board has so many cells, so such a distance stands for "not reached".
const INFINITE: i64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Values,
    /// A cell is marked, or reached, unless it holds this.
    Blank(i64),
    /// A distance, with this value at the start.
    Steps(i64),
}

/// One cell of the board as an array has it. Of several layers, it is the first that was reached.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub key: Key,
    pub value: i64,
    pub since: usize,
    pub is_marked: bool,
}

/// How a cell differs from what is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    /// Holds the right value, in the array's own terms.
    Value(i64),
    Unmarked,
    Marked,
    /// Holds the steps to the cell.
    Unreached(i32),
    GoalUnreached(i32),
    /// Holds the steps that the array has.
    TooSoon(i64),
    Trespass,
    /// The array has no such cell at this moment.
    Absent,
}

impl Reading {
    /// The most telling first.
    pub(super) fn of(content: Content) -> &'static [Self] {
        const DOT: i64 = Logged::code_of('.');
        match content {
            Content::Values => &[Self::Values],
            Content::Marks | Content::Groups => &[Self::Blank(0), Self::Blank(1), Self::Blank(-1), Self::Blank(DOT)],
            Content::Search => &[Self::Steps(0), Self::Steps(1), Self::Blank(0), Self::Blank(-1)],
        }
    }

    pub(super) fn cell(self, layers: &Layers, pos: Pos, moment: usize) -> Option<Cell> {
        let cells = layers.of(pos).iter().filter_map(|&(key, history)| {
            let (value, since) = history.at(moment)?;
            let is_marked = match self {
                Self::Values => false,
                Self::Blank(blank) => value != blank,
                Self::Steps(start) => (start + 1..INFINITE).contains(&value),
            };
            Some(Cell { key, value, since, is_marked })
        });
        cells.min_by_key(|cell| {
            (!cell.is_marked, if let Self::Steps(_) = self { cell.value } else { cell.since as i64 })
        })
    }

    pub(super) fn misses(self, layers: &Layers, moment: usize, right: &Checkpoint) -> Vec<(Pos, Miss)> {
        let miss =
            |pos| self.cell(layers, pos, moment).map_or(Some(Miss::Absent), |cell| self.miss(cell, right.cells[pos]));
        right.cells.positions().filter_map(|pos| Some((pos, miss(pos)?))).collect()
    }

    fn miss(self, Cell { value, is_marked, .. }: Cell, due: Due) -> Option<Miss> {
        let start = if let Self::Steps(start) = self { Some(start) } else { None };
        match due {
            Due::Any => None,
            Due::Either(_, other) if value == i64::from(other) => None,
            Due::Value(right) | Due::Either(right, _) => {
                (value != i64::from(right)).then_some(Miss::Value(right.into()))
            }
            Due::Marked(is_due) => (is_marked != is_due).then_some(if is_due { Miss::Unmarked } else { Miss::Marked }),
            Due::Steps(steps) if !is_marked => Some(Miss::Unreached(steps)),
            Due::Goal(steps) if !is_marked => Some(Miss::GoalUnreached(steps)),
            Due::Steps(steps) | Due::Goal(steps) => {
                Some(start? + i64::from(steps)).filter(|&right| right != value).map(Miss::Value)
            }
            Due::NotBefore(steps) => {
                Some(value - start?).filter(|&own| is_marked && own < steps.into()).map(Miss::TooSoon)
            }
            Due::Never => is_marked.then_some(Miss::Trespass),
        }
    }
}
