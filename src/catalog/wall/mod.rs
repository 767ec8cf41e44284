//! `wall`: the shortest way across a map, if one wall may be broken.

mod cases;
mod mistakes;
mod rules;
mod story;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Cells, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const WALL: i32 = 1;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "wall",
        title: Text("벽 부수고 이동하기", "Break a Wall and Move"),
        number: Some(2206),
        topic: Text("BFS, 상태 추가", "BFS with a state"),
        difficulty: 3,
        time: Duration::from_secs(2),
        memory_mb: 192,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "3 5/01010/01010/00010",
        output: "7\n",
        note: Text(
            "첫째 행의 첫 벽을 부수면 (1, 3)에 빨리 닿지만, 망치가 없어서 4열의 벽을 넘지 못합니다. 맨 아랫줄을 따라가서 망치를 (3, 4)에 쓰면 7칸 만에 도착합니다.",
            "Breaking the first wall of the top row leads to (1, 3) quickly, but then no hammer is left for the wall in column 4. Along the bottom row, with the hammer used at (3, 4), the route has 7 cells.",
        ),
    }]),
    style: &story::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 5,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("N", Role::Rows, 1..=1000).reading(1..=2000),
            Field::new("M", Role::Cols, 1..=1000).reading(1..=2000),
        ]),
        Item::Board(Cells::packed(0..=WALL, 0)),
    ],
    promises: &[Promise::needed(
        Text("출발 칸과 도착 칸은 0입니다", "the first cell and the last are 0"),
        Rule::Corners(0),
    )],
    output: Output::NumberOr("-1"),
};
