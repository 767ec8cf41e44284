//! The numbers in a name that could be a problem's, and how to tell them from dates.

use super::name::{Name, Script, Word};
use super::vocabulary::{self, HOME, Site};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The sites' problems have four to six digits.
pub(super) const OF_PROBLEMS: RangeInclusive<u32> = 1000..=999_999;
const YEARS: RangeInclusive<u32> = 2010..=2039;

/// What a number of four digits could be too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Date {
    /// 2023.
    Year,
    /// 2206, for June 2022.
    Month,
    /// 1012, for 12 October.
    Day,
}

/// How much the words beside a number speak for a problem, from little to much.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// It ends what may be an account's name, as in `minsu1127`.
    Glued,
    Dated(Date),
    Free,
    /// As in `boj1012` and `1012번`.
    Marked,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: u32,
    pub standing: Standing,
}

fn date(digits: &str) -> Option<Date> {
    let value: u32 = digits.parse().ok().filter(|_| digits.len() == 4)?;
    match (value / 100, value % 100) {
        _ if YEARS.contains(&value) => Some(Date::Year),
        (1..=12, 1..=31) => Some(Date::Day),
        (year, 1..=12) if YEARS.contains(&(2000 + year)) => Some(Date::Month),
        _ => None,
    }
}

impl Name {
    /// Without those that are surely a date or a count.
    pub(super) fn numbers(&self) -> impl Iterator<Item = Number> {
        self.words.iter().enumerate().filter_map(|(at, word)| {
            let value = word.number().filter(|value| OF_PROBLEMS.contains(value))?;
            let (before, after) = (at.checked_sub(1).map(|at| &self.words[at]), self.words.get(at + 1));
            let site = before.and_then(|word| Site::named(&word.text).or_else(|| Site::abbreviated(&word.text)));
            let is_glued =
                word.gap.is_none() && before.is_some_and(|word| word.script == Script::Latin && !word.is_plain());
            let standing = match date(&word.text) {
                _ if is_date_or_count(before, word, after) => return None,
                _ if site == Some(HOME) || after.is_some_and(|word| word.text == "번") => Standing::Marked,
                _ if is_glued => Standing::Glued,
                date => date.map_or(Standing::Free, Standing::Dated),
            };
            Some(Number { value, standing })
        })
    }

    /// Whether the folders in one of this name are likely to be its months or days.
    pub(super) fn is_year_or_month(&self) -> bool {
        self.has(|word| matches!(date(word), Some(Date::Year | Date::Month)) || word == "월")
    }
}

fn is_date_or_count(before: Option<&Word>, word: &Word, after: Option<&Word>) -> bool {
    let is_up_to =
        |most, word: &Word| word.text.len() <= 2 && word.number().is_some_and(|part| (1..=most).contains(&part));
    let (digits, date_of) = (&*word.text, |word: &Word| date(&word.text));
    after.is_some_and(|after| vocabulary::is_unit(&after.text))
        || digits.len() == 6 && date(&digits[2..]) == Some(Date::Day)
        || match date(digits) {
            Some(Date::Year) => after.is_some_and(|after| is_up_to(12, after) || date_of(after) == Some(Date::Day)),
            // `2206_2` is rather a second try.
            Some(Date::Month) => after.is_some_and(|after| is_up_to(31, after) && after.number() > Some(9)),
            Some(Date::Day) => before.and_then(date_of) == Some(Date::Year),
            None => false,
        }
}

/// The numbers of the files, or of the folders, that lie side by side. Dates come in series.
#[derive(Default)]
pub(super) struct Neighbours {
    problems: BTreeSet<u32>,
    dates: [BTreeSet<u32>; 3],
}

impl Neighbours {
    pub(super) fn add(&mut self, name: &Name) {
        let dates: Vec<_> = name.words.iter().filter_map(|word| Some((date(&word.text)?, word.number()?))).collect();
        let is_problem = |number: &Number| number.standing >= Standing::Free;
        self.problems
            .extend(name.numbers().filter(|number| dates.is_empty() && is_problem(number)).map(|number| number.value));
        dates.into_iter().for_each(|(date, value)| _ = self.dates[date as usize].insert(value));
    }

    /// Whether a number that could be this date is a problem's. `None` if they do not tell.
    pub(super) fn are_problems(&self, date: Date, are_folders: bool) -> Option<bool> {
        let dates = &self.dates[date as usize];
        // A beginner's files may well be 1001, 1002 and 1003, but not 0930.
        let is_series =
            if are_folders { dates.len() > 1 } else { dates.first().is_some_and(|first| !OF_PROBLEMS.contains(first)) };
        if self.problems.len() >= dates.len() { Some(true) } else { is_series.then_some(false) }
    }
}
