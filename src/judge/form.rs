//! Wrong answers whose fault is in the printing, not in the rules.

use super::build::Program;
use super::source::Source;
use super::trial::{Trial, Verdict, significant_lines};
use crate::lang::{Lang, tr};
use crate::schema::Answer;

pub(super) fn hint(source: Option<&Source>, trial: &Trial, lang: Lang) -> Option<String> {
    let (expected, got) = (trial.test.expected(), &trial.outcome.output);
    let redirect = source.and_then(|source| source.line_with(r"freopen[^;\n]*stdout|sys\.stdout\s*=|System\.setOut"));
    let prompt = source.and_then(|source| source.line_with(r#"\binput\(\s*f?["'] "#));
    Some(if let (Some(line), "") = (redirect, got.trim()) {
        tr!(
            lang,
            "{line}번째 줄이 출력을 파일로 보냅니다. 그 줄을 지우세요.",
            "Line {line} sends the output to a file. Remove it."
        )
    } else if got.trim().is_empty() {
        tr!(
            lang,
            "아무것도 출력하지 않았습니다. 아직 다 쓰지 않은 파일이거나, 이 입력에서 출력하는 줄에 닿지 못합니다.",
            "It printed nothing. It is an unfinished draft, or this input never reaches its print."
        )
    } else if let Some(line) = prompt.filter(|_| trial.has_extra_lines || has_right_values(trial)) {
        tr!(
            lang,
            "답은 맞지만 {line}번째 줄 input(\"…\")의 안내 문구도 함께 출력됩니다. 괄호 안을 비우세요.",
            "The answer is right, but the prompt of input(\"…\") on line {line} is printed with it. Leave the brackets empty."
        )
    } else if trial.has_extra_lines {
        tr!(
            lang,
            "답은 맞지만 다른 줄도 함께 출력했습니다. 디버그 출력을 지우거나 표준 에러로 보내세요.",
            "The answer is right but for the extra lines. Remove the debug output, or send it to standard error."
        )
    } else if has_right_values(trial) {
        let line = expected.lines().nth(trial.first_wrong_case()).unwrap_or_default();
        tr!(
            lang,
            "값은 맞지만 출력 형식이 다릅니다. 정확히 `{line}`처럼 출력하세요.",
            "The value is right, but not its form. Print exactly as in `{line}`."
        )
    } else {
        return None;
    })
}

/// Whether the program is empty, or its answer is right and only printed wrongly.
pub(super) fn is_the_only_fault(program: &Program, trial: &Trial) -> bool {
    let is_empty = program.source.as_ref().is_some_and(|(source, _)| source.code.trim().is_empty());
    is_empty || trial.verdict == Verdict::WrongAnswer && (trial.has_extra_lines || has_right_values(trial))
}

/// The right lines in order, with others among them. After the last, another number could be the real answer.
pub(super) fn has_extra_lines(right: &[&str], got: &[&str]) -> bool {
    let is_remark = |line: &&&str| Some(*line) != right.last() && line.contains(char::is_alphabetic);
    let remarks = got.iter().rev().take_while(is_remark).count();
    let mut rest = got.iter();
    got.len() > right.len()
        && got[..got.len() - remarks].last() == right.last()
        && right.iter().all(|line| rest.any(|printed| printed == line))
}

fn has_right_values(trial: &Trial) -> bool {
    let (got, answers) = (&trial.outcome.output, trial.test.answers());
    let no_answer = trial.test.problem.spec().format.no_answer;
    let letters =
        |text: &str| text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect::<String>();
    let means = |(line, answer): (&&str, &Answer)| {
        let last_number = line.rsplit(|c: char| !c.is_ascii_digit() && !"#.-".contains(c)).next().unwrap_or_default();
        match answer {
            Some(number) => last_number.parse() == Ok(*number as f64),
            None => {
                last_number == "-1"
                    || [no_answer, "None", "inf"].iter().any(|word| !word.is_empty() && line.ends_with(word))
            }
        }
    };
    let lines = significant_lines(got);
    !lines.is_empty() && !got.contains(['-', '.']) && letters(got) == letters(&trial.test.expected())
        || lines.len() == answers.len() && lines.iter().zip(&answers).all(means)
}
