//! `snake`: a snake eats apples and turns until it crashes. The input gives no board, only its size.

mod cases;
mod mistakes;
mod rules;

use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Field, Item, Output, Promise, Role, Rule, Schema, Spot};
use std::time::Duration;

/// The lists of a case.
const APPLES: usize = 0;
const TURNS: usize = 1;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "snake",
        title: Text("뱀", "Snake"),
        number: Some(3190),
        topic: Text("시뮬레이션, 덱", "simulation, deque"),
        difficulty: 3,
        time: Duration::from_secs(1),
        memory_mb: 128,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "4/3/1 2/1 3/2 3/3/2 D/3 D/4 D",
        output: "5\n",
        note: Text(
            "처음 3초 동안 사과 3개를 먹어 길이가 4가 됩니다. 4초에 머리는 (2, 2), 꼬리는 (1, 2)에 있습니다. 5초에 머리가 (1, 2)로 들어가는데, 꼬리가 아직 그 칸에 있어서 게임이 끝납니다.",
            "In the first 3 seconds it eats 3 apples and grows to length 4. After second 4 its head is at (2, 2) and its tail at (1, 2). In second 5 the head enters (1, 2) while the tail is still there, and the game is over.",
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
        Item::Line(&[Field::new("N", Role::Side, 2..=100).reading(1..=1000)]),
        Item::Line(&[Field::new("K", Role::Count, 0..=100).reading(0..=10_000)]),
        Item::Records { count: Bound::Of("K"), per_line: 1, fields: &[Field::cell("r c", 1)] },
        Item::Line(&[Field::new("L", Role::Count, 1..=100).reading(0..=10_000)]),
        Item::Records {
            count: Bound::Of("L"),
            per_line: 1,
            fields: &[Field::new("X", Role::Number, 1..=10_000).reading(1..=10_000_000), Field::letter("C", "LD")],
        },
    ],
    promises: &[
        Promise::needed(Text("X는 줄마다 커집니다", "X increases from line to line"), Rule::Increasing(TURNS)),
        Promise::given(Text("사과는 모두 다른 칸에 있습니다", "no two apples share a cell"), Rule::Distinct(APPLES)),
        Promise::given(
            Text("(1, 1)에는 사과가 없습니다", "there is no apple at (1, 1)"),
            Rule::Own {
                broken_at: |case| {
                    let at_start = case.lists[APPLES].iter().position(|apple| apple.cells[0] == Pos::default());
                    at_start.map(|index| Spot::Record(APPLES, index))
                },
                python: "return all(apple.cells != [(0, 0)] for apple in lists[0])",
            },
        ),
    ],
    output: Output::Number,
};
