//! A search over the cells of both marbles. Each rolls as if it were alone, and a collision is settled afterwards.

use super::{BLUE, HOLE, RED, WALL, story};
use crate::grid::{Dir, Pos};
use crate::problem::Outcome;
use crate::scene::Recorder;
use crate::schema::{Board, Case};
use std::collections::HashSet;

/// The red one, and the blue one.
pub(super) type Marbles = [Pos; 2];

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub most_tilts: usize,
    /// The marble that stops short of a cell that both roll to, from whether the red one rolled further.
    pub held_back: fn(bool) -> Option<usize>,
    pub both_may_drop: bool,
    pub goes_on_after_a_loss: bool,
    pub remembers_blue: bool,
}

pub(super) const RIGHT: Rules = Rules {
    most_tilts: 10,
    held_back: |red_is_behind| Some(usize::from(!red_is_behind)),
    both_may_drop: false,
    goes_on_after_a_loss: true,
    remembers_blue: true,
};

/// A tilt, and where it leaves the marbles.
pub(super) type Tilt = (Dir, Marbles);

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let start = [RED, BLUE].map(|marble| board.holding(marble).next().unwrap_or_default());
    let tilts = fewest_tilts(rules, board, start);
    if recorder.is_on() {
        story::tell(board, start, tilts.as_deref(), rules.most_tilts, recorder);
    }
    tilts.map_or(Outcome::NoWay, |tilts| Outcome::Number(tilts.len() as i64))
}

pub(super) fn fewest_tilts(rules: &Rules, board: &Board, start: Marbles) -> Option<Vec<Tilt>> {
    let key = |[red, blue]: Marbles| (board.offset(red), if rules.remembers_blue { board.offset(blue) } else { 0 });
    // Each entry has its tilt, the entry before it, and the number of tilts.
    let (mut queue, mut seen) = (vec![((Dir::Up, start), 0, 0)], HashSet::from([key(start)]));
    for taken in 0.. {
        let &((_, marbles), _, count) = queue.get(taken).filter(|entry| entry.2 < rules.most_tilts)?;
        for dir in Dir::ALL {
            let next = tilt(rules, board, marbles, dir);
            let [red_drops, blue_drops] = next.map(|pos| board[pos] == HOLE);
            if red_drops && (!blue_drops || rules.both_may_drop) {
                let earlier = std::iter::successors(Some(taken), |&entry| Some(queue[entry].1)).take(count);
                let mut tilts: Vec<Tilt> =
                    [(dir, next)].into_iter().chain(earlier.map(|entry| queue[entry].0)).collect();
                tilts.reverse();
                return Some(tilts);
            }
            if blue_drops && !rules.goes_on_after_a_loss {
                return None;
            }
            if !blue_drops && seen.insert(key(next)) {
                queue.push(((dir, next), taken, count + 1));
            }
        }
    }
    None
}

fn tilt(rules: &Rules, board: &Board, from: Marbles, dir: Dir) -> Marbles {
    let onward = |&pos: &Pos| board.step(pos, dir).filter(|&next| board[pos] != HOLE && board[next] != WALL);
    let mut to = from.map(|pos| std::iter::successors(Some(pos), onward).last().unwrap_or(pos));
    if to[0] == to[1]
        && board[to[0]] != HOLE
        && let Some(marble) = (rules.held_back)(from[0].distance(to[0]) > from[1].distance(to[1]))
    {
        to[marble] = board.step(to[marble], dir.opposite()).unwrap_or(to[marble]);
    }
    to
}
