//! Finds where a mistaken run goes wrong.

use super::{Frame, Mark, Scene};
use crate::grid::Pos;
use crate::lang::Text;

const DIFFERS: Text = Text("올바른 실행과 다른 칸", "differs from the right run");

/// The frame to look at first: one that the problem marked as the fault, or else the first event that ends
/// differently, which gets that mark. Steps are not compared, since two routes may be equally good.
pub(super) fn mark_fault(right: &Scene, mistaken: &mut Scene) -> usize {
    let is_marked = |frame: &Frame| frame.marks.iter().any(|marked| marked.0 == Mark::Fault);
    if let Some(index) = mistaken.frames.iter().position(is_marked) {
        return index;
    }
    let (mut right_tiles, mut tiles) = (right.tiles.clone(), mistaken.tiles.clone());
    let (mut first_unlike, mut last) = (None, 0);
    for (one, other) in right.stills().into_iter().zip(mistaken.stills()) {
        let (right_frame, frame) = (&right.frames[one.told], &mut mistaken.frames[other.told]);
        last = one.told.min(other.told);
        right_frame.apply(&mut right_tiles);
        frame.apply(&mut tiles);
        let mut cells = strays(frame, right_frame);
        if cells.is_empty() {
            // A mistake may misread the board's size, so the right board need not have the cell.
            let right_tile = |pos| right_tiles.shifted(pos, (0, 0)).map(|pos| right_tiles[pos]);
            let changed = right_frame.changes.iter().chain(&frame.changes).map(|change| change.0);
            cells = if one.number == 0 { tiles.positions().collect() } else { changed.collect() };
            cells.retain(|&pos| tiles.shifted(pos, (0, 0)).is_some() && right_tile(pos) != Some(tiles[pos]));
        }
        if cells.is_empty() {
            cells = strays(right_frame, frame);
        }
        if !cells.is_empty() {
            cells.sort();
            cells.dedup();
            frame.marks.push((Mark::Fault, DIFFERS, cells));
            return last;
        }
        if (frame.kind, frame.time, &frame.gauges) != (right_frame.kind, right_frame.time, &right_frame.gauges) {
            first_unlike.get_or_insert(last);
        }
    }
    first_unlike.unwrap_or(last)
}

/// The heads of the sprites that `other` does not have just so.
fn strays(frame: &Frame, other: &Frame) -> Vec<Pos> {
    let strays = frame.sprites.iter().filter(|sprite| !other.sprites.contains(sprite));
    strays.filter_map(|sprite| sprite.cells.first().copied()).collect()
}
