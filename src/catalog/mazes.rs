//! Walls for the shapes of any problem: 0 is open and 1 is a wall.

use crate::grid::{Dir, Grid, Pos};
use crate::rng::Rng;
use crate::schema::{Board, Case, Schema};

/// `percent` of the cells are walls.
pub(super) fn scattered(rng: &mut Rng, (rows, cols): (usize, usize), percent: usize) -> Board {
    Board::from_fn(rows, cols, |_| rng.percent(percent).into())
}

/// [`corridors`] cut to size, with a few walls taken out so that there is a choice of routes.
pub(super) fn tangle(rng: &mut Rng, (rows, cols): (usize, usize)) -> Board {
    let (tree, gaps) = (corridors(rng, rows.max(cols)), rng.pick(&[0, 3, 10]));
    Board::from_fn(rows, cols, |pos| (tree[pos] == 1 && !rng.percent(gaps)).into())
}

/// Mostly [`scattered`] walls, and sometimes a [`tangle`].
pub(super) fn mixed(rng: &mut Rng, sides: (usize, usize), percent: usize) -> Board {
    if rng.percent(25) { tangle(rng, sides) } else { scattered(rng, sides, percent) }
}

/// A case on a [`tangle`], for a schema whose walls are 1.
pub(super) fn winding(schema: &Schema, rng: &mut Rng, size: usize) -> Case {
    let sides = schema.sides(rng, size);
    let walls = tangle(rng, sides);
    schema.complete(rng, walls)
}

/// One corridor that fills a square from the top left: a serpentine across or down, or a staircase.
pub(super) fn one_corridor(rng: &mut Rng, size: usize) -> Board {
    let walls = if rng.percent(50) { serpentine(size, 2) } else { staircase(size, 3 * rng.below(2)) };
    signed(&walls.turned(rng.pick(&[0, 4])))
}

pub(super) fn signed(walls: &Grid) -> Board {
    walls.map(|_, wall| wall as i32)
}

/// Rows that are `pitch` apart, joined at alternate ends.
pub(super) fn serpentine(size: usize, pitch: usize) -> Grid {
    Grid::from_fn(size, size, |Pos { row, col }| u32::from(row % pitch != 0 && col != [size - 1, 0][row / pitch % 2]))
}

/// Diagonal staircases, joined at alternate ends. It is two thirds open, which makes it the
/// longer corridor, and it turns at nearly every step. There are six of each size.
///
/// ```text
///   . . . . . #
///   . # . . # .
///   # . . # . .
/// ```
pub(super) fn staircase(size: usize, which: usize) -> Grid {
    Grid::from_fn(size, size, |Pos { row, col }| {
        let diagonal = row + col + which % 3;
        let is_door = if (diagonal / 3 + which / 3).is_multiple_of(2) {
            row == 0 || col == size - 1
        } else {
            col == 0 || row == size - 1
        };
        u32::from(diagonal % 3 == 2 && !is_door)
    })
}

/// A tree of straight corridors from the top left, each of a random length.
pub(super) fn corridors(rng: &mut Rng, size: usize) -> Grid {
    let mut grid = Grid::square(size, 1);
    let mut ends = vec![Pos::default()];
    grid[ends[0]] = 0;
    let longest = rng.within(2..=size.clamp(2, 16));
    while let Some(&from) = ends.last() {
        let can_dig =
            |grid: &Grid, pos: Pos| grid[pos] == 1 && grid.neighbours(pos).filter(|&next| grid[next] == 0).count() == 1;
        let ways: Vec<Dir> =
            Dir::ALL.into_iter().filter(|&dir| grid.step(from, dir).is_some_and(|pos| can_dig(&grid, pos))).collect();
        if ways.is_empty() {
            ends.pop();
            continue;
        }
        let (dir, mut at) = (rng.pick(&ways), from);
        for _ in 0..rng.within(1..=longest) {
            let Some(next) = grid.step(at, dir).filter(|&pos| can_dig(&grid, pos)) else { break };
            (grid[next], at) = (0, next);
            ends.push(at);
        }
    }
    grid
}

/// A shortest path between two open cells that are as far apart as two searches can find.
pub(super) fn longest_path(walls: &Grid) -> Vec<Pos> {
    let farthest_from = |start: Pos| {
        let mut before = vec![None; walls.cells().len()];
        let (mut queue, mut head) = (vec![start], 0);
        while let Some(&pos) = queue.get(head) {
            for next in walls.neighbours(pos).filter(|&next| walls[next] == 0 && next != start) {
                if before[walls.offset(next)].is_none() {
                    before[walls.offset(next)] = Some(pos);
                    queue.push(next);
                }
            }
            head += 1;
        }
        std::iter::successors(queue.last().copied(), |&pos| before[walls.offset(pos)]).collect::<Vec<Pos>>()
    };
    farthest_from(farthest_from(walls.find(0).unwrap_or_default())[0])
}
