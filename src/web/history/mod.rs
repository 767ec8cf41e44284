//! Every submission of this folder, whichever server judged it.

mod store;
mod view;

pub(super) use store::{Record, Summary};
pub(super) use view::{Pictures, list, open, row};

use super::lock;
use super::program::Program;
use super::refusal::{Refusal, Reply};
use crate::judge::Verdict;
use crate::lang::{Lang, clipped, io_cause, printable, tr};
use crate::toolchain::languages::PYPY;
use encoding_rs::Encoding;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use store::{Damage, FOLDERS, Store};

/// Another server's entries are seen after at most this long.
const LIST_EVERY: Duration = Duration::from_secs(1);
/// So many of the latest submissions stay in memory, with their pictures.
const MOST_RECENT: usize = 24;
/// So many damaged entries are named, and the rest are counted.
const MOST_NAMED: usize = 5;

pub(super) struct History {
    store: Store,
    index: Mutex<Index>,
}

#[derive(Default)]
struct Index {
    /// By id, which starts with the time.
    entries: BTreeMap<String, Result<Summary, Damage>>,
    listed: Option<Instant>,
    recent: VecDeque<Arc<Recent>>,
    /// The last error in listing or in writing.
    unlisted: Option<io::Error>,
    unwritten: Option<io::Error>,
}

struct Recent {
    id: String,
    record: Record,
    source: Vec<u8>,
    pictures: Option<Pictures>,
    is_on_disk: bool,
}

impl History {
    pub(super) fn new(root: &Path) -> Self {
        Self { store: Store::new(root), index: Mutex::default() }
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        let mut index = lock(&self.index);
        if index.listed.is_some_and(|listed| listed.elapsed() < LIST_EVERY) {
            return index;
        }
        let (ids, mut known) = (self.store.ids(), std::mem::take(&mut index.entries));
        for id in ids.iter().flatten() {
            let summary = known.remove(id).filter(Result::is_ok);
            index.entries.insert(id.clone(), summary.unwrap_or_else(|| Ok(self.store.read(id)?.0.summary)));
        }
        let unsaved = index.recent.iter().filter(|recent| !recent.is_on_disk);
        let unsaved: Vec<_> = unsaved.map(|recent| (recent.id.clone(), Ok(recent.record.summary.clone()))).collect();
        index.entries.extend(unsaved);
        (index.unlisted, index.listed) = (ids.err(), Some(Instant::now()));
        index
    }

    /// Adds a submission, or with an id gives it its final words. If the disk refuses, it is still shown.
    pub(super) fn keep(
        &self,
        id: Option<String>,
        mut record: Record,
        program: &Program,
        pictures: Option<Pictures>,
    ) -> String {
        let mut index = lock(&self.index);
        let earlier = index.recent.iter().position(|recent| Some(&recent.id) == id.as_ref());
        let earlier = earlier.and_then(|place| index.recent.remove(place));
        record.summary.time = earlier.as_ref().map_or(record.summary.time, |earlier| earlier.record.summary.time);
        let (id, was_on_disk) = (id.unwrap_or_else(|| record.new_id()), earlier.is_some_and(|one| one.is_on_disk));
        let written =
            if was_on_disk { self.store.replace(&id, &record) } else { self.store.add(&id, &record, &program.bytes) };
        let is_on_disk = written.is_ok();
        index.unwritten = written.err();
        index.entries.insert(id.clone(), Ok(record.summary.clone()));
        index.recent.push_front(Arc::new(Recent {
            id: id.clone(),
            record,
            source: program.bytes.clone(),
            pictures,
            is_on_disk,
        }));
        index.recent.truncate(MOST_RECENT);
        id
    }

    fn recent(&self, id: &str) -> Option<Arc<Recent>> {
        lock(&self.index).recent.iter().find(|recent| recent.id == id).cloned()
    }

    pub(super) fn read(&self, id: &str, lang: Lang) -> Reply<(Record, Program)> {
        if !self.index().entries.contains_key(id) {
            return Err(Refusal::not_found(tr!(lang, "없는 제출 기록입니다.", "There is no such submission.")));
        }
        let recent = self.recent(id).map(|recent| Ok((recent.record.clone(), recent.source.clone())));
        let (record, bytes) = recent.unwrap_or_else(|| self.store.read(id)).map_err(|damage| {
            lock(&self.index).entries.insert(id.to_owned(), Err(damage));
            Refusal::unusable(describe(id, damage, lang))
        })?;
        let Summary { origin, name, language, .. } = record.summary.clone();
        let encoding = record.encoding.as_ref().and_then(|label| Encoding::for_label(label.as_bytes()));
        Ok((record, Program { origin, name, bytes, pypy: language == PYPY.name, encoding }))
    }

    /// The newest first.
    fn some(&self, most: usize, is_wanted: impl Fn(&Summary) -> bool) -> Vec<(String, Summary)> {
        let index = self.index();
        let whole = index.entries.iter().rev().filter_map(|(id, summary)| Some((id, summary.as_ref().ok()?)));
        whole.filter(|(_, summary)| is_wanted(summary)).take(most).map(|(id, one)| (id.clone(), one.clone())).collect()
    }

    pub(super) fn last(&self, is_wanted: impl Fn(&Summary) -> bool) -> Option<(String, Summary)> {
        self.some(1, is_wanted).pop()
    }

    pub(super) fn count(&self) -> usize {
        self.index().entries.values().flatten().count()
    }

    /// For each problem with a verdict, whether any submission was accepted.
    pub(super) fn solved(&self) -> BTreeMap<String, bool> {
        let mut solved = BTreeMap::<String, bool>::new();
        for summary in self.index().entries.values().flatten().filter(|one| one.verdict != Verdict::NotJudged) {
            *solved.entry(summary.problem.clone()).or_default() |= summary.verdict == Verdict::Accepted;
        }
        solved
    }

    pub(super) fn troubles(&self, lang: Lang) -> Vec<String> {
        let (index, folder) = (self.index(), FOLDERS.join("/"));
        let mut damaged = index.entries.iter().filter_map(|(id, entry)| Some((id, *entry.as_ref().err()?)));
        let mut lines: Vec<_> =
            damaged.by_ref().take(MOST_NAMED).map(|(id, damage)| describe(id, damage, lang)).collect();
        if let more @ 1.. = damaged.count() {
            lines.push(tr!(
                lang,
                "열 수 없는 기록이 {more}개 더 있습니다.",
                "Entries like these that are not named: {more}."
            ));
        }
        lines.extend(index.unwritten.as_ref().or(index.unlisted.as_ref()).map(|error| {
            tr!(
                lang,
                "{folder} 폴더를 쓸 수 없어서({cause}) 제출 기록이 남지 않습니다. 링크가 아닌, 쓰기 권한이 있는 폴더인지 확인하세요.",
                "Submissions are not being kept, since {folder} cannot be used ({cause}). It must be a writable folder, and no link.",
                cause = io_cause(lang, error)
            )
        }));
        lines
    }
}

fn describe(id: &str, damage: Damage, lang: Lang) -> String {
    let entry = format!("{}/{}", FOLDERS.join("/"), printable(&clipped(id, 80)));
    match damage {
        Damage::Garbled => tr!(
            lang,
            "손상된 제출 기록입니다: {entry}. 다른 기록은 그대로이고, 이것은 지워도 됩니다.",
            "The submission {entry} is damaged. The others are whole, and you may delete it."
        ),
        Damage::Unreadable(kind) => tr!(
            lang,
            "제출 기록을 읽을 수 없습니다({cause}): {entry}. 읽기 권한을 확인하세요.",
            "The submission {entry} cannot be read ({cause}). Check that you may read it.",
            cause = io_cause(lang, &kind.into())
        ),
        Damage::Newer(format) => tr!(
            lang,
            "더 새로운 gridrun이 남긴 기록입니다(형식 {format}): {entry}. 열려면 gridrun을 업데이트하세요.",
            "The submission {entry} is from a newer gridrun (format {format}). Update gridrun to open it."
        ),
    }
}
