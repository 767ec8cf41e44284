//! A report as text for a terminal. All that a program printed goes through `printable`.

use super::basis;
use super::lines::fix_lines;
use super::report::{Counterexample, Report};
use super::words::{verdict_name, verdict_title};
use crate::judge::Verdict;
use crate::lang::{Lang, clipped, printable, tr};
use crate::problem::significant_lines;
use crate::typeset::{self, BAD, BOLD, DIM, GOOD, paint};

/// The most lines, and the most characters of each, that fit one screen with the rest.
const WHOLE_INPUT: (usize, usize) = (22, 62);
const START_OF_INPUT: (usize, usize) = (8, 40);
const EXPECTED: (usize, usize) = (5, 20);
const GOT: (usize, usize) = (5, 28);
const STDERR: (usize, usize) = (8, 78);

fn painted(verdict: Verdict, lang: Lang) -> String {
    paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, verdict_title(verdict, lang))
}

/// The verdict, its figures, and the compiler's message or the failing case.
pub(crate) fn verdict(report: &Report, lang: Lang) -> String {
    let language = report.language.map(|language| format!(" ({language})")).unwrap_or_default();
    let mut text = format!("{}  {}{language}\n", painted(report.verdict, lang), printable(&report.program));
    if let Some(figures) = report.figures(lang) {
        text += &format!("{}\n", paint(DIM, figures));
        text.extend(basis::sentence(report, true, lang).map(|basis| typeset::wrap(&basis, "") + "\n"));
    }
    text.extend(report.compiler_message.iter().map(|message| format!("\n{message}\n")));
    text.extend(report.counterexample.iter().map(|case| format!("\n{}", with_stderr(case, lang))));
    text
}

/// What follows the [`verdict`] of `shown`: a smaller case if there is one, the hints, and the command to run next.
pub(crate) fn explanation(report: &Report, shown: &Report, next: Option<&str>, shows_fix: bool, lang: Lang) -> String {
    let mut text = String::new();
    let is_new = |case: &&Counterexample| shown.counterexample.as_ref().is_none_or(|shown| shown.input != case.input);
    if let Some(case) = report.counterexample.as_ref().filter(is_new) {
        let lead = lang.pick("더 간단한 반례를 찾았습니다:", "It also fails on a simpler case:");
        text += &format!("\n{lead}\n{}", with_stderr(case, lang));
    }
    if !report.hints.is_empty() {
        text.push('\n');
    }
    // The hint of a fix is the first.
    let mut fix = report.fix.as_ref().map(|changes| match shows_fix {
        true => fix_lines(changes)
            .into_iter()
            .map(|(is_new, line)| format!("  {}\n", paint(if is_new { GOOD } else { BAD }, line)))
            .collect(),
        false => format!(
            "  {}\n",
            paint(
                DIM,
                lang.pick(
                    "직접 찾아보세요. 고친 줄을 보려면 --show-fix를 붙이세요.",
                    "Try to find it yourself, or add --show-fix to see it."
                )
            )
        ),
    });
    for hint in &report.hints {
        text += &(typeset::wrap(&hint.text(), "- ") + "\n");
        text.extend(fix.take());
        let case = hint.case.iter().map(|case| side_by_side(case, lang)).collect::<String>();
        text.extend(case.lines().map(|line| format!("  {line}\n")));
    }
    if let Some(command) = next {
        let lead = match report.basis {
            Some(_) => lang.pick("고친 뒤에는:", "After fixing it, run:"),
            None => lang.pick(
                "그림으로 보려면 --open을 붙이세요. 고친 뒤에는:",
                "Add --open to see it in pictures. After fixing it, run:",
            ),
        };
        text += &format!("\n{}\n{command}\n", paint(DIM, lead));
    }
    text
}

/// The first lines that fit, safe to print, and how many more there are.
fn start_of(lines: &[&str], (most, width): (usize, usize), lang: Lang) -> Vec<String> {
    let mut shown: Vec<String> = lines.iter().take(most).map(|line| clipped(&printable(line), width)).collect();
    shown.extend(match lines.len().saturating_sub(most) {
        0 => None,
        1 => Some(paint(DIM, lang.pick("(외 1줄)", "(1 more line)"))),
        more => Some(paint(DIM, tr!(lang, "(외 {more}줄)", "({more} more lines)"))),
    });
    shown
}

/// A case, and below it the program's own debug output.
fn with_stderr(case: &Counterexample, lang: Lang) -> String {
    let (table, lines) = (side_by_side(case, lang), significant_lines(&case.stderr));
    if lines.is_empty() {
        return table;
    }
    // The text is cut short already, so how many lines follow is not known.
    let mut shown = start_of(&lines[..lines.len().min(STDERR.0)], STDERR, lang);
    shown.extend((lines.len() > STDERR.0).then(|| paint(DIM, "…")));
    let heading = paint(BOLD, lang.pick("표준 에러 출력", "standard error"));
    format!("{table}\n{heading}\n{}\n", shown.join("\n"))
}

/// The input, the right answer and the program's output.
fn side_by_side(case: &Counterexample, lang: Lang) -> String {
    let (right, got) = (significant_lines(&case.expected), significant_lines(&case.got));
    // Of many answers, the first that differs is the one to see.
    let same = if right.len() > EXPECTED.0 { case.first_wrong_line } else { 0 };
    let nothing = case.stopped.map_or(lang.pick("없음", "nothing"), |verdict| verdict_name(verdict, lang));
    let column = |lines: &[&str], room| match lines {
        [] => vec![paint(DIM, format!("({nothing})"))],
        _ => start_of(lines, room, lang),
    };
    let input: Vec<&str> = case.input.lines().collect();
    let fits = input.len() <= WHOLE_INPUT.0;
    let columns = [
        column(&input, if fits { WHOLE_INPUT } else { START_OF_INPUT }),
        column(&right[same..], EXPECTED),
        column(&got[same..], GOT),
    ];
    let rows = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(|row| {
        columns.iter().map(|column| column.get(row).map_or(String::new(), |cell| format!("{cell}  "))).collect()
    });
    let heading = [lang.pick("반례", "input"), lang.pick("정답", "expected"), lang.pick("내 출력", "got")];
    let table = typeset::table(&heading, &rows.collect::<Vec<_>>());
    let advice =
        lang.pick("전체 입력을 보려면 `--save 폴더` 옵션으로 저장하세요.", "To get the whole input, add --save DIR.");
    let is_whole = fits && input.iter().all(|line| line.chars().count() <= WHOLE_INPUT.1);
    if is_whole { table } else { format!("{table}{}\n", paint(DIM, advice)) }
}

/// Many programs, a row each.
pub(crate) fn table(reports: &[Report], lang: Lang) -> String {
    let rows = reports.iter().map(|report| {
        let ran = |text: String| if report.runs > 0 { text } else { "-".to_owned() };
        vec![
            printable(&report.program),
            painted(report.verdict, lang),
            ran(format!("{}/{}", report.passed, report.runs)),
            ran(format!("{:.2} s", report.cpu_seconds)),
            ran(format!("{:.0} MB", report.memory_mb)),
            match (&report.counterexample, &report.basis) {
                (Some(case), None) => format!("N={}", case.side),
                (Some(case), Some(_)) => basis::size(case.input.len(), lang),
                (None, _) => String::new(),
            },
        ]
    });
    let heading = [
        lang.pick("프로그램", "program"),
        lang.pick("결과", "verdict"),
        lang.pick("통과", "passed"),
        lang.pick("시간", "time"),
        lang.pick("메모리", "memory"),
        lang.pick("반례", "fails at"),
    ];
    let (accepted, all) = (reports.iter().filter(|report| report.verdict == Verdict::Accepted).count(), reports.len());
    let summary = tr!(
        lang,
        "{all}개 중 {accepted}개가 맞았습니다. 자세한 내용은 파일 하나만 채점하면 볼 수 있습니다.",
        "{accepted} of {all} accepted. Judge one file alone for its details."
    );
    let notes =
        reports.iter().filter_map(|report| Some(format!("{}: {}", printable(&report.program), report.gist.as_ref()?)));
    let notes: String = notes.map(|note| typeset::wrap(&note, "- ") + "\n").collect();
    let basis = reports.iter().find_map(|report| basis::sentence(report, true, lang));
    let notes = notes + &basis.map(|basis| typeset::wrap(&basis, "") + "\n").unwrap_or_default();
    format!("{}\n{notes}{}\n", typeset::table(&heading, &rows.collect::<Vec<_>>()), paint(BOLD, summary))
}
