//! What a program that may be only slow is told: of its other runs, of more time, and of PyPy.

use super::*;
use crate::assess::assess_built;
use crate::exec::{IsCancelled, fake};
use crate::explain::{PyPy, UnderPyPy};
use crate::problem::{Candidates, Draw, Mistakes, Task, TaskError};
use crate::schema::Effort;
use crate::toolchain::{self, Program, languages::PYPY};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

/// Grids from this side on take a slow program long.
const SLOW_SIDE: usize = 12;

fn right(input: &Input) -> Outcome {
    right_output(task(SHARK), input)
}

fn slow(input: &Input, seconds: f64) -> Outcome {
    if input.size.side >= SLOW_SIDE { right(input).taking(seconds) } else { right(input) }
}

/// A program that takes 20 s on large grids in CPython. Without `under_pypy`, there is no PyPy.
fn explained_with_pypy(settings: &Settings, under_pypy: Option<fn(&Input) -> Outcome>) -> Assessment {
    let read = |job: &Job| task(SHARK).read(job.input).unwrap();
    let program = || Program::from_command("fake", LIMITS).unwrap();
    let build = |runners, _: IsCancelled| {
        let behaviour = under_pypy.ok_or(toolchain::Error::NoTool(&PYPY))?;
        Ok(Some((fake::pool(runners, move |job| behaviour(&read(job))), program())))
    };
    let pool = fake::pool(settings.threads, move |job| slow(&read(job), 20.0));
    assess_built(task(SHARK), &program(), &pool, Some(&PyPy { plan: &settings.plan, build: &build }), settings, |_| ())
}

#[track_caller]
fn assert_told(assessment: &Assessment, told: &[&str], untold: &[&str]) {
    let [korean, english] = [Lang::Ko, Lang::En].map(|lang| hints(SHARK, assessment, lang).join("\n"));
    assert_named(assessment, Verdict::TimeLimit, &[]);
    assert!(told.iter().all(|text| english.contains(text)), "{english}");
    assert!(!untold.iter().any(|text| english.contains(text)), "{english}");
    assert!(korean.lines().zip(english.lines()).all(|(ko, en)| ko != en), "{korean}");
}

#[test]
fn a_right_program_is_told_its_time_and_that_its_answers_were_right() {
    let assessment = explained(SHARK, |input, _| slow(input, 20.0));
    assert_told(&assessment, &["is right, but takes 20 s", "runs that ended gave the right"], &["never end", "PyPy"]);
    let passed = assessment.judgement.passed;
    assert!(matches!(assessment.explanation.findings[1], Finding::RightWhereEnded { runs } if runs > passed));
}

#[test]
fn a_run_that_outlasts_the_longer_limit_may_still_be_endless() {
    let assessment = explained(SHARK, |input, _| slow(input, 40.0));
    assert_told(&assessment, &["within 32 s", "may never end", "runs that ended"], &["within 8 s", "takes"]);
}

#[test]
fn a_wrong_answer_after_the_limit_is_told_instead() {
    let assessment =
        explained(
            SHARK,
            |input, _| {
                if input.size.side >= SLOW_SIDE { printing("-7").taking(20.0) } else { right(input) }
            },
        );
    assert_told(&assessment, &["with more time it still fails", "got `-7`"], &["right answer", "never end"]);
}

#[test]
fn a_wrong_answer_on_another_input_is_told_instead() {
    let assessment =
        explained(SHARK, |input, _| if input.size.side == SLOW_SIDE + 1 { printing("-7") } else { slow(input, 20.0) });
    assert_told(&assessment, &["fails in another way"], &["runs that ended"]);
    let is_shown = |finding: &Finding| matches!(finding, Finding::FailsOtherwise(trial) if trial.outcome.output == "-7" && !trial.outcome.is_warm);
    assert!(assessment.explanation.findings.iter().any(is_shown));
}

#[test]
fn a_timeout_is_not_shrunk_to_one_that_barely_is() {
    let is_in_suite = |input: &Input| task(SHARK).suite().unwrap().contains(input);
    let assessment = explained(SHARK, move |input, _| slow(input, if is_in_suite(input) { 20.0 } else { 8.5 }));
    assert!(is_in_suite(&assessment.counterexample().unwrap().input));
    assert_told(&assessment, &["takes 20 s"], &[]);
}

#[test]
fn ctrl_c_in_the_longer_run_keeps_what_was_found() {
    static PRESSED: AtomicBool = AtomicBool::new(false);
    let press = |progress| {
        PRESSED.fetch_or(matches!(progress, Progress::Stalled(Some(limit)) if limit > LIMITS.cpu), Relaxed);
    };
    let settings = Settings { is_interrupted: &|| PRESSED.load(Relaxed), progress: &press, threads: 1, ..settings() };
    let assessment = explained_with_pypy(&settings, Some(right));
    assert_told(&assessment, &["within 8 s", "runs that ended", "Under PyPy it passes"], &["takes", "Time ran out"]);
}

#[test]
fn a_budget_too_short_for_a_longer_run_is_told() {
    let settings = Settings { explain: Duration::from_secs(1), ..settings() };
    let assessment = explained_with(SHARK, &settings, |input, _| slow(input, 20.0));
    assert_told(&assessment, &["within 8 s", "Time ran out"], &["takes"]);
}

#[test]
fn pypy_is_judged_on_the_whole_suite() {
    let all = format!("Under PyPy it passes all {} tests", task(SHARK).suite().unwrap().len());
    assert_told(&explained_with_pypy(&settings(), Some(|input| slow(input, 2.0))), &[&all, "--pypy"], &[]);
    let slow_later = |input: &Input| slow(input, input.size.side as f64 / 2.0);
    assert_told(&explained_with_pypy(&settings(), Some(slow_later)), &["under PyPy too", "that ended"], &["--pypy"]);
    assert_told(&explained_with_pypy(&settings(), None), &["not installed", PYPY.how_to_install()], &["passes"]);
}

#[test]
fn pypy_must_pass_the_input_that_is_shown_too() {
    let suite_alone =
        |input: &Input| if task(SHARK).suite().unwrap().contains(input) { right(input) } else { endless() };
    let assessment = explained_with_pypy(&settings(), Some(suite_alone));
    assert!(assessment.explanation.smaller.is_some());
    assert_told(&assessment, &["under PyPy too"], &["passes"]);
}

#[test]
fn a_wrong_answer_under_pypy_is_told_with_its_case() {
    let wrong_later = |input: &Input| if input.size.side == 20 { printing("-7") } else { right(input) };
    let assessment = explained_with_pypy(&settings(), Some(wrong_later));
    assert_told(&assessment, &["Under PyPy it fails on this input (wrong-answer)"], &["runs that ended", "--pypy"]);
    let found = &assessment.explanation.findings[1];
    assert!(matches!(found, Finding::UnderPyPy(UnderPyPy::Fails(trial)) if trial.input.size.side == 20));
}

/// `shark`, as if a right program could be slow on any input.
struct NothingIsSmall(&'static dyn Task);

impl Task for NothingIsSmall {
    fn small_side(&self) -> usize {
        0
    }
    fn limits(&self) -> (Duration, u64) {
        self.0.limits()
    }
    fn sides(&self) -> RangeInclusive<usize> {
        self.0.sides()
    }
    fn read(&self, text: &str) -> Result<Input, TaskError> {
        self.0.read(text)
    }
    fn suite(&self) -> Result<&[Input], TaskError> {
        self.0.suite()
    }
    fn fresh(&self, draw: &Draw) -> Result<Vec<Input>, TaskError> {
        self.0.fresh(draw)
    }
    fn is_valid(&self, input: &Input) -> Result<bool, TaskError> {
        self.0.is_valid(input)
    }
    fn solve(&self, input: &Input) -> Result<String, TaskError> {
        self.0.solve(input)
    }
    fn smaller<'a>(&'a self, input: &'a Input, effort: Effort, start: usize) -> Candidates<'a> {
        self.0.smaller(input, effort, start)
    }
    fn mistakes(&self) -> &dyn Mistakes {
        self.0.mistakes()
    }
}

#[test]
fn where_no_input_is_small_a_slow_program_is_neither_endless_nor_mistaken() {
    // It is slow just where this mistake would not end. Its first run takes so long that none is stopped early.
    let would_end = |input: &Input| mistaken(SHARK, &["empty-is-prey"], input).usage.cpu <= LIMITS.cpu;
    let program = move |input: &Input, _: &Job| right(input).taking(if would_end(input) { 3.0 } else { 20.0 });
    let first = task(SHARK).suite().unwrap().iter().find(|input| would_end(input)).unwrap();
    let settings = Settings { plan: Plan { own_inputs: vec![first.text().into()], ..Plan::default() }, ..settings() };
    assert_named(&assess_fake(task(SHARK), &settings, program), Verdict::TimeLimit, &["empty-is-prey"]);
    let assessment = assess_fake(Box::leak(Box::new(NothingIsSmall(task(SHARK)))), &settings, program);
    assert_told(&assessment, &["takes 20 s", "runs that ended"], &["never end", "empty-is-prey"]);
}
