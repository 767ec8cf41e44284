//! What was found in a source file or its build, in words.

use super::words::{Hint, hint};
use crate::lang::{Lang, tr};
use crate::toolchain::{CompileFault, SourceNote};

pub(super) fn compile_fault(fault: &CompileFault, lang: Lang) -> Hint {
    match fault {
        CompileFault::NoCode => hint!(
            lang, "파일이 비어 있거나 주석뿐입니다.", "The file is empty, or has only comments.";
            "저장했는지 확인하세요.", "Check that it was saved."
        ),
        CompileFault::NoMain => hint!(
            lang, "main 함수가 없습니다.", "There is no main function.";
            "아직 다 쓰지 않은 파일인 것 같습니다.", "This looks like an unfinished draft."
        ),
        CompileFault::SpecialSpace { line } => hint!(
            lang, "{line}번째 줄에 보통 공백처럼 보이는 특수 공백(no-break space 등)이 있습니다.",
            "Line {line} has a no-break space or another special space, as code copied from a web page often has.";
            "웹 페이지에서 복사한 코드에 흔합니다. 모두 보통 공백으로 바꾸세요.", "Replace them all with plain spaces."
        ),
        CompileFault::Undecodable { line } => hint!(
            lang, "{line}번째 줄에 읽을 수 없는 글자가 있어서 `_bb` 같은 꼴로 바꾸어 빌드했습니다.",
            "Line {line} has characters that do not decode, and was built with the likes of `_bb` in their place.";
            "CP949로 저장한 파일이라면 --encoding cp949를 붙이거나 UTF-8로 다시 저장하세요.",
            "If the file is in CP949, add --encoding cp949, or save it again as UTF-8."
        ),
        CompileFault::NameClash(name) => hint!(
            lang, "전역 이름 `{name}`: 표준 라이브러리에 있는 이름과 겹칩니다.",
            "The global name `{name}` clashes with the standard library.";
            "`my_{name}`처럼 다른 이름으로 바꾸세요.", "Rename it, for example to `my_{name}`."
        ),
        CompileFault::RichText => hint!(
            lang, "서식 있는 텍스트(RTF)로 저장된 파일입니다.", "It was saved as rich text (RTF).";
            "일반 텍스트로 다시 저장하세요.", "Save it again as plain text."
        ),
        CompileFault::CppHeaderInC => hint!(
            lang, "C++ 헤더를 쓰는데 이름이 .c로 끝납니다.", "It includes C++ headers, but its name ends in .c.";
            ".cpp로 바꾸세요.", "Rename it to .cpp."
        ),
        CompileFault::VoidMain => hint!(
            lang, "`void main()`은 Visual Studio에서만 됩니다.", "Only Visual Studio takes `void main()`.";
            "`int main()`으로 바꾸세요.", "Write `int main()`."
        ),
        CompileFault::VisualStudioOnly => hint!(
            lang, "Visual Studio에만 있는 기능(scanf_s, stdafx.h 등)은 채점 환경에 없습니다.",
            "What only Visual Studio has (scanf_s, stdafx.h and the like) is missing on a judge.";
            "scanf 같은 표준 기능을 쓰세요.", "Use standard functions such as scanf."
        ),
    }
}

pub(super) fn note(note: &SourceNote, lang: Lang) -> Hint {
    match note {
        SourceNote::ReadsFile { line, path } => hint!(
            lang, "{line}번째 줄이 {path} 파일을 읽어서 그 이름으로도 입력을 주었습니다.",
            "Line {line} reads {path}, so each case was supplied under that name too.";
            "제출하기 전에는 이 줄을 지우고 표준 입력을 읽으세요.",
            "Before a submission, remove the line and read standard input."
        ),
        SourceNote::Pauses => hint!(
            lang, "system(\"pause\")는 빼고 실행했습니다.", "It ran without system(\"pause\").";
            "제출하기 전에 지우세요.", "Remove that before a submission."
        ),
        SourceNote::NotNamedMain => Hint::from(tr!(
            lang,
            "채점 사이트에 낼 때는 클래스 이름을 Main으로 하고 package 줄은 없어야 합니다.",
            "A contest site wants the class named Main, and no package line.",
        )),
    }
}

pub(super) fn missing_return(warning: &str, lang: Lang) -> Hint {
    hint!(
        lang, "값을 돌려줘야 하는 함수에 return이 없는 것이 원인일 가능성이 큽니다.",
        "The likely cause is a function that ends without `return`: optimised (-O2), that crashes or hangs.";
        "최적화(-O2)하면 죽거나 멈춥니다. return을 넣거나 void로 바꾸세요. 컴파일러 경고: {warning}",
        "Add one, or make it void. The compiler's warning: {warning}"
    )
}
