//! Bytes to text to numbers to grids, as people really paste and save them.
//!
//! `source` → `chars` → `lexer` → `rows` → `cases`, with `tidy` as a short cut for contest files.
//! What follows the last grid goes `lines` → `rest` → `noted`.
//! Problems with a schema share the lexer, and go on in `by_schema`.

mod by_schema;
mod cases;
mod chars;
#[cfg(test)]
mod collection_tests;
mod error;
mod layout;
mod lexer;
mod lines;
mod noted;
mod quirks;
mod rest;
mod rows;
mod source;
mod surround;
#[cfg(test)]
mod tests;
mod tidy;

pub(crate) use by_schema::{Entry, Reading};
pub use cases::Cases;
pub use error::{InputError, InputErrorKind};
pub(crate) use noted::Noted;
pub(crate) use quirks::{Quirk, Sighting};
pub(crate) use rest::Part;
pub(crate) use source::encoding_named;

/// A stretch of the input. Lines and columns count from 1, as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub column: u64,
    offset: u64,
    line_start: u64,
    length: usize,
}

impl Place {
    const START: Place = Place { line: 1, column: 1, offset: 0, line_start: 0, length: 0 };

    /// The same offset, `column` bytes into the next line.
    fn next_line(self, column: u64) -> Place {
        Place { line: self.line + 1, column: column + 1, line_start: self.offset - column, ..self }
    }

    /// One of `count` characters, if they are all as wide.
    fn part(self, index: usize, count: usize) -> Place {
        if !self.length.is_multiple_of(count) {
            return self;
        }
        let length = self.length / count;
        Place { column: self.column + index as u64, offset: self.offset + (index * length) as u64, length, ..self }
    }
}
