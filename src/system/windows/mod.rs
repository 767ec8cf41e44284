//! Windows.

pub(super) mod process;
pub(super) mod terminal;
