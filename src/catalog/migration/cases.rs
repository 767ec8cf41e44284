//! Cases for `migration`. Random maps settle within days, so the longest runs are built as a chain that moves one link a day.

use super::PROBLEM;
use crate::catalog::mazes;
use crate::grid::Grid;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case, Record};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 인구와 L, R", "random populations, L and R"),
        sizes: 1..=50,
        make: random,
    },
    Shape {
        name: "narrow",
        about: Text("L과 R이 가까워 오래 이어짐", "L near R, which goes on for longer"),
        sizes: 1..=50,
        make: narrow,
    },
    Shape {
        name: "chain",
        about: Text("하루에 국경이 하나씩 열리는 가장 긴 이동", "one border a day, for the most days"),
        sizes: 2..=50,
        make: chain,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written(["1 1 100/100", "2 100 100/0 100/100 0", "2 1 100/0 0/0 0", "2 1 99/0 100/100 0", "2 1 100/0 0/0 1"]);
    suite.drawn(random, 2..=8, 30);
    suite.drawn(narrow, 2..=10, 30);
    suite.drawn(chain, 3..=9, 3);
    suite.exposing(narrow, 2..=4);
    suite.drawn(random, 11..=50, 6);
    suite.drawn(narrow, 11..=50, 6);
    suite.picked(narrow, 50..=50, 1, |case| PROBLEM.solve(case).answer() > Some(40));
    // One union of all, which is the deepest search; and the most days.
    suite.add([
        world(Board::from_fn(50, 50, |pos| 100 * ((pos.row + pos.col) % 2) as i32), 1, 100),
        linked(&mazes::serpentine(50, 2), 1),
    ]);
}

fn world(people: Board, low: i32, high: i32) -> Case {
    Case::new(people).with_head(Record::new([low, high], []))
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let low = rng.number(1..=50);
    world(Board::from_fn(size, size, |_| rng.number(0..=100)), low, rng.number(low..=100))
}

fn narrow(rng: &mut Rng, size: usize) -> Case {
    let most = rng.pick(&[10, 30, 100]);
    let low = rng.number(1..=most / 5);
    world(Board::from_fn(size, size, |_| rng.number(0..=most)), low, low + rng.number(0..=most / 5))
}

fn chain(rng: &mut Rng, size: usize) -> Case {
    linked(&mazes::one_corridor(rng, size).map(|_, wall| wall as u32), rng.number(1..=15))
}

/// Along the corridor, each average is `2 * unit` from the next country, and nothing else is.
fn linked(walls: &Grid, unit: i32) -> Case {
    let mut people = walls.like(100);
    for (index, pos) in mazes::longest_path(walls).into_iter().enumerate() {
        people[pos] = unit * if index == 0 { 1 } else { 3 * (index % 2) as i32 };
    }
    world(people, 2 * unit, 2 * unit)
}
