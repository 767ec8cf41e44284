//! Cases for `taxi`. A random city ends in -1 too often, so most cases keep to the taxi's own roads and give it just enough fuel.

use super::{MOST_FUEL, PROBLEM, ROAD};
use crate::catalog::{mazes, wave::Wave};
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case, Record};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 벽과 승객. 갈 수 없는 곳도 있음", "random walls and passengers, some out of reach"),
        sizes: 2..=20,
        make: random,
    },
    Shape {
        name: "tight",
        about: Text("딱 맞거나 1 모자란 연료", "just enough fuel, or 1 too little"),
        sizes: 2..=20,
        make: tight,
    },
    Shape {
        name: "crowded",
        about: Text("모든 길에 승객이 있음", "a passenger on every road"),
        sizes: 2..=20,
        make: crowded,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    // Out of reach with all the fuel there is, which pays for any stand-in for "far"; and a shared destination.
    suite.written([
        "2 1 500000/0 1/1 0/1 1/1 1 2 2",
        "2 1 500000/0 1/1 0/1 1/2 2 1 1",
        "2 2 9/0 0/0 0/1 1/1 2 2 2/2 1 2 2",
    ]);
    // Ties with less fuel than two approaches take. Every order of directions finds the wrong passenger in one of them.
    suite.written([
        "4 2 5/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/4 4/3 2 3 1/2 3 3 3",
        "4 2 5/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/3 2/1 3 1 4/1 1 1 2",
        "4 2 7/0 0 0 0/0 1 1 0/0 1 1 0/0 0 0 0/1 2/4 1 3 1/3 4 4 3",
    ]);
    suite.drawn(random, 2..=8, 28);
    suite.drawn(tight, 2..=9, 40);
    suite.drawn(crowded, 2..=7, 6);
    suite.exposing(|rng, size| if rng.percent(50) { random(rng, size) } else { tight(rng, size) }, 3..=5);
    suite.drawn(random, 10..=20, 6);
    suite.drawn(tight, 10..=20, 8);
    // The longest rides, and the most passengers.
    suite.drawn(
        |rng, size| {
            let walls = mazes::one_corridor(rng, size);
            city(rng, walls, 3, true)
        },
        19..=20,
        4,
    );
    suite.drawn(crowded, 20..=20, 1);
    suite.drawn(|rng, size| city(rng, Board::filled(size, size, ROAD), usize::MAX, true), 20..=20, 1);
}

fn walls(rng: &mut Rng, size: usize) -> Board {
    let percent = rng.pick(&[0, 15, 30, 40]);
    mazes::mixed(rng, (size, size), percent)
}

/// Up to so many passengers, with a full tank.
fn city(rng: &mut Rng, board: Board, passengers: usize, is_all_in_reach: bool) -> Case {
    let mut roads: Vec<Pos> = board.holding(ROAD).collect();
    let taxi = if roads.is_empty() { Pos::default() } else { rng.pick(&roads) };
    let wave = Wave::spent(&board, [taxi], |pos| board[pos] == ROAD);
    roads.retain(|&pos| !is_all_in_reach || wave.steps(pos).is_some());
    rng.shuffle(&mut roads);
    let goal = |rng: &mut Rng, origin: usize| roads[(origin + rng.within(1..=roads.len() - 1)) % roads.len()];
    let trips: Vec<Record> =
        (0..roads.len().min(passengers)).map(|origin| Record::new([], [roads[origin], goal(rng, origin)])).collect();
    Case::new(board).with_head(Record::new([MOST_FUEL], [taxi])).with_list(trips)
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (board, passengers) = (walls(rng, size), rng.within(1..=size + 1));
    let mut case = city(rng, board, passengers, false);
    case.head.numbers[0] = rng.pick(&[size as i32, 4 * size as i32, 100, MOST_FUEL]);
    case
}

fn tight(rng: &mut Rng, size: usize) -> Case {
    let (board, passengers) = (walls(rng, size), rng.within(1..=2 * size));
    let mut case = city(rng, board, passengers, true);
    let (mut too_little, mut enough) = (0, (2 * size * size * size) as i32);
    while enough - too_little > 1 {
        case.head.numbers[0] = (too_little + enough) / 2;
        *(if PROBLEM.solve(&case).answer().is_some() { &mut enough } else { &mut too_little }) = case.head.numbers[0];
    }
    case.head.numbers[0] = if rng.percent(25) { too_little } else { enough };
    case
}

fn crowded(rng: &mut Rng, size: usize) -> Case {
    let board = walls(rng, size);
    city(rng, board, usize::MAX, true)
}
