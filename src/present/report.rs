//! An assessment in words. Every view shows a report, and its serialized form is the JSON of `judge`.

use super::words::{Hint, tests_run};
use super::{basis, errors, findings};
use crate::assess::Assessment;
use crate::explain::{Divergence, Finding};
use crate::judge::{Judgement, Trial, Verdict};
use crate::lang::{Lang, clipped, is_obeyed, tr};
use crate::problem::{Basis, Mistakes};
use crate::system::Usage;
use crate::toolchain::{Change, Logged, error_line, without_workspace};
use serde::Serialize;
use serde_json::{Value, json};

const GIST_CHARS: usize = 200;
const STDERR_CHARS: usize = 2000;

#[derive(Serialize)]
pub(crate) struct Report {
    pub program: String,
    pub verdict: Verdict,
    pub counterexample: Option<Counterexample>,
    pub mistakes: Vec<&'static str>,
    pub hints: Vec<Hint>,
    pub language: Option<&'static str>,
    pub compiler_message: Option<String>,
    pub passed: usize,
    pub runs: usize,
    pub cpu_seconds: f64,
    pub memory_mb: f64,
    /// The start of what the program wrote to standard error on the counterexample.
    pub stderr: Option<String>,
    pub fix: Option<Vec<Change>>,
    pub divergence: Option<Value>,
    /// A built-in problem's id, or a folder's name.
    pub problem: String,
    #[serde(serialize_with = "basis::serialize")]
    pub(super) basis: Option<Basis>,
    #[serde(skip)]
    pub(super) limits: Usage,
    /// The main point in one sentence, for a table of many programs.
    #[serde(skip)]
    pub gist: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Counterexample {
    pub input: String,
    pub expected: String,
    pub got: String,
    #[serde(skip)]
    pub(super) side: usize,
    #[serde(skip)]
    pub(super) first_wrong_line: usize,
    #[serde(skip)]
    pub(super) stderr: String,
    /// How the run failed, if not by its output.
    #[serde(skip)]
    pub(super) stopped: Option<Verdict>,
}

impl From<&Trial> for Counterexample {
    fn from(trial: &Trial) -> Self {
        Self {
            input: trial.input.text().to_owned(),
            expected: trial.expected.to_string(),
            got: trial.outcome.output.clone(),
            side: trial.input.size.side,
            first_wrong_line: trial.first_wrong_line(),
            stderr: stderr(trial),
            stopped: Some(trial.verdict).filter(|verdict| !matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer)),
        }
    }
}

fn stderr(trial: &Trial) -> String {
    clipped(&without_workspace(&trial.outcome.errors), STDERR_CHARS)
}

fn divergence(Divergence { checkpoint, variable, line, cells, .. }: &Divergence) -> Value {
    let cells = cells.iter().map(|cell| json!({"row": cell.pos.row, "col": cell.pos.col, "expected": cell.expected.map(Logged::of), "got": Logged::of(cell.got)}));
    json!({"step": checkpoint.event, "variable": variable, "line": line, "cells": cells.collect::<Value>()})
}

impl Report {
    /// The report as it stands before the explanation.
    pub(crate) fn of_verdict(
        problem: &str,
        program: &str,
        language: Option<&'static str>,
        judgement: &Judgement,
    ) -> Self {
        Self {
            program: program.to_owned(),
            verdict: judgement.verdict,
            counterexample: judgement.failure().map(Counterexample::from),
            mistakes: Vec::new(),
            hints: Vec::new(),
            language,
            compiler_message: None,
            passed: judgement.passed,
            runs: judgement.planned,
            cpu_seconds: judgement.usage.cpu.as_secs_f64(),
            memory_mb: megabytes(judgement.usage),
            stderr: judgement.failure().map(stderr),
            fix: None,
            divergence: None,
            problem: problem.to_owned(),
            basis: judgement.basis.clone(),
            limits: judgement.limits,
            gist: None,
        }
    }

    pub(crate) fn new(
        problem: &str,
        program: &str,
        mistakes: &dyn Mistakes,
        assessment: &Assessment,
        lang: Lang,
    ) -> Self {
        let Assessment { language, compiler_message, judgement, explanation, .. } = assessment;
        let found = explanation.findings.iter().map(|finding| findings::finding(finding, mistakes.vocabulary(), lang));
        let mut hints: Vec<Hint> =
            judgement.error.iter().map(|error| errors::error(error, lang)).chain(found).collect();
        let named = (!explanation.mistakes.is_empty()).then(|| explanation.mistakes.join(", "));
        // Beside a failure, a remark on the source or on gridrun's own time would read as its cause.
        let is_an_aside = |finding: &&Finding| {
            judgement.failure().is_some() && matches!(finding, Finding::OutOfTime { .. } | Finding::Note(_))
        };
        let first = hints.get(explanation.findings.iter().take_while(is_an_aside).count());
        let first = first.map(|hint| &*hint.fact).or_else(|| error_line(compiler_message.as_ref()?));
        let gist = named.or(first.map(|text| clipped(text, GIST_CHARS)));
        hints.extend(basis::cautions(judgement, lang));
        Self {
            counterexample: assessment.counterexample().map(Counterexample::from),
            mistakes: explanation.mistakes.clone(),
            hints,
            stderr: assessment.counterexample().map(stderr),
            compiler_message: compiler_message.clone(),
            fix: explanation.fix().map(<[Change]>::to_vec),
            divergence: explanation.divergence().map(divergence),
            gist,
            ..Self::of_verdict(problem, program, *language, judgement)
        }
    }

    /// The tests, the time and the memory in one line, if runs gave the verdict.
    pub(super) fn figures(&self, lang: Lang) -> Option<String> {
        (self.runs > 0 && self.verdict != Verdict::NotJudged).then(|| {
            tr!(
                lang,
                "{runs}, {time:.2}초 / {most_time}초, {memory:.1} MB / {most_memory} MB",
                "{runs}, {time:.2} s of {most_time} s, {memory:.1} MB of {most_memory} MB",
                runs = tests_run(self.passed, self.runs, self.counterexample.is_some(), lang),
                time = self.cpu_seconds,
                most_time = self.limits.cpu.as_secs_f64(),
                memory = self.memory_mb,
                most_memory = megabytes(self.limits),
            )
        })
    }
}

/// JSON allows some control characters raw, which a terminal would obey, so these are escaped too.
pub(crate) fn json_line(value: &impl Serialize) -> serde_json::Result<String> {
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        if is_obeyed(c) { line += &format!("\\u{:04x}", c as u32) } else { line.push(c) }
    }
    Ok(line + "\n")
}

pub(super) fn megabytes(usage: Usage) -> f64 {
    (usage.memory as f64 / f64::from(1 << 20) * 10.0).round() / 10.0
}
