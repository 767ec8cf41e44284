//! A report as text or JSON. All that a program printed goes through `printable`.

use super::Judged;
use crate::cli::ui::{self, pick, say};
use crate::judge::{Report, Submission, Trial, Verdict, error_line, significant_lines};
use crate::lang::{clipped, printable};
use crate::system::Usage;
use crate::typeset::{self, BAD, BOLD, DIM, GOOD, paint};
use serde_json::{Value, json};

/// The most lines of an input, and of an output, that fit one screen with the rest.
const INPUT_LINES: usize = 22;
const OUTPUT_LINES: usize = 5;

pub(super) fn name(submission: &Submission) -> String {
    match submission {
        Submission::File(path) => path.to_string_lossy().into_owned(),
        Submission::Command(line) => line.clone(),
    }
}

/// Without the folders above it, for a page that may be shared.
pub(super) fn short_name(submission: &Submission) -> String {
    match submission {
        Submission::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        Submission::Command(_) => name(submission),
    }
}

pub(super) fn json(name: &str, report: &Report) -> String {
    let counterexample = |trial: &Trial| json!({"input": trial.test.input(), "expected": trial.test.expected(), "got": trial.outcome.output});
    let object: Value = json!({
        "program": name,
        "verdict": report.verdict.id(),
        "counterexample": report.failure.as_ref().map(counterexample),
        "mistakes": report.mistakes,
        "hints": report.hints,
        "language": report.language,
        "compiler_message": report.compiler_message,
        "passed": report.passed,
        "runs": report.planned,
        "cpu_seconds": report.usage.cpu.as_secs_f64(),
        "memory_mb": megabytes(report.usage),
    });
    // JSON allows some control characters raw, which a terminal would obey.
    let escaped = |c: char| if crate::lang::is_obeyed(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    object.to_string().chars().map(escaped).collect()
}

fn megabytes(usage: Usage) -> f64 {
    (usage.memory as f64 / f64::from(1 << 20) * 10.0).round() / 10.0
}

fn verdict(verdict: Verdict) -> String {
    paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, verdict.title(ui::lang()))
}

pub(super) fn details(name: &str, report: &Report, next: Option<String>) -> String {
    let language = report.language.map(|language| format!(" ({language})")).unwrap_or_default();
    let mut text = format!("{}  {}{language}\n", verdict(report.verdict), printable(name));
    if report.planned > 0 && report.verdict != Verdict::NotJudged {
        let (planned, failed) = (report.planned, report.passed + 1);
        // "25 of 296 passed" would read as a score, but the rest were never run.
        let runs = match report.failure {
            Some(_) => say!("테스트 {planned}개 중 {failed}번째에서 실패", "failed at run {failed} of {planned}"),
            None => say!("테스트 {planned}개 모두 통과", "passed all {planned} runs"),
        };
        let figures = say!(
            "{runs}, {time:.2}초 / {most_time}초, {memory:.1} MB / {most_memory} MB",
            "{runs}, {time:.2} s of {most_time} s, {memory:.1} MB of {most_memory} MB",
            time = report.usage.cpu.as_secs_f64(),
            most_time = report.limits.cpu.as_secs_f64(),
            memory = megabytes(report.usage),
            most_memory = megabytes(report.limits),
        );
        text += &format!("{}\n", paint(DIM, figures));
    }
    text.extend(report.compiler_message.iter().map(|message| format!("\n{message}\n")));
    text.extend(report.failure.iter().map(|trial| format!("\n{}", counterexample(trial))));
    if !report.hints.is_empty() {
        text.push('\n');
        text.extend(report.hints.iter().map(|hint| typeset::wrap(hint, "- ") + "\n"));
    }
    if let Some(command) = next {
        let lead = pick(
            "그림으로 보려면 --open을 붙이세요. 고친 뒤에는:",
            "Add --open to see it in pictures. After a mend, run:",
        );
        text += &format!("\n{}\n{command}\n", paint(DIM, lead));
    }
    text
}

/// The input, the right answer and the program's output, side by side.
fn counterexample(trial: &Trial) -> String {
    let (input, expected) = (trial.test.input(), trial.test.expected());
    let (right, got) = (significant_lines(&expected), significant_lines(&trial.outcome.output));
    // Of many answers, the first that differs is the one to see.
    let same = if right.len() > OUTPUT_LINES { trial.first_wrong_case() } else { 0 };
    let shown = |lines: &[&str], most: usize, width: usize| {
        let mut shown: Vec<String> = lines.iter().take(most).map(|line| clipped(&printable(line), width)).collect();
        shown.extend(
            (lines.len() > most)
                .then(|| paint(DIM, say!("(외 {more}줄)", "({more} more lines)", more = lines.len() - most))),
        );
        if shown.is_empty() { vec![paint(DIM, pick("(없음)", "(nothing)"))] } else { shown }
    };
    let input: Vec<&str> = input.lines().collect();
    let fits = input.len() <= INPUT_LINES;
    let columns = [
        shown(&input, if fits { INPUT_LINES } else { 8 }, if fits { 62 } else { 40 }),
        shown(&right[same..], OUTPUT_LINES, 20),
        shown(&got[same..], OUTPUT_LINES, 28),
    ];
    let rows = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(|row| {
        columns.iter().map(|column| column.get(row).map_or(String::new(), |cell| format!("{cell}  "))).collect()
    });
    let table = typeset::table(
        &[pick("반례", "input"), pick("정답", "expected"), pick("내 출력", "got")],
        &rows.collect::<Vec<_>>(),
    );
    if fits {
        table
    } else {
        table
            + &paint(
                DIM,
                pick(
                    "전체 입력을 보려면 `--save 폴더` 옵션으로 저장하세요.",
                    "To get the whole input, add --save DIR.",
                ),
            )
            + "\n"
    }
}

pub(super) fn table(judged: &[Judged]) -> String {
    let rows = judged.iter().map(|(name, report)| {
        let ran = |text: String| if report.planned > 0 { text } else { "-".to_owned() };
        let size = report.failure.as_ref().map(|trial| format!("N={}", trial.test.size()));
        vec![
            printable(name),
            verdict(report.verdict),
            ran(format!("{}/{}", report.passed, report.planned)),
            ran(format!("{:.2} s", report.usage.cpu.as_secs_f64())),
            ran(format!("{:.0} MB", megabytes(report.usage))),
            size.unwrap_or_default(),
        ]
    });
    let heading = [
        pick("프로그램", "program"),
        pick("결과", "verdict"),
        pick("통과", "passed"),
        pick("시간", "time"),
        pick("메모리", "memory"),
        pick("반례", "fails at"),
    ];
    let (accepted, all) =
        (judged.iter().filter(|(_, report)| report.verdict == Verdict::Accepted).count(), judged.len());
    let summary = say!(
        "{all}개 중 {accepted}개가 맞았습니다. 자세한 내용은 파일 하나만 채점하면 볼 수 있습니다.",
        "{accepted} of {all} accepted. Judge one file alone for its details."
    );
    let table = typeset::table(&heading, &rows.collect::<Vec<_>>());
    let notes = judged.iter().filter_map(|(name, report)| Some(format!("{}: {}", printable(name), note(report)?)));
    let notes: String = notes.map(|note| typeset::wrap(&note, "- ") + "\n").collect();
    format!("{table}\n{notes}{}\n", paint(BOLD, summary))
}

/// The gist of a report in one sentence.
fn note(report: &Report) -> Option<String> {
    let named = (!report.mistakes.is_empty()).then(|| report.mistakes.join(", "));
    let hint = || Some(report.hints.first()?.split_inclusive(". ").next()?.trim_end());
    let error = || error_line(report.compiler_message.as_ref()?);
    named.or_else(|| hint().or_else(error).map(|text| clipped(text, 200)))
}
