//! What sets one hunt apart from another, and single wrong turns.

use super::rules::{Growth, Hunt, Nearest, Rules};
use super::story::Tale;
use super::variations::{HuntVariations, WALK};
use super::{HuntProblem, trace};
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text, tr};
use crate::problem::{Departure, Diagnose, Feature, Variations};
use crate::scene::Trace;
use crate::schema::Answer;
use std::sync::Arc;

/// With more kills than this, some wrong turn would fit any answer by chance.
const MOST_KILLS: usize = 30;

impl Diagnose for HuntProblem {
    fn variations(&'static self) -> Box<dyn Variations> {
        Box::new(HuntVariations::new(self))
    }

    fn features(&self, grid: &Grid) -> Vec<Feature> {
        let mut hunt = Hunt::new(Rules::RIGHT, grid, Growth::FRESH);
        let (start, mut walks, mut ties, mut enemies) = (hunt.at, Vec::new(), Vec::new(), Vec::new());
        let (mut detours, mut passes_equal, mut passes_start, mut tie_in_row, mut met_late) =
            (false, false, false, false, false);
        while let Some(nearest) = hunt.look() {
            let prey = hunt.choose(&nearest);
            let walk = hunt.walk_to(prey, nearest.distance);
            detours |= nearest.distance > hunt.at.distance(prey);
            passes_equal |= walk.iter().any(|&pos| hunt.grid[pos] == hunt.growth.level);
            passes_start |= walk[1..].contains(&start);
            tie_in_row |= nearest.prey.iter().any(|&other| other != prey && other.row == prey.row);
            met_late |= nearest.prey[0] != prey;
            walks.push(nearest.distance as u64);
            ties.push(nearest.prey.len() as u64);
            enemies.push(hunt.grid[prey].into());
            hunt.take(prey, nearest.distance);
        }
        let kills = walks.len() as u64;
        vec![
            Feature::Numbers(WALK, walks),
            Feature::Numbers(Text("N", "N"), vec![grid.rows() as u64]),
            Feature::Numbers(Text("정답", "the right answer"), vec![hunt.time]),
            Feature::Numbers(Text("{take}는 수", "the number of kills"), vec![kills]),
            Feature::Numbers(Text("마지막 {level}", "the final level"), vec![hunt.growth.level.into()]),
            Feature::Numbers(Text("{take}는 {enemy}의 {level}", "the level of a prey"), enemies),
            Feature::Numbers(Text("거리가 같은 {prey}의 수", "the number of equally near prey"), ties),
            Feature::Holds(Text("같은 행의 두 {prey:이} 거리도 같을 때", "two prey in one row tie"), tie_in_row),
            Feature::Holds(
                Text(
                    "위, 왼쪽, 오른쪽, 아래 순서의 탐색이 다른 {prey:을} 먼저 만날 때",
                    "a search up, left, right, down meets another prey first",
                ),
                met_late,
            ),
            Feature::Holds(Text("벽을 돌아가야 할 때", "a walk has to go around walls"), detours),
            Feature::Holds(
                Text("{level:이} 같은 칸을 지날 때", "a walk passes {an enemy} of equal level"),
                passes_equal,
            ),
            Feature::Holds(Text("시작 칸을 다시 지날 때", "a walk crosses the start cell"), passes_start),
            Feature::Holds(
                Text("갈 수 없는 {prey:이} 남을 때", "prey is left walled off"),
                grid.positions().any(|pos| hunt.is_prey(pos)),
            ),
            Feature::Holds(Text("시작 칸이 맨 윗줄일 때", "the start is in the top row"), start.row == 0),
            Feature::Holds(
                Text("시작 칸이 맨 아랫줄일 때", "the start is in the bottom row"),
                start.row + 1 == grid.rows(),
            ),
            Feature::Holds(Text("시작 칸이 맨 왼쪽 열일 때", "the start is in the first column"), start.col == 0),
            Feature::Holds(
                Text("시작 칸이 맨 오른쪽 열일 때", "the start is in the last column"),
                start.col + 1 == grid.cols(),
            ),
        ]
    }

    fn departure(&'static self, grid: &Grid, got: Answer) -> Option<Arc<dyn Departure>> {
        let mut turns = turns(Hunt::new(Rules::RIGHT, grid, Growth::FRESH)).into_iter();
        let (kill, right, turn) = turns.find(|(_, _, turn)| Some(turn.total) == got)?;
        Some(Arc::new(WrongTurn { tale: &self.tale, grid: grid.clone(), kill, right, turn }))
    }
}

struct WrongTurn {
    tale: &'static Tale,
    grid: Grid,
    /// The index of the kill, and the prey that the rules choose for it.
    kill: usize,
    right: Pos,
    turn: Turn,
}

impl Departure for WrongTurn {
    fn describe(&self, lang: Lang) -> String {
        let (number, right, got) = (self.kill + 1, self.right, self.turn.total);
        match self.turn.to {
            Some((other, _)) => tr!(
                lang,
                "한 가지 추정: {number}번째 {{prey}}로 {right} 대신 {other}에 가면 답이 내 출력과 같은 {got}입니다.",
                "One way to get your answer: at kill {number}, going to {other} instead of {right} gives your {got}.",
            ),
            None => tr!(
                lang,
                "한 가지 추정: {number}번째 {{prey}} {right}에 가지 않고 멈추면 답이 내 출력과 같은 {got}입니다.",
                "One way to get your answer: stopping before kill {number}, at {right}, gives your {got}.",
            ),
        }
    }

    fn trace(&self, lang: Lang) -> Option<Trace> {
        Some(trace::record(self.tale, Hunt::new(Rules::RIGHT, &self.grid, Growth::FRESH), lang, |kills, hunt| {
            if kills != self.kill {
                return hunt.look();
            }
            // The whole search is run, so that the walk to any prey is known.
            hunt.reachable_prey();
            self.turn.to.map(|(prey, distance)| Nearest { prey: vec![prey], distance })
        }))
    }
}

struct Turn {
    /// Another prey and its distance, or `None` for stopping.
    to: Option<(Pos, usize)>,
    total: u64,
}

/// Each kill's index, its right prey and a wrong turn there. Ties come first, as the likeliest.
fn turns(mut hunt: Hunt) -> Vec<(usize, Pos, Turn)> {
    let mut ranked = Vec::new();
    for kill in 0..MOST_KILLS {
        let Some(nearest) = hunt.look() else { break };
        let right = hunt.choose(&nearest);
        ranked.push((1, (kill, right, Turn { to: None, total: hunt.time })));
        for (other, distance) in hunt.reachable_prey().into_iter().filter(|&(pos, _)| pos != right).take(8) {
            let mut astray = hunt.clone();
            astray.take(other, distance);
            let turn = Turn { to: Some((other, distance)), total: astray.finish().unwrap_or_default() };
            ranked.push((if distance == nearest.distance { 0 } else { 2 }, (kill, right, turn)));
        }
        hunt.take(right, nearest.distance);
    }
    let is_short = hunt.look().is_none();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().filter(|_| is_short).map(|(_, turn)| turn).collect()
}
