//! One input file, as text, with what its task has worked out about it.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// Cheap to clone, and equal to any input of the same text.
#[derive(Clone)]
pub(crate) struct Input {
    text: Arc<str>,
    pub size: Size,
    memo: Arc<Memo>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    /// The N that a learner would name: the longest side of any case. In an unknown format, the root of `cells`.
    pub side: usize,
    /// The values in all cases, as a measure of the work.
    pub cells: usize,
    pub cases: usize,
}

struct Memo {
    /// The task's own reading of the text, which spares it reading the text again.
    parsed: Box<dyn Any + Send + Sync>,
    expected: OnceLock<Arc<str>>,
}

impl Input {
    pub(crate) fn new(text: &str, size: Size, parsed: impl Any + Send + Sync) -> Self {
        Self { text: text.into(), size, memo: Arc::new(Memo { parsed: Box::new(parsed), expected: OnceLock::new() }) }
    }

    pub(crate) fn with_expected(self, expected: &str) -> Self {
        self.memo.expected.get_or_init(|| expected.into());
        self
    }

    /// The same cases with other spacing.
    pub(crate) fn respaced(&self, text: &str) -> Self {
        Self { text: text.into(), ..self.clone() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn parsed<T: Any>(&self) -> Option<&T> {
        self.memo.parsed.downcast_ref()
    }

    /// The right output, if it has been worked out.
    pub(crate) fn known_output(&self) -> Option<&str> {
        self.memo.expected.get().map(|output| &**output)
    }

    pub(super) fn expected(&self) -> &OnceLock<Arc<str>> {
        &self.memo.expected
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Input {}

impl Hash for Input {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
