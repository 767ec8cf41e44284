//! A trace with the words that every view shares.

use super::{Narrate, Trace};
use crate::lang::{Lang, Text, clipped, printable, tr};

/// The largest grid and the longest run that a picture shows.
pub(crate) const LARGEST_DRAWN_SIDE: usize = 200;
pub(crate) const MOST_DRAWN_STEPS: u64 = 40_000;
/// An answer in a heading is cut to so many characters.
const ANSWER_CHARS: usize = 24;

/// One case's trace, and what is needed to tell it.
pub(crate) struct Run {
    pub title: Text,
    /// The source of the search overlay. A recorded run has none.
    pub narrator: Option<&'static dyn Narrate>,
    pub case: u64,
    /// The title shows the case's number.
    pub is_numbered: bool,
    pub answer: String,
    pub trace: Trace,
}

impl Run {
    /// The only case of a problem that records its own frames.
    pub(crate) fn recorded(title: Text, answer: String, trace: Trace) -> Self {
        Self { title, narrator: None, case: 1, is_numbered: false, answer, trace }
    }

    pub(super) fn title(&self, lang: Lang) -> String {
        let (title, case) = (self.title.get(lang), self.case);
        if self.is_numbered { format!("{title} #{case}") } else { title.to_owned() }
    }

    /// The answer on one short line.
    pub(super) fn brief_answer(&self) -> String {
        clipped(&printable(&self.answer.split_whitespace().collect::<Vec<_>>().join(" ")), ANSWER_CHARS)
    }

    /// The size and the answer. `by` stands between the rows and the columns.
    pub(super) fn summary(&self, by: char, lang: Lang) -> String {
        let ((rows, cols), answer) = (self.trace.size(), self.brief_answer());
        tr!(lang, "{rows}{by}{cols}, 정답 {answer}", "{rows}{by}{cols}, answer {answer}")
    }
}
