//! Why a program could not be tried.

use super::build::Program;
use super::hints::error_line;
use super::languages::{Language, SUPPORTED};
use super::opened_files::OPENS;
use super::source::regex;
use super::trial::Trial;
use crate::lang::{Lang, clipped, io_cause, printable, tr};
use crate::system::Exit;
use std::io;

pub(super) enum Unable {
    Unreadable(io::Error),
    UnknownLanguage,
    TooLarge,
    NoTool(&'static Language),
    /// What it said of a program that cannot be wrong.
    BrokenTool(&'static Language, String),
    /// What the shell said.
    NoCommand(String),
    /// A line's number and text.
    FixedPath(usize, String),
    Interrupted,
    System(io::Error),
}

impl From<io::Error> for Unable {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl Unable {
    /// A program that never took its input did not really fail, if there is a reason why it could not.
    pub(super) fn check_failure(program: &Program, trials: &[Trial]) -> Result<(), Self> {
        let Some(last) = trials.last().filter(|_| trials.iter().all(|trial| !trial.outcome.read_input)) else {
            return Ok(());
        };
        let errors = &last.outcome.errors;
        let Some((source, _)) = &program.source else {
            // How shells and runtimes say that there is no such program. cmd says it in the system's language.
            let is_unknown = matches!(last.outcome.exit, Exit::Code(126 | 127 | 9009))
                || regex(
                    r"can't open file|Could not find or load main class|Cannot find module|Unable to access jarfile",
                )
                .is_match(errors)
                || cfg!(windows)
                    && last.outcome.exit == Exit::Code(1)
                    && errors.starts_with('\'')
                    && last.outcome.output.is_empty();
            return if is_unknown { Err(Self::NoCommand(first_words(errors))) } else { Ok(()) };
        };
        // On Linux, opening /dev/stdin reads the input without a trace.
        let fixed = source.unsuppliable.filter(|_| !(cfg!(target_os = "linux") && source.text.contains("/dev/stdin")));
        let not_found = source.line_with(OPENS).filter(|_| regex("FileNotFound|NoSuchFile|ENOENT").is_match(errors));
        fixed.or(not_found).map_or(Ok(()), |line| Err(Self::FixedPath(line, source.line(line))))
    }

    pub(super) fn message(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(error) if error.kind() == io::ErrorKind::NotFound => {
                tr!(
                    lang,
                    "파일이 없습니다. 이름과 현재 폴더를 확인하세요. 공백이 있는 이름은 따옴표로 감싸세요.",
                    "There is no such file. Check the name and the current folder; put a name with spaces in quotes."
                )
            }
            Self::Unreadable(error) => tr!(
                lang,
                "파일을 읽을 수 없습니다({error}). 읽기 권한을 확인하세요.",
                "The file cannot be read ({error}). Check that you may read it.",
                error = io_cause(lang, error),
            ),
            Self::UnknownLanguage => tr!(
                lang,
                "어떤 언어인지 알 수 없습니다({known}). 다른 언어나 실행 파일은 --cmd \"실행 명령\"으로 채점하세요. 입력 파일이라면 --input 뒤에 쓰세요.",
                "Its language is not known ({known}). For any other, or a built program, use --cmd \"COMMAND\". An input file goes after --input.",
                known = SUPPORTED.get(lang),
            ),
            Self::TooLarge => tr!(
                lang,
                "소스 파일이 1 MB를 넘습니다. 맞는 파일인지 확인하세요.",
                "The source is larger than 1 MB. Check that it is the right file."
            ),
            Self::NoTool(language) => tr!(
                lang,
                "{name} 도구({tools})를 찾지 못했습니다. 설치한 뒤 터미널을 새로 여세요: {how}",
                "{name} was not found (tried {tools}). Install it, then open a new terminal: {how}",
                name = language.name,
                tools = language.tools.join(", "),
                how = language.how_to_install(),
            ),
            Self::BrokenTool(language, said) => tr!(
                lang,
                "{name} 컴파일러가 틀림없는 짧은 프로그램도 빌드하지 못합니다({said}). 너무 오래되었거나 설치가 덜 된 것입니다. 새로 설치하세요: {how}",
                "The {name} compiler cannot build even a short program that is right ({said}). It is too old, or not fully installed. Install it anew: {how}",
                name = language.name,
                said = first_words(said),
                how = language.how_to_install(),
            ),
            Self::NoCommand(said) => tr!(
                lang,
                "명령을 실행할 수 없습니다({said}). 터미널에서 직접 실행되는지 확인하세요.",
                "The command cannot be run ({said}). Check that it runs in your terminal."
            ),
            Self::FixedPath(line, text) => tr!(
                lang,
                "{line}번째 줄이 절대 경로나 조합한 경로의 파일을 읽어서 케이스를 줄 수 없습니다: `{text}`. 이 줄을 지우고 표준 입력을 읽으세요.",
                "Line {line} reads from an absolute or computed path, so it cannot be given cases: `{text}`. Remove it, and read standard input.",
            ),
            Self::Interrupted => tr!(lang, "판정이 나기 전에 중단했습니다.", "It was interrupted before a verdict."),
            Self::System(error) => tr!(
                lang,
                "프로그램을 실행하지 못했습니다({error}). 실행할 수 있는 파일인지, 임시 폴더에 쓸 수 있는지 확인하세요.",
                "The program could not be run ({error}). Check that it is runnable, and that the temporary folder is writable.",
                error = io_cause(lang, error),
            ),
        }
    }
}

fn first_words(errors: &str) -> String {
    let line = error_line(errors).or_else(|| errors.lines().find(|line| line.contains(' ')));
    printable(&clipped(line.unwrap_or_default(), 200))
}
