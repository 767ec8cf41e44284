//! One input, what a program made of it, and the verdict on that.

mod misprint;

use crate::exec::{Excess, Outcome};
use crate::lang::clipped;
use crate::problem::{Input, Ruling, Task, TaskError, significant_lines};
use crate::system::Exit;
use crate::toolchain::is_out_of_memory;
use misprint::Misprint;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Thousands of trials are kept, so they hold only so many characters of a long output and of debug output.
const KEPT_OUTPUT: usize = 4096;
const KEPT_ERRORS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub input: Input,
    pub expected: Arc<str>,
    pub verdict: Verdict,
    /// The run's outcome, with its output cut to what a report can use.
    pub outcome: Outcome,
    /// Set for a wrong answer whose answers can be read, though they are not printed as the problem asks.
    pub misprint: Option<Misprint>,
    /// What a checker said against the output.
    pub objection: Option<String>,
}

impl Trial {
    /// If it `is_tolerant`, an output on which the checker fails gets `NotJudged`, and is no error.
    pub(super) fn new(
        task: &dyn Task,
        input: Input,
        mut outcome: Outcome,
        is_tolerant: bool,
    ) -> Result<Self, TaskError> {
        let expected = task.expected(&input)?;
        let has_ended_well = outcome.exit == Exit::Code(0) && outcome.excess.is_none();
        let ruling = match has_ended_well.then(|| task.check(&input, &expected, &outcome.output)).transpose() {
            Err(_) if is_tolerant => None,
            ruling => ruling?,
        };
        let verdict = match outcome.excess {
            Some(Excess::Cpu | Excess::Wall) => Verdict::TimeLimit,
            Some(Excess::Memory) => Verdict::MemoryLimit,
            Some(Excess::Output) => Verdict::OutputLimit,
            None if ruling == Some(Ruling::Right) => Verdict::Accepted,
            None if has_ended_well && ruling.is_none() => Verdict::NotJudged,
            // A thread that dies leaves the exit code at 0.
            None if has_ended_well && !outcome.errors.contains("Exception in thread") => Verdict::WrongAnswer,
            None if is_out_of_memory(&outcome.errors) => Verdict::MemoryLimit,
            None => Verdict::RuntimeError,
        };
        let misprint =
            (verdict == Verdict::WrongAnswer).then(|| Misprint::find(task, &input, &expected, &outcome.output));
        outcome.output = clipped(&outcome.output, KEPT_OUTPUT.max(2 * expected.len()));
        if matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer) || outcome.is_warm {
            outcome.errors = clipped(&outcome.errors, KEPT_ERRORS);
        }
        let objection = if let Some(Ruling::Wrong(objection)) = ruling { objection } else { None };
        Ok(Self { input, expected, verdict, outcome, misprint: misprint.flatten(), objection })
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The answers without what was printed around them, where they can be told apart.
    pub(crate) fn answer_text(&self) -> &str {
        self.misprint.as_ref().map_or(&self.outcome.output, |misprint| &misprint.tidied)
    }

    pub(crate) fn has_extra_lines(&self) -> bool {
        significant_lines(&self.outcome.output).len() > significant_lines(&self.expected).len()
    }

    pub(crate) fn has_right_answers(&self) -> bool {
        self.passed() || self.misprint.as_ref().is_some_and(|misprint| misprint.is_right)
    }

    /// The trial as it would be if only its answers counted.
    pub(crate) fn forgiven(self) -> Self {
        Self { verdict: if self.has_right_answers() { Verdict::Accepted } else { self.verdict }, ..self }
    }

    /// Whether two runs of one input went the same way.
    pub(crate) fn is_like(&self, other: &Trial) -> bool {
        let has_same_answers = || significant_lines(self.answer_text()) == significant_lines(other.answer_text());
        self.verdict == other.verdict && (self.verdict != Verdict::WrongAnswer || has_same_answers())
    }

    /// The first line of the output that is not the right one, from 0; the first of all if none can be blamed.
    pub(crate) fn first_wrong_line(&self) -> usize {
        self.first_difference(&self.outcome.output)
    }

    /// The same for the answers alone.
    pub(crate) fn first_wrong_answer(&self) -> usize {
        self.first_difference(self.answer_text())
    }

    fn first_difference(&self, output: &str) -> usize {
        let got = significant_lines(output);
        let mut right = significant_lines(&self.expected).into_iter().enumerate();
        right.position(|(index, line)| got.get(index) != Some(&line)).unwrap_or(0)
    }
}
