//! What is found under debug output.

use super::*;

fn with_debug_lines(outcome: Outcome) -> Outcome {
    Outcome { output: format!("start 0 0\n{}", outcome.output), ..outcome }
}

#[test]
fn the_answers_under_extra_lines_are_judged_too() {
    let right = explained(SHARK, |input, _| with_debug_lines(right_output(task(SHARK), input)));
    assert!(
        matches!(right.explanation.findings[..], [Finding::Printing { fault: Printing::ExtraLines, .. }, Finding::RightBeneath { runs }] if runs == task(SHARK).suite().unwrap().len()),
        "{:?}",
        right.explanation
    );
    for problem in [SHARK, Problem::BATTLEFIELD] {
        let wrong =
            explained(problem, move |input, _| with_debug_lines(mistaken(problem, &["count-not-reset"], input)));
        assert_named(&wrong, Verdict::WrongAnswer, &["count-not-reset"]);
        let [Finding::Printing { elsewhere: None, .. }, Finding::WrongBeneath(trial), ..] =
            &wrong.explanation.findings[..]
        else {
            panic!("{:?}", wrong.explanation)
        };
        assert!(trial.input == wrong.counterexample().unwrap().input && trial.outcome.output.starts_with("start"));
    }
}

#[test]
fn a_crash_or_an_endless_loop_under_extra_lines_is_told_but_slowness_is_not() {
    let crash = || Outcome { exit: Exit::Code(1), ..printing("") };
    for (failing_side, failure, told) in [
        (3, crash as fn() -> Outcome, Some(Verdict::RuntimeError)),
        (3, endless, Some(Verdict::TimeLimit)),
        (20, endless, None),
    ] {
        let both = explained(SHARK, move |input, _| {
            if input.size.side == failing_side { failure() } else { with_debug_lines(right_output(task(SHARK), input)) }
        });
        let second = match &both.explanation.findings[..] {
            [Finding::Printing { .. }] => None,
            [Finding::Printing { .. }, Finding::FailsOtherwise(trial)] => Some(trial.verdict),
            others => panic!("{others:?}"),
        };
        assert_eq!((both.judgement.verdict, second), (Verdict::WrongAnswer, told));
        let page = page::render("", "", task(SHARK), &both, false, Lang::En);
        assert_eq!(page.contains("\"the other input\""), told.is_some());
    }
}

#[test]
fn extra_lines_that_the_case_shown_lacks_come_with_their_own_case() {
    let both = explained(SHARK, |input, _| {
        let outcome = mistaken(SHARK, &["count-not-reset"], input);
        if input.size.side == 2 { with_debug_lines(outcome) } else { outcome }
    });
    assert_named(&both, Verdict::WrongAnswer, &["count-not-reset"]);
    assert!(
        matches!(both.explanation.findings.last(), Some(Finding::Printing { elsewhere: Some(trial), .. }) if trial.input.size.side == 2)
    );
}
