//! What the tools need from a problem. The problems themselves are in `catalog`.
//!
//! The judge sees only a [`Task`]. A built-in problem is a [`Definition`], from which the catalog makes one.

mod basis;
mod definition;
mod diagnose;
mod generate;
mod grid_problem;
mod input;
mod schema_problem;
mod suite;
mod task;
mod teach;
mod vocabulary;

pub(crate) use basis::Basis;
pub(crate) use definition::{About, Definition};
pub(crate) use diagnose::{Bound, Catalogue, Departure, Diagnose, Feature, Mistake, Parameter, Variant, Variations};
pub(crate) use generate::{Generate, Shape, any_case, any_shape, every_grid, in_order, listed_cases, pack};
pub(crate) use grid_problem::{GridProblem, Solve, Spec};
pub(crate) use input::{Input, Size};
pub(crate) use schema_problem::{Outcome, Rulebook, SchemaProblem, Variation};
pub(crate) use suite::Suite;
pub(crate) use task::{
    Candidates, Describe, Draw, Misreading, Mistakes, NoMistakes, Ruling, Task, TaskError, significant_lines,
};
pub(crate) use teach::{Example, Lesson, Teach, WrongProgram, lesson, written_cases};
pub(crate) use vocabulary::Vocabulary;
