//! The part of the board that a figure shows: all of it where that can be read, or else what the caption is about.

use super::symbols::font_size;
use crate::grid::Pos;
use crate::scene::still::Still;
use crate::scene::{Mark, Scene};
use std::ops::Range;

/// In pixels: the smallest digits that are drawn, and the smallest cell in which a shape can be told.
const LEAST_FONT: f64 = 8.5;
const LEAST_SHAPE: f64 = 12.0;
/// A cropped figure has cells so many times the least readable size, if what matters still fits.
const COMFORT: f64 = 1.4;
/// In pixels: with cells below this, even a board without numbers takes the sheet's whole width.
const LEAST_CELL: f64 = 4.0;
const LARGEST_CELL: f64 = 72.0;
const TALLEST_BOARD: f64 = 860.0;

pub(super) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// A cell's side in pixels.
    pub cell: f64,
    pub shows_numbers: bool,
}

impl Window {
    /// The board may be `width` pixels wide, or `full_width` if it must.
    pub(super) fn of(scene: &Scene, still: Still, digits: usize, width: f64, full_width: f64) -> Self {
        let (rows, cols) = (scene.tiles.rows(), scene.tiles.cols());
        let readable = if digits == 0 { LEAST_SHAPE } else { 100.0 * LEAST_FONT / font_size(digits, true) as f64 };
        let whole = |width: f64| {
            let cell = (width / cols as f64).min(TALLEST_BOARD / rows as f64).min(LARGEST_CELL);
            Self { rows: 0..rows, cols: 0..cols, cell, shows_numbers: cell >= readable }
        };
        let focus = focus(scene, still);
        let crop = |least_cell: f64| {
            let side = (width / least_cell) as usize;
            let rows = around(focus.iter().map(|pos| pos.row), side, rows)?;
            let cols = around(focus.iter().map(|pos| pos.col), side, cols)?;
            Some(Self { rows, cols, cell: width / side as f64, shows_numbers: true })
        };
        let (narrow, wide) = (whole(width), whole(full_width));
        if narrow.shows_numbers {
            return narrow;
        }
        let needs_width = narrow.cell < LEAST_CELL || digits > 0 && wide.shows_numbers;
        crop(COMFORT * readable).or_else(|| crop(readable)).unwrap_or(if needs_width { wide } else { narrow })
    }

    pub(super) fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    pub(super) fn shows_shapes(&self) -> bool {
        self.cell >= LEAST_SHAPE
    }
}

/// The cells that the caption is about. None means the whole board, as for an end without marks.
fn focus(scene: &Scene, still: Still) -> Vec<Pos> {
    let (shown, told) = still.frames(scene);
    let marked = told.marks.iter().filter(|marked| marked.0 != Mark::Reachable).flat_map(|marked| &marked.2);
    let mut cells: Vec<Pos> = marked.chain(told.routes.iter().flatten()).copied().collect();
    if cells.is_empty() && still.told + 1 == scene.frames.len() {
        return cells;
    }
    match shown.sprites.first() {
        Some(sprite) => cells.extend(&sprite.cells),
        None => cells.extend(told.changes.iter().map(|change| change.0)),
    }
    cells
}

/// Up to `side` of `all` rows or columns, with these in the middle, if they fit.
fn around(indices: impl Iterator<Item = usize> + Clone, side: usize, all: usize) -> Option<Range<usize>> {
    let (first, last, side) = (indices.clone().min()?, indices.max()?, side.min(all));
    let spare = side.checked_sub(last - first + 1)?;
    let start = first.saturating_sub(spare / 2).min(all - side);
    Some(start..start + side)
}
