//! A run as a list of frames, which is all that the views know of it.

use super::style::{Kind, Style};
use crate::grid::{Grid, Pos};
use crate::lang::Text;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub style: &'static Style,
    /// The board of the first frame.
    pub tiles: Grid<Tile>,
    /// From the `start` to the `end`. Several frames may share a time.
    pub frames: Vec<Frame>,
}

impl Scene {
    /// The board of the frame with this index.
    pub(crate) fn tiles_at(&self, frame: usize) -> Grid<Tile> {
        let mut tiles = self.tiles.clone();
        self.frames.iter().take(frame + 1).for_each(|frame| frame.apply(&mut tiles));
        tiles
    }
}

/// The rows down and the columns right of a step, each from -1 to 1.
pub(crate) type Facing = (isize, isize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile {
    /// `None` is bare floor.
    pub kind: Option<&'static Kind>,
    pub value: Option<i32>,
}

impl Tile {
    pub(crate) const FLOOR: Tile = Tile { kind: None, value: None };

    pub(crate) const fn of(kind: &'static Kind) -> Self {
        Self { kind: Some(kind), value: None }
    }

    pub(crate) const fn showing(self, value: i32) -> Self {
        Self { value: Some(value), ..self }
    }
}

/// Something that moves over the tiles. In the next frame, the sprite of the same kind and number is the same one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    pub kind: &'static Kind,
    /// The head, and then any cells of a body.
    pub cells: Vec<Pos>,
    pub facing: Option<Facing>,
    pub number: Option<i32>,
}

impl Sprite {
    pub(crate) fn new(kind: &'static Kind, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), facing: None, number: None }
    }

    pub(crate) fn facing(self, facing: Facing) -> Self {
        Self { facing: Some(facing), ..self }
    }

    pub(crate) fn numbered(self, number: i32) -> Self {
        Self { number: Some(number), ..self }
    }
}

/// The board just after something has happened.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// A fixed word for the JSON: `start`, `end`, or the problem's own, such as `spread`.
    pub kind: &'static str,
    pub time: u64,
    pub caption: String,
    /// The tiles that differ from the frame before. The recorder fills this in.
    pub changes: Vec<(Pos, Tile)>,
    pub sprites: Vec<Sprite>,
    /// Each with its meaning for the legend. They hold for this frame alone, as the routes do.
    pub marks: Vec<(super::Mark, Text, Vec<Pos>)>,
    /// Arrows through cells, which need not be neighbours.
    pub routes: Vec<Vec<Pos>>,
    /// Numbers beside the board: a fixed word for the JSON, a name and a value.
    pub gauges: Vec<(&'static str, Text, i64)>,
}

impl Frame {
    pub(crate) fn new(kind: &'static str, time: u64, caption: String) -> Self {
        let (changes, sprites, marks, routes, gauges) = Default::default();
        Self { kind, time, caption, changes, sprites, marks, routes, gauges }
    }

    /// Turns the board of the frame before into this one's.
    pub(crate) fn apply(&self, tiles: &mut Grid<Tile>) {
        self.changes.iter().for_each(|&(pos, tile)| tiles[pos] = tile);
    }

    /// The head of the first sprite, which is the one that a run is about.
    pub(crate) fn head(&self) -> Option<Pos> {
        self.sprites.first()?.cells.first().copied()
    }

    pub(crate) fn sprites(mut self, sprites: impl IntoIterator<Item = Sprite>) -> Self {
        self.sprites.extend(sprites);
        self
    }

    pub(crate) fn marking(mut self, mark: super::Mark, meaning: Text, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.marks.extend(Some((mark, meaning, Vec::from_iter(cells))).filter(|marked| !marked.2.is_empty()));
        self
    }

    pub(crate) fn route(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.routes.extend(Some(Vec::from_iter(cells)).filter(|route| route.len() > 1));
        self
    }

    pub(crate) fn gauge(mut self, word: &'static str, name: Text, value: i64) -> Self {
        self.gauges.push((word, name, value));
        self
    }
}
