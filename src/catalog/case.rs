//! The library's calls that serve every problem alike.

use super::Problem;
use crate::grid::Grid;
use crate::lang::Lang;
use crate::paste::{InputError, Reading};
use crate::problem::{Definition, GridProblem, SchemaProblem};
use crate::scene::{LARGEST_DRAWN_SIDE, Trace};
use crate::schema::{self, Answer};
use std::fmt;
use std::io::Read;

/// One case of any problem, from [`Problem::cases`]. It displays as the contest's tidy text.
///
/// ```
/// use gridrun::{Lang, Problem};
///
/// let cases = Problem::SNAKE.cases("3\n1\n1 2\n1\n2 D\n".as_bytes())?;
/// let solution = cases[0].solve();
/// assert_eq!((solution.answer, &*solution.output), (Some(5), "5\n"));
///
/// let trace = cases[0].trace(Lang::En).expect("small enough to trace");
/// assert_eq!(trace.events.last().map(|event| (event.kind, event.time)), Some(("end", 5)));
/// # Ok::<(), gridrun::InputError>(())
/// ```
#[derive(Clone)]
pub struct Case(Data);

#[derive(Clone)]
enum Data {
    /// With the case's number, from 1.
    Grid(&'static dyn GridProblem, u64, Grid),
    Schema(&'static SchemaProblem, schema::Case),
}

/// The right answer to a [`Case`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The first number of the output; `None` where that is `-1`, `KAKTUS` or the like.
    pub answer: Answer,
    /// The text that the contest expects, with its line end.
    pub output: String,
}

impl Problem {
    /// Reads every case of an input, tidy or not. See [`Case`] for an example.
    ///
    /// # Errors
    /// At the first place where the text is no input of this problem, or is past what gridrun solves.
    pub fn cases(self, reader: impl Read) -> Result<Vec<Case>, InputError> {
        match self.0 {
            Definition::Grids(problem) => (1..)
                .zip(self.read(reader))
                .map(|(number, grid)| Ok(Case(Data::Grid(problem, number, grid?))))
                .collect(),
            Definition::Schema(problem) => {
                let inputs = Reading::new(problem.schema, reader, None, false)?.inputs;
                Ok(inputs.into_iter().map(|entry| Case(Data::Schema(problem, entry.case))).collect())
            }
        }
    }
}

impl Case {
    /// Solves the case exactly.
    pub fn solve(&self) -> Solution {
        match self.0 {
            Data::Grid(problem, number, ref grid) => {
                let answer = problem.solve(grid);
                Solution { answer, output: problem.spec().format.output_line(number, answer) + "\n" }
            }
            Data::Schema(problem, ref case) => {
                let outcome = problem.solve(case);
                Solution { answer: outcome.answer(), output: problem.output(&outcome) }
            }
        }
    }

    /// Tells how the answer comes about. `None` if a side is above 200, or the run too long to keep.
    pub fn trace(&self, lang: Lang) -> Option<Trace> {
        match self.0 {
            Data::Grid(problem, _, ref grid) => (grid.rows() <= LARGEST_DRAWN_SIDE).then(|| problem.trace(grid, lang)),
            Data::Schema(problem, ref case) => problem.trace(&[], case, lang).ok(),
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.0 {
            Data::Grid(problem, _, ref grid) => problem.spec().format.case_text(grid),
            Data::Schema(problem, ref case) => problem.schema.text(case),
        })
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Case").field(&self.to_string()).finish()
    }
}
