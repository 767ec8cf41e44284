//! The public handle on a built-in problem.

use super::grid_task::GridTask;
use super::schema_task::SchemaTask;
use crate::grid::{Grid, GridError};
use crate::lang::Lang;
use crate::paste::{Cases, InputError};
use crate::problem::{About, Definition, GridProblem, Task};
use crate::scene::Trace;
use crate::schema::Answer;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::Read;

/// One of the problems that gridrun knows.
///
/// [`Self::cases`] reads the input of any. The calls that deal in a [`Grid`] serve only `shark`, `battlefield` and
/// `sprint`, and give a `NoGrid` error for the others.
///
/// ```
/// use gridrun::{Lang, Problem};
///
/// assert_eq!(Problem::find("아기 상어"), Some(Problem::SHARK));
/// assert_eq!(Problem::SHARK.id(), "shark");
/// assert_eq!(Problem::SHARK.title(Lang::En), "Baby Shark");
/// ```
#[derive(Clone, Copy)]
pub struct Problem(pub(super) Definition);

impl Problem {
    /// Every problem.
    pub fn all() -> &'static [Problem] {
        super::ALL
    }

    /// The first three need what the others teach up to `dust`, so they come after it.
    pub(crate) fn in_study_order() -> impl Iterator<Item = Problem> {
        let (first_three, others) = Self::all().split_at(3);
        let easier = others.iter().position(|&problem| problem == Self::DUST).map_or(0, |index| index + 1);
        [&others[..easier], first_three, &others[easier..]].into_iter().flatten().copied()
    }

    /// The problem with this id, number or title. Letter case and spaces do not matter.
    pub fn find(name: &str) -> Option<Problem> {
        let name = fold_name(name);
        Self::all().iter().copied().find(|problem| problem.names().any(|known| known == name))
    }

    /// The short name that the command line uses.
    pub fn id(self) -> &'static str {
        self.about().id
    }

    /// The title.
    pub fn title(self, lang: Lang) -> &'static str {
        self.about().title.get(lang)
    }

    /// Reads cases one by one, in memory that does not grow with their number.
    ///
    /// Untidy input is welcome, and the reader needs no buffering. See [`Cases`].
    pub fn read<R: Read>(self, reader: R) -> Cases<R> {
        match self.grids() {
            Some(problem) => Cases::new(problem.spec().format, reader, None),
            None => Cases::of_no_grids(reader),
        }
    }

    /// Reads every case of a text.
    ///
    /// ```
    /// use gridrun::Problem;
    ///
    /// let tidy = Problem::SHARK.parse("2\n0 1\n9 0\n")?;
    /// assert_eq!(Problem::SHARK.parse("[[0, 1], [9, 0]]")?, tidy);
    /// # Ok::<(), gridrun::InputError>(())
    /// ```
    ///
    /// # Errors
    /// At the first place where the text is no input of this problem.
    pub fn parse(self, text: &str) -> Result<Vec<Grid>, InputError> {
        self.read(text.as_bytes()).collect()
    }

    /// Solves one case exactly.
    ///
    /// For N rows, each problem takes O(N³) time at worst, and O(N²) memory.
    ///
    /// ```
    /// use gridrun::{Grid, Problem};
    ///
    /// let open = Grid::from_rows([[0, 0], [0, 0]])?;
    /// let closing = Grid::from_rows([[0, 0], [0, 2]])?;
    /// assert_eq!(Problem::SPRINT.solve(&open)?, Some(2));
    /// assert_eq!(Problem::SPRINT.solve(&closing)?, None);
    /// assert!(Problem::SHARK.solve(&open).is_err(), "there is no 9");
    /// # Ok::<(), gridrun::GridError>(())
    /// ```
    ///
    /// # Errors
    /// When the grid is no case of this problem. One from [`Self::read`] always is.
    pub fn solve(self, grid: &Grid) -> Result<Answer, GridError> {
        Ok(self.taking(grid)?.solve(grid))
    }

    /// Solves one case by the plain rules, and tells how. See [`Trace`] for an example.
    ///
    /// Among equally short routes it takes the first in the order up, left, right, down, compared
    /// move by move. This is far slower than [`Self::solve`], and its memory grows with the answer.
    ///
    /// # Errors
    /// When the grid is no case of this problem.
    pub fn trace(self, grid: &Grid, lang: Lang) -> Result<Trace, GridError> {
        Ok(self.taking(grid)?.trace(grid, lang))
    }

    /// The line that the contest expects for a case, counted from 1.
    ///
    /// ```
    /// use gridrun::Problem;
    ///
    /// assert_eq!(Problem::BATTLEFIELD.output_line(3, Some(17)), "#3 17");
    /// assert_eq!(Problem::SPRINT.output_line(1, None), "Fired");
    /// ```
    pub fn output_line(self, case: u64, answer: Answer) -> String {
        self.0.output_line(case, answer)
    }

    /// The problem's parts, for the front ends to hand to the layers below.
    pub(crate) fn definition(self) -> Definition {
        self.0
    }

    pub(crate) fn about(self) -> &'static About {
        self.0.about()
    }

    pub(crate) fn task(self) -> Box<dyn Task> {
        match self.0 {
            Definition::Grids(problem) => Box::new(GridTask::new(problem)),
            Definition::Schema(problem) => Box::new(SchemaTask::new(problem)),
        }
    }

    pub(crate) fn grids(self) -> Option<&'static dyn GridProblem> {
        if let Definition::Grids(problem) = self.0 { Some(problem) } else { None }
    }

    /// The problem, if `grid` is a case of it.
    fn taking(self, grid: &Grid) -> Result<&'static dyn GridProblem, GridError> {
        let problem = self.grids().ok_or(GridError::NoGrid)?;
        problem.spec().format.validate(grid).map(|()| problem)
    }

    /// Every name of the problem, folded.
    pub(crate) fn names(self) -> impl Iterator<Item = String> {
        let about = self.about();
        let names = [about.id, about.title.0, about.title.1].map(fold_name);
        names.into_iter().chain(about.number.map(|number| number.to_string()))
    }
}

pub(crate) fn fold_name(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Problem {}

impl Hash for Problem {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
