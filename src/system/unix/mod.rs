//! Linux and macOS.

pub(super) mod terminal;
