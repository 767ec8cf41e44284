//! Why a program was not judged, in words.

use super::words::{Hint, hint};
use crate::judge;
use crate::lang::{Lang, io_cause, tr};
use crate::problem::TaskError;
use crate::toolchain::languages::SUPPORTED;
use crate::toolchain::{Error, Line};
use std::io;

pub(super) fn error(error: &judge::Error, lang: Lang) -> Hint {
    match error {
        judge::Error::Program(error) => of_program(error, lang),
        judge::Error::Task(TaskError::Unreadable(error)) => {
            let (message, advice) = (error.message(lang), error.advice(lang));
            hint!(lang, "입력을 읽을 수 없습니다: {message}.", "An input cannot be read: {message}."; "({advice})", "({advice})")
        }
    }
}

fn of_program(error: &Error, lang: Lang) -> Hint {
    match error {
        Error::Unreadable(error) if error.kind() == io::ErrorKind::NotFound => hint!(
            lang, "파일이 없습니다.", "There is no such file.";
            "이름과 현재 폴더를 확인하세요. 공백이 있는 이름은 따옴표로 감싸세요.",
            "Check the name and the current folder; put a name with spaces in quotes."
        ),
        Error::Unreadable(error) => {
            let error = io_cause(lang, error);
            hint!(
                lang, "파일을 읽을 수 없습니다({error}).", "The file cannot be read ({error}).";
                "읽기 권한을 확인하세요.", "Check that you may read it."
            )
        }
        Error::UnknownLanguage => {
            let known = SUPPORTED.get(lang);
            hint!(
                lang, "어떤 언어인지 알 수 없습니다({known}).", "Its language is not known ({known}).";
                "다른 언어나 실행 파일은 --cmd \"실행 명령\"으로 채점하세요. 입력 파일이라면 --input 뒤에 쓰세요.",
                "For any other, or a built program, use --cmd \"COMMAND\". An input file goes after --input."
            )
        }
        Error::TooLarge => hint!(
            lang, "소스 파일이 1 MB를 넘습니다.", "The source is larger than 1 MB.";
            "맞는 파일인지 확인하세요.", "Check that it is the right file."
        ),
        Error::NoTool(language) => {
            let (name, how) = (language.name, language.how_to_install());
            let tools = language.tools.iter().map(|words| words.join(" ")).collect::<Vec<_>>().join(", ");
            hint!(
                lang, "{name} 도구({tools})를 찾지 못했습니다.", "{name} was not found (tried {tools}).";
                "설치한 뒤 터미널을 새로 여세요: {how}", "Install it, then open a new terminal: {how}"
            )
        }
        Error::BrokenTool(language, said) => {
            let (name, how) = (language.name, language.how_to_install());
            hint!(
                lang, "{name} 컴파일러가 틀림없는 짧은 프로그램도 빌드하지 못합니다({said}).",
                "The {name} compiler cannot build even a short program that is right ({said}).";
                "너무 오래되었거나 설치가 덜 된 것입니다. 새로 설치하세요: {how}",
                "It is too old, or not fully installed. Install it anew: {how}"
            )
        }
        Error::NoCommand(said) => hint!(
            lang, "명령을 실행할 수 없습니다({said}).", "The command cannot be run ({said}).";
            "터미널에서 직접 실행되는지 확인하세요.", "Check that it runs in your terminal."
        ),
        Error::FixedPath(Line { number, text }) => hint!(
            lang, "{number}번째 줄이 절대 경로나 조합한 경로의 파일을 읽어서 케이스를 줄 수 없습니다: `{text}`.",
            "Line {number} reads from an absolute or computed path, so it cannot be given cases: `{text}`.";
            "이 줄을 지우고 표준 입력을 읽으세요.", "Remove it, and read standard input."
        ),
        Error::Interrupted => {
            tr!(lang, "판정이 나기 전에 중단했습니다.", "It was interrupted before a verdict.").into()
        }
        Error::System(error) => {
            let error = io_cause(lang, error);
            hint!(
                lang, "프로그램을 실행하지 못했습니다({error}).", "The program could not be run ({error}).";
                "실행할 수 있는 파일인지, 임시 폴더에 쓸 수 있는지 확인하세요.",
                "Check that it is runnable, and that the temporary folder is writable."
            )
        }
    }
}
