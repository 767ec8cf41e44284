//! Cases for `estates`. Near 60% of houses, the estates come in every size.

use super::{HOUSE, SCHEMA};
use crate::catalog::mazes;
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위로 흩어진 집", "houses scattered at random"),
        sizes: 5..=25,
        make: random,
    },
    Shape {
        name: "winding",
        about: Text("구불구불하게 이어진 단지", "estates that wind and branch"),
        sizes: 5..=25,
        make: winding,
    },
    Shape { name: "lone", about: Text("외딴집만 가득", "lone houses only"), sizes: 5..=25, make: lone },
];

pub(super) fn suite(suite: &mut Suite) {
    for size in [5, 25] {
        let (last, map) = (size - 1, |is_house: &dyn Fn(Pos) -> bool| {
            Case::new(Board::from_fn(size, size, |pos| is_house(pos).into()))
        });
        // The largest estate, the most estates, and a house in the last cell alone.
        suite.add([map(&|_| true), map(&|pos| (pos.row + pos.col) % 2 == 0), map(&|pos| pos == Pos::new(last, last))]);
        suite.add([map(&|pos| pos.row % last == 0), map(&|pos| pos.col % last == 0)]);
    }
    suite.drawn(random, 5..=9, 30);
    suite.exposing(random, 5..=7);
    suite.drawn(random, 10..=25, 16);
    suite.drawn(winding, 5..=25, 10);
    suite.drawn(lone, 5..=25, 3);
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let percent = rng.within(20..=70);
    let houses = mazes::scattered(rng, (size, size), percent);
    SCHEMA.complete(rng, houses)
}

/// The corridors of a maze, or its walls.
fn winding(rng: &mut Rng, size: usize) -> Case {
    let house = rng.number(0..=1);
    Case::new(mazes::tangle(rng, (size, size)).map(|_, value| (value == house).into()))
}

fn lone(rng: &mut Rng, size: usize) -> Case {
    let parity = rng.below(2);
    Case::new(Board::from_fn(
        size,
        size,
        |pos| if (pos.row + pos.col) % 2 == parity && rng.percent(90) { HOUSE } else { 0 },
    ))
}
