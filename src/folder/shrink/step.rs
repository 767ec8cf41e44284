//! One step of shrinking, as a few changes that are made together.

use super::table::{Table, number};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

pub(super) type Step = Vec<Change>;

/// Some words of some lines. The ranges may reach past the table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Area {
    pub lines: Range<usize>,
    pub words: Range<usize>,
}

impl Area {
    pub(super) fn of_word(line: usize, word: usize) -> Self {
        Self { lines: line..line + 1, words: word..word + 1 }
    }

    pub(super) fn of_lines(lines: Range<usize>) -> Self {
        Self { lines, words: 0..usize::MAX }
    }

    pub(super) fn texts<'a>(&self, table: &Table<'a>) -> impl Iterator<Item = &'a str> {
        let lines = table.lines.iter().take(self.lines.end).skip(self.lines.start);
        lines.flat_map(|words| words.iter().copied().take(self.words.end).skip(self.words.start))
    }

    pub(super) fn numbers(&self, table: &Table) -> BTreeSet<i128> {
        self.texts(table).filter_map(number).collect()
    }
}

/// All places are those of the table before the step.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Change {
    DropLines(Range<usize>),
    DropWords(Area),
    /// From each word of the area.
    DropCharacters(Area, Range<usize>),
    /// In each word of the area, these characters become the given one. With `Some`, only those equal to it do.
    Characters(Area, Range<usize>, Option<char>, char),
    Numbers(Area, Lowering),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Lowering {
    To(i128),
    Divide(i128),
    /// Numbers above the first go down by the second, as positions do after a row is dropped.
    Above(i128, i128),
    Replace(i128, i128),
    /// Each becomes its place in the order of all, counted from this. Order and equality stay.
    Rank(i128),
}

pub(super) fn apply(table: &Table, step: &Step) -> String {
    let mut lines: Vec<Vec<Option<Cow<str>>>> =
        table.lines.iter().map(|words| words.iter().map(|&word| Some(word.into())).collect()).collect();
    for change in step {
        let mut rewrite = |area: &Area, new: &dyn Fn(&str) -> Option<String>| {
            let lines = lines.iter_mut().take(area.lines.end).skip(area.lines.start);
            for word in lines.flat_map(|words| words.iter_mut().take(area.words.end).skip(area.words.start)) {
                *word = word.as_deref().and_then(new).map(Cow::from);
            }
        };
        match change {
            Change::DropLines(dropped) => lines.iter_mut().take(dropped.end).skip(dropped.start).for_each(Vec::clear),
            Change::DropWords(area) => rewrite(area, &|_| None),
            Change::DropCharacters(area, dropped) => rewrite(area, &|word| {
                Some(word.chars().enumerate().filter(|(at, _)| !dropped.contains(at)).map(|(_, c)| c).collect())
            }),
            Change::Characters(area, chosen, old, new) => rewrite(area, &|word| {
                let changed = |(at, c)| if chosen.contains(&at) && old.is_none_or(|old| old == c) { *new } else { c };
                Some(word.chars().enumerate().map(changed).collect())
            }),
            Change::Numbers(area, lowering) => {
                let is_ranked = matches!(lowering, Lowering::Rank(_));
                let order = if is_ranked { Vec::from_iter(area.numbers(table)) } else { Vec::new() };
                rewrite(area, &|word| {
                    Some(number(word).map_or(word.to_owned(), |old| lowering.of(old, &order).to_string()))
                });
            }
        }
    }
    let mut text = String::new();
    for words in lines.iter().filter(|words| !words.is_empty()) {
        text += &words.iter().flatten().map(|word| &**word).collect::<Vec<_>>().join(" ");
        text.push('\n');
    }
    text
}

impl Lowering {
    fn of(self, old: i128, order: &[i128]) -> i128 {
        match self {
            Self::To(new) => new,
            Self::Divide(divisor) if old > 0 => (old / divisor).max(1),
            Self::Divide(divisor) => old / divisor,
            Self::Above(bound, by) if old > bound => old - by,
            Self::Replace(wanted, new) if old == wanted => new,
            Self::Rank(first) => first + order.partition_point(|&other| other < old) as i128,
            Self::Above(..) | Self::Replace(..) => old,
        }
    }
}
