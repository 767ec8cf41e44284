//! Faults in how a program prints and reads, in words.

use super::words::{Hint, brief, hint};
use crate::explain::{Mismatch, Printing, Untidiness};
use crate::lang::{Lang, nth, tr};
use crate::problem::Misreading;
use crate::toolchain::languages::Family;

pub(super) fn fault(fault: &Printing, lang: Lang) -> Hint {
    match *fault {
        Printing::Nothing => hint!(
            lang, "아무것도 출력하지 않았습니다.", "It printed nothing.";
            "이 입력에서도 출력하는 줄이 실행되는지 확인하세요.", "Check that this input reaches the line that prints."
        ),
        Printing::ToFile { line } => hint!(
            lang, "아무것도 출력하지 않았습니다.", "It printed nothing.";
            "{line}번 줄이 실행되면 출력이 파일로 가니, 그 줄을 확인하세요.",
            "Line {line} sends the output to a file, if it runs; check that line."
        ),
        Printing::Unflushed { line } => hint!(
            lang, "{line}번 줄의 Writer를 flush하지 않아서 아무것도 출력되지 않습니다.",
            "Nothing is printed, since the writer on line {line} is never flushed.";
            "끝나기 전에 flush()나 close()를 부르세요.", "Call its flush() or close() before the program ends."
        ),
        Printing::Character { family } => {
            let fact = tr!(
                lang,
                "답을 숫자로 출력하지 않고, 문자 코드가 그 값인 글자 하나를 출력했습니다.",
                "It printed the character whose code is the answer, and not the answer's digits."
            );
            let advice = tr!(
                lang,
                "write(int)가 그렇게 동작합니다. write(String.valueOf(answer))로 쓰세요.",
                "That is what write(int) does; use write(String.valueOf(answer))."
            );
            if family == Some(Family::Java) { Hint::new(fact, advice) } else { fact.into() }
        }
        Printing::MixedWriters { lines } => {
            let lines = both(lines, lang);
            hint!(
                lang, "sync_with_stdio(false) 뒤에 cout과 printf를 섞어 써서 출력 순서가 뒤섞입니다({lines}).",
                "Its output is out of order, since it mixes cout and printf after sync_with_stdio(false) ({lines}).";
                "한 가지만 쓰세요.", "Use only one of them."
            )
        }
        Printing::Prompt { line } => hint!(
            lang, "{line}번 줄 input(\"…\")의 안내 문구도 함께 출력됩니다.",
            "The prompt of input(\"…\") on line {line} is printed too.";
            "괄호 안을 비우세요.", "Leave the brackets empty."
        ),
        Printing::ExtraLines => hint!(
            lang, "정답보다 많은 줄을 출력합니다.", "It prints extra lines.";
            "디버그 출력이라면 지우거나 표준 에러로 보내세요.", "If they are debug output, remove them or send them to standard error."
        ),
        Printing::JoinedLines => hint!(
            lang, "출력 형식이 다릅니다.", "The output is not in the right form.";
            "수를 한 줄에 하나씩만 출력하세요.", "Print one number on each line, and nothing else."
        ),
        Printing::Form(ref line) => hint!(
            lang, "출력 형식이 다릅니다.", "The output is not in the right form.";
            "정확히 `{line}`처럼 출력하세요.", "Print exactly as in `{line}`."
        ),
    }
}

pub(super) fn mismatch(mismatch: &Mismatch, lang: Lang) -> Hint {
    match mismatch {
        Mismatch::Refused(said) => {
            let fact = match &**said {
                "" => tr!(lang, "체커가 이 출력을 오답으로 판정했습니다.", "The checker refused this output."),
                _ => tr!(lang, "체커의 메시지: `{said}`.", "The checker says: `{said}`."),
            };
            let remark = tr!(
                lang,
                "위의 정답과 달라도 맞는 출력이 있을 수 있습니다.",
                "The expected output above may not be the only right one."
            );
            Hint::new(fact, remark)
        }
        Mismatch::Word { line, place, expected, got } => {
            let (expected, got) = (brief(expected), got.as_deref().map(brief));
            let place = lang.pick(nth(place), place.to_string());
            Hint::from(match got {
                Some(got) => tr!(
                    lang,
                    "정답 {line}번 줄의 {place} 값부터 다릅니다: 정답 `{expected}`, 내 출력 `{got}`.",
                    "It first differs at value {place} of line {line}: expected `{expected}`, got `{got}`."
                ),
                None => tr!(
                    lang,
                    "정답 {line}번 줄의 {place} 값(`{expected}`) 앞에서 출력이 끝납니다.",
                    "The output ends before value {place} of line {line}, `{expected}`."
                ),
            })
        }
        Mismatch::Surplus(word) => {
            let word = brief(word);
            tr!(lang, "정답 뒤에 출력이 더 있습니다: `{word}`.", "After the right answer it prints more: `{word}`.")
                .into()
        }
        Mismatch::Spacing { line } => tr!(
            lang,
            "값은 모두 맞지만, {line}번 줄의 공백이나 빈 줄이 정답과 다릅니다.",
            "All its values are right, but spaces or blank lines differ at line {line}."
        )
        .into(),
    }
}

fn both([one, other]: [usize; 2], lang: Lang) -> String {
    if one == other {
        tr!(lang, "{one}번 줄", "line {one}")
    } else {
        tr!(lang, "{one}번 줄과 {other}번 줄", "lines {one} and {other}")
    }
}

pub(super) fn misreading(form: Misreading, others: usize, lang: Lang) -> Hint {
    match form {
        Misreading::SpacedRows => hint!(
            lang, "칸 사이에 공백을 넣어서 주면 이 입력과 다른 입력 {others}개를 모두 맞힙니다.",
            "With a space between the cells, it passes this input and {others} others.";
            "실제 입력의 행에는 공백이 없습니다. 한 행을 문자열 하나로 읽은 뒤 한 글자씩 꺼내세요.",
            "A real row has no spaces. Read it as one string, and take its characters one by one."
        ),
        Misreading::SwappedSides => hint!(
            lang, "첫째 줄의 앞 두 수를 바꿔서 주면 이 입력과 다른 입력 {others}개를 모두 맞힙니다.",
            "With the first two numbers swapped, it passes this input and {others} others.";
            "행의 수와 열의 수 중 어느 것이 먼저 주어지는지 문제에서 확인하세요.",
            "Check in the statement whether the rows or the columns come first."
        ),
    }
}

pub(super) fn mixed_readers(lines: [usize; 2], family: Family, lang: Lang) -> Hint {
    let lines = both(lines, lang);
    let fact = tr!(
        lang,
        "입력을 두 가지 방법으로 읽어서({lines}), 먼저 읽는 쪽이 나머지 입력까지 가져갑니다.",
        "It reads the input in two ways ({lines}), and the first to read takes what the other needs."
    );
    let (ko, en) = match family {
        Family::C => (
            "sync_with_stdio(false) 뒤에는 cin과 scanf 중 하나만 쓰세요.",
            "After sync_with_stdio(false), use either cin or scanf.",
        ),
        Family::Java => {
            ("Scanner나 BufferedReader를 하나만 만들어 쓰세요.", "Make just one Scanner or BufferedReader.")
        }
        _ => ("한 가지 방법으로만 읽으세요.", "Read it in one way only."),
    };
    Hint::new(fact, lang.pick(ko, en).to_owned())
}

pub(super) fn fragile_reading(forms: &[Untidiness], family: Option<Family>, lang: Lang) -> Hint {
    let forms = forms.iter().map(|form| match form {
        Untidiness::BlankLines => lang.pick("케이스 사이나 끝의 빈 줄", "blank lines between or after the cases"),
        Untidiness::TrailingSpaces => lang.pick("줄 끝의 공백", "trailing spaces"),
        Untidiness::CrLf => lang.pick("CRLF 줄바꿈", "CRLF line ends"),
    });
    let forms = forms.collect::<Vec<_>>().join(lang.pick(", ", ", or "));
    let how = match family {
        Some(Family::Python) => ": sys.stdin.read().split()",
        Some(Family::C) => ": scanf(\"%d\"), cin >>",
        Some(Family::Java) => ": Scanner, StreamTokenizer",
        Some(Family::JavaScript) => r": .trim().split(/\s+/)",
        Some(Family::Rust) => ": split_ascii_whitespace()",
        None => "",
    };
    hint!(
        lang, "입력에 이런 것이 있으면 실패합니다: {forms}.", "It fails on input with {forms}, which real test data sometimes has.";
        "실제 채점 데이터에도 가끔 있습니다. 줄 단위가 아니라 토큰 단위로 읽으면 안전합니다{how}",
        "Reading token by token, not line by line, is safe{how}"
    )
}
