//! The bounds within which a contest's inputs stay.

use super::format::Format;
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text, tr};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The contest's limits: every case given to a judged program is within them.
pub(crate) struct Limits {
    pub size: RangeInclusive<usize>,
    pub cases: RangeInclusive<u64>,
    /// The largest value other than the start's marker, and that limit in words.
    pub top_value: (u32, Text),
    /// Set when the top left cell must hold 0: that limit in words.
    pub empty_corner: Option<Text>,
    /// A remark on which limits are gridrun's own.
    pub remark: Option<Text>,
}

impl Limits {
    /// The limit that this value breaks in this cell, if any.
    pub(crate) fn broken_by(&self, format: &Format, pos: Pos, value: u32) -> Option<Text> {
        let corner = self.empty_corner.filter(|_| pos == Pos::default() && value != 0);
        corner.or((value > self.top_value.0 && Some(value) != format.start_marker).then_some(self.top_value.1))
    }

    /// A limit that a file of these cases breaks, if any.
    pub(crate) fn first_broken(&self, format: &Format, file: &[Grid], lang: Lang) -> Option<String> {
        let in_grid = |grid: &Grid| match self.size.contains(&grid.rows()) {
            true => grid
                .positions()
                .find_map(|pos| self.broken_by(format, pos, grid[pos]))
                .map(|limit| limit.get(lang).to_owned()),
            false => Some(self.size_in_words(lang)),
        };
        let count = (!self.cases.contains(&(file.len() as u64))).then(|| self.count_in_words(lang));
        count.or_else(|| file.iter().find_map(in_grid))
    }

    pub(crate) fn size_in_words(&self, lang: Lang) -> String {
        within("N", &self.size, lang)
    }

    pub(crate) fn count_in_words(&self, lang: Lang) -> String {
        within("T", &self.cases, lang)
    }
}

fn within(name: &str, range: &RangeInclusive<impl Display>, lang: Lang) -> String {
    let (least, most) = (range.start(), range.end());
    tr!(lang, "{name}의 범위는 {least}~{most}입니다", "{name} must be from {least} to {most}")
}
