//! What can be wrong with a problem's folder. None of it is ever the judged program's fault.

use super::contents::Layout;
use crate::exec::{Excess, Outcome};
use crate::system::{Exit, Usage};
use crate::toolchain::{self, Helper};
use std::io;
use std::sync::Arc;

/// Each text that a program or a compiler said is safe to print.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    Unreadable(String, Arc<io::Error>),
    TooLarge(String),
    NoText(String),
    BadSetting {
        file: String,
        line: Option<u64>,
        text: String,
    },
    BadLimit(String),
    BadFlag(String),
    Unsupported {
        file: String,
        feature: &'static str,
    },
    UnknownLanguage(String),
    NotExported(String),
    Missing(Part, Layout),
    NotBuilt {
        file: String,
        said: String,
    },
    NoTestlib(String),
    /// The computer could not build or run the file.
    Tool(String, Arc<toolchain::Error>),
    Failed {
        file: String,
        on: Origin,
        ending: Ending,
    },
    Invalid {
        input: Origin,
        validator: String,
        said: String,
    },
    /// With the first lines that differ, or else with what the checker said.
    Contradicts {
        reference: String,
        answer: String,
        difference: Difference,
    },
    RefusesAnswer {
        checker: String,
        on: Origin,
        said: String,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Cases,
    Reference,
    Generator,
    Validator,
    Checker,
    Statement,
    Editorial,
}

#[derive(Clone, Debug)]
pub(crate) enum Difference {
    Lines { line: usize, expected: String, got: String },
    Refused { checker: String, said: String },
}

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Origin {
    File(String),
    Seed {
        generator: String,
        seed: u64,
    },
    /// The user's own, or the empty one of a problem without input.
    Given,
    Shrunk,
}

#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Exceeded(Excess, Usage),
    Exited(Exit, String),
}

impl Ending {
    pub(super) fn of(outcome: &Outcome, limits: Usage) -> Self {
        outcome.excess.map_or_else(
            || Self::Exited(outcome.exit, Helper::remark(outcome)),
            |excess| Self::Exceeded(excess, limits),
        )
    }
}

impl Fault {
    pub(super) fn unreadable(file: &str, error: io::Error) -> Self {
        Self::Unreadable(file.to_owned(), Arc::new(error))
    }
}
