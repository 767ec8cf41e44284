//! Cases for `chicken`. The work grows with the choices of shops, and hardly with the city.

use super::{HOUSE, MOST_SHOPS, SHOP};
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Shape, Suite};
use crate::rng::Rng;
use crate::schema::{Board, Case, Record};

pub(super) const SHAPES: &[Shape<Case>] = &[
    Shape {
        name: "random",
        about: Text("무작위 집과 치킨집", "houses and shops at random"),
        sizes: 2..=50,
        make: random,
    },
    Shape {
        name: "apart",
        about: Text("집과 치킨집이 반대쪽 구석에 모여 있음", "houses and shops in opposite corners"),
        sizes: 2..=50,
        make: apart,
    },
    Shape {
        name: "slowest",
        about: Text("가장 많은 집과 조합", "the most houses and choices"),
        sizes: 5..=50,
        make: slowest,
    },
];

pub(super) fn suite(suite: &mut Suite) {
    suite.written(["2 1/1 2/0 0", "2 1/1 1/1 2", "2 3/2 2/2 1"]);
    suite.drawn(random, 2..=10, 44);
    suite.drawn(apart, 3..=14, 8);
    suite.exposing_but(&["minimum-starts-low"], random, 4..=7);
    suite.drawn(random, 11..=50, 10);
    suite.drawn(apart, 30..=50, 5);
    suite.drawn(slowest, 50..=50, 2);
    // All 13 shops, of which one, all but one, or all are kept; and the longest single delivery.
    for kept in [1, 12, MOST_SHOPS] {
        suite.drawn(|rng, size| city(size, &shuffled(rng, size), 2 * size, MOST_SHOPS, kept), 20..=50, 2);
    }
    suite.add([city(50, &[Pos::new(49, 49), Pos::default()], 1, 1, 1)]);
}

/// The houses take the first of `places`, and the shops the last.
fn city(size: usize, places: &[Pos], houses: usize, shops: i32, kept: i32) -> Case {
    let mut board = Board::filled(size, size, 0);
    places.iter().take(houses).for_each(|&pos| board[pos] = HOUSE);
    places.iter().rev().take(shops as usize).for_each(|&pos| board[pos] = SHOP);
    Case::new(board).with_head(Record::new([kept], []))
}

fn shuffled(rng: &mut Rng, size: usize) -> Vec<Pos> {
    let mut places: Vec<Pos> = Board::filled(size, size, 0).positions().collect();
    rng.shuffle(&mut places);
    places
}

fn random(rng: &mut Rng, size: usize) -> Case {
    let (shops, houses) = (rng.number(1..=MOST_SHOPS.min(2 * size as i32 - 1)), rng.within(1..=2 * size));
    let kept = if rng.percent(50) { rng.number(1..=shops.min(3)) } else { rng.number(1..=shops) };
    city(size, &shuffled(rng, size), houses, shops, kept)
}

fn apart(rng: &mut Rng, size: usize) -> Case {
    let (mut places, shops) = (shuffled(rng, size), rng.number(1..=3));
    places.sort_by_key(|pos| pos.row + pos.col);
    let case = city(size, &places, 2 * size, shops, rng.number(1..=shops));
    Case { board: case.board.turned(rng.below(4)), ..case }
}

fn slowest(rng: &mut Rng, size: usize) -> Case {
    city(size, &shuffled(rng, size), 2 * size, MOST_SHOPS, rng.number(6..=7))
}
