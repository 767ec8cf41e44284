//! What more time, or PyPy, did for a program that ran out of time.

use super::errors;
use super::words::{Hint, hint, summary, verdict_name};
use crate::explain::UnderPyPy;
use crate::judge::Trial;
use crate::lang::{Lang, tr};
use crate::toolchain::languages::PYPY;
use std::time::Duration;

/// A measured time in seconds. It is rounded up, so that one just over a limit does not read as the limit.
fn measured(time: Duration) -> f64 {
    let steps = if time < Duration::from_secs(1) { 100.0 } else { 10.0 };
    (time.as_secs_f64() * steps).ceil() / steps
}

pub(super) fn slow(took: Duration, limit: Duration, lang: Lang) -> Hint {
    let (is_over, took, limit) = (took > limit, measured(took), limit.as_secs_f64());
    if is_over {
        hint!(
            lang, "이 입력의 답은 맞지만, 이 컴퓨터에서 {took}초가 걸립니다 (제한 {limit}초).",
            "Its answer to this input is right, but takes {took} s on this computer (the limit is {limit} s).";
            "같은 탐색이나 계산을 되풀이하는 곳이 있는지 확인하세요.", "Look for a search or a calculation that is done again and again."
        )
    } else {
        hint!(
            lang, "이 입력을 다시 실행하니 {took}초 만에 맞는 답이 나왔습니다 (제한 {limit}초).",
            "Run again, it gave the right answer to this input in {took} s (the limit is {limit} s).";
            "걸리는 시간이 실행할 때마다 달라서, 통과할 때도 있고 시간 초과가 날 때도 있습니다.",
            "Its time varies from run to run, so it may pass or fail."
        )
    }
}

pub(super) fn fails_given_longer(trial: &Trial, limit: Duration, lang: Lang) -> Hint {
    let (limit, result) = (limit.as_secs_f64(), summary(trial, lang));
    Hint::from(tr!(
        lang,
        "{limit}초 안에 끝나지 않고, 시간을 더 줘도 이 입력은 통과하지 못합니다: {result}.",
        "It does not end within {limit} s, and with more time it still fails this input: {result}."
    ))
}

pub(super) fn right_where_ended(runs: usize, lang: Lang) -> Hint {
    Hint::from(match runs {
        1 => tr!(
            lang,
            "끝까지 실행된 입력은 하나뿐이고, 그 답은 맞았습니다.",
            "The one run that ended gave the right answer."
        ),
        _ => tr!(
            lang,
            "끝까지 실행된 입력 {runs}개에서는 답이 모두 맞았습니다.",
            "All {runs} runs that ended gave the right answer."
        ),
    })
}

pub(super) fn under_pypy(result: &UnderPyPy, lang: Lang) -> Hint {
    match result {
        UnderPyPy::Passes { runs, slowest, limit } => {
            let (slowest, limit) = (measured(*slowest), limit.as_secs_f64());
            let tests = match runs {
                1 => tr!(lang, "이 테스트를", "the test"),
                _ => tr!(lang, "테스트 {runs}개를 모두", "all {runs} tests"),
            };
            hint!(
                lang, "PyPy로 실행하면 {tests} 통과합니다 (최대 {slowest}초, 제한 {limit}초).",
                "Under PyPy it passes {tests} (in at most {slowest} s; the limit is {limit} s).";
                "PyPy3로 제출하고, 여기서는 --pypy를 붙이세요.", "Submit it as PyPy3, and add --pypy here."
            )
        }
        UnderPyPy::TooSlow { limit } => {
            let limit = limit.as_secs_f64();
            tr!(
                lang,
                "PyPy로 실행해도 시간 초과입니다 (제한 {limit}초).",
                "It runs out of time under PyPy too (the limit is {limit} s)."
            )
            .into()
        }
        UnderPyPy::Fails(trial) => {
            let verdict = verdict_name(trial.verdict, lang);
            Hint::from(tr!(
                lang,
                "PyPy로 실행하면 다음 입력에서 실패합니다 ({verdict}):",
                "Under PyPy it fails on this input ({verdict}):"
            ))
            .with_case(trial)
        }
        UnderPyPy::Refused => hint!(
            lang, "설치된 PyPy에서는 컴파일 에러가 나서 PyPy로는 채점하지 못했습니다.",
            "It could not be tried under PyPy, since the one that is installed does not compile it.";
            "--pypy를 붙이면 에러 메시지를 볼 수 있습니다.", "Add --pypy to see why."
        ),
        UnderPyPy::Missing => {
            let how = PYPY.how_to_install();
            hint!(
                lang, "PyPy가 설치되어 있지 않아, PyPy로는 통과하는지 확인하지 못했습니다.",
                "It could not be tried under PyPy, which is not installed.";
                "PyPy는 대개 더 빠릅니다. 설치한 뒤 --pypy를 붙여 보세요: {how}", "PyPy is often faster. Install it, then add --pypy: {how}"
            )
        }
        UnderPyPy::NotJudged(error) => Hint::new(
            tr!(lang, "PyPy로는 채점하지 못했습니다.", "It could not be tried under PyPy."),
            errors::error(error, lang).text(),
        ),
    }
}
