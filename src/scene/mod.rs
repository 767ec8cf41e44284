//! A run as data, and its views: text, JSON, SVG and HTML. Nothing here knows any problem's rules.

mod checkpoint;
mod compare;
mod frame;
#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod json;
mod legend;
mod recorder;
mod run;
#[cfg(all(test, feature = "cli"))]
mod sample_tests;
mod still;
mod style;
#[cfg(feature = "cli")]
pub(crate) mod svg;
#[cfg(feature = "cli")]
pub(crate) mod text;
mod trace;
mod walk;

pub(crate) use checkpoint::{Checkpoint, Checkpoints, Content, Due, Phase, SEARCH, START, searched};
pub(crate) use frame::{Facing, Frame, Scene, Sprite, Tile};
pub(crate) use recorder::{MOST_COMPARED_CELLS, MOST_KEPT_CELLS, Recorder, TooLarge};
pub(crate) use run::{LARGEST_DRAWN_SIDE, MOST_DRAWN_STEPS, Run};
pub(crate) use style::{Colour, Figure, Kind, Mark, Style};
pub use trace::{Event, Fact, Step, Trace};
pub(crate) use walk::{Look, Narrate, SearchMap, Story, TakePart, Walk};
