//! A problem whose cases are plain grids: what it declares, how it is solved, and the sum of its parts.

use super::{About, Diagnose, Generate, Teach};
use crate::grid::Grid;
use crate::lang::Lang;
use crate::scene::{Narrate, Run, Trace};
use crate::schema::{Answer, Format, Limits};

pub(crate) struct Spec {
    pub about: About,
    pub format: Format,
    pub limits: Limits,
}

impl Spec {
    /// Whether a file of these cases is within the contest's limits.
    pub(crate) fn allows(&self, file: &[Grid]) -> bool {
        self.limits.first_broken(&self.format, file, Lang::En).is_none()
    }
}

/// Reading and solving. Every grid passed in is valid for the spec's format.
pub(crate) trait Solve {
    fn spec(&self) -> &Spec;

    fn solve(&self, grid: &Grid) -> Answer;

    /// Solves several cases, which some solvers do faster together.
    fn solve_all(&self, grids: &[Grid]) -> Vec<Answer> {
        grids.iter().map(|grid| self.solve(grid)).collect()
    }
}

/// A problem with every part.
pub(crate) trait GridProblem: Solve + Narrate + Generate + Diagnose + Teach + Sync {}

impl<T: Solve + Narrate + Generate + Diagnose + Teach + Sync> GridProblem for T {}

impl dyn GridProblem {
    /// The trace of a case, counted from 1, with all that a view needs to draw it.
    pub(crate) fn replay(&'static self, case: u64, trace: Trace) -> Run {
        let Spec { about: About { title, .. }, format, .. } = self.spec();
        let answer = format.answer_text(trace.answer);
        Run { title: *title, narrator: Some(self), case, is_numbered: format.many_cases, answer, trace }
    }
}
