//! Breadth-first search, one ring of cells at a time.

use crate::grid::{Dir, Grid, Pos};
use crate::scene::{Due, searched};
use crate::schema::Board;

const UNREACHED: i32 = -1;

pub(super) struct Wave {
    steps: Grid<i32>,
    /// The cells that were reached last, in the order of a queue.
    pub front: Vec<Pos>,
    /// The steps to the front.
    pub depth: i32,
    /// The order in which a cell's neighbours join.
    pub order: [Dir; 4],
    next: Vec<Pos>,
}

impl Wave {
    pub(super) fn new(board: &Board, sources: impl IntoIterator<Item = Pos>) -> Self {
        let (mut steps, front) = (board.like(UNREACHED), Vec::from_iter(sources));
        front.iter().for_each(|&pos| steps[pos] = 0);
        Self { steps, front, depth: 0, order: Dir::ALL, next: Vec::new() }
    }

    /// A wave that has reached all that it can.
    pub(super) fn spent(board: &Board, sources: impl IntoIterator<Item = Pos>, is_open: impl Fn(Pos) -> bool) -> Self {
        let mut wave = Self::new(board, sources);
        while wave.advance(&is_open) {}
        wave
    }

    /// Goes on from other cells, and leaves those reached so far as they are.
    pub(super) fn restart(&mut self, sources: &[Pos]) {
        sources.iter().for_each(|&pos| self.steps[pos] = 0);
        (self.front, self.depth) = (sources.to_vec(), 0);
    }

    /// False if no new cell is open. The front then stays.
    pub(super) fn advance(&mut self, is_open: impl Fn(Pos) -> bool) -> bool {
        self.next.clear();
        for &pos in &self.front {
            for dir in self.order {
                if let Some(next) = self.steps.step(pos, dir)
                    && self.steps[next] == UNREACHED
                    && is_open(next)
                {
                    self.steps[next] = self.depth + 1;
                    self.next.push(next);
                }
            }
        }
        if self.next.is_empty() {
            return false;
        }
        std::mem::swap(&mut self.front, &mut self.next);
        self.depth += 1;
        true
    }

    pub(super) fn steps(&self, pos: Pos) -> Option<i32> {
        Some(self.steps[pos]).filter(|&steps| steps != UNREACHED)
    }

    /// What a right program's search holds once it has got as far as `goal`.
    pub(super) fn due(&self, goal: Pos, is_blocked: impl Fn(Pos) -> bool) -> Grid<Due> {
        searched(&self.steps.map(|pos, _| self.steps(pos)), Some(goal), is_blocked)
    }

    /// A shortest way from a source to a cell that was reached, with both ends.
    pub(super) fn route_to(&self, end: Pos) -> Vec<Pos> {
        let before = |&pos: &Pos| {
            let wanted = self.steps(pos).filter(|&steps| steps > 0)? - 1;
            self.steps.neighbours(pos).find(|&next| self.steps[next] == wanted)
        };
        let mut route: Vec<Pos> = std::iter::successors(Some(end), before).collect();
        route.reverse();
        route
    }
}
