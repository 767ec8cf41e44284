//! A folder's suite in the judge's terms: its inputs, its limits, and what a verdict on it rests on.

use super::compare::Tokens;
use super::contents::{Flags, Folder, Layout, TimeLimit};
use super::fault::{Fault, Origin};
use super::programs::Programs;
use super::suite::Solved;
use crate::problem::{Basis, Input, Size};
use crate::system::Usage;
use std::sync::Arc;
use std::time::Duration;

pub(super) struct Prepared {
    pub inputs: Vec<Input>,
    pub basis: Basis,
    pub limits: Usage,
    /// The reference's slowest run.
    pub slowest: Duration,
    pub has_many_answers: bool,
    pub unsteady: Vec<String>,
}

/// What an [`Input`] remembers.
#[derive(Clone)]
pub(super) struct Known {
    pub origin: Origin,
    pub flags: Arc<Flags>,
}

pub(super) fn input(text: &str, origin: Origin, flags: Arc<Flags>) -> Input {
    let cells = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count().max(1);
    Input::new(text, Size { side: (cells - 1).isqrt() + 1, cells, cases: 1 }, Known { origin, flags })
}

impl Prepared {
    pub(super) fn new(programs: &Programs) -> Result<Self, Fault> {
        let folder = programs.folder;
        folder.obstacle.clone().map_or(Ok(()), Err)?;
        let compared = folder.cases.iter().filter(|_| folder.layout == Layout::Kattis && folder.checkers.is_empty());
        let comparisons = compared.map(|case| Tokens::new(&case.flags.output)).collect::<Result<Vec<_>, _>>();
        let comparisons = comparisons.map_err(|flag| Fault::BadFlag(flag.to_owned()))?;
        let suite = programs.suite()?;
        let stated = folder.stated_limits(suite.slowest);
        let limits = programs.fair_limits(&suite, stated)?;
        let fixed = suite.cases.iter().filter(|case| case.fixed.is_some()).count();
        let has_letters = suite.cases.iter().any(|case| case.answer.contains(|c: char| c.is_ascii_alphabetic()));
        let is_lenient = |tokens: &Tokens| tokens.has_tolerance() || has_letters && !tokens.is_case_sensitive;
        Ok(Self {
            basis: Basis {
                folder: folder.path.to_string_lossy().into_owned(),
                fixed,
                generated: suite.cases.len() - fixed,
                largest_bytes: suite.cases.iter().map(|case| case.input.len()).max().unwrap_or(0),
                reference: suite.reference,
                checker: folder.checkers.first().map(|checker| checker.file.clone()),
                has_validator: !folder.validators.is_empty(),
                can_shrink: folder.can_shrink(),
                states_time: matches!(folder.time, TimeLimit::Stated(_)) && folder.layout != Layout::CasesOnly,
                raised_time: (limits.cpu > stated.cpu).then_some(stated.cpu),
                raised_memory: (limits.memory > stated.memory).then_some(folder.memory_mb),
            },
            slowest: suite.cases.iter().map(|case| case.usage.cpu).max().unwrap_or_default(),
            inputs: folder.inputs(suite.cases),
            limits,
            has_many_answers: !folder.checkers.is_empty() || comparisons.iter().any(is_lenient),
            unsteady: suite.unsteady,
        })
    }
}

impl Folder {
    pub(super) fn inputs(&self, cases: Vec<Solved>) -> Vec<Input> {
        let solved =
            |case: Solved| input(&case.input, case.origin, self.flags_of(case.fixed)).with_expected(&case.answer);
        cases.into_iter().map(solved).collect()
    }

    pub(super) fn can_shrink(&self) -> bool {
        !self.validators.is_empty() && self.has_every_validator && !self.references.is_empty()
    }
}
