//! Kinds of sprint, each made to test one part of the rules.

use super::rules::{Rules, START, goal};
use super::{LATEST, courses, fast, route, variations};
use crate::catalog::mazes;
use crate::grid::{Dir, Grid, MAX_SIZE, Pos};
use crate::lang::Text;
use crate::problem::Shape;
use crate::rng::Rng;

/// A cell that is closed before anything can get there.
pub(super) const WALL: u32 = 1;
/// Shapes that run the plain search stay this small.
const SEARCHED: usize = 100;

pub(super) fn all() -> Vec<Shape> {
    let shape = |name, about, sizes, make| Shape { name, about, sizes, make };
    vec![
        shape("random", Text("밀도와 닫히는 시각이 무작위", "any density, any closing times"), 1..=MAX_SIZE, random),
        shape(
            "open",
            Text(
                "도착 전에 닫히는 칸이 거의 없음: 가장 느린 탐색",
                "hardly a cell closes in time: the slowest searches",
            ),
            1..=MAX_SIZE,
            open,
        ),
        shape(
            "just-in-time",
            Text("경로의 모든 칸이 지나간 직후 닫힘", "each cell of the best route closes just behind the runner"),
            2..=SEARCHED,
            just_in_time,
        ),
        shape(
            "just-too-late",
            Text("가장 빠른 경로의 한 칸이 1초 먼저 닫힘", "one cell of the best route closes a second too soon"),
            2..=SEARCHED,
            just_too_late,
        ),
        shape(
            "only-route",
            Text("벽은 적은데 가장 빠른 길이 하나뿐", "few walls, yet only one route is the fastest"),
            3..=30,
            only_route,
        ),
        shape(
            "hairpin",
            Text("위나 왼쪽으로 길게 달려야 함", "the route needs a long run up or left"),
            7..=MAX_SIZE,
            hairpin,
        ),
        shape("reversing", Text("뒤로 돌아야 더 빠름", "the best route turns back"), 4..=30, |rng, size| {
            needing(rng, size, variations::never_reverse)
        }),
        shape(
            "second-visit",
            Text("같은 칸에 다른 보폭으로 다시 와야 함", "a cell must be reached again with another stride"),
            6..=30,
            |rng, size| needing(rng, size, variations::forget_stride),
        ),
        shape(
            "overshoot",
            Text("도착점을 지나쳐 버리는 더 빠른 길이 있음", "a faster route would run past the goal"),
            3..=30,
            |rng, size| needing(rng, size, variations::stop_at_goal),
        ),
        shape("maze", Text("길이가 제각각인 복도", "corridors of all lengths"), 3..=MAX_SIZE, maze),
        shape(
            "staircase",
            Text("한 칸씩만 갈 수 있는 계단: 가장 큰 답", "a corridor that turns at each step: the largest answers"),
            3..=MAX_SIZE,
            staircase,
        ),
        shape(
            "sealed",
            Text("도착점이 막혀 있음: 끝까지 탐색한 뒤 Fired", "the goal is walled in: Fired after a whole search"),
            2..=MAX_SIZE,
            sealed,
        ),
    ]
}

fn scattered(rng: &mut Rng, size: usize, density: usize, latest: u32) -> Grid {
    Grid::from_fn(size, size, |pos| if pos != START && rng.percent(density) { rng.value(1..=latest) } else { 0 })
}

fn random(rng: &mut Rng, size: usize) -> Grid {
    let latest = rng.pick(&[1, 1, size, 2 * size, 3 * size]).min(LATEST as usize) as u32;
    let density = rng.within(8..=if latest == WALL { 32 } else { 55 });
    let mut grid = scattered(rng, size, density, latest);
    if rng.percent(85) {
        grid[Pos::new(size - 1, size - 1)] = 0;
    }
    grid
}

fn open(rng: &mut Rng, size: usize) -> Grid {
    let density = rng.pick(&[0, 1]);
    scattered(rng, size, density, LATEST)
}

fn sealed(rng: &mut Rng, size: usize) -> Grid {
    let mut grid = open(rng, size);
    grid.neighbours(goal(&grid)).for_each(|pos| grid[pos] = WALL);
    grid
}

/// Corridors, with some holes in their walls and room to turn at the goal.
fn maze(rng: &mut Rng, size: usize) -> Grid {
    let (walls, holes) = (mazes::corridors(rng, size), rng.pick(&[5, 15, 30]));
    Grid::from_fn(size, size, |pos| if rng.percent(holes) || pos.row.min(pos.col) + 2 >= size { 0 } else { walls[pos] })
}

fn staircase(rng: &mut Rng, size: usize) -> Grid {
    let first = rng.below(6);
    let mut maps = (first..first + 6).map(|which| mazes::staircase(size, which % 6));
    maps.find(|map| map[START] == 0 && fast::solve(map).is_some()).unwrap_or_else(|| mazes::staircase(size, 0))
}

fn hairpin(rng: &mut Rng, size: usize) -> Grid {
    let longest = (2..).take_while(|&stride| courses::run_length(stride) < size).last().unwrap_or(2);
    courses::hairpin(size, rng.within(2..=longest), rng.pick(&[Dir::Up, Dir::Left]))
}

/// The first of some random maps and mazes that `is_wanted`, or else the last.
fn draw_until(rng: &mut Rng, size: usize, tries: usize, is_wanted: impl Fn(&Grid) -> bool) -> Grid {
    let mut draw = || if size > 4 && rng.percent(50) { maze(rng, size) } else { random(rng, size) };
    (0..tries).map(|_| draw()).find(is_wanted).unwrap_or_else(draw)
}

/// A map with a way to the goal, on which this mistake gives another answer.
fn needing(rng: &mut Rng, size: usize, mistake: fn(&mut Rules)) -> Grid {
    let mut other = Rules::RIGHT;
    mistake(&mut other);
    draw_until(rng, size, 400, |grid| fast::solve(grid).is_some_and(|time| other.solve(grid) != Some(time)))
}

fn with_a_way(rng: &mut Rng, size: usize) -> Grid {
    draw_until(rng, size, 50, |grid| fast::solve(grid).is_some())
}

/// A search that loses a few of its states goes unnoticed while other routes are as fast. Here none
/// is, and the map stays open, so that many states are under way at once.
fn only_route(rng: &mut Rng, size: usize) -> Grid {
    let (mut grid, blocks) = (Grid::square(size, 0), rng.within(1..=size + 2));
    let mut crossed = |grid: &Grid| {
        let mut rules = Rules::RIGHT;
        rng.shuffle(&mut rules.directions);
        let mut cells: Vec<Pos> =
            courses::uses_on(grid, &route::find(&rules, grid)).iter().map(|cell| cell.pos).collect();
        rng.shuffle(&mut cells);
        cells
    };
    // Blocking the best route again and again leaves one that twists.
    for _ in 0..blocks {
        let pos = crossed(&grid)[0];
        grid[pos] = WALL;
        if pos == START || fast::solve(&grid).is_none() {
            grid[pos] = 0;
        }
    }
    let kept = crossed(&grid);
    for _ in 0..size + 4 {
        if let Some(pos) = crossed(&grid).into_iter().find(|pos| *pos != START && !kept.contains(pos)) {
            grid[pos] = WALL;
        }
    }
    grid
}

fn just_in_time(rng: &mut Rng, size: usize) -> Grid {
    courses::tightened(with_a_way(rng, size))
}

fn just_too_late(rng: &mut Rng, size: usize) -> Grid {
    let mut grid = with_a_way(rng, size);
    let (best, mut uses) = (fast::solve(&grid), courses::uses(&grid));
    // Most cells of a small route are landings, so passed cells get the first chance more often.
    rng.shuffle(&mut uses);
    if rng.percent(65) {
        uses.sort_by_key(courses::Use::is_landing);
    }
    for cell in uses.into_iter().filter(|cell| cell.pos != START && cell.needed_at <= LATEST).take(12) {
        let before = std::mem::replace(&mut grid[cell.pos], cell.needed_at);
        if fast::solve(&grid) != best {
            break;
        }
        grid[cell.pos] = before;
    }
    grid
}
