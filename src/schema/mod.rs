//! A problem's input as data: its format and its limits.

mod format;
mod limits;

pub use format::Answer;
pub(crate) use format::Format;
pub(crate) use limits::Limits;
