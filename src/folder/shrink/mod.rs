//! Smaller inputs for a format that nobody has described.
//!
//! `counts` guesses which numbers count lines, columns or cases, and `values` lowers numbers and simplifies characters.
//! Most guesses are wrong. That costs only time, since the problem's validator has the last word.

mod counts;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod values;

use crate::schema::Effort;
use std::ops::Range;
use table::Table;

/// Of the pieces of one size, at most so many are tried.
const MOST_PIECES: usize = 64;

/// Each text with its place among all the steps. They come from place `start` on, and then from the first.
pub(super) fn smaller(text: &str, effort: Effort, start: usize) -> impl Iterator<Item = (usize, String)> + Send {
    let table = Table::new(text);
    let steps = [counts::steps(&table, effort), values::steps(&table, effort)].concat();
    let start = start.min(steps.len());
    let texts = (start..steps.len()).chain(0..start).map(move |place| (place, step::apply(&table, &steps[place])));
    texts.filter(move |(_, other)| is_simpler(other, text))
}

/// Shorter, or else plainer at the first difference. No text has endlessly many simpler ones, so shrinking ends.
fn is_simpler(one: &str, other: &str) -> bool {
    one.len().cmp(&other.len()).then_with(|| one.chars().map(plainness).cmp(other.chars().map(plainness))).is_lt()
}

/// The lower, the plainer: a dot is an empty cell, and `#` or `*` is something.
fn plainness(c: char) -> (u8, char) {
    let class = match c {
        '.' => 0,
        '0'..='9' => 1,
        'a'..='z' => 2,
        'A'..='Z' => 3,
        _ => 4,
    };
    (class, c)
}

/// Parts of a list to take away, the largest first: all but an end, halves, quarters and so on.
fn pieces(length: usize, effort: Effort) -> Vec<Range<usize>> {
    let mut pieces = if length > 2 { vec![1..length, 0..length - 1] } else { Vec::new() };
    let least = if effort == Effort::Crops { length.div_ceil(8) } else { 1 };
    let halved = |&size: &usize| (size > 1).then_some(size.div_ceil(2));
    for size in std::iter::successors(Some(length.div_ceil(2)), halved).take_while(|&size| size >= least.max(1)) {
        // From the end, since positions that count from the start then stay as they are.
        let ends = (1..=length).rev().step_by(size);
        let stride = length.div_ceil(size).div_ceil(MOST_PIECES);
        pieces.extend(ends.step_by(stride).map(|end| end.saturating_sub(size)..end));
    }
    pieces
}
