//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

mod check;
mod generate;
mod judge;
#[cfg(unix)]
mod paste;
mod readme;
mod released;
mod replay;
mod solve;
mod study;
mod support;
mod usage;
