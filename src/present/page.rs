//! A report as a page: the findings, the program's own arrays, and the right run beside the mistaken one.

use super::report::Report;
use super::words::{Hint, verdict_title};
use super::{arrays, basis, lines};
use crate::assess::Assessment;
use crate::explain::Reconstruction;
use crate::judge::Verdict;
use crate::lang::{Lang, printable, printable_block, tr};
use crate::problem::Task;
use crate::scene::Run;
use crate::scene::html::{self, Form, Page, Scene, Section};

/// The page shows `name`, which should be without the folders above it, since pages get shared.
pub(crate) fn render(
    title: &str,
    name: &str,
    task: &dyn Task,
    assessment: &Assessment,
    shows_fix: bool,
    lang: Lang,
) -> String {
    let report = Report::new(title, name, task.mistakes(), assessment, lang);
    let section = |form, ko, en, text| Section { heading: lang.pick::<&str>(ko, en).to_owned(), text, form };
    let safe_lines = |text: &str| text.lines().map(|line| printable(line) + "\n").collect();
    let form = match report.verdict {
        Verdict::Accepted => Form::Accepted,
        Verdict::NotJudged => Form::Undecided,
        _ => Form::Rejected,
    };
    let (with_case, plain): (Vec<&Hint>, Vec<&Hint>) = report.hints.iter().partition(|hint| hint.case.is_some());
    let basis = basis::sentence(&report, false, lang);
    let text = basis.into_iter().chain(plain.into_iter().map(Hint::text)).collect::<Vec<_>>().join("\n");
    let mut sections = vec![Section { heading: verdict_title(report.verdict, lang), text, form }];
    sections.extend(report.compiler_message.map(|message| section(Form::Leading, "컴파일러", "compiler", message)));
    let fix = report
        .fix
        .iter()
        .filter(|_| shows_fix)
        .map(|changes| lines::fix_lines(changes).into_iter().map(|line| line.1 + "\n").collect());
    sections.extend(fix.map(|text| section(Form::Leading, "고친 줄", "the change", text)));
    let first = report.counterexample.iter().map(|case| (None, case, "반례", "input"));
    let others = with_case
        .into_iter()
        .filter_map(|hint| Some((Some(hint), hint.case.as_ref()?, "다른 반례", "the other input")));
    for (hint, case, ko, en) in first.chain(others) {
        // A hint that introduces a case stands right above it.
        sections.extend(hint.map(|hint| section(Form::Note, "", "", hint.text())));
        sections.push(section(Form::Leading, ko, en, safe_lines(&case.input)));
        sections.push(section(Form::Verbatim, "정답", "expected", safe_lines(&case.expected)));
        sections.push(section(Form::Verbatim, "내 출력", "got", printable_block(&case.got)));
        if !case.stderr.trim().is_empty() {
            sections.push(section(Form::Leading, "표준 에러 출력", "standard error", printable_block(&case.stderr)));
        }
    }
    let marked = arrays::marked_lines(&assessment.explanation);
    let film = assessment.explanation.film.as_ref().map(|film| arrays::film(film, lang));
    let program =
        (!marked.is_empty() || film.is_some()).then(|| arrays::program(&assessment.source, &marked, film, lang));
    let scenes = Vec::from_iter(scene(task, assessment, lang));
    html::render(&Page { title, source: &printable(name), scenes, sections, program }, lang)
}

/// The right run of the first wrong case, and a labelled run that gives the program's answer to it.
pub(crate) fn scene(task: &dyn Task, assessment: &Assessment, lang: Lang) -> Option<Scene> {
    let failure = assessment.counterexample()?;
    let case = failure.first_wrong_answer().min(failure.input.size.cases.saturating_sub(1));
    let right = task.scene(&failure.input, case, lang)?;
    let other = assessment.explanation.reconstruction.as_ref().and_then(|reconstruction| {
        let (what, trace) = match reconstruction {
            Reconstruction::Mistaken { chosen, ids } => {
                (ids.join(" + "), task.mistakes().trace(chosen, &failure.input, case, lang)?)
            }
            Reconstruction::Departure(departure) => (tr!(lang, "추정", "a guess"), departure.trace(lang)?),
        };
        let label = tr!(
            lang,
            "내 프로그램을 추적하지 않고 재구성한 실행 ({what})",
            "Reconstructed, not traced from your program ({what})"
        );
        Some((label, Run { trace, answer: failure.answer_text().to_owned(), ..right }))
    });
    Some(Scene { right, other })
}
