//! Every run of the program so far.

use crate::judge::{Trial, Verdict};
use crate::problem::{Input, Mistakes, Task, TaskError};
use std::collections::HashSet;

/// What a program did with an input, in the terms in which a variation of the rules can be compared.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Got {
    Answers(Vec<String>),
    NoEnd,
    /// A crash, or output that is no answer.
    Other,
}

impl Got {
    pub(super) fn of(task: &dyn Task, trial: &Trial) -> Self {
        match trial.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {
                task.answers(&trial.input, trial.answer_text()).map_or(Self::Other, Self::Answers)
            }
            verdict if verdict.is_limit() => Self::NoEnd,
            _ => Self::Other,
        }
    }

    pub(super) fn matches(&self, predicted: &Option<Vec<String>>) -> bool {
        match (self, predicted) {
            (Self::Answers(answers), Some(predicted)) => answers == predicted,
            (got, predicted) => *got == Self::NoEnd && predicted.is_none(),
        }
    }
}

/// An input, with the right answer to each case.
pub(super) struct Solved {
    pub input: Input,
    pub right: Vec<String>,
}

impl Solved {
    pub(super) fn new(task: &dyn Task, input: Input) -> Result<Self, TaskError> {
        Ok(Self { right: task.answers(&input, &task.expected(&input)?).unwrap_or_default(), input })
    }

    /// Whether a program with these variants would fail it.
    pub(super) fn exposes(&self, mistakes: &dyn Mistakes, chosen: &[usize]) -> bool {
        mistakes.predict(chosen, &self.input).as_ref() != Some(&self.right)
    }
}

pub(super) struct Seen {
    pub trial: Trial,
    pub right: Vec<String>,
    pub got: Got,
    /// The input is an edit of a failure, or was chosen to test a guess, and so is no fair sample of the cases.
    pub is_edit: bool,
}

pub(super) struct Evidence<'a> {
    task: &'a dyn Task,
    /// The runs, cheapest first, so that a wrong guess is refuted quickly.
    seen: Vec<Seen>,
    tried: HashSet<Box<str>>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(task: &'a dyn Task) -> Self {
        Self { task, seen: Vec::new(), tried: HashSet::new() }
    }

    pub(super) fn add(&mut self, trial: Trial, is_edit: bool) {
        if self.tried.insert(trial.input.text().into()) {
            let trial = trial.forgiven();
            let at = self.seen.partition_point(|seen| seen.trial.input.size.cells <= trial.input.size.cells);
            let right = self.task.answers(&trial.input, &trial.expected).unwrap_or_default();
            self.seen.insert(at, Seen { right, got: Got::of(self.task, &trial), trial, is_edit });
        }
    }

    pub(super) fn replace(&mut self, trial: Trial) {
        let old = self.seen.iter().position(|seen| seen.trial.input == trial.input).map(|at| self.seen.remove(at));
        self.tried.remove(trial.input.text());
        self.add(trial, old.is_some_and(|old| old.is_edit));
    }

    /// Notes an input as tried, without drawing anything from it.
    pub(super) fn skip(&mut self, input: Input) {
        self.tried.insert(input.text().into());
    }

    /// Drops the runs that were stopped early, once the shortened limits have proved too short to mean anything.
    pub(super) fn forget_timeouts_but(&mut self, real: &Trial) {
        self.seen.retain(|seen| seen.trial.verdict != Verdict::TimeLimit || seen.trial.input == real.input);
    }

    pub(super) fn has(&self, input: &Input) -> bool {
        self.tried.contains(input.text())
    }

    pub(super) fn all(&self) -> &[Seen] {
        &self.seen
    }

    pub(super) fn ended(&self) -> usize {
        self.seen.iter().filter(|seen| seen.got != Got::NoEnd).count()
    }

    /// Whether every failure is a timeout on an input that is not small, as a right but slow program's are.
    pub(super) fn shows_only_slowness(&self) -> bool {
        self.failures().all(|seen| seen.trial.verdict == Verdict::TimeLimit && !self.task.is_small(&seen.trial.input))
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Seen> {
        self.seen.iter().filter(|seen| !seen.trial.passed())
    }
}
