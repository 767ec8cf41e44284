//! Words to the values of fields and cells.

use super::misfit::Misfit;
use crate::lang::{clipped, printable};
use crate::paste::Place;
use crate::paste::error::{Cause, Fault};
use crate::schema::Cells;
use std::ops::RangeInclusive;

const MINUS: [char; 3] = ['-', '−', '－'];
/// No readable cell has more digits.
const MOST_DIGITS: usize = 7;

pub(super) fn shown(text: &str) -> String {
    printable(&clipped(text, 24))
}

/// `name` is `None` for a cell.
pub(super) fn number(
    text: &str,
    place: Place,
    name: Option<&'static str>,
    range: &RangeInclusive<i32>,
) -> Result<i32, Fault> {
    let (sign, digits) = text.strip_prefix(MINUS).map_or((1, text), |digits| (-1, digits));
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Cause::not_a_number(text).at(place));
    }
    let number = digits.parse::<i32>().ok().map(|number| sign * number).filter(|number| range.contains(number));
    number.ok_or_else(|| Misfit::Range { name, text: shown(text), range: range.clone() }.at(place))
}

pub(super) fn letter(text: &str, place: Place, letters: &'static str) -> Result<i32, Fault> {
    let index = letters.find(text).filter(|_| text.len() == 1);
    index.map(|index| index as i32).ok_or_else(|| Misfit::Letter { text: shown(text), letters }.at(place))
}

pub(super) fn cell(text: &str, place: Place, cells: &'static Cells) -> Result<i32, Fault> {
    match cells.letters {
        "" => number(text, place, None, &cells.readable),
        letters => letter(text, place, letters),
    }
}

/// The cells of a row without spaces: a character each, with its minus sign.
pub(super) fn unpacked(text: &str) -> Vec<&str> {
    text.split_inclusive(|c| !MINUS.contains(&c)).collect()
}

/// The fast path: a row exactly as the contest writes it, straight from the bytes. It gives the row's length,
/// or declines and leaves the row to the general reader.
pub(super) fn tidy_row(bytes: &[u8], cells: &Cells, cols: usize, row: &mut Vec<i32>) -> Option<usize> {
    let length = if cells.is_packed {
        let value = |&byte: &u8| match cells.letters {
            "" => i32::from(byte) - i32::from(b'0'),
            letters => letters.bytes().position(|letter| letter == byte).map_or(i32::MIN, |index| index as i32),
        };
        row.extend(bytes.get(..cols)?.iter().map(value));
        cols
    } else {
        let mut at = 0;
        for col in 0..cols {
            (col == 0 || *bytes.get(at)? == b' ').then_some(())?;
            at += usize::from(col > 0);
            let is_negative = *bytes.get(at)? == b'-';
            at += usize::from(is_negative);
            let (start, mut value) = (at, 0);
            while let Some(digit @ b'0'..=b'9') = bytes.get(at).filter(|_| at - start < MOST_DIGITS) {
                (value, at) = (10 * value + i32::from(digit - b'0'), at + 1);
            }
            (at > start && (bytes[start] != b'0' || at == start + 1 && !is_negative)).then_some(())?;
            row.push(if is_negative { -value } else { value });
        }
        at
    };
    let (least, most) =
        row.iter().fold((i32::MAX, i32::MIN), |(least, most), &value| (least.min(value), most.max(value)));
    (cells.readable.contains(&least) && cells.readable.contains(&most)).then_some(length)
}
