//! Steps that lower numbers and simplify characters: many at once, and then one by one.

use super::step::{Area, Change, Lowering, Step};
use super::table::{Table, number};
use super::{pieces, plainness};
use crate::schema::Effort;
use std::collections::BTreeSet;

const MOST_RUNS: usize = 12;
/// A run up to this wide holds records, whose columns have their own meanings.
const WIDEST_RECORD: usize = 6;
/// So many lines, words and characters are changed one by one.
const MOST_LINES: usize = 40;
const MOST_WORDS: usize = 300;
const MOST_CHARACTERS: usize = 400;
/// An area with no more different values than this has each of them replaced everywhere.
const FEW_VALUES: usize = 12;

pub(super) fn steps(table: &Table, effort: Effort) -> Vec<Step> {
    let mut changes = Vec::new();
    if effort == Effort::Crops {
        let lines = 0..table.lines.len().min(2);
        changes.extend(lines.flat_map(|line| shortening(table, line, effort)));
        return changes.into_iter().map(|change| vec![change]).collect();
    }
    for area in areas(table) {
        changes.extend(
            of_numbers(table, &area, effort).into_iter().map(|lowering| Change::Numbers(area.clone(), lowering)),
        );
        changes.extend(of_characters(table, &area));
    }
    let lines = 0..table.lines.len().min(MOST_LINES);
    changes.extend(lines.flat_map(|line| shortening(table, line, effort)));
    let places = (0..table.lines.len()).flat_map(|line| (0..table.width(line)).map(move |word| (line, word)));
    for (line, word) in places.take(MOST_WORDS) {
        let lower = table.number(line, word).map(|old| lower_numbers(old, effort)).unwrap_or_default();
        changes.extend(lower.into_iter().map(|new| Change::Numbers(Area::of_word(line, word), Lowering::To(new))));
    }
    if effort == Effort::All {
        changes.extend(one_by_one(table).take(MOST_CHARACTERS));
    }
    changes.into_iter().map(|change| vec![change]).collect()
}

/// All below the first line, everything, each run, its columns, and each line.
fn areas(table: &Table) -> Vec<Area> {
    let total = table.lines.len();
    let mut areas = vec![Area::of_lines(1..total), Area::of_lines(0..total)];
    for lines in table.runs_from(1).take(MOST_RUNS) {
        let width = table.width(lines.start);
        let columns = (0..width).map(|word| word..word + 1).chain((width > 2).then_some(0..2));
        let columns = columns.filter(|_| (2..=WIDEST_RECORD).contains(&width) && lines.len() > 1);
        areas.extend(std::iter::once(0..usize::MAX).chain(columns).map(|words| Area { lines: lines.clone(), words }));
    }
    let is_long = |&line: &usize| table.width(line) > 2 || table.packed_width(line) > 2;
    areas.extend((1..total.min(MOST_LINES)).filter(is_long).map(|line| Area::of_lines(line..line + 1)));
    areas
}

fn of_numbers(table: &Table, area: &Area, effort: Effort) -> Vec<Lowering> {
    let numbers = area.numbers(table);
    let (Some(&least), Some(&most)) = (numbers.first(), numbers.last()) else { return Vec::new() };
    let mut lowerings = vec![Lowering::To(0), Lowering::To(1)];
    if most > 2 || least < 0 {
        lowerings.extend([Lowering::Rank(0), Lowering::Rank(1), Lowering::Divide(10), Lowering::Divide(2)]);
    }
    lowerings.extend([least, least - 1].into_iter().filter(|&by| by > 0).map(|by| Lowering::Above(0, by)));
    if effort == Effort::All && area.lines.len() > 1 && numbers.len() <= FEW_VALUES {
        for &old in numbers.iter().filter(|&&old| old > 0) {
            lowerings.push(Lowering::Replace(old, 1.min(old - 1)));
            lowerings.extend((old > 1).then_some(Lowering::Above(old - 1, 1)));
        }
    }
    lowerings
}

/// The small numbers, and then ever smaller parts off, which closes in on a bound as a binary search does.
fn lower_numbers(old: i128, effort: Effort) -> Vec<i128> {
    let size = old.abs();
    let parts = (1..if effort == Effort::All { 64 } else { 3 }).map(|shift| size >> shift).take_while(|&part| part > 0);
    let shorter = 10i128.pow(size.max(1).ilog10()) - 1;
    let sizes = [0, 1, 2, 3, size / 10, shorter].into_iter().chain(parts.map(|part| size - part));
    let lower = sizes.chain((size < 10).then_some(size - 1)).filter(|new| (0..size).contains(new));
    let mut seen = BTreeSet::new();
    let others = (old < 0).then_some([1, size]).into_iter().flatten();
    others.chain(lower.map(|new| new * old.signum())).filter(|&new| seen.insert(new)).collect()
}

/// The characters of the words that are no small numbers, the plainest first.
fn alphabet(table: &Table, area: &Area) -> Vec<char> {
    let words = area.texts(table).filter(|word| word.len() > 2 || number(word).is_none());
    Vec::from_iter(BTreeSet::from_iter(words.flat_map(str::chars).map(plainness)).into_iter().map(|(_, c)| c))
}

/// For each character, the plainest of all and the plainest of its own kind.
fn plainer(c: char, plainest: char) -> impl Iterator<Item = char> {
    let of_kind = ['0', 'a', 'A'].into_iter().filter(move |&first| plainness(first).0 == plainness(c).0);
    BTreeSet::from_iter(of_kind.chain([plainest])).into_iter().filter(move |&new| plainness(new) < plainness(c))
}

fn of_characters(table: &Table, area: &Area) -> Vec<Change> {
    let is_text = area.texts(table).any(|word| number(word).is_none());
    let alphabet = if is_text { alphabet(table, area) } else { Vec::new() };
    let Some(&plainest) = alphabet.first() else { return Vec::new() };
    let all = |old, new| Change::Characters(area.clone(), 0..usize::MAX, old, new);
    let each = alphabet.iter().filter(|_| alphabet.len() <= FEW_VALUES && area.lines.len() > 1);
    let each = each.flat_map(|&old| plainer(old, plainest).map(move |new| (old, new)));
    std::iter::once(all(None, plainest)).chain(each.map(|(old, new)| all(Some(old), new))).collect()
}

fn one_by_one<'a>(table: &'a Table) -> impl Iterator<Item = Change> + 'a {
    table.runs.iter().flat_map(move |run| {
        let plainest = alphabet(table, &Area::of_lines(run.clone())).first().copied().unwrap_or('0');
        let words = run.clone().flat_map(|line| table.lines[line].iter().enumerate().map(move |word| (line, word)));
        let texts = words.filter(|(_, (_, text))| text.len() > 1 || number(text).is_none());
        texts.flat_map(move |(line, (word, text))| {
            let changes =
                text.chars().enumerate().flat_map(move |(at, c)| plainer(c, plainest).map(move |new| (at, new)));
            changes.map(move |(at, new)| Change::Characters(Area::of_word(line, word), at..at + 1, None, new))
        })
    })
}

/// Words and characters that no number counts. A row of a grid is as long as its neighbour, and is left alone.
fn shortening(table: &Table, line: usize, effort: Effort) -> Vec<Change> {
    let (width, lines) = (table.width(line), line..line + 1);
    let neighbours = || [line.wrapping_sub(1), line + 1].into_iter().filter(|&other| table.width(other) == width);
    let mut changes = Vec::new();
    if width > 1 && (neighbours().next().is_none() || effort == Effort::All && table.lines.len() <= 3) {
        let areas = pieces(width, effort).into_iter().map(|words| Area { lines: lines.clone(), words });
        changes.extend(areas.map(Change::DropWords));
    }
    let is_row = width == 1 && neighbours().any(|other| table.packed_width(other) == table.packed_width(line));
    for (word, text) in table.lines[line].iter().enumerate().take(WIDEST_RECORD) {
        let length = text.chars().count();
        let is_tried = if number(text).is_some() || is_row { effort == Effort::All && length > 2 } else { length > 1 };
        let dropped = if is_tried { pieces(length, effort) } else { Vec::new() };
        changes.extend(dropped.into_iter().map(|piece| Change::DropCharacters(Area::of_word(line, word), piece)));
    }
    changes
}
