//! What the hunts offer to read and to hand out.

use super::{HuntProblem, programs};
use crate::problem::{Teach, WrongProgram};

impl Teach for HuntProblem {
    fn models(&self) -> &[(&'static str, &'static str)] {
        self.models
    }

    fn wrong_programs(&self) -> Vec<WrongProgram> {
        [programs::WRONG, if self.spec.format.many_cases { programs::WRONG_ON_THE_BATTLEFIELD } else { &[] }].concat()
    }
}
