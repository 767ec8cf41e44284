//! `dust`: dust spreads, and a purifier blows it round two loops.

mod cases;
mod mistakes;
mod rules;

use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Bound, Case, Cells, Field, Item, Output, Promise, Role, Rule, Schema, Spot};
use std::time::Duration;

const PURIFIER: i32 = -1;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "dust",
        title: Text("미세먼지 안녕!", "Goodbye, Fine Dust"),
        number: Some(17144),
        topic: Text("시뮬레이션, 회전", "simulation, rotation"),
        difficulty: 3,
        time: Duration::from_secs(1),
        memory_mb: 512,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "6 6 1/0 0 0 0 0 0/20 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 30 0 0/0 0 0 0 0 0/0 0 0 0 0 0",
        output: "38\n",
        note: Text(
            "(2, 1)의 먼지 20은 위와 오른쪽으로만 4씩 퍼지고 12가 남습니다. 이어서 바람이 그 12를 공기청정기로 밀어 넣습니다. (4, 4)의 30은 퍼지고 밀릴 뿐 없어지지 않으므로 50 - 12 = 38이 남습니다.",
            "The 20 at (2, 1) sends 4 up and 4 to the right only, and keeps 12. Then the wind pushes those 12 into the purifier. The 30 at (4, 4) spreads and drifts, but none of it is lost, so 50 - 12 = 38 is left.",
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
            Field::new("R", Role::Rows, 6..=50).reading(4..=200),
            Field::new("C", Role::Cols, 6..=50).reading(2..=200),
            Field::new("T", Role::Number, 1..=1000).reading(0..=10_000),
        ]),
        Item::Board(Cells::spaced(PURIFIER..=1000, 0).reading(PURIFIER..=1_000_000)),
    ],
    promises: &[
        Promise::needed(
            Text("-1은 정확히 두 칸에 있습니다", "exactly two cells hold -1"),
            Rule::Count(PURIFIER, Bound::Fixed(2), Bound::Fixed(2)),
        ),
        Promise::needed(
            Text(
                "공기청정기는 1열에 위아래로 붙어 있고, 맨 윗줄과 맨 아랫줄에는 없습니다",
                "the purifier's cells are one above the other in column 1, in neither the top row nor the bottom one",
            ),
            Rule::Own {
                broken_at: |case| misplaced(case, 1),
                python: "return any(board[row][0] == board[row + 1][0] == -1 for row in range(1, len(board) - 2))",
            },
        ),
        Promise::given(
            Text(
                "공기청정기의 위와 아래에는 행이 2개 이상씩 있습니다",
                "at least 2 rows lie above the purifier, and at least 2 below",
            ),
            Rule::Own { broken_at: |case| misplaced(case, 2), python: "return board[1][0] != -1 != board[-2][0]" },
        ),
    ],
    output: Output::Number,
};

/// A cell of the purifier that is not in its place, with `margin` rows above and below the two.
fn misplaced(case: &Case, margin: usize) -> Option<Spot> {
    let cells: Vec<Pos> = case.board.holding(PURIFIER).collect();
    let is_off = |(index, pos): &(usize, &Pos)| {
        **pos != Pos::new(cells[0].row + index, 0) || pos.row < margin || pos.row + margin >= case.board.rows()
    };
    cells.iter().enumerate().find(is_off).map(|(_, &pos)| Spot::Cell(pos))
}
