//! The judge's only view of a problem. It deals in text and may fail, since the answers may come from a program.

use super::basis::Basis;
use super::diagnose::{Departure, Feature, Variant};
use super::input::Input;
use super::vocabulary::Vocabulary;
use crate::lang::Lang;
use crate::paste::InputError;
use crate::scene::{Checkpoints, Run, Trace};
use crate::schema::Effort;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

/// The small side of a problem that a search of the grid solves.
const USUAL_SMALL_SIDE: usize = 8;

/// Why a task could not answer. The judged program is never to blame for it.
#[derive(Debug)]
pub(crate) enum TaskError {
    Unreadable(InputError),
    /// A file of the problem's folder is missing or at fault.
    Folder(Box<dyn Describe>),
}

pub(crate) trait Describe: std::fmt::Debug + Send + Sync {
    /// What is wrong, and what to do about it.
    fn describe(&self, _: Lang) -> (String, String);

    /// False where the computer or gridrun falls short.
    fn blames_folder(&self) -> bool;
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Right,
    /// With what a checker said, safe to print.
    Wrong(Option<String>),
}

impl From<bool> for Ruling {
    fn from(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong(None) }
    }
}

/// A request for fresh inputs. The same request gives the same inputs.
pub(crate) struct Draw {
    pub seed: u64,
    pub count: usize,
    /// The range of sides, for inputs of few cases. `None` asks for inputs of any size, most of them small.
    pub sides: Option<RangeInclusive<usize>>,
}

/// Candidates for a smaller input, each with its place among all of them.
pub(crate) type Candidates<'a> = Box<dyn Iterator<Item = (usize, Input)> + Send + 'a>;

pub(crate) trait Task: Sync {
    /// Does the slow work that the other calls need, and fails if no verdict could be trusted.
    fn prepare(&self, _needs_cases: bool) -> Result<(), TaskError> {
        Ok(())
    }

    /// Of any other problem, gridrun knows neither the form of the input nor what its size means.
    fn is_built_in(&self) -> bool {
        true
    }

    /// `None` for a built-in problem.
    fn basis(&self) -> Option<Basis> {
        None
    }

    /// The contest's CPU time and megabytes for one run.
    fn limits(&self) -> (Duration, u64);

    /// The least and the most that an input's side may be.
    fn sides(&self) -> RangeInclusive<usize>;

    /// Even a wasteful program that ends at all is done at once with an input whose side is at most this.
    /// 0 if a right program can be slow on any input.
    fn small_side(&self) -> usize {
        USUAL_SMALL_SIDE
    }

    fn read(&self, text: &str) -> Result<Input, TaskError>;

    /// The same on every call and every machine, the smallest first. A folder's fixed cases come before its others.
    fn suite(&self) -> Result<&[Input], TaskError>;

    /// Valid inputs, some of which may be alike. A task without a generator gives none.
    fn fresh(&self, draw: &Draw) -> Result<Vec<Input>, TaskError>;

    /// Whether an input is within the contest's limits.
    fn is_valid(&self, input: &Input) -> Result<bool, TaskError>;

    /// A right output. Callers use `expected`, which asks only once.
    fn solve(&self, input: &Input) -> Result<String, TaskError>;

    fn check(&self, _: &Input, expected: &str, output: &str) -> Result<Ruling, TaskError> {
        Ok((significant_lines(output) == significant_lines(expected)).into())
    }

    /// Whether a right output may have other words in it than the expected one.
    fn has_many_answers(&self) -> bool {
        false
    }

    /// The answer to each case, if the output is written as the problem asks.
    fn answers(&self, _: &Input, output: &str) -> Option<Vec<String>> {
        Some(vec![significant_lines(output).join("\n")])
    }

    /// Smaller inputs, which need not be valid. They come from place `start` on, and then from the first.
    fn smaller<'a>(&'a self, _: &'a Input, _: Effort, _start: usize) -> Candidates<'a> {
        Box::new(std::iter::empty())
    }

    /// Each case of the input as an input of its own.
    fn separated(&self, input: &Input) -> Vec<Input> {
        vec![input.clone()]
    }

    /// The cases of these inputs in as few inputs as the limits allow. `None` if an input holds only one.
    fn joined(&self, _: &[Input]) -> Option<Vec<Input>> {
        None
    }

    /// The input's text with a blank line after each case.
    fn with_blank_lines(&self, input: &Input) -> String {
        format!("{}\n", input.text())
    }

    /// The right run of a case, counted from 0.
    fn scene(&self, _: &Input, _case: usize, _: Lang) -> Option<Run> {
        None
    }

    /// What a right program's arrays hold as it works on the input's first case.
    fn checkpoints(&self, _: &Input) -> Option<Checkpoints> {
        None
    }

    fn mistakes(&self) -> &dyn Mistakes {
        &NoMistakes
    }
}

impl dyn Task + '_ {
    pub(crate) fn is_small(&self, input: &Input) -> bool {
        input.size.side <= self.small_side()
    }

    pub(crate) fn expected(&self, input: &Input) -> Result<Arc<str>, TaskError> {
        if let Some(known) = input.expected().get() {
            return Ok(Arc::clone(known));
        }
        let solved = self.solve(input)?;
        Ok(Arc::clone(input.expected().get_or_init(|| solved.into())))
    }
}

/// A form of input that a program may expect in place of the contest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misreading {
    SpacedRows,
    /// The numbers of rows and of columns in the other order.
    SwappedSides,
}

/// What a task knows of wrong programs. `chosen` are indices into the variants.
pub(crate) trait Mistakes: Sync {
    fn variants(&self) -> &[Variant] {
        &[]
    }

    /// The answers of a program with these variants; `None` if it would not end.
    fn predict(&self, _chosen: &[usize], _: &Input) -> Option<Vec<String>> {
        None
    }

    /// Such a program's run of a case, counted from 0.
    fn trace(&self, _chosen: &[usize], _: &Input, _case: usize, _: Lang) -> Option<Trace> {
        None
    }

    /// A valid small input that shows a variant's mistake.
    fn example(&self, _variant: usize) -> Option<Input> {
        None
    }

    /// Whether a mistake that fits only most failures is worth a hint.
    fn allows_guesses(&self) -> bool {
        true
    }

    /// The input's text in that form, unless it has none that differs.
    fn as_misread(&self, _: Misreading, _: &Input) -> Option<String> {
        None
    }

    /// The features of each case, or of none.
    fn features<'a>(&self, _: &'a Input) -> &'a [Vec<Feature>] {
        &[]
    }

    /// How many small changes to the input would change its answer.
    fn sensitivity(&self, _: &Input) -> usize {
        0
    }

    /// Valid inputs that are as hard as this one, for a program that searches in another order.
    fn turned(&self, _: &Input) -> Vec<Input> {
        Vec::new()
    }

    /// The single steps away from the right run that give this answer to a case, counted from 0.
    fn departures(&self, _: &Input, _case: usize, _answer: &str) -> Vec<Arc<dyn Departure>> {
        Vec::new()
    }

    /// The words for the placeholders in the texts of mistakes, features and departures.
    fn vocabulary(&self) -> Vocabulary {
        Vocabulary::default()
    }
}

pub(crate) struct NoMistakes;

impl Mistakes for NoMistakes {}

/// The lines of an output, in which line ends and trailing white space do not count.
pub(crate) fn significant_lines(output: &str) -> Vec<&str> {
    let lines = output.trim_ascii_end().split('\n').flat_map(|line| line.trim_ascii_end().split('\r'));
    lines.map(str::trim_ascii_end).filter(|_| !output.trim_ascii().is_empty()).collect()
}
