//! The problems' own programs before the judge.

use super::{Report, Settings, Submission, Verdict, judge};
use crate::{Lang, Problem};
use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// `None` when the toolchain is missing, which only CI takes for a failure.
pub(super) fn judged(problem: Problem, extension: &str, source: &str, time_limit: Option<Duration>) -> Option<Report> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("Main.{extension}"));
    std::fs::write(&path, source).unwrap();
    let interrupted = AtomicBool::new(false);
    let report = judge(
        &Submission::File(path),
        &Settings { threads: 2, time_limit, ..Settings::new(problem, Lang::En, &interrupted) },
    );
    if report.verdict == Verdict::NotJudged
        && report.hints[0].contains("was not found")
        && std::env::var_os("CI").is_none()
    {
        writeln!(std::io::stderr(), "skipped: {}", report.hints[0]).unwrap();
        return None;
    }
    Some(report)
}

fn check_wrong_programs(problem: Problem) {
    let (extension, model) = problem.0.models()[0];
    for wrong in problem.0.wrong_programs() {
        assert!(wrong.edits.iter().all(|(right, _)| model.contains(right)), "{}", wrong.mistake);
        let limit = wrong.never_ends.then_some(Duration::from_millis(700));
        let Some(report) = judged(problem, extension, &wrong.source(model), limit) else { return };
        let verdict = if wrong.never_ends { Verdict::TimeLimit } else { Verdict::WrongAnswer };
        assert_eq!(report.verdict, verdict, "{}: {:?}", wrong.mistake, report.hints);
    }
}

#[test]
fn each_wrong_shark_is_caught() {
    check_wrong_programs(Problem::SHARK);
}

#[test]
fn each_wrong_battlefield_is_caught() {
    check_wrong_programs(Problem::BATTLEFIELD);
}

#[test]
fn each_wrong_sprint_is_caught() {
    check_wrong_programs(Problem::SPRINT);
}
