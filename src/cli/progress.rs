//! What a progress bar says while a program is judged, and while a folder's problem is prepared.

use super::ui::{self, pick, say};
use crate::{folder, judge};
use indicatif::ProgressBar;

pub(super) fn of_judging(bar: &ProgressBar, progress: judge::Progress) {
    use judge::Progress;
    let (message, runs) = match progress {
        Progress::Ran => return bar.inc(1),
        Progress::Stalled(limit) => {
            let task = bar.message().split(" (").next().unwrap_or_default().to_owned();
            let why = limit.map(|limit| {
                say!(
                    " (느린 테스트를 {seconds}초까지 기다림)",
                    " (giving a slow test up to {seconds} s)",
                    seconds = limit.as_secs_f64()
                )
            });
            return bar.set_message(task + &why.unwrap_or_default());
        }
        Progress::Building => (pick("빌드하는 중", "building"), None),
        Progress::Judging { runs } => (pick("채점하는 중", "judging"), Some(runs as u64)),
        Progress::Searching => (pick("새 케이스로 찾는 중", "trying fresh cases"), None),
        Progress::Shrinking => {
            (pick("반례를 줄이는 중 (Ctrl-C: 여기까지만 보기)", "shrinking the case (Ctrl-C: stop here)"), None)
        }
        Progress::Fixing => {
            (pick("고칠 곳을 찾는 중 (Ctrl-C: 여기까지만 보기)", "looking for a fix (Ctrl-C: stop here)"), None)
        }
        Progress::Diagnosing => {
            (pick("원인을 찾는 중 (Ctrl-C: 여기까지만 보기)", "looking for the cause (Ctrl-C: stop here)"), None)
        }
    };
    ui::restart(bar, message.to_owned(), runs);
}

pub(super) fn of_folder(bar: &ProgressBar, progress: folder::Progress) {
    use folder::Progress;
    let (message, length) = match progress {
        Progress::Step => return bar.inc(1),
        Progress::Building { programs } => (
            pick("문제의 프로그램을 빌드하는 중 (처음 한 번만)", "building the problem's programs (only once)"),
            programs,
        ),
        Progress::MakingCases { cases } => {
            (pick("테스트를 만드는 중 (처음 한 번만)", "making the tests (only once)"), cases)
        }
    };
    ui::restart(bar, message.to_owned(), Some(length as u64));
}
