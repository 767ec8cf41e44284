//! Where each part of a case stands in its text, so that a broken limit can be shown there.

use crate::paste::Place;
use crate::schema::{Board, Spot};

pub(super) struct Places {
    pub first: Place,
    pub fields: Vec<(&'static str, Place)>,
    pub head_cell: Option<Place>,
    pub rows: Vec<RowPlaces>,
    pub records: Vec<Vec<Place>>,
}

pub(super) enum RowPlaces {
    /// The place of a whole row that has one character for each cell.
    Packed(Place),
    /// The place of a whole row that has one space between its numbers.
    Tidy(Place),
    Each(Vec<Place>),
}

impl Places {
    pub(super) fn new(first: Place) -> Self {
        Self { first, fields: Vec::new(), head_cell: None, rows: Vec::new(), records: Vec::new() }
    }

    pub(super) fn of(&self, spot: Spot, board: &Board) -> Place {
        let found = match spot {
            Spot::Whole => None,
            Spot::Field(name) => self.fields.iter().find(|field| field.0 == name).map(|field| field.1),
            Spot::HeadCell => self.head_cell,
            Spot::Record(list, index) => self.records.get(list).and_then(|places| places.get(index)).copied(),
            Spot::Cell(pos) => {
                self.rows.get(pos.row).zip(board.lines().nth(pos.row)).and_then(|(row, values)| row.of(pos.col, values))
            }
        };
        found.unwrap_or(self.first)
    }
}

impl RowPlaces {
    fn of(&self, col: usize, values: &[i32]) -> Option<Place> {
        match *self {
            Self::Packed(place) => Some(place.part(col, values.len())),
            Self::Tidy(place) => {
                let width = |value: &i32| value.to_string().len();
                let before = values.iter().take(col).map(|value| width(value) + 1).sum::<usize>() as u64;
                let (column, offset) = (place.column + before, place.offset + before);
                Some(Place { column, offset, length: width(values.get(col)?), ..place })
            }
            Self::Each(ref places) => places.get(col).copied(),
        }
    }
}
