//! Follows the plain rules and writes down what happens.

use super::HuntProblem;
use super::rules::{EMPTY, Growth, Hunt, Nearest, Rules, START};
use super::story::{self, Tale};
use crate::grid::{Grid, Pos};
use crate::lang::{CELLS, Lang, Text, count};
use crate::scene::{Checkpoints, Event, Fact, Look, Mark, Narrate, SearchMap, Step, TakePart, Trace, Walk};
use std::io;

impl Narrate for HuntProblem {
    fn trace(&self, grid: &Grid, lang: Lang) -> Trace {
        record(&self.tale, Hunt::new(Rules::RIGHT, grid, Growth::FRESH), lang, |_, hunt| hunt.look())
    }

    fn trace_in_parts(&self, grid: &Grid, lang: Lang, take: TakePart) -> io::Result<()> {
        let mut recorder = Recorder::new(&self.tale, Hunt::new(Rules::RIGHT, grid, Growth::FRESH), lang);
        loop {
            take(&recorder.trace)?;
            recorder.trace.forget();
            let Some(nearest) = recorder.hunt.look() else { return take(&recorder.finish()) };
            recorder.kill(nearest);
        }
    }

    fn search_name(&self) -> Text {
        Text("BFS 거리", "Search distances")
    }

    fn search_maps(&self, grid: &Grid) -> Box<dyn Iterator<Item = SearchMap>> {
        let mut hunt = Some(Hunt::new(Rules::RIGHT, grid, Growth::FRESH));
        Box::new(std::iter::from_fn(move || {
            let mut now = hunt.take()?;
            let map = SearchMap { from: now.time, values: now.distances() };
            if let Some(nearest) = now.look() {
                now.take(now.choose(&nearest), nearest.distance);
                hunt = Some(now);
            }
            Some(map)
        }))
    }

    fn checkpoints(&self, grid: &Grid) -> Checkpoints {
        super::checkpoints::of(grid)
    }
}

/// `look` finds the next prey. It is given the number of kills so far.
pub(super) fn record(
    tale: &Tale,
    hunt: Hunt,
    lang: Lang,
    mut look: impl FnMut(usize, &mut Hunt) -> Option<Nearest>,
) -> Trace {
    let mut recorder = Recorder::new(tale, hunt, lang);
    while !recorder.is_endless()
        && let Some(nearest) = look(recorder.kills, &mut recorder.hunt)
    {
        recorder.kill(nearest);
    }
    recorder.finish()
}

struct Recorder<'a> {
    tale: &'a Tale,
    lang: Lang,
    hunt: Hunt,
    trace: Trace,
    /// How each cell looks now.
    looks: Grid<Look>,
    kills: usize,
}

impl<'a> Recorder<'a> {
    fn new(tale: &'a Tale, hunt: Hunt, lang: Lang) -> Self {
        let (mut grid, looks) = (hunt.grid.clone(), hunt.grid.map(|pos, _| look_of(&hunt, pos)));
        grid[hunt.at] = START;
        let walk = Walk { story: tale.story, grid, landmarks: Vec::new(), looks: looks.clone(), changes: Vec::new() };
        let start = Event::new("start", 0, (tale.start)(lang, hunt.at, hunt.growth.level), vec![hunt.at]);
        let trace = Trace::of_walk(walk, vec![step(0, hunt.at, &hunt)], vec![start], None);
        Self { tale, lang, hunt, looks, trace, kills: 0 }
    }

    fn is_endless(&self) -> bool {
        self.kills > self.looks.cells().len()
    }

    fn kill(&mut self, nearest: Nearest) {
        let Self { tale, lang, ref mut hunt, ref mut trace, ref mut looks, .. } = *self;
        let (prey, before) = (hunt.choose(&nearest), hunt.growth.level);
        let (path, enemy) = (hunt.walk_to(prey, nearest.distance), hunt.grid[prey]);
        trace.steps.extend((hunt.time..).zip(&path).skip(1).map(|(time, &pos)| step(time, pos, hunt)));
        hunt.take(prey, nearest.distance);
        trace.steps.pop();
        trace.steps.push(step(hunt.time, prey, hunt));
        // Above the start's own value, growing changes how no cell looks.
        let regrade = hunt.growth.level != before && before <= START;
        for pos in hunt.grid.positions().take(if regrade { usize::MAX } else { 0 }).chain([prey]) {
            let look = look_of(hunt, pos);
            if std::mem::replace(&mut looks[pos], look) != look {
                trace.change_look(hunt.time, pos, look);
            }
        }
        let mut rivals: Vec<Pos> = nearest.prey.into_iter().filter(|&pos| pos != prey).collect();
        rivals.sort();
        let mut sentences = vec![(tale.kill)(lang, count(lang, nearest.distance, CELLS), prey, enemy)];
        let (tie_rule, tie) = story::tie(lang, prey, &rivals).unzip();
        sentences.extend(
            tie.into_iter().chain((hunt.growth.level != before).then(|| (tale.level_up)(lang, hunt.growth.level))),
        );
        let event = Event::new("kill", hunt.time, sentences.join(" "), path)
            .marking(Mark::Chosen, &[prey])
            .marking(Mark::Rival, &rivals)
            .with("enemy", Fact::Number(enemy.into()))
            .with("tied", Fact::Cells(rivals))
            .with("tie_rule", Fact::Word(tie_rule.unwrap_or("none")))
            .with("level", Fact::Number(hunt.growth.level.into()))
            .with("level_up", Fact::Flag(hunt.growth.level != before));
        trace.events.push(event);
        self.kills += 1;
    }

    fn finish(self) -> Trace {
        let is_endless = self.is_endless();
        let Self { tale, lang, hunt, mut trace, .. } = self;
        trace.answer = Some(hunt.time);
        let mut end = end(tale, hunt, lang);
        if is_endless {
            end.caption = lang.pick("이렇게 끝없이 계속됩니다.", "And so on: it never ends.").to_owned();
        }
        trace.events.push(end);
        trace
    }
}

fn step(time: u64, pos: Pos, hunt: &Hunt) -> Step {
    Step { time, pos, gauge: Some(("level", hunt.growth.level.into())) }
}

fn look_of(hunt: &Hunt, pos: Pos) -> Look {
    match hunt.grid[pos] {
        EMPTY => Look::Plain,
        _ if hunt.is_prey(pos) => Look::Target,
        enemy if (hunt.rules.may_enter)(enemy, hunt.growth.level) => Look::Passable,
        _ => Look::Wall,
    }
}

fn end(tale: &Tale, mut hunt: Hunt, lang: Lang) -> Event {
    // The reason must be true of the board, so a mistaken run's own rules and leftover 9s have no say in it.
    hunt.rules = Rules::RIGHT;
    let starts: Vec<Pos> = hunt.grid.positions().filter(|&pos| hunt.grid[pos] == START).collect();
    starts.into_iter().for_each(|pos| hunt.grid[pos] = EMPTY);
    let left: Vec<Pos> = hunt.grid.positions().filter(|&pos| hunt.is_prey(pos)).collect();
    let (reason, why) = if left.is_empty() {
        ("no-prey", tale.none_left.get(lang))
    } else if hunt.nearest_prey().is_none() {
        ("walled-off", tale.walled_off.get(lang))
    } else {
        ("stopped", tale.stopped.get(lang))
    };
    let event = Event::new("end", hunt.time, format!("{why} {}", tale.answer(lang, hunt.time)), vec![hunt.at]);
    event.marking(Mark::Cause, &left).with("reason", Fact::Word(reason)).with("cells", Fact::Cells(left))
}
