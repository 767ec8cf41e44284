//! `gridrun judge --watch`: judges again on each save, and drops a run that a later save has made stale.

use super::options::Options;
use super::subjects::{self, Subject};
use super::{own, patterns};
use crate::cli::ui::{self, pick};
use crate::cli::{Failure, Status};
use crate::exec::IsCancelled;
use crate::repository::{Skipped, files_in, usual_reason};
use crate::typeset::{DIM, paint};
use crate::watch::{LOOK_EVERY, Stamp};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

/// One pass over the programs.
pub(super) struct Round<'a> {
    pub is_wanted: &'a dyn Fn(&Path) -> bool,
    pub is_stale: IsCancelled<'a>,
}

impl Round<'static> {
    pub(super) const ONLY: Self = Self { is_wanted: &|_| true, is_stale: &|| false };
}

#[derive(Default, PartialEq)]
struct Stamps {
    sources: BTreeMap<PathBuf, Option<Stamp>>,
    inputs: Vec<Option<Stamp>>,
}

impl Stamps {
    fn now(options: &Options) -> Self {
        let mut skipped = Skipped::default();
        let subjects = subjects::subjects(options, &mut skipped).unwrap_or_default();
        let sources = subjects.iter().filter_map(Subject::path).map(|path| (path.to_owned(), Stamp::of(path)));
        let mut inputs = Vec::from_iter(options.input.iter().flat_map(|path| patterns::expand(path, &mut skipped)));
        inputs.extend(inputs.clone().iter().flat_map(|path| files_in(path, &mut skipped, usual_reason)));
        Self { sources: sources.collect(), inputs: inputs.iter().map(|path| Stamp::of(path)).collect() }
    }

    /// The next state that differs from this one and holds still. `None` once `is_over` holds.
    fn next(&self, options: &Options, is_over: impl Fn() -> bool) -> Option<Self> {
        let mut before = None;
        while !is_over() {
            thread::sleep(LOOK_EVERY);
            let now = Some(Self::now(options));
            if now == before && now.as_ref() != Some(self) {
                return now;
            }
            before = now;
        }
        None
    }
}

/// Ends at Ctrl-C, with the status of the last round that ran to its end.
pub(super) fn watch(options: &Options, judge: impl Fn(&Round) -> Result<Status, Failure>) -> Result<Status, Failure> {
    if !options.input.iter().all(|path| own::is_saved(path)) {
        return Err(Failure::new(
            pick("--watch에서는 표준 입력이나 파이프를 다시 읽을 수 없습니다", "--watch cannot read a pipe again"),
            pick("입력을 파일로 저장해서 --input 뒤에 쓰세요", "save the input as a file, and give that to --input"),
        ));
    }
    let (mut judged, mut stamps, mut status) = (None::<Stamps>, Stamps::now(options), Status::Error);
    loop {
        let (is_stale, has_ended) = (AtomicBool::new(false), AtomicBool::new(false));
        let same_inputs = judged.as_ref().filter(|judged| judged.inputs == stamps.inputs);
        let is_wanted =
            |path: &Path| same_inputs.is_none_or(|judged| judged.sources.get(path) != stamps.sources.get(path));
        let (result, later) = thread::scope(|scope| {
            let looker = thread::Builder::new().spawn_scoped(scope, || {
                stamps.next(options, || has_ended.load(Relaxed)).inspect(|_| is_stale.store(true, Relaxed))
            });
            let result = judge(&Round { is_wanted: &is_wanted, is_stale: &|| is_stale.load(Relaxed) });
            has_ended.store(true, Relaxed);
            (result, looker.ok().and_then(|looker| looker.join().ok()?))
        });
        let later = match result {
            Err(failure) if judged.is_none() || matches!(failure, Failure::ClosedPipe) => return Err(failure),
            _ if ui::is_interrupted() && judged.is_some() => None,
            _ if later.is_some() => later,
            result => {
                status = result.unwrap_or_else(Failure::report);
                let waiting = pick(
                    "저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.",
                    "Save to judge again, or press Ctrl-C to end.",
                );
                (!ui::is_interrupted()).then(|| ui::tell(&paint(DIM, format!("\n{waiting}"))));
                let later = stamps.next(options, ui::is_interrupted);
                judged = Some(stamps);
                later
            }
        };
        let Some(later) = later else { return Ok(status) };
        ui::tell(&paint(
            DIM,
            pick("\n── 파일이 바뀌어 다시 채점합니다 ──", "\n── a file changed, so judging again ──"),
        ));
        stamps = later;
    }
}
