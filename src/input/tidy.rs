//! The fast path: rows exactly as a contest file has them, straight from the bytes.
//!
//! It accepts or declines a row as a whole and never reports an error: the general reader takes
//! over at the first row that it declines.

use crate::grid::MAX_SIZE;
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
        let Some(line_end) = leading_line_end(&bytes[progress.bytes..]) else { break };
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
        let (value, digits) = number(line.get(at..)?);
        if !(1..=MOST_DIGITS).contains(&digits) || value > max.into() {
            return None;
        }
        cells.push(value as u32);
        at += digits;
    }
    with_line_end(line, at)
}

/// The number at the start, and its digits. Up to eight are read as one word, with no branch on how many there are.
#[inline(always)]
fn number(bytes: &[u8]) -> (u64, usize) {
    let (mut value, mut digits) = (0, 0);
    if let Some(&word) = bytes.first_chunk::<8>() {
        let word = u64::from_le_bytes(word) ^ u64::from_le_bytes([b'0'; 8]);
        let others = (word | word.wrapping_add(u64::from_le_bytes([6; 8]))) & u64::from_le_bytes([0xf0; 8]);
        digits = others.trailing_zeros() as usize / 8;
        // Neighbours merge into pairs, fours and then the eight.
        value = word.wrapping_shl(64 - 8 * digits as u32);
        value = value.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        value = value.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
        value = value.wrapping_mul(10_000 << 32 | 1) >> 32;
        if digits < 8 {
            return (value, digits);
        }
    }
    while let Some(digit @ 0..=9) = bytes.get(digits).map(|byte| byte.wrapping_sub(b'0')) {
        (value, digits) = (value.wrapping_mul(10).wrapping_add(digit.into()), digits + 1);
    }
    (value, digits)
}

/// A size on a line of its own.
pub(super) struct SizeLine {
    pub size: usize,
    /// The lengths of the line end before it, of its digits, and of its whole line.
    pub line_end: usize,
    pub digits: usize,
    pub length: usize,
}

/// `bytes` starts at the line end before the size.
pub(super) fn size(bytes: &[u8]) -> Option<SizeLine> {
    let line_end = leading_line_end(bytes)?;
    let line = &bytes[line_end..];
    let (size, digits) = number(line);
    let is_size = (1..=4).contains(&digits) && line[0] != b'0' && size <= MAX_SIZE as u64;
    is_size.then_some(SizeLine { size: size as usize, line_end, digits, length: with_line_end(line, digits)? })
}

fn leading_line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}

/// The line's length, if it ends at `at` or after one more space.
fn with_line_end(line: &[u8], at: usize) -> Option<usize> {
    match line.get(at..)? {
        [b'\n' | b'\r', ..] => Some(at),
        [b' ', b'\n' | b'\r', ..] => Some(at + 1),
        _ => None,
    }
}
