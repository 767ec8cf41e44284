//! `migration`: neighbouring countries even out their people.

mod cases;
mod mistakes;
mod rules;

use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Cells, Field, Item, Output, Promise, Role, Rule, Schema, Spot};
use std::time::Duration;

const MOST_DAYS: u64 = 2000;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "migration",
        title: Text("인구 이동", "Population Movement"),
        number: Some(16234),
        topic: Text("시뮬레이션, 연결 요소", "simulation, components"),
        difficulty: 3,
        time: Duration::from_secs(2),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "2 10 20/10 30/45 1",
        output: "3\n",
        note: Text(
            "첫날에는 차이가 20인 윗줄의 두 나라만 국경을 열어 둘 다 20이 됩니다. 이튿날에는 오른쪽 열의 20과 1이 10씩 나눕니다. 셋째 날에는 윗줄의 20과 10이 15씩 나눕니다. 그 뒤로는 차이가 10 이상 20 이하인 국경이 없습니다.",
            "On day 1 only the two countries of the top row, 20 apart, open their border, and both become 20. On day 2 the 20 and the 1 of the right column become 10 each. On day 3 the 20 and the 10 of the top row become 15 each. After that no two neighbours are from 10 to 20 apart.",
        ),
    }]),
    style: &rules::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 6,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("N", Role::Side, 1..=50).reading(1..=100),
            Field::new("L", Role::Number, 1..=100),
            Field::new("R", Role::Number, 1..=100).between(Bound::Of("L"), Bound::Fixed(100)),
        ]),
        Item::Board(Cells::spaced(0..=100, 0)),
    ],
    promises: &[Promise::given(
        Text("인구 이동은 2,000일 안에 끝납니다", "the movement lasts at most 2,000 days"),
        Rule::Own {
            broken_at: |case| (PROBLEM.solve(case).answer() > Some(MOST_DAYS)).then_some(Spot::Whole),
            python: ENDS_IN_TIME,
        },
    )],
    output: Output::Number,
};

const ENDS_IN_TIME: &str = "\
people = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}
moved = set(people)
for _ in range(2001):
    starts, moved = moved, set()
    for start in starts:
        group = [] if start in moved else [start]
        for r, c in group:
            for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if cell in people and cell not in moved and values['L'] <= abs(people[cell] - people[r, c]) <= values['R']:
                    moved |= {start, cell}
                    group.append(cell)
        people.update(dict.fromkeys(group, sum(people[cell] for cell in group) // max(len(group), 1)))
return not moved";
