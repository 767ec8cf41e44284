//! Cases for `lab`. A program tries every three empty cells, so few cases have many of them.

use super::{EMPTY, SCHEMA, VIRUS};
use crate::catalog::mazes;
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 벽과 바이러스", "walls and viruses at random"),
        sizes: 3..=8,
        make: random,
    },
    Shape {
        name: "slowest",
        about: Text("벽이 없어 조합이 가장 많음", "no walls, and so the most choices"),
        sizes: 3..=8,
        make: slowest,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    // Just three empty cells; no way to save one; and the best walls in the first or the last three cells.
    suite.written([
        "3 3/2 2 1/1 1 1/0 0 0",
        "3 3/0 2 0/2 0 2/0 2 0",
        "3 4/0 0 0 2/0 1 1 2/1 1 1 1",
        "4 3/2 2 2/0 0 0/0 0 0/0 0 0",
        "4 3/0 0 0/0 0 0/0 0 0/2 2 2",
    ]);
    suite.drawn(random, 3..=5, 36);
    suite.exposing(random, 3..=4);
    suite.picked(random, 6..=8, 16, |case| case.board.holding(EMPTY).count() <= 24);
    suite.picked(random, 8..=8, 2, |case| case.board.cells().len() == 64 && case.board.holding(EMPTY).count() <= 32);
    suite.picked(random, 6..=8, 1, |case| {
        case.board.holding(VIRUS).count() == 10 && case.board.holding(EMPTY).count() <= 24
    });
    // The most choices, and the largest answer.
    let viruses = [Pos::new(7, 6), Pos::new(7, 7)];
    suite.add([Case::new(Board::from_fn(8, 8, |pos| if viruses.contains(&pos) { VIRUS } else { EMPTY }))]);
}

fn infected(rng: &mut Rng, mut board: Board, viruses: usize) -> Case {
    let mut places: Vec<Pos> = board.positions().collect();
    rng.shuffle(&mut places);
    places.into_iter().take(viruses).for_each(|pos| board[pos] = VIRUS);
    Case::new(board)
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (sides, percent, viruses) = (SCHEMA.sides(rng, size), rng.within(10..=50), rng.pick(&[2, 2, 2, 3, 3, 4, 10]));
    let walls = mazes::scattered(rng, sides, percent);
    infected(rng, walls, viruses)
}

fn slowest(rng: &mut Rng, size: usize) -> Case {
    infected(rng, Board::filled(size, size, EMPTY), 2)
}
