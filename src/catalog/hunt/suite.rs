//! The judge's cases for a hunt. Each line of the plan is there for a part of the rules' range.

use super::rules::{EMPTY, START};
use super::{HuntProblem, corridors, ties};
use crate::grid::{Grid, Pos};
use crate::problem::{Generate, Shape, in_order, pack};
use crate::rng::Rng;

/// Shapes, and the sizes at which each is drawn.
const PLAN: &[(&str, &[usize])] = &[
    ("no-prey", &[2, 3, 20]),
    ("full", &[2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 12, 20, 20]),
    ("equal-gate", &[3, 3, 4, 5, 6, 7, 8, 9]),
    ("walled-off", &[3, 3, 4, 5, 6, 7, 8, 20]),
    ("growth", &[2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8, 20]),
    ("random", &[2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 11, 13, 15, 17, 18, 19, 20]),
    ("maze", &[5, 7, 9, 14, 16, 20, 20]),
    ("corridor", &[4, 6, 8, 10, 12, 20]),
    ("far-apart", &[3, 10, 19, 20, 20, 20]),
];
const TIES: usize = 75;

impl Generate for HuntProblem {
    fn shapes(&self) -> Vec<Shape> {
        (self.shapes)()
    }

    fn suite(&self) -> Vec<Vec<Grid>> {
        let (mut rng, shapes) = (Rng::new(16236), self.shapes());
        let (largest, most_cases) = (*self.spec.limits.size.end(), *self.spec.limits.cases.end() as usize);
        // Many cases share a run where the format allows, so there it can afford more of them.
        let rounds = if most_cases > 1 { 3 } else { 1 };
        let mut cases = extremes(largest, self.top_enemy());
        let tie_sizes: Vec<usize> =
            (0..TIES).map(|index| [3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 12][index % 15]).collect();
        for &(name, sizes) in PLAN.iter().chain([&("tie", &tie_sizes[..])]) {
            for shape in shapes.iter().filter(|shape| shape.name == name) {
                cases.extend(sizes.repeat(rounds).into_iter().map(|size| (shape.make)(&mut rng, size)));
            }
        }
        for distance in 1..=if most_cases > 1 { 3 } else { 2 } {
            cases.extend(ties::every_pair(&mut rng, distance));
        }
        cases.extend(ties::every_order(&mut rng, self.top_enemy()));
        cases.extend(corridors::every_length(self.top_enemy()).into_iter().rev());
        files(in_order(cases), most_cases, &mut rng)
    }
}

/// The ends of the range, which no random draw is sure to hit.
fn extremes(size: usize, top: u32) -> Vec<Grid> {
    let corner_to_corner = |size: usize, filling: u32| {
        let mut grid = Grid::square(size, filling);
        (grid[Pos::new(0, 0)], grid[Pos::new(size - 1, size - 1)]) = (START, 1);
        grid
    };
    let mut cases: Vec<Grid> = [0, 1, 2, 3].map(|turn| corner_to_corner(2, EMPTY).turned(turn)).into();
    cases.extend(
        [(2, 1), (2, 2), (2, 3), (7, 1), (size, 1), (size, 2), (size, top)]
            .map(|(size, filling)| corner_to_corner(size, filling)),
    );
    cases.extend([0, 1, 2, 3].map(|turn| corner_to_corner(size, EMPTY).turned(turn)));
    cases
}

fn files(cases: Vec<Grid>, most_cases: usize, rng: &mut Rng) -> Vec<Vec<Grid>> {
    if most_cases == 1 {
        return pack(cases, 1);
    }
    // Alone first, then in pairs, so that a leak between cases is not taken for a misread rule.
    let mut files =
        [pack(cases[..12].to_vec(), 1), pack(cases[12..60].to_vec(), 2), pack(cases[60..].to_vec(), most_cases)]
            .concat();
    // A small grid after a large one finds what the large one left behind.
    let (small, large) = (&cases[..cases.len() / 2], &cases[cases.len() * 7 / 8..]);
    for _ in 0..6 {
        files.push([large, small, small, large, small, small].map(|from| from[rng.below(from.len())].clone()).into());
    }
    files
}
