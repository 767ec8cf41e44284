//! What is found of programs whose faults, and whose CPU times, are made up.

mod conditions;
mod extra_lines;
mod inquiry;
mod names;
mod slow;
mod time_limits;

use super::{Condition, Finding, Printing, Split, Untidiness};
use crate::assess::{Assessment, Settings};
use crate::exec::fake::{endless, printing};
use crate::exec::{Job, Outcome, Start};
use crate::judge::{Plan, Progress, Verdict};
use crate::present::{Report, page, terminal};
use crate::problem::{Feature, Input, Parameter};
use crate::system::Exit;
use crate::testing::{LIMITS, assess_fake, right_output, settings, task};
use crate::{Lang, Problem};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const SHARK: Problem = Problem::SHARK;
const SPRINT: Problem = Problem::SPRINT;
const WALK: &str = "the length of one walk";

fn hints(problem: Problem, assessment: &Assessment, lang: Lang) -> Vec<String> {
    Report::new("", "", task(problem).mistakes(), assessment, lang).hints.iter().map(|hint| hint.text()).collect()
}

/// Also checks that what is shown comes from cold runs, and that every finding has its words in both languages.
fn explained_with(
    problem: Problem,
    settings: &Settings,
    program: impl Fn(&Input, &Job) -> Outcome + Send + Sync + 'static,
) -> Assessment {
    let assessment = assess_fake(task(problem), settings, program);
    assert!(assessment.counterexample().is_none_or(|shown| !shown.outcome.is_warm));
    let [korean, english] = Lang::ALL.map(|lang| hints(problem, &assessment, lang));
    assert!(korean.iter().zip(&english).all(|(ko, en)| ko != en && !format!("{ko}{en}").contains('{')), "{korean:?}");
    assessment
}

fn explained(problem: Problem, program: impl Fn(&Input, &Job) -> Outcome + Send + Sync + 'static) -> Assessment {
    explained_with(problem, &settings(), program)
}

/// What a program with the first variant of each of these mistakes does.
fn mistaken(problem: Problem, ids: &[&str], input: &Input) -> Outcome {
    let mistakes = task(problem).mistakes();
    let chosen: Vec<usize> = ids
        .iter()
        .map(|&id| mistakes.variants().iter().position(|variant| variant.mistake.id == id).unwrap())
        .collect();
    let lines = |answers: Vec<String>| {
        (1..)
            .zip(answers)
            .map(|(case, answer)| problem.output_line(case, answer.parse().ok()) + "\n")
            .collect::<String>()
    };
    mistakes.predict(&chosen, input).map_or_else(endless, |answers| printing(lines(answers)))
}

/// The values of a feature in the right run; 1 for a feature that holds.
fn values(problem: Problem, input: &Input, name: &str) -> Vec<u64> {
    let found = task(problem).mistakes().features(input)[0].iter().find_map(|feature| match feature {
        Feature::Numbers(own, values) if own.1 == name => Some(values.clone()),
        Feature::Holds(own, holds) if own.1 == name => Some(vec![u64::from(*holds)]),
        _ => None,
    });
    found.unwrap()
}

fn plus(outcome: Outcome, amount: i64) -> Outcome {
    outcome.output.trim().parse::<i64>().map_or(outcome, |answer| printing((answer + amount).to_string()))
}

/// A program whose answer is one too high where a value of the feature `is_faulty`.
fn wrong_where(problem: Problem, name: &'static str, is_faulty: fn(&u64) -> bool) -> Assessment {
    explained(problem, move |input, _| {
        plus(right_output(task(problem), input), values(problem, input, name).iter().any(is_faulty).into())
    })
}

fn side(assessment: &Assessment) -> usize {
    assessment.counterexample().unwrap().input.size.side
}

#[track_caller]
fn split(assessment: &Assessment) -> (&'static str, Condition, usize) {
    let [Finding::FailsOnlyWhen(Split { name, condition, outside, .. }), ..] = assessment.explanation.findings[..]
    else {
        panic!("{:?}", assessment.explanation)
    };
    (name.1, condition, outside.0)
}

fn last_hint(problem: Problem, assessment: &Assessment) -> String {
    hints(problem, assessment, Lang::En).pop().unwrap()
}

#[track_caller]
fn assert_named(assessment: &Assessment, verdict: Verdict, ids: &[&str]) {
    assert_eq!(
        (assessment.judgement.verdict, &assessment.explanation.mistakes[..]),
        (verdict, ids),
        "{:?}",
        assessment.explanation
    );
}
