//! What one failed run shows by itself: a limit that it broke, or a fault in how it prints.

use super::finding::{Finding, Printing};
use crate::exec::Excess;
use crate::judge::{Tester, Trial, Verdict};
use crate::problem::significant_lines;
use crate::toolchain::languages::Family;
use std::collections::HashSet;

/// On a small input of up to so many cells, even trying every path takes no time.
const TOO_FEW_CELLS_TO_BE_SLOW: usize = 9;

pub(super) fn of(tester: &Tester, trial: &Trial) -> Vec<Finding> {
    let limits = tester.limits();
    match trial.verdict {
        Verdict::WrongAnswer if prints_none(tester, trial) => vec![Finding::PrintsNone],
        Verdict::WrongAnswer => {
            printing(tester, trial).map(|fault| Finding::Printing { fault, elsewhere: None }).into_iter().collect()
        }
        Verdict::TimeLimit if trial.outcome.excess == Some(Excess::Wall) => vec![Finding::Waits],
        Verdict::TimeLimit if !may_be_slow(tester, trial) => vec![Finding::Endless(limits.cpu)],
        Verdict::TimeLimit if tester.program.is_slower_than_pypy() && !tester.task.is_small(&trial.input) => {
            vec![Finding::SlowOrEndless(limits.cpu), Finding::MayNeedPyPy]
        }
        Verdict::TimeLimit => vec![Finding::SlowOrEndless(limits.cpu)],
        Verdict::MemoryLimit => vec![Finding::TooMuchMemory { megabytes: limits.memory >> 20 }],
        Verdict::OutputLimit => vec![Finding::TooMuchOutput(trial.outcome.overflow)],
        _ => Vec::new(),
    }
}

/// Whether the run used up its CPU time on an input on which a right program could.
pub(super) fn may_be_slow(tester: &Tester, trial: &Trial) -> bool {
    let is_tiny = trial.input.size.cells <= TOO_FEW_CELLS_TO_BE_SLOW && tester.task.is_small(&trial.input);
    trial.outcome.excess == Some(Excess::Cpu) && !is_tiny
}

/// What is wrong with how a run printed, whatever its answer was.
pub(super) fn printing(tester: &Tester, trial: &Trial) -> Option<Printing> {
    let (source, output) = (tester.program.source(), &trial.outcome.output);
    let clues = source.map(|source| &source.clues);
    if prints_the_answer_as_a_character(trial) {
        return Some(Printing::Character { family: source.map(|source| source.language.family) });
    }
    if output.trim().is_empty() {
        let to_file = source.and_then(|source| source.marks.output_redirect).map(|line| Printing::ToFile { line });
        let unflushed = clues.and_then(|clues| clues.unflushed).map(|line| Printing::Unflushed { line });
        return Some(unflushed.or(to_file).unwrap_or(Printing::Nothing));
    }
    let prompts = clues.iter().flat_map(|clues| &clues.prompts);
    let prompt = prompts.into_iter().find(|(_, text)| !text.is_empty() && output.contains(text));
    if !tester.task.is_built_in() {
        let prompt = prompt.filter(|(_, text)| !text.trim().is_empty() && !trial.expected.contains(text.trim()));
        let is_buried = !tester.task.has_many_answers() && has_answer_among_other_lines(trial);
        return prompt.map(|&(line, _)| Printing::Prompt { line }).or(is_buried.then_some(Printing::ExtraLines));
    }
    if tester.task.answers(&trial.input, output).is_some() {
        return None;
    }
    let writers = clues.and_then(|clues| clues.writers).filter(|_| {
        signs(output) == signs(&trial.expected)
            && output.split_whitespace().collect::<String>() != trial.expected.split_whitespace().collect::<String>()
    });
    let right = trial.expected.lines().nth(trial.first_wrong_line()).unwrap_or_default();
    match (prompt, writers) {
        (Some(&(line, _)), _) => Some(Printing::Prompt { line }),
        (_, Some(lines)) => Some(Printing::MixedWriters { lines }),
        _ if trial.has_extra_lines() => Some(Printing::ExtraLines),
        _ if trial.misprint.is_some() && trial.expected.lines().count() > trial.input.size.cases => {
            Some(Printing::JoinedLines)
        }
        _ => trial.misprint.as_ref().map(|_| Printing::Form(right.to_owned())),
    }
}

/// A list with too many items has all the right lines too, so some other line must be unlike any of them.
fn has_answer_among_other_lines(trial: &Trial) -> bool {
    let (right, got) = (significant_lines(&trial.expected), significant_lines(&trial.outcome.output));
    let kind = |c: char| {
        if c.is_alphabetic() {
            'a'
        } else if c.is_ascii_digit() || c == '-' {
            '0'
        } else {
            c
        }
    };
    let kinds: HashSet<char> = trial.expected.chars().chain(['0']).map(kind).collect();
    let mut rest = got.iter();
    right.iter().all(|right| rest.any(|line| line == right))
        && got.iter().any(|line| line.chars().any(|c| !kinds.contains(&kind(c))))
}

fn prints_none(tester: &Tester, trial: &Trial) -> bool {
    let is_python = tester.program.source().is_some_and(|source| source.language.family == Family::Python);
    is_python && trial.outcome.output.trim() == "None"
}

/// The characters that show, in no order.
fn signs(output: &str) -> Vec<char> {
    let mut signs: Vec<char> = output.chars().filter(|c| !c.is_whitespace()).collect();
    signs.sort_unstable();
    signs
}

/// As Java's `write(3)` does. A line break or a space alone would be no sign of that.
fn prints_the_answer_as_a_character(trial: &Trial) -> bool {
    let first = trial.expected.lines().next().unwrap_or_default();
    let (label, answer) = first.split_at(first.rfind(' ').map_or(0, |space| space + 1));
    let character = answer.parse().ok().and_then(char::from_u32).filter(|c| !c.is_whitespace() && !c.is_alphanumeric());
    character.is_some_and(|c| {
        let rest = trial.outcome.output.strip_prefix(label).and_then(|rest| rest.strip_prefix(c));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['\n', '\r', '#']))
    })
}

impl Printing {
    /// Whether no answer can be read from such a program, so that more runs would show nothing.
    pub(super) fn hides_every_answer(&self) -> bool {
        matches!(self, Self::Character { .. } | Self::Unflushed { .. } | Self::MixedWriters { .. })
    }
}
