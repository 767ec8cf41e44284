//! Exact, fast solvers for three grid-search practice problems: [`Problem::SHARK`],
//! [`Problem::BATTLEFIELD`] and [`Problem::SPRINT`].
//!
//! ```
//! use gridrun::{Grid, Problem};
//!
//! // From text, tidy or not:
//! let cases = Problem::SHARK.parse("3\n0 0 0\n6 9 2\n1 0 1\n")?;
//! assert_eq!(Problem::SHARK.solve(&cases[0])?, Some(5));
//!
//! // Or built in code:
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
mod catalog;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod exec;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod export;
mod grid;
#[cfg(feature = "cli")]
mod judge;
mod lang;
mod paste;
#[cfg(feature = "cli")]
mod present;
mod problem;
mod rng;
mod scene;
mod schema;
#[cfg(feature = "cli")]
mod system;
#[cfg(test)]
mod testing;
#[cfg(feature = "cli")]
mod toolchain;
#[cfg(feature = "cli")]
mod typeset;

pub use catalog::Problem;
pub use grid::{Grid, GridError, Pos};
pub use lang::Lang;
pub use paste::{Cases, InputError, InputErrorKind};
pub use scene::{Event, Fact, Step, Trace};
pub use schema::Answer;

/// The binary's entry point, and no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __cli_main;
