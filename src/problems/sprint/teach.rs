//! What the sprint offers to read and to hand out.

use super::{Sprint, programs};
use crate::problem::{Teach, WrongProgram};

impl Teach for Sprint {
    fn models(&self) -> &[(&'static str, &'static str)] {
        programs::MODELS
    }

    fn wrong_programs(&self) -> Vec<WrongProgram> {
        programs::WRONG.to_vec()
    }
}
