//! Cases for `wall`. The telling ones tempt a search to spend the hammer early, and need it late.

use super::{SCHEMA, WALL};
use crate::catalog::mazes;
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위로 흩어진 벽", "walls scattered at random"),
        sizes: 1..=1000,
        make: random,
    },
    Shape {
        name: "winding",
        about: Text("갈림길이 많은 구불구불한 통로", "winding corridors that branch"),
        sizes: 1..=1000,
        make: winding,
    },
    Shape {
        name: "sealed",
        about: Text("도착 칸 앞에서 망치가 꼭 필요함", "the hammer is needed at the very end"),
        sizes: 2..=1000,
        make: sealed,
    },
    Shape {
        name: "longest",
        about: Text("지도를 가득 채우는 외길", "one corridor that fills the map"),
        sizes: 1..=1000,
        make: longest,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written(["2 1/0/0", "3 1/0/1/0", "4 1/0/1/1/0", "2 2/01/10", "3 3/011/111/110", "1 5/01010"]);
    suite.drawn(random, 2..=9, 30);
    suite.drawn(winding, 3..=14, 24);
    suite.drawn(sealed, 4..=14, 24);
    suite.drawn(longest, 5..=12, 6);
    suite.exposing(any_small, 3..=7);
    suite.drawn(random, 15..=150, 6);
    suite.drawn(sealed, 15..=150, 8);
    suite.add(
        [(1, 1000), (1000, 1)]
            .map(|(rows, cols)| Case::new(Board::from_fn(rows, cols, |pos| (pos.row + pos.col == 500).into()))),
    );
    // The most states, with too many walls to try one by one; and the longest route.
    let pillars = Board::from_fn(1000, 1000, |pos| (pos.row % 7 == 1 && pos.col % 7 == 1).into());
    suite.add([
        Case::new(pillars),
        Case::new(mazes::signed(&mazes::serpentine(1000, 2)).map(|pos, wall| wall * i32::from(pos.row < 999))),
    ]);
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (sides, percent) = (SCHEMA.sides(rng, size), rng.within(10..=55));
    let walls = mazes::scattered(rng, sides, percent);
    SCHEMA.complete(rng, walls)
}

fn winding(rng: &mut Rng, size: usize) -> Case {
    mazes::winding(&SCHEMA, rng, size)
}

fn sealed(rng: &mut Rng, size: usize) -> Case {
    let mut case = winding(rng, size);
    let ring = case.board.neighbours(case.board.last());
    ring.filter(|&pos| pos != Pos::default()).for_each(|pos| case.board[pos] = WALL);
    case
}

fn longest(rng: &mut Rng, size: usize) -> Case {
    let walls = mazes::one_corridor(rng, size);
    SCHEMA.complete(rng, walls)
}

fn any_small(rng: &mut Rng, size: usize) -> Case {
    if rng.percent(50) { random(rng, size) } else { sealed(rng, size) }
}
