//! What sets one sprint apart from another, and single cells that would explain an answer.

use super::route::Route;
use super::trace::{record, right_route};
use super::{Sprint, courses, fast, variations};
use crate::grid::{Dir, Grid, Pos};
use crate::lang::{Lang, Text, tr};
use crate::problem::{Departure, Diagnose, Feature, Variations};
use crate::scene::Trace;
use crate::schema::Answer;
use std::collections::HashSet;
use std::sync::Arc;

/// How much of a missed route is spelled out, and how many cells are tried one by one.
const SHOWN_MOVES: usize = 16;
const TRIED_CELLS: usize = 400;

impl Diagnose for Sprint {
    fn variations(&'static self) -> Box<dyn Variations> {
        Box::new(variations::catalogue())
    }

    fn features(&self, grid: &Grid) -> Vec<Feature> {
        let route = right_route(grid);
        let uses = if route.arrives { courses::uses_on(grid, &route) } else { Vec::new() };
        let landings = || uses.iter().filter(|cell| cell.is_landing());
        let is_tight = |landing: bool| {
            uses.iter().any(|cell| cell.is_landing() == landing && grid[cell.pos] == cell.needed_at + 1)
        };
        let reverses = landings().zip(landings().skip(1)).any(|(first, next)| next.dir == first.dir.opposite());
        let revisits = uses.iter().map(|cell| cell.pos).collect::<HashSet<Pos>>().len() < uses.len();
        vec![
            Feature::Numbers(
                Text("가장 빠른 길의 보폭", "a stride of the best route"),
                landings().map(|cell| cell.stride as u64).collect(),
            ),
            Feature::Numbers(Text("N", "N"), vec![grid.rows() as u64]),
            Feature::Numbers(Text("정답", "the right answer"), fast::solve(grid).into_iter().collect()),
            Feature::Holds(Text("정답이 Fired일 때", "the right answer is Fired"), !route.arrives),
            Feature::Holds(Text("가장 빠른 길이 뒤로 돌 때", "the best route turns back"), reverses),
            Feature::Holds(
                Text("가장 빠른 길이 위나 왼쪽으로 갈 때", "the best route goes up or left"),
                uses.iter().any(|cell| matches!(cell.dir, Dir::Up | Dir::Left)),
            ),
            Feature::Holds(
                Text("가장 빠른 길이 같은 칸을 두 번 지날 때", "the best route crosses a cell twice"),
                revisits,
            ),
            Feature::Holds(
                Text("지나간 칸이 곧바로 닫힐 때", "a passed cell closes right behind the runner"),
                is_tight(false),
            ),
            Feature::Holds(
                Text("멈춘 칸이 1초 뒤에 닫힐 때", "a cell closes a second after the landing"),
                is_tight(true),
            ),
            Feature::Holds(
                Text("도착점이 닫히는 칸일 때", "the goal has a closing time"),
                grid[super::rules::goal(grid)] != 0,
            ),
        ]
    }

    fn departure(&'static self, grid: &Grid, got: Answer) -> Option<Arc<dyn Departure>> {
        match fast::solve(grid) {
            Some(time) if got.is_none_or(|got| got > time) => {
                Some(Arc::new(MissedRoute { time, route: right_route(grid) }))
            }
            _ => Some(Arc::new(LateCell::find(grid, got?)?)),
        }
    }
}

struct MissedRoute {
    time: u64,
    route: Route,
}

impl Departure for MissedRoute {
    fn describe(&self, lang: Lang) -> String {
        let (time, runners) = (self.time, &self.route.runners);
        let mut cells: Vec<String> = runners.iter().take(SHOWN_MOVES).map(|runner| runner.at.to_string()).collect();
        cells.extend((runners.len() > SHOWN_MOVES).then(|| "…".to_owned()));
        tr!(
            lang,
            "{time}초 만에 가는 이 길을 놓쳤습니다: {route}",
            "It misses this route of {time} moves: {route}",
            route = cells.join(" > ")
        )
    }

    fn is_guess(&self) -> bool {
        false
    }
}

/// One cell that, open a second longer or else for ever, gives the program's answer.
struct LateCell {
    grid: Grid,
    route: Route,
    late: courses::Use,
    got: u64,
}

impl LateCell {
    fn find(grid: &Grid, got: u64) -> Option<Self> {
        let closing =
            || grid.positions().filter(|&pos| grid[pos] != 0 && u64::from(grid[pos]) <= got).take(TRIED_CELLS);
        let changes = closing().map(|pos| (pos, grid[pos] + 1)).chain(closing().map(|pos| (pos, 0)));
        let mut eased = changes.map(|(pos, closes)| {
            let mut eased = grid.clone();
            eased[pos] = closes;
            (pos, eased)
        });
        let (pos, eased) = eased.find(|(_, eased)| fast::solve(eased) == Some(got))?;
        let route = right_route(&eased);
        let late =
            courses::uses_on(grid, &route).into_iter().find(|cell| cell.pos == pos && cell.needed_at >= grid[pos])?;
        Some(Self { grid: grid.clone(), route, late, got })
    }
}

impl Departure for LateCell {
    fn describe(&self, lang: Lang) -> String {
        let (pos, closes, got) = (self.late.pos, self.grid[self.late.pos], self.got);
        let how = if self.late.is_landing() {
            lang.pick("그 칸에 멈추면", "landing on")
        } else {
            lang.pick("그 칸을 지나가면", "passing")
        };
        let when = if self.late.needed_at == closes {
            lang.pick("닫히는 순간", "as it closes")
        } else {
            lang.pick("닫힌 뒤에", "after it has closed")
        };
        tr!(
            lang,
            "한 가지 추정: {pos} 칸이 {closes}초에 {when} {how} 답이 내 출력과 같은 {got}입니다.",
            "One way to get your answer: {how} {pos} {when}, at time {closes}, gives your {got}.",
        )
    }

    fn trace(&self, lang: Lang) -> Option<Trace> {
        Some(record(&self.grid, &self.route, lang))
    }
}
