//! A Kattis problem package, in the versions `legacy`, `2023-07-draft` and `2025-09`. DOMjudge's archives are such packages.

mod data;

use super::contents::{Flags, Folder, Layout, Program, TimeLimit, Titles, Unused};
use super::fault::{Fault, Part};
use super::files::{Files, is_source, joined, stem};
use super::limits;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use std::path::Path;

const METADATA: &str = "problem.yaml";
const DOMJUDGE_SETTINGS: &str = "domjudge-problem.ini";
const DOMJUDGE_TIME: &str = ".timelimit";
const DEFAULT_MEMORY_MB: u64 = 2048;
/// The time limit as a multiple of the reference's time, in the legacy version and in the later ones.
const MULTIPLIERS: (f64, f64) = (5.0, 2.0);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    problem_format_version: Option<String>,
    name: Option<Name>,
    #[serde(rename = "type")]
    kind: Option<Words>,
    validation: Option<Words>,
    validator_flags: Option<Words>,
    limits: Option<Limits>,
    constants: Option<BTreeMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Name {
    ByLanguage(BTreeMap<String, String>),
    One(serde_json::Value),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<f64>,
    memory: Option<u64>,
    time_multiplier: Option<f64>,
    time_multipliers: BTreeMap<String, f64>,
}

/// Words in one string, as the older versions have them, or in a list.
#[derive(Deserialize)]
#[serde(untagged)]
enum Words {
    Line(String),
    List(Vec<serde_json::Value>),
}

fn text(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl Words {
    fn list(&self) -> Vec<String> {
        match self {
            Self::Line(line) => line.split_whitespace().map(str::to_owned).collect(),
            Self::List(words) => words.iter().map(text).collect(),
        }
    }
}

impl Metadata {
    fn titles(&self) -> Titles {
        match &self.name {
            Some(Name::ByLanguage(names)) => names.clone(),
            Some(Name::One(name)) => [(String::new(), text(name))].into(),
            None => Titles::new(),
        }
    }
}

pub(super) fn titles(files: Files) -> Result<Titles, Fault> {
    Ok(files.yaml::<Metadata>(METADATA)?.titles())
}

pub(super) fn is_package(path: &Path) -> bool {
    [METADATA, DOMJUDGE_SETTINGS, "data/secret", "data/sample"].iter().any(|name| path.join(name).exists())
}

pub(super) fn read(files: &Files, folder: &mut Folder) -> Result<(), Fault> {
    let metadata: Metadata = files.yaml(METADATA)?;
    let is_legacy = metadata.problem_format_version.as_ref().is_none_or(|version| version.starts_with("legacy"));
    folder.layout = Layout::Kattis;
    folder.titles = metadata.titles();
    // DOMjudge keeps its statement at the top.
    for within in ["statement", "problem_statement", ""] {
        if folder.statements.is_empty() {
            folder.statements = texts(files, within, "problem")?;
        }
    }
    folder.editorials = texts(files, "solution", "solution")?;
    read_limits(files, metadata.limits.as_ref().unwrap_or(&Limits::default()), is_legacy, folder)?;
    let output = metadata.validator_flags.as_ref().map(Words::list).unwrap_or_default();
    data::read(files, &Flags { output, ..Flags::default() }, folder)?;

    // A package has accepted programs in many languages, and one of them is enough.
    let (references, others) = programs(files, "submissions/accepted")?;
    folder
        .unused
        .extend(others.into_iter().filter(|_| references.is_empty()).map(|file| (Unused::UnknownLanguage, file)));
    folder.references = references;
    for within in ["input_validators", "input_format_validators"] {
        let (validators, others) = programs(files, within)?;
        folder.validators.extend(validators);
        folder.has_every_validator &= others.is_empty();
        folder.unused.extend(others.into_iter().map(|file| (Unused::UnknownLanguage, file)));
    }
    let words = [&metadata.kind, &metadata.validation].into_iter().flatten().flat_map(Words::list).collect::<Vec<_>>();
    let is = |word: &str| words.iter().any(|own| own == word);
    if !is_legacy || is("custom") {
        read_checkers(files, is("custom"), folder)?;
    }
    let has_scores = !folder.checkers.is_empty() && (is("scoring") || is("score"));
    let unsupported = ["interactive", "multi-pass", "submit-answer"].map(|word| (word, is(word))).into_iter().chain([
        ("scoring", has_scores),
        ("constants", metadata.constants.is_some_and(|constants| !constants.is_empty())),
        ("include/", files.has("include")),
    ]);
    if let Some((feature, _)) = unsupported.into_iter().find(|&(_, is_used)| is_used) {
        folder.obstacle = Some(Fault::Unsupported { file: METADATA.to_owned(), feature });
    }
    Ok(())
}

/// The files such as `problem.en.md`, by their language. Of one language's files, the easiest to read wins.
fn texts(files: &Files, within: &str, name: &str) -> Result<BTreeMap<String, String>, Fault> {
    let names = files.list(within)?.files;
    let found = ["pdf", "html", "tex", "txt", "md"].into_iter().flat_map(|extension| {
        names.iter().filter_map(move |file| {
            let code = file.strip_prefix(name)?.strip_suffix(extension)?.strip_suffix('.')?.trim_start_matches('.');
            Some((code.to_owned(), joined(within, file)))
        })
    });
    Ok(found.collect())
}

fn read_limits(files: &Files, stated: &Limits, is_legacy: bool, folder: &mut Folder) -> Result<(), Fault> {
    folder.memory_mb = limits::memory(METADATA, stated.memory.unwrap_or(DEFAULT_MEMORY_MB))?;
    let mut time = stated.time_limit.map(|seconds| (METADATA, seconds));
    for file in [DOMJUDGE_SETTINGS, DOMJUDGE_TIME].into_iter().filter(|file| files.has(file)) {
        let text = files.text(file)?;
        let setting = text.lines().filter_map(|line| line.split_once('=')).find(|(key, _)| key.trim() == "timelimit");
        let value = if file == DOMJUDGE_TIME { Some(&*text) } else { setting.map(|(_, value)| value) };
        time = time.or(value.map(|value| (file, value.trim().trim_matches(['\'', '"']).parse().unwrap_or(f64::NAN))));
    }
    let multiplier = stated.time_multipliers.get("ac_to_time_limit").copied().or(stated.time_multiplier);
    folder.time = match (time, multiplier.unwrap_or(if is_legacy { MULTIPLIERS.0 } else { MULTIPLIERS.1 })) {
        (Some((file, seconds)), _) => TimeLimit::Stated(limits::time(file, seconds)?),
        (None, multiplier @ 1.0..=1000.0) => TimeLimit::Multiple(multiplier),
        (None, _) => return Err(Fault::BadLimit(METADATA.to_owned())),
    };
    Ok(())
}

/// `output_validator/` is one program, or in a draft of the format holds one. `output_validators/` holds any number.
fn read_checkers(files: &Files, is_required: bool, folder: &mut Folder) -> Result<(), Fault> {
    let (mut checkers, mut others) = programs(files, "output_validators")?;
    if files.list("output_validator")?.files.is_empty() {
        let (within, unknown) = programs(files, "output_validator")?;
        checkers.extend(within);
        others.extend(unknown);
    } else {
        match program_in_folder(files, "output_validator")? {
            Some(checker) => checkers.push(checker),
            None => others.push("output_validator".to_owned()),
        }
    }
    let missing = (is_required && checkers.is_empty()).then_some(Fault::Missing(Part::Checker, Layout::Kattis));
    folder.obstacle = folder.obstacle.take().or(others.pop().map(Fault::UnknownLanguage)).or(missing);
    folder.checkers = checkers;
    Ok(())
}

/// Each file or folder there is a program. Gives those that gridrun can run, and the names of the others.
fn programs(files: &Files, within: &str) -> Result<(Vec<Program>, Vec<String>), Fault> {
    let (listing, mut programs, mut others) = (files.list(within)?, Vec::new(), Vec::new());
    for name in listing.files.iter().filter(|name| !name.ends_with(".h") && !name.starts_with("README")) {
        let code = is_source(name).then(|| files.code(within, name, &listing.files, false)).transpose()?;
        match code.filter(|code| !is_python_2(&code.bytes)) {
            Some(code) => programs.push(Program { file: joined(within, name), code }),
            None => others.push(joined(within, name)),
        }
    }
    for file in listing.folders.iter().filter(|&name| name != "__pycache__").map(|name| joined(within, name)) {
        match program_in_folder(files, &file)? {
            Some(program) => programs.push(program),
            None => others.push(file),
        }
    }
    Ok((programs, others))
}

fn is_python_2(source: &[u8]) -> bool {
    String::from_utf8_lossy(source)
        .lines()
        .next()
        .is_some_and(|line| line.starts_with("#!") && line.contains("python2"))
}

/// `None` if it has no source that gridrun runs, or a `build` or `run` script, which would need a Unix shell.
fn program_in_folder(files: &Files, within: &str) -> Result<Option<Program>, Fault> {
    let names = files.list(within)?.files;
    let mut ranked = Vec::new();
    for name in names.iter().filter(|name| is_source(name)) {
        let code = files.code(within, name, &names, false)?;
        let text = String::from_utf8_lossy(&code.bytes);
        let is_named_main = stem(name).trim_matches('_').eq_ignore_ascii_case("main");
        let has_main = !name.ends_with(".py") && (text.contains("main(") || text.contains("main ("));
        // A script that imports the others comes before them.
        ranked.push((is_named_main, has_main, code.companions.len(), name));
    }
    let has_script = names.iter().any(|name| name == "build" || name == "run");
    let Some((.., main)) = ranked.into_iter().max().filter(|_| !has_script) else { return Ok(None) };
    Ok(Some(Program { file: within.to_owned(), code: files.code(within, main, &names, true)? }))
}
