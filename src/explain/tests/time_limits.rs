//! Programs that are slow or never end.

use super::*;

#[test]
fn only_an_input_too_small_to_be_slow_shows_an_endless_loop() {
    let slow = explained(SHARK, |input, _| {
        right_output(task(SHARK), input).taking(2f64.powi(input.size.cells.min(40) as i32) / 1e6)
    });
    assert!(
        side(&slow) == 5 && matches!(slow.explanation.findings[0], Finding::SlowOrEndless(_)),
        "{:?}",
        slow.explanation
    );
    assert!(matches!(explained(SHARK, |_, _| endless()).explanation.findings[0], Finding::Endless(_)));
}

#[test]
fn other_endless_loops_are_not_taken_for_eating_empty_cells() {
    fn cells(input: &Input) -> Vec<&str> {
        input.text().split_whitespace().skip(1).collect()
    }
    let while_fish_remain: fn(&Input) -> bool = |input| cells(input).iter().any(|cell| !matches!(*cell, "0" | "9"));
    let fish_never_cleared: fn(&Input) -> bool = |input| !values(SHARK, input, WALK).is_empty();
    let nothing_marked_as_visited: fn(&Input) -> bool = |input| {
        let (cells, side) = (cells(input), input.size.side);
        let start = cells.iter().position(|&cell| cell == "9").unwrap();
        let is_near = |at: usize| (at / side).abs_diff(start / side) + (at % side).abs_diff(start % side) == 1;
        (0..cells.len()).any(|at| is_near(at) && cells[at] <= "2")
    };
    for never_ends in [while_fish_remain, fish_never_cleared, nothing_marked_as_visited] {
        let looping = explained(
            SHARK,
            move |input, _| if never_ends(input) { endless() } else { right_output(task(SHARK), input) },
        );
        assert_named(&looping, Verdict::TimeLimit, &[]);
    }
}

fn is_small(input: &Input) -> bool {
    task(SHARK).is_small(input)
}

/// Explains a mistaken shark that takes `seconds` on the inputs that are `slow`, as on a busy machine.
#[track_caller]
fn explained_though_slow(id: &'static str, seconds: f64, is_slow: fn(&Input) -> bool) -> Assessment {
    let stopped_early = Arc::new(AtomicU64::new(0));
    let count = Arc::clone(&stopped_early);
    let assessment = explained(SHARK, move |input, job| {
        let outcome = mistaken(SHARK, &[id], input);
        if !is_slow(input) || outcome.usage.cpu > LIMITS.cpu || task(SHARK).suite().unwrap().contains(input) {
            return outcome;
        }
        count.fetch_add((job.cpu_limit < LIMITS.cpu).into(), Relaxed);
        outcome.taking(seconds)
    });
    assert!(stopped_early.load(Relaxed) > 0, "no slow run met a shortened limit");
    assessment
}

#[test]
fn a_slow_run_is_no_second_fault_of_a_wrong_program() {
    assert_named(&explained_though_slow("equal-blocks", 0.3, is_small), Verdict::WrongAnswer, &["equal-blocks"]);
}

#[test]
fn a_run_within_the_real_limit_is_no_second_fault() {
    let slow = explained_though_slow("equal-blocks", 1.5, |input| {
        input.text() == "2\n9 0\n0 0\n" || input.text() == "2\n9 2\n2 0\n"
    });
    assert_named(&slow, Verdict::WrongAnswer, &["equal-blocks"]);
}

#[test]
fn a_slow_run_is_no_second_fault_of_an_endless_program() {
    for id in ["empty-is-prey", "eats-own-start"] {
        assert_named(&explained_though_slow(id, 0.3, is_small), Verdict::TimeLimit, &[id]);
    }
}

#[test]
fn a_second_fault_that_never_ends_is_told_as_such() {
    let stuck = explained(SHARK, |input, _| {
        if values(SHARK, input, WALK).contains(&13) { endless() } else { mistaken(SHARK, &["equal-blocks"], input) }
    });
    assert!(
        matches!(&stuck.explanation.findings[1], Finding::MatchesMost { other: Some(other) } if other.verdict == Verdict::TimeLimit),
        "{:?}",
        stuck.explanation
    );
}

#[test]
fn a_shrunk_timeout_that_ends_within_the_real_limit_is_not_shown() {
    let first = task(SHARK).suite().unwrap().iter().find(|input| input.size.side == 6).unwrap();
    let slow = explained(SHARK, move |input, _| match input.size.side {
        _ if input == first => endless(),
        _ if task(SHARK).suite().unwrap().contains(input) => right_output(task(SHARK), input),
        _ => right_output(task(SHARK), input).taking(7.0),
    });
    assert_eq!((slow.judgement.verdict, &slow.counterexample().unwrap().input), (Verdict::TimeLimit, first));
}

#[test]
fn an_endless_loop_takes_two_whole_limits_and_few_short_runs() {
    let limits = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&limits);
    let looping = explained(SHARK, move |input, job| {
        let outcome = mistaken(SHARK, &["empty-is-prey"], input);
        log.lock().unwrap().extend((outcome.usage.cpu > job.cpu_limit).then_some(job.cpu_limit));
        outcome
    });
    assert_named(&looping, Verdict::TimeLimit, &["empty-is-prey"]);
    let (whole, short): (Vec<Duration>, Vec<Duration>) =
        limits.lock().unwrap().iter().partition(|&&limit| limit == LIMITS.cpu);
    assert!(whole.len() == 2 && short.iter().sum::<Duration>() < Duration::from_secs(5), "{whole:?} {short:?}");
}

#[test]
fn an_endless_loop_is_explained_while_its_verdict_is_confirmed() {
    let (first, others) = (&task(SHARK).suite().unwrap()[0], Arc::new(AtomicU64::new(0)));
    let looping = explained(SHARK, move |input, job| {
        if input == first && job.cpu_limit == LIMITS.cpu {
            // The verdict's run ends only once the explanation has begun; the bound keeps a failure from hanging.
            let has_begun = |_| {
                std::thread::sleep(Duration::from_millis(10));
                others.load(Relaxed) > 0
            };
            assert!((0..6000).any(has_begun));
        }
        others.fetch_add((!task(SHARK).suite().unwrap().contains(input)).into(), Relaxed);
        mistaken(SHARK, &["empty-is-prey"], input)
    });
    assert_eq!((looping.judgement.passed, looping.judgement.verdict), (0, Verdict::TimeLimit));
}

#[test]
fn slow_imports_are_no_timeouts_when_the_first_run_is_the_endless_one() {
    let plan = Plan { own_inputs: vec!["3\n9 1 1\n0 0 0\n0 0 0\n".into()], ..Plan::default() };
    let looping = explained_with(SHARK, &Settings { plan, ..settings() }, |input, _| {
        if values(SHARK, input, WALK).len() > 1 { endless() } else { right_output(task(SHARK), input).taking(0.2) }
    });
    let found = looping
        .explanation
        .findings
        .iter()
        .find_map(|finding| if let Finding::FailsOnlyWhen(split) = finding { Some(split) } else { None });
    assert!(
        found.is_some_and(|split| split.condition == Condition::Above(1) && split.outside.0 == 0),
        "{:?}",
        looping.explanation
    );
}
