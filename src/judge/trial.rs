//! One input, what a program made of it, and the verdict on that.

use crate::exec::{Excess, Outcome};
use crate::lang::clipped;
use crate::problem::{Input, Task, TaskError, significant_lines};
use crate::system::Exit;
use crate::toolchain::is_out_of_memory;
use std::sync::Arc;

/// Thousands of trials are kept, so they hold only so many characters of a long output, and of needless errors.
const KEPT_OUTPUT: usize = 4096;
const KEPT_ERRORS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NotJudged,
}

impl Verdict {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
            Self::NotJudged => "not-judged",
        }
    }

    /// Whether the run was stopped at a limit, as one that never ends would be.
    pub(crate) fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub input: Input,
    pub expected: Arc<str>,
    pub verdict: Verdict,
    /// The run's outcome, with its output cut to what a report can use.
    pub outcome: Outcome,
    /// The output has the right lines in order, with others among them.
    pub has_extra_lines: bool,
}

impl Trial {
    pub(super) fn new(task: &dyn Task, input: Input, mut outcome: Outcome) -> Result<Self, TaskError> {
        let expected = task.expected(&input)?;
        let has_ended_well = outcome.exit == Exit::Code(0);
        let verdict = match outcome.excess {
            Some(Excess::Cpu | Excess::Wall) => Verdict::TimeLimit,
            Some(Excess::Memory) => Verdict::MemoryLimit,
            Some(Excess::Output) => Verdict::OutputLimit,
            None if has_ended_well && task.is_right(&input, &expected, &outcome.output)? => Verdict::Accepted,
            // A thread that dies leaves the exit code at 0.
            None if has_ended_well && !outcome.errors.contains("Exception in thread") => Verdict::WrongAnswer,
            None if is_out_of_memory(&outcome.errors) => Verdict::MemoryLimit,
            None => Verdict::RuntimeError,
        };
        let has_extra_lines = has_extra_lines(&significant_lines(&expected), &significant_lines(&outcome.output));
        outcome.output = clipped(&outcome.output, KEPT_OUTPUT.max(2 * expected.len()));
        if matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer) || outcome.is_warm {
            outcome.errors = clipped(&outcome.errors, KEPT_ERRORS);
        }
        Ok(Self { input, expected, verdict, outcome, has_extra_lines })
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether two runs of one input went the same way.
    pub(crate) fn is_like(&self, other: &Trial) -> bool {
        let has_same_output = || significant_lines(&self.outcome.output) == significant_lines(&other.outcome.output);
        self.verdict == other.verdict && (self.verdict != Verdict::WrongAnswer || has_same_output())
    }

    /// The first line of the output that is not the right one, from 0; the first of all if none can be blamed.
    pub(crate) fn first_wrong_line(&self) -> usize {
        let got = significant_lines(&self.outcome.output);
        self.expected.lines().enumerate().position(|(index, line)| got.get(index) != Some(&line)).unwrap_or(0)
    }
}

/// The right lines in order, with others among them. After the last, another number could be the real answer.
fn has_extra_lines(right: &[&str], got: &[&str]) -> bool {
    let is_remark = |line: &&&str| Some(*line) != right.last() && line.contains(char::is_alphabetic);
    let remarks = got.iter().rev().take_while(is_remark).count();
    let mut rest = got.iter();
    got.len() > right.len()
        && got[..got.len() - remarks].last() == right.last()
        && right.iter().all(|line| rest.any(|printed| printed == line))
}
