//! The board within a tidy input, as cells that the page can change and write back without knowing the format.

use crate::problem::Definition;
use crate::schema::{Bound, Cells, Item, Role, Rule, Schema};
use serde::Serialize;
use std::ops::RangeInclusive;

/// A larger board's cells would be too small to click.
const LARGEST_SIDE: usize = 50;
/// With more values than this, the learner types one.
const MOST_CHOICES: i32 = 10;

/// The `Editable` of `page/cells.js`, which describes each field.
#[derive(Default, Serialize)]
pub(super) struct Editable {
    before: String,
    cells: Vec<Vec<String>>,
    after: String,
    /// `None` where the marked cells are listed by their positions.
    separator: Option<&'static str>,
    choices: Vec<String>,
    range: [i32; 2],
    plain: Option<String>,
    single: Vec<String>,
}

pub(super) fn editable(problem: Definition, tidy: &str, case: usize) -> Option<Editable> {
    let lines: Vec<&str> = tidy.lines().collect();
    match problem {
        Definition::Grids(problem) => {
            let (format, top) = (problem.spec().format, problem.spec().limits.top_value.0 as i32);
            let side_at = |line: usize| lines.get(line)?.parse::<usize>().ok();
            let at = (0..case).try_fold(usize::from(format.many_cases), |line, _| Some(line + 1 + side_at(line)?))?;
            let single = Vec::from_iter(format.start_marker.map(|marker| marker.to_string()));
            let mut board = Editable::of_values(0..=top, Some(0));
            board.choices.extend(single.iter().cloned());
            Editable { single, ..board }.in_rows(&lines, at + 1, side_at(at)?, |row| words(row, 1))
        }
        Definition::Schema(problem) => of_schema(problem.schema, &lines),
    }
}

/// The board is the first thing below the lines of fields: as rows, as records that fill it, or as a list of its cells.
fn of_schema(schema: &Schema, lines: &[&str]) -> Option<Editable> {
    let first = schema.items.iter().take_while(|item| matches!(item, Item::Line(_))).count();
    let head = schema.head().flat_map(|field| std::iter::repeat_n(field.role, field.width()));
    let head: Vec<(Role, &str)> = head.zip(lines.get(..first)?.iter().flat_map(|line| line.split(' '))).collect();
    let value = |role| head.iter().find(|own| own.0 == role)?.1.parse::<usize>().ok();
    let rows = schema.fixed_side().or(value(Role::Rows)).or(value(Role::Side))?;
    if let Some(cells) = schema.cells() {
        let split = |row: &str| if cells.is_packed { row.chars().map(String::from).collect() } else { words(row, 1) };
        return Editable::of_cells(schema, cells).in_rows(lines, first, rows, split);
    }
    let (_, fields) = schema.lists().next()?;
    match fields.last()? {
        field if field.role == Role::Cell(1) => Editable::listed(lines, first, value(Role::Count)?, rows),
        field => Editable::of_values(field.readable.clone(), None)
            .in_rows(lines, first, rows, |row| words(row, fields.len())),
    }
}

fn words(row: &str, per_cell: usize) -> Vec<String> {
    Vec::from_iter(row.split(' ')).chunks(per_cell).map(|cell| cell.join(" ")).collect()
}

fn joined(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

impl Editable {
    fn of_values(values: RangeInclusive<i32>, plain: Option<i32>) -> Self {
        let range = [*values.start(), *values.end()];
        let choices = values.filter(|_| range[1] - range[0] < MOST_CHOICES).map(|value| value.to_string()).collect();
        Self { separator: Some(" "), choices, range, plain: plain.map(|plain| plain.to_string()), ..Self::default() }
    }

    fn of_cells(schema: &Schema, cells: &Cells) -> Self {
        let written = |value: i32| match usize::try_from(value).ok().and_then(|index| cells.letters.chars().nth(index))
        {
            Some(letter) => letter.to_string(),
            None => value.to_string(),
        };
        let single = schema.promises.iter().filter_map(|promise| match promise.rule {
            Rule::Count(value, _, Bound::Fixed(1)) => Some(written(value)),
            _ => None,
        });
        let board = Self::of_values(cells.contest.clone(), None);
        Self {
            separator: Some(if cells.is_packed { "" } else { " " }),
            choices: cells.contest.clone().take(board.choices.len()).map(written).collect(),
            plain: Some(written(cells.plain)),
            single: single.collect(),
            ..board
        }
    }

    fn in_rows(self, lines: &[&str], first: usize, rows: usize, split: impl Fn(&str) -> Vec<String>) -> Option<Self> {
        let cells: Vec<_> = lines.get(first..first + rows)?.iter().map(|row| split(row)).collect();
        (rows.max(cells.first()?.len()) <= LARGEST_SIDE).then_some(())?;
        Some(Self { before: joined(&lines[..first]), cells, after: joined(&lines[first + rows..]), ..self })
    }

    /// The line above `first` has the count, which the page writes anew.
    fn listed(lines: &[&str], first: usize, count: usize, side: usize) -> Option<Self> {
        let (before, marked) = (lines.get(..first.checked_sub(1)?)?, lines.get(first..first + count)?);
        let cell = |row, col| u8::from(marked.contains(&&*format!("{row} {col}"))).to_string();
        let cells =
            (side <= LARGEST_SIDE).then(|| (1..=side).map(|row| (1..=side).map(|col| cell(row, col)).collect()))?;
        let (before, cells, after) = (joined(before), cells.collect(), joined(&lines[first + count..]));
        Some(Self { before, cells, after, separator: None, ..Self::of_values(0..=1, Some(0)) })
    }
}
