//! Exact, fast solvers for eighteen grid problems that coding-test candidates practise on. See [`Problem`].
//!
//! ```
//! use gridrun::{Grid, Problem};
//!
//! // Any problem, from text, tidy or not:
//! let cases = Problem::SHARK.cases("3\n0 0 0\n6 9 2\n1 0 1\n".as_bytes())?;
//! assert_eq!(cases[0].solve().answer, Some(5));
//!
//! // The first three also take a grid that is built in code:
//! let grid = Grid::from_rows([[0, 0], [0, 2]])?;
//! assert_eq!(Problem::SPRINT.solve(&grid)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library returns values and typed errors; it never prints or picks a language. With
//! `default-features = false` it builds without the command line's dependencies.

// The problems carry parts that only the command line asks for.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod assess;
#[cfg(feature = "cli")]
mod cache;
mod catalog;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod exec;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod folder;
mod grid;
#[cfg(feature = "cli")]
mod judge;
mod lang;
mod paste;
#[cfg(feature = "cli")]
mod present;
mod problem;
#[cfg(feature = "cli")]
mod repository;
mod rng;
mod scene;
mod schema;
#[cfg(feature = "cli")]
mod standings;
#[cfg(feature = "cli")]
mod system;
#[cfg(test)]
mod testing;
#[cfg(feature = "cli")]
mod toolchain;
#[cfg(feature = "cli")]
mod typeset;
#[cfg(feature = "cli")]
mod watch;
#[cfg(feature = "cli")]
mod web;

pub use catalog::{Case, Problem, Solution};
pub use grid::{Grid, GridError, Pos};
pub use lang::Lang;
pub use paste::{Cases, InputError, InputErrorKind};
pub use scene::{Event, Fact, Step, Trace};
pub use schema::Answer;

/// The binary's entry point, and no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __cli_main;
