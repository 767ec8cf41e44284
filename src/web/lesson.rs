//! What there is to read about a problem: its statement with the examples, and apart from it what gives the answer away.

use super::refusal::{Refusal, Reply};
use super::{Site, markdown};
use crate::Problem;
use crate::lang::{Lang, clipped, printable, printable_block};
use crate::present::{Digest, study};
use crate::repository::Named;
use crate::scene::html::{self, Scene};
use crate::toolchain::{source_lines, source_text};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub(super) struct Which {
    pub problem: String,
}

/// The `Statement` of `page/statement.js`.
pub(super) fn statement(site: &Site, Which { problem }: Which, lang: Lang) -> Reply {
    let index = site.shelf.index(&problem, lang)?;
    let mut statement = match &site.shelf.problems.all[index].problem {
        &Named::BuiltIn(problem) => of_built_in(problem, lang),
        Named::Folder(path) => {
            let (folder, refusal) = (site.shelf.read(path, lang)?, |fault| Refusal::of_fault(&fault, path, lang));
            let samples = folder.samples().map_err(refusal)?.into_iter();
            let samples = samples.map(|[input, output]| example(&input.unwrap_or_default(), output.as_deref(), ""));
            json!({
                "text": markdown::parts(untitled(&folder.task(lang).map_err(refusal)?, folder.title(lang))),
                "examples": samples.collect::<Value>(),
                "lack": folder.missing_statement().map(|fault| refusal(fault).1),
            })
        }
    };
    statement["row"] = site.shelf.row(index, lang);
    Ok(statement)
}

fn of_built_in(problem: Problem, lang: Lang) -> Value {
    let (definition, task) = (problem.definition(), problem.task());
    let (mut examples, mut scenes) = (Vec::new(), Vec::new());
    for written in definition.lesson().examples {
        let text = definition.written_text(written.cases);
        let mut shown = example(&text, Some(written.output), written.note.get(lang));
        shown["scene"] = scenes.len().into();
        examples.push(shown);
        let Ok(input) = task.read(&text) else { continue };
        scenes.extend((0..input.size.cases).filter_map(|case| task.scene(&input, case, lang)).map(Scene::from));
    }
    let text = markdown::parts(&study::task(definition, lang));
    json!({"text": text, "examples": examples, "replay": html::replay(&scenes, lang)})
}

/// The first example of each built-in problem, by its key, for the pictures in the list.
pub(super) fn covers(_: &Site, _: Value, lang: Lang) -> Reply {
    let cover = |problem: &Problem| {
        let (definition, task) = (problem.definition(), problem.task());
        let input = task.read(&definition.written_text(definition.lesson().examples.first()?.cases)).ok()?;
        Some((problem.id(), json!(html::replay(&[task.scene(&input, 0, lang)?.into()], lang))))
    };
    Ok(Problem::all().iter().filter_map(cover).collect())
}

/// The page has the title already. A heading that says something else stays.
fn untitled<'a>(text: &'a str, title: &str) -> &'a str {
    text.split_once('\n')
        .filter(|(first, _)| first.starts_with("# ") && first.contains(title))
        .map_or(text, |parts| parts.1)
}

fn example(input: &str, output: Option<&str>, note: &str) -> Value {
    let shown = |text: &str| printable_block(&clipped(text, Digest::LONGEST_CASE)) + "\n";
    let is_cut = input.chars().nth(Digest::LONGEST_CASE).is_some();
    json!({"input": shown(input), "output": output.map(shown), "isCut": is_cut, "note": markdown::parts(note)})
}

pub(super) fn editorial(site: &Site, Which { problem }: Which, lang: Lang) -> Reply {
    let model = |name: &str, code: &str| json!({"name": printable(name), "code": source_lines(code).join("\n") + "\n"});
    let known = site.shelf.find(&problem, lang)?;
    let (text, models): (_, Value) = match &known.problem {
        Named::BuiltIn(problem) => {
            let models = problem.definition().lesson().models.iter();
            let models = models.map(|(extension, code)| model(&format!("{}.{extension}", problem.id()), code));
            (Ok(study::editorial(problem.definition(), &*problem.task(), lang)), models.collect())
        }
        Named::Folder(path) => {
            let folder = site.shelf.read(path, lang)?;
            let models = folder.references.iter();
            let models = models.map(|own| model(&own.file, &source_text(&own.code.name, &own.code.bytes, None).0));
            (folder.editorial(lang).map_err(|fault| Refusal::of_fault(&fault, path, lang).1), models.collect())
        }
    };
    let parts = text.as_deref().ok().map(|text| markdown::parts(untitled(text, &known.title(lang))));
    Ok(json!({"text": parts, "lack": text.as_ref().err(), "models": models}))
}
