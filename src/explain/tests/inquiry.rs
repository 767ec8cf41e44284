//! The search itself: its budget, the user's own input, and warm runs.

use super::*;

#[test]
fn running_out_of_time_is_told() {
    let hurried =
        explained_with(SHARK, &Settings { explain: Duration::from_nanos(1), ..settings() }, |_, _| printing("4"));
    assert!(last_hint(SHARK, &hurried).contains("--explain 30"), "{:?}", hurried.explanation);
}

#[test]
fn an_input_of_the_users_own_is_shrunk_and_its_result_kept() {
    let own = "4\n9 2 0 0\n2 0 0 0\n0 0 0 0\n0 0 0 1\n";
    let settings =
        Settings { plan: Plan { own_inputs: vec![own.into()], skips_suite: true, ..Plan::default() }, ..settings() };
    let shrunk = explained_with(SHARK, &settings, |input, _| mistaken(SHARK, &["equal-blocks"], input));
    assert!(
        side(&shrunk) == 2
            && matches!(shrunk.explanation.findings.last(), Some(Finding::OwnInput(trial)) if trial.input.text() == own)
    );
}

#[test]
fn what_only_warm_runs_do_explains_nothing() {
    // The suite's inputs go the same way warm and cold, so only the explanation meets the difference.
    let assessment = explained(SHARK, |input, job| {
        let is_misled = job.start == Start::Warm && !task(SHARK).suite().unwrap().contains(input);
        if is_misled { printing("77") } else { mistaken(SHARK, &["direction-order"], input) }
    });
    assert_named(&assessment, Verdict::WrongAnswer, &["direction-order"]);
    assert_eq!(side(&assessment), 3);
}
