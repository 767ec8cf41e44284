//! Cases for `snake`. Random turns crash at once, so most shapes steer the snake and write down its turns.

use super::SCHEMA;
use crate::grid::{Dir, Pos};
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case, Record};

/// The most apples, and the most turns.
const MOST: usize = 100;

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 사과와 회전", "random apples and turns"),
        sizes: 2..=100,
        make: random,
    },
    Shape {
        name: "wander",
        about: Text("벽을 피해 돌아다니며 사과를 먹음", "it avoids the walls, and eats on its way"),
        sizes: 2..=100,
        make: wander,
    },
    Shape {
        name: "ring", about: Text("자기 꼬리를 쫓아 맴돎", "it chases its own tail"), sizes: 2..=100, make: ring
    },
    Shape {
        name: "laps",
        about: Text("테두리를 도는 가장 긴 게임", "the longest game, round the border"),
        sizes: 2..=100,
        make: laps,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written([
        "2/0/1/10000 D",
        "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D",
        "100/0/1/10000 L",
        "100/1/1 100/1/99 L",
        "100/1/100 100/1/99 D",
    ]);
    suite.drawn(random, 2..=12, 12);
    suite.drawn(wander, 2..=9, 40);
    suite.drawn(ring, 2..=9, 40);
    suite.drawn(laps, 2..=6, 5);
    // The mistakes with apples and tails show only where the snake comes back to a cell.
    suite.exposing(wander, 3..=6);
    suite.drawn(random, 20..=100, 4);
    suite.drawn(wander, 10..=100, 16);
    suite.drawn(ring, 10..=100, 12);
    suite.drawn(laps, 99..=100, 4);
}

fn random(rng: &mut Rng, size: usize) -> Case {
    SCHEMA.draw(rng, size)
}

/// The game in which the snake walks these legs, each followed by a turn (`true` for `D`), with apples on its way.
fn walking(rng: &mut Rng, size: usize, legs: &[(usize, bool)], apples: usize) -> Case {
    let board = Board::filled(size, size, 0);
    let (mut way, mut dir, mut turns) = (vec![Pos::default()], Dir::Right, Vec::new());
    for &(length, is_d) in legs.iter().take(MOST) {
        (0..length).for_each(|_| way.extend(board.step(way[way.len() - 1], dir)));
        turns.push(Record::new([way.len() as i32 - 1, is_d.into()], []));
        dir = if is_d { dir.right() } else { dir.left() };
    }
    way.sort();
    way.dedup();
    rng.shuffle(&mut way[1..]);
    let apples = way[1..].iter().take(apples.min(MOST)).map(|&pos| Record::new([], [pos]));
    Case::new(board).with_list(apples).with_list(turns)
}

fn wander(rng: &mut Rng, size: usize) -> Case {
    let (board, longest) = (Board::filled(size, size, 0), rng.pick(&[2, 3, size]));
    let room =
        |at: Pos, dir: Dir| std::iter::successors(board.step(at, dir), |&pos| board.step(pos, dir)).collect::<Vec<_>>();
    let (mut at, mut dir, mut legs) = (Pos::default(), Dir::Right, Vec::new());
    for _ in 0..rng.within(1..=(4 * size).min(MOST)) {
        let ahead = room(at, dir);
        let length = rng.within(1..=ahead.len().min(longest));
        at = ahead[length - 1];
        let is_d = room(at, dir.left()).is_empty() || !room(at, dir.right()).is_empty() && rng.percent(50);
        dir = if is_d { dir.right() } else { dir.left() };
        legs.push((length, is_d));
    }
    let apples = rng.within(0..=2 * size);
    walking(rng, size, &legs, apples)
}

/// The snake grows to within two cells of the ring's length.
fn ring(rng: &mut Rng, size: usize) -> Case {
    let [across, down] = [(); 2].map(|()| rng.within(1..=(size - 1).min(MOST / 4)));
    let legs = [(across, true), (down, true)].repeat(rng.within(2..=6));
    let apples = 2 * (across + down) - rng.within(1..=3);
    walking(rng, size, &legs, apples)
}

fn laps(rng: &mut Rng, size: usize) -> Case {
    let apples = rng.pick(&[0, 2 * size]);
    walking(rng, size, &[(size - 1, true); MOST], apples)
}
