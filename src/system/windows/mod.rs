//! Windows.

pub(super) mod terminal;
