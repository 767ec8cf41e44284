//! What occurs anywhere in a run, so that a view can explain it and leave room for it.

use super::{Kind, Mark, Scene};
use crate::lang::Text;

#[derive(Default)]
pub(super) struct Legend {
    /// The sprites first.
    pub kinds: Vec<Entry>,
    pub marks: Vec<(Mark, Text)>,
    pub has_routes: bool,
    /// The characters of the longest number on the board, or 0 if there is none.
    pub digits: usize,
}

pub(super) struct Entry {
    pub kind: &'static Kind,
    pub is_sprite: bool,
    pub has_body: bool,
    /// The largest of its numbers, if it shows any.
    pub largest: Option<i32>,
}

impl Legend {
    pub(super) fn of<'a>(scenes: impl IntoIterator<Item = &'a Scene>) -> Self {
        let mut legend = Self::default();
        for scene in scenes {
            for sprite in scene.frames.iter().flat_map(|frame| &frame.sprites) {
                legend.add(Some(sprite.kind), sprite.number, sprite.cells.len());
            }
            let changed = scene.frames.iter().flat_map(|frame| &frame.changes).map(|change| &change.1);
            scene.tiles.cells().iter().chain(changed).for_each(|tile| legend.add(tile.kind, tile.value, 0));
            for &(mark, meaning, _) in scene.frames.iter().flat_map(|frame| &frame.marks) {
                if !legend.marks.contains(&(mark, meaning)) {
                    legend.marks.push((mark, meaning));
                }
            }
            legend.has_routes |= scene.frames.iter().any(|frame| !frame.routes.is_empty());
        }
        legend
    }

    /// Where a kind stands in [`Self::kinds`].
    pub(super) fn index(&self, kind: &Kind) -> Option<usize> {
        self.kinds.iter().position(|entry| std::ptr::eq(entry.kind, kind) || entry.kind == kind)
    }

    /// `sprite_cells` is 0 for a tile.
    fn add(&mut self, kind: Option<&'static Kind>, number: Option<i32>, sprite_cells: usize) {
        let digits = |number: i32| number.unsigned_abs().max(1).ilog10() as usize + 1 + usize::from(number < 0);
        self.digits = self.digits.max(number.map_or(0, digits));
        let Some(kind) = kind else { return };
        let index = self.index(kind).unwrap_or_else(|| {
            self.kinds.push(Entry { kind, is_sprite: sprite_cells > 0, has_body: false, largest: None });
            self.kinds.len() - 1
        });
        let entry = &mut self.kinds[index];
        entry.has_body |= sprite_cells > 1;
        entry.largest = entry.largest.max(number);
    }
}
