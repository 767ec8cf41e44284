//! The runs along one axis, on a map laid out so that any 8×8 window is a single load.
//!
//! The map is cut into strips 8 cells wide. A byte is one step along a strip, and its bits are the
//! cells across. Eight bytes from anywhere are a window; eight aligned bytes are a tile.

pub(super) const BACK: usize = 0;
pub(super) const FORWARD: usize = 1;

/// Closed tiles between two strips: more than the longest stride, 63, plus a window.
const GAP: usize = 9;

#[derive(Clone, Copy)]
struct Run {
    runners: u64,
    /// The first byte of the run's window.
    at: u32,
    stride: u32,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    landed: [u64; 2],
    started: [u64; 2],
}

pub(super) struct Axis {
    /// Tiles from one strip to the next.
    pitch: usize,
    open: Vec<u8>,
    tiles: Vec<Tile>,
    runs: [Vec<Run>; 2],
    /// The tiles with landings that are not yet taken.
    pub touched: Vec<usize>,
}

impl Axis {
    pub(super) fn new(size: usize) -> Self {
        let strips = size.div_ceil(8);
        let pitch = strips + GAP;
        let tiles = strips * pitch + GAP + 1;
        let mut open = vec![0; 8 * tiles];
        for strip in 0..strips {
            let across = (size - 8 * strip).min(8);
            open[8 * (GAP + strip * pitch)..][..size].fill(u8::MAX >> (8 - across));
        }
        Self { pitch, open, tiles: vec![Tile::default(); tiles], runs: [Vec::new(), Vec::new()], touched: Vec::new() }
    }

    pub(super) fn tile_of(&self, along: usize, across: usize) -> usize {
        GAP + across / 8 * self.pitch + along / 8
    }

    /// The same cells on the other axis.
    pub(super) fn twin(&self, tile: usize) -> usize {
        let (index, pitch) = ((tile - GAP) as u32, self.pitch as u32);
        GAP + (index % pitch * pitch + index / pitch) as usize
    }

    pub(super) fn close(&mut self, along: usize, across: usize) {
        let byte = 8 * self.tile_of(along, across) + along % 8;
        self.open[byte] &= !(1 << (across % 8));
    }

    pub(super) fn is_running(&self) -> bool {
        self.runs.iter().any(|runs| !runs.is_empty())
    }

    pub(super) fn has_started(&self, way: usize, along: usize, across: usize) -> bool {
        self.tiles[self.tile_of(along, across)].started[way] >> (along % 8 * 8 + across % 8) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn start(&mut self, way: usize, tile: usize, cells: u64) {
        let started = &mut self.tiles[tile].started[way];
        // In a corridor most runs would end at their first step.
        let ahead = window(&self.open, if way == FORWARD { 8 * tile + 1 } else { 8 * tile - 1 });
        let runners = cells & !*started & ahead;
        *started |= cells;
        if runners != 0 {
            self.runs[way].push(Run { runners, at: 8 * tile as u32, stride: 0 });
        }
    }

    /// The landings on cells that are still open, by the way that they came.
    pub(super) fn take_landings(&mut self, tile: usize) -> [u64; 2] {
        let open = window(&self.open, 8 * tile);
        std::mem::take(&mut self.tiles[tile].landed).map(|cells| cells & open)
    }

    /// Makes every run's next move over the cells that are open now.
    pub(super) fn advance(&mut self) {
        for way in [BACK, FORWARD] {
            self.runs[way].retain_mut(|run| {
                run.stride += 1;
                let (from, stride) = (run.at as usize, run.stride as usize);
                let (first, to) = if way == FORWARD { (from, from + stride) } else { (from - stride, from - stride) };
                // The window that it leaves is included, which drops runners whose landing closed.
                run.runners &=
                    self.open[first..first + stride + 8].windows(8).fold(!0, |open, bytes| open & window(bytes, 0));
                if run.runners == 0 {
                    return false;
                }
                run.at = to as u32;
                let spread = u128::from(run.runners) << (to % 8 * 8);
                for (tile, cells) in [(to / 8, spread as u64), (to / 8 + 1, (spread >> 64) as u64)] {
                    let landed = &mut self.tiles[tile].landed;
                    if cells != 0 && *landed == [0, 0] {
                        self.touched.push(tile);
                    }
                    landed[way] |= cells;
                }
                true
            });
        }
    }
}

fn window(bytes: &[u8], at: usize) -> u64 {
    bytes[at..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// Mirrors an 8×8 tile in its diagonal, by swapping 1×1, 2×2 and 4×4 blocks.
pub(super) fn transpose(mut tile: u64) -> u64 {
    for (shift, mask) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)] {
        let swapped = (tile ^ tile >> shift) & mask;
        tile ^= swapped | swapped << shift;
    }
    tile
}
