//! The verdict is the one that cold runs under the real limits give, whatever the quick runs did.

use super::{Error, Judgement, Plan, Verdict};
use crate::Problem;
use crate::assess::Settings;
use crate::exec::fake::{endless, printing};
use crate::exec::{Excess, Job, Outcome, Start};
use crate::problem::{Draw, Input, Task, TaskError};
use crate::system::Usage;
use crate::testing::{LIMITS, assess_fake, right_output, settings, task};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

fn verdict_only() -> Settings<'static> {
    Settings { explain: Duration::ZERO, ..settings() }
}

/// `program` gets the input's place in the suite, the job and the right outcome. Also returns the places run cold.
fn judged(program: impl Fn(usize, &Job, Outcome) -> Outcome + Send + Sync + 'static) -> (Judgement, Vec<usize>) {
    let (shark, cold) = (task(Problem::SHARK), Arc::new(Mutex::new(Vec::new())));
    let log = Arc::clone(&cold);
    let assessment = assess_fake(shark, &verdict_only(), move |input, job| {
        let place = shark.suite().unwrap().iter().position(|known| known == input).unwrap();
        log.lock().unwrap().extend((job.start == Start::Cold).then_some(place));
        program(place, job, right_output(shark, input))
    });
    let mut cold = cold.lock().unwrap().clone();
    cold.sort();
    (assessment.judgement, cold)
}

fn suite_length() -> usize {
    task(Problem::SHARK).suite().unwrap().len()
}

#[test]
fn the_heaviest_runs_alone_are_repeated_cold_and_give_the_figures() {
    let (judgement, cold) = judged(|place, job, right| match (place, job.start) {
        (40, Start::Warm) => right.taking(0.2),
        (40, Start::Cold) => right.taking(0.3),
        (90, _) => Outcome { usage: Usage { memory: 99 << 20, ..right.usage }, ..right },
        _ => right,
    });
    assert_eq!((judgement.verdict, cold), (Verdict::Accepted, vec![40, 90, suite_length() - 1]));
    assert_eq!((judgement.usage.cpu, judgement.usage.memory), (Duration::from_millis(300), 99 << 20));
}

#[test]
fn a_failure_is_repeated_cold() {
    let (judgement, cold) = judged(|place, _, right| if place == 30 { printing("77") } else { right });
    assert_eq!((judgement.verdict, judgement.passed), (Verdict::WrongAnswer, 30));
    assert!(!judgement.failure().unwrap().outcome.is_warm && cold.contains(&30) && cold.len() <= 4);
}

#[test]
fn a_failure_that_only_warm_runs_have_blames_no_program() {
    for failure in [printing("77"), endless()] {
        let (judgement, cold) = judged(
            move |place, job, right| if place >= 30 && job.start == Start::Warm { failure.clone() } else { right },
        );
        assert_eq!((judgement.verdict, judgement.passed), (Verdict::Accepted, suite_length()));
        assert!((30..suite_length()).all(|place| cold.contains(&place)));
    }
}

#[test]
fn a_program_that_only_warm_runs_accept_fails_where_cold_runs_first_do() {
    let (judgement, _) =
        judged(|place, job, right| if place >= 7 && job.start == Start::Cold { printing("77") } else { right });
    assert_eq!((judgement.verdict, judgement.passed), (Verdict::WrongAnswer, 7));
}

#[test]
fn a_failure_of_a_cold_run_stands_though_it_would_not_come_again() {
    let (has_failed, last) = (AtomicBool::new(false), suite_length() - 1);
    let (judgement, _) = judged(move |place, job, right| {
        if place == last && job.start == Start::Cold && !has_failed.swap(true, Relaxed) {
            printing("77")
        } else {
            right
        }
    });
    assert_eq!((judgement.verdict, judgement.passed), (Verdict::WrongAnswer, last));
}

#[test]
fn where_a_cold_start_comes_near_a_limit_every_run_is_cold() {
    let (slow, _) = judged(|place, job, right| match job.start {
        Start::Cold => right.taking(if place == 12 { 8.1 } else { 4.1 }),
        Start::Warm => right,
    });
    assert_eq!((slow.verdict, slow.passed), (Verdict::TimeLimit, 12));
    let (large, _) = judged(|place, job, right| match job.start {
        Start::Cold if place == 12 => Outcome { excess: Some(Excess::Memory), ..right },
        Start::Cold => Outcome { usage: Usage { memory: LIMITS.memory * 3 / 4, ..right.usage }, ..right },
        Start::Warm => right,
    });
    assert_eq!((large.verdict, large.passed), (Verdict::MemoryLimit, 12));
}

#[test]
fn only_the_real_limit_makes_a_timeout() {
    for (seconds, verdict) in [(0.6, Verdict::Accepted), (7.9, Verdict::Accepted), (8.1, Verdict::TimeLimit)] {
        let (judgement, _) = judged(move |place, _, right| if place == 50 { right.taking(seconds) } else { right });
        assert_eq!((judgement.verdict, judgement.usage.cpu.as_secs_f64()), (verdict, seconds.min(8.0)));
    }
}

#[test]
fn one_stall_blames_no_program() {
    let has_stalled = AtomicBool::new(false);
    let stalled = || Outcome { excess: Some(Excess::Wall), ..printing("") };
    let (once, _) =
        judged(move |place, _, right| if place == 5 && !has_stalled.swap(true, Relaxed) { stalled() } else { right });
    let (always, _) = judged(move |place, _, right| if place == 5 { stalled() } else { right });
    assert_eq!((once.verdict, always.verdict), (Verdict::Accepted, Verdict::TimeLimit));
}

#[test]
fn a_search_goes_on_until_a_fresh_input_fails() {
    let shark = task(Problem::SHARK);
    let settings =
        Settings { plan: Plan { search: Some((Duration::from_secs(9000), 1)), ..Plan::default() }, ..verdict_only() };
    let program = move |input: &Input, _: &Job| {
        if input.size.side == 19 && !shark.suite().unwrap().contains(input) {
            printing("-")
        } else {
            right_output(shark, input)
        }
    };
    let judgement = assess_fake(shark, &settings, program).judgement;
    assert_eq!((judgement.verdict, judgement.failure().unwrap().input.size.side), (Verdict::WrongAnswer, 19));
    assert!(judgement.passed >= suite_length() && judgement.planned == judgement.passed + 1);
}

/// The least that a task can be: fixed inputs, and answers from a reference that may fail.
struct Lengths(Vec<Input>);

impl Task for Lengths {
    fn limits(&self) -> (Duration, u64) {
        (LIMITS.cpu, 1)
    }

    fn sides(&self) -> RangeInclusive<usize> {
        1..=9
    }

    fn read(&self, text: &str) -> Result<Input, TaskError> {
        Ok(Input::new(text, crate::problem::Size { side: text.len(), cells: text.len(), cases: 1 }, ()))
    }

    fn suite(&self) -> Result<&[Input], TaskError> {
        Ok(&self.0)
    }

    fn fresh(&self, _: &Draw) -> Result<Vec<Input>, TaskError> {
        Ok(Vec::new())
    }

    fn is_valid(&self, _: &Input) -> Result<bool, TaskError> {
        Ok(true)
    }

    fn solve(&self, input: &Input) -> Result<String, TaskError> {
        match input.text() {
            "broken" => Err(TaskError::Unreadable(Problem::SHARK.parse("").unwrap_err())),
            text => Ok(format!("{text}\n{}\n", text.len())),
        }
    }
}

fn lengths(texts: &[&str]) -> &'static dyn Task {
    Box::leak(Box::new(Lengths(texts.iter().map(|text| Lengths(Vec::new()).read(text).unwrap()).collect())))
}

#[test]
fn a_task_of_plain_text_is_judged_and_explained() {
    let words = lengths(&["a", "bb", "ccc", "dddd"]);
    let assessment = assess_fake(words, &settings(), |input, _| {
        printing(format!("{}\n{}", input.text(), input.text().len().min(2)))
    });
    assert_eq!(
        (assessment.judgement.verdict, assessment.counterexample().unwrap().input.text()),
        (Verdict::WrongAnswer, "ccc")
    );
    assert!(assessment.explanation.findings.is_empty(), "{assessment:?}");
}

#[test]
fn a_task_that_fails_blames_no_program() {
    let program = |input: &Input, _: &Job| printing(format!("{}\n{}", input.text(), input.text().len()));
    let assessment = assess_fake(lengths(&["a", "broken", "ccc"]), &settings(), program);
    assert!(matches!(assessment.judgement, Judgement { verdict: Verdict::NotJudged, error: Some(Error::Task(_)), .. }));
    assert!(assessment.counterexample().is_none());
}
