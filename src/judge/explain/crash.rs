//! A crash as the user's own line and a cause in plain words.

use super::Warnings;
use crate::judge::Unable;
use crate::judge::bench::Bench;
use crate::judge::languages::Family;
use crate::judge::source::{Source, regex};
use crate::judge::trial::{Trial, Verdict};
use crate::lang::{Lang, Text, clipped, printable, tr};
use crate::system::Exit;

const SANITIZERS: &[&str] =
    &["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

const NO_RETURN: &str = "value-returning function|unreachable program point";

/// What runtimes and sanitizers print, and what it means. The first match counts.
#[rustfmt::skip]
const CAUSES: &[(&str, Text)] = &[
    (r"RecursionError|StackOverflowError|Maximum call stack|stack-overflow|overflowed its stack",
     Text("재귀가 너무 깊거나 끝나지 않습니다", "the recursion is too deep, or never ends")),
    (r"from (an )?empty|empty sequence|iterable argument is empty|NoSuchElementException|!this->empty\(\)|!empty\(\)|`None` value",
     Text("비어 있는 큐나 목록, 또는 다 읽은 입력에서 값을 꺼냈습니다", "it takes a value from an empty queue or list, or from input that has run out")),
    (r"IndexError|OutOfBoundsException|out of bounds|-buffer-(over|under)flow|out_of_range|__n < this->size|insufficient space",
     Text("배열의 범위 밖을 읽거나 썼습니다. 배열의 크기와 경계 검사를 확인하세요", "an index is outside its array; check the array's size, and the bounds test")),
    (r"properties of undefined|property .* of undefined|undefined is not iterable",
     Text("undefined인 값을 썼습니다. 대개 배열의 범위 밖을 읽은 것입니다", "it uses an undefined value, usually from an index outside an array")),
    (r"ZeroDivisionError|by zero|FPE", Text("0으로 나누었습니다", "it divides by zero")),
    (r"invalid literal|NumberFormatException|InputMismatchException|ParseIntError|values to unpack",
     Text("값의 개수나 모양이 예상과 다릅니다. 입력 형식을 확인하세요", "a value, or their number, is not what it expects; check the input's format")),
    (r"StopIteration", Text("next()가 꺼낼 값이 남아 있지 않습니다", "`next` finds nothing left")),
    (r"EOFError", Text("입력이 끝났는데 더 읽으려고 했습니다", "it reads on after the input has ended")),
    (r"NullPointerException|NoneType|null pointer|properties of null", Text("값이 없는 것(null, None)을 썼습니다", "it uses a value that is null or None")),
    (r"NameError|UnboundLocalError|ReferenceError", Text("아직 값을 넣지 않았거나 철자가 다른 이름을 썼습니다", "it uses a name that is misspelt, or has no value yet")),
    (r"KeyError", Text("없는 키를 찾았습니다", "it looks up a key that is not there")),
    (r"ModuleNotFoundError|Cannot find module", Text("채점 환경에 없는 모듈을 불러옵니다. 표준 라이브러리만 쓰세요", "it imports a module that is not installed; use only the standard library")),
    (r"FileNotFound|NoSuchFile|ENOENT", Text("없는 파일을 엽니다. 표준 입력을 읽으세요", "it opens a file that is not there; read standard input instead")),
    (r"integer overflow|with overflow", Text("계산 결과가 정수형의 범위를 넘었습니다", "a result is too large for its integer type")),
    (NO_RETURN, Text("값을 돌려줘야 하는 함수가 return 없이 끝났습니다", "a function that must return a value ends without `return`")),
    (r"use-after-|double-free", Text("이미 해제되었거나 사라진 메모리를 썼습니다", "it uses memory that has been freed, or has gone out of scope")),
    (r"TypeError|ClassCastException|AttributeError", Text("값의 타입이 그 연산에 맞지 않습니다", "a value's type does not fit the operation")),
    (r"SEGV|misaligned", BAD_ACCESS),
];

const BAD_ACCESS: Text = Text(
    "쓸 수 없는 메모리에 접근했습니다. 대개 배열의 범위 밖이거나 너무 깊은 재귀입니다",
    "it touches memory that is not its own, usually through an index outside an array or too deep a recursion",
);

/// For C and C++ this builds again, so the program cannot be judged any further.
pub(super) fn explain(bench: &mut Bench, trial: &Trial) -> Result<(Option<String>, Warnings), Unable> {
    let is_c = bench.program.source.as_ref().is_some_and(|(_, language)| language.family == Family::C);
    let found = if is_c { sanitized(bench, trial)? } else { None };
    let is_other = found.as_ref().is_some_and(|errors| !regex(NO_RETURN).is_match(errors));
    let own = if trial.verdict == Verdict::RuntimeError { &*trial.outcome.errors } else { "" };
    let sentence = describe(bench, trial, found.as_deref().unwrap_or(own));
    Ok((sentence, if is_other { Warnings::AreNotTheCause } else { Warnings::MayBeTheCause }))
}

fn describe(bench: &Bench, trial: &Trial, errors: &str) -> Option<String> {
    let (lang, source) = (bench.settings.lang, bench.program.source.as_ref());
    let cause = CAUSES
        .iter()
        .find(|(pattern, _)| regex(pattern).is_match(message(errors).unwrap_or_default()))
        .map(|&(_, cause)| cause.get(lang).to_owned());
    let cause =
        cause.or_else(|| (trial.verdict == Verdict::RuntimeError).then(|| ending(trial.outcome.exit, errors, lang)))?;
    let said = message(errors).map(|line| format!(" ({})", printable(&clipped(line, 110)))).unwrap_or_default();
    let line = source.and_then(|(source, language)| {
        own_line(source, language.family, errors).map(|number| (number, source.line(number)))
    });
    let lead = if trial.verdict == Verdict::RuntimeError {
        ""
    } else {
        lang.pick("이것이 원인일 수 있습니다. ", "This may be the cause. ")
    };
    Some(
        lead.to_owned()
            + &match line {
                Some((number, text)) => {
                    tr!(lang, "{number}번째 줄 `{text}`: {cause}{said}.", "At line {number}, `{text}`: {cause}{said}.")
                }
                None => tr!(lang, "원인: {cause}{said}.", "The cause: {cause}{said}."),
            },
    )
}

/// What the sanitizers report, if the compiler has them and they find something.
fn sanitized(bench: &mut Bench, trial: &Trial) -> Result<Option<String>, Unable> {
    if !bench
        .program
        .build(SANITIZERS, bench.settings)
        .is_ok_and(|built| built.is_some_and(|built| built.exit == Exit::Code(0)))
    {
        return Ok(None);
    }
    bench.deadline = None;
    let again = bench.run_one(trial.test.clone(), 3 * bench.program.limits.cpu)?;
    let errors = again.map(|again| again.outcome.errors);
    Ok(errors.filter(|errors| errors.contains("runtime error: ") || errors.contains("ERROR: AddressSanitizer: ")))
}

/// The runtime's own words for what happened.
fn message(errors: &str) -> Option<&str> {
    let found = |pattern| {
        regex(pattern).captures_iter(errors).last().and_then(|found| found.get(1)).map(|words| words.as_str().trim())
    };
    let patterns = [
        r"runtime error: (.*)",
        r"(Assertion .* failed)",
        r"terminate called after throwing an instance of (.*)",
        r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)",
        r"panicked at .*\n(.*)",
        r#"(?m)^(?:Exception in thread "[^"]*" |Caused by: )?(?:[a-z]+\.)*(\w*(?:Error|Exception|StopIteration)\b.*)"#,
    ];
    patterns.into_iter().find_map(found).or(errors.lines().rfind(|line| !line.trim().is_empty()))
}

/// The innermost line of the user's own file in a traceback.
fn own_line(source: &Source, family: Family, errors: &str) -> Option<usize> {
    let mentions = errors.match_indices(&source.file_name).map(|(at, name)| &errors[at + name.len()..]);
    let mut numbers = mentions.filter_map(|rest| {
        rest.strip_prefix(':')
            .or(rest.strip_prefix("\", line "))?
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    });
    if family == Family::Python { numbers.last() } else { numbers.next() }
}

fn ending(exit: Exit, errors: &str, lang: Lang) -> String {
    match exit {
        Exit::Code(_) if regex(r"Traceback|Exception|Error|panicked").is_match(errors) => {
            tr!(lang, "처리하지 않은 오류로 멈췄습니다", "it stops with an error that nothing handles")
        }
        Exit::Code(code) => tr!(
            lang,
            "종료 코드가 {code}입니다. 답이 맞아도 0으로 끝나야 합니다",
            "it ends with exit code {code}; even with a right answer, that must be 0"
        ),
        Exit::BadMemoryAccess => BAD_ACCESS.get(lang).to_owned(),
        Exit::Aborted => tr!(
            lang,
            "assert 실패나 처리하지 않은 예외로 중단되었습니다",
            "it aborts, on a failed assert or an exception that nothing catches"
        ),
        Exit::BadArithmetic => tr!(lang, "0으로 나누었습니다", "it divides by zero"),
        Exit::Signal(signal) => tr!(lang, "시그널 {signal}번으로 끝났습니다", "it is ended by signal {signal}"),
    }
}
