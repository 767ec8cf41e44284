//! The layout of testcase-ac, in which a file's name gives its role. `oj`'s `test/` folder of cases is read the same way.

use super::contents::{Case, CaseSource, Folder, Layout, Program, TimeLimit, Titles, Unused};
use super::fault::{Fault, Part};
use super::files::{Files, TESTLIB, is_source, joined, stem};
use super::find::Likeness;
use super::limits;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use std::time::Duration;

pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(2);
pub(super) const DEFAULT_MEMORY_MB: u64 = 256;
const METADATA: &str = "metadata.yaml";
const DESCRIPTION: &str = "description.md";
const OJ_CASES: &str = "test";
/// The languages of that layout which gridrun does not run.
const OTHER_LANGUAGES: [&str; 3] = [".go", ".kt", ".cs"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: u64,
    memory_limit_mb: u64,
    is_special_judge: bool,
    output_only: bool,
    /// A language tag for each of some files.
    codes: Option<BTreeMap<String, String>>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

impl Metadata {
    fn titles(&self) -> Titles {
        self.title.iter().filter(|title| !title.is_empty()).map(|title| (String::new(), title.clone())).collect()
    }
}

pub(super) fn titles(files: Files) -> Result<Titles, Fault> {
    Ok(files.yaml::<Metadata>(METADATA)?.titles())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Reference,
    Rejected,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
}

fn role(name: &str) -> Option<Role> {
    let is_program = is_source(name) || OTHER_LANGUAGES.iter().any(|extension| name.ends_with(extension));
    // Java wants a capital in a file's name.
    let stem = stem(name).to_ascii_lowercase();
    let roles = [
        (stem.starts_with("correct"), Role::Reference),
        (stem.starts_with("rejected"), Role::Rejected),
        (stem.starts_with("generator"), Role::Generator),
        (stem.starts_with("singlegen"), Role::SingleGenerator),
        (stem == "validator", Role::Validator),
        (stem == "checker", Role::Checker),
    ];
    roles.into_iter().find(|&(fits, _)| fits && is_program).map(|(_, role)| role)
}

fn is_input(name: &str) -> bool {
    let parts = || name.split('.').skip(1);
    !is_source(name) && (parts().any(|part| part == "in") || name.starts_with("testcase") && !is_answer(name))
}

fn is_answer(name: &str) -> bool {
    name.split('.').skip(1).any(|part| part == "out" || part == "ans")
}

pub(super) fn likeness(files: Files) -> Likeness {
    let [top, cases] = ["", OJ_CASES].map(|folder| files.list(folder).unwrap_or_default().files);
    let has = |is_mark: fn(&str) -> bool| top.iter().chain(&cases).any(|name| is_mark(name));
    if top.iter().any(|name| name == METADATA || role(name) == Some(Role::Reference)) {
        Likeness::Whole
    } else if has(is_input) && has(is_answer) {
        Likeness::Cases
    } else if has(is_input) || top.iter().any(|name| name == DESCRIPTION || role(name).is_some()) {
        Likeness::Fragment
    } else {
        Likeness::None
    }
}

pub(super) fn read(files: &Files, folder: &mut Folder) -> Result<(), Fault> {
    let (metadata, names): (Metadata, _) = (files.yaml(METADATA)?, files.list("")?.files);
    read_settings(&metadata, folder)?;
    folder.statements.extend(files.has(DESCRIPTION).then(|| (String::new(), DESCRIPTION.to_owned())));
    let mut used = [METADATA, DESCRIPTION, TESTLIB].map(String::from).to_vec();
    for (name, role) in names.iter().filter_map(|name| Some((name, role(name)?))) {
        used.push(name.clone());
        if role == Role::Rejected {
            continue;
        } else if !is_source(name) {
            folder.unused.push((Unused::UnknownLanguage, name.clone()));
            folder.has_every_validator &= role != Role::Validator;
            folder.obstacle =
                folder.obstacle.take().or((role == Role::Checker).then(|| Fault::UnknownLanguage(name.clone())));
            continue;
        }
        let mut program = Program { file: name.clone(), code: files.code("", name, &names, false)? };
        used.extend(program.code.companions.iter().map(|(name, _)| name.clone()));
        let tag = metadata.codes.as_ref().and_then(|codes| codes.get(name)).map(String::as_str);
        (program.code.standard, program.code.wants_pypy) = (tag.and_then(standard), tag == Some("pypy3"));
        match role {
            Role::Reference => folder.references.push(program),
            Role::Generator => folder.generators.push(program),
            Role::Validator => folder.validators.push(program),
            Role::Checker if folder.checkers.is_empty() => folder.checkers.push(program),
            Role::Checker => folder.unused.push((Unused::SecondChecker, program.file)),
            _ => {
                let answer = Some(format!("{name}.out")).filter(|answer| names.contains(answer));
                used.extend(answer.clone());
                folder.cases.push(case(CaseSource::Program(program), answer));
            }
        }
    }
    let has_only_cases = !names.iter().any(|name| name == METADATA || role(name).is_some());
    folder.layout = if has_only_cases { Layout::CasesOnly } else { Layout::TestcaseAc };
    // Beside `test/`, `oj`'s users keep their own programs.
    let is_other = |name: &&String| !used.contains(name) && (!has_only_cases || is_input(name) || is_answer(name));
    read_cases("", &Vec::from_iter(names.iter().filter(is_other).cloned()), folder);
    read_cases(OJ_CASES, &files.list(OJ_CASES)?.files, folder);
    if metadata.output_only {
        let cases = std::mem::replace(&mut folder.cases, vec![case(CaseSource::Empty, None)]);
        let programs = folder.generators.drain(..).chain(folder.validators.drain(..)).map(|program| program.file);
        let files = cases.iter().filter_map(|case| Some(case.file()?.to_owned())).chain(programs);
        folder.unused.extend(files.map(|file| (Unused::UnknownFile, file)));
    }
    if metadata.is_special_judge && folder.checkers.is_empty() {
        folder.obstacle.get_or_insert(Fault::Missing(Part::Checker, folder.layout));
    }
    Ok(())
}

fn read_settings(metadata: &Metadata, folder: &mut Folder) -> Result<(), Fault> {
    folder.titles = metadata.titles();
    folder.link = metadata.external_link.clone().filter(|link| !link.is_empty());
    if metadata.time_limit_ms > 0 {
        folder.time = TimeLimit::Stated(limits::time(METADATA, metadata.time_limit_ms as f64 / 1e3)?);
    }
    if metadata.memory_limit_mb > 0 {
        folder.memory_mb = limits::memory(METADATA, metadata.memory_limit_mb)?;
    }
    let unknown = metadata.others.keys().filter(|&key| key != "authors");
    folder.unused.extend(unknown.map(|key| (Unused::UnknownKey, key.clone())));
    Ok(())
}

/// The later standards are tried anyway, so only the earlier ones need a flag.
fn standard(tag: &str) -> Option<&'static str> {
    [("cpp14", "-std=gnu++14"), ("c99", "-std=gnu99")].into_iter().find(|known| known.0 == tag).map(|known| known.1)
}

fn case(source: CaseSource, answer: Option<String>) -> Case {
    let is_sample = matches!(&source, CaseSource::File(file) if stem(file).starts_with("sample"));
    Case { source, answer, is_sample, flags: Default::default() }
}

fn read_cases(within: &str, names: &[String], folder: &mut Folder) {
    let mut others: Vec<&String> = names.iter().filter(|name| !is_input(name)).collect();
    for name in names.iter().filter(|name| is_input(name)) {
        let answers = [".out", ".ans"].map(|ending| name.replacen(".in", ending, 1));
        let answer =
            others.iter().position(|other| answers.contains(other)).map(|at| joined(within, others.remove(at)));
        folder.cases.push(case(CaseSource::File(joined(within, name)), answer));
    }
    let is_usual = |name: &str| ["readme", "license"].contains(&&*stem(name).to_ascii_lowercase());
    let reason = |name| if is_answer(name) { Unused::AnswerWithoutInput } else { Unused::UnknownFile };
    let others = others.into_iter().filter(|name| !is_usual(name));
    folder.unused.extend(others.map(|name| (reason(name), joined(within, name))));
}
