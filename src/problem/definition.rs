//! A built-in problem of either kind, and what the two kinds share.

use super::{GridProblem, Lesson, SchemaProblem, Shape, WrongProgram, any_case, written_cases};
use crate::lang::{Lang, Text};
use crate::rng::Rng;
use crate::schema::{Answer, Output};
use std::ops::RangeInclusive;
use std::time::Duration;

pub(crate) struct About {
    pub id: &'static str,
    pub title: Text,
    /// The problem's number where it was first published.
    pub number: Option<u32>,
    /// The technique that it teaches.
    pub topic: Text,
    /// From 1 to 5, by gridrun's own judgement.
    pub difficulty: usize,
    /// The contest's limits for one run.
    pub time: Duration,
    pub memory_mb: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum Definition {
    /// The first three, whose cases are plain grids that stream through their own fast solvers.
    Grids(&'static dyn GridProblem),
    Schema(&'static SchemaProblem),
}

impl Definition {
    pub(crate) fn about(self) -> &'static About {
        match self {
            Self::Grids(problem) => &problem.spec().about,
            Self::Schema(problem) => &problem.about,
        }
    }

    pub(crate) fn lesson(self) -> &'static Lesson {
        match self {
            Self::Grids(problem) => problem.lesson(),
            Self::Schema(problem) => &problem.lesson,
        }
    }

    pub(crate) fn wrong_programs(self) -> Vec<WrongProgram> {
        match self {
            Self::Grids(problem) => problem.wrong_programs(),
            Self::Schema(problem) => problem.rules.wrong_programs(),
        }
    }

    /// Whether an input starts with T, the number of its cases.
    pub(crate) fn has_many_cases(self) -> bool {
        matches!(self, Self::Grids(problem) if problem.spec().format.many_cases)
    }

    /// The contest's limits on the input, each as a line of Markdown.
    pub(crate) fn limits(self, lang: Lang) -> Vec<String> {
        match self {
            Self::Grids(problem) => {
                let limits = &problem.spec().limits;
                let cases =
                    self.has_many_cases().then(|| format!("{} ≤ T ≤ {}", limits.cases.start(), limits.cases.end()));
                std::iter::once(format!("{} ≤ N ≤ {}", limits.size.start(), limits.size.end())).chain(cases).collect()
            }
            Self::Schema(problem) => problem.schema.limits().map(|limit| limit.describe(lang)).collect(),
        }
    }

    /// The tidy input for one that is written in the source.
    pub(crate) fn written_text(self, written: &str) -> String {
        match self {
            Self::Grids(problem) => problem.spec().format.input_text(&written_cases(written)),
            Self::Schema(_) => written.replace('/', "\n") + "\n",
        }
    }

    /// The line that the contest expects for a case, counted from 1.
    pub(crate) fn output_line(self, case: u64, answer: Answer) -> String {
        match (self, answer) {
            (Self::Grids(problem), _) => problem.spec().format.output_line(case, answer),
            (Self::Schema(_), Some(number)) => number.to_string(),
            (Self::Schema(problem), None) => match problem.schema.output {
                Output::NumberOr(none) => none.to_owned(),
                Output::Number | Output::Numbers => String::new(),
            },
        }
    }

    /// Each shape's name, purpose and sizes.
    pub(crate) fn shapes(self) -> Vec<(&'static str, Text, RangeInclusive<usize>)> {
        fn listed<C>(shapes: &[Shape<C>]) -> Vec<(&'static str, Text, RangeInclusive<usize>)> {
            shapes.iter().map(|shape| (shape.name, shape.about, shape.sizes.clone())).collect()
        }
        match self {
            Self::Grids(problem) => listed(&problem.shapes()),
            Self::Schema(problem) => listed(problem.shapes),
        }
    }

    /// The sizes that the contest allows.
    pub(crate) fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Grids(problem) => problem.spec().limits.size.clone(),
            Self::Schema(problem) => problem.sizes(),
        }
    }

    /// The texts of random cases: of the shape with this index, or of any. One of them must come in `sizes`.
    pub(crate) fn drawn(
        self,
        shape: Option<usize>,
        sizes: RangeInclusive<usize>,
        seed: u64,
    ) -> Box<dyn Iterator<Item = String>> {
        let (mut rng, chosen) = (Rng::new(seed), move |count: usize| shape.map_or(0..count, |index| index..index + 1));
        match self {
            Self::Grids(problem) => {
                let shapes = problem.shapes();
                Box::new(std::iter::repeat_with(move || {
                    problem.spec().format.case_text(&any_case(&shapes[chosen(shapes.len())], &sizes, &mut rng))
                }))
            }
            Self::Schema(problem) => Box::new(std::iter::repeat_with(move || {
                problem.schema.text(&problem.any_case(&problem.shapes[chosen(problem.shapes.len())], &sizes, &mut rng))
            })),
        }
    }
}
