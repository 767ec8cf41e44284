//! Tries every meal on a copy of the sea, and then replays the best ones alone.

use super::{FISH, SIDE, story};
use crate::grid::{Grid, Pos};
use crate::problem::Outcome;
use crate::scene::{Facing, Recorder};
use crate::schema::Case;

/// Anticlockwise from up.
pub(super) const FACINGS: [Facing; 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// How far a blocked fish moves on in [`FACINGS`].
    pub turn: usize,
    pub fish_keep_turns: bool,
    pub fish_enter_empty_cells: bool,
    pub shark_crosses_empty_cells: bool,
    /// The farthest that the shark swims at once.
    pub reach: usize,
    pub tries_every_meal: bool,
}

pub(super) const RIGHT: Rules = Rules {
    turn: 1,
    fish_keep_turns: true,
    fish_enter_empty_cells: true,
    shark_crosses_empty_cells: true,
    reach: SIDE - 1,
    tries_every_meal: true,
};

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub number: i32,
    pub facing: usize,
}

#[derive(Clone)]
pub(super) struct Sea {
    pub fish: Grid<Option<Fish>>,
    /// Its cell and facing, once it has eaten.
    pub shark: Option<(Pos, usize)>,
    pub score: i64,
    pub meals: u64,
}

pub(super) fn run(rules: &Rules, case: &Case, recorder: &mut Recorder) -> Outcome {
    let fish =
        case.lists[0].iter().map(|fish| Some(Fish { number: fish.numbers[0], facing: fish.numbers[1] as usize - 1 }));
    let mut sea = Sea { fish: Grid::from_cells(SIDE, fish.collect()), shark: None, score: 0, meals: 0 };
    recorder.add(|lang| story::start(&sea, lang));
    // Each meal is searched anew, so that the replay can tell what every choice is worth.
    let mut choices = vec![(Pos::default(), best(rules, sea.clone(), Pos::default()))];
    let answer = choices[0].1;
    while let Some(&(meal, _)) = choices.iter().rev().max_by_key(|choice| choice.1).filter(|_| recorder.is_on()) {
        if sea.shark.is_some() {
            recorder.add(|lang| story::choice(&sea, &choices, meal, lang));
        }
        sea.eat(rules, meal, recorder);
        choices = sea.choices(rules).into_iter().map(|next| (next, best(rules, sea.clone(), next))).collect();
    }
    recorder.add(|lang| story::end(&sea, lang));
    Outcome::Number(answer)
}

/// The highest final score if the shark eats at `meal` now.
fn best(rules: &Rules, mut sea: Sea, meal: Pos) -> i64 {
    sea.eat(rules, meal, &mut { Recorder::OFF });
    sea.choices(rules).into_iter().map(|next| best(rules, sea.clone(), next)).max().unwrap_or(sea.score)
}

impl Sea {
    /// The shark eats, and then every fish moves.
    fn eat(&mut self, rules: &Rules, at: Pos, recorder: &mut Recorder) {
        let Some(eaten) = self.fish[at].take() else { return };
        let from = self.shark.replace((at, eaten.facing)).map(|(from, _)| from);
        (self.score, self.meals) = (self.score + i64::from(eaten.number), self.meals + 1);
        recorder.add(|lang| story::meal(self, from, at, eaten, lang));
        for number in 1..=FISH as i32 {
            let has_it = |pos: &Pos| self.fish[*pos].is_some_and(|fish| fish.number == number);
            let Some((from, fish)) = self.fish.positions().find(has_it).and_then(|pos| Some((pos, self.fish[pos]?)))
            else {
                continue;
            };
            let mut ways = (0..8).filter_map(|turns| {
                let facing = (fish.facing + turns * rules.turn) % 8;
                Some((turns, facing, self.fish.shifted(from, FACINGS[facing])?))
            });
            let is_open = |to: Pos| to != at && (rules.fish_enter_empty_cells || self.fish[to].is_some());
            let Some((turns, facing, to)) = ways.find(|way| is_open(way.2)) else { continue };
            self.fish[from] = self.fish[to].replace(if rules.fish_keep_turns { Fish { number, facing } } else { fish });
            recorder.add(|lang| story::swim(self, number, turns, [from, to], lang));
        }
    }

    fn choices(&self, rules: &Rules) -> Vec<Pos> {
        let Some((at, facing)) = self.shark else { return Vec::new() };
        let line =
            std::iter::successors(Some(at), |&pos| self.fish.shifted(pos, FACINGS[facing])).skip(1).take(rules.reach);
        let reached = line.take_while(|&pos| rules.shark_crosses_empty_cells || self.fish[pos].is_some());
        let meals = reached.filter(|&pos| self.fish[pos].is_some());
        match rules.tries_every_meal {
            true => meals.collect(),
            false => Vec::from_iter(meals.max_by_key(|&pos| self.fish[pos].map(|fish| fish.number))),
        }
    }
}
