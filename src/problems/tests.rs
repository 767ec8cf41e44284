//! What must hold for the cases of every problem.

use crate::grid::MAX_SIZE;
use crate::rng::Rng;
use crate::{Grid, Problem};

#[track_caller]
fn assert_within_limits(problem: Problem, file: &[Grid]) {
    let spec = problem.spec();
    assert!(
        file.iter().all(|grid| spec.format.validate(grid).is_ok()) && spec.limits.allow(file),
        "{problem:?}:\n{}",
        spec.format.input_text(file)
    );
}

#[test]
fn suites_are_short_within_the_limits_and_span_the_sizes() {
    for &problem in Problem::all() {
        let (suite, sizes) = (problem.0.suite(), &problem.spec().limits.size);
        assert!(suite.len() <= 300, "{problem:?} has {} runs", suite.len());
        suite.iter().for_each(|file| assert_within_limits(problem, file));
        assert!(suite.iter().all(|file| file.iter().filter(|grid| grid.rows() > 8).count() <= 5));
        assert_eq!(suite[0][0].rows(), *sizes.start());
        assert!(suite.iter().flatten().any(|grid| grid.rows() == *sizes.end()));
    }
}

/// A change here changes what learners' programs are judged on, and what a seed means.
#[test]
fn suites_and_shapes_are_the_same_on_every_machine() {
    let fingerprints = Problem::all().iter().map(|problem| {
        let drawn = problem.0.shapes().into_iter().map(|shape| (shape.make)(&mut Rng::new(1), 9));
        let cases: Vec<Grid> = problem.0.suite().into_iter().flatten().chain(drawn).collect();
        crc32fast::hash(problem.spec().format.input_text(&cases).as_bytes())
    });
    assert_eq!(fingerprints.collect::<Vec<_>>(), [382350033, 3359056800, 3869472689]);
}

#[test]
fn every_shape_makes_valid_cases_of_the_size_asked_for() {
    let mut rng = Rng::new(7);
    for &problem in Problem::all() {
        for shape in problem.0.shapes() {
            let sizes = (1..=12).chain([20, 21, 100, 101]).filter(|size| shape.sizes.contains(size));
            for size in sizes.flat_map(|size| std::iter::repeat_n(size, if size < 8 { 40 } else { 3 })) {
                let grid = (shape.make)(&mut rng, size);
                assert_eq!((grid.rows(), problem.spec().format.validate(&grid)), (size, Ok(())), "{}", shape.name);
                if problem.spec().limits.size.contains(&size) {
                    assert_within_limits(problem, &[grid]);
                }
            }
        }
        assert_eq!(problem.0.shapes()[0].sizes, 1..=MAX_SIZE);
    }
}
