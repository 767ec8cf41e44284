//! Tells a mistaken run, and points at the move where its mistake shows.

use super::route::{self, Route};
use super::rules::{Rules, Runner, is_open};
use super::trace::{record, right_route};
use crate::grid::{Grid, Pos};
use crate::lang::{CELLS, Lang, count, tr};
use crate::scene::{Mark, Trace};

/// When a move ends, the cells to mark, and a sentence on them.
type Fault = (u64, Vec<Pos>, String);

/// `route` was found by `rules`.
pub(super) fn trace(grid: &Grid, route: &Route, rules: &Rules, lang: Lang) -> Trace {
    let mut trace = record(grid, route, lang);
    if let Some((time, cells, sentence)) = illegal_move(grid, route, lang).or_else(|| refused_move(grid, rules, lang)) {
        // The run may end before the move that it refuses.
        let index = (time as usize).min(trace.events.len() - 1);
        trace.events[index].caption += &format!(" {sentence}");
        trace.events[index].marks.extend(cells.into_iter().map(|pos| (Mark::Fault, pos)));
    }
    trace
}

/// The first move of a route that `rules` do not allow, and when it leaves.
fn first_barred(grid: &Grid, route: &Route, rules: &Rules) -> Option<(u64, Runner, Runner)> {
    let mut moves = (0..).zip(route.runners.windows(2)).map(|(time, pair)| (time, pair[0], pair[1]));
    moves.find(|&(time, from, to)| {
        let mut lands = false;
        rules.try_move(grid, from, to.dir, time, |runner| lands |= runner == to);
        !(lands && (rules.may_go)(from, to.dir))
    })
}

fn illegal_move(grid: &Grid, route: &Route, lang: Lang) -> Option<Fault> {
    let (time, from, to) = first_barred(grid, route, &Rules::RIGHT)?;
    let path = route::cells_of(grid, to);
    let closed = path.iter().skip(1).copied().find(|&pos| !is_open(grid[pos], time + u64::from(pos == to.at)));
    let (pos, closes) = closed.map_or((to.at, 0), |pos| (pos, grid[pos]));
    let sentence = match closed {
        None => tr!(
            lang,
            "규칙 위반: 이번에는 {cells}을 가야 합니다.",
            "Against the rules: this move must cover {cells}.",
            cells = count(lang, from.next_stride(to.dir), CELLS)
        ),
        Some(_) if pos == to.at => tr!(
            lang,
            "규칙 위반: {pos} 칸은 {closes}초에 닫혀서 멈출 수 없습니다.",
            "Against the rules: it lands on {pos}, which closed at {closes}."
        ),
        Some(_) => tr!(
            lang,
            "규칙 위반: {pos} 칸은 {closes}초에 닫혀서 지나갈 수 없습니다.",
            "Against the rules: it passes {pos}, which closed at {closes}."
        ),
    };
    Some((time + 1, vec![pos], sentence))
}

/// A move of the right run that too strict rules do not allow.
fn refused_move(grid: &Grid, rules: &Rules, lang: Lang) -> Option<Fault> {
    let (time, from, to) = first_barred(grid, &right_route(grid), rules)?;
    let (ends, from, at) = (time + 1, from.at, to.at);
    let sentence = tr!(
        lang,
        "올바른 실행은 {ends}초에 {from}에서 {at}까지 가는데, 이 실수가 있으면 그 이동을 놓칩니다.",
        "The right run goes from {from} to {at} by time {ends}, a move that this mistake rules out."
    );
    Some((ends, route::cells_of(grid, to).split_off(1), sentence))
}
