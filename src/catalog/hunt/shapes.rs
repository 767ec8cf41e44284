//! Kinds of hunt, each made to test one part of the rules. `TOP` is the strongest enemy.

use super::rules::{EMPTY, START};
use super::{corridors, ties};
use crate::catalog::mazes;
use crate::grid::{Grid, MAX_SIZE, Pos};
use crate::lang::Text;
use crate::problem::Shape;
use crate::rng::Rng;

pub(super) fn all<const TOP: u32>() -> Vec<Shape> {
    let shape = |name, about, least, make| Shape { name, about, sizes: least..=MAX_SIZE, make };
    vec![
        shape("random", Text("밀도와 레벨이 무작위", "any density, any levels"), 1, random::<TOP>),
        Shape {
            sizes: 2..=20,
            ..shape(
                "tie",
                Text(
                    "거리가 같은 목표가 여럿이고, 고르기에 따라 답이 달라짐",
                    "prey equally near, where the choice changes the answer",
                ),
                2,
                ties::tie::<TOP>,
            )
        },
        shape(
            "corridor",
            Text("구불구불한 복도의 양 끝을 오가는 긴 이동", "long walks from end to end of a winding corridor"),
            2,
            corridors::corridor::<TOP>,
        ),
        shape("maze", Text("미로 곳곳에 흩어진 목표", "prey scattered through a maze"), 3, maze::<TOP>),
        shape(
            "far-apart",
            Text(
                "빈 격자의 구석에 있는 목표: 가장 넓은 탐색",
                "prey in the corners of an empty grid: the widest searches",
            ),
            2,
            far_apart,
        ),
        shape("full", Text("빈칸이 없음: 가장 높은 레벨", "no empty cell: the highest levels"), 2, full::<TOP>),
        shape(
            "growth",
            Text("레벨 업에 딱 맞거나 하나 모자란 수의 목표", "just enough prey for each level, or one too few"),
            2,
            growth::<TOP>,
        ),
        shape(
            "equal-gate",
            Text("레벨이 같은 상대를 지나야 닿는 목표", "prey behind enemies of the hunter's own level"),
            3,
            |rng, size| divided::<TOP>(rng, size, 0),
        ),
        shape(
            "walled-off",
            Text("더 강한 상대에 막힌 목표", "prey behind enemies that are too strong"),
            3,
            |rng, size| divided::<TOP>(rng, size, 1),
        ),
        shape("no-prey", Text("목표가 없음: 답은 0", "nothing to take: the answer is 0"), 1, no_prey::<TOP>),
    ]
}

/// A corner, an edge or any cell, equally often.
pub(super) fn start_cell(rng: &mut Rng, size: usize) -> Pos {
    let (any, side) = (rng.below(size), rng.pick(&[0, size - 1]));
    match rng.below(6) {
        0 | 1 => Pos::new(side, rng.pick(&[0, size - 1])),
        2 => Pos::new(side, any),
        3 => Pos::new(any, side),
        _ => Pos::new(any, rng.below(size)),
    }
}

fn with_start(mut grid: Grid, rng: &mut Rng) -> Grid {
    let start = start_cell(rng, grid.rows());
    grid[start] = START;
    grid
}

/// Weak enemies are the likelier, so that hunts go on.
fn enemy(rng: &mut Rng, top: u32) -> u32 {
    let most = rng.value(1..=top + 2).min(top);
    rng.value(1..=most)
}

fn random<const TOP: u32>(rng: &mut Rng, size: usize) -> Grid {
    let density = rng.within(15..=90);
    with_start(Grid::from_fn(size, size, |_| if rng.percent(density) { enemy(rng, TOP) } else { EMPTY }), rng)
}

fn full<const TOP: u32>(rng: &mut Rng, size: usize) -> Grid {
    let top = rng.pick(&[1, 2, TOP, TOP]);
    with_start(Grid::from_fn(size, size, |_| enemy(rng, top)), rng)
}

fn no_prey<const TOP: u32>(rng: &mut Rng, size: usize) -> Grid {
    let density = rng.pick(&[0, 40, 100]);
    with_start(Grid::from_fn(size, size, |_| if rng.percent(density) { rng.value(2..=TOP) } else { EMPTY }), rng)
}

/// The enemies that take the hunter from level 2 to `level`: L of level L − 1 for each L.
fn ladder(level: u32) -> impl Iterator<Item = u32> {
    (2..level).flat_map(|level| std::iter::repeat_n(level - 1, level as usize))
}

/// Puts the values on empty cells, as far as there are any.
fn scatter(grid: &mut Grid, rng: &mut Rng, allowed: impl Fn(Pos) -> bool, values: impl IntoIterator<Item = u32>) {
    let mut free: Vec<Pos> = grid.positions().filter(|&pos| grid[pos] == EMPTY && allowed(pos)).collect();
    rng.shuffle(&mut free);
    free.into_iter().zip(values).for_each(|(pos, value)| grid[pos] = value);
}

fn growth<const TOP: u32>(rng: &mut Rng, size: usize) -> Grid {
    let fits = (3..=TOP + 1).rev().find(|&level| ladder(level).count() + 2 < size * size * 3 / 4).unwrap_or(3);
    let level = rng.value(3..=fits).max(rng.value(3..=fits));
    // With only weak enemies, the count alone decides when the last one becomes prey.
    let (weak, short) = (rng.percent(60), rng.percent(40));
    let prey = ladder(level).skip(short.into()).map(|enemy| if weak { 1 } else { enemy });
    let mut grid = with_start(Grid::square(size, EMPTY), rng);
    scatter(&mut grid, rng, |_| true, [level - 1].into_iter().chain(prey).chain([level.min(TOP)]));
    grid
}

fn maze<const TOP: u32>(rng: &mut Rng, size: usize) -> Grid {
    let walls = mazes::corridors(rng, size);
    let mut grid = Grid::from_fn(size, size, |pos| walls[pos] * TOP);
    let (level, weak) = (rng.value(3..=TOP), rng.percent(50));
    scatter(
        &mut grid,
        rng,
        |_| true,
        [START].into_iter().chain(ladder(level).map(|enemy| if weak { 1 } else { enemy })),
    );
    grid
}

fn far_apart(rng: &mut Rng, size: usize) -> Grid {
    let mut grid = Grid::square(size, EMPTY);
    let start = if rng.percent(40) { Pos::new(size / 2, size / 2) } else { start_cell(rng, size) };
    grid[start] = START;
    let mut corner = start;
    for level in 2..rng.value(3..=7) {
        let opposite = |at: usize| if 2 * at < size { size - 1 } else { 0 };
        corner = Pos::new(opposite(corner.row), opposite(corner.col));
        let reach = if level == 2 { 1 } else { 3 };
        scatter(&mut grid, rng, |pos| pos.distance(corner) <= reach, std::iter::repeat_n(level - 1, level as usize));
    }
    grid
}

/// A line of enemies between the hunter and one last prey, `above` the level that it can reach.
fn divided<const TOP: u32>(rng: &mut Rng, size: usize, above: u32) -> Grid {
    let line = size - 2;
    let fits = (2..=TOP - above).rev().find(|&level| ladder(level).count() + 1 < size * line).unwrap_or(2);
    let (level, gate) = (rng.value(2..=fits), rng.below(size));
    let mut grid = Grid::from_fn(size, size, |pos| match pos.row == line {
        true if pos.col == gate => level + above,
        true => (level + 1).min(TOP),
        false => EMPTY,
    });
    scatter(&mut grid, rng, |pos| pos.row < line, [START].into_iter().chain(ladder(level).map(|_| 1)));
    scatter(&mut grid, rng, |pos| pos.row > line, [1]);
    grid.turned(rng.below(8))
}
