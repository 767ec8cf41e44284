//! Cases for `marbles`. A random board is won in a few tilts or never, so the hole is put where it takes longest to reach.

use super::rules::{RIGHT, Rules, fewest_tilts};
use super::{BLUE, FLOOR, HOLE, PROBLEM, RED, SCHEMA};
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
        sizes: 4..=10,
        make: random,
    },
    Shape {
        name: "together",
        about: Text("두 구슬이 나란히 놓여 자주 부딪힘", "the marbles side by side, so that they collide"),
        sizes: 4..=10,
        make: together,
    },
    Shape {
        name: "far",
        about: Text("여러 번 기울여야 닿는 구멍", "a hole that takes many tilts"),
        sizes: 5..=10,
        make: far,
    },
];

/// The cells that `far` tries for the hole.
const HOLES_TRIED: usize = 8;

pub(super) fn suite(suite: &mut Suite) {
    suite.written([
        "3 5/#####/#RBO#/#####",
        "5 3/###/#O#/#R#/#B#/###",
        "5 3/###/#B#/#O#/#R#/###",
        "10 3/###/#R#/#.#/#.#/#.#/#.#/#.#/#O#/#B#/###",
        "4 4/####/#R.#/#BO#/####",
        "3 10/##########/#B.O....R#/##########",
    ]);
    suite.drawn(random, 4..=10, 28);
    suite.picked(together, 5..=10, 44, |case| PROBLEM.solve(case).answer() > Some(2));
    suite.drawn(together, 4..=10, 14);
    suite.drawn(far, 6..=10, 15);
    suite.exposing_but(&["limit-off"], together, 5..=7);
    for tilts in [9..=9, 10..=10, 11..=11, 12..=usize::MAX] {
        suite.picked(far, 9..=10, 4, |case| needed(&case.board).is_some_and(|needed| tilts.contains(&needed)));
    }
}

/// The fewest tilts, without the limit of ten.
fn needed(board: &Board) -> Option<usize> {
    let [red, blue] = [RED, BLUE].map(|marble| board.holding(marble).next());
    fewest_tilts(&Rules { most_tilts: usize::MAX, ..RIGHT }, board, [red?, blue?]).map(|tilts| tilts.len())
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (sides, percent) = (SCHEMA.sides(rng, size), rng.within(5..=35));
    let walls = mazes::mixed(rng, sides, percent);
    SCHEMA.complete(rng, walls)
}

/// The board with its one `value` in another cell.
fn moved(board: &Board, value: i32, to: Pos) -> Board {
    board.map(|pos, old| {
        if pos == to {
            value
        } else if old == value {
            FLOOR
        } else {
            old
        }
    })
}

fn together(rng: &mut Rng, size: usize) -> Case {
    let board = random(rng, size).board;
    let beside: Vec<Pos> =
        board.holding(RED).flat_map(|red| board.neighbours(red)).filter(|&pos| board[pos] == FLOOR).collect();
    Case::new(if beside.is_empty() { board } else { moved(&board, BLUE, rng.pick(&beside)) })
}

fn far(rng: &mut Rng, size: usize) -> Case {
    let walls = mazes::scattered(rng, (size, size), 28);
    let board = SCHEMA.complete(rng, walls).board;
    let mut holes: Vec<Pos> = board.holding(FLOOR).collect();
    rng.shuffle(&mut holes);
    let boards = holes.into_iter().take(HOLES_TRIED).map(|hole| moved(&board, HOLE, hole));
    Case::new(boards.max_by_key(needed).unwrap_or_else(|| board.clone()))
}
