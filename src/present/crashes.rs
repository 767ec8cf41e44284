//! A crash in plain words.

use super::words::Hint;
use crate::explain::Harm;
use crate::lang::{Lang, tr};
use crate::toolchain::{Crash, CrashKind, Line};

pub(super) fn crash(crash: &Crash, harm: Harm, lang: Lang) -> Hint {
    let (cause, said) =
        (cause(crash.kind, lang), crash.message.as_ref().map(|words| format!(" ({words})")).unwrap_or_default());
    let sentence = match &crash.line {
        Some(Line { number, text }) => {
            tr!(lang, "{number}번 줄 `{text}`: {cause}{said}.", "At line {number}, `{text}`: {cause}{said}.")
        }
        None => tr!(lang, "{cause}{said}.", "Here, {cause}{said}."),
    };
    let lead = match harm {
        Harm::Crashed => "",
        Harm::Failed => lang.pick("이것이 원인일 수 있습니다. ", "This may be the cause. "),
        Harm::None => lang.pick(
            "답은 맞았지만 sanitizer가 오류를 찾았습니다. 다른 컴파일러에서는 틀릴 수 있습니다. ",
            "The answers are right, but the sanitizers found a fault that another compiler may not forgive. ",
        ),
    };
    if crash.message.as_ref().is_some_and(|words| words.contains("RecursionError")) {
        let advice = lang.pick(
            "Python의 기본 한도는 깊이 1000입니다. 끝나는 재귀가 맞다면 sys.setrecursionlimit(10**6)으로 늘리세요.",
            "Python stops at a depth of 1000 by default. If the recursion does end, call sys.setrecursionlimit(10**6).",
        );
        return Hint::new(format!("{lead}{sentence}"), advice.to_owned());
    }
    format!("{lead}{sentence}").into()
}

fn cause(kind: CrashKind, lang: Lang) -> String {
    let (ko, en) = match kind {
        CrashKind::Recursion => ("재귀가 너무 깊거나 끝나지 않습니다", "the recursion is too deep, or never ends"),
        CrashKind::NothingToTake => (
            "비어 있는 큐나 목록, 또는 다 읽은 입력에서 값을 꺼냈습니다",
            "it takes a value from an empty queue or list, or from input that has run out",
        ),
        CrashKind::BadIndex => (
            "배열의 범위 밖을 읽거나 썼습니다. 배열의 크기와 경계 검사를 확인하세요",
            "an index is outside its array; check the array's size, and the bounds test",
        ),
        CrashKind::Undefined => (
            "undefined인 값을 썼습니다. 대개 배열의 범위 밖을 읽은 것입니다",
            "it uses an undefined value, usually from an index outside an array",
        ),
        CrashKind::DivisionByZero => ("0으로 나누었습니다", "it divides by zero"),
        CrashKind::BadValue => (
            "숫자가 아닌 것을 숫자로 바꾸려고 했습니다. 입력을 읽는 부분을 확인하세요",
            "it takes something for a number that is none; check how it reads the input",
        ),
        CrashKind::BadUnpacking => {
            ("받는 변수의 개수와 값의 개수가 다릅니다", "there are more or fewer values than variables to take them")
        }
        CrashKind::IteratorEnded => ("next()가 꺼낼 값이 남아 있지 않습니다", "`next` finds nothing left"),
        CrashKind::InputEnded => ("입력이 끝났는데 더 읽으려고 했습니다", "it reads on after the input has ended"),
        CrashKind::Null => ("값이 없는 것(null, None)을 썼습니다", "it uses a value that is null or None"),
        CrashKind::UnknownName => (
            "아직 값을 넣지 않았거나 철자가 다른 이름을 썼습니다",
            "it uses a name that is misspelt, or has no value yet",
        ),
        CrashKind::MissingKey => ("없는 키를 찾았습니다", "it looks up a key that is not there"),
        CrashKind::MissingModule => (
            "채점 환경에 없는 모듈을 불러옵니다. 표준 라이브러리만 쓰세요",
            "it imports a module that is not installed; use only the standard library",
        ),
        CrashKind::MissingFile => (
            "없는 파일을 엽니다. 표준 입력을 읽으세요",
            "it opens a file that is not there; read standard input instead",
        ),
        CrashKind::Overflow => ("계산 결과가 정수형의 범위를 넘었습니다", "a result is too large for its integer type"),
        CrashKind::MissingReturn => (
            "값을 돌려줘야 하는 함수가 return 없이 끝났습니다",
            "a function that must return a value ends without `return`",
        ),
        CrashKind::FreedMemory => (
            "이미 해제되었거나 사라진 메모리를 썼습니다",
            "it uses memory that has been freed, or has gone out of scope",
        ),
        CrashKind::WrongType => ("값의 타입이 그 연산에 맞지 않습니다", "a value's type does not fit the operation"),
        CrashKind::BadMemoryAccess => (
            "쓸 수 없는 메모리에 접근했습니다. 대개 배열의 범위 밖이거나 너무 깊은 재귀입니다",
            "it touches memory that is not its own, usually through an index outside an array or too deep a recursion",
        ),
        CrashKind::Unhandled => ("처리하지 않은 오류로 멈췄습니다", "it stops with an error that nothing handles"),
        CrashKind::Aborted => (
            "assert 실패나 처리하지 않은 예외로 중단되었습니다",
            "it aborts, on a failed assert or an exception that nothing catches",
        ),
        CrashKind::ExitCode(code) => {
            return tr!(
                lang,
                "종료 코드가 {code}입니다. 답이 맞아도 0으로 끝나야 합니다",
                "it ends with exit code {code}; even with a right answer, that must be 0"
            );
        }
        CrashKind::Signal(signal) => {
            return tr!(lang, "시그널 {signal}번으로 끝났습니다", "it is ended by signal {signal}");
        }
    };
    lang.pick(ko, en).to_owned()
}
