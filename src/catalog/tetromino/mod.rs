//! `tetromino`: the best four cells that hang together.

mod cases;
mod mistakes;
mod rules;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Cells, Field, Item, Output, Role, Schema};
use std::time::Duration;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "tetromino",
        title: Text("테트로미노", "Tetromino"),
        number: Some(14500),
        topic: Text("완전 탐색", "brute force"),
        difficulty: 2,
        time: Duration::from_secs(2),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "4 4/1 1 1 9/1 5 1 1/6 7 6 1/1 1 1 1",
        output: "24\n",
        note: Text(
            "5, 6, 7, 6을 T 조각으로 덮으면 24점입니다. 가장 큰 9를 덮는 조각은 9, 1, 1, 6의 17점이 최고입니다.",
            "A T on 5, 6, 7 and 6 scores 24. The best piece that covers the 9, the largest cell, scores only 9 + 1 + 1 + 6 = 17.",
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
            Field::new("N", Role::Rows, 4..=500).reading(2..=2000),
            Field::new("M", Role::Cols, 4..=500).reading(2..=2000),
        ]),
        Item::Board(Cells::spaced(1..=1000, 1).reading(0..=1_000_000)),
    ],
    promises: &[],
    output: Output::Number,
};
