//! What one failed run shows by itself: a limit that it broke, or a fault in how it prints.

use super::finding::Finding;
use crate::exec::Excess;
use crate::judge::{Tester, Trial, Verdict};
use crate::problem::{Task, significant_lines};
use crate::toolchain::languages::Pitfall;

/// How programs print "no answer" when they do not use the problem's word for it.
const NO_ANSWER_ENDINGS: [&str; 2] = ["None", "inf"];

pub(super) fn of(tester: &Tester, trial: &Trial) -> Vec<Finding> {
    let (limits, source) = (tester.limits(), tester.program.source());
    let pypy_is_faster = source.is_some_and(|source| source.language.pitfalls.contains(&Pitfall::SlowerThanPyPy));
    match trial.verdict {
        Verdict::WrongAnswer => misprint(tester, trial).into_iter().collect(),
        Verdict::TimeLimit if trial.outcome.excess == Some(Excess::Wall) => vec![Finding::Waits],
        Verdict::TimeLimit if trial.input.is_small() => vec![Finding::Endless(limits.cpu)],
        Verdict::TimeLimit if pypy_is_faster => vec![Finding::TooSlow(limits.cpu), Finding::MayNeedPyPy],
        Verdict::TimeLimit => vec![Finding::TooSlow(limits.cpu)],
        Verdict::MemoryLimit => vec![Finding::TooMuchMemory { megabytes: limits.memory >> 20 }],
        Verdict::OutputLimit => vec![Finding::TooMuchOutput],
        _ => Vec::new(),
    }
}

fn misprint(tester: &Tester, trial: &Trial) -> Option<Finding> {
    let marks = tester.program.source().map(|source| &source.marks);
    if trial.outcome.output.trim().is_empty() {
        return Some(
            marks
                .and_then(|marks| marks.output_redirect)
                .map_or(Finding::NoOutput, |line| Finding::OutputToFile { line }),
        );
    }
    is_only_misprinted(tester.task, trial).then(|| match marks.and_then(|marks| marks.prompt) {
        Some(line) => Finding::PrintsPrompt { line },
        None if trial.has_extra_lines => Finding::ExtraLines,
        None => {
            Finding::WrongFormat(trial.expected.lines().nth(trial.first_wrong_line()).unwrap_or_default().to_owned())
        }
    })
}

/// Whether the answer is right, and only printed wrongly.
pub(super) fn is_only_misprinted(task: &dyn Task, trial: &Trial) -> bool {
    trial.verdict == Verdict::WrongAnswer && (trial.has_extra_lines || has_right_values(task, trial))
}

fn has_right_values(task: &dyn Task, trial: &Trial) -> bool {
    let (got, answers) = (&trial.outcome.output, task.answers(&trial.input, &trial.expected).unwrap_or_default());
    let letters =
        |text: &str| text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect::<String>();
    let means = |(line, answer): (&&str, &String)| {
        let last_number = line.rsplit(|c: char| !c.is_ascii_digit() && !"#.-".contains(c)).next().unwrap_or_default();
        match answer.parse::<i64>() {
            Ok(number) => last_number.parse() == Ok(number as f64),
            Err(_) => {
                last_number == "-1" || NO_ANSWER_ENDINGS.iter().chain([&&**answer]).any(|word| line.ends_with(word))
            }
        }
    };
    let lines = significant_lines(got);
    !lines.is_empty() && !got.contains(['-', '.']) && letters(got) == letters(&trial.expected)
        || lines.len() == answers.len() && lines.iter().zip(&answers).all(means)
}
