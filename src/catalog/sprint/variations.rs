//! Each mistake as a change to one decision of the plain rules.

use super::mistakes::*;
use super::rules::{Rules, is_open};
use super::{mistaken, route};
use crate::grid::{Dir, Grid};
use crate::lang::{Lang, Text};
use crate::problem::{Catalogue, Parameter, Variant, Variations};
use crate::scene::Trace;
use crate::schema::Answer;

pub(super) fn never_reverse(rules: &mut Rules) {
    rules.may_go = |runner, dir| runner.stride == 0 || dir != runner.dir.opposite();
}

pub(super) fn forget_stride(rules: &mut Rules) {
    rules.remembers_stride = |_| 0;
}

pub(super) fn stop_at_goal(rules: &mut Rules) {
    rules.arrives_early = Rules::RIGHT.may_land;
}

pub(super) fn catalogue() -> Catalogue<Rules> {
    let mut all = Catalogue::new(Rules::RIGHT);
    let form = |ko, en| Parameter::Form(Text(ko, en));
    all.add(&PASSES_CLOSED_CELL, Parameter::None, |rules| {
        rules.may_pass = |cell| is_open(cell.closes, cell.leaves_at.saturating_sub(1))
    });
    all.add(&PASS_USES_ARRIVAL, Parameter::None, |rules| rules.may_pass = Rules::RIGHT.may_land);
    all.add(&PASSED_CELLS_UNCHECKED, Parameter::None, |rules| rules.may_pass = |_| true);
    all.add(&PASSED_CELLS_UNCHECKED, form("위와 왼쪽으로 갈 때만", "only going up and left"), |rules| {
        rules.may_pass = |cell| matches!(cell.dir, Dir::Up | Dir::Left) || is_open(cell.closes, cell.leaves_at);
    });
    all.add(&LANDS_AT_CLOSING, Parameter::None, |rules| rules.may_land = Rules::RIGHT.may_pass);
    all.add(&LANDS_AT_CLOSING, form("도착점에서만", "only on the goal"), |rules| {
        rules.may_land = |cell| is_open(cell.closes, cell.leaves_at + u64::from(!cell.is_goal));
    });
    all.add(
        &LANDS_AT_CLOSING,
        form("도착점은 닫힌 뒤에도", "on the goal, even after it has closed"),
        |rules| {
            rules.may_land = |cell| cell.is_goal || is_open(cell.closes, cell.leaves_at + 1);
        },
    );
    all.add(&NO_REVERSING, Parameter::None, never_reverse);
    all.add(&RIGHT_AND_DOWN_ONLY, Parameter::None, |rules| {
        rules.may_go = |_, dir| matches!(dir, Dir::Right | Dir::Down)
    });
    all.add(&GOAL_IN_PASSING, Parameter::None, stop_at_goal);
    all.add(&GOAL_IN_PASSING, form("출발 시각에 열려 있으면", "if it is open on departure"), |rules| {
        rules.arrives_early = |cell| is_open(cell.closes, cell.leaves_at)
    });
    all.add(&MAY_BRAKE, form("언제든 1칸으로", "back to one cell"), |rules| {
        rules.may_stop = |covered, stride| covered == stride || covered == 1
    });
    all.add(&MAY_BRAKE, form("원하는 만큼", "to any stride"), |rules| rules.may_stop = |covered, _| covered > 0);
    all.add(&MAY_BRAKE, form("같은 보폭으로", "at the same stride"), |rules| {
        rules.may_stop = |covered, stride| covered > 0 && covered + 1 >= stride
    });
    all.add(&MAY_WAIT, Parameter::None, |rules| rules.may_stop = |covered, stride| covered == stride || covered == 0);
    // With too few marks, the order of the search decides which route survives.
    for (directions, straight_first) in
        [false, true].into_iter().flat_map(|first| Dir::orders().map(move |order| (order, first)))
    {
        let order = move |rules: &mut Rules| {
            rules.directions = directions;
            if straight_first {
                rules.tries_first = |runner| (runner.stride > 0).then_some(runner.dir);
            }
        };
        all.add(&VISITED_WITHOUT_STRIDE, Parameter::Order(directions, straight_first), move |rules| {
            order(rules);
            forget_stride(rules);
        });
        all.add(&VISITED_WITHOUT_DIRECTION, Parameter::Order(directions, straight_first), move |rules| {
            order(rules);
            rules.remembers_direction = |_| Dir::Up;
        });
    }
    all
}

impl Variations for Catalogue<Rules> {
    fn variants(&self) -> &[Variant] {
        &self.variants
    }

    fn run(&self, chosen: &[usize], cases: &[Grid]) -> Option<Vec<Answer>> {
        let rules = self.rules(chosen);
        Some(cases.iter().map(|grid| rules.solve(grid)).collect())
    }

    fn trace(&self, chosen: &[usize], cases: &[Grid], lang: Lang) -> Option<Trace> {
        let rules = self.rules(chosen);
        cases.last().map(|grid| mistaken::trace(grid, &route::find(&rules, grid), &rules, lang))
    }
}
