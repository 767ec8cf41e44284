//! Cases for `flood`. The telling ones are close races, which one minute decides.

use super::{DEN, EMPTY, PROBLEM, ROCK, SCHEMA, START, WATER};
use crate::catalog::{mazes, wave::Wave};
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random", about: Text("무작위 바위와 물", "rocks and water at random"), sizes: 2..=50, make: random
    },
    Shape {
        name: "far",
        about: Text(
            "고슴도치가 갈 수 있는 가장 먼 곳에 있는 굴",
            "the den as far as the hedgehog gets, or just beyond",
        ),
        sizes: 2..=50,
        make: far,
    },
    Shape {
        name: "longest",
        about: Text("숲을 가득 채우는 외길", "one path that fills the forest"),
        sizes: 2..=50,
        make: longest,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written(["1 2/SD", "2 1/D/S", "1 3/SXD", "1 3/S*D", "2 2/S*/*D", "4 1/D/./S/*"]);
    suite.drawn(random, 2..=8, 30);
    suite.drawn(far, 3..=12, 40);
    suite.drawn(longest, 4..=9, 4);
    suite.exposing(random, 3..=6);
    suite.drawn(random, 13..=50, 6);
    suite.drawn(far, 13..=50, 12);
    suite.drawn(longest, 49..=50, 4);
    // Open forests, dry and with the water at the hedgehog's heels, stop a search that marks too little.
    for (rows, cols, behind) in [(1, 50, WATER), (50, 1, EMPTY), (50, 50, EMPTY), (50, 50, WATER)] {
        let mut cells = vec![EMPTY; rows * cols];
        (cells[0], cells[1], cells[rows * cols - 1]) = (behind, START, DEN);
        suite.add([Case::new(Board::from_cells(cols, cells))]);
    }
    suite.picked(random, 50..=50, 2, |case| case.board.rows() > 40 && PROBLEM.solve(case).answer().is_none());
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let ((rows, cols), rocks) = (SCHEMA.sides(rng, size), rng.pick(&[0, 10, 20, 30]));
    let mut board = mazes::mixed(rng, (rows, cols), rocks);
    for value in vec![WATER; rng.pick(&[0, 1, 1, 2, 2, 3, size])].into_iter().chain([START, DEN]) {
        board[Pos::new(rng.below(rows), rng.below(cols))] = value;
    }
    Case::new(board)
}

/// The den moves to the last cell that the hedgehog reaches in time, or to a neighbour of that.
fn far(rng: &mut Rng, size: usize) -> Case {
    let mut board = random(rng, size).board.map(|_, value| if value == DEN { EMPTY } else { value });
    let water = Wave::spent(&board, board.holding(WATER), |pos| board[pos] != ROCK);
    let mut hedgehog = Wave::new(&board, board.holding(START));
    for minute in 1.. {
        if !hedgehog.advance(|pos| board[pos] == EMPTY && water.steps(pos).is_none_or(|steps| steps > minute)) {
            break;
        }
    }
    let mut den = hedgehog.front.first().copied().unwrap_or_default();
    for _ in 0..rng.below(3) {
        den = rng.pick(&Vec::from_iter(board.neighbours(den)));
    }
    board[den] = DEN;
    Case::new(board)
}

fn longest(rng: &mut Rng, size: usize) -> Case {
    let mut board = mazes::one_corridor(rng, size);
    let path = mazes::longest_path(&board.map(|_, rock| rock as u32));
    board[path[0]] = rng.pick(&[EMPTY, WATER]);
    (board[path[1]], board[path[path.len() - 1]]) = (START, DEN);
    Case::new(board)
}
