//! Plain words for the failures that have nothing to do with the problem's rules.

use super::build::Program;
use super::form;
use super::languages::{Language, Pitfall};
use super::process::{Excess, OUTPUT_LIMIT};
use super::source::{Source, regex};
use super::trial::{Trial, Verdict};
use crate::lang::{Lang, clipped, printable, tr};

/// The start of a tool's message, under the user's own file name and safe to print.
pub(super) fn tool_message(source: &Source, message: &str) -> String {
    let is_noise =
        |line: &&str| line.trim().is_empty() || line.trim_start().starts_with("at ") || line.starts_with("Node.js v");
    let own_name = |line: &str| match line.split_once(&source.file_name) {
        Some((folder, rest)) if folder.contains("gridrun-") => format!("{}{rest}", source.name),
        _ => line.replace(&source.file_name, &source.name),
    };
    let lines: Vec<String> = message
        .lines()
        .filter(|line| !is_noise(line))
        .take(12)
        .map(|line| printable(&clipped(&own_name(line), 200)))
        .collect();
    lines.join("\n")
}

/// The line of a tool's message that says what is wrong.
pub(crate) fn error_line(message: &str) -> Option<&str> {
    message.lines().find(|line| line.to_lowercase().contains("error"))
}

pub(super) fn compile_error(source: &Source, language: &Language, message: &str, lang: Lang) -> Vec<String> {
    let mut hints = Vec::new();
    if let Some(line) = source.line_with(r"[\x{a0}\x{3000}\x{200b}\x{feff}\x{2002}-\x{200a}]") {
        hints.push(tr!(
            lang,
            "{line}번째 줄에 보통 공백처럼 보이는 특수 공백(no-break space 등)이 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. 모두 보통 공백으로 바꾸세요.",
            "Line {line} has a no-break space or another special space, as code copied from a web page often has. Replace them all with plain spaces.",
        ));
    }
    let clash = regex(
        r"(?:reference to|redefinition of) [‘'](\w+)[’'] (?:is ambiguous|as different kind)|[‘'][^’'\n]*?(\w+)(?: \[[^’'\n]*)?[’'] redeclared as different kind",
    );
    let name = clash.captures(message).and_then(|found| found.get(1).or(found.get(2)));
    if let Some(name) = name.map(|name| name.as_str()).filter(|_| message.contains("include")) {
        hints.push(tr!(
            lang,
            "전역 이름 `{name}`: 표준 라이브러리에 있는 이름과 겹칩니다. `my_{name}`처럼 다른 이름으로 바꾸세요.",
            "The global name `{name}` clashes with the standard library. Rename it, for example to `my_{name}`.",
        ));
    }
    if regex(r"undefined (reference to|symbol:?) .?(Win)?[mM]ain|\x22_main\x22|`main` function not found")
        .is_match(message)
    {
        hints.push(no_main(lang));
    }
    if source.original.starts_with(r"{\rtf") {
        hints.push(tr!(
            lang,
            "서식 있는 텍스트(RTF)로 저장된 파일입니다. 일반 텍스트로 다시 저장하세요.",
            "It was saved as rich text (RTF). Save it again as plain text."
        ));
    }
    if language.pitfalls.contains(&Pitfall::CppHeaders) && source.line_with(r"#\s*include\s*<(\w+|bits/.*)>").is_some()
    {
        hints.push(tr!(
            lang,
            "C++ 헤더를 쓰는데 이름이 .c로 끝납니다. .cpp로 바꾸세요.",
            "It includes C++ headers, but its name ends in .c. Rename it to .cpp."
        ));
    }
    if regex(r"main[’'] must return [‘']int").is_match(message) {
        hints.push(tr!(
            lang,
            "`void main()`은 Visual Studio에서만 됩니다. `int main()`으로 바꾸세요.",
            "Only Visual Studio takes `void main()`. Write `int main()`."
        ));
    }
    if regex(r"scanf_s|stdafx\.h|pch\.h|conio\.h|[wW]indows\.h").is_match(message) {
        hints.push(tr!(
            lang,
            "Visual Studio에만 있는 기능(scanf_s, stdafx.h 등)은 채점 환경에 없습니다. scanf 같은 표준 기능을 쓰세요.",
            "What only Visual Studio has (scanf_s, stdafx.h and the like) is missing on a judge. Use standard functions such as scanf.",
        ));
    }
    hints
}

pub(super) fn no_main(lang: Lang) -> String {
    tr!(
        lang,
        "main 함수가 없습니다. 아직 다 쓰지 않은 파일인 것 같습니다.",
        "There is no main function. This looks like an unfinished draft."
    )
}

pub(super) fn no_code(lang: Lang) -> String {
    tr!(
        lang,
        "파일이 비어 있거나 주석뿐입니다. 저장했는지 확인하세요.",
        "The file is empty, or has only comments. Check that it was saved."
    )
}

/// `warnings` is what the build said.
pub(super) fn failure(program: &Program, trial: &Trial, warnings: &str, lang: Lang) -> Vec<String> {
    let source = program.source.as_ref().map(|(source, _)| source);
    let has = |pitfall| program.source.as_ref().is_some_and(|(_, language)| language.pitfalls.contains(&pitfall));
    let mut hints: Vec<String> = source
        .filter(|_| trial.verdict != Verdict::WrongAnswer && has(Pitfall::MissingReturn))
        .and_then(|source| missing_return(source, warnings, lang))
        .into_iter()
        .collect();
    let (seconds, megabytes, output) =
        (program.limits.cpu.as_secs_f64(), program.limits.memory >> 20, OUTPUT_LIMIT >> 20);
    hints.extend(match (trial.verdict, trial.outcome.excess) {
        (Verdict::WrongAnswer, _) => form::hint(source, trial, lang),
        (_, Some(Excess::Wall)) => Some(tr!(
            lang,
            "계산은 거의 하지 않으면서 끝나지 않습니다. sleep이나 오지 않는 입력을 기다리는지 확인하세요.",
            "It hardly computes, yet does not end. Check whether it sleeps, or waits for input that never comes.",
        )),
        (Verdict::TimeLimit, _) if trial.test.is_small() => Some(tr!(
            lang,
            "이렇게 작은 입력에 {seconds}초를 넘겼다면 끝나지 않는 반복문일 가능성이 큽니다.",
            "More than {seconds} s on so small an input most likely means a loop that never ends.",
        )),
        (Verdict::TimeLimit, _) => Some(tr!(
            lang,
            "{seconds}초 안에 끝나지 않았습니다. 같은 탐색을 필요 이상으로 되풀이하는지, 큐에 넣을 때 방문 표시를 하는지 확인하세요.",
            "It did not end within {seconds} s. Check whether it searches more often than needed, and marks a state as seen when it enters the queue.",
        )),
        (Verdict::MemoryLimit, _) => Some(tr!(
            lang,
            "{megabytes} MB보다 많은 메모리가 필요했습니다. 같은 상태가 큐에 거듭 들어가는지, 재귀가 끝나는지 확인하세요.",
            "It needed more than {megabytes} MB. Check whether a state enters the queue again and again, or a recursion never ends.",
        )),
        (Verdict::OutputLimit, _) => Some(tr!(
            lang,
            "{output} MB 넘게 출력했습니다. 디버그 출력이나, 끝나지 않는 반복문 안의 출력을 찾아보세요.",
            "It printed more than {output} MB. Look for debug output, or a print in a loop that never ends.",
        )),
        _ => None,
    });
    if has(Pitfall::SlowerThanPyPy) && trial.outcome.excess == Some(Excess::Cpu) && !trial.test.is_small() {
        hints.push(tr!(lang, "PyPy로 제출할 풀이라면 --pypy를 붙이세요.", "If it is meant for PyPy, add --pypy."));
    }
    hints
}

fn missing_return(source: &Source, warnings: &str, lang: Lang) -> Option<String> {
    let warning = tool_message(
        source,
        regex(r".*warning: .*(control reaches end|no return statement|does not return a value).*")
            .find(warnings)?
            .as_str(),
    );
    Some(tr!(
        lang,
        "값을 돌려줘야 하는 함수에 return이 없는 것이 원인일 가능성이 큽니다. 최적화(-O2)하면 죽거나 멈춥니다. return을 넣거나 void로 바꾸세요. 컴파일러 경고: {warning}",
        "The likely cause is a function that ends without `return`: optimised (-O2), that crashes or hangs. Add one, or make it void. The compiler's warning: {warning}",
    ))
}

pub(super) fn on_own_input(trial: &Trial, lang: Lang) -> String {
    tr!(
        lang,
        "위 반례는 내가 넣은 입력보다 작은 것입니다. 원래 입력에서는: {result}.",
        "The case above is a smaller one than yours. On your own input: {result}.",
        result = trial.summary(lang),
    )
}
