//! A folder's problem as a package for Kattis or DOMjudge. It is somebody else's work, so no licence is claimed for it.

use super::{Files, Tests, kattis, test_files};
use crate::folder::{Fault, Flags, FolderTask, Layout, Program};
use crate::lang::{Lang, printable};
use crate::problem::Task;
use crate::toolchain::languages::Family;
use pulldown_cmark::{Event, Parser, Tag};
use serde_json::json;
use std::sync::Arc;

pub(crate) struct Package {
    pub files: Files,
    /// The validators in a language for which there is no adapter.
    pub left_out: Vec<String>,
}

impl Tests {
    pub(crate) fn of_folder(task: &FolderTask) -> Result<Self, Fault> {
        let (samples, suite): (Vec<_>, Vec<_>) = task.tests()?.into_iter().partition(|test| test.is_sample);
        let [samples, suite] =
            [samples, suite].map(|tests| tests.into_iter().map(|test| (test.input, test.answer)).collect());
        Ok(Self { samples, suite })
    }
}

pub(crate) fn package(task: &FolderTask, is_for_domjudge: bool) -> Result<Package, Fault> {
    let (folder, mut files, mut left_out) = (task.folder(), data(task, is_for_domjudge)?, Vec::new());
    files.push(("problem.yaml".to_owned(), metadata(task, is_for_domjudge)));
    files.push(("domjudge-problem.ini".to_owned(), format!("timelimit = {}\n", task.limits().0.as_secs_f64())));
    files.push(("problem.html".to_owned(), page(&printable(folder.title(Lang::Ko)), &folder.statement(Lang::Ko)?)));
    for lang in Lang::ALL.into_iter().filter(|_| !is_for_domjudge) {
        files.push((format!("statement/problem.{}.md", lang.code()), folder.description(lang)?));
    }
    if let Some(mut reference) = task.basis().and_then(|basis| folder.reference_named(&basis.reference?).cloned()) {
        let within = if reference.code.companions.is_empty() { "" } else { "/reference" };
        // Of several Python files, Kattis starts the one named so.
        if !within.is_empty() && reference.code.name.ends_with(".py") && folder.layout != Layout::Kattis {
            reference.code.name = "main.py".to_owned();
        }
        files.extend(sources(&reference, &format!("submissions/accepted{within}")));
    }
    for (number, validator) in (1..).zip(&folder.validators) {
        let name =
            if folder.layout == Layout::Kattis { validator.name().to_owned() } else { format!("validator{number}") };
        match in_kattis_form(validator, folder.layout, &format!("input_validators/{name}")) {
            Some(own) => files.extend(own),
            None => left_out.push(validator.file.clone()),
        }
    }
    if let [_, second, ..] = &folder.checkers[..] {
        return Err(Fault::NotExported(second.file.clone()));
    }
    for checker in &folder.checkers {
        let within = if is_for_domjudge { "output_validators/checker" } else { "output_validator/checker" };
        files.extend(
            in_kattis_form(checker, folder.layout, within).ok_or_else(|| Fault::NotExported(checker.file.clone()))?,
        );
    }
    Ok(Package { files, left_out })
}

/// The other layouts mind letter case.
fn output_flags(task: &FolderTask, flags: &Flags) -> String {
    let folder = task.folder();
    if folder.layout != Layout::Kattis && folder.checkers.is_empty() {
        "case_sensitive".to_owned()
    } else {
        flags.output.join(" ")
    }
}

/// The cases, in a group for each stretch that has the same flags.
fn data(task: &FolderTask, is_for_domjudge: bool) -> Result<Files, Fault> {
    let (tests, mut files) = (task.tests()?, Files::new());
    let (samples, others): (Vec<_>, Vec<_>) = tests.iter().partition(|test| test.is_sample);
    let mut kinds: Vec<&Arc<Flags>> = Vec::new();
    for test in &others {
        kinds.extend((!kinds.contains(&&test.flags)).then_some(&test.flags));
    }
    let secret = (1..).zip(&kinds).map(|(number, &flags)| {
        let name = if kinds.len() == 1 { "secret".to_owned() } else { format!("secret/group{number}") };
        (name, others.iter().copied().filter(|test| test.flags == *flags).collect())
    });
    // A package must have secret cases.
    let stand_ins = others.is_empty().then(|| ("secret".to_owned(), samples.clone()));
    for (group, tests) in [("sample".to_owned(), samples)].into_iter().chain(secret).chain(stand_ins) {
        let Some(flags) = tests.first().map(|test| &test.flags) else { continue };
        let texts: Vec<_> = tests.iter().map(|test| (test.input.clone(), test.answer.clone())).collect();
        files.extend(test_files(&texts, &format!("data/{group}/"), "ans"));
        if is_for_domjudge && flags.output != task.folder().flags().output {
            return Err(Fault::NotExported("data".to_owned()));
        }
        let by_name = || flags.input.iter().map(|(name, words)| (name.clone(), json!(words.join(" ")))).collect();
        let input =
            flags.input.get("").map_or_else(|| serde_json::Value::Object(by_name()), |words| json!(words.join(" ")));
        let input = (!flags.input.is_empty()).then(|| format!("input_validator_flags: {input}\n"));
        let output =
            (!is_for_domjudge).then(|| format!("output_validator_flags: {}\n", json!(output_flags(task, flags))));
        let settings: String = input.into_iter().chain(output).collect();
        files.extend((!settings.is_empty()).then(|| (format!("data/{group}/testdata.yaml"), settings)));
    }
    Ok(files)
}

fn metadata(task: &FolderTask, is_for_domjudge: bool) -> String {
    let (folder, (time, memory)) = (task.folder(), task.limits());
    let [ko, en] = Lang::ALL.map(|lang| json!(folder.title(lang)));
    if is_for_domjudge {
        let (validation, flags) =
            (if folder.checkers.is_empty() { "default" } else { "custom" }, output_flags(task, &folder.flags()));
        return format!(
            "name: {ko}\nvalidation: {validation}\nvalidator_flags: {}\nlimits:\n  memory: {memory}\n",
            json!(flags)
        );
    }
    format!(
        "problem_format_version: 2023-07-draft\ntype: pass-fail\nname:\n  ko: {ko}\n  en: {en}\nuuid: {}\n\
         limits:\n  time_limit: {}\n  memory: {memory}\n",
        kattis::uuid(&format!("{} {ko}", folder.name)),
        time.as_secs_f64(),
    )
}

/// Any HTML in the statement stays text, and its links and pictures are reduced to their words.
fn page(title: &str, statement: &str) -> String {
    let events = Parser::new(statement).filter_map(|event| match event {
        Event::Html(html) | Event::InlineHtml(html) => Some(Event::Text(html)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) => None,
        Event::End(pulldown_cmark::TagEnd::Link | pulldown_cmark::TagEnd::Image) => None,
        event => Some(event),
    });
    let mut html = super::package::page_start(title);
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

fn sources(program: &Program, within: &str) -> Files {
    let own = (program.code.name.clone(), program.code.bytes.clone());
    let all = [&own].into_iter().chain(&program.code.companions);
    all.map(|(name, bytes)| (format!("{within}/{name}"), encoding_rs::UTF_8.decode(bytes).0.into_owned())).collect()
}

/// A program of testcase-ac's layout has other arguments and exit codes, so it gets an adapter beside it.
fn in_kattis_form(program: &Program, layout: Layout, within: &str) -> Option<Files> {
    let language = program.code.language()?;
    let adapter = match language.family {
        _ if layout == Layout::Kattis => None,
        Family::C => Some((format!("adapt.{}", language.extensions[0]), include_str!("adapt.c").to_owned())),
        Family::Python => {
            Some(("main.py".to_owned(), include_str!("adapt.py").replace("{program}", &program.code.name)))
        }
        _ => return None,
    };
    Some(
        sources(program, within)
            .into_iter()
            .chain(adapter.map(|(name, text)| (format!("{within}/{name}"), text)))
            .collect(),
    )
}
