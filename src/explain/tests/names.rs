//! Which mistakes are named, hinted at, or left unnamed.

use super::*;

#[test]
fn a_pair_of_mistakes_is_named() {
    let pair = explained(SHARK, |input, _| mistaken(SHARK, &["equal-blocks", "count-not-reset"], input));
    assert_named(&pair, Verdict::WrongAnswer, &["count-not-reset", "equal-blocks"]);
    assert!(matches!(
        pair.explanation.findings[..],
        [Finding::Mistake(_), Finding::Mistake(_), Finding::MatchesAll { .. }]
    ));
    assert_eq!(side(&pair), 2);
}

#[test]
fn a_cap_is_named_with_its_value_on_a_small_corridor() {
    let capped = explained(Problem::BATTLEFIELD, |input, _| mistaken(Problem::BATTLEFIELD, &["distance-cap"], input));
    assert_named(&capped, Verdict::WrongAnswer, &["distance-cap"]);
    assert!(
        matches!(&capped.explanation.findings[0], Finding::Mistake(variant) if matches!(variant.parameter, Parameter::Limit(_, 50)))
    );
    assert!(side(&capped) <= 10);
}

#[test]
fn a_mistake_that_explains_only_some_failures_is_a_hint() {
    let two_faults = explained(SHARK, |input, _| {
        plus(mistaken(SHARK, &["equal-blocks"], input), values(SHARK, input, WALK).contains(&13).into())
    });
    assert_named(&two_faults, Verdict::WrongAnswer, &[]);
    let [Finding::Mistake(variant), Finding::MatchesMost { other: Some(other) }] = &two_faults.explanation.findings[..]
    else {
        panic!("{:?}", two_faults.explanation)
    };
    assert!(variant.mistake.id == "equal-blocks" && values(SHARK, &other.input, WALK).contains(&13));
    let enemies = other.input.text().split_whitespace().skip(1).filter(|cell| !matches!(*cell, "0" | "9")).count();
    assert!(other.input.size.side <= 8 && enemies <= 12 && !other.outcome.is_warm, "{other:?}");
    let report = Report::new("", "", task(SHARK).mistakes(), &two_faults, Lang::En);
    let shown =
        anstream::adapter::strip_str(&terminal::explanation(&report, &report, None, false, Lang::En)).to_string();
    assert!(other.input.text().lines().all(|row| shown.contains(&format!("\n  {row}"))), "{shown}");
}

#[test]
fn a_mistake_that_explains_few_of_the_failures_is_not_named() {
    let mostly_other = explained(SHARK, |input, _| {
        let is_hit = input.size.side > 3 && !crc32fast::hash(input.text().as_bytes()).is_multiple_of(9);
        let outcome = mistaken(SHARK, &["start-not-cleared"], input);
        let is_right = outcome.output == right_output(task(SHARK), input).output;
        plus(outcome, (is_hit && is_right).into())
    });
    assert!(mostly_other.explanation.findings.is_empty(), "{:?}", mostly_other.explanation);
}

#[test]
fn a_mistake_is_told_as_what_the_program_does() {
    let picky = explained(SHARK, |input, _| mistaken(SHARK, &["level-cap"], input));
    let said = &hints(SHARK, &picky, Lang::En)[0];
    assert!(said.starts_with("level-cap: It never eats the strongest fish (size 6 and above). It may "), "{said}");
}

#[test]
fn a_program_that_gives_up_gets_no_name() {
    for (problem, stock) in [(SHARK, "0"), (SPRINT, "Fired")] {
        let stuck = explained(problem, move |_, _| Outcome { read_input: false, ..printing(stock) });
        assert_named(&stuck, Verdict::WrongAnswer, &[]);
        assert!(matches!(stuck.explanation.findings[0], Finding::SameOutput { reads_input: false, .. }));
    }
}

#[test]
fn a_mistake_that_fails_every_run_is_named_by_its_many_outputs() {
    let maze = crate::Problem::MAZE;
    let counting_moves = explained(maze, move |input, _| mistaken(maze, &["counts-moves"], input));
    assert_named(&counting_moves, Verdict::WrongAnswer, &["counts-moves"]);
    assert_named(&explained(maze, |_, _| printing("0")), Verdict::WrongAnswer, &[]);
}
