//! The end of a hunt, when nothing blocks the way: the nearest set bit, row by row.
//!
//! Counting zero bits finds a row's nearest prey at once, so a walk of length d costs about 2d
//! rows, where a search would visit 2d² cells.
//!
//! ```text
//!   . . . # . . .    2 rows + 0 columns   <- as near, and higher: this one
//!   # . . . . . .    1 + 3
//!   . . . @ . # .    0 + 2                rows further than the best so far are skipped
//! ```

use crate::grid::Pos;
use fearless_simd::{prelude::*, u8x64};

/// How far to each side one 64-bit window can see.
const NEAR: usize = 31;
/// Empty rows and columns around the grid, so that looking near needs no bounds.
const MARGIN: usize = 64;

/// Distance, row and column in one number, so that the least is the rules' choice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice(u64);

impl Choice {
    const NONE: Choice = Choice(u64::MAX);

    #[inline(always)]
    fn new(distance: usize, row: usize, col: usize) -> Self {
        Self((distance as u64) << 32 | (row as u64) << 16 | col as u64 & 0xffff)
    }

    fn distance(self) -> usize {
        (self.0 >> 32) as usize
    }

    fn pos(self) -> Pos {
        Pos::new((self.0 >> 16 & 0xffff) as usize, (self.0 & 0xffff) as usize)
    }
}

pub(super) struct OpenField {
    bits: Vec<u64>,
    /// The number of words in one row.
    words: usize,
    prey: u64,
}

impl OpenField {
    #[inline(always)]
    pub(super) fn new<'a, S: Simd>(simd: S, rows: impl ExactSizeIterator<Item = &'a [u8]>, cols: usize) -> Self {
        let words = (cols + MARGIN).div_ceil(64) + 1;
        let mut field = Self { bits: vec![0; words * (rows.len() + 2 * MARGIN)], words, prey: 0 };
        for (line, cells) in field.bits.chunks_exact_mut(words).skip(MARGIN).zip(rows) {
            let (whole, rest) = cells.as_chunks::<64>();
            let mut last = [0; 64];
            last[..rest.len()].copy_from_slice(rest);
            for (word, chunk) in line[MARGIN / 64..].iter_mut().zip(whole.iter().chain([&last])) {
                *word = !u8x64::load_array_ref(simd, chunk).simd_eq(0).to_bitmask();
                field.prey += u64::from(word.count_ones());
            }
        }
        field
    }

    /// The time that it takes to clear the field.
    #[inline(always)]
    pub(super) fn take_all(mut self, from: Pos) -> u64 {
        let (mut at, mut time) = (Pos::new(from.row + MARGIN, from.col + MARGIN), 0);
        for _ in 0..self.prey {
            let choice = self.next_door(at).or_else(|| self.near(at)).unwrap_or_else(|| self.far(at));
            at = choice.pos();
            time += choice.distance() as u64;
            self.bits[at.row * self.words + at.col / 64] ^= 1 << (at.col % 64);
        }
        time
    }

    /// On a crowded field the processor can guess these branches, and need not wait for the last kill.
    #[inline(always)]
    fn next_door(&self, Pos { row, col }: Pos) -> Option<Choice> {
        let has_prey = |&(row, col): &(usize, usize)| self.bits[row * self.words + col / 64] >> (col % 64) & 1 == 1;
        [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
            .into_iter()
            .find(has_prey)
            .map(|(row, col)| Choice::new(1, row, col))
    }

    #[inline(always)]
    fn near(&self, at: Pos) -> Option<Choice> {
        let in_row = |row: usize, rows_away: usize| {
            let pair = &self.bits[row * self.words + (at.col - NEAR) / 64..][..2];
            let window = ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> ((at.col - NEAR) % 64)) as u64;
            let left = (window << (63 - NEAR)).leading_zeros() as usize;
            let right = (window >> NEAR).trailing_zeros() as usize;
            let col = if left <= right { at.col.wrapping_sub(left) } else { at.col + right };
            Choice::new(rows_away + left.min(right), row, col)
        };
        let mut best = in_row(at.row, 0);
        for away in 1..=NEAR {
            best = best.min(in_row(at.row - away, away)).min(in_row(at.row + away, away));
            if best.distance() <= away {
                return Some(best);
            }
        }
        None
    }

    fn far(&self, at: Pos) -> Choice {
        let (rows, words) = (self.bits.len() / self.words, self.words);
        let mut best = Choice::NONE;
        for away in 0..rows {
            let Some(reach) = best.distance().checked_sub(away) else { break };
            for row in [at.row.wrapping_sub(away), at.row + away].into_iter().filter(|&row| row < rows) {
                let (own, bit) = (at.col / 64, at.col % 64);
                let word = |index: usize, own_part: u64| {
                    let word = self.bits[row * words + index] & if index == own { own_part } else { !0 };
                    (word != 0).then_some((index * 64, word))
                };
                let left =
                    (at.col.saturating_sub(reach) / 64..=own).rev().find_map(|index| word(index, !0 >> (63 - bit)));
                let right =
                    (own..words.min(at.col.saturating_add(reach) / 64 + 1)).find_map(|index| word(index, !0 << bit));
                let left = left.map(|(base, word)| base + word.ilog2() as usize);
                let right = right.map(|(base, word)| base + word.trailing_zeros() as usize);
                for col in left.into_iter().chain(right) {
                    best = best.min(Choice::new(away + col.abs_diff(at.col), row, col));
                }
            }
        }
        best
    }
}
