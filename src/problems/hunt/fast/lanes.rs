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
use crate::grid::Grid;
use crate::problems::hunt::rules::{EMPTY, Growth, START};
use fearless_simd::{prelude::*, u8x32, u32x8};

pub(super) const MAX_SIZE: usize = 32;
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
    /// The grid as bytes, with room to load a whole vector at the last row.
    cells: [u8; MAX_SIZE * (MAX_SIZE + 1)],
}

#[derive(Default)]
struct Counters {
    time: PerLane,
    last_kill: PerLane,
    kills_to_grow: PerLane,
    /// All ones while a search goes on; zero right after a kill.
    searching: PerLane,
}

#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, cases: Vec<(&Grid, &mut u64)>) {
    let height = cases.iter().map(|(grid, _)| grid.rows()).max().unwrap_or(0);
    // An empty row below the last spares the tick a special case.
    let mut rows = vec![Row::default(); height + 1];
    let mut lanes: [Lane; LANES] = std::array::from_fn(|_| Lane { answer: None, size: 0, level: 0, cells: [0; _] });
    let mut counters = Counters::default();
    let mut cases = cases.into_iter();
    let (mut busy, mut ended, mut grown) = (0u64, (1 << LANES) - 1, 0);
    loop {
        for index in (0..LANES).filter(|index| (ended | grown) >> index & 1 == 1) {
            let lane = &mut lanes[index];
            if ended >> index & 1 == 1 {
                if let Some(answer) = lane.answer.take() {
                    *answer = counters.last_kill[index].into();
                }
                busy &= !(1 << index);
                let Some((grid, answer)) = cases.next() else { continue };
                busy |= 1 << index;
                lane.answer = Some(answer);
                lane.load(simd, grid, &mut rows, index);
                (counters.time[index], counters.last_kill[index], counters.searching[index]) = (0, 0, 0);
            }
            lane.grow(simd, &mut rows, index);
            counters.kills_to_grow[index] = if lane.level < TOP_LEVEL { lane.level } else { u32::MAX };
        }
        if busy == 0 {
            return;
        }
        (ended, grown) = (0, 0);
        while ended | grown == 0 {
            (ended, grown) = tick(simd, &mut rows, &mut counters);
            (ended, grown) = (ended & busy, grown & busy);
        }
    }
}

/// Returns the lanes whose search has nowhere left to go, and those that level up.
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
    let kills_to_grow = load(&counters.kills_to_grow) + !searching;
    time.store_array(&mut counters.time);
    (load(&counters.last_kill) & searching | time & !searching).store_array(&mut counters.last_kill);
    kills_to_grow.store_array(&mut counters.kills_to_grow);
    searching.store_array(&mut counters.searching);
    (spread_to.simd_eq(zero).to_bitmask(), kills_to_grow.simd_eq(zero).to_bitmask())
}

impl Lane<'_> {
    /// Sets the lane up one level below the start, for [`Self::grow`] to finish.
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S, grid: &Grid, rows: &mut [Row], lane: usize) {
        (self.size, self.level) = (grid.rows(), Growth::FRESH.level - 1);
        for (byte, &value) in self.cells.iter_mut().zip(grid.cells()) {
            *byte = value as u8;
        }
        for (index, row) in rows.iter_mut().enumerate() {
            let cells = |value| if index < self.size { self.cells_with(simd, index, value) } else { 0 };
            let start = cells(START);
            row.passable[lane] = cells(EMPTY) | cells(self.level) | start;
            (row.prey[lane], row.taken[lane]) = (0, start);
        }
    }

    /// No enemy of the old level or above has been taken yet, so the first grid still shows them.
    #[inline(always)]
    fn grow<S: Simd>(&mut self, simd: S, rows: &mut [Row], lane: usize) {
        for (index, row) in rows[..self.size].iter_mut().enumerate() {
            row.prey[lane] |= self.cells_with(simd, index, self.level);
            row.passable[lane] |= self.cells_with(simd, index, self.level + 1);
        }
        self.level += 1;
    }

    #[inline(always)]
    fn cells_with<S: Simd>(&self, simd: S, row: usize, value: u32) -> u32 {
        let bytes = u8x32::from_slice(simd, &self.cells[row * self.size..][..MAX_SIZE]);
        (bytes.simd_eq(value as u8).to_bitmask() & ((1 << self.size) - 1)) as u32
    }
}
