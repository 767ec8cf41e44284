//! The water does not care about the hedgehog, so one search dates every cell's flooding, and a second runs ahead of it.

use super::{DEN, ROCK, START, WATER, story};
use crate::catalog::wave::Wave;
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::Outcome;
use crate::scene::{Content, Phase, Recorder};
use crate::schema::Case;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// The cells of water that spread.
    pub springs: fn(&[Pos]) -> &[Pos],
    /// Otherwise water that does not spread is taken for an empty cell.
    pub still_water_blocks: bool,
    pub rock_floods: bool,
    pub den_floods: bool,
    /// The minutes by which the water starts late.
    pub delay: i32,
    pub dry_cells_are_open: bool,
    pub leaves_flooding_cell: bool,
}

pub(super) const RIGHT: Rules = Rules {
    springs: |all| all,
    still_water_blocks: true,
    rock_floods: false,
    den_floods: false,
    delay: 0,
    dry_cells_are_open: true,
    leaves_flooding_cell: true,
};

static ESCAPE: Phase = Phase {
    when: Text("고슴도치의 탐색에서", "In the hedgehog's search"),
    content: Content::Search,
    is_decisive: true,
};

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let [start, den] = [START, DEN].map(|value| board.holding(value).next().unwrap_or_default());
    let is_still = |pos: Pos| board[pos] == WATER && rules.still_water_blocks;
    let floods = |pos: Pos| match board[pos] {
        ROCK => rules.rock_floods,
        DEN => rules.den_floods,
        _ => !is_still(pos),
    };
    let water = Wave::spent(board, (rules.springs)(&Vec::from_iter(board.holding(WATER))).iter().copied(), floods);
    let is_wet =
        |pos: Pos, minute: i32| is_still(pos) || water.steps(pos).is_some_and(|steps| steps + rules.delay <= minute);
    let mut hedgehog = Wave::new(board, [start]);
    let mut last = start;
    while hedgehog.steps(den).is_none() {
        let minute = hedgehog.depth + 1;
        hedgehog.front.retain(|&pos| rules.leaves_flooding_cell || !is_wet(pos, minute));
        let is_dated = |pos: Pos| rules.dry_cells_are_open || pos == den || water.steps(pos).is_some();
        if !hedgehog.advance(|pos| board[pos] != ROCK && !is_wet(pos, minute) && is_dated(pos)) {
            break;
        }
        last = hedgehog.steps(den).map_or(hedgehog.front[0], |_| den);
    }
    if recorder.is_on() {
        story::tell(board, &hedgehog, last, &is_wet, recorder);
    }
    recorder.check(&ESCAPE, 1, || hedgehog.due(den, |pos| matches!(board[pos], ROCK | WATER)));
    hedgehog.steps(den).map_or(Outcome::NoWay, |minutes| Outcome::Number(minutes.into()))
}
