//! A problem's input as data: its format, its limits and how it shrinks.

mod format;
mod limits;
mod shrink;

pub use format::Answer;
pub(crate) use format::Format;
pub(crate) use limits::Limits;
pub(crate) use shrink::{Effort, smaller};
