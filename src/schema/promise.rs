//! The contest's guarantees about an input as a whole.

use super::case::{Case, Record};
use super::items::{Bound, Schema};
use super::limits::Spot;
use crate::grid::Pos;
use crate::lang::Text;
use std::collections::HashSet;

#[derive(Debug)]
pub(crate) struct Promise {
    /// A sentence for the statement, without its full stop. An error quotes it too.
    pub text: Text,
    pub rule: Rule,
    pub force: Force,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Force {
    /// The rules have no meaning without it, so an input that breaks it is refused.
    Needed,
    Given,
    /// The contest does not give it, but right programs rely on it. So only the judge's own cases keep it.
    Assumed,
}

#[derive(Debug)]
pub(crate) enum Rule {
    /// The least and the most cells that hold a value.
    Count(i32, Bound, Bound),
    /// Every cell of the border holds this value.
    Border(i32),
    /// The top left cell and the bottom right one hold it.
    Corners(i32),
    /// Every cell that a field names holds it.
    On(i32),
    /// The records of this list differ in their first cell, or without one in their first number.
    Distinct(usize),
    /// The first numbers of this list's records increase.
    Increasing(usize),
    /// `broken_at` may rely on the promises before it that are needed. `python` says the same for the exported
    /// validator: the body of a function of `export/validate.py`, which returns whether the promise holds.
    Own { broken_at: fn(&Case) -> Option<Spot>, python: &'static str },
}

impl PartialEq for Promise {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Promise {}

impl Promise {
    pub(crate) const fn given(text: Text, rule: Rule) -> Self {
        Self { text, rule, force: Force::Given }
    }

    pub(crate) const fn needed(text: Text, rule: Rule) -> Self {
        Self { text, rule, force: Force::Needed }
    }

    pub(crate) const fn assumed(text: Text, rule: Rule) -> Self {
        Self { text, rule, force: Force::Assumed }
    }

    pub(super) fn broken_at(&self, schema: &Schema, case: &Case) -> Option<Spot> {
        let board = &case.board;
        let record = |list| move |index| Spot::Record(list, index);
        match self.rule {
            Rule::Count(value, least, most) => {
                let [least, most] = [least, most].map(|bound| schema.bound(case, bound).max(0) as usize);
                let too_few = board.holding(value).take(least).count() < least;
                board.holding(value).nth(most).map(Spot::Cell).or(too_few.then_some(Spot::Whole))
            }
            Rule::Border(value) => {
                board.positions().find(|&pos| board.is_on_border(pos) && board[pos] != value).map(Spot::Cell)
            }
            Rule::Corners(value) => {
                [Pos::default(), board.last()].into_iter().find(|&pos| board[pos] != value).map(Spot::Cell)
            }
            Rule::On(value) => {
                let is_off = |record: &Record| record.cells.iter().any(|&pos| board[pos] != value);
                let in_list =
                    |(list, records): (usize, &Vec<Record>)| records.iter().position(is_off).map(record(list));
                is_off(&case.head).then_some(Spot::HeadCell).or_else(|| case.lists.iter().enumerate().find_map(in_list))
            }
            Rule::Distinct(list) => {
                let mut seen = HashSet::new();
                case.lists[list].iter().position(|record| !seen.insert(key(record))).map(record(list))
            }
            Rule::Increasing(list) => {
                let fall = case.lists[list].windows(2).position(|pair| pair[0].numbers[0] >= pair[1].numbers[0]);
                fall.map(|before| Spot::Record(list, before + 1))
            }
            Rule::Own { broken_at, .. } => broken_at(case),
        }
    }
}

/// What [`Rule::Distinct`] compares.
pub(super) fn key(record: &Record) -> Result<Pos, Option<i32>> {
    record.cells.first().copied().ok_or(record.numbers.first().copied())
}

impl Schema {
    /// The promises that the statement makes.
    pub(crate) fn stated_promises(&self) -> impl Iterator<Item = &'static Promise> + use<> {
        self.promises.iter().filter(|promise| promise.force != Force::Assumed)
    }

    /// The value that a cell must hold whatever the rest of the board is, if any.
    pub(super) fn forced(&self, case: &Case, pos: Pos) -> Option<i32> {
        self.promises.iter().find_map(|promise| match promise.rule {
            Rule::Border(value) if case.board.is_on_border(pos) => Some(value),
            Rule::Corners(value) if pos == Pos::default() || pos == case.board.last() => Some(value),
            _ => None,
        })
    }
}
