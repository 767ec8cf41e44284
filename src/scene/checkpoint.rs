//! What a right program's arrays hold at the end of each phase of a run, for holding a learner's against.

use crate::grid::{Grid, Pos};
use crate::lang::Text;

/// A run keeps no more, since a watched program logs only the first passes of each statement.
const MOST_CHECKPOINTS: usize = 120;

/// A step that a program takes again and again, such as the wind of each second.
#[derive(Debug)]
pub(crate) struct Phase {
    /// How a sentence about it starts. `{n}` is the checkpoint's number, and `{nth}` that as an ordinal.
    pub when: Text,
    pub content: Content,
    /// With this phase and the like of it right, all that is left is to work out the answer.
    pub is_decisive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Numbers that the problem itself fixes.
    Values,
    /// Cells that are marked, in whatever way the program likes.
    Marks,
    /// The same, where a right program may mark them in another order.
    Groups,
    Search,
}

/// The board as it is read.
pub(crate) static START: Phase =
    Phase { when: Text("처음에", "At the start"), content: Content::Values, is_decisive: false };
/// The only search of a run.
pub(crate) static SEARCH: Phase =
    Phase { when: Text("탐색에서", "In the search"), content: Content::Search, is_decisive: true };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Any,
    Value(i32),
    /// The first, though some programs keep the second there.
    Either(i32, i32),
    Marked(bool),
    /// Every right search reaches the cell, in so many steps.
    Steps(i32),
    /// The same for the cell that it looks for, which some programs do not mark.
    Goal(i32),
    /// A search may stop short of the cell.
    NotBefore(i32),
    Never,
}

#[derive(Clone, Debug)]
pub(crate) struct Checkpoint {
    pub phase: &'static Phase,
    pub number: u64,
    /// The index of the event that shows it.
    pub event: usize,
    pub cells: Grid<Due>,
}

/// In the order of the run.
#[derive(Clone, Debug)]
pub(crate) struct Checkpoints {
    pub rows: usize,
    pub cols: usize,
    pub list: Vec<Checkpoint>,
    /// The run goes on after the last.
    pub is_cut: bool,
}

impl Checkpoints {
    pub(crate) fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, list: Vec::new(), is_cut: false }
    }

    pub(crate) fn add(&mut self, phase: &'static Phase, number: u64, event: usize, cells: impl FnOnce() -> Grid<Due>) {
        self.is_cut = self.list.len() == MOST_CHECKPOINTS;
        self.list.extend((!self.is_cut).then(|| Checkpoint { phase, number, event, cells: cells() }));
    }
}

/// A search that has gone at least as far as its goal, or with no goal, as far as it can.
pub(crate) fn searched(steps: &Grid<Option<i32>>, goal: Option<Pos>, is_blocked: impl Fn(Pos) -> bool) -> Grid<Due> {
    let far = goal.and_then(|goal| steps[goal]);
    steps.map(|pos, steps| match (steps, far) {
        (Some(steps), _) if Some(pos) == goal && steps > 0 => Due::Goal(steps),
        (Some(steps), Some(far)) if (1..far).contains(&steps) => Due::Steps(steps),
        (Some(steps), _) => Due::NotBefore(steps),
        (None, Some(far)) if !is_blocked(pos) => Due::NotBefore(far),
        (None, _) => Due::Never,
    })
}
