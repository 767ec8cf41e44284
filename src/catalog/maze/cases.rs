//! Cases for `maze`. Scattered walls seldom force a detour, so most cases are dug as corridors.

use super::{OPEN, SCHEMA};
use crate::catalog::mazes;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위로 흩어진 벽", "walls scattered at random"),
        sizes: 2..=100,
        make: random,
    },
    Shape {
        name: "winding",
        about: Text("갈림길이 많은 구불구불한 통로", "winding corridors that branch"),
        sizes: 2..=100,
        make: winding,
    },
    Shape {
        name: "longest",
        about: Text("미로를 가득 채우는 외길", "one corridor that fills the maze"),
        sizes: 2..=100,
        make: longest,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written(["2 2/10/11", "2 2/11/01"]);
    suite.drawn(random, 2..=9, 24);
    suite.drawn(winding, 3..=12, 30);
    suite.drawn(longest, 5..=10, 6);
    suite.exposing(winding, 5..=8);
    suite.drawn(random, 13..=100, 8);
    suite.drawn(winding, 13..=100, 10);
    suite.drawn(longest, 99..=100, 6);
    // Without walls the routes are countless, which stops a search that marks its cells too late.
    suite.add([(2, 100), (100, 2), (100, 100)].map(|(rows, cols)| Case::new(Board::filled(rows, cols, OPEN))));
}

fn maze(rng: &mut Rng, walls: &Board) -> Case {
    SCHEMA.complete(rng, walls.map(|_, wall| OPEN - wall))
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (sides, percent) = (SCHEMA.sides(rng, size), rng.within(10..=38));
    let walls = mazes::scattered(rng, sides, percent);
    maze(rng, &walls)
}

fn winding(rng: &mut Rng, size: usize) -> Case {
    let sides = SCHEMA.sides(rng, size);
    let walls = mazes::tangle(rng, sides);
    maze(rng, &walls)
}

fn longest(rng: &mut Rng, size: usize) -> Case {
    let walls = mazes::one_corridor(rng, size);
    maze(rng, &walls)
}
