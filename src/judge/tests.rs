//! The problems' own programs before the judge.

use super::{Report, Settings, Submission, Test, Verdict, judge};
use crate::problem::WrongProgram;
use crate::problem::written_cases;
use crate::{Lang, Problem};
use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// `None` when the toolchain is missing, which only CI takes for a failure.
pub(crate) fn judged(
    problem: Problem,
    extension: &str,
    source: &str,
    adjust: impl FnOnce(&mut Settings),
) -> Option<Report> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("Main.{extension}"));
    std::fs::write(&path, source).unwrap();
    let interrupted = AtomicBool::new(false);
    // A busy machine must not cut an explanation short.
    let mut settings =
        Settings { threads: 2, explain: Duration::from_secs(900), ..Settings::new(problem, Lang::En, &interrupted) };
    adjust(&mut settings);
    let report = judge(&Submission::File(path), &settings);
    if report.verdict == Verdict::NotJudged
        && report.hints[0].contains("was not found")
        && std::env::var_os("CI").is_none()
    {
        // Not `eprintln!`, which the test runner would hide.
        std::io::stderr().write_all(format!("skipped: {}\n", report.hints[0]).as_bytes()).unwrap();
        return None;
    }
    Some(report)
}

fn judged_wrong(problem: Problem, wrong: WrongProgram, is_explained: bool) -> Option<Report> {
    let (extension, model) = problem.definition().lesson().models[0];
    assert!(wrong.edits.iter().all(|(right, _)| model.contains(right)), "{}", wrong.mistake);
    let report = judged(problem, extension, &wrong.source(model), |settings| {
        settings.time_limit = wrong.never_ends.then_some(Duration::from_secs(1));
        settings.explain *= u32::from(is_explained);
    })?;
    let verdict = if wrong.never_ends { Verdict::TimeLimit } else { Verdict::WrongAnswer };
    assert_eq!(report.verdict, verdict, "{}: {:?}", wrong.mistake, report.hints);
    Some(report)
}

#[test]
fn a_wrong_program_for_each_mistake_is_caught() {
    for &problem in Problem::all() {
        problem.definition().wrong_programs().into_iter().for_each(|wrong| drop(judged_wrong(problem, wrong, false)));
    }
}

fn check_explanations(problem: Problem) {
    let variations = problem.definition().variations();
    let mut misses = Vec::new();
    for wrong in problem.definition().wrong_programs() {
        let started = std::time::Instant::now();
        let Some(report) = judged_wrong(problem, wrong, true) else { return };
        let mistake = variations.variants().iter().find(|variant| variant.mistake.id == wrong.mistake).unwrap().mistake;
        let (found, example) = (report.failure.unwrap().test, Test::new(problem, written_cases(mistake.example)));
        println!("{problem:?} {} in {:.1?}: {:?}", wrong.mistake, started.elapsed(), found.input());
        if report.mistakes != [wrong.mistake] || found.size() > example.size() || !problem.spec().allows(&found.cases) {
            misses.push((wrong.mistake, report.mistakes, found.size(), report.hints));
        }
    }
    assert_eq!(misses, []);
}

#[test]
#[ignore = "slow"]
fn each_shark_mistake_is_named_on_a_case_as_small_as_its_example() {
    check_explanations(Problem::SHARK);
}

#[test]
#[ignore = "slow"]
fn each_battlefield_mistake_is_named_on_a_case_as_small_as_its_example() {
    check_explanations(Problem::BATTLEFIELD);
}

#[test]
#[ignore = "slow"]
fn each_sprint_mistake_is_named_on_a_case_as_small_as_its_example() {
    check_explanations(Problem::SPRINT);
}
