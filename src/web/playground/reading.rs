//! A typed input of a built-in problem, read as leniently as `solve` reads a paste.

use crate::lang::Lang;
use crate::paste::{Cases, InputError, Reading};
use crate::problem::Definition;

pub(super) struct Read {
    /// Tidied.
    pub text: String,
    pub cases: usize,
    /// What was skipped or inferred.
    pub note: Option<String>,
    pub broken_limit: Option<String>,
}

pub(super) fn first_input(problem: Definition, typed: &str, lang: Lang) -> Result<Read, InputError> {
    match problem {
        Definition::Grids(problem) => {
            let (format, limits) = (problem.spec().format, &problem.spec().limits);
            let mut cases = Cases::new(format, typed.as_bytes(), None).among_others();
            let grids: Vec<_> = cases.by_ref().collect::<Result<_, _>>()?;
            let (text, broken_limit) = (format.input_text(&grids), limits.first_broken(&format, &grids, lang));
            Ok(Read { text, cases: grids.len(), note: cases.note(lang), broken_limit })
        }
        Definition::Schema(problem) => {
            let reading = Reading::new(problem.schema, typed.as_bytes(), None, false)?;
            let case = &reading.inputs[0].case;
            let broken_limit = problem.schema.breaches(case).next().map(|breach| breach.limit.describe(lang));
            Ok(Read { text: problem.schema.text(case), cases: 1, note: reading.note(lang), broken_limit })
        }
    }
}
