//! How a problem's input and output are written.

use crate::grid::{Grid, GridError};

/// A case's answer. `None` means that there is no way, which `sprint` prints as `Fired`.
pub type Answer = Option<u64>;

/// The shape of input and output, as far as `solve` accepts it.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    /// The input starts with T, and each answer with `#t`.
    pub many_cases: bool,
    pub max_value: u32,
    /// A value that each grid holds exactly once.
    pub start_marker: Option<u32>,
    /// What is printed for an answer of `None`.
    pub no_answer: &'static str,
}

impl Format {
    /// Rows may be written without spaces.
    pub(crate) fn single_digits(&self) -> bool {
        self.max_value < 10
    }

    pub(crate) fn validate(&self, grid: &Grid) -> Result<(), GridError> {
        if grid.rows() != grid.cols() {
            return Err(GridError::NotSquare);
        }
        if let Some(at) = grid.positions().find(|&pos| grid[pos] > self.max_value) {
            return Err(GridError::Value { at, max: self.max_value });
        }
        let Some(marker) = self.start_marker else { return Ok(()) };
        match grid.cells().iter().filter(|&&value| value == marker).count() {
            1 => Ok(()),
            found => Err(GridError::Start { marker, found }),
        }
    }

    /// The tidy input file for these cases.
    pub(crate) fn input_text(&self, cases: &[Grid]) -> String {
        let mut text = self.count_line(cases.len() as u64);
        text.extend(cases.iter().map(|grid| self.case_text(grid)));
        text
    }

    pub(crate) fn count_line(&self, cases: u64) -> String {
        if self.many_cases { format!("{cases}\n") } else { String::new() }
    }

    pub(crate) fn case_text(&self, grid: &Grid) -> String {
        format!("{}\n{grid}", grid.rows())
    }

    pub(crate) fn answer_text(&self, answer: Answer) -> String {
        answer.map_or_else(|| self.no_answer.to_owned(), |number| number.to_string())
    }

    pub(crate) fn output_text(&self, answers: &[Answer]) -> String {
        (1..).zip(answers).map(|(case, &answer)| self.output_line(case, answer) + "\n").collect()
    }

    /// The answer that [`Self::output_line`] would print as this line.
    pub(crate) fn read_output_line(&self, case: u64, line: &str) -> Option<Answer> {
        let answer = line.rsplit(' ').next()?.parse().ok();
        (self.output_line(case, answer) == line && !self.answer_text(answer).is_empty()).then_some(answer)
    }

    pub(crate) fn output_line(&self, case: u64, answer: Answer) -> String {
        let mut line = String::new();
        self.push_output_line(&mut line, case, answer);
        line
    }

    /// Appends an output line without allocating, since for tiny cases printing takes longer than solving.
    pub(crate) fn push_output_line(&self, text: &mut String, case: u64, answer: Answer) {
        let mut digits = itoa::Buffer::new();
        if self.many_cases {
            text.extend(["#", digits.format(case), " "]);
        }
        text.push_str(answer.map_or(self.no_answer, |number| digits.format(number)));
    }
}
