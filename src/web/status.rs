//! What an open page asks again and again: what has changed? While it asks about a problem, that problem's file is watched.
//!
//! The answer waits for a change, since a browser slows the timers of a page that the editor covers, but not its requests.

use super::files::Found;
use super::history::Summary;
use super::program::{Asked, Origin, Program};
use super::queue::Job;
use super::refusal::Reply;
use super::{Site, history, judging, lock};
use crate::judge::Verdict;
use crate::lang::{Lang, printable};
use crate::present::progress;
use crate::toolchain::Submission;
use crate::watch::{LOOK_EVERY, Stamp};
use serde::Deserialize;
use serde_json::{Value, json};
use std::time::UNIX_EPOCH;

/// A browser has only six connections for all its pages, so an answer comes after so many looks in any case.
const MOST_LOOKS: usize = 10;

#[derive(Deserialize)]
pub(super) struct Question {
    problem: Option<String>,
    /// The file to watch, in place of the latest that is named for the problem.
    file: Option<String>,
    #[serde(default)]
    pypy: bool,
    /// The checksum of the answer that the page has.
    seen: Option<u32>,
}

/// The `Status` of `page/server.js`.
pub(super) fn wait(site: &Site, question: Question, lang: Lang) -> Reply {
    let problem = question.problem.as_deref().map(|key| site.shelf.index(key, lang)).transpose()?;
    let (mut before, mut looks) = (None, 0);
    loop {
        let found = site.files.found();
        let mut status = overall(site, found.as_deref(), problem.is_none(), lang);
        if let Some(problem) = problem {
            let named = found.as_ref().and_then(|found| found.by_problem.get(&problem)).map_or(&[][..], Vec::as_slice);
            let chosen = question.file.as_deref().and_then(|name| Some((name, site.files.stamp(name)?)));
            let now = chosen.or_else(|| site.files.latest(named)).map(|(name, stamp)| (name.to_owned(), stamp));
            let settled = now.as_ref().filter(|_| now == before);
            let refusal = settled.and_then(|save| take_up(site, problem, save, question.pypy, lang).err());
            // The job is read first, since it leaves the queue only after its entry is whole.
            let job = site.queue.jobs().iter().rfind(|job| job.problem == problem).map(|job| stage(job, lang));
            let latest = site.history.last(|summary| summary.problem == site.shelf.keys[problem]);
            let watched = settled.or(now.as_ref().filter(|_| looks == 0)).filter(|_| job.is_none());
            let is_outdated =
                watched.zip(latest.as_ref()).is_some_and(|(file, last)| is_outdated(site, &last.1, &file.0));
            status["problem"] = json!({
                "files": named,
                "others": found.as_ref().map_or(&[][..], |found| &found.others),
                "file": now.as_ref().map(|(name, _)| name),
                "saved": now.as_ref().map(|(_, stamp)| stamp.saved.duration_since(UNIX_EPOCH).ok()),
                "trouble": refusal.map(|refusal| refusal.1),
                "job": job,
                "latest": latest.map(|(id, summary)| history::row(site, &id, &summary, lang)),
                "isOutdated": is_outdated,
            });
            before = now;
        }
        let checksum = crc32fast::hash(status.to_string().as_bytes());
        looks += 1;
        // A save is taken up at the second look at the earliest.
        let is_news = question.seen.is_none_or(|seen| seen != checksum && looks > 1);
        if is_news || looks == MOST_LOOKS || (site.options.is_stopped)() {
            status["checksum"] = checksum.into();
            return Ok(status);
        }
        std::thread::sleep(LOOK_EVERY);
    }
}

fn overall(site: &Site, found: Option<&Found>, lists_files: bool, lang: Lang) -> Value {
    let keys = &site.shelf.keys;
    let busy: Vec<&String> = site.queue.jobs().iter().map(|job| &keys[job.problem]).collect();
    let mut files = Vec::from_iter(found.filter(|_| lists_files).into_iter().flat_map(|found| &found.by_problem));
    files.sort();
    let files = files.into_iter().filter_map(|(&problem, names)| Some((&keys[problem], site.files.latest(names)?.0)));
    json!({
        "busy": busy,
        "solved": Vec::from_iter(site.history.solved()),
        "files": Vec::from_iter(files),
        "submissions": site.history.count(),
        "isSearching": found.is_none(),
        "skipped": found.map(|found| found.skipped.counts(lang)).unwrap_or_default(),
        "troubles": site.history.troubles(lang),
    })
}

fn stage(job: &Job, lang: Lang) -> Value {
    let stage = lock(&job.stage);
    let words = stage.words.map(|words| words.get(lang).to_owned() + &progress::stall(stage.stalled_until, lang));
    let name = printable(&job.program.name);
    json!({"name": name, "words": words, "done": stage.done, "steps": stage.steps, "entry": stage.entry})
}

/// Judges a save, unless that was done before.
fn take_up(site: &Site, problem: usize, (name, stamp): &(String, Stamp), pypy: bool, lang: Lang) -> Reply<()> {
    let (mut saves, key) = (lock(&site.queue.saves), (problem, name.clone()));
    let before = saves.get(&key).copied();
    if before != Some(*stamp) {
        let program = Program::new(site, Asked::File { name: name.clone(), pypy }, lang)?;
        if before.is_some() || !has_verdict(site, problem, &program) {
            judging::enqueue(site, problem, program, stamp.saved < site.files.started, lang)?;
        }
        saves.insert(key, *stamp);
    }
    Ok(())
}

/// Whether the history's last word on this file is about the same code.
fn has_verdict(site: &Site, problem: usize, program: &Program) -> bool {
    let key = &site.shelf.keys[problem];
    let last = site.history.last(|one| one.problem == *key && one.origin == Origin::File && one.name == program.name);
    last.is_some_and(|(_, one)| {
        one.verdict != Verdict::NotJudged && one.is_about(&program.bytes) && program.language() == Some(&one.language)
    })
}

/// Whether a file's verdict would pass for that of the watched file, whose code is another.
fn is_outdated(site: &Site, latest: &Summary, watched: &str) -> bool {
    latest.origin == Origin::File
        && !matches!(site.files.read(watched), Some(Ok(Submission::Source { bytes, .. })) if latest.is_about(&bytes))
}
