//! Submissions as the page shows them.

use super::store::Summary;
use crate::assess::Assessment;
use crate::lang::{Lang, printable};
use crate::present::{arrays, page, verdict_name};
use crate::problem::Task;
use crate::scene::html;
use crate::toolchain::{source_lines, source_text};
use crate::web::Site;
use crate::web::refusal::Reply;
use serde::Deserialize;
use serde_json::{Value, json};

/// The replay and the program's arrays in both languages, as JSON. They are large and follow the player, so they are not stored.
pub(in crate::web) struct Pictures([String; 2]);

impl Pictures {
    pub(in crate::web) fn new(task: &dyn Task, assessment: &Assessment) -> Option<Self> {
        assessment.counterexample()?;
        Some(Self(Lang::ALL.map(|lang| {
            let replay = page::scene(task, assessment, lang).map(|scene| html::replay(&[scene], lang));
            let film = assessment.explanation.film.as_ref().map(|film| arrays::film(film, lang));
            serde_json::to_string(&(replay, film)).unwrap_or_default()
        })))
    }

    fn get(&self, lang: Lang) -> Option<(Value, Option<Value>)> {
        serde_json::from_str(lang.pick(&self.0[0], &self.0[1])).ok()
    }
}

/// The `Summary` of `page/server.js`.
pub(in crate::web) fn row(site: &Site, id: &str, summary: &Summary, lang: Lang) -> Value {
    let mut row = json!(summary);
    row["id"] = id.into();
    row["name"] = printable(&summary.name).into();
    row["words"] = verdict_name(summary.verdict, lang).into();
    row["title"] = site.shelf.title(&summary.problem, lang).into();
    row
}

#[derive(Deserialize)]
pub(in crate::web) struct Listing {
    /// Without one, the submissions to all.
    problem: Option<String>,
    most: Option<usize>,
}

pub(in crate::web) fn list(site: &Site, Listing { problem, most }: Listing, lang: Lang) -> Reply {
    let is_wanted = |summary: &Summary| problem.as_ref().is_none_or(|key| summary.problem == *key);
    let found = site.history.some(most.unwrap_or(usize::MAX), is_wanted);
    Ok(found.iter().map(|(id, summary)| row(site, id, summary, lang)).collect())
}

#[derive(Deserialize)]
pub(in crate::web) struct Entry {
    id: String,
}

/// The `Submission` of `page/result.js`.
pub(in crate::web) fn open(site: &Site, Entry { id }: Entry, lang: Lang) -> Reply {
    let (record, program) = site.history.read(&id, lang)?;
    let digest = lang.pick(&record.ko, &record.en);
    let (code, is_garbled) = source_text(&program.name, &program.bytes, program.encoding);
    let pictures = site.history.recent(&id).and_then(|recent| recent.pictures.as_ref()?.get(lang));
    let has_pictures = pictures.is_some();
    let (replay, film) = pictures.unwrap_or_default();
    Ok(json!({
        "summary": row(site, &id, &record.summary, lang),
        "digest": digest,
        "isExplained": record.is_explained,
        "hasPictures": has_pictures,
        "program": arrays::program(&source_lines(&code), &digest.marked_lines, film, lang),
        "replay": replay,
        "code": code,
        "isGarbled": is_garbled,
    }))
}
