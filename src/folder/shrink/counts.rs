//! Steps that drop lines, columns or cases, together with the number that seems to count them.

mod extent;

use super::pieces;
use super::step::{Area, Change, Lowering, Step};
use super::table::Table;
use crate::schema::Effort;
use extent::{Count, Extent};
use std::collections::HashSet;
use std::ops::Range;

/// A line of more words than this is data, and not a header or a record of positions.
const WIDEST_RECORD: usize = 6;
const MOST_HEADERS: usize = 30;
/// At the most effort, any line of an input this short may hold a count.
const FEW_LINES: usize = 40;
/// A list up to this long is dropped from with every kind of renumbering.
const SHORT_LIST: usize = 12;

pub(super) fn steps(table: &Table, effort: Effort) -> Vec<Step> {
    let counts = counts(table, effort);
    let mut steps = of_cases(table, &counts, effort);
    for &count in &counts {
        for together in extent::guesses(table, count, &counts) {
            steps.extend(pieces(count.value, effort).into_iter().map(|piece| dropping(count, &together, &piece)));
            if effort != Effort::Crops && count.value <= SHORT_LIST {
                steps.extend(with_renumbering(table, count, &together, effort));
            }
        }
    }
    // Some inputs end at a mark or at the end of the file, and count nothing.
    steps.extend(pieces(table.lines.len(), effort).into_iter().map(|piece| vec![Change::DropLines(piece)]));
    let mut seen = HashSet::new();
    steps.retain(|step| seen.insert(step.clone()));
    steps
}

/// The numbers in lines that stand out from their neighbours, and those that count the rest of their own line.
fn counts(table: &Table, effort: Effort) -> Vec<Count> {
    let total = table.lines.len();
    let shape = |line: usize| (table.width(line), if table.width(line) == 1 { table.packed_width(line) } else { 0 });
    let is_header = |line: usize| {
        let stands_out = line < 2 || shape(line) != shape(line + 1) && line + 1 < total;
        table.width(line) <= WIDEST_RECORD && (stands_out || effort == Effort::All && total <= FEW_LINES)
    };
    let headers: Vec<usize> = (0..total).filter(|&line| is_header(line)).take(MOST_HEADERS).collect();
    let places = (0..total).flat_map(|line| (0..table.width(line).min(WIDEST_RECORD)).map(move |word| (line, word)));
    let counts = places.filter_map(|(line, word)| {
        let value = usize::try_from(table.number(line, word)?).ok().filter(|value| (1..1 << 30).contains(value))?;
        Some(Count { line, word, value, is_header: headers.contains(&line) })
    });
    counts
        .filter(|&count| count.is_header || extent::on_own_line(table, count).is_some())
        .take(4 * MOST_HEADERS)
        .collect()
}

fn set(count: Count, value: usize) -> Change {
    Change::Numbers(Area::of_word(count.line, count.word), Lowering::To(value as i128))
}

fn dropping(count: Count, together: &[Extent], piece: &Range<usize>) -> Step {
    together.iter().flat_map(|extent| extent.without(piece)).chain([set(count, count.value - piece.len())]).collect()
}

/// Cases differ in length, so each likely stretch of lines is taken for one: kept alone, or dropped.
fn of_cases(table: &Table, counts: &[Count], effort: Effort) -> Vec<Step> {
    let (total, cases) = (table.lines.len(), counts.first().filter(|count| count.line == 0 && table.width(0) == 1));
    // A header with as many lines as one of its numbers says, give or take a few.
    let headers = counts.iter().filter(|count| count.is_header && table.width(count.line) == table.width(1));
    let mut stretches: Vec<Range<usize>> =
        headers.flat_map(|count| (1..=2).map(|extra| count.line..count.line + count.value + extra)).collect();
    // Or all that comes before, or from, a line that looks like the first case's header.
    let may_start = |&line: &usize| {
        table.width(line) == table.width(1) && (effort != Effort::Crops || table.width(line - 1) != table.width(line))
    };
    let starts: Vec<usize> = (2..total).filter(may_start).collect();
    stretches.extend(starts.iter().take(MOST_HEADERS).map(|&start| 1..start));
    stretches.extend(starts.iter().rev().take(MOST_HEADERS).map(|&start| start..total));
    stretches.retain(|stretch| stretch.end <= total);
    let mut steps = Vec::new();
    if let Some(&cases) = cases.filter(|cases| cases.value > 1) {
        let own = stretches.iter().filter(|stretch| stretch.start > 0);
        let alone = |kept: &Range<usize>| [Change::DropLines(1..kept.start), Change::DropLines(kept.end..total)];
        steps.extend(own.clone().map(|kept| alone(kept).into_iter().chain([set(cases, 1)]).collect()));
        steps.extend(own.map(|dropped| vec![Change::DropLines(dropped.clone()), set(cases, cases.value - 1)]));
    }
    let first_case = counts.iter().filter(|count| count.line == 0).map(|count| 0..count.value + 1);
    steps.extend(first_case.chain(stretches).map(|dropped| vec![Change::DropLines(dropped)]));
    steps
}

/// One item goes, and the numbers that point past it go down: vertices, a permutation, or positions on a grid.
fn with_renumbering(table: &Table, count: Count, together: &[Extent], effort: Effort) -> Vec<Step> {
    let mut steps = Vec::new();
    for index in 0..count.value {
        let plain = dropping(count, together, &(index..index + 1));
        // The count is set last, so that renumbering leaves it alone.
        let mut add = |area: Area, bound: i128| {
            steps.push([Change::Numbers(area, Lowering::Above(bound, 1))].into_iter().chain(plain.clone()).collect());
        };
        if let [extent] = together {
            let (all, own) = extent.areas(&(index..index + 1));
            let numbers = own.numbers(table);
            for bound in numbers.iter().copied().filter(|_| own.texts(table).count() <= 3) {
                add(
                    Area { words: all.words.start..if all.lines.len() > 1 { 2 } else { all.words.end }, ..all.clone() },
                    bound,
                );
            }
        }
        if effort == Effort::All {
            let lists: Vec<Range<usize>> = together.iter().map(Extent::lines).collect();
            position_areas(table, &lists).into_iter().for_each(|area| add(area, index as i128));
        }
    }
    // A square may need to lose a row and a column that do not cross on its diagonal.
    if let ([rows, columns], Effort::All) = (together, effort) {
        for (row, column) in (0..count.value).flat_map(|row| (0..count.value).map(move |column| (row, column))) {
            let changes = [rows.without(&(row..row + 1)), columns.without(&(column..column + 1))].concat();
            steps.push(changes.into_iter().chain([set(count, count.value - 1)]).collect());
        }
    }
    steps
}

/// The columns of the records outside these lists, one or two at a time, since they may hold positions.
fn position_areas(table: &Table, lists: &[Range<usize>]) -> Vec<Area> {
    let first = lists.iter().map(|lines| lines.start).min().unwrap_or(0);
    let last = lists.iter().map(|lines| lines.end).max().unwrap_or(0);
    let before = (0..first).rev().take(2).map(|line| line..line + 1);
    let records = before.chain(table.runs_from(last).take(3)).filter(|run| table.width(run.start) <= WIDEST_RECORD);
    let columns = records.flat_map(|lines| {
        let width = table.width(lines.start);
        let words =
            (0..width).flat_map(|word| [word..word + 1, word..word + 2]).filter(move |words| words.end <= width);
        words.map(move |words| Area { lines: lines.clone(), words })
    });
    columns.collect()
}
