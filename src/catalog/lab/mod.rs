//! `lab`: three walls against a virus.

mod cases;
mod mistakes;
mod rules;
mod story;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Cells, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const EMPTY: i32 = 0;
const WALL: i32 = 1;
const VIRUS: i32 = 2;
/// The largest board that is read. With a spare column, its cells fit in 128 bits.
const MOST_SIDE: i32 = 10;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "lab",
        title: Text("연구소", "Laboratory"),
        number: Some(14502),
        topic: Text("조합, BFS", "combinations, BFS"),
        difficulty: 3,
        time: Duration::from_secs(2),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "3 4/2 0 0 0/2 0 1 0/0 0 0 0",
        output: "6\n",
        note: Text(
            "(1, 2), (2, 2), (3, 1)에 벽을 세우면 바이러스가 한 칸도 퍼지지 못합니다. 빈칸 9개에서 벽을 세운 3개를 빼고 6개가 안전합니다.",
            "With walls at (1, 2), (2, 2) and (3, 1), the virus cannot spread at all. Of the 9 empty cells, 3 become walls, and the other 6 are safe.",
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
            Field::new("N", Role::Rows, 3..=8).reading(1..=MOST_SIDE),
            Field::new("M", Role::Cols, 3..=8).reading(1..=MOST_SIDE),
        ]),
        Item::Board(Cells::spaced(EMPTY..=VIRUS, EMPTY)),
    ],
    promises: &[
        Promise::needed(
            Text("빈칸이 3개 이상 있습니다", "there are at least 3 empty cells"),
            Rule::Count(EMPTY, Bound::Fixed(3), Bound::Fixed(MOST_SIDE * MOST_SIDE)),
        ),
        Promise::given(
            Text("바이러스가 있는 칸은 2개 이상 10개 이하입니다", "from 2 to 10 cells hold the virus"),
            Rule::Count(VIRUS, Bound::Fixed(2), Bound::Fixed(10)),
        ),
    ],
    output: Output::Number,
};
