//! Cases for `tomatoes`. A random box nearly always seals a tomato off, so most cases take those out.

use super::{EMPTY, RIPE, SCHEMA, UNRIPE};
use crate::catalog::{mazes, wave::Wave};
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 토마토와 빈칸", "tomatoes and empty cells at random"),
        sizes: 2..=1000,
        make: random,
    },
    Shape {
        name: "ripening",
        about: Text("결국 전부 익는 상자", "a box in which all ripen in the end"),
        sizes: 2..=1000,
        make: ripening,
    },
    Shape {
        name: "longest",
        about: Text("한 줄로 이어져 가장 오래 걸리는 상자", "one long line of tomatoes"),
        sizes: 2..=1000,
        make: longest,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written([
        "2 2/0 -1/-1 -1",
        "2 2/-1 -1/-1 1",
        "2 2/1 -1/-1 0",
        "2 2/0 -1/-1 1",
        "3 2/1 1 1/1 -1 1",
        "2 3/0 0/0 0/0 1",
    ]);
    suite.drawn(random, 2..=8, 24);
    suite.drawn(ripening, 2..=10, 30);
    suite.drawn(longest, 3..=9, 4);
    suite.exposing(random, 2..=4);
    suite.drawn(random, 11..=100, 4);
    suite.drawn(ripening, 11..=150, 8);
    suite.add(
        [(2, 1000), (1000, 2), (1000, 1000)].map(|(rows, cols)| {
            Case::new(Board::from_fn(rows, cols, |pos| (pos == Pos::new(rows - 1, cols - 1)).into()))
        }),
    );
    // The longest queue, and the most days.
    suite.add([Case::new(Board::from_fn(1000, 1000, |pos| ((pos.row + pos.col) % 3 == 0).into()))]);
    suite.add([line(&mazes::signed(&mazes::serpentine(1000, 2)))]);
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let ((rows, cols), empty) = (SCHEMA.sides(rng, size), rng.pick(&[0, 10, 25, 40]));
    let mut board = mazes::scattered(rng, (rows, cols), empty).map(|_, gap| if gap == 1 { EMPTY } else { UNRIPE });
    for _ in 0..rng.pick(&[1, 1, 2, 3, size, rows * cols]) {
        board[Pos::new(rng.below(rows), rng.below(cols))] = RIPE;
    }
    Case::new(board)
}

fn ripening(rng: &mut Rng, size: usize) -> Case {
    let board = random(rng, size).board;
    let wave = Wave::spent(&board, board.holding(RIPE), |pos| board[pos] == UNRIPE);
    Case::new(board.map(|pos, value| wave.steps(pos).map_or(EMPTY, |_| value)))
}

fn line(walls: &Board) -> Case {
    Case::new(walls.map(|pos, wall| if pos == Pos::default() { RIPE } else { wall * EMPTY }))
}

fn longest(rng: &mut Rng, size: usize) -> Case {
    line(&mazes::one_corridor(rng, size))
}
