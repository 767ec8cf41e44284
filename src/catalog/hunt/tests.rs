use super::fast;
use super::rules::{Growth, Hunt, Rules, START};
use crate::grid::{Grid, Pos};
use crate::testing::{grid, seeded, simd_levels};
use crate::{Fact, Lang, Problem};
use proptest::prelude::*;

pub(super) fn plain(grid: &Grid) -> u64 {
    Hunt::new(Rules::RIGHT, grid, Growth::FRESH).finish().unwrap()
}

fn assert_all_paths(grids: &[Grid], expected: &[u64]) {
    for level in simd_levels() {
        assert_eq!(fast::solve_all(level, grids), expected, "{level:?}");
    }
}

/// Empty, full and maze-like grids: each draws its own weights for 0, 1, any enemy and a wall.
pub(super) fn hunts(sizes: impl Strategy<Value = usize>) -> impl Strategy<Value = Grid> {
    (sizes, prop::sample::select(vec![1u32, 4, 30, 900]), 0..5u32, 0..5u32, 0..4u32).prop_flat_map(
        |(size, empty, weak, any, wall)| {
            let cell = prop_oneof![empty => Just(0), weak => Just(1), any => 1..=8u32, wall => Just(8)];
            (prop::collection::vec(cell, size * size), 0..size * size).prop_map(move |(mut cells, start)| {
                cells[start] = START;
                Grid::from_cells(size, cells)
            })
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn words_match_the_plain_rules(grids in prop::collection::vec(hunts(prop_oneof![1..=8usize, 6..=7usize]), 0..24)) {
        assert_all_paths(&grids, &grids.iter().map(plain).collect::<Vec<_>>());
    }

    #[test]
    fn lanes_match_the_plain_rules(grids in prop::collection::vec(hunts(prop_oneof![8..=10usize, 1..=22usize, 19..=21usize]), 0..24)) {
        assert_all_paths(&grids, &grids.iter().map(plain).collect::<Vec<_>>());
    }

    #[test]
    fn large_grids_match_the_plain_rules(grid in hunts(prop_oneof![21..=36usize, 55..=66usize, 95..=97usize, 127..=129usize])) {
        assert_all_paths(std::slice::from_ref(&grid), &[plain(&grid)]);
    }
}

#[test]
fn inputs_that_catch_known_mistakes_get_their_right_answers() {
    let mut ones = Grid::square(7, 1);
    ones[Pos::new(0, 0)] = START;
    let corridor = Grid::from_fn(10, 10, |Pos { row, col }| match (row, col) {
        (0, 0) => START,
        (8, 7) => 1,
        _ if row % 2 == 0 || col == [9, 0][row / 2 % 2] => 0,
        _ => 6,
    });
    let cases = [
        (grid("0 0 0/6 9 2/1 0 1"), 5),
        (grid("1 3 1/1 9 0/1 0 1"), 11),
        (grid("0 0 1 0/0 1 0 6/0 0 0 9/0 1 0 0"), 7),
        (grid("9 1/1 3"), 3),
        (ones, 48),
        (grid("9 2/2 1"), 2),
        (grid("9 0 0/1 1 1/3 0 0"), 3),
        (corridor, 51),
        (grid("0 1/0 9"), 1),
        (grid("9 2/0 1"), 2),
        (grid("9"), 0),
    ];
    let (grids, answers): (Vec<_>, Vec<u64>) = cases.into_iter().unzip();
    assert_eq!(grids.iter().map(plain).collect::<Vec<_>>(), answers);
    assert_all_paths(&grids, &answers);
}

#[test]
fn far_apart_prey_tie_by_row_then_column() {
    let mut grid = Grid::square(301, 0);
    for (row, col) in [(150, 20), (150, 280), (20, 150), (280, 150), (85, 215), (0, 0), (300, 300), (0, 300)] {
        grid[Pos::new(row, col)] = 1;
    }
    grid[Pos::new(150, 150)] = START;
    assert_all_paths(std::slice::from_ref(&grid), &[plain(&grid)]);
}

/// Distances by repeated relaxation, which shares nothing with either solver.
fn relaxed_distances(grid: &Grid, from: Pos, level: u32) -> Grid {
    let mut distances = Grid::square(grid.rows(), u32::MAX);
    distances[from] = 0;
    for _ in 0..grid.cells().len() {
        for pos in grid.positions().filter(|&pos| grid[pos] <= level) {
            distances[pos] =
                grid.neighbours(pos).map(|next| distances[next].saturating_add(1)).fold(distances[pos], u32::min);
        }
    }
    distances
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_trace_obeys_the_rules(start in hunts(1..=8usize)) {
        let trace = Problem::SHARK.trace(&start, Lang::En).unwrap();
        let (mut grid, mut at, mut level, mut kills, mut time) = (start.clone(), start.find(START).unwrap(), 2, 0, 0);
        grid[at] = 0;
        for (event, map) in trace.events[1..].iter().zip(Problem::SHARK.parts().search_maps(&start)) {
            let distances = relaxed_distances(&grid, at, level);
            let shown = map.values.iter().map(|value| value.map_or(u32::MAX, |value| value as u32));
            prop_assert!(map.from == time as u64 && shown.eq(distances.cells().iter().copied()));
            let mut prey: Vec<Pos> = grid.positions().filter(|&pos| (1..level).contains(&grid[pos])).collect();
            prey.sort_by_key(|&pos| (distances[pos], pos.row, pos.col));
            let Some(&target) = prey.first().filter(|&&pos| distances[pos] != u32::MAX) else {
                prop_assert_eq!(event.fact("reason"), Some(&Fact::Word(if prey.is_empty() { "no-prey" } else { "walled-off" })));
                continue;
            };
            let tied: Vec<Pos> = prey[1..].iter().copied().filter(|&pos| distances[pos] == distances[target]).collect();
            let says = |words: &str| event.caption.contains(words);
            let (walk, fish) = (format!("swims {} cell", distances[target]), format!("size-{} fish at {target}", grid[target]));
            prop_assert!(says(&walk) && says(&fish));
            prop_assert_eq!(says("topmost"), tied.iter().any(|pos| pos.row != target.row));
            prop_assert_eq!(says("leftmost"), tied.iter().any(|pos| pos.row == target.row));
            prop_assert_eq!(says(&format!("grows to size {}", level + 1)), kills + 1 == level);
            prop_assert_eq!(event.fact("tied"), Some(&Fact::Cells(tied)));
            // The documented walk: always the first direction that gets closer.
            let to_go = relaxed_distances(&grid, target, level);
            while at != target {
                prop_assert_eq!(trace.steps[time].number("level"), Some(level.into()));
                at = grid.neighbours(at).find(|&next| to_go[next] < to_go[at]).unwrap();
                time += 1;
                prop_assert_eq!((trace.steps[time].time, trace.steps[time].pos), (time as u64, at));
            }
            (grid[at], kills) = (0, kills + 1);
            if kills == level {
                (level, kills) = (level + 1, 0);
            }
            prop_assert_eq!((event.time, event.fact("level_up")), (time as u64, Some(&Fact::Flag(kills == 0))));
        }
        prop_assert_eq!((trace.steps.len(), trace.answer), (time + 1, Some(time as u64)));
        prop_assert_eq!(Problem::SHARK.solve(&start), Ok(trace.answer));
    }

    #[test]
    fn a_trace_in_parts_is_the_whole_trace_a_kill_at_a_time(grid in hunts(1..=8usize)) {
        let (whole, mut steps, mut captions) = (Problem::SHARK.trace(&grid, Lang::En).unwrap(), Vec::new(), Vec::new());
        Problem::SHARK.parts().trace_in_parts(&grid, Lang::En, &mut |part| {
            steps.extend_from_slice(&part.steps);
            captions.push(part.events.iter().map(|event| event.caption.clone()).collect::<Vec<_>>());
            Ok(())
        }).unwrap();
        prop_assert_eq!(steps, whole.steps);
        prop_assert_eq!(captions, whole.events.into_iter().map(|event| vec![event.caption]).collect::<Vec<_>>());
    }
}

#[test]
fn a_mistaken_run_blames_no_wall_that_the_right_rules_can_pass() {
    let equal_blocks = Rules { may_enter: |enemy, level| enemy < level, ..Rules::RIGHT };
    let start_stays = Rules { left_at_start: START, ..Rules::RIGHT };
    let blind = Rules { is_prey: |_, _| false, ..Rules::RIGHT };
    for (rules, rows, reason) in [
        (equal_blocks, "9 2/2 1", "stopped"),
        (equal_blocks, "9 3/3 1", "walled-off"),
        (start_stays, "9 1/1 3", "stopped"),
        (blind, "9 1/0 0", "stopped"),
        (blind, "9 2/0 0", "no-prey"),
    ] {
        let hunt = Hunt::new(rules, &grid(rows), Growth::FRESH);
        let trace = super::trace::record(&super::story::SHARK, hunt, Lang::En, |_, hunt| hunt.look());
        assert_eq!(trace.events.last().unwrap().fact("reason"), Some(&Fact::Word(reason)), "{rows}");
    }
}
