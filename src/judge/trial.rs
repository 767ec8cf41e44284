//! One input, what a program made of it, and the verdict on that.

use super::form;
use super::process::{Excess, Outcome};
use crate::lang::{Lang, clipped, printable, tr};
use crate::schema::{Answer, Format};
use crate::system::Exit;
use crate::{Grid, Problem};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NotJudged,
}

impl Verdict {
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("맞았습니다", "accepted"),
            Self::WrongAnswer => ("틀렸습니다", "wrong-answer"),
            Self::RuntimeError => ("런타임 에러", "runtime-error"),
            Self::TimeLimit => ("시간 초과", "time-limit"),
            Self::MemoryLimit => ("메모리 초과", "memory-limit"),
            Self::OutputLimit => ("출력 초과", "output-limit"),
            Self::CompileError => ("컴파일 에러", "compile-error"),
            Self::NotJudged => ("채점 불가", "not-judged"),
        }
    }

    pub(crate) fn id(self) -> &'static str {
        self.names().1
    }

    pub(crate) fn name(self, lang: Lang) -> &'static str {
        let (korean, id) = self.names();
        lang.pick(korean, id)
    }

    pub(crate) fn title(self, lang: Lang) -> String {
        let name = self.name(lang);
        if name == self.id() { name.to_owned() } else { format!("{name} ({})", self.id()) }
    }
}

pub(crate) type Untidy = fn(&Format, &[Grid]) -> String;

/// One input file.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub problem: Problem,
    pub cases: Arc<[Grid]>,
    /// Writes the input, in place of the tidy format.
    pub untidy: Option<Untidy>,
    /// It is an edit of a failure, and so no fair sample of the cases.
    pub is_derived: bool,
}

impl Test {
    pub(crate) fn new(problem: Problem, cases: Vec<Grid>) -> Self {
        Self { problem, cases: cases.into(), untidy: None, is_derived: false }
    }

    pub(crate) fn input(&self) -> String {
        self.untidy.unwrap_or(Format::input_text)(&self.problem.spec().format, &self.cases)
    }

    pub(crate) fn answers(&self) -> Vec<Answer> {
        self.problem.definition().solve_all(&self.cases)
    }

    pub(crate) fn expected(&self) -> String {
        self.problem.spec().format.output_text(&self.answers())
    }

    pub(crate) fn cells(&self) -> usize {
        self.cases.iter().map(|grid| grid.cells().len()).sum()
    }

    /// The longest side of any case.
    pub(crate) fn size(&self) -> usize {
        self.cases.iter().map(|grid| grid.rows().max(grid.cols())).max().unwrap_or(0)
    }

    /// Even a wasteful program that ends at all is done with it at once.
    pub(super) fn is_small(&self) -> bool {
        self.size() <= 8
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub test: Test,
    pub verdict: Verdict,
    /// With its output cut to what a report can use.
    pub outcome: Outcome,
    /// The output has the right lines in order, with others among them.
    pub has_extra_lines: bool,
}

/// How runtimes say that they were refused memory.
const OUT_OF_MEMORY: [&str; 5] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "memory allocation of", "Array buffer allocation failed"];
const KEPT_OUTPUT: usize = 4096;

impl Trial {
    pub(super) fn new(test: Test, mut outcome: Outcome) -> Self {
        let expected = test.expected();
        let (right, got) = (significant_lines(&expected), significant_lines(&outcome.output));
        let verdict = match outcome.excess {
            Some(Excess::Cpu | Excess::Wall) => Verdict::TimeLimit,
            Some(Excess::Memory) => Verdict::MemoryLimit,
            Some(Excess::Output) => Verdict::OutputLimit,
            None if outcome.exit == Exit::Code(0) && got == right => Verdict::Accepted,
            // A thread that dies leaves the exit code at 0.
            None if outcome.exit == Exit::Code(0) && !outcome.errors.contains("Exception in thread") => {
                Verdict::WrongAnswer
            }
            None if OUT_OF_MEMORY.iter().any(|sign| outcome.errors.contains(sign)) => Verdict::MemoryLimit,
            None => Verdict::RuntimeError,
        };
        let has_extra_lines = form::has_extra_lines(&right, &got);
        // Thousands of trials are kept, so what they hold must stay small.
        outcome.output = clipped(&outcome.output, KEPT_OUTPUT.max(2 * expected.len()));
        if matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            outcome.errors = clipped(&outcome.errors, 200);
        }
        Self { test, verdict, outcome, has_extra_lines }
    }

    /// The first case whose line is not the right one; the first of all if none can be blamed.
    pub(crate) fn first_wrong_case(&self) -> usize {
        let (expected, got) = (self.test.expected(), significant_lines(&self.outcome.output));
        expected.lines().enumerate().position(|(case, line)| got.get(case) != Some(&line)).unwrap_or(0)
    }

    /// The output on one short line, safe to print.
    pub(super) fn brief_output(&self) -> String {
        printable(&clipped(&significant_lines(&self.outcome.output).join(" "), 40))
    }

    /// How it failed, in a few words.
    pub(super) fn summary(&self, lang: Lang) -> String {
        if self.verdict != Verdict::WrongAnswer {
            return self.verdict.name(lang).to_owned();
        }
        let (right, got) = (clipped(&self.test.expected().trim_end().replace('\n', " "), 40), self.brief_output());
        tr!(lang, "정답 {right}, 내 출력 `{got}`", "expected {right}, got `{got}`")
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// Line ends and trailing white space do not count.
pub(crate) fn significant_lines(output: &str) -> Vec<&str> {
    let lines = output.trim_ascii_end().split('\n').flat_map(|line| line.trim_ascii_end().split('\r'));
    lines.map(str::trim_ascii_end).filter(|_| !output.trim_ascii().is_empty()).collect()
}
