//! Every input of a file, solved, and the answers noted under them that differ.

use super::Input;
use crate::cli::Failure;
use crate::cli::folder::Opened;
use crate::cli::ui::{self, pick, say};
use crate::folder::Fault;
use crate::lang::{clipped, printable};
use crate::paste::{Entry, Noted, Part};
use crate::problem::{Definition, GridProblem, SchemaProblem};
use crate::schema::{Answer, Format};

pub(in crate::cli) struct Collection {
    pub inputs: Vec<Solved>,
    /// What was skipped or inferred in reading the first.
    pub note: Option<String>,
    /// A note on each answer in the file that differs from gridrun's.
    pub differences: Vec<String>,
}

pub(in crate::cli) struct Solved {
    pub line: u64,
    /// Tidied.
    pub text: String,
    pub output: String,
    /// One of the contest's limits that it breaks.
    pub broken_limit: Option<String>,
}

impl Input {
    /// Fails if any input cannot be read.
    pub(in crate::cli) fn collection(&mut self) -> Result<Collection, Failure> {
        match self.problem.definition() {
            Definition::Grids(problem) => self.collection_of_grids(problem),
            Definition::Schema(problem) => self.collection_by_schema(problem),
        }
    }

    fn collection_of_grids(&mut self, problem: &'static dyn GridProblem) -> Result<Collection, Failure> {
        let (parts, noted, note) = self.read_with(problem, |cases| {
            let first = cases.by_ref().collect::<Result<_, _>>()?;
            let (first, rest) = (Part { line: cases.first_line(), cases: first }, std::mem::take(cases.rest()));
            rest.unread.map_or(Ok(()), Err)?;
            Ok((Vec::from_iter([first].into_iter().chain(rest.inputs)), rest.noted, cases.note(ui::lang())))
        })?;
        let (spec, mut all) = (problem.spec(), Vec::new());
        let solved = parts.iter().map(|Part { line, cases }| {
            let answers = problem.solve_all(cases);
            all.extend_from_slice(&answers);
            let (text, output) = (spec.format.input_text(cases), spec.format.output_text(&answers));
            Solved {
                line: *line,
                text,
                output,
                broken_limit: spec.limits.first_broken(&spec.format, cases, ui::lang()),
            }
        });
        let inputs = solved.collect();
        Ok(Collection { inputs, note, differences: differing_answers(&spec.format, &self.name, &noted, &all) })
    }

    fn collection_by_schema(&mut self, problem: &'static SchemaProblem) -> Result<Collection, Failure> {
        let (reading, mut differences) = (self.reading(problem.schema)?, Vec::new());
        let solved = reading.inputs.iter().map(|entry| {
            let output = problem.output(&problem.solve(&entry.case));
            differences.extend(differing_output(&self.name, entry, &output));
            let broken_limit =
                problem.schema.breaches(&entry.case).next().map(|breach| breach.limit.describe(ui::lang()));
            Solved { line: entry.line(), text: problem.schema.text(&entry.case), output, broken_limit }
        });
        Ok(Collection { inputs: solved.collect(), note: reading.note(ui::lang()), differences })
    }
}

impl Opened<'_> {
    /// A text is one input. Its `noted` answer serves only where there is no reference.
    pub(in crate::cli) fn collection(&self, text: &str, noted: Option<&str>) -> Result<Collection, Failure> {
        let (text, broken_limit) = self.admit(text)?;
        noted.into_iter().for_each(|answer| self.task.learn(&text, answer));
        self.task.programs.build(self.folder.references.first());
        let output = match (self.task.answer(&text), &broken_limit) {
            (Err(Fault::Failed { .. }), Some(refusal)) => {
                self.bar.finish_and_clear();
                return Err(Failure::new(
                    say!("문제의 조건에 맞지 않는 입력입니다({refusal})", "this is no legal input ({refusal})"),
                    pick(
                        "정답 코드도 이 입력을 풀지 못합니다. 입력을 고치세요",
                        "even the reference fails on it; correct the input",
                    ),
                ));
            }
            (output, _) => self.finish(output)?,
        };
        Ok(Collection {
            inputs: vec![Solved { line: 1, text, output, broken_limit }],
            note: None,
            differences: Vec::new(),
        })
    }
}

/// A note on each noted answer that differs from the right `answers`, which count through all inputs of the file.
pub(in crate::cli) fn differing_answers(
    format: &Format,
    name: &str,
    noted: &[Noted],
    answers: &[Answer],
) -> Vec<String> {
    let mut notes = Vec::new();
    for on_one_line in noted.chunk_by(|one, other| one.line == other.line) {
        for Noted { case, line, text, readings } in on_one_line {
            let Some(&right) = answers.get(*case as usize).filter(|right| !readings.contains(right)) else { continue };
            // Of a line that lists several answers, only the one that differs is quoted.
            let listed = readings.first().filter(|_| on_one_line.len() > 1);
            let noted = listed.map_or(text.clone(), |&answer| format.answer_text(answer));
            notes.push(difference(&format!("{name}:{line}"), Some(&noted), Some(&format.answer_text(right))));
        }
    }
    notes
}

pub(in crate::cli) fn differing_output(name: &str, entry: &Entry, output: &str) -> Option<String> {
    let noted = entry.noted.as_ref().filter(|noted| !noted.agrees_with(output))?;
    Some(difference(&format!("{name}:{}", noted.line), Some(&noted.text), Some(&output.replace('\n', " "))))
}

pub(in crate::cli) fn difference(place: &str, noted: Option<&str>, right: Option<&str>) -> String {
    let [noted, right] = [noted, right].map(|line| match line {
        Some(line) => format!("`{}`", printable(&clipped(line.trim(), 40))),
        None => pick("없음", "nothing").to_owned(),
    });
    say!(
        "{place}: 답으로 보이는 내용({noted})이 gridrun의 답({right})과 다릅니다",
        "{place}: what reads as a noted answer, {noted}, differs from gridrun's, {right}"
    )
}
