//! What a problem offers to read and to hand out.

use super::vocabulary::Vocabulary;
use crate::grid::Grid;
use crate::lang::Text;

pub(crate) trait Teach {
    fn lesson(&self) -> &Lesson;

    fn wrong_programs(&self) -> Vec<WrongProgram> {
        Vec::new()
    }
}

pub(crate) struct Lesson {
    /// Markdown, without the title, the limits and the examples.
    pub statement: Text,
    /// Markdown, without the title and the pitfalls.
    pub editorial: Text,
    pub examples: &'static [Example],
    /// Right programs, each with its file's extension. The first is the one that the wrong ones edit.
    pub models: &'static [(&'static str, &'static str)],
    pub vocabulary: Vocabulary,
}

/// The lesson whose texts and programs are in the folder of the file that calls this.
macro_rules! lesson {
    ($examples:expr) => {
        $crate::problem::Lesson {
            statement: $crate::lang::Text(include_str!("text/statement.ko.md"), include_str!("text/statement.en.md")),
            editorial: $crate::lang::Text(include_str!("text/editorial.ko.md"), include_str!("text/editorial.en.md")),
            examples: $examples,
            models: &[
                ("py", include_str!("programs/model.py")),
                ("cpp", include_str!("programs/model.cpp")),
                ("java", include_str!("programs/model.java")),
            ],
            vocabulary: $crate::problem::Vocabulary(&[]),
        }
    };
}
pub(crate) use lesson;

pub(crate) struct Example {
    /// The input with `/` between its lines, or grids as [`written_cases`] reads them.
    pub cases: &'static str,
    /// The answer is written out, so that a test can hold the note's reasoning to the solver.
    pub output: &'static str,
    pub note: Text,
}

/// Cases written in the source: one digit a cell, `/` between rows and `|` between cases.
pub(crate) fn written_cases(text: &str) -> Vec<Grid> {
    let digits = |row: &str| row.chars().filter_map(|c| c.to_digit(10)).collect::<Vec<u32>>();
    text.split('|').filter_map(|case| Grid::from_rows(case.split('/').map(digits)).ok()).collect()
}

/// The first model program with one mistake written into it.
#[derive(Clone, Copy)]
pub(crate) struct WrongProgram {
    pub mistake: &'static str,
    /// The program runs out of time, rather than printing a wrong answer.
    pub never_ends: bool,
    pub edits: &'static [(&'static str, &'static str)],
}

impl WrongProgram {
    pub(crate) const fn new(mistake: &'static str, edits: &'static [(&'static str, &'static str)]) -> Self {
        Self { mistake, never_ends: false, edits }
    }

    pub(crate) const fn endless(self) -> Self {
        Self { never_ends: true, ..self }
    }

    /// The program's text, without the model's comments, which would no longer be true.
    pub(crate) fn source(&self, model: &str) -> String {
        let edited = self.edits.iter().fold(model.to_owned(), |source, (right, wrong)| source.replace(right, wrong));
        let code = edited.lines().filter(|line| !line.trim_start().starts_with("# "));
        code.map(|line| format!("{}\n", line.split("  # ").next().unwrap_or(line))).collect()
    }
}
