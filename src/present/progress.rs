//! How far the judging of a program has come, in words.

use crate::judge::Progress;
use crate::lang::{Lang, Text, tr};
use std::time::Duration;

/// The work that begins, and its number of steps where that is known. `None` if the same work goes on.
pub(crate) fn stage(progress: Progress) -> Option<(Text, Option<usize>)> {
    Some(match progress {
        Progress::Ran | Progress::Stalled(_) => return None,
        Progress::Building => (Text("빌드하는 중", "building"), None),
        Progress::Judging { runs } => (Text("채점하는 중", "judging"), Some(runs)),
        Progress::Searching => (Text("새 케이스로 찾는 중", "trying fresh cases"), None),
        Progress::Shrinking => (Text("반례를 줄이는 중", "shrinking the case"), None),
        Progress::Fixing => (Text("고칠 곳을 찾는 중", "looking for a fix"), None),
        Progress::Diagnosing => (Text("원인을 찾는 중", "looking for the cause"), None),
    })
}

/// What follows the stage's words while a slow run is given this limit.
pub(crate) fn stall(limit: Option<Duration>, lang: Lang) -> String {
    let words =
        |seconds| tr!(lang, " (느린 테스트를 {seconds}초까지 기다림)", " (giving a slow test up to {seconds} s)");
    limit.map(|limit| words(limit.as_secs_f64())).unwrap_or_default()
}
