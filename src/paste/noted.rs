//! The answers that people note under a grid, found by their place and shape and not by any word.

use super::lines::{Line, Shape, is_digits};
use super::surround::{Heading, names_a_size};
use crate::schema::{Answer, Format};
use std::ops::Range;

/// An answer is looked for in this many lines under its grid. Further down, the text is about something else.
const NEAR_LINES: usize = 6;
/// The most words of a line whose number counts as the answer without a sign before it.
const SHORT_LINE: usize = 5;
pub(super) const SIGNS: [char; 7] = [':', '=', '>', '：', '→', '⇒', '➡'];

/// What is noted as the answer to one case.
#[derive(Clone, Debug)]
pub(crate) struct Noted {
    /// From 0, counted through all inputs of the text.
    pub case: u64,
    pub line: u64,
    /// The line as it was written.
    pub text: String,
    /// A post often gives a wrong output beside the right one, so any of these may be meant.
    pub readings: Vec<Answer>,
}

impl Noted {
    /// Only so many cases of an input have their answers compared, since a stream must not fill the memory.
    pub(crate) const MOST: usize = 10_000;
}

/// The lines between a grid and whatever comes next.
pub(super) struct Gap<'a> {
    pub lines: &'a [Line],
    pub format: &'a Format,
    pub headings: &'a [Heading],
    /// The cases of the input above, as far as they are read.
    pub input: Range<u64>,
    /// The first of the cases above that have no answer yet, in any input.
    pub unanswered: u64,
    /// The first line of the next grid, and the number that a heading would give it.
    pub next: Option<(&'a Line, u64)>,
}

impl Gap<'_> {
    pub(super) fn answers(&self) -> Vec<Noted> {
        let noted = |case, (line, answer): (&Line, Answer)| Noted {
            case,
            line: line.place.line,
            text: line.text.trim().to_owned(),
            readings: vec![answer],
        };
        let (Range { start, end }, tagged) = (self.input.clone(), self.tagged());
        if end - start > 1 && !tagged.is_empty() {
            let own = tagged.into_iter().filter(|&(tag, _)| (1..=end - start).contains(&tag));
            return own.map(|(tag, answer)| noted(start + tag - 1, answer)).collect();
        }
        let tagged: Vec<_> = tagged.into_iter().map(|(_, answer)| answer).collect();
        let list = if tagged.is_empty() { self.list() } else { tagged.clone() };
        if let Some(first) = list_start(list.len(), &self.input, self.unanswered) {
            return (first..).zip(list).map(|(case, answer)| noted(case, answer)).collect();
        }
        let found = if tagged.is_empty() { self.single() } else { tagged };
        let is_clear = end > start && start.max(self.unanswered) + 1 == end;
        let first = found.first().filter(|_| is_clear).map(|&first| noted(end - 1, first));
        Vec::from_iter(first.map(|first| Noted { readings: found.iter().map(|found| found.1).collect(), ..first }))
    }

    /// The answers in the form `#2 17`, each with its tag.
    fn tagged(&self) -> Vec<(u64, (&Line, Answer))> {
        let mut found = Vec::new();
        for line in self.lines {
            let words: Vec<&str> = line.words().into_iter().filter(|&word| word != ":").collect();
            found.extend(words.windows(2).filter_map(|pair| {
                let tag = pair[0].strip_prefix('#')?.trim_end_matches(':').parse().ok()?;
                Some((tag, (line, self.answer(pair[1])?)))
            }));
        }
        found
    }

    /// The first run of answers that stand alone or in a row.
    fn list(&self) -> Vec<(&Line, Answer)> {
        let is_listed = |line: &&Line| match (line.shape, &line.words()[..]) {
            (Shape::Note, [only]) => self.answer(only) == Some(None),
            (Shape::Note, [_, first, second]) => self.answer(first).and(self.answer(second)).is_some(),
            (shape, _) => shape != Shape::Note,
        };
        let run = self.lines.iter().skip_while(|line| !is_listed(line)).take_while(is_listed);
        run.flat_map(|line| line.words().into_iter().filter_map(move |word| Some((line, self.answer(word)?)))).collect()
    }

    /// Numbers that stand alone or after a sign; failing these, the only number of a short first line.
    fn single(&self) -> Vec<(&Line, Answer)> {
        let says_something = |(_, line): &(usize, &Line)| line.text.contains(char::is_alphanumeric);
        let near: Vec<_> = self.lines.iter().enumerate().filter(says_something).take(NEAR_LINES).collect();
        let mut found = Vec::new();
        for &(_, line) in near.iter().filter(|(_, line)| !self.is_about_something_else(line)) {
            let marked = numbers(&line.text).filter(|&(_, signed)| signed || line.shape == Shape::Number);
            found.extend(marked.map(|(number, _)| (line, Some(number))));
            let mut words = line.text.split(|c: char| !c.is_ascii_alphabetic());
            found.extend(words.find_map(|word| self.answer(word)).map(|answer| (line, answer)));
        }
        if let Some(&(index, line)) = near.first().filter(|_| found.is_empty())
            && let [(number, _)] = Vec::from_iter(numbers(&line.text))[..]
            && line.words().len() <= SHORT_LINE
            && !self.is_about_something_else(line)
            && !self.heads_the_next(index, number)
        {
            found.push((line, Some(number)));
        }
        found
    }

    fn answer(&self, word: &str) -> Option<Answer> {
        let is_none = !word.is_empty() && word.eq_ignore_ascii_case(self.format.no_answer);
        if is_none { Some(None) } else { word.parse().ok().filter(|_| is_digits(word)).map(Some) }
    }

    /// An address, a size, or a heading like one above the first input.
    fn is_about_something_else(&self, line: &Line) -> bool {
        let words = line.words();
        let is_heading = line.shape == Shape::Note && Heading::of(&words).is_some_and(|h| self.headings.contains(&h));
        is_heading || line.text.contains("://") || words.first().is_some_and(|word| names_a_size(word))
    }

    /// Whether a line such as `Case 2` belongs to the grid below it, going by the blank lines and by its number.
    fn heads_the_next(&self, index: usize, number: u64) -> bool {
        self.next.is_some_and(|(next, ordinal)| {
            let is_off_the_last = index > 0 || self.lines[index].after_blank;
            let is_on_the_next = !next.after_blank && self.lines[index + 1..].iter().all(|line| !line.after_blank);
            [is_off_the_last, is_on_the_next, number == ordinal].into_iter().filter(|&sign| sign).count() >= 2
        })
    }
}

/// The first case of a list of so many answers, if it fits the input above or all unanswered cases.
pub(super) fn list_start(count: usize, input: &Range<u64>, unanswered: u64) -> Option<u64> {
    [input.start.max(unanswered), unanswered].into_iter().find(|&first| count > 1 && first + count as u64 == input.end)
}

/// The numbers in a text, and whether a sign points at each. Dates, times and fractions hold none.
fn numbers(text: &str) -> impl Iterator<Item = (u64, bool)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (before, from) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
        let end = from.find(|c: char| !c.is_ascii_digit() && !"./:-".contains(c)).unwrap_or(from.len());
        let number = from[..end].trim_end_matches(|c: char| !c.is_ascii_digit());
        rest = &from[number.len()..];
        let is_signed = before.trim_end_matches([' ', '\t', '\u{a0}', '*', '`', '-']).ends_with(SIGNS);
        Some(number.parse().ok().map(|number| (number, is_signed)))
    })
    .flatten()
}
