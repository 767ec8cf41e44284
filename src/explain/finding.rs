//! What an explanation can say, as values. `present` puts them into words.

use super::watch::{Divergence, Film};
use crate::exec::Overflow;
use crate::judge::{Error, Trial};
use crate::lang::Text;
use crate::problem::{Departure, Misreading, Variant};
use crate::toolchain::languages::Family;
use crate::toolchain::{Change, CompileFault, Crash, Line, SourceNote};
use std::ops::RangeInclusive;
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
    /// The program's own arrays on the failure that is shown.
    pub film: Option<Film>,
}

impl Explanation {
    pub(crate) fn of_compile_error(faults: Vec<CompileFault>) -> Self {
        Self { findings: faults.into_iter().map(Finding::Compile).collect(), ..Self::default() }
    }

    pub(crate) fn fix(&self) -> Option<&[Change]> {
        self.findings
            .iter()
            .find_map(|finding| if let Finding::Fix(changes) = finding { Some(&changes[..]) } else { None })
    }

    pub(crate) fn divergence(&self) -> Option<&Divergence> {
        self.findings
            .iter()
            .find_map(|finding| if let Finding::Diverges(found) = finding { Some(&**found) } else { None })
    }

    /// Whether a fault was found that could keep a program from ending.
    pub(super) fn has_a_cause(&self) -> bool {
        use Finding::{Crash, Fix, MissingReturn, Mistake, MixedReaders};
        self.findings
            .iter()
            .any(|found| matches!(found, Fix(_) | Mistake(_) | MixedReaders { .. } | Crash { .. } | MissingReturn(_)))
    }
}

/// Why an output is wrong, where a look at it beside the expected one would not tell.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Mismatch {
    /// A checker refused it, with these words.
    Refused(String),
    /// The place of the first word that differs, from 1, in the expected output. `got` is `None` past the output's end.
    Word { line: usize, place: usize, expected: String, got: Option<String> },
    /// All the expected words are there, and then this one.
    Surplus(String),
    /// The words are right, but not the white space in this line.
    Spacing { line: usize },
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
    /// `elsewhere` is the run that shows the fault, if the case shown does not.
    Printing {
        fault: Printing,
        elsewhere: Option<Box<Trial>>,
    },
    /// However they are printed, the answers of this run are wrong too.
    WrongBeneath(Box<Trial>),
    Mismatch(Mismatch),
    /// Python's `None` stands where an answer should.
    PrintsNone,
    /// It was found in a folder, and failed without reading its input.
    ReadsNothing,
    Waits,
    /// An input too small to be slow took longer than this.
    Endless(Duration),
    SlowOrEndless(Duration),
    MayNeedPyPy,
    TooMuchMemory {
        megabytes: u64,
    },
    TooMuchOutput(Option<Overflow>),
    Crash {
        crash: Crash,
        harm: Harm,
    },
    /// The user's own input, for which a smaller one is shown.
    OwnInput(Box<Trial>),

    // From many runs.
    /// The fix before this was tried on only so many fixed cases.
    FixOnFewTests {
        tests: usize,
    },
    TwoAnswers(Box<[Trial; 2]>),
    Mistake(Variant),
    /// The mistakes named before this give the program's output in every run.
    MatchesAll {
        runs: usize,
    },
    /// The mistake named before this gives it in most failures and in the one shown, though not in `other`.
    MatchesMost {
        other: Option<Box<Trial>>,
    },
    /// But for how they are printed, the answers are right in so many runs.
    RightBeneath {
        runs: usize,
    },
    /// So many runs ended, all with the right answer.
    RightWhereEnded {
        runs: usize,
    },
    /// Beside the failure that is shown, the program fails in another way in this run.
    FailsOtherwise(Box<Trial>),
    /// With the input in this form, it passes the case shown and so many others.
    Misreads {
        form: Misreading,
        others: usize,
    },
    /// The output depends on the input's first line alone, and these lines read it in two ways.
    MixedReaders {
        lines: [usize; 2],
        family: Family,
    },
    SameOutput {
        output: String,
        reads_input: bool,
    },
    OffBy(i128),
    AllFail,
    FailsOnlyWhen(Split),
    Departure(Arc<dyn Departure>),
    FragileReading {
        forms: Vec<Untidiness>,
        family: Option<Family>,
    },

    // From copies of the program.
    /// With these changes it passes the suite, fresh inputs and the user's own.
    Fix(Vec<Change>),
    /// No fix was sought, since this line may delete a file or start a program.
    NotEdited(Line),
    Diverges(Box<Divergence>),
    BoardsRight {
        variable: String,
    },
    /// The line that takes the most time, and the lines of the loop that takes nearly all.
    TimeGoes {
        line: Line,
        within: Option<RangeInclusive<usize>>,
    },

    // From giving a slow program more time, or a faster interpreter.
    /// The input shown got the right answer in the end.
    Slow {
        took: Duration,
        limit: Duration,
    },
    /// The input shown fails even with more time than the limit.
    FailsGivenLonger {
        trial: Box<Trial>,
        limit: Duration,
    },
    UnderPyPy(UnderPyPy),

    // About the explanation itself.
    OutOfTime {
        budget: Duration,
    },
    Unfinished(Error),
}

impl Finding {
    /// The line that it points to, short of a fix.
    pub(crate) fn line(&self) -> Option<usize> {
        match self {
            Self::Crash { crash, .. } => crash.line.as_ref().map(|line| line.number),
            Self::Diverges(found) => found.line.filter(|_| found.blames_line()),
            Self::TimeGoes { line, .. } => Some(line.number),
            _ => None,
        }
    }

    /// Whether this tells more of what `symptom` could only suspect.
    pub(super) fn settles(&self, symptom: &Self) -> bool {
        match self {
            Self::Slow { .. } | Self::FailsGivenLonger { .. } | Self::SlowOrEndless(_) => {
                matches!(symptom, Self::SlowOrEndless(_))
            }
            Self::Fix(_) => matches!(symptom, Self::SlowOrEndless(_) | Self::MayNeedPyPy),
            Self::UnderPyPy(_) | Self::FailsOtherwise(_) => matches!(symptom, Self::MayNeedPyPy),
            _ => false,
        }
    }
}

/// What came of judging a Python program under PyPy. Each `limit` is PyPy's.
#[derive(Debug)]
pub(crate) enum UnderPyPy {
    Passes {
        runs: usize,
        slowest: Duration,
        limit: Duration,
    },
    TooSlow {
        limit: Duration,
    },
    Fails(Box<Trial>),
    /// PyPy may be of an older Python than the source needs.
    Refused,
    Missing,
    NotJudged(Error),
}

/// A fault in how a run printed. Each number is a line of the source.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Printing {
    Nothing,
    ToFile {
        line: usize,
    },
    Unflushed {
        line: usize,
    },
    /// The character whose code is the answer.
    Character {
        family: Option<Family>,
    },
    MixedWriters {
        lines: [usize; 2],
    },
    Prompt {
        line: usize,
    },
    ExtraLines,
    /// The numbers of one answer share a line.
    JoinedLines,
    /// Holds a line of the output as it should be.
    Form(String),
}

/// What came of the run in which a crash, or a sanitizer's report, was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harm {
    Crashed,
    Failed,
    None,
}

/// A condition on one feature, and how the cases fall on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// The feature's place in each case's list, and its name.
    pub(super) index: usize,
    pub name: Text,
    pub condition: Condition,
    /// The failures and all cases that meet the condition, and the same for those that do not.
    pub(super) inside: (usize, usize),
    pub(super) outside: (usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Holds,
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
