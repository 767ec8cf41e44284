//! A search over cells and whether the hammer is spent, since the same cell is worth more with it than without.

use super::{WALL, story};
use crate::grid::{Dir, Grid, Pos};
use crate::problem::Outcome;
use crate::scene::{Recorder, SEARCH, searched};
use crate::schema::Case;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub dirs: [Dir; 4],
    /// A visit with the hammer is marked apart from one without.
    pub has_two_tables: bool,
    pub hammer_lasts: bool,
    /// The answer, from the lengths so far at which the goal is reached with the hammer and without it.
    pub answer: fn([Option<i64>; 2]) -> Option<i64>,
    /// What the first cell counts as.
    pub first: i64,
}

pub(super) const RIGHT: Rules = Rules {
    dirs: [Dir::Up, Dir::Down, Dir::Left, Dir::Right],
    has_two_tables: true,
    hammer_lasts: false,
    answer: |[with, without]| with.or(without),
    first: 1,
};

/// A cell, and whether the hammer is spent.
pub(super) type State = (Pos, bool);

/// Three bytes, so that a million of them stay in the cache.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub is_wall: bool,
    /// The step that first led here with the hammer, and without it.
    pub entered: [Option<Dir>; 2],
}

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let cells = board.cells().iter().map(|&value| Cell { is_wall: value == WALL, entered: [None; 2] });
    let (mut cells, goal) = (Grid::from_cells(board.cols(), cells.collect()), board.last());
    cells[Pos::default()].entered[0] = Some(Dir::Down);
    let (mut front, mut next, mut lengths) = (vec![(Pos::default(), false)], Vec::new(), [None; 2]);
    let (mut time, mut steps) = (0, recorder.is_on().then(|| board.like(None)));
    let answer = loop {
        let length = rules.first + time as i64;
        recorder.add(|lang| story::ring(&cells, &front, time, length, lang));
        if let Some(steps) = &mut steps {
            front.iter().for_each(|&(pos, _)| steps[pos] = steps[pos].or(Some(time as i32)));
        }
        for (known, entered) in lengths.iter_mut().zip(cells[goal].entered) {
            *known = known.or(entered.map(|_| length));
        }
        if let Some(answer) = (rules.answer)(lengths) {
            break Some(answer);
        }
        for (pos, is_spent) in front.drain(..) {
            for dir in rules.dirs {
                let Some(to) = cells.step(pos, dir) else { continue };
                let Cell { is_wall, entered } = &mut cells[to];
                let table = usize::from(is_spent || *is_wall);
                let is_new = entered[table].is_none() && (rules.has_two_tables || entered[1 - table].is_none());
                if is_new && (!(is_spent && *is_wall) || rules.hammer_lasts) {
                    entered[table] = Some(dir);
                    next.push((to, table == 1));
                }
            }
        }
        if next.is_empty() {
            break None;
        }
        std::mem::swap(&mut front, &mut next);
        time += 1;
    };
    recorder.add(|lang| {
        let route = answer.map_or(Vec::new(), |_| route(rules, &cells, (goal, lengths[0] != answer)));
        story::end(&cells, &route, time, answer, lang)
    });
    steps.iter().for_each(|steps| recorder.check(&SEARCH, 1, || searched(steps, Some(goal), |_| false)));
    answer.map_or(Outcome::NoWay, Outcome::Number)
}

fn route(rules: &Rules, cells: &Grid<Cell>, end: State) -> Vec<Pos> {
    let before = |&(pos, is_spent): &State| {
        let dir = cells[pos].entered[usize::from(is_spent)].filter(|_| (pos, is_spent) != (Pos::default(), false))?;
        let from = cells.step(pos, dir.opposite())?;
        let broke_here = cells[pos].is_wall && (!rules.hammer_lasts || cells[from].entered[0].is_some());
        Some((from, is_spent && !broke_here))
    };
    let mut route: Vec<Pos> = std::iter::successors(Some(end), before).map(|state| state.0).collect();
    route.reverse();
    route
}
