//! What a verdict rests on, for a problem that is not built in and so may have any number of tests.

use std::time::Duration;

/// Fewer fixed cases than this are no real suite. A wrong program, or one of many edits, may well pass them.
const FEW_CASES: usize = 30;

#[derive(Clone, Debug)]
pub(crate) struct Basis {
    pub folder: String,
    /// How many of the suite's cases are of each kind.
    pub fixed: usize,
    pub generated: usize,
    pub largest_bytes: usize,
    /// The names of the programs that gave the answers, and that judge an output.
    pub reference: Option<String>,
    pub checker: Option<String>,
    pub has_validator: bool,
    /// Whether an input that gridrun makes up can be known to be legal, and be solved.
    pub can_shrink: bool,
    /// If not, the time limit is derived from the accepted programs, or is gridrun's own.
    pub states_time: bool,
    /// The stated time and megabytes, where the reference needed more on this computer.
    pub raised_time: Option<Duration>,
    pub raised_memory: Option<u64>,
}

impl Basis {
    /// A problem that has no input needs only one case.
    pub(crate) fn is_thin(&self) -> bool {
        self.generated == 0 && (1..FEW_CASES).contains(&self.fixed) && self.largest_bytes > 0
    }
}
