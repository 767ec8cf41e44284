//! The bounds within which a contest's inputs stay.

use super::format::Format;
use crate::grid::{Grid, Pos};
use crate::lang::Text;
use std::ops::RangeInclusive;
use std::time::Duration;

/// The contest's limits: every case given to a judged program is within them.
pub(crate) struct Limits {
    pub size: RangeInclusive<usize>,
    pub cases: RangeInclusive<u64>,
    /// The largest value other than the start's marker, and that limit in words.
    pub top_value: (u32, Text),
    /// Set when the top left cell must hold 0: that limit in words.
    pub empty_corner: Option<Text>,
    pub time: Duration,
    pub memory_mb: u64,
    /// A remark on which limits are gridrun's own.
    pub remark: Option<Text>,
}

impl Limits {
    /// The limit that this value breaks in this cell, if any.
    pub(crate) fn broken_by(&self, format: &Format, pos: Pos, value: u32) -> Option<Text> {
        let corner = self.empty_corner.filter(|_| pos == Pos::default() && value != 0);
        corner.or((value > self.top_value.0 && Some(value) != format.start_marker).then_some(self.top_value.1))
    }

    /// Whether a file of these cases is within the limits.
    pub(crate) fn allow(&self, format: &Format, file: &[Grid]) -> bool {
        let fits = |grid: &Grid| [grid.rows(), grid.cols()].iter().all(|side| self.size.contains(side));
        let has_fit_values = |grid: &Grid| grid.positions().all(|pos| self.broken_by(format, pos, grid[pos]).is_none());
        self.cases.contains(&(file.len() as u64)) && file.iter().all(|grid| fits(grid) && has_fit_values(grid))
    }
}
