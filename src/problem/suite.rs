//! Gathers the cases on which a problem with a schema is judged.

use super::SchemaProblem;
use crate::rng::Rng;
use crate::schema::Case;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// For each case that is wanted, at most so many are drawn to pick it from.
const DRAWS_PER_PICK: usize = 2000;
/// With its example, each mistake then fails three runs.
const EXPOSING: usize = 2;

pub(crate) struct Suite<'a> {
    problem: &'a SchemaProblem,
    /// Seeded, so that the suite is the same on every machine.
    pub rng: Rng,
    cases: Vec<Case>,
}

impl<'a> Suite<'a> {
    /// The problem's own cases and all its examples, each once, the smallest first.
    pub(crate) fn of(problem: &'a SchemaProblem) -> Vec<Case> {
        let mut suite =
            Self { problem, rng: Rng::new(problem.about.number.unwrap_or_default().into()), cases: Vec::new() };
        suite.written(problem.lesson.examples.iter().map(|example| example.cases));
        suite.written(problem.rules.forms().into_iter().map(|mistake| mistake.example));
        (problem.suite)(&mut suite);
        suite.cases.sort_by_key(|case| (case.side(), case.weight()));
        let mut seen = HashSet::new();
        let is_new: Vec<bool> = suite.cases.iter().map(|case| seen.insert(case)).collect();
        suite.cases.into_iter().zip(is_new).filter_map(|(case, is_new)| is_new.then_some(case)).collect()
    }

    pub(crate) fn add(&mut self, cases: impl IntoIterator<Item = Case>) {
        self.cases.extend(cases);
    }

    /// Inputs with `/` between their lines.
    pub(crate) fn written<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) {
        self.cases.extend(texts.into_iter().filter_map(|text| self.problem.written(text)));
    }

    /// So many cases, with sizes spread evenly from the largest down.
    pub(crate) fn drawn(&mut self, make: impl Fn(&mut Rng, usize) -> Case, sizes: RangeInclusive<usize>, count: usize) {
        let (least, most) = sizes.into_inner();
        for index in 0..count {
            let size = most - index * (most - least + 1) / count;
            self.cases.push(self.problem.draw(&make, size, &mut self.rng));
        }
    }

    /// So many cases that are `wanted`. Every judging draws them anew, so they should be common or cheap.
    pub(crate) fn picked(
        &mut self,
        make: impl Fn(&mut Rng, usize) -> Case,
        sizes: RangeInclusive<usize>,
        count: usize,
        is_wanted: impl Fn(&Case) -> bool,
    ) {
        let (before, rng) = (self.cases.len(), &mut self.rng);
        let drawn = (0..DRAWS_PER_PICK * count).map(|_| self.problem.draw(&make, rng.within(sizes.clone()), rng));
        self.cases.extend(drawn.filter(is_wanted).take(count));
        debug_assert_eq!(self.cases.len() - before, count, "{} has too few to pick from", self.problem.about.id);
    }

    /// For each form of each mistake, cases that show it.
    pub(crate) fn exposing(&mut self, make: impl Fn(&mut Rng, usize) -> Case, sizes: RangeInclusive<usize>) {
        self.exposing_but(&[], make, sizes);
    }

    /// The same without the mistakes of these ids, which need cases of another making.
    pub(crate) fn exposing_but(
        &mut self,
        ids: &[&str],
        make: impl Fn(&mut Rng, usize) -> Case,
        sizes: RangeInclusive<usize>,
    ) {
        let (problem, forms) = (self.problem, self.problem.rules.forms());
        for form in (0..forms.len()).filter(|&form| !ids.contains(&forms[form].id)) {
            self.picked(&make, sizes.clone(), EXPOSING, |case| problem.run(&[form], case) != problem.solve(case));
        }
    }
}
