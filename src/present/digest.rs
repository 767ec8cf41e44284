//! A report in the parts that the browser lays out. The history stores it, so a change to it needs a new format there.

use super::report::{Counterexample, Report};
use super::words::verdict_name;
use super::{arrays, basis, lines};
use crate::assess::Assessment;
use crate::judge::{self, Trial};
use crate::lang::{Lang, clipped, printable_block};
use crate::toolchain::{Error, error_place};
use serde::{Deserialize, Serialize};

/// Every text is safe to print.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Digest {
    figures: Option<String>,
    basis: Option<String>,
    compiler_message: Option<String>,
    case: Option<Case>,
    hints: Vec<Hint>,
    /// The lines of a fix, each with whether it is a new one.
    fix: Vec<(bool, String)>,
    pub marked_lines: Vec<usize>,
    /// The command or the address that installs a missing compiler.
    install: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Hint {
    text: String,
    case: Option<Case>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Case {
    input: String,
    /// Only the start of the input is here.
    is_cut: bool,
    expected: String,
    got: String,
    stderr: String,
    /// How the run failed, if not by its output.
    stopped: Option<String>,
}

impl Case {
    fn new(case: &Counterexample, lang: Lang) -> Self {
        let shown = |text: &str| printable_block(&clipped(text, Digest::LONGEST_CASE));
        Self {
            input: shown(&case.input) + "\n",
            is_cut: case.input.chars().nth(Digest::LONGEST_CASE).is_some(),
            expected: shown(&case.expected),
            got: shown(&case.got),
            stderr: shown(&case.stderr),
            stopped: case.stopped.map(|verdict| verdict_name(verdict, lang).to_owned()),
        }
    }
}

impl Digest {
    /// In characters. A 200×200 board of four-digit values fits.
    pub(crate) const LONGEST_CASE: usize = 256 << 10;

    pub(crate) fn of_verdict(report: &Report, lang: Lang) -> Self {
        let case = |case: &Option<Counterexample>| case.as_ref().map(|case| Case::new(case, lang));
        Self {
            figures: report.figures(lang),
            basis: basis::sentence(report, false, lang),
            compiler_message: report.compiler_message.clone(),
            case: case(&report.counterexample),
            hints: report.hints.iter().map(|hint| Hint { text: hint.text(), case: case(&hint.case) }).collect(),
            fix: report.fix.as_deref().map(lines::fix_lines).unwrap_or_default(),
            marked_lines: Vec::new(),
            install: None,
        }
    }

    pub(crate) fn new(report: &Report, assessment: &Assessment, lang: Lang) -> Self {
        let install = match assessment.judgement.error {
            Some(judge::Error::Program(Error::NoTool(language) | Error::FailedProbe(language, ..))) => {
                Some(language.how_to_install().to_owned())
            }
            _ => None,
        };
        let mut marked_lines = arrays::marked_lines(&assessment.explanation);
        marked_lines.extend(assessment.compiler_message.as_deref().and_then(error_place));
        Self { marked_lines, install, ..Self::of_verdict(report, lang) }
    }

    /// Shows this run, also if it passed.
    pub(crate) fn showing(self, trial: Option<&Trial>, lang: Lang) -> Self {
        Self { case: trial.map(|trial| Case::new(&trial.into(), lang)), ..self }
    }
}
