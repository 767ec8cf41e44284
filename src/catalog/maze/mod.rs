//! `maze`: the shortest way through a maze, which is breadth-first search and nothing else.

mod cases;
mod mistakes;
mod rules;

use super::wave::Wave;
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{About, Example, Rulebook, SchemaProblem, lesson};
use crate::schema::{Case, Cells, Field, Item, Output, Promise, Role, Rule, Schema, Spot};
use std::time::Duration;

const OPEN: i32 = 1;

pub(super) static PROBLEM: SchemaProblem = SchemaProblem {
    about: About {
        id: "maze",
        title: Text("미로 탐색", "Maze Search"),
        number: Some(2178),
        topic: Text("BFS, 최단 거리", "BFS, shortest path"),
        difficulty: 1,
        time: Duration::from_secs(1),
        memory_mb: 192,
    },
    schema: &SCHEMA,
    lesson: lesson!(&[Example {
        cases: "3 5/10111/10101/11101",
        output: "11\n",
        note: Text(
            "오른쪽과 아래로만 가는 길은 없습니다. 맨 아랫줄까지 내려갔다가 3열을 따라 맨 윗줄로 올라간 뒤, 마지막 열로 다시 내려옵니다. 10번 움직이므로 밟은 칸은 11개입니다.",
            "No route goes only right and down. It goes down to the bottom row, up column 3 to the top row, and down again in the last column. That is 10 moves, so it stands on 11 cells.",
        ),
    }]),
    style: &rules::STYLE,
    rules: &Rulebook { right: rules::RIGHT, run: rules::run, variations: mistakes::ALL },
    shapes: cases::SHAPES,
    small_side: 4,
    suite: cases::suite,
};

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("N", Role::Rows, 2..=100).reading(1..=2000),
            Field::new("M", Role::Cols, 2..=100).reading(1..=2000),
        ]),
        Item::Board(Cells::packed(0..=1, OPEN)),
    ],
    promises: &[
        Promise::needed(Text("출발 칸과 도착 칸은 1입니다", "the first cell and the last are 1"), Rule::Corners(OPEN)),
        Promise::needed(
            Text("도착 칸까지 가는 경로가 항상 있습니다", "there is always a route to the last cell"),
            Rule::Own { broken_at: cut_off, python: HAS_ROUTE },
        ),
    ],
    output: Output::Number,
};

const HAS_ROUTE: &str = "\
left = {(r, c) for r, row in enumerate(board) for c, value in enumerate(row) if value == 1}
reached = {(0, 0)}
while reached:
    left -= reached
    reached = left & {cell for r, c in reached for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
return (len(board) - 1, len(board[0]) - 1) not in left";

fn cut_off(Case { board, .. }: &Case) -> Option<Spot> {
    let wave = Wave::spent(board, [Pos::default()], |pos| board[pos] == OPEN);
    wave.steps(board.last()).is_none().then_some(Spot::Cell(board.last()))
}
