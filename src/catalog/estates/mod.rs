//! `estates`: the groups of houses on a map, and their sizes.

mod cases;
mod mistakes;
mod rules;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Cells, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const HOUSE: i32 = 1;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "estates",
        title: Text("단지번호붙이기", "Numbering Housing Estates"),
        number: Some(2667),
        topic: Text("연결 요소", "connected components"),
        difficulty: 1,
        time: Duration::from_secs(1),
        memory_mb: 128,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "5/11001/01001/00100/00000/11100",
        output: "4\n1\n2\n3\n3\n",
        note: Text(
            "가운데 집은 왼쪽 위 단지와 대각선으로만 닿아 있어서 혼자 한 단지입니다. 단지는 4개이고, 집이 3채인 단지가 둘이라 3을 두 번 출력합니다.",
            "The house in the middle meets the estate at the top left only at a corner, so it is an estate by itself. There are 4 estates, and two of them have 3 houses, so 3 is printed twice.",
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
        Item::Line(&[Field::new("N", Role::Side, 5..=25).reading(1..=2000)]),
        Item::Board(Cells::packed(0..=HOUSE, 0)),
    ],
    promises: &[Promise::assumed(
        Text("집이 적어도 한 채 있습니다", "there is at least one house"),
        Rule::Count(HOUSE, Bound::Fixed(1), Bound::Squared("N")),
    )],
    output: Output::Numbers,
};
