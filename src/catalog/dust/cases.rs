//! Cases for `dust`. Only the total is printed, so a fault shows once the dust that it moved reaches the purifier.

use super::{PURIFIER, SCHEMA};
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case, Record};

const LONGEST: i32 = 1000;
const THICKEST: i32 = 1000;

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 먼지, 한 바퀴쯤 도는 시간", "random dust, for about one lap"),
        sizes: 6..=50,
        make: random,
    },
    Shape {
        name: "specks",
        about: Text("몇 칸에만 있는 적은 먼지", "a little dust in a few cells"),
        sizes: 6..=50,
        make: specks,
    },
    Shape {
        name: "slowest",
        about: Text("가득한 먼지, 1000초", "thick dust for 1000 seconds"),
        sizes: 6..=50,
        make: slowest,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.add([room(6, 6, 2, 1, |_| 0), room(6, 6, 2, LONGEST, |_| 4), room(6, 6, 2, 1, |_| THICKEST)]);
    suite.drawn(specks, 6..=8, 24);
    suite.drawn(random, 6..=12, 50);
    suite.exposing(random, 6..=7);
    suite.drawn(slowest, 6..=10, 3);
    suite.drawn(random, 13..=50, 12);
    // The purifier at either end of its range, on the narrowest, the flattest and the largest room.
    for (rows, cols, top, seconds) in
        [(50, 6, 2, 200), (50, 6, 46, 200), (6, 50, 2, 200), (50, 50, 46, 1), (50, 50, 2, LONGEST)]
    {
        suite.add([room(rows, cols, top, seconds, |_| THICKEST)]);
    }
    suite.drawn(slowest, 50..=50, 2);
}

fn room(rows: usize, cols: usize, top: usize, seconds: i32, mut dust: impl FnMut(Pos) -> i32) -> Case {
    let is_purifier = |pos: Pos| pos.col == 0 && (top..=top + 1).contains(&pos.row);
    let board = Board::from_fn(rows, cols, |pos| if is_purifier(pos) { PURIFIER } else { dust(pos) });
    Case::new(board).with_head(Record::new([seconds], []))
}

/// `percent` of the cells hold dust, up to `most`.
fn dusty(rng: &mut Rng, (rows, cols): (usize, usize), seconds: i32, percent: usize, most: i32) -> Case {
    let top = rng.within(2..=rows - 4);
    room(rows, cols, top, seconds, |_| if rng.percent(percent) { rng.number(1..=most) } else { 0 })
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (sides, seconds) = (SCHEMA.sides(rng, size), rng.number(1..=4 * size as i32));
    let (percent, most) = (rng.pick(&[20, 60, 100]), rng.pick(&[9, 60, THICKEST]));
    dusty(rng, sides, seconds, percent, most)
}

fn specks(rng: &mut Rng, size: usize) -> Case {
    let (sides, seconds) = (SCHEMA.sides(rng, size), rng.number(1..=3));
    dusty(rng, sides, seconds, 15, 30)
}

fn slowest(rng: &mut Rng, size: usize) -> Case {
    dusty(rng, (size, size), LONGEST, 100, THICKEST)
}
