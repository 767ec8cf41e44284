//! The fast path: rows exactly as a contest file has them, straight from the bytes.
//!
//! It accepts or declines a row as a whole and never reports an error: the general reader takes
//! over at the first row that it declines.

use crate::problem::Format;

const MOST_DIGITS: usize = 10;

#[derive(Default)]
pub(super) struct Progress {
    pub rows: usize,
    pub bytes: usize,
    /// The length of the last row's line.
    pub last_line: usize,
}

pub(super) fn longest_row(cols: usize) -> usize {
    cols * (MOST_DIGITS + 1) + 4
}

/// `bytes` starts at the line end before the first row, and reading stops at the one after the last.
pub(super) fn rows(
    bytes: &[u8],
    format: &Format,
    rows: usize,
    cols: usize,
    cells: &mut Vec<u32>,
    markers: &mut u32,
) -> Progress {
    let mut progress = Progress::default();
    while progress.rows < rows {
        let line_end = match bytes[progress.bytes..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => break,
        };
        let line = &bytes[progress.bytes + line_end..];
        let kept = cells.len();
        let read = single_digits(line, format.max_value, cols, cells).or_else(|| {
            cells.truncate(kept);
            if format.single_digits() { None } else { numbers(line, format.max_value, cols, cells) }
        });
        let found = format.start_marker.map_or(0, |marker| cells[kept..].iter().map(|&v| u32::from(v == marker)).sum());
        let Some(length) = read.filter(|_| *markers + found <= 1) else {
            cells.truncate(kept);
            break;
        };
        *markers += found;
        progress = Progress { rows: progress.rows + 1, bytes: progress.bytes + line_end + length, last_line: length };
    }
    progress
}

/// A digit and its space are one 16-bit word, so this loop has no branch and vectorizes.
fn single_digits(line: &[u8], max: u32, cols: usize, cells: &mut Vec<u32>) -> Option<usize> {
    let (pairs, last) = line.get(..2 * cols - 1)?.as_chunks::<2>();
    let length = with_line_end(line, 2 * cols - 1)?;
    let digit = |pair: [u8; 2]| u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes(*b"0 "));
    let last = digit([*last.first()?, b' ']);
    let largest = pairs.iter().fold(last, |largest, &pair| largest.max(digit(pair)));
    cells.extend(pairs.iter().map(|&pair| u32::from(digit(pair))));
    cells.push(last.into());
    (u32::from(largest) <= max.min(9)).then_some(length)
}

fn numbers(line: &[u8], max: u32, cols: usize, cells: &mut Vec<u32>) -> Option<usize> {
    let mut at = 0;
    for col in 0..cols {
        if col > 0 {
            (line.get(at) == Some(&b' ')).then_some(())?;
            at += 1;
        }
        let (start, mut value) = (at, 0u64);
        while let Some(digit @ 0..=9) = line.get(at).map(|byte| byte.wrapping_sub(b'0')) {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        if !(1..=MOST_DIGITS).contains(&(at - start)) || value > max.into() {
            return None;
        }
        cells.push(value as u32);
    }
    with_line_end(line, at)
}

/// The line's length, if it ends at `at` or after one more space.
fn with_line_end(line: &[u8], at: usize) -> Option<usize> {
    match line.get(at..)? {
        [b'\n' | b'\r', ..] => Some(at),
        [b' ', b'\n' | b'\r', ..] => Some(at + 1),
        _ => None,
    }
}
