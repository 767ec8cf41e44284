//! Every choice of three walls. A set of cells is one number, so the virus spreads by four shifts.

use super::{EMPTY, MOST_SIDE, VIRUS, story};
use crate::grid::Pos;
use crate::problem::Outcome;
use crate::scene::Recorder;
use crate::schema::Case;

/// A bit for each cell. A row ends in a spare bit, so that no shift leads into the next row.
pub(super) type Cells = u128;
const STRIDE: usize = MOST_SIDE as usize + 1;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub builds_on_virus: bool,
    pub least_walls: usize,
    /// Whether a wall may stand left of the one chosen before it.
    pub goes_back_left: bool,
    pub every_virus_spreads: bool,
    pub adds_regions: bool,
    pub walls_are_safe: bool,
}

pub(super) const RIGHT: Rules = Rules {
    builds_on_virus: false,
    least_walls: 3,
    goes_back_left: true,
    every_virus_spreads: true,
    adds_regions: true,
    walls_are_safe: false,
};

pub(super) fn bit(pos: Pos) -> Cells {
    1 << (pos.row * STRIDE + pos.col)
}

/// `cells` with their neighbours among `open`.
pub(super) fn grow(cells: Cells, open: Cells) -> Cells {
    cells | (cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE) & open
}

fn fill(mut cells: Cells, open: Cells) -> Cells {
    loop {
        let grown = grow(cells, open);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}

/// One choice of walls, and what comes of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub walls: Cells,
    /// Where the virus starts, and the cells that it can enter.
    pub sources: Cells,
    pub open: Cells,
    pub safe: Cells,
}

struct Search<'a> {
    rules: &'a Rules,
    empty: Cells,
    sources: Cells,
    /// The cells that can take a wall, each with its column.
    sites: Vec<(Cells, usize)>,
    best: Option<(u32, Plan)>,
}

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let is_site = |&pos: &Pos| board[pos] == EMPTY || board[pos] == VIRUS && rules.builds_on_virus;
    let mut search = Search {
        rules,
        empty: board.holding(EMPTY).map(bit).sum(),
        sources: board.holding(VIRUS).take(if rules.every_virus_spreads { usize::MAX } else { 1 }).map(bit).sum(),
        sites: board.positions().filter(is_site).map(|pos| (bit(pos), pos.col)).collect(),
        best: None,
    };
    search.build(0, 0, 0, 0);
    let (count, plan) = search.best.unwrap_or_default();
    if recorder.is_on() {
        story::tell(board, plan, recorder);
    }
    Outcome::Number(count.into())
}

impl Search<'_> {
    /// Adds walls to the `count` that stand, from the site `first` on and in no column before `least_col`.
    fn build(&mut self, walls: Cells, count: usize, first: usize, least_col: usize) {
        if count >= self.rules.least_walls {
            self.weigh(walls);
        }
        for site in (first..self.sites.len()).take_while(|_| count < 3) {
            let (wall, col) = self.sites[site];
            if self.rules.goes_back_left || col >= least_col {
                self.build(walls | wall, count + 1, site + 1, col);
            }
        }
    }

    fn weigh(&mut self, walls: Cells) {
        let (sources, open) = (self.sources & !walls, self.empty & !walls);
        let mut safe = open & !fill(sources, open);
        if !self.rules.adds_regions {
            safe = largest_region(safe);
        }
        if self.rules.walls_are_safe {
            safe |= walls & self.empty;
        }
        let count = safe.count_ones();
        if self.best.is_none_or(|(most, _)| count > most) {
            self.best = Some((count, Plan { walls, sources, open, safe }));
        }
    }
}

fn largest_region(mut cells: Cells) -> Cells {
    let regions = std::iter::from_fn(|| {
        let region = fill(cells & cells.wrapping_neg(), cells);
        cells &= !region;
        (region != 0).then_some(region)
    });
    regions.max_by_key(|region| region.count_ones()).unwrap_or_default()
}
