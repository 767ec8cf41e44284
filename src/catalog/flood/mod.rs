//! `flood`: a hedgehog runs for its den as the water spreads.

mod cases;
mod mistakes;
mod rules;
mod story;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Cells, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const LETTERS: &str = ".X*SD";
const EMPTY: i32 = 0;
const ROCK: i32 = 1;
const WATER: i32 = 2;
const START: i32 = 3;
const DEN: i32 = 4;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "flood",
        title: Text("탈출", "Escape"),
        number: Some(3055),
        topic: Text("BFS 두 번", "two searches"),
        difficulty: 2,
        time: Duration::from_secs(1),
        memory_mb: 128,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "3 4/*..D/XX.X/..S.",
        output: "KAKTUS\n",
        note: Text(
            "굴에 가려면 (1, 3)을 지나야 하고, 고슴도치는 2분째에 그 칸에 닿습니다. 그런데 물도 2분째에 그 칸에 닿고 물이 먼저 움직이므로, 고슴도치는 들어갈 수 없습니다.",
            "The way to the den leads through (1, 3), which the hedgehog would reach in minute 2. But the water reaches it in minute 2 as well, and the water moves first, so the hedgehog cannot enter.",
        ),
    }]),
    style: &story::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 4,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("R", Role::Rows, 1..=50).reading(1..=2000),
            Field::new("C", Role::Cols, 1..=50).reading(1..=2000),
        ]),
        Item::Board(Cells::letters(LETTERS)),
    ],
    promises: &[
        Promise::needed(
            Text("`S`는 정확히 하나 있습니다", "there is exactly one `S`"),
            Rule::Count(START, Bound::Fixed(1), Bound::Fixed(1)),
        ),
        Promise::needed(
            Text("`D`는 정확히 하나 있습니다", "there is exactly one `D`"),
            Rule::Count(DEN, Bound::Fixed(1), Bound::Fixed(1)),
        ),
    ],
    output: Output::NumberOr("KAKTUS"),
};
