//! What must hold for every problem with a schema.

use super::faults::ENOUGH_FAILURES;
use crate::lang::Lang;
use crate::problem::{Definition, Outcome, SchemaProblem, Suite};
use crate::rng::Rng;
use crate::scene::Recorder;
use crate::schema::{Bound, Case, Effort, Role};
use crate::{InputErrorKind, Problem};

/// Each run starts a process in some languages, so the wait grows with their number.
const RUNS: std::ops::RangeInclusive<usize> = 60..=250;
const LEAST_MISTAKES: usize = 4;

pub(crate) fn problems() -> impl Iterator<Item = &'static SchemaProblem> {
    Problem::all()
        .iter()
        .filter_map(|problem| if let Definition::Schema(problem) = problem.0 { Some(problem) } else { None })
}

/// Seeded cases of every shape, near its least size.
pub(crate) fn small_cases(problem: &SchemaProblem, per_shape: usize) -> Vec<Case> {
    let mut rng = Rng::new(7);
    let shapes = problem.shapes.iter().flat_map(|shape| (0..per_shape).map(move |index| (shape, index)));
    let sized = shapes.map(|(shape, index)| (shape, (shape.sizes.start() + index % 4).min(*shape.sizes.end())));
    sized.map(|(shape, size)| problem.draw(shape.make, size, &mut rng)).collect()
}

#[test]
fn suites_are_short_within_the_limits_and_reach_every_bound_of_a_size() {
    for problem in problems() {
        let (suite, id, schema) = (Suite::of(problem), problem.about.id, problem.schema);
        assert!(RUNS.contains(&suite.len()), "{id} has {} runs", suite.len());
        for case in &suite {
            assert!(schema.allows(case), "{id}: {:?}\n{}", schema.breaches(case).next(), schema.text(case));
        }
        assert_eq!(suite[0].side()..=suite[suite.len() - 1].side(), problem.sizes(), "{id}");
        for field in schema.head().filter(|field| matches!(field.role, Role::Rows | Role::Cols)) {
            let side = |case: &Case| if field.role == Role::Rows { case.board.rows() } else { case.board.cols() };
            let is_reached = |bound| suite.iter().any(|case| Bound::Fixed(side(case) as i32) == bound);
            assert!(is_reached(field.least) && is_reached(field.most), "{id}: {}", field.name);
        }
    }
}

#[test]
fn the_suites_are_the_same_on_every_machine() {
    let checksum = |problem: &SchemaProblem| {
        crc32fast::hash(Suite::of(problem).iter().map(|case| problem.schema.text(case)).collect::<String>().as_bytes())
    };
    assert_eq!(
        problems().map(checksum).collect::<Vec<_>>(),
        [
            1812835548, 2779008390, 1412104150, 3842046970, 3183588299, 3175688636, 642445168, 1199929064, 4100227698,
            76558153, 1731777817, 2683704971, 523805867, 1275463648, 1939972135
        ]
    );
}

#[test]
fn every_shape_makes_valid_cases_of_the_size_asked_for() {
    let mut rng = Rng::new(7);
    for problem in problems() {
        for shape in problem.shapes {
            let (least, most) = shape.sizes.clone().into_inner();
            assert!(problem.sizes().contains(&least) && problem.sizes().contains(&most));
            for size in (least..=most.min(least + 8)).chain([(least + most) / 2, most]) {
                // Drawing again until a case is valid must not take long, or fail.
                let (case, name) = (
                    (0..300).map(|_| (shape.make)(&mut rng, size)).find(|case| problem.schema.allows(case)),
                    shape.name,
                );
                assert_eq!(case.map(|case| case.side()), Some(size), "{} {name}", problem.about.id);
            }
        }
    }
}

#[test]
fn examples_are_tidy_valid_and_rightly_answered() {
    for problem in problems() {
        assert!(!problem.lesson.examples.is_empty());
        for example in problem.lesson.examples {
            let (case, text) =
                (problem.written(example.cases).unwrap(), Definition::Schema(problem).written_text(example.cases));
            assert!(problem.schema.allows(&case) && problem.schema.text(&case) == text, "{text}");
            assert_eq!(problem.output(&problem.solve(&case)), example.output, "{text}");
            assert!(is_in_both_languages(example.note.0, example.note.1), "{text}");
        }
    }
}

fn is_in_both_languages(ko: &str, en: &str) -> bool {
    let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
    has_hangul(ko) && !has_hangul(en) && en.contains(char::is_alphabetic)
}

/// A small case that shows a form, to offer as its example.
fn shrunk_example(problem: &SchemaProblem, form: usize) -> Option<String> {
    let shows = |case: &Case| problem.schema.allows(case) && problem.run(&[form], case) != problem.solve(case);
    let mut case =
        Suite::of(problem).into_iter().chain(small_cases(problem, 200)).filter(shows).min_by_key(Case::weight)?;
    loop {
        let Some((_, smaller)) = problem.schema.smaller(&case, Effort::All, 0).find(|(_, case)| shows(case)) else {
            break;
        };
        case = smaller;
    }
    Some(problem.schema.text(&case).trim_end().replace('\n', "/"))
}

#[test]
fn every_mistake_shows_on_its_example_and_fails_several_runs() {
    let mut faults = Vec::new();
    for problem in problems() {
        let (id, forms) = (problem.about.id, problem.rules.forms());
        let suite: Vec<_> = Suite::of(problem).into_iter().map(|case| (problem.solve(&case), case)).collect();
        let mut seen = Vec::new();
        for (form, mistake) in forms.iter().enumerate() {
            let failures = |form| suite.iter().filter(move |(right, case)| problem.run(&[form], case) != *right);
            if failures(form).take(ENOUGH_FAILURES).count() < ENOUGH_FAILURES {
                faults.push(format!("{id} {}: form {form} fails too few runs", mistake.id));
            }
            if seen.contains(&mistake.id) {
                continue;
            }
            seen.push(mistake.id);
            let example = problem.written(mistake.example).unwrap();
            if problem.run(&[form], &example) == problem.solve(&example) {
                faults.push(format!(
                    "{id} {}: its example does not show it, unlike {:?}",
                    mistake.id,
                    shrunk_example(problem, form)
                ));
            }
            assert!(
                [mistake.what, mistake.fix].iter().all(|text| is_in_both_languages(text.0, text.1)),
                "{id} {}",
                mistake.id
            );
        }
        assert!(seen.len() >= LEAST_MISTAKES, "{id}");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The judge would never name one of two mistakes that always give the same answers.
#[test]
fn no_two_mistakes_are_alike() {
    for problem in problems() {
        let (forms, suite) = (problem.rules.forms(), Suite::of(problem));
        let small = suite.iter().filter(|case| case.side() <= 12).take(120);
        let outcomes: Vec<Vec<Outcome>> =
            (0..forms.len()).map(|form| small.clone().map(|case| problem.run(&[form], case)).collect()).collect();
        for (one, other) in (0..forms.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            assert!(
                outcomes[one] != outcomes[other],
                "{}: {} and {}",
                problem.about.id,
                forms[one].id,
                forms[other].id
            );
        }
    }
}

#[test]
fn every_edit_of_a_wrong_program_applies_to_its_model() {
    for problem in problems() {
        for wrong in problem.rules.wrong_programs() {
            assert!(!wrong.edits.is_empty(), "{} {}", problem.about.id, wrong.mistake);
            wrong.edits.iter().fold(problem.lesson.models[0].1.to_owned(), |source, (right, edited)| {
                assert!(source.contains(right), "{} {}: {right}", problem.about.id, wrong.mistake);
                source.replace(right, edited)
            });
        }
    }
}

#[test]
fn a_replay_comes_to_the_same_answer_with_any_two_mistakes_and_in_both_languages() {
    for problem in problems() {
        let (id, forms) = (problem.about.id, problem.rules.forms().len());
        let pairs = (0..forms).flat_map(|one| (0..one).map(move |other| vec![one, other]));
        let choices: Vec<Vec<usize>> =
            [Vec::new()].into_iter().chain((0..forms).map(|form| vec![form])).chain(pairs).collect();
        let cases = small_cases(problem, 6);
        let runs = cases.iter().map(|case| (&choices[0], case)).chain(choices.iter().zip(cases.iter().cycle()));
        for (chosen, case) in runs {
            let (outcome, text) = (problem.run(chosen, case), problem.schema.text(case));
            let [ko, en] = Lang::ALL.map(|lang| {
                let mut recorder = Recorder::new(problem.style, case.board.rows(), case.board.cols(), lang);
                assert_eq!(problem.rules.run(chosen, case, &mut recorder), outcome, "{id} {chosen:?}\n{text}");
                recorder.finish().unwrap().frames
            });
            assert_eq!((ko[0].kind, ko[ko.len() - 1].kind), ("start", "end"), "{id} {chosen:?}\n{text}");
            assert!(ko.is_sorted_by_key(|frame| frame.time), "{id} {chosen:?}\n{text}");
            for (ko, en) in ko.iter().zip(&en) {
                assert!(is_in_both_languages(&ko.caption, &en.caption), "{id}: {} / {}", ko.caption, en.caption);
            }
        }
    }
}

/// Shrinking leads past the contest's limits, to the least boards and to broken guarantees that `solve` still takes.
#[test]
fn shrinking_ends_and_every_readable_case_on_its_way_is_solved_and_traced() {
    for problem in problems() {
        let mut solved = 0;
        for mut case in small_cases(problem, 3) {
            let reads =
                |case: &Case| Problem::find(problem.about.id).unwrap().cases(problem.schema.text(case).as_bytes()).ok();
            for steps in 0.. {
                assert!(steps < 2000, "{}", problem.about.id);
                let found =
                    problem.schema.smaller(&case, Effort::All, 0).find_map(|(_, case)| Some((reads(&case)?, case)));
                let Some((read, smaller)) = found else { break };
                assert_eq!(read[0].trace(Lang::En).map(|trace| trace.answer), Some(read[0].solve().answer), "{read:?}");
                (case, solved) = (smaller, solved + 1);
            }
        }
        assert!(solved > 0, "{}", problem.about.id);
    }
}

#[test]
fn the_calls_for_grids_refuse_these_problems() {
    let grid = crate::Grid::from_rows([[1]]).unwrap();
    assert_eq!(Problem::DUST.solve(&grid), Err(crate::GridError::NoGrid));
    assert!(Problem::DUST.trace(&grid, Lang::En).is_err());
    assert_eq!(Problem::DUST.parse("1\n1\n").unwrap_err().kind(), InputErrorKind::NoGrid);
    assert_eq!(Problem::DUST.read(&b""[..]).count(), 1);
}
