//! Cases for `teen-shark`. In five of eight random seas the shark faces a wall at once, so most cases aim it inwards.

use super::{PROBLEM, SCHEMA, SIDE};
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::Case;

/// Down, down and right, and right.
const INWARD: [i32; 3] = [5, 6, 7];
/// A score that takes a long hunt.
const HIGH_SCORE: u64 = 85;

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 번호와 방향", "random numbers and directions"),
        sizes: SIDE..=SIDE,
        make: random,
    },
    Shape {
        name: "inward",
        about: Text("상어가 바다 안쪽을 보고 시작", "the shark starts facing the sea"),
        sizes: SIDE..=SIDE,
        make: inward,
    },
    Shape {
        name: "school",
        about: Text("거의 모든 물고기가 같은 방향", "nearly all fish face one way"),
        sizes: SIDE..=SIDE,
        make: school,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    for facing in 1..=8 {
        suite.picked(random, SIDE..=SIDE, 1, |case| case.lists[0][0].numbers[1] == facing);
    }
    // The least answer, and the fish that moves last being eaten first.
    suite.picked(random, SIDE..=SIDE, 1, |case| case.lists[0][0].numbers == [1, 1]);
    suite.picked(inward, SIDE..=SIDE, 2, |case| case.lists[0][0].numbers[0] == 16);
    suite.drawn(school, SIDE..=SIDE, 16);
    suite.drawn(inward, SIDE..=SIDE, 70);
    suite.exposing(inward, SIDE..=SIDE);
    suite.picked(inward, SIDE..=SIDE, 6, |case| PROBLEM.solve(case).answer() >= Some(HIGH_SCORE));
}

fn random(rng: &mut Rng, size: usize) -> Case {
    SCHEMA.draw(rng, size)
}

fn inward(rng: &mut Rng, size: usize) -> Case {
    let mut case = random(rng, size);
    case.lists[0][0].numbers[1] = rng.pick(&INWARD);
    case
}

fn school(rng: &mut Rng, size: usize) -> Case {
    let (mut case, facing) = (inward(rng, size), rng.number(1..=8));
    case.lists[0][1..].iter_mut().for_each(|fish| fish.numbers[1] = facing);
    case
}
