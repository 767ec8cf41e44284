//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

mod check;
mod family;
mod folder;
mod generate;
mod judge;
mod readme;
mod release;
mod released;
mod replay;
mod serve;
mod solve;
mod standings;
mod study;
mod support;
#[cfg(unix)]
mod terminal;
mod usage;
mod wording;
