//! Cases for `tetromino`. Only the best place shows in the answer, so each form is made the best in each corner.

use super::SCHEMA;
use super::rules::{FORMS, cells, extent};
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape { name: "random", about: Text("무작위 점수", "random points"), sizes: 4..=500, make: random },
    Shape {
        name: "planted",
        about: Text("한 조각만 점수가 높은 판", "one piece that scores far more than the rest"),
        sizes: 4..=500,
        make: planted,
    },
    Shape {
        name: "decoys",
        about: Text("서로 떨어진 높은 점수 몇 개", "a few high cells that need not join"),
        sizes: 4..=500,
        make: decoys,
    },
];

const HIGH: std::ops::RangeInclusive<i32> = 700..=1000;

pub(super) fn suite(suite: &mut Suite) {
    for (_, form) in FORMS {
        for corner in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            suite.drawn(
                |rng, size| plant(rng, size, form, |_, (down, right)| Pos::new(corner.0 * down, corner.1 * right)),
                4..=4 + corner.0 + 2 * corner.1,
                1,
            );
        }
    }
    suite.drawn(decoys, 4..=6, 30);
    suite.drawn(random, 4..=12, 12);
    suite.drawn(planted, 13..=100, 4);
    suite.add([1, 1000].map(|points| Case::new(Board::filled(4, 4, points))));
    // The best piece comes last, so nothing is cut short on the way to it.
    for (rows, cols) in [(4, 500), (500, 4), (500, 500)] {
        suite.add([Case::new(Board::from_fn(rows, cols, |pos| (pos.row + pos.col + 2) as i32))]);
    }
    let largest = Board::from_fn(500, 500, |_| suite.rng.number(1..=1000));
    suite.add([Case::new(largest)]);
}

fn filled(rng: &mut Rng, size: usize, most: i32) -> Board {
    let (rows, cols) = SCHEMA.sides(rng, size);
    Board::from_fn(rows, cols, |_| rng.number(1..=most))
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let most = rng.pick(&[9, 1000]);
    Case::new(filled(rng, size, most))
}

/// `place` gives the form's corner from the most that it can move down and right.
fn plant(rng: &mut Rng, size: usize, form: &str, place: impl Fn(&mut Rng, (usize, usize)) -> Pos) -> Case {
    let (mut board, (height, width)) = (filled(rng, size, 99), extent(form));
    let corner = place(rng, (board.rows() - height, board.cols() - width));
    cells(form, corner).into_iter().for_each(|pos| board[pos] = rng.number(HIGH));
    Case::new(board)
}

fn planted(rng: &mut Rng, size: usize) -> Case {
    let (_, form) = rng.pick(&FORMS);
    plant(rng, size, form, |rng, (down, right)| Pos::new(rng.within(0..=down), rng.within(0..=right)))
}

/// A form with a slip in it, or one that reaches over an edge, joins cells that no piece does.
fn decoys(rng: &mut Rng, size: usize) -> Case {
    let (board, percent) = (filled(rng, size, 9), rng.within(25..=45));
    Case::new(board.map(|_, low| if rng.percent(percent) { rng.number(HIGH) } else { low }))
}
