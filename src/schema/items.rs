//! What an input is made of: lines of fields, a board, and counted records.

use super::promise::Promise;
use std::fmt;
use std::ops::RangeInclusive;

pub(crate) struct Schema {
    pub items: &'static [Item],
    /// What the contest guarantees beyond the ranges of the values.
    pub promises: &'static [Promise],
    pub output: Output,
}

pub(crate) enum Item {
    Line(&'static [Field]),
    /// Its size comes from the fields above it.
    Board(Cells),
    Records {
        count: Bound,
        per_line: usize,
        fields: &'static [Field],
    },
    /// The side of a board whose size the input does not give.
    FixedSide(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    Number,
    /// A number, or this where there is no way.
    NumberOr(&'static str),
    /// Numbers, one on each line.
    Numbers,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub name: &'static str,
    pub role: Role,
    /// The contest's limits.
    pub least: Bound,
    pub most: Bound,
    /// What gridrun reads and solves. Anything else is refused at once.
    pub readable: RangeInclusive<i32>,
}

/// Sizes and counts are not kept in a case: they follow from its board and its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Rows,
    Cols,
    Side,
    Count,
    Number,
    /// One of these letters, kept as its index.
    Letter(&'static str),
    /// A row and a column on the board, written counting from this number.
    Cell(usize),
}

/// A constant, or a value that follows from a field of an [`Item::Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Fixed(i32),
    Of(&'static str),
    Twice(&'static str),
    Squared(&'static str),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Cells {
    pub contest: RangeInclusive<i32>,
    pub readable: RangeInclusive<i32>,
    /// Each value is written as the letter with that index, if there are any.
    pub letters: &'static str,
    /// The contest writes a row without spaces.
    pub is_packed: bool,
    /// The value that shrinking makes of a cell.
    pub plain: i32,
}

impl Field {
    pub(crate) const fn new(name: &'static str, role: Role, contest: RangeInclusive<i32>) -> Self {
        let (least, most) = (Bound::Fixed(*contest.start()), Bound::Fixed(*contest.end()));
        Self { name, role, least, most, readable: contest }
    }

    pub(crate) const fn letter(name: &'static str, letters: &'static str) -> Self {
        Self::new(name, Role::Letter(letters), 0..=letters.len() as i32 - 1)
    }

    pub(crate) const fn cell(name: &'static str, first: usize) -> Self {
        Self::new(name, Role::Cell(first), 0..=0)
    }

    pub(crate) const fn reading(self, readable: RangeInclusive<i32>) -> Self {
        Self { readable, ..self }
    }

    pub(crate) const fn between(self, least: Bound, most: Bound) -> Self {
        Self { least, most, ..self }
    }

    /// The words that the field takes in its line.
    pub(crate) fn width(&self) -> usize {
        if matches!(self.role, Role::Cell(_)) { 2 } else { 1 }
    }
}

impl Cells {
    pub(crate) const fn spaced(contest: RangeInclusive<i32>, plain: i32) -> Self {
        Self { readable: *contest.start()..=*contest.end(), contest, letters: "", is_packed: false, plain }
    }

    pub(crate) const fn packed(contest: RangeInclusive<i32>, plain: i32) -> Self {
        Self { is_packed: true, ..Self::spaced(contest, plain) }
    }

    /// The first letter is the plain one.
    pub(crate) const fn letters(letters: &'static str) -> Self {
        Self { letters, ..Self::packed(0..=letters.len() as i32 - 1, 0) }
    }

    pub(crate) const fn reading(self, readable: RangeInclusive<i32>) -> Self {
        Self { readable, ..self }
    }

    /// The values are amounts, of which one can be less than another, and not kinds of things.
    pub(crate) fn are_amounts(&self) -> bool {
        *self.readable.end() > 9
    }
}

impl Schema {
    pub(crate) fn cells(&self) -> Option<&'static Cells> {
        self.items.iter().find_map(|item| if let Item::Board(cells) = item { Some(cells) } else { None })
    }

    pub(crate) fn plain(&self) -> i32 {
        self.cells().map_or(0, |cells| cells.plain)
    }

    /// The fields of all lines, in their order.
    pub(crate) fn head(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.items.iter().flat_map(|item| if let Item::Line(fields) = item { *fields } else { &[] })
    }

    /// The count and the fields of each list of records.
    pub(crate) fn lists(&self) -> impl Iterator<Item = (Bound, &'static [Field])> + use<> {
        self.items.iter().filter_map(|item| match *item {
            Item::Records { count, fields, .. } => Some((count, fields)),
            _ => None,
        })
    }

    pub(crate) fn field(&self, role: Role) -> Option<&'static Field> {
        self.head().find(|field| field.role == role)
    }

    pub(crate) fn fixed_side(&self) -> Option<usize> {
        self.items.iter().find_map(|item| if let Item::FixedSide(side) = *item { Some(side) } else { None })
    }
}

impl Bound {
    /// `value` gives a field's value by its name.
    pub(crate) fn get(self, value: impl Fn(&str) -> i32) -> i32 {
        match self {
            Self::Fixed(number) => number,
            Self::Of(name) => value(name),
            Self::Twice(name) => value(name).saturating_mul(2),
            Self::Squared(name) => value(name).saturating_pow(2),
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(number) => write!(f, "{number}"),
            Self::Of(name) => write!(f, "{name}"),
            Self::Twice(name) => write!(f, "2{name}"),
            Self::Squared(name) => write!(f, "{name}²"),
        }
    }
}
