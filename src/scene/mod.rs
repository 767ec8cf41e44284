//! A run as data, and its views: text, JSON, SVG and HTML. Nothing here knows any problem's rules.

mod frame;
#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod json;
mod recorder;
mod run;
mod style;
#[cfg(feature = "cli")]
pub(crate) mod svg;
#[cfg(feature = "cli")]
pub(crate) mod text;
mod trace;

pub(crate) use frame::{Facing, Frame, Scene, Sprite, Tile};
pub(crate) use recorder::{MOST_COMPARED_CELLS, MOST_KEPT_CELLS, Recorder, TooLarge};
use run::{GOAL_ICON, Key};
pub(crate) use run::{LARGEST_DRAWN_SIDE, MOST_DRAWN_STEPS, Run};
pub(crate) use style::{Colour, Figure, Kind, Style};
pub use trace::{Event, Fact, Step, Trace};
pub(crate) use trace::{Look, Mark, Narrate, SearchMap, Story, TakePart};
