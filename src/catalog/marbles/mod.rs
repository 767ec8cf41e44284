//! `marbles`: tilt a board until the red marble alone drops out.

mod cases;
mod mistakes;
mod rules;
mod story;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Cells, Field, Item, Output, Promise, Role, Rule, Schema};
use std::time::Duration;

const LETTERS: &str = ".#ORB";
const FLOOR: i32 = 0;
const WALL: i32 = 1;
const HOLE: i32 = 2;
const RED: i32 = 3;
const BLUE: i32 = 4;
const ONE: Bound = Bound::Fixed(1);

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "marbles",
        title: Text("구슬 탈출 2", "Marble Escape 2"),
        number: Some(13460),
        topic: Text("BFS, 상태 탐색", "BFS over states"),
        difficulty: 4,
        time: Duration::from_secs(2),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "4 6/######/#BR.O#/#.####/######",
        output: "2\n",
        note: Text(
            "곧바로 오른쪽으로 기울이면 두 구슬이 모두 빠져 실패합니다. 먼저 아래로 기울이면 파란 구슬만 내려가고, 그다음에 오른쪽으로 기울이면 빨간 구슬만 빠집니다.",
            "A tilt to the right at once would drop both marbles, and lose. A tilt down moves the blue one alone. After that, a tilt to the right drops only the red one.",
        ),
    }]),
    style: &story::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 0,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("N", Role::Rows, 3..=10).reading(3..=200),
            Field::new("M", Role::Cols, 3..=10).reading(3..=200),
        ]),
        Item::Board(Cells::letters(LETTERS)),
    ],
    promises: &[
        Promise::needed(Text("판의 가장자리는 모두 `#`입니다", "the whole border is `#`"), Rule::Border(WALL)),
        Promise::needed(Text("`O`는 정확히 하나 있습니다", "there is exactly one `O`"), Rule::Count(HOLE, ONE, ONE)),
        Promise::needed(Text("`R`은 정확히 하나 있습니다", "there is exactly one `R`"), Rule::Count(RED, ONE, ONE)),
        Promise::needed(Text("`B`는 정확히 하나 있습니다", "there is exactly one `B`"), Rule::Count(BLUE, ONE, ONE)),
    ],
    output: Output::NumberOr("-1"),
};
