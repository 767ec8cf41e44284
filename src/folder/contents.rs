//! What a problem's folder holds, whatever its layout. Reading it runs nothing.

use super::fault::Fault;
use super::files::{Files, stem};
use super::{kattis, testcase_ac};
use crate::lang::Lang;
use crate::toolchain::Code;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// By language code, or under `""` for all languages.
pub(crate) type Titles = BTreeMap<String, String>;

/// Every file is named by its path within the folder, with `/`.
pub(crate) struct Folder {
    pub path: PathBuf,
    pub name: String,
    pub layout: Layout,
    pub(super) titles: Titles,
    /// By language, as the titles are.
    pub(super) statements: BTreeMap<String, String>,
    pub(super) editorials: BTreeMap<String, String>,
    pub(super) link: Option<String>,
    pub(super) time: TimeLimit,
    pub(super) memory_mb: u64,
    pub(super) cases: Vec<Case>,
    /// The quickest language first.
    pub references: Vec<Program>,
    pub generators: Vec<Program>,
    pub validators: Vec<Program>,
    /// False if a validator is in a language that gridrun does not run.
    pub(super) has_every_validator: bool,
    pub checkers: Vec<Program>,
    /// What stands in the way of any verdict, though not of the other commands.
    pub(super) obstacle: Option<Fault>,
    pub unused: Vec<(Unused, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    TestcaseAc,
    /// The part of that layout which `oj` keeps too: inputs and outputs alone.
    CasesOnly,
    Kattis,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TimeLimit {
    Stated(Duration),
    /// So many times what the slowest accepted program takes, in whole seconds.
    Multiple(f64),
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub file: String,
    pub code: Code,
}

#[derive(Debug)]
pub(super) struct Case {
    pub source: CaseSource,
    pub answer: Option<String>,
    pub is_sample: bool,
    pub flags: Arc<Flags>,
}

#[derive(Debug)]
pub(super) enum CaseSource {
    File(String),
    /// Too large to keep as text, so a program prints it.
    Program(Program),
    /// The one case of a problem that has no input.
    Empty,
}

/// The arguments that a Kattis package gives its validators for a case.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Flags {
    /// By the validator's name, or under `""` for all.
    pub input: BTreeMap<String, Vec<String>>,
    pub output: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unused {
    UnknownFile,
    UnknownKey,
    UnknownLanguage,
    AnswerWithoutInput,
    NoAnswer,
    GeneratorWithoutReference,
    SecondChecker,
}

impl Folder {
    pub(crate) fn read(path: &Path) -> Result<Self, Fault> {
        let files = Files::new(path);
        path.metadata().map_err(|error| Fault::unreadable("", error))?;
        let mut folder = Self {
            path: path.to_owned(),
            name: name_of(path),
            layout: Layout::TestcaseAc,
            titles: BTreeMap::new(),
            statements: BTreeMap::new(),
            editorials: BTreeMap::new(),
            link: None,
            time: TimeLimit::Stated(testcase_ac::DEFAULT_TIME),
            memory_mb: testcase_ac::DEFAULT_MEMORY_MB,
            cases: Vec::new(),
            references: Vec::new(),
            generators: Vec::new(),
            validators: Vec::new(),
            has_every_validator: true,
            checkers: Vec::new(),
            obstacle: None,
            unused: Vec::new(),
        };
        if kattis::is_package(path) {
            kattis::read(&files, &mut folder)
        } else {
            testcase_ac::read(&files, &mut folder)
        }?;
        folder.references.sort_by_key(|reference| reference.code.language().map(|language| language.time));
        if folder.references.is_empty() {
            folder.drop_what_needs_a_reference();
        }
        Ok(folder)
    }

    fn drop_what_needs_a_reference(&mut self) {
        let unanswered = self.cases.extract_if(.., |case| case.answer.is_none());
        self.unused.extend(unanswered.filter_map(|case| Some((Unused::NoAnswer, case.file()?.to_owned()))));
        let generators = self.generators.iter();
        self.unused.extend(generators.map(|generator| (Unused::GeneratorWithoutReference, generator.file.clone())));
    }

    pub(super) fn files(&self) -> Files<'_> {
        Files::new(&self.path)
    }

    pub(crate) fn title(&self, lang: Lang) -> &str {
        in_language(&self.titles, lang).unwrap_or(&self.name)
    }

    /// A suite remembers its reference by the file's name alone.
    pub(crate) fn reference_named(&self, file: &str) -> Option<&Program> {
        self.references.iter().find(|reference| reference.file == file)
    }

    /// For the fixed case with this index, or else for a generated one.
    pub(super) fn flags_of(&self, fixed: Option<usize>) -> Arc<Flags> {
        fixed.and_then(|index| self.cases.get(index)).map_or_else(|| self.flags(), |case| Arc::clone(&case.flags))
    }

    /// Those for an input that is no case of the folder's: the last group's, which is usually the widest.
    pub(crate) fn flags(&self) -> Arc<Flags> {
        self.cases.last().map(|case| Arc::clone(&case.flags)).unwrap_or_default()
    }
}

impl Layout {
    /// Those with which a validator or a checker says "right" and "wrong". In testlib, 2 is "wrongly printed".
    pub(super) fn exit_codes(self) -> (i32, &'static [i32]) {
        if self == Self::Kattis { (42, &[43]) } else { (0, &[1, 2]) }
    }
}

impl Program {
    /// Without the folders above it, and without its extension.
    pub(crate) fn name(&self) -> &str {
        stem(&self.file)
    }
}

impl Case {
    pub(super) fn file(&self) -> Option<&str> {
        match &self.source {
            CaseSource::File(file) | CaseSource::Program(Program { file, .. }) => Some(file),
            CaseSource::Empty => None,
        }
    }
}

/// A folder's own name, also where its path is `.` or ends in `..`.
pub(crate) fn name_of(path: &Path) -> String {
    let whole = || Some(path.canonicalize().ok()?.file_name()?.to_owned());
    path.file_name().map(Into::into).or_else(whole).unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn in_language(texts: &BTreeMap<String, String>, lang: Lang) -> Option<&String> {
    [lang.code(), "", "en", "ko"].into_iter().find_map(|code| texts.get(code)).or(texts.values().next())
}
