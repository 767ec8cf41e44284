//! `taxi`: a taxi serves the nearest passenger while its fuel lasts.

mod cases;
mod mistakes;
mod rules;
mod story;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Cells, Field, Item, Output, Promise, Role, Rule, Schema, Spot};
use std::time::Duration;

const ROAD: i32 = 0;
const MOST_FUEL: i32 = 500_000;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "taxi",
        title: Text("스타트 택시", "Start Taxi"),
        number: Some(19238),
        topic: Text("BFS, 시뮬레이션", "BFS, simulation"),
        difficulty: 4,
        time: Duration::from_secs(1),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "3 2 3/0 0 0/0 1 0/0 0 0/1 2/1 3 3 3/1 1 1 3",
        output: "6\n",
        note: Text(
            "두 승객 모두 거리가 1이고 같은 행이므로 왼쪽인 (1, 1)의 승객을 먼저 태웁니다. (1, 3)에 닿을 때 연료가 정확히 0이 되고, 4를 받습니다. 다음 승객은 바로 그 칸에 있습니다. 2를 쓰고 4를 받아 6이 남습니다.",
            "Both passengers are 1 away and in the same row, so the left one, at (1, 1), goes first. The fuel is exactly 0 on reaching (1, 3), and the taxi gets 4. The next passenger waits in that very cell. The ride takes 2 and gives 4, which leaves 6.",
        ),
    }]),
    style: &story::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 6,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("N", Role::Side, 2..=20).reading(1..=100),
            Field::new("M", Role::Count, 0..=10_000).between(Bound::Fixed(1), Bound::Squared("N")),
            Field::new("F", Role::Number, 1..=MOST_FUEL).reading(0..=1_000_000_000),
        ]),
        Item::Board(Cells::spaced(ROAD..=1, ROAD)),
        Item::Line(&[Field::cell("r c", 1)]),
        Item::Records {
            count: Bound::Of("M"),
            per_line: 1,
            fields: &[Field::cell("r1 c1", 1), Field::cell("r2 c2", 1)],
        },
    ],
    promises: &[
        Promise::needed(
            Text(
                "택시의 처음 위치, 출발지, 목적지는 모두 길입니다",
                "the taxi, every origin and every destination are on a road",
            ),
            Rule::On(ROAD),
        ),
        Promise::needed(Text("승객의 출발지는 모두 다릅니다", "no two passengers share an origin"), Rule::Distinct(0)),
        Promise::given(
            Text("한 승객의 출발지와 목적지는 다릅니다", "a passenger's destination differs from the origin"),
            Rule::Own {
                broken_at: |case| {
                    case.lists[0]
                        .iter()
                        .position(|trip| trip.cells[0] == trip.cells[1])
                        .map(|index| Spot::Record(0, index))
                },
                python: "return all(trip.cells[0] != trip.cells[1] for trip in lists[0])",
            },
        ),
    ],
    output: Output::NumberOr("-1"),
};
