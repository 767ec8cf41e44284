//! The playground: the right answer to a typed input, and the learner's program on it.

mod board;
mod reading;

use super::program::{Asked, Program};
use super::refusal::{Refusal, Reply};
use super::{Site, lock};
use crate::assess::{Settings, assess};
use crate::exec::IsCancelled;
use crate::folder::{Admission, FolderTask, with_plain_line_ends};
use crate::judge::Plan;
use crate::lang::{Lang, clipped, printable, printable_block, tr};
use crate::paste::InputError;
use crate::present::{Digest, Report, verdict_name};
use crate::problem::Task;
use crate::repository::Named;
use crate::scene::html;
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

#[derive(Deserialize)]
pub(super) struct Solve {
    problem: String,
    input: String,
    /// The case to draw, from 0.
    #[serde(default)]
    case: usize,
}

#[derive(Deserialize)]
pub(super) struct Try {
    problem: String,
    input: String,
    program: Asked,
}

/// Tries run one at a time and beside the queue, so that none waits for an explanation. A later one ends the earlier.
#[derive(Default)]
pub(super) struct Tries {
    count: AtomicU64,
    turn: Mutex<()>,
}

/// The `Solved` of `page/playground.js`.
pub(super) fn solve(site: &Site, Solve { problem, input, case }: Solve, lang: Lang) -> Reply {
    check_size(&input, lang)?;
    let problem = match &site.shelf.find(&problem, lang)?.problem {
        Named::BuiltIn(problem) => *problem,
        Named::Folder(path) => {
            let folder = site.shelf.read(path, lang)?;
            let task = FolderTask::new(&folder, site.context(&site.options.is_stopped, &|_| ()));
            let answer =
                task.answer(&admit(&task, &input, lang)?).map_err(|fault| Refusal::of_fault(&fault, path, lang))?;
            return Ok(json!({"output": printable_block(&clipped(&answer, Digest::LONGEST_CASE)), "notes": []}));
        }
    };
    let read = match reading::first_input(problem.definition(), &input, lang) {
        Ok(read) => read,
        Err(error) => return Ok(json!({"error": misreading(&error, lang)})),
    };
    let task = problem.task();
    let (input, case) = (task.read(&read.text).ok(), case.min(read.cases.saturating_sub(1)));
    let scene = input.as_ref().and_then(|input| task.scene(input, case, lang));
    let outside = read.broken_limit.map(|limit| {
        tr!(
            lang,
            "대회의 제한을 벗어난 입력이라 맞는 프로그램도 틀릴 수 있습니다({limit})",
            "this input is outside the contest's limits, so a right program may fail it ({limit})"
        )
    });
    Ok(json!({
        "output": input.and_then(|input| task.solve(&input).ok()),
        "isPart": read.note.is_some(),
        "notes": Vec::from_iter(read.note.into_iter().chain(outside)),
        "cases": read.cases,
        "board": board::editable(problem.definition(), &read.text, case),
        "replay": scene.map(|scene| html::replay(&[scene.into()], lang)),
    }))
}

pub(super) fn try_program(site: &Site, Try { problem, input, program }: Try, lang: Lang) -> Reply {
    check_size(&input, lang)?;
    let (known, program) = (site.shelf.find(&problem, lang)?, Program::new(site, program, lang)?);
    let number = site.tries.count.fetch_add(1, Relaxed) + 1;
    let is_cancelled = || site.tries.count.load(Relaxed) != number || (site.options.is_stopped)();
    let _turn = lock(&site.tries.turn);
    Ok(match &known.problem {
        Named::BuiltIn(problem) => {
            let read = reading::first_input(problem.definition(), &input, lang);
            let read = read.map_err(|error| Refusal::unusable(error.message(lang)))?;
            run(site, &*problem.task(), &program, read.text, &is_cancelled, lang)
        }
        Named::Folder(path) => {
            let folder = site.shelf.read(path, lang)?;
            let task = FolderTask::new(&folder, site.context(&is_cancelled, &|_| ()));
            run(site, &task, &program, admit(&task, &input, lang)?, &is_cancelled, lang)
        }
    })
}

fn run(
    site: &Site,
    task: &dyn Task,
    program: &Program,
    input: String,
    is_interrupted: IsCancelled,
    lang: Lang,
) -> Value {
    let settings = Settings {
        build: program.build(site),
        plan: Plan { own_inputs: vec![input], skips_suite: true, ..Plan::default() },
        threads: 1,
        explain: Duration::ZERO,
        is_interrupted,
        progress: &|_| (),
    };
    let assessment = assess(task, &program.submission(), &settings, |_| ());
    let (report, judgement) = (Report::new("", "", task.mistakes(), &assessment, lang), &assessment.judgement);
    let trial = judgement.trials.last().filter(|_| judgement.error.is_none());
    json!({
        "name": program.shown_name(),
        "verdict": report.verdict,
        "words": verdict_name(report.verdict, lang),
        "digest": Digest::new(&report, &assessment, lang).showing(trial, lang),
    })
}

fn check_size(input: &str, lang: Lang) -> Reply<()> {
    let most = Digest::LONGEST_CASE >> 10;
    let words = || {
        tr!(
            lang,
            "입력이 {most} KB를 넘습니다. 이렇게 큰 입력은 파일로 저장해서 gridrun solve로 푸세요.",
            "The input is larger than {most} KB. Save it as a file, and use gridrun solve."
        )
    };
    (input.len() <= Digest::LONGEST_CASE).then_some(()).ok_or_else(|| Refusal::too_large(words()))
}

/// The text as a folder's validators accept it.
fn admit(task: &FolderTask, input: &str, lang: Lang) -> Reply<String> {
    let admission = task.programs.admit_given(&with_plain_line_ends(input));
    match admission.map_err(|fault| Refusal::of_fault(&fault, &task.folder().path, lang))? {
        Admission::Valid(text) => Ok(text),
        Admission::Invalid { validator, said } => Err(Refusal::unusable(tr!(
            lang,
            "문제의 조건에 맞지 않는 입력입니다. {validator}: {said}",
            "This is no legal input. {validator}: {said}",
            validator = printable(validator)
        ))),
    }
}

fn misreading(error: &InputError, lang: Lang) -> Value {
    let excerpt = error.excerpt().map(|excerpt| {
        let (text, marked) = (&excerpt.text, &excerpt.marked);
        [text.get(..marked.start), text.get(marked.clone()), text.get(marked.end..)].map(Option::unwrap_or_default)
    });
    json!({
        "message": error.message(lang), "advice": error.advice(lang),
        "line": error.line(), "column": error.column(), "excerpt": excerpt,
    })
}
