//! What an explanation can say, as values. `present` puts them into words.

use crate::judge::{Error, Trial};
use crate::lang::Text;
use crate::problem::{Departure, Size, Variant};
use crate::toolchain::languages::Family;
use crate::toolchain::{CompileFault, Crash, SourceNote};
use std::sync::Arc;
use std::time::Duration;

#[derive(Debug, Default)]
pub(crate) struct Explanation {
    /// A failure to show in place of the verdict's.
    pub smaller: Option<Trial>,
    /// The ids of the mistakes that account for every run.
    pub mistakes: Vec<&'static str>,
    /// The most useful first.
    pub findings: Vec<Finding>,
    pub reconstruction: Option<Reconstruction>,
}

impl Explanation {
    pub(crate) fn of_compile_error(faults: Vec<CompileFault>) -> Self {
        Self { findings: faults.into_iter().map(Finding::Compile).collect(), ..Self::default() }
    }
}

/// A way to draw a run that gives the program's answer to the input shown.
#[derive(Debug)]
pub(crate) enum Reconstruction {
    Mistaken { chosen: Vec<usize>, ids: Vec<&'static str> },
    Departure(Arc<dyn Departure>),
}

#[derive(Debug)]
pub(crate) enum Finding {
    // From the source and its build.
    Compile(CompileFault),
    Note(SourceNote),
    /// Holds the compiler's warning.
    MissingReturn(String),

    // From one run.
    OutputToFile {
        line: usize,
    },
    NoOutput,
    PrintsPrompt {
        line: usize,
    },
    ExtraLines,
    /// Holds a line of the output as it should be.
    WrongFormat(String),
    Waits,
    /// A small input took longer than this.
    Endless(Duration),
    TooSlow(Duration),
    MayNeedPyPy,
    TooMuchMemory {
        megabytes: u64,
    },
    TooMuchOutput,
    /// `has_crashed` is false where only a sanitizer saw it.
    Crash {
        crash: Crash,
        has_crashed: bool,
        is_sanitized: bool,
    },
    /// The user's own input, for which a smaller one is shown.
    OwnInput(Box<Trial>),

    // From many runs.
    TwoAnswers(Box<[Trial; 2]>),
    Mistake(Variant),
    /// The mistakes named before this give the program's output in every run.
    MatchesAll {
        runs: usize,
    },
    MatchesSome {
        ids: Vec<&'static str>,
        explained: usize,
        failures: usize,
        other: OtherFault,
    },
    SameOutput {
        output: String,
        runs: usize,
        reads_input: bool,
    },
    OffBy {
        difference: i128,
        cases: usize,
    },
    AllFail {
        runs: usize,
    },
    FailsWhen(Split),
    Departure(Arc<dyn Departure>),
    FragileReading {
        forms: Vec<Untidiness>,
        family: Option<Family>,
    },

    // About the explanation itself.
    OutOfTime {
        budget: Duration,
    },
    Unfinished(Error),
}

/// Where a fault shows that the named mistake does not explain.
#[derive(Debug)]
pub(crate) enum OtherFault {
    Unknown,
    InTheInputShown,
    In(Box<Trial>),
    /// In an input too large to show.
    At(Size),
}

/// A condition on one feature, and how the cases fall on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// The feature's place in each case's list, and its name.
    pub(super) index: usize,
    pub name: Text,
    pub condition: Condition,
    /// The failures and all cases that meet the condition, and the same for those that do not.
    pub inside: (usize, usize),
    pub outside: (usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Holds(bool),
    Above(u64),
    AtMost(u64),
    Exactly(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Untidiness {
    BlankLines,
    TrailingSpaces,
    CrLf,
}
