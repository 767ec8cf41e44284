//! One input of a schema, as values.

use super::items::{Bound, Field, Role, Schema};
use crate::grid::{Grid, Pos};

pub(crate) type Board = Grid<i32>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    /// All zeros where the input gives only its size.
    pub board: Board,
    /// The fields of all lines, without the sizes and counts.
    pub head: Record,
    pub lists: Vec<Vec<Record>>,
}

/// Numbers and letters in their order, and apart from them the cells, which count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Record {
    pub numbers: Vec<i32>,
    pub cells: Vec<Pos>,
}

impl Case {
    pub(crate) fn new(board: Board) -> Self {
        Self { board, head: Record::default(), lists: Vec::new() }
    }

    pub(crate) fn with_head(self, head: Record) -> Self {
        Self { head, ..self }
    }

    pub(crate) fn with_list(mut self, records: impl IntoIterator<Item = Record>) -> Self {
        self.lists.push(records.into_iter().collect());
        self
    }

    pub(crate) fn side(&self) -> usize {
        self.board.rows().max(self.board.cols())
    }

    /// The cells and records, as a measure of the case's size.
    pub(crate) fn weight(&self) -> usize {
        self.board.cells().len() + self.lists.iter().map(Vec::len).sum::<usize>()
    }
}

impl Record {
    pub(crate) fn new(numbers: impl Into<Vec<i32>>, cells: impl Into<Vec<Pos>>) -> Self {
        Self { numbers: numbers.into(), cells: cells.into() }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Value {
    Number(i32),
    Cell(Pos),
}

impl Schema {
    /// Each of `fields` with its value, which is in `record` unless it is a size or a count.
    pub(super) fn values<'a>(
        &'a self,
        case: &'a Case,
        fields: impl IntoIterator<Item = &'static Field, IntoIter: 'a>,
        record: &'a Record,
    ) -> impl Iterator<Item = (&'static Field, Value)> + 'a {
        let (mut numbers, mut cells) = (record.numbers.iter(), record.cells.iter());
        fields.into_iter().map_while(move |field| {
            let number = match field.role {
                Role::Rows | Role::Side => case.board.rows() as i32,
                Role::Cols => case.board.cols() as i32,
                Role::Count => {
                    let list = self.lists().position(|(count, _)| count == Bound::Of(field.name))?;
                    case.lists.get(list)?.len() as i32
                }
                Role::Number | Role::Letter(_) => *numbers.next()?,
                Role::Cell(_) => return Some((field, Value::Cell(*cells.next()?))),
            };
            Some((field, Value::Number(number)))
        })
    }

    pub(super) fn bound(&self, case: &Case, bound: Bound) -> i32 {
        bound.get(|name| match self.values(case, self.head(), &case.head).find(|(field, _)| field.name == name) {
            Some((_, Value::Number(number))) => number,
            _ => 0,
        })
    }
}
