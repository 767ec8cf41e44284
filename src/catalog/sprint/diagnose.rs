//! What sets one sprint apart from another, and single cells that would explain an answer.

use super::route::{self, Route};
use super::rules::{Rules, is_open};
use super::trace::right_route;
use super::{Sprint, courses, fast, mistaken, variations};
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
/// Added to a cell's closing time, this keeps it open, except for a rule that takes it off again.
const EASED: u32 = 1 << 31;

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
                Text("가장 빠른 길의 보폭이", "a stride of the best route"),
                landings().map(|cell| cell.stride as u64).collect(),
            ),
            Feature::Numbers(Text("N이", "N"), vec![grid.rows() as u64]),
            Feature::Numbers(Text("정답이", "the right answer"), fast::solve(grid).into_iter().collect()),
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

    fn departures(&'static self, grid: &Grid, got: Answer) -> Vec<Arc<dyn Departure>> {
        match (fast::solve(grid), got) {
            (Some(time), _) if got.is_none_or(|got| got > time) => {
                vec![Arc::new(MissedRoute { time, route: right_route(grid) })]
            }
            (right, Some(got)) if right != Some(got) => {
                LateCell::all(grid, got).into_iter().map(|late| Arc::new(late) as _).collect()
            }
            _ => Vec::new(),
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
            "{time}초 만에 도착하는 길이 있습니다: {route}",
            "This route arrives at time {time}: {route}",
            route = cells.join(" > ")
        )
    }

    fn guess(&self) -> Option<&'static str> {
        None
    }
}

/// One closed cell that gives the program's answer, if the runner may pass it or may land on it.
struct LateCell {
    grid: Grid,
    route: Route,
    pos: Pos,
    is_landing: bool,
}

impl LateCell {
    fn all(grid: &Grid, got: u64) -> Vec<Self> {
        let passing = Rules { may_land: |cell| is_open(cell.closes & !EASED, cell.leaves_at + 1), ..Rules::RIGHT };
        let landing = Rules { may_pass: |cell| is_open(cell.closes & !EASED, cell.leaves_at), ..Rules::RIGHT };
        let closing = grid.positions().filter(|&pos| grid[pos] != 0 && u64::from(grid[pos]) <= got.min(EASED.into()));
        let (mut eased, mut found) = (grid.clone(), Vec::new());
        for pos in closing.take(TRIED_CELLS) {
            eased[pos] |= EASED;
            for (rules, is_landing) in [(&passing, false), (&landing, true)] {
                if rules.solve(&eased) == Some(got) {
                    found.push(Self { grid: grid.clone(), route: route::find(rules, &eased), pos, is_landing });
                }
            }
            eased[pos] = grid[pos];
        }
        found
    }
}

impl Departure for LateCell {
    fn describe(&self, lang: Lang) -> String {
        let (pos, closes) = (self.pos, self.grid[self.pos]);
        let how = if self.is_landing { lang.pick("에 멈춘", "land on") } else { lang.pick("을 지나간", "pass") };
        tr!(
            lang,
            "{closes}초에 이미 닫힌 {pos} 칸{how} 것 같습니다.",
            "It seems to {how} {pos}, which has closed at time {closes}.",
        )
    }

    fn guess(&self) -> Option<&'static str> {
        Some(if self.is_landing { "landing" } else { "passing" })
    }

    fn trace(&self, lang: Lang) -> Option<Trace> {
        Some(mistaken::trace(&self.grid, &self.route, &Rules::RIGHT, lang))
    }
}
