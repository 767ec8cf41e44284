//! A problem's input as data, from which it is written, checked, drawn at random and shrunk.

mod case;
mod draw;
mod grids;
mod items;
mod limits;
mod promise;
mod shrink;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use case::{Board, Case, Record};
pub use grids::Answer;
pub(crate) use grids::{Format, Limits, smaller};
pub(crate) use items::{Bound, Cells, Field, Item, Output, Role, Schema};
pub(crate) use limits::{Limit, Spot};
pub(crate) use promise::{Promise, Rule};
pub(crate) use shrink::Effort;
