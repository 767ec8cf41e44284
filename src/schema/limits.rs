//! A schema's limits: in words, and where a case breaks them.

use super::case::{Case, Record, Value};
use super::items::{Bound, Cells, Field, Role, Schema};
use super::promise::{Force, Promise};
use crate::grid::Pos;
use crate::lang::{Lang, tr};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Field(&'static Field),
    Cells(&'static Cells),
    Promise(&'static Promise),
}

/// The part of a case that breaks a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Whole,
    /// A field of a line, by its name.
    Field(&'static str),
    /// The cell that a line names.
    HeadCell,
    Cell(Pos),
    /// A list and an index in it.
    Record(usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Breach {
    pub limit: Limit,
    pub spot: Spot,
}

impl Limit {
    /// As Markdown, which reads well as plain text too.
    pub(crate) fn describe(self, lang: Lang) -> String {
        match self {
            Self::Field(&Field { name, role: Role::Letter(letters), .. }) => {
                format!("{name}: {}", one_of(letters, lang))
            }
            Self::Field(Field { name, least, most, .. }) => format!("{least} ≤ {name} ≤ {most}"),
            Self::Cells(cells) if cells.letters.is_empty() => cell_range(&cells.contest, lang),
            Self::Cells(cells) => format!("{}: {}", lang.pick("각 칸", "each cell"), one_of(cells.letters, lang)),
            Self::Promise(promise) => promise.text.get(lang).to_owned(),
        }
    }
}

fn one_of(letters: &str, lang: Lang) -> String {
    let letters = letters.chars().map(|letter| format!("`{letter}`")).collect::<Vec<_>>().join(", ");
    tr!(lang, "{letters} 중 하나", "one of {letters}")
}

fn cell_range(range: &RangeInclusive<i32>, lang: Lang) -> String {
    format!("{} ≤ {} ≤ {}", range.start(), lang.pick("각 칸의 값", "each cell"), range.end())
}

impl Schema {
    /// The fields that have a range, which a cell has only from the board.
    fn ranged_fields(&self) -> impl Iterator<Item = &'static Field> {
        let fields = self.head().chain(self.lists().flat_map(|(_, fields)| fields));
        fields.filter(|field| !matches!(field.role, Role::Cell(_)))
    }

    /// Every limit of the contest, for the statement.
    pub(crate) fn limits(&self) -> impl Iterator<Item = Limit> {
        let ranges = self.ranged_fields().map(Limit::Field).chain(self.cells().map(Limit::Cells));
        ranges.chain(self.stated_promises().map(Limit::Promise))
    }

    /// The ranges in which gridrun reads more than the contest gives.
    pub(crate) fn wider_ranges(&self, lang: Lang) -> Vec<String> {
        let fields = self.ranged_fields().filter_map(|Field { name, least, most, readable, .. }| {
            let (start, end) = (*readable.start(), *readable.end());
            ((*least, *most) != (Bound::Fixed(start), Bound::Fixed(end))).then(|| format!("{start} ≤ {name} ≤ {end}"))
        });
        let cells = self.cells().filter(|cells| cells.readable != cells.contest);
        fields.chain(cells.map(|cells| cell_range(&cells.readable, lang))).collect()
    }

    /// Whether the judge may use a case: it is within the contest's limits, and keeps what programs assume.
    pub(crate) fn allows(&self, case: &Case) -> bool {
        let mut assumed = self.promises.iter().filter(|promise| promise.force == Force::Assumed);
        self.breaches(case).next().is_none() && assumed.all(|promise| promise.broken_at(self, case).is_none())
    }

    /// The first place at which the case breaks each limit. It ends at a needed promise, on which later ones may rely.
    pub(crate) fn breaches<'a>(&'a self, case: &'a Case) -> impl Iterator<Item = Breach> + 'a {
        let head =
            self.outside(case, self.head(), &case.head).map(|field| (Limit::Field(field), Spot::Field(field.name)));
        let records = self.lists().zip(&case.lists).enumerate().filter_map(move |(list, ((_, fields), records))| {
            records.iter().enumerate().find_map(|(index, record)| {
                Some((Limit::Field(self.outside(case, fields, record).next()?), Spot::Record(list, index)))
            })
        });
        let cells = self.cells().into_iter().filter_map(|cells| {
            let offset = case.board.cells().iter().position(|value| !cells.contest.contains(value))?;
            Some((Limit::Cells(cells), Spot::Cell(Pos::new(offset / case.board.cols(), offset % case.board.cols()))))
        });
        let mut is_solvable = true;
        let promises = self.stated_promises().filter_map(move |promise| {
            let spot = is_solvable.then(|| promise.broken_at(self, case)).flatten()?;
            is_solvable = promise.force != Force::Needed;
            Some((Limit::Promise(promise), spot))
        });
        head.chain(records).chain(cells).chain(promises).map(|(limit, spot)| Breach { limit, spot })
    }

    /// The first broken promise that the rules cannot do without.
    pub(crate) fn fatal_breach(&self, case: &Case) -> Option<(&'static Promise, Spot)> {
        let mut needed = self.promises.iter().filter(|promise| promise.force == Force::Needed);
        needed.find_map(|promise| Some((promise, promise.broken_at(self, case)?)))
    }

    fn outside<'a>(
        &'a self,
        case: &'a Case,
        fields: impl IntoIterator<Item = &'static Field, IntoIter: 'a>,
        record: &'a Record,
    ) -> impl Iterator<Item = &'static Field> + 'a {
        self.values(case, fields, record).filter_map(|(field, value)| {
            let Value::Number(number) = value else { return None };
            (number < self.bound(case, field.least) || number > self.bound(case, field.most)).then_some(field)
        })
    }
}
