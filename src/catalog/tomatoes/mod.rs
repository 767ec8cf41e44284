//! `tomatoes`: ripe tomatoes ripen their neighbours, day by day.

mod cases;
mod mistakes;
mod rules;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Cells, Field, Item, Output, Promise, Role, Rule, Schema, Spot};
use std::time::Duration;

const EMPTY: i32 = -1;
const UNRIPE: i32 = 0;
const RIPE: i32 = 1;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "tomatoes",
        title: Text("토마토", "Tomatoes"),
        number: Some(7576),
        topic: Text("BFS, 시작점 여러 개", "BFS from many cells"),
        difficulty: 2,
        time: Duration::from_secs(1),
        memory_mb: 256,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "5 2/1 0 0 0 1/-1 -1 0 -1 0",
        output: "3\n",
        note: Text(
            "첫째 날에는 익은 토마토 옆의 3개가, 둘째 날에는 윗줄 가운데 토마토가 익습니다. 그 아래 토마토는 양옆이 빈칸이라 셋째 날에야 익습니다.",
            "On day 1 the 3 tomatoes beside the ripe ones ripen, and on day 2 the one in the middle of the top row. The one below it has empty cells on both sides, so it has to wait until day 3.",
        ),
    }]),
    style: &rules::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 8,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("M", Role::Cols, 2..=1000).reading(1..=2000),
            Field::new("N", Role::Rows, 2..=1000).reading(1..=2000),
        ]),
        Item::Board(Cells::spaced(EMPTY..=RIPE, UNRIPE)),
    ],
    promises: &[Promise::given(
        Text("토마토가 적어도 하나 있습니다", "there is at least one tomato"),
        Rule::Own {
            broken_at: |case| case.board.cells().iter().all(|&value| value == EMPTY).then_some(Spot::Whole),
            python: "return any(max(row) >= 0 for row in board)",
        },
    )],
    output: Output::NumberOr("-1"),
};
