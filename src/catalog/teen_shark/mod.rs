//! `teen-shark`: a shark picks its meals among sixteen moving fish.

mod cases;
mod mistakes;
mod rules;
mod story;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const SIDE: usize = 4;
const FISH: usize = SIDE * SIDE;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "teen-shark",
        title: Text("청소년 상어", "Teenage Shark"),
        number: Some(19236),
        topic: Text("시뮬레이션, 백트래킹", "simulation, backtracking"),
        difficulty: 5,
        time: Duration::from_secs(1),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "1 7 2 1 3 1 4 1/5 1 6 1 7 1 8 1/9 1 10 1 11 1 12 1/13 1 14 1 15 1 16 1",
        output: "9\n",
        note: Text(
            "상어는 1번을 먹고 오른쪽을 봅니다. 물고기들이 움직이고 나면 상어의 오른쪽에 6번, 7번, 8번이 차례로 있습니다. 셋 다 위쪽을 보고 있어서 어느 것을 먹든 사냥이 끝나므로, 8번을 먹은 1 + 8 = 9가 최대입니다.",
            "The shark eats fish 1 and faces right. Once the fish have moved, 6, 7 and 8 lie to its right. All three face up, so the hunt ends with whichever it eats, and the best is 1 + 8 = 9."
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
        Item::FixedSide(SIDE),
        Item::Records {
            count: Bound::Fixed(FISH as i32),
            per_line: SIDE,
            fields: &[Field::new("a", Role::Number, 1..=FISH as i32), Field::new("b", Role::Number, 1..=8)],
        },
    ],
    promises: &[Promise::needed(
        Text("물고기의 번호 a는 모두 다릅니다", "no two fish have the same number a"),
        Rule::Distinct(0),
    )],
    output: Output::Number,
};
