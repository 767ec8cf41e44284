//! A report as a page: the findings, and the right run beside the mistaken one.

use crate::Problem;
use crate::cli::ui::{self, pick, say};
use crate::judge::Report;
use crate::lang::printable;
use crate::scene::LARGEST_DRAWN_SIDE;
use crate::scene::html::{self, Finding, Page, Scene};

pub(super) fn render(problem: Problem, name: &str, report: &Report) -> String {
    let finding = |heading: &str, text: String, verbatim| Finding { heading: heading.to_owned(), text, verbatim };
    let mut findings = vec![finding(&report.verdict.title(ui::lang()), report.hints.join("\n"), false)];
    findings
        .extend(report.compiler_message.clone().map(|message| finding(pick("컴파일러", "compiler"), message, true)));
    let (mut right, mut other) = (None, None);
    if let Some(failure) = &report.failure {
        let got: Vec<String> = failure.outcome.output.lines().map(printable).collect();
        findings.push(finding(pick("반례", "input"), failure.test.input(), true));
        findings.push(finding(pick("정답", "expected"), failure.test.expected(), true));
        findings.push(finding(pick("내 출력", "got"), got.join("\n"), true));
        let run = |trace| problem.definition().replay(failure.first_wrong_case() as u64 + 1, trace);
        let grid =
            failure.test.cases.get(failure.first_wrong_case()).filter(|_| failure.test.size() <= LARGEST_DRAWN_SIDE);
        right = grid.map(|grid| run(problem.definition().trace(grid, ui::lang())));
        other = report.reconstruction.clone().map(|(what, trace)| {
            (
                say!(
                    "재구성한 실행 ({what}). 내 프로그램을 추적한 것은 아닙니다",
                    "Reconstructed, not traced from your program ({what})"
                ),
                run(trace),
            )
        });
    }
    let scenes =
        right.iter().map(|right| Scene { right, other: other.as_ref().map(|(label, run)| (label.clone(), run)) });
    html::render(
        &Page { title: problem.title(ui::lang()), source: &printable(name), scenes: scenes.collect(), findings },
        ui::lang(),
    )
}
