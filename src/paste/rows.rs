//! Numbers to the rows of one grid.
//!
//! One rule keeps a lost or doubled number from shifting the grid unnoticed: a row ends where a
//! line or a bracketed list ends. Only a one-line input and a flat list are let off, and there
//! the total has to be exact.

use super::Place;
use super::error::{Cause, Fault};
use super::lexer::{Border, Lexer, Token};
use super::quirks::Quirk;
use super::surround;
use crate::grid::{Grid, MAX_SIZE, Pos};
use crate::lang::clipped;
use crate::schema::{Format, Limits};
use std::io::Read;

/// Where a grid's size comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sizes {
    /// A line above the grid.
    Declared,
    /// The number before the grid, on the input's only line.
    OneLine,
    /// The grid's first bracketed list.
    FirstList,
    /// The grid's first line.
    FirstLine,
}

impl Sizes {
    pub(super) fn is_inferred(self) -> bool {
        matches!(self, Self::FirstList | Self::FirstLine)
    }
}

pub(super) struct RowReader<'a, R> {
    pub lexer: &'a mut Lexer<R>,
    pub format: &'a Format,
    pub limits: Option<&'a Limits>,
    pub sizes: Sizes,
    pub rows: usize,
    pub cols: usize,
    /// Where the case starts.
    pub start: Place,
}

/// The grid so far.
#[derive(Default)]
struct Partial {
    cells: Vec<u32>,
    markers: u32,
    /// The first place where a line ended inside the current row, and the values until there.
    break_in_row: Option<(Place, usize)>,
    wrapped: Vec<(Place, usize)>,
    /// Where a flat list first ran on into the next row.
    ran_on: Option<Place>,
    has_inner_bracket: bool,
}

impl<R: Read> RowReader<'_, R> {
    /// The grid, and a fault to blame if what follows it does not fit: a single wrapped row among
    /// whole ones is more likely a short row that swallowed the next line.
    pub(super) fn grid(mut self) -> Result<(Grid, Option<Box<Fault>>), Fault> {
        let mut grid = Partial { cells: Vec::with_capacity(self.rows * self.cols), ..Partial::default() };
        let mut row = 0;
        while row < self.rows {
            if self.limits.is_none() && self.sizes == Sizes::Declared {
                row +=
                    self.lexer.tidy_rows(self.format, self.rows - row, self.cols, &mut grid.cells, &mut grid.markers);
            }
            if row < self.rows {
                self.row(&mut grid)?;
                row += 1;
            }
        }
        if let (Some(marker), 0) = (self.format.start_marker, grid.markers) {
            return Err(Cause::NoStart { marker }.at(self.start));
        }
        let suspect = self.lone_wrap(&grid).map(Box::new);
        Ok((Grid::from_cells(self.cols, grid.cells), suspect))
    }

    fn lone_wrap(&self, grid: &Partial) -> Option<Fault> {
        let &[(place, found)] = grid.wrapped.as_slice() else { return None };
        Some(self.row_length(found).at(place))
    }

    fn row(&mut self, grid: &mut Partial) -> Result<(), Fault> {
        let row_start = grid.cells.len();
        loop {
            let (found, end) = (grid.cells.len() - row_start, self.lexer.place());
            let short = |this: &Self, grid: &Partial| {
                let (place, found) = grid.break_in_row.unwrap_or((end, found));
                this.row_length(found).at(place)
            };
            let Some(token) = surround::next_in_data(self.lexer)? else {
                let missing = Cause::MissingRows {
                    found: row_start / self.cols,
                    wanted: self.rows,
                    inferred: self.sizes.is_inferred(),
                };
                return Err(if found > 0 {
                    short(self, grid)
                } else {
                    self.lone_wrap(grid).unwrap_or(missing.at(end))
                });
            };
            if self.sizes == Sizes::OneLine && (token.after_newline || token.after_bracket) {
                return Err(Cause::SizeExpected.at(self.start));
            }
            if token.after_bracket && !grid.cells.is_empty() {
                grid.has_inner_bracket = true;
                if let Some(place) = grid.ran_on {
                    return Err(self.row_length(self.cols + 1).at(place));
                }
            }
            let unspaced = self.is_unspaced(&token);
            if found > 0 && (token.after_bracket || unspaced && token.after_newline) {
                return Err(short(self, grid));
            }
            self.push_token(grid, &token, unspaced && found == 0)?;
            let found = grid.cells.len() - row_start;
            if found == self.cols {
                return self.end_row(grid, &token);
            }
            if token.followed_by == Border::Line {
                grid.break_in_row.get_or_insert((self.lexer.place(), found));
                if self.sizes == Sizes::FirstLine {
                    return Err(short(self, grid));
                }
            }
        }
    }

    /// Whether a token means a whole row of digits, rightly or not.
    fn is_unspaced(&self, token: &Token) -> bool {
        let alone = (token.after_newline || token.after_bracket) && token.followed_by != Border::Token;
        self.format.single_digits() && token.text.len() > 1 && (alone || token.text.len() == self.cols)
    }

    fn push_token(&mut self, grid: &mut Partial, token: &Token, whole_row: bool) -> Result<(), Fault> {
        if !whole_row {
            if token.has_leading_zero() {
                self.lexer.note(Quirk::LeadingZero, token.place);
            }
            return self.push(grid, token.number.unwrap_or(u64::MAX), &token.text, token.place);
        }
        if token.text.len() != self.cols {
            return Err(self.row_length(token.text.len()).at(token.place));
        }
        self.lexer.note(Quirk::Unspaced, token.place);
        for (index, digit) in token.text.bytes().enumerate() {
            let place = token.place.part(index, self.cols);
            self.push(grid, (digit - b'0').into(), &token.text[index..=index], place)?;
        }
        Ok(())
    }

    fn push(&mut self, grid: &mut Partial, value: u64, text: &str, place: Place) -> Result<(), Fault> {
        let max = self.format.max_value;
        let Some(value) = u32::try_from(value).ok().filter(|&value| value <= max) else {
            return Err(Cause::OutOfRange { text: clipped(text, 24), max }.at(place));
        };
        let pos = |index: usize| Pos::new(index / self.cols, index % self.cols);
        if Some(value) == self.format.start_marker {
            if let Some(first) = grid.cells.iter().position(|&cell| cell == value) {
                return Err(Cause::SecondStart { marker: value, first: pos(first) }.at(place));
            }
            grid.markers = 1;
        }
        if let Some(limit) = self.limits.and_then(|limits| limits.broken_by(self.format, pos(grid.cells.len()), value))
        {
            self.lexer.note(Quirk::Cell(limit), place);
        }
        grid.cells.push(value);
        Ok(())
    }

    fn end_row(&mut self, grid: &mut Partial, last: &Token) -> Result<(), Fault> {
        let broken = grid.break_in_row.take();
        let is_last_row = grid.cells.len() == self.rows * self.cols;
        if last.followed_by == Border::Token && self.sizes != Sizes::OneLine {
            let flat_list = last.in_brackets && self.sizes == Sizes::Declared && !grid.has_inner_bracket;
            if !flat_list || is_last_row {
                return Err(match broken {
                    Some((place, found)) => self.row_length(found).at(place),
                    None => self.long_row()?,
                });
            }
            grid.ran_on.get_or_insert(self.lexer.place());
            self.lexer.note(Quirk::OneLine, last.place);
        }
        if let Some(wrap) = broken {
            grid.wrapped.push(wrap);
            self.lexer.note(Quirk::Wrapped, wrap.0);
        }
        Ok(())
    }

    /// Marks the first value too many, and counts the rest of the line.
    fn long_row(&mut self) -> Result<Fault, Fault> {
        let (mut found, mut place) = (self.cols, None);
        while let Some(token) = surround::next_in_data(self.lexer)? {
            found += 1;
            place.get_or_insert(token.place);
            if token.followed_by != Border::Token || found > 2 * MAX_SIZE {
                break;
            }
        }
        Ok(self.row_length(found.max(self.cols + 1)).at(place.unwrap_or(self.lexer.place())))
    }

    fn row_length(&self, found: usize) -> Cause {
        Cause::RowLength { found, wanted: self.cols, inferred: self.sizes.is_inferred() }
    }
}
