//! What a progress bar says while a program is judged, and while a folder's problem is prepared.

use super::ui::{self, pick};
use crate::folder;
use crate::judge::Progress;
use crate::present::progress::{stage, stall};
use indicatif::ProgressBar;

pub(super) fn of_judging(bar: &ProgressBar, progress: Progress) {
    match (progress, stage(progress)) {
        (Progress::Stalled(limit), _) => {
            let task = bar.message().split(" (").next().unwrap_or_default().to_owned();
            bar.set_message(task + &stall(limit, ui::lang()));
        }
        (_, None) => bar.inc(1),
        (_, Some((words, runs))) => {
            let has_verdict = matches!(progress, Progress::Shrinking | Progress::Fixing | Progress::Diagnosing);
            let stop = if has_verdict { pick(" (Ctrl-C: 여기까지만 보기)", " (Ctrl-C: stop here)") } else { "" };
            ui::restart(bar, format!("{}{stop}", words.get(ui::lang())), runs.map(|runs| runs as u64));
        }
    }
}

pub(super) fn of_folder(bar: &ProgressBar, progress: folder::Progress) {
    match progress.stage() {
        Some((words, steps)) => ui::restart(bar, words.get(ui::lang()).to_owned(), Some(steps as u64)),
        None => bar.inc(1),
    }
}
