//! What must hold for the cases of the first three problems.

use super::faults::{self, ENOUGH_FAILURES};
use crate::grid::MAX_SIZE;
use crate::problem::{Input, Task, written_cases};
use crate::rng::Rng;
use crate::testing::FIRST_THREE;
use crate::{Grid, Problem};

/// Each run starts a process in some languages, so the wait grows with their number.
const MOST_RUNS: usize = 500;

#[track_caller]
fn assert_within_limits(problem: Problem, file: &[Grid]) {
    let spec = problem.spec();
    assert!(
        file.iter().all(|grid| spec.format.validate(grid).is_ok()) && spec.allows(file),
        "{problem:?}:\n{}",
        spec.format.input_text(file)
    );
}

#[test]
fn suites_are_short_within_the_limits_and_span_the_sizes() {
    for problem in FIRST_THREE {
        let (suite, sizes) = (problem.parts().suite(), &problem.spec().limits.size);
        assert!(suite.len() <= MOST_RUNS, "{problem:?} has {} runs", suite.len());
        suite.iter().for_each(|file| assert_within_limits(problem, file));
        assert_eq!(suite[0][0].rows(), *sizes.start());
        assert!(suite.iter().flatten().any(|grid| grid.rows() == *sizes.end()));
    }
}

/// A change here changes what learners' programs are judged on, and what a seed means.
#[test]
fn suites_and_shapes_are_the_same_on_every_machine() {
    let fingerprints = FIRST_THREE.iter().map(|problem| {
        let drawn = problem.parts().shapes().into_iter().map(|shape| (shape.make)(&mut Rng::new(1), 9));
        let cases: Vec<Grid> = problem.parts().suite().into_iter().flatten().chain(drawn).collect();
        crc32fast::hash(problem.spec().format.input_text(&cases).as_bytes())
    });
    assert_eq!(fingerprints.collect::<Vec<_>>(), [3179664597, 2026570195, 616250852]);
}

#[test]
fn every_shape_makes_valid_cases_of_the_size_asked_for() {
    let mut rng = Rng::new(7);
    for problem in FIRST_THREE {
        for shape in problem.parts().shapes() {
            let sizes = (1..=12).chain([20, 21, 100, 101]).filter(|size| shape.sizes.contains(size));
            for size in sizes.flat_map(|size| std::iter::repeat_n(size, if size < 8 { 40 } else { 3 })) {
                let grid = (shape.make)(&mut rng, size);
                assert_eq!((grid.rows(), problem.spec().format.validate(&grid)), (size, Ok(())), "{}", shape.name);
                if problem.spec().limits.size.contains(&size) {
                    assert_within_limits(problem, &[grid]);
                }
            }
        }
        assert_eq!(problem.parts().shapes()[0].sizes, 1..=MAX_SIZE);
    }
}

/// What the variants of a mistake print for its example.
fn outputs(problem: Problem, id: &str) -> Vec<String> {
    let variations = problem.parts().variations();
    let own = variations.variants().iter().enumerate().filter(|(_, variant)| variant.mistake.id == id);
    let runs = own.map(|(index, variant)| variations.run(&[index], &written_cases(variant.mistake.example)));
    let words = |answers: Vec<_>| {
        answers.into_iter().map(|answer| problem.spec().format.answer_text(answer)).collect::<Vec<_>>().join(" ")
    };
    runs.map(|run| run.map_or("never ends".to_owned(), words)).collect()
}

#[test]
fn variations_print_what_real_programs_with_those_mistakes_did() {
    let hunts = [
        ("direction-order", "7"),
        ("column-first", "9"),
        ("tie-needs-both", "9"),
        ("start-not-cleared", "1"),
        ("eats-own-start", "never ends"),
        ("equal-blocks", "0"),
        ("count-not-reset", "6"),
        ("distance-cap", "0"),
        ("state-leaks", "1 3"),
    ];
    let sprints = [
        ("passes-closed-cell", "4"),
        ("pass-uses-arrival", "6"),
        ("lands-at-closing", "2"),
        ("passed-cells-unchecked", "12"),
        ("no-reversing", "Fired"),
        ("goal-in-passing", "5"),
        ("visited-without-stride", "10"),
    ];
    for (problem, table) in [(Problem::BATTLEFIELD, &hunts[..]), (Problem::SPRINT, &sprints)] {
        table.iter().for_each(|&(id, got)| {
            assert!(outputs(problem, id).iter().any(|output| output == got), "{id}: {:?}", outputs(problem, id))
        });
    }
}

#[test]
fn every_variant_fails_several_runs_and_can_be_traced() {
    let mut weak = Vec::new();
    for problem in FIRST_THREE {
        let task: &dyn Task = &*problem.task();
        let (mistakes, suite) = (task.mistakes(), task.suite().unwrap());
        let rights: Vec<_> = suite.iter().map(|input| task.answers(input, &task.expected(input).unwrap())).collect();
        for (index, variant) in mistakes.variants().iter().enumerate() {
            let runs =
                suite.iter().zip(&rights).map(|(input, right)| (input, mistakes.predict(&[index], input), right));
            let failures: Vec<(&Input, _, _)> = runs.filter(|run| run.1 != *run.2).take(ENOUGH_FAILURES).collect();
            if failures.len() < ENOUGH_FAILURES {
                weak.push((problem, variant.mistake.id, variant.parameter, failures.len()));
            } else if let (input, Some(answers), _) = &failures[0] {
                let trace = mistakes.trace(&[index], input, input.size.cases - 1, crate::Lang::En).unwrap();
                assert_eq!(answers.last(), Some(&problem.spec().format.answer_text(trace.answer)), "{variant:?}");
            }
        }
    }
    assert!(weak.is_empty(), "{weak:?}");
}

#[test]
fn every_unnamed_fault_fails_several_runs() {
    let mut weak = Vec::new();
    for problem in FIRST_THREE {
        let suite: Vec<_> =
            problem.parts().suite().into_iter().map(|cases| (problem.parts().solve_all(&cases), cases)).collect();
        for fault in faults::unnamed(problem) {
            let failures =
                suite.iter().filter(|(right, cases)| fault.fails(cases, right)).take(ENOUGH_FAILURES).count();
            weak.extend((failures < ENOUGH_FAILURES).then_some((problem, fault.name, failures)));
        }
    }
    assert!(weak.is_empty(), "{weak:?}");
}

#[test]
fn a_variant_with_a_bound_is_wrong_exactly_above_it() {
    for problem in FIRST_THREE {
        let variations = problem.parts().variations();
        let Some(index) = variations.variants().iter().position(|variant| variant.only_above.is_some()) else {
            continue;
        };
        let bound = variations.variants()[index].only_above.unwrap();
        for grid in problem.parts().suite().into_iter().flatten().step_by(5) {
            let is_wrong =
                variations.run(&[index], std::slice::from_ref(&grid)) != Some(vec![problem.parts().solve(&grid)]);
            assert_eq!(is_wrong, bound.is_exceeded(&problem.parts().features(&grid)), "{grid}");
        }
    }
}

#[test]
fn every_edit_of_a_wrong_program_changes_its_model() {
    for problem in FIRST_THREE {
        let model = problem.parts().lesson().models[0].1;
        for wrong in problem.parts().wrong_programs() {
            assert!(wrong.edits.iter().all(|(right, _)| model.contains(right)), "{}", wrong.mistake);
        }
    }
}
