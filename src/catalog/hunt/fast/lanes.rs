//! Eight small hunts at once, one in each vector lane, with no branch on what any of them finds.
//!
//! A row is a 32-bit mask, and one tick is one unit of time for all eight. In a tick the cells
//! reached so far spread by one step. If they touch prey, the lowest bit of the first such row is
//! the rules' choice, and the next tick spreads from that cell alone.
//!
//! ```text
//!   reached     spread     prey     taken = next tick's reached
//!    . . .      . # .     . . .      . . .
//!    . # .  ->  # # #  &  # . #  ->  # . .
//!    . . .      . # .     . # .      . . .
//! ```
//!
//! A lane needs scalar work only at a level-up, and when its hunt ends and the next grid moves in.

use super::TOP_LEVEL;
use crate::catalog::hunt::rules::{EMPTY, Growth, START};
use crate::grid::Grid;
use fearless_simd::{prelude::*, u8x32, u32x8};

/// A tick costs the same however few cells are reached, so larger corridors are faster one at a time.
pub(super) const LANE_SIDE: usize = 20;
const VECTOR: usize = 32;
const LANES: usize = 8;

type PerLane = [u32; LANES];

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row {
    passable: PerLane,
    prey: PerLane,
    reached: PerLane,
    taken: PerLane,
}

struct Lane<'a> {
    /// Where the answer goes; `None` for a lane with nothing to do.
    answer: Option<&'a mut u64>,
    size: usize,
    level: u32,
    prey: u32,
    kills_to_grow: u32,
    /// In each row, the enemies of the hunter's own level: the prey of the next.
    equals: [u32; LANE_SIDE],
    /// The grid as bytes, with room to load a whole vector at the last row.
    cells: [u8; LANE_SIDE * LANE_SIDE + VECTOR],
}

#[derive(Default)]
struct Counters {
    time: PerLane,
    last_kill: PerLane,
    kills_until_due: PerLane,
    /// All ones while a search goes on; zero right after a kill.
    searching: PerLane,
}

#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, cases: Vec<(&Grid, &mut u64)>) {
    let height = cases.iter().map(|(grid, _)| grid.rows()).max().unwrap_or(0);
    // An empty row below the last spares the tick a special case.
    let mut rows = vec![Row::default(); height + 1];
    let mut lanes: [Lane; LANES] = std::array::from_fn(|_| Lane {
        answer: None,
        size: 0,
        level: 0,
        prey: 0,
        kills_to_grow: 0,
        equals: [0; _],
        cells: [0; _],
    });
    let mut counters = Counters::default();
    let mut cases = cases.into_iter();
    let (mut busy, mut stuck, mut due) = (0u64, (1 << LANES) - 1, 0);
    loop {
        for index in (0..LANES).filter(|index| (stuck | due) >> index & 1 == 1) {
            let lane = &mut lanes[index];
            let mut goes_on = stuck >> index & 1 == 0 && lane.settle(simd, &mut rows, index);
            while !goes_on {
                if let Some(answer) = lane.answer.take() {
                    *answer = counters.last_kill[index].into();
                }
                let Some((grid, answer)) = cases.next() else { break };
                lane.answer = Some(answer);
                lane.load(simd, grid, &mut rows, index);
                (counters.time[index], counters.last_kill[index], counters.searching[index]) = (0, 0, 0);
                goes_on = lane.settle(simd, &mut rows, index);
            }
            busy = busy & !(1 << index) | u64::from(goes_on) << index;
            counters.kills_until_due[index] = lane.kills_until_due();
        }
        if busy == 0 {
            return;
        }
        (stuck, due) = (0, 0);
        while stuck | due == 0 {
            (stuck, due) = tick(simd, &mut rows, &mut counters);
            (stuck, due) = (stuck & busy, due & busy);
        }
    }
}

/// Returns the lanes whose search has nowhere left to go, and those that are due for [`Lane::settle`].
#[inline(always)]
fn tick<S: Simd>(simd: S, rows: &mut [Row], counters: &mut Counters) -> (u64, u64) {
    let load = |values: &PerLane| u32x8::load_array_ref(simd, values);
    let zero = u32x8::splat(simd, 0);
    let was_searching = load(&counters.searching);
    let source = |row: &Row| load(&row.reached) & was_searching | load(&row.taken);
    let (mut searching, mut spread_to) = (!zero, zero);
    let (mut above, mut here) = (zero, source(&rows[0]));
    for index in 1..rows.len() {
        let below = source(&rows[index]);
        let row = &mut rows[index - 1];
        let reached = (here | here << 1 | here >> 1 | above | below) & load(&row.passable);
        let touched = reached & load(&row.prey);
        let taken = touched & (zero - touched) & searching;
        searching &= touched.simd_eq(zero).to_vector().bitcast::<u32x8<S>>();
        spread_to |= reached ^ here;
        (load(&row.prey) ^ taken).store_array(&mut row.prey);
        reached.store_array(&mut row.reached);
        taken.store_array(&mut row.taken);
        (above, here) = (here, below);
    }
    let time = load(&counters.time) + 1;
    let kills_until_due = load(&counters.kills_until_due) + !searching;
    time.store_array(&mut counters.time);
    (load(&counters.last_kill) & searching | time & !searching).store_array(&mut counters.last_kill);
    kills_until_due.store_array(&mut counters.kills_until_due);
    searching.store_array(&mut counters.searching);
    (spread_to.simd_eq(zero).to_bitmask(), kills_until_due.simd_eq(zero).to_bitmask())
}

impl Lane<'_> {
    /// Sets the lane up one level below the start, for [`Self::settle`] to finish.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, grid: &Grid, rows: &mut [Row], lane: usize) {
        (self.size, self.level) = (grid.rows(), Growth::FRESH.level - 1);
        (self.prey, self.kills_to_grow) = (0, 0);
        for (byte, &value) in self.cells.iter_mut().zip(grid.cells()) {
            *byte = value as u8;
        }
        for row in &mut rows[self.size..] {
            (row.passable[lane], row.taken[lane]) = (0, 0);
        }
        for (index, row) in rows[..self.size].iter_mut().enumerate() {
            let (empty, equal, start) = (
                self.cells_with(simd, index, EMPTY),
                self.cells_with(simd, index, self.level),
                self.cells_with(simd, index, START),
            );
            (row.passable[lane], row.prey[lane], row.taken[lane]) = (empty | equal | start, 0, start);
            self.equals[index] = equal;
        }
    }

    /// Until the next level-up, or until no prey is left.
    fn kills_until_due(&self) -> u32 {
        self.prey.min(self.kills_to_grow)
    }

    /// Books those kills, and tells whether the hunt goes on.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, rows: &mut [Row], lane: usize) -> bool {
        let kills = self.kills_until_due();
        (self.prey, self.kills_to_grow) = (self.prey - kills, self.kills_to_grow - kills);
        if self.kills_to_grow == 0 {
            self.grow(simd, rows, lane);
        }
        self.prey > 0
    }

    /// No enemy of the new level has been taken yet, so the first grid still shows them.
    #[inline(always)]
    fn grow<S: Simd>(&mut self, simd: S, rows: &mut [Row], lane: usize) {
        let (mut new_prey, level) = (0, self.level + 1);
        for (index, row) in rows[..self.size].iter_mut().enumerate() {
            let equal = self.cells_with(simd, index, level);
            let prey = std::mem::replace(&mut self.equals[index], equal);
            new_prey += prey.count_ones();
            row.prey[lane] |= prey;
            row.passable[lane] |= equal;
        }
        (self.prey, self.level) = (self.prey + new_prey, level);
        self.kills_to_grow = if self.level < TOP_LEVEL { self.level } else { u32::MAX };
    }

    #[inline(always)]
    fn cells_with<S: Simd>(&self, simd: S, row: usize, value: u32) -> u32 {
        let bytes = u8x32::from_slice(simd, &self.cells[row * self.size..][..VECTOR]);
        (bytes.simd_eq(value as u8).to_bitmask() & ((1 << self.size) - 1)) as u32
    }
}
