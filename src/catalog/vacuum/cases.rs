//! Cases for `vacuum`. Among scattered walls the robot stops early, so the long runs are in corridors and bare rooms.

use super::{PROBLEM, SCHEMA, WALL};
use crate::catalog::mazes;
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case, Record};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위로 흩어진 벽", "walls scattered at random"),
        sizes: 3..=50,
        make: random,
    },
    Shape {
        name: "winding",
        about: Text("갈림길이 많은 구불구불한 통로", "winding corridors that branch"),
        sizes: 3..=50,
        make: winding,
    },
    Shape {
        name: "bare",
        about: Text("가장자리에만 벽이 있는 방", "a room with no walls inside"),
        sizes: 3..=50,
        make: bare,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written(["3 3/1 1 0/1 1 1/1 0 1/1 1 1"]);
    suite.drawn(random, 4..=12, 44);
    suite.drawn(winding, 5..=14, 12);
    suite.drawn(bare, 4..=10, 12);
    suite.exposing(random, 5..=7);
    suite.picked(random, 13..=50, 12, |case| PROBLEM.solve(case).answer() > Some(4 * case.side() as u64));
    suite.drawn(winding, 30..=50, 3);
    // The longest runs, which go past Python's limit on recursion, from each facing.
    for (rows, cols, at, facing) in
        [(3, 50, (1, 48), 1), (50, 3, (48, 1), 2), (50, 50, (25, 25), 0), (50, 50, (1, 1), 3), (50, 50, (48, 48), 1)]
    {
        let board = Board::filled(rows, cols, 0);
        let board = board.map(|pos, floor| if board.is_on_border(pos) { WALL } else { floor });
        suite.add([Case::new(board).with_head(Record::new([facing], [Pos::new(at.0, at.1)]))]);
    }
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (sides, percent) = (SCHEMA.sides(rng, size), rng.pick(&[2, 5, 10, 20, 30]));
    let walls = mazes::scattered(rng, sides, percent);
    SCHEMA.complete(rng, walls)
}

fn winding(rng: &mut Rng, size: usize) -> Case {
    mazes::winding(&SCHEMA, rng, size)
}

fn bare(rng: &mut Rng, size: usize) -> Case {
    let (rows, cols) = SCHEMA.sides(rng, size);
    SCHEMA.complete(rng, Board::filled(rows, cols, 0))
}
