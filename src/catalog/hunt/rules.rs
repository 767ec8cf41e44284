//! The rules of the hunt, plainly: search outwards, take the nearest prey, grow, repeat.
//!
//! This version makes the traces and checks the fast solver. Each decision is a field of
//! [`Rules`], so that a mistake can replace one and leave the rest.

use crate::grid::{Dir, Grid, Pos};

pub(super) const EMPTY: u32 = 0;
pub(super) const START: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Growth {
    pub level: u32,
    /// Kills since the last level-up.
    pub kills: u32,
}

impl Growth {
    pub(super) const FRESH: Growth = Growth { level: 2, kills: 0 };
}

/// The nearest prey, in the order in which the search met them.
#[derive(Clone, Debug)]
pub(super) struct Nearest {
    pub prey: Vec<Pos>,
    pub distance: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// What the start cell holds once the hunt has begun.
    pub left_at_start: u32,
    /// Given an enemy's level and the hunter's.
    pub may_enter: fn(u32, u32) -> bool,
    pub is_prey: fn(u32, u32) -> bool,
    /// The order of the search. It decides only which of two equal walks is drawn.
    pub directions: [Dir; 4],
    pub find: fn(&mut Hunt) -> Option<Nearest>,
    pub longest_walk: usize,
    /// Whether the first prey beats the second in a tie.
    pub prefers: fn(Pos, Pos) -> bool,
    /// The hunter's new cell, from its old cell and the prey's.
    pub stands_after_kill: fn(Pos, Pos) -> Pos,
    pub grow: fn(Growth) -> Growth,
    pub top_level: u32,
    /// Given how the last case ended.
    pub starts_next_case: fn(Growth) -> Growth,
}

impl Rules {
    pub(super) const RIGHT: Rules = Rules {
        left_at_start: EMPTY,
        may_enter: |enemy, level| enemy <= level,
        is_prey: |enemy, level| enemy != EMPTY && enemy < level,
        directions: Dir::ALL,
        find: Hunt::nearest_prey,
        longest_walk: usize::MAX,
        prefers: |prey, other| (prey.row, prey.col) < (other.row, other.col),
        stands_after_kill: |_, prey| prey,
        grow: |Growth { level, kills }| {
            if kills + 1 == level { Growth { level: level + 1, kills: 0 } } else { Growth { level, kills: kills + 1 } }
        },
        top_level: u32::MAX,
        starts_next_case: |_| Growth::FRESH,
    };
}

/// A hunt under way.
#[derive(Clone)]
pub(super) struct Hunt {
    pub rules: Rules,
    pub grid: Grid,
    pub at: Pos,
    pub growth: Growth,
    pub time: u64,
    /// For each cell: the last search that reached it, and the step that led there.
    reached: Vec<(u32, Dir)>,
    searches: u32,
}

impl Hunt {
    pub(super) fn new(rules: Rules, grid: &Grid, growth: Growth) -> Self {
        let at = grid.find(START).unwrap_or_default();
        let mut grid = grid.clone();
        grid[at] = rules.left_at_start;
        let reached = vec![(0, Dir::Up); grid.cells().len()];
        Self { rules, grid, at, growth, time: 0, reached, searches: 0 }
    }

    /// Hunts to the end and returns the time, or `None` if it would never end.
    pub(super) fn finish(&mut self) -> Option<u64> {
        // Under the right rules each kill empties a cell, which bounds their number.
        for _ in 0..=self.grid.cells().len() {
            let Some(nearest) = self.look() else { return Some(self.time) };
            self.take(self.choose(&nearest), nearest.distance);
        }
        None
    }

    pub(super) fn look(&mut self) -> Option<Nearest> {
        (self.rules.find)(self).filter(|nearest| nearest.distance <= self.rules.longest_walk)
    }

    pub(super) fn choose(&self, nearest: &Nearest) -> Pos {
        let better = |best, prey| if (self.rules.prefers)(prey, best) { prey } else { best };
        nearest.prey.iter().copied().reduce(better).unwrap_or(self.at)
    }

    pub(super) fn take(&mut self, prey: Pos, distance: usize) {
        self.time += distance as u64;
        self.grid[prey] = EMPTY;
        self.at = (self.rules.stands_after_kill)(self.at, prey);
        self.growth = (self.rules.grow)(self.growth);
        self.growth.level = self.growth.level.min(self.rules.top_level);
    }

    pub(super) fn is_prey(&self, pos: Pos) -> bool {
        (self.rules.is_prey)(self.grid[pos], self.growth.level)
    }

    /// The prey of the first ring that has any. A tie needs the whole ring, not its first prey.
    pub(super) fn nearest_prey(&mut self) -> Option<Nearest> {
        self.search(|hunt, ring, distance| {
            let prey: Vec<Pos> = ring.iter().copied().filter(|&pos| hunt.is_prey(pos)).collect();
            (!prey.is_empty()).then_some(Nearest { prey, distance })
        })
    }

    /// Every prey that has a walk, with its length, nearest first.
    pub(super) fn reachable_prey(&mut self) -> Vec<(Pos, usize)> {
        let mut prey = Vec::new();
        self.search(|hunt, ring, distance| {
            prey.extend(ring.iter().filter(|&&pos| hunt.is_prey(pos)).map(|&pos| (pos, distance)));
            None::<()>
        });
        prey
    }

    /// The length of the walk to each cell that has one.
    pub(super) fn distances(&mut self) -> Vec<Option<u64>> {
        let mut distances = vec![None; self.grid.cells().len()];
        distances[self.grid.offset(self.at)] = Some(0);
        self.search(|hunt, ring, distance| {
            ring.iter().for_each(|&pos| distances[hunt.grid.offset(pos)] = Some(distance as u64));
            None::<()>
        });
        distances
    }

    /// The cells from the hunter to one that the last search reached, both included.
    pub(super) fn walk_to(&self, end: Pos, distance: usize) -> Vec<Pos> {
        let back = |&pos: &Pos| self.grid.step(pos, self.reached[self.grid.offset(pos)].1.opposite());
        let mut walk: Vec<Pos> = std::iter::successors(Some(end), back).take(distance + 1).collect();
        walk.reverse();
        walk
    }

    /// Breadth-first search: shows `visit` the cells at distance 1, 2, … until it has a result.
    pub(super) fn search<T>(&mut self, mut visit: impl FnMut(&Hunt, &[Pos], usize) -> Option<T>) -> Option<T> {
        self.searches += 1;
        self.reached[self.grid.offset(self.at)].0 = self.searches;
        let (mut ring, mut next_ring) = (vec![self.at], Vec::new());
        for distance in 1.. {
            for pos in ring.drain(..) {
                for dir in self.rules.directions {
                    let Some(next) = self.grid.step(pos, dir) else { continue };
                    let reached = &mut self.reached[self.grid.offset(next)];
                    if reached.0 != self.searches && (self.rules.may_enter)(self.grid[next], self.growth.level) {
                        *reached = (self.searches, dir);
                        next_ring.push(next);
                    }
                }
            }
            if next_ring.is_empty() {
                break;
            }
            if let Some(result) = visit(self, &next_ring, distance) {
                return Some(result);
            }
            std::mem::swap(&mut ring, &mut next_ring);
        }
        None
    }
}
