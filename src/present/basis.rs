//! What a verdict on a folder's problem rests on, in words, so that passing two samples is not taken for more.

use super::report::Report;
use super::words::{Hint, hint};
use crate::judge::{Error, Judgement, Verdict};
use crate::lang::{Lang, Text, count, printable, tr};
use crate::problem::{Basis, TaskError};
use serde::{Serialize, Serializer};
use serde_json::json;

const CASES: Text = Text("개", "fixed case");

pub(super) fn serialize<S: Serializer>(basis: &Option<Basis>, serializer: S) -> Result<S::Ok, S::Error> {
    let fields = basis.as_ref().map(|Basis { folder, fixed, generated, reference, checker, has_validator, .. }| {
        json!({
            "folder": folder, "fixed": fixed, "generated": generated,
            "reference": reference, "checker": checker, "validator": has_validator,
        })
    });
    fields.serialize(serializer)
}

pub(super) fn size(bytes: usize, lang: Lang) -> String {
    match bytes {
        0..1000 => count(lang, bytes, Text("바이트", "byte")),
        1000..1_000_000 => format!("{:.1} kB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// Without `shows_path` it has only the problem's name, since pages get shared.
pub(super) fn sentence(report: &Report, shows_path: bool, lang: Lang) -> Option<String> {
    let basis = report.basis.as_ref().filter(|_| report.verdict != Verdict::NotJudged)?;
    let (folder, generated) = (printable(if shows_path { &basis.folder } else { &report.problem }), basis.generated);
    let (fixed, largest) = (count(lang, basis.fixed, CASES), size(basis.largest_bytes, lang));
    let cases = match (basis.fixed, generated) {
        (0, 0) => tr!(lang, "직접 넣은 입력만", "only your own inputs"),
        (_, 0) => tr!(lang, "고정 케이스 {fixed} (최대 {largest})", "{fixed}, of up to {largest}"),
        _ => tr!(
            lang,
            "고정 케이스 {fixed}, 생성한 케이스 {generated}개 (최대 {largest})",
            "{fixed} and {generated} generated, of up to {largest}"
        ),
    };
    let mut text = tr!(lang, "채점 근거({folder}): {cases}.", "Basis ({folder}): {cases}.");
    if let Some(name) = basis.reference.as_deref().map(printable) {
        text += &tr!(lang, " 정답 코드: {name}.", " Reference: {name}.");
    }
    if let Some(name) = basis.checker.as_deref().map(printable) {
        text += &tr!(lang, " 체커: {name}.", " Checker: {name}.");
    }
    if !basis.states_time && report.verdict == Verdict::TimeLimit {
        text += lang.pick(
            " 폴더에 시간 제한이 없어서 gridrun이 정했습니다. --time-limit으로 바꿀 수 있습니다.",
            " The folder states no time limit, so gridrun chose one; --time-limit changes it.",
        );
    }
    if let Some(seconds) = basis.raised_time.map(|stated| stated.as_secs_f64()) {
        text += &tr!(
            lang,
            " 이 컴퓨터에서는 정답 코드도 시간이 빠듯해서 시간 제한({seconds}초)을 늘렸습니다.",
            " The time limit was raised from {seconds} s, which is tight even for the reference on this computer."
        );
    }
    if let Some(megabytes) = basis.raised_memory {
        text += &tr!(
            lang,
            " 정답 코드도 제한보다 메모리를 많이 써서 메모리 제한({megabytes} MB)을 늘렸습니다.",
            " The memory limit was raised from {megabytes} MB, since the reference needs more."
        );
    }
    Some(text)
}

/// What a fault of the folder, or its lack of a generator or a validator, means for this verdict.
pub(super) fn cautions(judgement: &Judgement, lang: Lang) -> Option<Hint> {
    if matches!(&judgement.error, Some(Error::Task(TaskError::Folder(fault))) if fault.blames_folder()) {
        return Some(Hint::from(tr!(
            lang,
            "내 프로그램이 아니라 문제 폴더의 오류입니다.",
            "The problem's folder is at fault, and not your program."
        )));
    }
    let basis = judgement.basis.as_ref()?;
    let fixed = count(lang, basis.fixed, CASES);
    match judgement.verdict {
        Verdict::Accepted if basis.is_thin() => Some(hint!(
            lang, "폴더의 고정 케이스 {fixed}로만 확인했습니다.", "It was tried on only the folder's {fixed}.";
            "다른 입력에서는 틀릴 수도 있습니다.", "It may still be wrong on other inputs."
        )),
        _ if basis.can_shrink || judgement.failure().is_none_or(|failure| failure.input.text().is_empty()) => None,
        _ if !basis.has_validator => Some(Hint::from(tr!(
            lang,
            "입력이 올바른지 검사할 validator가 없어서 반례를 더 줄이지 않았습니다.",
            "The case was not shrunk, since there is no validator to tell which inputs are legal."
        ))),
        _ => Some(Hint::from(tr!(
            lang,
            "반례는 줄이지 않았습니다. 줄이려면 정답 코드가 있고, gridrun이 validator를 모두 실행할 수 있어야 합니다.",
            "The case was not shrunk, since that needs a reference, and only validators that gridrun can run."
        ))),
    }
}

pub(super) fn fix_on_few_tests(tests: usize, lang: Lang) -> Hint {
    let tests = count(lang, tests, CASES);
    hint!(
        lang, "다만 이 수정을 확인할 고정 케이스가 {tests}뿐입니다.", "But the folder has only {tests} to try that change on.";
        "우연히 통과한 것일 수 있습니다.", "It may pass by chance."
    )
}
