//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

mod check;
#[cfg(unix)]
mod paste;
mod readme;
mod replay;
mod solve;
mod support;
mod usage;
