//! A problem's folder, opened for a command: with a progress bar for its programs, and its faults as errors.

use super::Failure;
use super::ui::{self, say};
use crate::cache::Cache;
use crate::folder::{Admission, Context, Fault, Folder, FolderTask, Unused};
use crate::lang::{io_cause, printable};
use indicatif::ProgressBar;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// So many unused files are named for each reason, and the rest are counted.
const MOST_NAMED: usize = 8;

pub(super) struct Opened<'a> {
    pub folder: &'a Folder,
    pub task: FolderTask<'a>,
    pub bar: &'a ProgressBar,
}

pub(super) fn read(path: &Path) -> Result<Folder, Failure> {
    Folder::read(path).map_err(|fault| failure(path, &fault))
}

pub(super) fn failure(path: &Path, fault: &Fault) -> Failure {
    let (fact, advice) = fault.describe(path, ui::lang());
    Failure::new(fact.trim_end_matches('.'), advice)
}

pub(super) fn note(path: &Path, fault: &Fault) {
    let (fact, advice) = fault.describe(path, ui::lang());
    ui::note(&format!("{fact} {advice}"));
}

pub(super) fn open<T>(
    path: &Path,
    threads: usize,
    work: impl FnOnce(&Opened) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let (folder, cache, bar) = (read(path)?, Cache::of_user(), ui::progress());
    let progress = |progress| super::progress::of_folder(&bar, progress);
    let context = Context { cache: &cache, threads, is_cancelled: &ui::is_interrupted, progress: &progress };
    let opened = Opened { folder: &folder, task: FolderTask::new(&folder, context), bar: &bar };
    let result = work(&opened);
    bar.finish_and_clear();
    for generator in opened.task.unsteady_generators().iter().map(|name| printable(name)) {
        ui::note(&say!(
            "{generator}: 시드가 같아도 입력이 달라져서, 다른 컴퓨터에서는 테스트가 다를 수 있습니다. 첫 번째 인자를 시드로 쓰세요",
            "{generator} gives other inputs for the same seed, so the tests may differ on another computer; seed it with its first argument"
        ));
    }
    note_cache_failure(&cache);
    result
}

pub(super) fn note_cache_failure(cache: &Cache) {
    if let Some((place, error)) = cache.failure() {
        ui::note(&say!(
            "캐시 폴더 {place}에 쓸 수 없어({cause}) 다음에도 같은 작업을 되풀이합니다. 쓸 수 있는 폴더를 환경 변수 GRIDRUN_CACHE에 지정하세요",
            "cannot write to the cache {place} ({cause}), so the work is done again next time; set GRIDRUN_CACHE to a writable folder",
            place = ui::shown(place),
            cause = io_cause(ui::lang(), error)
        ));
    }
}

impl Opened<'_> {
    /// Ends a piece of work, so that something can be printed.
    pub(super) fn finish<T>(&self, result: Result<T, Fault>) -> Result<T, Failure> {
        self.bar.finish_and_clear();
        result.map_err(|fault| failure(&self.folder.path, &fault))
    }

    /// The text as the validators accept it, or else as it is, with what one of them said against it.
    pub(super) fn admit(&self, text: &str) -> Result<(String, Option<String>), Failure> {
        self.task.programs.build(&self.folder.validators);
        Ok(match self.finish(self.task.programs.admit_given(text))? {
            Admission::Valid(text) => (text, None),
            Admission::Invalid { validator, said } => {
                let said = if said.is_empty() { said } else { format!(": {said}") };
                (text.trim_end_matches('\n').to_owned() + "\n", Some(printable(validator) + &said))
            }
        })
    }

    /// The programs that are being `judged` may lie in the folder too.
    pub(super) fn note_unused(&self, judged: &[PathBuf]) {
        let is_judged = |file: &str| {
            judged.iter().any(|path| same_file::is_same_file(path, self.folder.path.join(file)).unwrap_or(false))
        };
        let mut by_reason = BTreeMap::<Unused, Vec<String>>::new();
        for (reason, file) in self.folder.unused.iter().filter(|(_, file)| !is_judged(file)) {
            by_reason.entry(*reason).or_default().push(printable(file));
        }
        for (reason, mut names) in by_reason {
            if let Some(more @ 1..) = names.len().checked_sub(MOST_NAMED) {
                names.splice(MOST_NAMED.., [say!("외 {more}개", "and {more} more")]);
            }
            let (why, names) = (reason.describe(ui::lang()), names.join(", "));
            ui::note(&say!("건너뜀({why}): {names}", "skipped ({why}): {names}"));
        }
    }
}
