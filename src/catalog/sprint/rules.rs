//! The rules of the sprint, plainly: a breadth-first search over (cell, direction, stride).
//!
//! Cells only ever close, so reaching a state later is never better than reaching it first.
//! This version makes the traces and checks the fast solver. Each decision is a field of
//! [`Rules`], so that a mistake can replace one and leave the rest.

use crate::grid::{Dir, Grid, Pos};
use crate::schema::Answer;

pub(super) const START: Pos = Pos::new(0, 0);

pub(super) fn goal(grid: &Grid) -> Pos {
    Pos::new(grid.rows() - 1, grid.cols() - 1)
}

pub(super) fn is_open(closes: u32, time: u64) -> bool {
    closes == 0 || u64::from(closes) > time
}

/// Where the last move ended, and what it was. The stride is 0 before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Runner {
    pub at: Pos,
    pub dir: Dir,
    pub stride: usize,
}

impl Runner {
    pub(super) const AT_START: Runner = Runner { at: START, dir: Dir::Up, stride: 0 };

    pub(super) fn next_stride(self, dir: Dir) -> usize {
        if dir == self.dir { self.stride + 1 } else { 1 }
    }
}

/// A cell that a move is about to pass or land on.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub closes: u32,
    pub leaves_at: u64,
    pub dir: Dir,
    pub is_goal: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// The order of the search. It decides only which of two equally fast routes is drawn.
    pub directions: [Dir; 4],
    pub tries_first: fn(Runner) -> Option<Dir>,
    pub may_go: fn(Runner, Dir) -> bool,
    /// Whether a move may end after so many cells, given its full stride.
    pub may_stop: fn(usize, usize) -> bool,
    pub may_pass: fn(Crossing) -> bool,
    pub may_land: fn(Crossing) -> bool,
    /// Whether meeting the goal before the move's end counts as arriving.
    pub arrives_early: fn(Crossing) -> bool,
    /// What tells two visits to one cell apart.
    pub remembers_direction: fn(Runner) -> Dir,
    pub remembers_stride: fn(Runner) -> usize,
}

impl Rules {
    pub(super) const RIGHT: Rules = Rules {
        directions: Dir::ALL,
        tries_first: |_| None,
        may_go: |_, _| true,
        may_stop: |covered, stride| covered == stride,
        may_pass: |cell| is_open(cell.closes, cell.leaves_at),
        may_land: |cell| is_open(cell.closes, cell.leaves_at + 1),
        arrives_early: |_| false,
        remembers_direction: |runner| runner.dir,
        remembers_stride: |runner| runner.stride,
    };

    pub(super) fn solve(&self, grid: &Grid) -> Answer {
        self.search(grid, (), |_, _, _, _| ()).map(|(time, _, ())| time)
    }

    /// Returns the time of arrival, the runner then, and its note.
    ///
    /// Each new state gets a note from `visit(time, runner, the runner before, that one's note)`,
    /// which is how a caller can keep the routes.
    #[inline(always)]
    pub(super) fn search<N: Copy>(
        &self,
        grid: &Grid,
        first_note: N,
        mut visit: impl FnMut(u64, Runner, Runner, N) -> N,
    ) -> Option<(u64, Runner, N)> {
        let mut seen = vec![[0u64; 4]; grid.cells().len()];
        let mut runners = vec![(Runner::AT_START, first_note)];
        for time in 0.. {
            if let Some(&(runner, note)) = runners.iter().find(|(runner, _)| runner.at == goal(grid)) {
                return Some((time, runner, note));
            }
            if runners.is_empty() {
                break;
            }
            for (before, note) in std::mem::take(&mut runners) {
                let first = (self.tries_first)(before);
                for dir in first.into_iter().chain(self.directions).filter(|&dir| (self.may_go)(before, dir)) {
                    self.try_move(grid, before, dir, time, |runner| {
                        let (dir, stride) = ((self.remembers_direction)(runner), (self.remembers_stride)(runner));
                        let strides = &mut seen[grid.offset(runner.at)][dir as usize];
                        if *strides & 1 << stride == 0 {
                            *strides |= 1 << stride;
                            runners.push((runner, visit(time + 1, runner, before, note)));
                        }
                    });
                }
            }
        }
        None
    }

    /// Walks one move cell by cell, and calls `land` if it is allowed.
    #[inline(always)]
    pub(super) fn try_move(&self, grid: &Grid, from: Runner, dir: Dir, leaves_at: u64, mut land: impl FnMut(Runner)) {
        let (mut at, stride) = (from.at, from.next_stride(dir));
        for covered in 0..=stride {
            let cell = Crossing { closes: grid[at], leaves_at, dir, is_goal: at == goal(grid) };
            let stops = (self.may_stop)(covered, stride) && (self.may_land)(cell);
            if stops || cell.is_goal && (self.arrives_early)(cell) {
                land(Runner { at, dir, stride: covered });
            }
            match grid.step(at, dir) {
                Some(next) if covered == 0 || (self.may_pass)(cell) => at = next,
                _ => return,
            }
        }
    }
}
