//! The input of the first three problems: square grids under their size, perhaps several to a file.

mod format;
mod limits;
mod shrink;

pub use format::Answer;
pub(crate) use format::Format;
pub(crate) use limits::Limits;
pub(crate) use shrink::smaller;
