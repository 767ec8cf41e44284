//! Tells a route move by move.

use super::fired::{self, Obstacle};
use super::route::{self, Route};
use super::rules::{Rules, START, goal};
use super::{Sprint, story};
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text};
use crate::scene::{
    Checkpoints, Event, Fact, Look, Mark, Narrate, SEARCH, SearchMap, Sprite, Step, Trace, Walk, searched,
};

impl Narrate for Sprint {
    fn trace(&self, grid: &Grid, lang: Lang) -> Trace {
        record(grid, &right_route(grid), lang)
    }

    fn search_name(&self) -> Text {
        Text("가장 빠른 도착 시각", "Earliest arrivals")
    }

    fn search_maps(&self, grid: &Grid) -> Box<dyn Iterator<Item = SearchMap>> {
        Box::new(std::iter::once(SearchMap { from: 0, values: right_route(grid).earliest }))
    }

    fn checkpoints(&self, grid: &Grid) -> Checkpoints {
        let (route, mut checkpoints) = (right_route(grid), Checkpoints::new(grid.rows(), grid.cols()));
        let mut steps = grid.map(|pos, _| route.earliest[grid.offset(pos)].map(|time| time as i32));
        steps[goal(grid)] = route.arrives.then_some(route.runners.len() as i32 - 1);
        checkpoints.add(&SEARCH, 1, route.runners.len(), || searched(&steps, Some(goal(grid)), |_| false));
        checkpoints
    }
}

pub(super) fn right_route(grid: &Grid) -> Route {
    route::find(&Rules::RIGHT, grid)
}

pub(super) fn record(grid: &Grid, route: &Route, lang: Lang) -> Trace {
    let last = route.runners.len() as u64 - 1;
    let closing = grid.positions().map(|pos| (u64::from(grid[pos]), pos, Look::Wall));
    let mut changes: Vec<_> = closing.filter(|(time, ..)| (1..=last).contains(time)).collect();
    changes.sort_by_key(|&(time, ..)| time);
    let mut events = vec![Event::new("start", 0, story::start(lang, START, goal(grid)), vec![START])];
    let mut later = &changes[..];
    for (time, pair) in (1..).zip(route.runners.windows(2)) {
        let (closed, rest) = later.split_at(later.partition_point(|change| change.0 == time));
        later = rest;
        let path = route::cells_of(grid, pair[1]);
        let passed = path.get(1..path.len() - 1).unwrap_or_default().to_vec();
        let event = Event::new("move", time, story::movement(lang, pair[0], pair[1], closed.len()), path)
            .marking(Mark::Chosen, &[pair[1].at])
            .with("direction", Fact::Word(pair[1].dir.name(Lang::En)))
            .with("stride", Fact::Number(pair[1].stride as u64))
            .with("passed", Fact::Cells(passed))
            .with("closed", Fact::Cells(closed.iter().map(|change| change.1).collect()));
        events.push(event);
    }
    events.push(end(grid, route, last, lang));
    let steps = (0..).zip(&route.runners);
    let steps =
        steps.map(|(time, runner)| Step { time, pos: runner.at, gauge: Some(("stride", runner.stride as u64)) });
    let walk = Walk {
        story: story::STORY,
        grid: grid.clone(),
        landmarks: vec![Sprite::new(&story::GOAL, [goal(grid)])],
        looks: grid.map(|_, closes| if closes == 0 { Look::Plain } else { Look::Passable }),
        changes,
    };
    Trace::of_walk(walk, steps.collect(), events, route.arrives.then_some(last))
}

fn end(grid: &Grid, route: &Route, time: u64, lang: Lang) -> Event {
    let at = route.runners[time as usize].at;
    let event = |caption, reason| Event::new("end", time, caption, vec![at]).with("reason", Fact::Word(reason));
    if route.arrives {
        return event(story::arrival(lang, time), "arrived");
    }
    let reachable: Vec<Pos> = grid.positions().filter(|&pos| route.earliest[grid.offset(pos)].is_some()).collect();
    // Only mistaken rules miss a route that is there.
    if super::fast::solve(grid).is_some() {
        return event(lang.pick("Fired: 경로를 찾지 못합니다.", "Fired: it finds no route.").to_owned(), "stopped")
            .marking(Mark::Reachable, &reachable);
    }
    let obstacle = fired::obstacle(grid);
    let caption = story::fired(lang, at, grid[goal(grid)], &obstacle);
    let (reason, cells) = match obstacle {
        Obstacle::GoalClosed(_) | Obstacle::GoalTooSoon(_) => ("goal-closed", vec![goal(grid)]),
        Obstacle::CutOff { wall, .. } => ("cut-off", wall),
        Obstacle::Stride(_) => ("stride", Vec::new()),
        Obstacle::StrideAndGoal(_) => ("stride-and-goal", vec![goal(grid)]),
    };
    let event = event(caption, reason).marking(Mark::Reachable, &reachable).marking(Mark::Cause, &cells);
    event.with("cells", Fact::Cells(cells)).with("reachable", Fact::Number(reachable.len() as u64))
}
