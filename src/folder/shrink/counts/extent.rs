//! What a number may count: the stretches of the input that are as long as it says.

use crate::folder::shrink::step::{Area, Change};
use crate::folder::shrink::table::Table;
use std::ops::Range;

/// A count's list is looked for in so many runs of lines below it.
const NEAR_RUNS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Count {
    pub line: usize,
    pub word: usize,
    pub value: usize,
    /// It may count something in the lines below.
    pub is_header: bool,
}

/// A list of `items`, which may be one fewer than its count, as the edges of a tree are.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Extent {
    /// Each item is a `group` of lines, and the list comes once for each of the `layers`.
    Rows {
        start: usize,
        items: usize,
        group: usize,
        layers: usize,
    },
    /// In each line, each item is a `group` of words.
    Words {
        lines: Range<usize>,
        start: usize,
        items: usize,
        group: usize,
    },
    Characters {
        lines: Range<usize>,
        word: usize,
    },
}

impl Extent {
    pub(super) fn lines(&self) -> Range<usize> {
        match self {
            Self::Rows { start, items, group, layers } => *start..start + items * group * layers,
            Self::Words { lines, .. } | Self::Characters { lines, .. } => lines.clone(),
        }
    }

    /// The whole list, and this piece of its first layer.
    pub(super) fn areas(&self, piece: &Range<usize>) -> (Area, Area) {
        let span = |start: usize, items: usize, group: usize| {
            let end = piece.end.min(items);
            start + end.saturating_sub(piece.len()) * group..start + end * group
        };
        let area = |words| Area { lines: self.lines(), words };
        match *self {
            Self::Rows { start, items, group, .. } => (area(0..usize::MAX), Area::of_lines(span(start, items, group))),
            Self::Words { start, items, group, .. } => (area(start..usize::MAX), area(span(start, items, group))),
            Self::Characters { word, .. } => (area(word..word + 1), area(0..0)),
        }
    }

    pub(super) fn without(&self, piece: &Range<usize>) -> Vec<Change> {
        let (all, own) = self.areas(piece);
        match *self {
            Self::Rows { items, group, layers, .. } => {
                let offsets = (0..layers).map(|layer| layer * items * group);
                offsets.map(|offset| Change::DropLines(own.lines.start + offset..own.lines.end + offset)).collect()
            }
            Self::Words { .. } => vec![Change::DropWords(own)],
            Self::Characters { .. } => vec![Change::DropCharacters(all, piece.clone())],
        }
    }
}

/// As in `3 7 7 9` and `4 ABBA`.
pub(super) fn on_own_line(table: &Table, Count { line, word, value, .. }: Count) -> Option<Extent> {
    let (lines, rest) = (line..line + 1, table.width(line) - word - 1);
    match [1, 2].into_iter().find(|group| rest == group * value && (word == 0 || rest > 2)) {
        Some(group) => Some(Extent::Words { lines, start: word + 1, items: value, group }),
        None => (rest == 1 && value > 1 && table.packed_width(line) == value)
            .then_some(Extent::Characters { lines, word: word + 1 }),
    }
}

/// Each guess is the lists that this one number counts, the likeliest first.
pub(super) fn guesses(table: &Table, count: Count, all: &[Count]) -> Vec<Vec<Extent>> {
    let mut guesses = Vec::new();
    if count.is_header {
        let (whole_rows, other_rows) = rows(table, count);
        let own_rows = || whole_rows.iter().chain(&other_rows);
        let squares =
            own_rows().filter_map(|rows| Some(vec![rows.clone(), columns(table, rows.lines(), count.value)?]));
        guesses.extend(squares);
        let runs = table.runs_from(count.line + 1).take(NEAR_RUNS);
        let whole_columns: Vec<Extent> = runs.filter_map(|run| columns(table, run, count.value)).collect();
        guesses.extend([[&whole_rows[..], &whole_columns].concat(), whole_rows.clone(), whole_columns.clone()]);
        // A grid may be as wide as the records below it, and then only another count tells where it ends.
        let neighbours = all.iter().filter(|other| other.is_header && other.line.abs_diff(count.line) <= 1);
        let grids = neighbours.map(|&other| rows(table, other)).flat_map(|(whole, other)| [whole, other].concat());
        let below = count.line + 1..count.line + 2;
        let blocks = grids.map(|rows| rows.lines()).chain([below]).filter(|lines| lines.start > count.line);
        let other_columns = blocks.filter_map(|lines| columns(table, lines, count.value));
        guesses.extend(own_rows().cloned().chain(whole_columns).chain(other_columns).map(|extent| vec![extent]));
    }
    guesses.extend(on_own_line(table, count).map(|extent| vec![extent]));
    let mut distinct: Vec<Vec<Extent>> = Vec::new();
    for guess in guesses {
        distinct.extend((!guess.is_empty() && !distinct.contains(&guess)).then_some(guess));
    }
    distinct
}

/// The lists of lines that fill a run exactly, and the less likely others.
fn rows(table: &Table, Count { line, value, .. }: Count) -> (Vec<Extent>, Vec<Extent>) {
    let (total, mut whole, mut others) = (table.lines.len(), Vec::new(), Vec::new());
    let plain = |start, items| Extent::Rows { start, items, group: 1, layers: 1 };
    let grouped = |start, group| Extent::Rows { start, items: value, group, layers: 1 };
    for run in table.runs_from(line + 1).take(NEAR_RUNS) {
        let (start, length) = (run.start, run.len());
        if length == value || length + 1 == value {
            whole.push(plain(start, length));
        } else if length > value {
            if length % value == 0 {
                others.extend([
                    Extent::Rows { start, items: value, group: 1, layers: length / value },
                    grouped(start, length / value),
                ]);
            }
            others.extend([plain(start, value), plain(run.end - value, value)]);
        }
    }
    // Commands and lists of neighbours differ in width, so they are sought right below the count, and at the end.
    let (below, rest) = (line + 1, total - line - 1);
    if rest >= value {
        others.extend([plain(below, value), plain(total - value, value)]);
        others.extend((rest > value && rest % value == 0).then(|| grouped(below, rest / value)));
    }
    others.extend((value > 1 && table.run_end(below) - below >= value).then(|| plain(below, value - 1)));
    others.retain(|extent| !whole.contains(extent));
    (whole, others)
}

fn columns(table: &Table, lines: Range<usize>, value: usize) -> Option<Extent> {
    let width = table.width(lines.start);
    if lines.is_empty() || table.run_end(lines.start) < lines.end {
        None
    } else if width == 1 && value > 1 && lines.clone().all(|line| table.packed_width(line) == value) {
        Some(Extent::Characters { lines, word: 0 })
    } else if width == value || lines.len() == 1 && width.abs_diff(value) == 1 {
        Some(Extent::Words { lines, start: 0, items: width, group: 1 })
    } else {
        (lines.len() == 1 && width == 2 * value).then_some(Extent::Words { lines, start: 0, items: value, group: 2 })
    }
}
