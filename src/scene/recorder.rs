//! Takes whole boards from a run, and keeps their differences.

use super::checkpoint::{Checkpoints, Due, Phase};
use super::frame::{Frame, Scene, Tile};
use super::style::Style;
use super::{LARGEST_DRAWN_SIDE, MOST_DRAWN_STEPS};
use crate::grid::Grid;
use crate::lang::Lang;

/// The changed tiles, sprites' cells, marks and routes of all frames, at about 10 bytes each in a page.
pub(crate) const MOST_KEPT_CELLS: usize = 2_000_000;
/// The cells of all boards that are compared, which bounds the time.
pub(crate) const MOST_COMPARED_CELLS: usize = 200_000_000;

/// Why a run has no scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooLarge {
    Board,
    Run,
}

pub(crate) struct Recorder(Result<Recording, Option<TooLarge>>);

struct Recording {
    lang: Lang,
    scene: Scene,
    tiles: Grid<Tile>,
    kept: usize,
    checkpoints: Option<Checkpoints>,
}

impl Recorder {
    /// A recorder that draws nothing, for a run of which only the answer is wanted.
    pub(crate) const OFF: Recorder = Recorder(Err(None));

    pub(crate) fn new(style: &'static Style, rows: usize, cols: usize, lang: Lang) -> Self {
        if rows.max(cols) > LARGEST_DRAWN_SIDE {
            return Self(Err(Some(TooLarge::Board)));
        }
        let tiles = Grid::filled(rows, cols, Tile::FLOOR);
        Self(Ok(Recording {
            lang,
            scene: Scene { style, tiles: tiles.clone(), frames: Vec::new() },
            tiles,
            kept: 0,
            checkpoints: None,
        }))
    }

    /// The checkpoints of `run`, unless it is too large to record.
    pub(crate) fn checkpoints(
        style: &'static Style,
        rows: usize,
        cols: usize,
        run: impl FnOnce(&mut Self),
    ) -> Option<Checkpoints> {
        let mut recorder = Self::new(style, rows, cols, Lang::En);
        recorder.0.as_mut().ok()?.checkpoints = Some(Checkpoints::new(rows, cols));
        run(&mut recorder);
        recorder.0.ok()?.checkpoints
    }

    /// Says what a right program's array holds at the frame that was added last.
    #[inline]
    pub(crate) fn check(&mut self, phase: &'static Phase, number: u64, cells: impl FnOnce() -> Grid<Due>) {
        if let Ok(Recording { checkpoints: Some(checkpoints), scene, .. }) = &mut self.0 {
            checkpoints.add(phase, number, scene.frames.len().saturating_sub(1), cells);
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.0.is_ok()
    }

    /// `draw` is called only while recording, so that an answer alone costs nothing for it.
    #[inline]
    pub(crate) fn add(&mut self, draw: impl FnOnce(Lang) -> (Grid<Tile>, Frame)) {
        if let Ok(recording) = &mut self.0 {
            let (tiles, frame) = draw(recording.lang);
            if !recording.add(tiles, frame) {
                self.0 = Err(Some(TooLarge::Run));
            }
        }
    }

    pub(crate) fn finish(self) -> Result<Scene, TooLarge> {
        self.0.map(|recording| recording.scene).map_err(|why| why.unwrap_or(TooLarge::Run))
    }
}

impl Recording {
    /// False once the run is too long to keep.
    fn add(&mut self, tiles: Grid<Tile>, mut frame: Frame) -> bool {
        if self.scene.frames.is_empty() {
            self.scene.tiles = tiles.clone();
        } else {
            let changed = tiles.positions().filter(|&pos| !is_same(tiles[pos], self.tiles[pos]));
            frame.changes = changed.map(|pos| (pos, tiles[pos])).collect();
        }
        self.kept += frame.changes.len()
            + frame.sprites.iter().map(|sprite| sprite.cells.len()).sum::<usize>()
            + frame.marks.iter().map(|mark| mark.2.len()).sum::<usize>()
            + frame.routes.iter().map(Vec::len).sum::<usize>();
        self.tiles = tiles;
        self.scene.frames.push(frame);
        let frames = self.scene.frames.len();
        self.kept <= MOST_KEPT_CELLS
            && frames as u64 <= MOST_DRAWN_STEPS
            && frames * self.tiles.cells().len() <= MOST_COMPARED_CELLS
    }
}

/// Most tiles keep the very same kind, which spares comparing its texts.
fn is_same(one: Tile, other: Tile) -> bool {
    one.value == other.value
        && (one.kind.map(std::ptr::from_ref) == other.kind.map(std::ptr::from_ref) || one.kind == other.kind)
}
