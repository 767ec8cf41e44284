//! The general parts of a schema, on one that has every kind of item.

use super::{Board, Bound, Case, Cells, Effort, Field, Item, Output, Promise, Record, Role, Rule, Schema, Spot};
use crate::grid::Pos;
use crate::lang::{Lang, Text};
use crate::rng::Rng;

static SCHEMA: Schema = Schema {
    items: &[
        Item::Line(&[
            Field::new("N", Role::Side, 3..=9).reading(1..=20),
            Field::new("M", Role::Count, 0..=400).between(Bound::Fixed(1), Bound::Twice("N")),
            Field::new("F", Role::Number, 1..=1000),
        ]),
        Item::Board(Cells::letters(".#S")),
        Item::Records {
            count: Bound::Of("M"),
            per_line: 1,
            fields: &[Field::cell("r c", 1), Field::letter("C", "LD")],
        },
    ],
    promises: &[
        Promise::needed(Text("시작", "one start"), Rule::Count(2, Bound::Fixed(1), Bound::Fixed(1))),
        Promise::given(Text("바닥", "on the floor"), Rule::On(0)),
        Promise::given(Text("다름", "all apart"), Rule::Distinct(0)),
    ],
    output: Output::Number,
};

fn case(cells: &[(usize, usize)]) -> Case {
    let board = Board::from_fn(5, 5, |pos| {
        [(Pos::new(1, 1), 2), (Pos::new(0, 4), 1)].iter().find(|set| set.0 == pos).map_or(0, |set| set.1)
    });
    let records = cells.iter().map(|&(row, col)| Record::new([1], [Pos::new(row, col)]));
    Case::new(board).with_head(Record::new([700], [])).with_list(records)
}

#[test]
fn sizes_and_counts_follow_from_the_case() {
    assert_eq!(SCHEMA.text(&case(&[(0, 0), (4, 2)])), "5 2 700\n....#\n.S...\n.....\n.....\n.....\n1 1 D\n5 3 D\n");
}

#[test]
fn limits_are_told_in_words_and_found_where_they_are_broken() {
    let limits: Vec<String> = SCHEMA.limits().map(|limit| limit.describe(Lang::En)).collect();
    assert_eq!(
        limits[..5],
        ["3 ≤ N ≤ 9", "1 ≤ M ≤ 2N", "1 ≤ F ≤ 1000", "C: one of `L`, `D`", "each cell: one of `.`, `#`, `S`"]
    );
    assert_eq!(SCHEMA.wider_ranges(Lang::En), ["1 ≤ N ≤ 20", "0 ≤ M ≤ 400"]);
    let spots = |case: &Case| SCHEMA.breaches(case).map(|breach| breach.spot).collect::<Vec<_>>();
    assert_eq!(spots(&case(&[(0, 0)])), []);
    assert_eq!(spots(&case(&[])), [Spot::Field("M")]);
    assert_eq!(spots(&case(&[(0, 0), (0, 0), (0, 4)])), [Spot::Record(0, 2), Spot::Record(0, 1)]);
}

#[test]
fn most_random_cases_are_valid() {
    let mut rng = Rng::new(1);
    assert!((0..200).filter(|index| SCHEMA.allows(&SCHEMA.draw(&mut rng, 3 + index % 7))).count() > 180);
}

#[test]
fn records_move_with_their_lines_as_a_case_shrinks() {
    let is_kept = |case: &Case| {
        let start = case.board.holding(2).next().unwrap_or_default();
        SCHEMA.allows(case)
            && case.head.numbers[0] >= 37
            && case.lists[0].iter().any(|record| record.cells[0].distance(start) >= 4)
    };
    let mut case = case(&[(0, 0), (4, 3), (2, 2)]);
    loop {
        let Some((_, smaller)) = SCHEMA.smaller(&case, Effort::All, 0).find(|(_, case)| is_kept(case)) else { break };
        case = smaller;
    }
    assert_eq!(SCHEMA.text(&case), "3 1 37\nS..\n...\n...\n3 3 L\n");
}
