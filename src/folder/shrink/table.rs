//! An input as lines of words, and the runs of lines that look alike.

use std::ops::Range;

/// A longer row of digits is no number.
const MOST_DIGITS: usize = 19;

pub(super) struct Table<'a> {
    /// Split at single spaces, so that joining them gives the text again.
    pub lines: Vec<Vec<&'a str>>,
    /// Neighbouring lines with as many words each.
    pub runs: Vec<Range<usize>>,
}

impl<'a> Table<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let mut end = 0;
        let runs = lines.chunk_by(|one, next| one.len() == next.len()).map(|run| {
            end += run.len();
            end - run.len()..end
        });
        Self { runs: runs.collect(), lines }
    }

    pub(super) fn width(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, Vec::len)
    }

    /// The characters of a line's last word, which may be a row without spaces.
    pub(super) fn packed_width(&self, line: usize) -> usize {
        self.lines.get(line).and_then(|words| words.last()).map_or(0, |word| word.chars().count())
    }

    pub(super) fn number(&self, line: usize, word: usize) -> Option<i128> {
        number(self.lines.get(line)?.get(word)?)
    }

    pub(super) fn run_end(&self, line: usize) -> usize {
        self.runs.get(self.runs.partition_point(|run| run.end <= line)).map_or(line, |run| run.end)
    }

    /// The runs, or what is left of them, from this line on.
    pub(super) fn runs_from(&self, line: usize) -> impl Iterator<Item = Range<usize>> {
        let first = self.runs.partition_point(|run| run.end <= line);
        self.runs[first..].iter().map(move |run| run.start.max(line)..run.end)
    }
}

/// A word such as `0110` is a row of cells, and no number.
pub(super) fn number(word: &str) -> Option<i128> {
    word.parse().ok().filter(|number: &i128| word.len() <= MOST_DIGITS + 1 && number.to_string() == word)
}
