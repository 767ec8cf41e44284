//! Every run of the program so far.

use crate::Grid;
use crate::judge::trial::{Test, Trial, Verdict, significant_lines};
use crate::problem::{Feature, Variations};
use crate::schema::Answer;
use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

/// What a program did with a file, in the terms in which a variation of the rules can be compared.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Got {
    Answers(Vec<Answer>),
    NoEnd,
    /// A crash, or output that is no answer.
    Other,
}

impl Got {
    pub(super) fn of(trial: &Trial) -> Self {
        let (format, lines) = (trial.test.problem.spec().format, significant_lines(&trial.outcome.output));
        match trial.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => Self::NoEnd,
            Verdict::Accepted | Verdict::WrongAnswer if lines.len() == trial.test.cases.len() => {
                let answers = (1..).zip(lines).map(|(case, line)| format.read_output_line(case, line));
                answers.collect::<Option<_>>().map_or(Self::Other, Self::Answers)
            }
            _ => Self::Other,
        }
    }

    pub(super) fn matches(&self, predicted: &Option<Vec<Answer>>) -> bool {
        match (self, predicted) {
            (Self::Answers(answers), Some(predicted)) => answers == predicted,
            (got, predicted) => *got == Self::NoEnd && predicted.is_none(),
        }
    }
}

/// A test, with what is known of it without the program.
pub(super) struct Known {
    pub test: Test,
    pub right: Vec<Answer>,
    features: OnceLock<Vec<Vec<Feature>>>,
}

impl Known {
    pub(super) fn new(test: Test) -> Self {
        Self { right: test.answers(), test, features: OnceLock::new() }
    }

    /// The features of each case.
    pub(super) fn features(&self) -> &[Vec<Feature>] {
        self.features
            .get_or_init(|| self.test.cases.iter().map(|grid| self.test.problem.definition().features(grid)).collect())
    }

    /// What a program with these variants would print; `None` if it would not end.
    pub(super) fn predict(&self, variations: &dyn Variations, chosen: &[usize]) -> Option<Vec<Answer>> {
        let reaches = |bound: u64| {
            self.features().iter().any(
                |case| matches!(&case[0], Feature::Numbers(_, values) if values.iter().any(|&value| value > bound)),
            )
        };
        let matters = chosen.iter().any(|&index| variations.variants()[index].only_above.is_none_or(reaches));
        if matters { variations.run(chosen, &self.test.cases) } else { Some(self.right.clone()) }
    }

    pub(super) fn exposes(&self, variations: &dyn Variations, chosen: &[usize]) -> bool {
        self.predict(variations, chosen).as_ref() != Some(&self.right)
    }
}

pub(super) struct Seen {
    pub known: Known,
    pub trial: Trial,
    pub got: Got,
}

#[derive(Default)]
pub(super) struct Evidence {
    /// Cheapest first, so that a wrong guess is refuted quickly.
    seen: Vec<Seen>,
    tried: HashSet<Arc<[Grid]>>,
}

impl Evidence {
    pub(super) fn add(&mut self, trial: Trial) {
        if self.tried.insert(trial.test.cases.clone()) {
            let at = self.seen.partition_point(|seen| seen.trial.test.cells() <= trial.test.cells());
            self.seen.insert(at, Seen { known: Known::new(trial.test.clone()), got: Got::of(&trial), trial });
        }
    }

    pub(super) fn replace(&mut self, trial: Trial) {
        self.seen.retain(|seen| seen.trial.test.cases != trial.test.cases);
        self.tried.remove(&trial.test.cases);
        self.add(trial);
    }

    /// Notes a test as tried, without drawing anything from it.
    pub(super) fn skip(&mut self, test: Test) {
        self.tried.insert(test.cases);
    }

    /// For when the shortened limits have proved too short to mean anything.
    pub(super) fn forget_timeouts_but(&mut self, real: &Trial) {
        self.seen.retain(|seen| seen.trial.verdict != Verdict::TimeLimit || seen.trial.test.cases == real.test.cases);
    }

    pub(super) fn has(&self, test: &Test) -> bool {
        self.tried.contains(&test.cases)
    }

    pub(super) fn all(&self) -> &[Seen] {
        &self.seen
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Seen> {
        self.seen.iter().filter(|seen| !seen.trial.passed())
    }
}
