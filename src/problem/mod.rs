//! What the tools need from a problem, as traits. The problems themselves are in `catalog`.

mod definition;
mod diagnose;
mod generate;
mod teach;
mod vocabulary;

pub(crate) use definition::{Definition, Solve, Spec};
pub(crate) use diagnose::{Catalogue, Departure, Diagnose, Feature, Mistake, Parameter, Variant, Variations};
pub(crate) use generate::{Generate, Shape, any_case, in_order, pack};
pub(crate) use teach::{Example, Lesson, Teach, WrongProgram, written_cases};
pub(crate) use vocabulary::Vocabulary;
