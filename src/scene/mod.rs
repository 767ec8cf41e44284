//! A run as data, and its views: text, JSON, SVG and HTML. Nothing here knows any problem's rules.

#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod json;
mod run;
#[cfg(feature = "cli")]
pub(crate) mod svg;
#[cfg(feature = "cli")]
pub(crate) mod text;
mod trace;

use run::{GOAL_ICON, Key};
pub(crate) use run::{LARGEST_DRAWN_SIDE, MOST_DRAWN_STEPS, Run};
pub use trace::{Event, Fact, Step, Trace};
pub(crate) use trace::{Look, Mark, Narrate, SearchMap, Story, TakePart};
