use super::fast;
use super::rules::Rules;
use crate::grid::{Grid, Pos};
use crate::testing::{grid, seeded};
use proptest::prelude::*;

/// Open, crowded and maze-like maps. Any cell may close, the start and the goal too.
pub(super) fn maps(sizes: impl Strategy<Value = usize>) -> impl Strategy<Value = Grid> {
    (sizes, prop::sample::select(vec![2u32, 5, 12, 100]), 0..3u32, 0..4u32, 0..2u32).prop_flat_map(|(size, open, wall, timed, late)| {
        let cell = prop_oneof![open => Just(0), wall => Just(1), timed => 1..=2 * size as u32, late => Just(1_000_000_000)];
        prop::collection::vec(cell, size * size).prop_map(move |cells| Grid::from_cells(size, cells))
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn small_maps_match_the_plain_rules(grid in maps(1..=18usize)) {
        prop_assert_eq!(fast::solve(&grid), Rules::RIGHT.solve(&grid));
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn maps_around_word_boundaries_match_the_plain_rules(grid in maps(prop_oneof![23..=33usize, 63..=65usize, 127..=129usize])) {
        prop_assert_eq!(fast::solve(&grid), Rules::RIGHT.solve(&grid));
    }
}

#[test]
fn inputs_that_catch_known_mistakes_get_their_right_answers() {
    for (rows, answer) in [
        ("0 0 1 0/0 0 0 0/0 0 0 0/0 1 0 0", Some(6)),
        ("0 0 2 0/0 0 0 0/0 0 0 0/0 0 1 0", Some(4)),
        ("0 0/0 2", None),
        ("0 1 0 0 0/0 0 1 0 0/0 0 0 1 0/0 0 0 1 0/0 0 0 1 0", None),
        ("0 0 0 0/0 1 0 0/0 0 0 1/0 1 0 0", Some(6)),
        ("0 0 0 0/0 0 0 1/1 0 0 0/0 0 0 0", Some(6)),
        ("0 1 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 1 0", Some(9)),
        ("0 0 0 0 0/0 0 1 0 0/0 0 0 0 0/0 0 0 1 0/0 0 1 0 0", Some(6)),
        ("7", Some(0)),
    ] {
        assert_eq!((fast::solve(&grid(rows)), Rules::RIGHT.solve(&grid(rows))), (answer, answer), "{rows}");
    }
}

#[test]
fn a_cell_that_closes_late_in_a_long_run_still_counts() {
    let mut maze = Grid::from_fn(187, 187, |Pos { row, col }| u32::from(row % 3 != 0 && col != [186, 0][row / 3 % 2]));
    let arrival = Rules::RIGHT.solve(&maze).unwrap();
    assert!(arrival > 1024, "the run must outlast the first span of closings");
    for closes in arrival - 40..arrival + 2 {
        maze[Pos::new(186, 80)] = closes as u32;
        assert_eq!(fast::solve(&maze), Rules::RIGHT.solve(&maze), "closing at {closes}");
    }
    maze[Pos::new(186, 80)] = arrival as u32 - 40;
    assert_eq!(fast::solve(&maze), None);
}
