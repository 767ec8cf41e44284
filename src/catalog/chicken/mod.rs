//! `chicken`: the shops to keep for the shortest deliveries.

mod cases;
mod mistakes;
mod rules;
mod story;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Cells, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const HOUSE: i32 = 1;
const SHOP: i32 = 2;
const MOST_SHOPS: i32 = 13;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "chicken",
        title: Text("치킨 배달", "Chicken Delivery"),
        number: Some(15686),
        topic: Text("조합, 완전 탐색", "combinations, brute force"),
        difficulty: 2,
        time: Duration::from_secs(1),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "5 2/1 0 0 0 1/2 0 0 0 2/0 0 2 0 0/0 0 0 0 0/0 0 1 0 0",
        output: "7\n",
        note: Text(
            "둘째 행의 두 치킨집을 남기면 배달 거리는 1, 1, 5이고 합은 7입니다. 둘째 행에서 하나만 남기고 가운데 치킨집을 남겨도 1, 4, 2로 합이 7입니다. 이보다 작게 만드는 방법은 없습니다.",
            "Keeping the two shops of row 2 gives distances of 1, 1 and 5, which add up to 7. Keeping one of them and the shop in the middle gives 1, 4 and 2, which is 7 as well. No choice does better.",
        ),
    }]),
    style: &story::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 3,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("N", Role::Side, 2..=50).reading(2..=200),
            Field::new("M", Role::Number, 1..=MOST_SHOPS),
        ]),
        Item::Board(Cells::spaced(0..=SHOP, 0)),
    ],
    promises: &[
        Promise::needed(
            Text("치킨집은 M곳 이상 13곳 이하입니다", "there are from M to 13 shops"),
            Rule::Count(SHOP, Bound::Of("M"), Bound::Fixed(MOST_SHOPS)),
        ),
        Promise::given(
            Text("집은 1채 이상 2N채 이하입니다", "there are from 1 to 2N houses"),
            Rule::Count(HOUSE, Bound::Fixed(1), Bound::Twice("N")),
        ),
    ],
    output: Output::Number,
};
