//! The fast path: cases and rows exactly as a contest file has them, straight from the bytes.
//!
//! It accepts or declines each as a whole and never reports an error: the general reader takes
//! over at the first that it declines.

use crate::grid::{Grid, MAX_SIZE};
use crate::schema::Format;

const MOST_DIGITS: usize = 10;
/// Short rows are read several at a time, up to this many cells.
const BLOCK_CELLS: usize = 1024;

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

/// A square case with its size, if it is all here and the next case's size follows it.
///
/// `bytes` starts at the line end before the size, which the progress counts as a row.
#[inline(always)]
pub(super) fn case(bytes: &[u8], format: &Format) -> Option<(Grid, Progress)> {
    let (size, start) = size_line(bytes)?;
    let body = &bytes[start..];
    (body.len() > 2 * size * size).then_some(())?;
    let (mut cells, mut markers) = (Vec::with_capacity(size * size), 0);
    let read = rows(body, format, size, size, &mut cells, &mut markers);
    (read.rows == size && (markers == 1 || format.start_marker.is_none())).then_some(())?;
    size_line(&body[read.bytes..])?;
    Some((Grid::from_cells(size, cells), Progress { rows: size + 1, bytes: start + read.bytes, ..read }))
}

/// `bytes` starts at the line end before the first row, and reading stops at the one after the last.
#[inline(always)]
pub(super) fn rows(
    bytes: &[u8],
    format: &Format,
    rows: usize,
    cols: usize,
    cells: &mut Vec<u32>,
    markers: &mut u32,
) -> Progress {
    let (mut progress, mut at_once) =
        (Progress::default(), if rows * cols <= BLOCK_CELLS { rows } else { (BLOCK_CELLS / cols).max(1) });
    while progress.rows < rows {
        let Some(line_end) = leading_line_end(&bytes[progress.bytes..]) else { break };
        let (start, kept) = (progress.bytes + line_end, cells.len());
        let count = at_once.min(rows - progress.rows);
        let read = single_digits(&bytes[start - 1..], format.max_value, count, cols, cells).or_else(|| {
            cells.truncate(kept);
            if count > 1 || format.single_digits() {
                None
            } else {
                numbers(&bytes[start..], format.max_value, cols, cells)
            }
        });
        let found = format.start_marker.map_or(0, |marker| cells[kept..].iter().map(|&v| u32::from(v == marker)).sum());
        let Some(last_line) = read.filter(|_| *markers + found <= 1) else {
            cells.truncate(kept);
            if count == 1 {
                break;
            }
            at_once = 1;
            continue;
        };
        *markers += found;
        progress =
            Progress { rows: progress.rows + count, bytes: start + (count - 1) * 2 * cols + last_line, last_line };
    }
    progress
}

/// A digit and the byte before it are one 16-bit word, so these loops have no branch and vectorize.
/// `bytes` starts at a line feed. Returns the length of the last line.
#[inline(always)]
fn single_digits(bytes: &[u8], max: u32, rows: usize, cols: usize, cells: &mut Vec<u32>) -> Option<usize> {
    let pairs = bytes.get(..2 * rows * cols)?.as_chunks::<2>().0;
    let last_line = with_line_end(&bytes[2 * (rows - 1) * cols + 1..], 2 * cols - 1)?;
    let word = |&pair: &[u8; 2]| u16::from_le_bytes(pair);
    let digit = |pair: &[u8; 2]| (word(pair) >> 8).wrapping_sub(b'0'.into());
    let largest = pairs.iter().fold(0, |largest, pair| largest.max(digit(pair)));
    let spaces: u16 = pairs.iter().map(|pair| u16::from(word(pair) & 0xff == u16::from(b' '))).sum();
    let is_tidy = usize::from(spaces) == rows * (cols - 1) && (0..rows).all(|row| pairs[row * cols][0] == b'\n');
    (is_tidy && u32::from(largest) <= max.min(9)).then_some(())?;
    cells.extend(pairs.iter().map(|pair| u32::from(digit(pair))));
    Some(last_line)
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

/// A size on a line of its own, and where that line ends. `bytes` starts at the line end before it.
#[inline(always)]
pub(super) fn size_line(bytes: &[u8]) -> Option<(usize, usize)> {
    let start = leading_line_end(bytes)?;
    // A file's sizes are alike, so a plain loop is well predicted, and quicker here than `number`.
    let digits = bytes[start..].iter().take(4).take_while(|byte| byte.is_ascii_digit());
    let (size, end) = digits.fold((0, start), |(size, end), digit| (size * 10 + usize::from(digit - b'0'), end + 1));
    let is_size = end > start && bytes[start] != b'0' && size <= MAX_SIZE;
    is_size.then_some((size, with_line_end(bytes, end)?))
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
