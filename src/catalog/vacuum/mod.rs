//! `vacuum`: a robot cleans a room by fixed rules.

mod cases;
mod mistakes;
mod rules;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Cells, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const FLOOR: i32 = 0;
const WALL: i32 = 1;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "vacuum",
        title: Text("로봇 청소기", "Robot Vacuum"),
        number: Some(14503),
        topic: Text("시뮬레이션, 방향", "simulation, directions"),
        difficulty: 2,
        time: Duration::from_secs(2),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "4 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 0 1 1/1 1 1 1 1",
        output: "4\n",
        note: Text(
            "(1, 2)를 청소하고 왼쪽으로 돌아 (1, 1)로 갑니다. 주변에 더러운 칸이 없어 (1, 2)로 후진한 뒤, 다시 왼쪽으로 돌아 (2, 2)로 갑니다. 또 후진하고 돌아서 (1, 3)까지 청소한 다음, 벽을 만날 때까지 후진하고 멈춥니다.",
            "It cleans (1, 2), turns left and goes to (1, 1). With no dirt around, it backs to (1, 2), turns left again and goes to (2, 2). It backs and turns once more to clean (1, 3), and then backs until a wall stops it.",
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
            Field::new("N", Role::Rows, 3..=50).reading(3..=1000),
            Field::new("M", Role::Cols, 3..=50).reading(3..=1000),
        ]),
        Item::Line(&[Field::cell("r c", 0), Field::new("d", Role::Number, 0..=3)]),
        Item::Board(Cells::spaced(FLOOR..=WALL, FLOOR)),
    ],
    promises: &[
        Promise::needed(Text("방의 가장자리는 모두 벽입니다", "the whole border is wall"), Rule::Border(WALL)),
        Promise::needed(Text("청소기는 바닥에서 출발합니다", "the robot starts on the floor"), Rule::On(FLOOR)),
    ],
    output: Output::Number,
};
