//! Why a program was not judged, or was stopped for what it wrote, in words.

use super::words::{Hint, hint};
use crate::exec::{OUTPUT_LIMIT, Overflow};
use crate::judge;
use crate::lang::{Lang, io_cause, printable_path, tr};
use crate::problem::TaskError;
use crate::system::{self, Ceilings, Exit};
use crate::toolchain::languages::{Language, SUPPORTED};
use crate::toolchain::{Error, Failure, Line, Resource, temporary_folder};
use std::io;
use std::path::Path;

pub(super) fn error(error: &judge::Error, lang: Lang) -> Hint {
    match error {
        judge::Error::Program(error) => of_program(error, lang),
        judge::Error::Task(TaskError::Unreadable(error)) => {
            let (message, advice) = (error.message(lang), error.advice(lang));
            hint!(lang, "입력을 읽을 수 없습니다: {message}.", "An input cannot be read: {message}."; "({advice})", "({advice})")
        }
        judge::Error::Task(TaskError::Folder(fault)) => {
            let (fact, advice) = fault.describe(lang);
            if advice.is_empty() { fact.into() } else { Hint::new(fact, advice) }
        }
    }
}

/// What went wrong in building or running a program, and what to do.
pub(crate) fn tool_error(error: &Error, lang: Lang) -> (String, String) {
    let Hint { fact, advice, .. } = of_program(error, lang);
    (fact, advice.unwrap_or_default())
}

pub(super) fn overflow(overflow: Option<Overflow>, lang: Lang) -> Hint {
    let overflow = overflow.unwrap_or(Overflow::Output(OUTPUT_LIMIT as u64));
    let (Overflow::Output(limit) | Overflow::Errors(limit) | Overflow::Files(limit)) = overflow;
    let megabytes = limit >> 20;
    let fact = match overflow {
        Overflow::Output(_) => tr!(lang, "{megabytes} MB 넘게 출력했습니다.", "It printed more than {megabytes} MB."),
        Overflow::Errors(_) => {
            tr!(
                lang,
                "표준 에러에 {megabytes} MB 넘게 출력했습니다.",
                "It wrote more than {megabytes} MB to standard error."
            )
        }
        Overflow::Files(_) => {
            tr!(lang, "파일에 {megabytes} MB 넘게 썼습니다.", "It wrote more than {megabytes} MB to files.")
        }
    };
    let advice = tr!(
        lang,
        "디버그 출력이나, 끝나지 않는 반복문 안의 출력을 찾아보세요.",
        "Look for debug output, or a print in a loop that never ends."
    );
    Hint::new(fact, advice)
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
            let (name, how, tools) = (language.name, language.how_to_install(), tools(language));
            hint!(
                lang, "{name} 도구({tools})를 찾지 못했습니다.", "{name} was not found (tried {tools}).";
                "설치한 뒤 터미널을 새로 여세요: {how}", "Install it, then open a new terminal: {how}"
            )
        }
        Error::FailedProbe(language, path, failure) => {
            let (name, tools, path, cause) =
                (language.name, tools(language), printable_path(path), cause(failure, lang));
            let fact = tr!(
                lang,
                "{name} 도구({tools})가 실행되지 않습니다. {path}: {cause}.",
                "No {name} tool starts (tried {tools}). {path}: {cause}."
            );
            Hint::new(fact, repair(language, lang))
        }
        Error::BrokenTool(language, said) => {
            let name = language.name;
            let fact = tr!(
                lang,
                "{name} 컴파일러가 오류 없는 짧은 프로그램도 빌드하지 못합니다({said}).",
                "The {name} compiler cannot build even a short program that is right ({said})."
            );
            Hint::new(fact, repair(language, lang))
        }
        Error::Compiler(fault) => super::source::compile_fault(fault, lang),
        Error::BrokenRuntime(language, failure) => {
            let (name, cause) = (language.name, cause(failure, lang));
            let fact = tr!(
                lang,
                "이 컴퓨터에서는 숫자 하나만 출력하는 {name} 프로그램도 제대로 실행되지 않습니다({cause}).",
                "Even a {name} program that only prints a number does not run properly on this computer ({cause})."
            );
            Hint::new(fact, repair(language, lang))
        }
        Error::LimitTooLow { used, limits } if used.memory > limits.memory => {
            let (used, limit) = (used.memory.div_ceil(1 << 20), limits.memory >> 20);
            hint!(
                lang, "숫자 하나만 출력하는 프로그램도 메모리를 {used} MB 써서 제한 {limit} MB를 넘습니다.",
                "Even a program that only prints a number needs {used} MB, and the limit is {limit} MB.";
                "--memory-limit 값을 늘리세요.", "Raise --memory-limit."
            )
        }
        Error::LimitTooLow { used, limits } => {
            let (used, limit) = (used.cpu.as_secs_f64(), limits.cpu.as_secs_f64());
            hint!(
                lang, "이 컴퓨터에서는 숫자 하나만 출력하는 프로그램도 {used:.3}초가 걸려 제한 {limit}초를 넘습니다.",
                "Even a program that only prints a number takes {used:.3} s on this computer, and the limit is {limit} s.";
                "--time-limit 값을 늘리세요.", "Raise --time-limit."
            )
        }
        Error::Ceiling(resource) => ceiling(*resource, lang),
        Error::MachineOutOfMemory => hint!(
            lang, "컴퓨터의 메모리가 부족해서 프로그램이 종료되었습니다.",
            "The program ended because the computer ran out of memory.";
            "다른 프로그램을 닫거나 --threads 1을 붙여 다시 채점하세요.", "Close other programs, or judge again with --threads 1."
        ),
        Error::Killed => hint!(
            lang, "실행 중인 프로그램이 외부에서 강제 종료되었습니다.", "The program was ended from outside while it ran.";
            "다시 채점하세요. 또 그러면 컴퓨터의 메모리가 부족한지 확인하세요.",
            "Judge again. If it happens again, check whether the computer is short of memory."
        ),
        Error::Unloadable(said) => hint!(
            lang, "빌드한 프로그램에 필요한 라이브러리를 불러오지 못했습니다({said}).",
            "A library that the built program needs cannot be loaded ({said}).";
            "컴파일러가 제대로 설치되었는지 확인하세요.", "Check that the compiler is fully installed."
        ),
        Error::NoWorkspace(folder, error) => no_workspace(folder, error, lang),
        Error::System(error) if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) => {
            no_workspace(&temporary_folder(), error, lang)
        }
        Error::NoCommand(said) => hint!(
            lang, "명령을 실행할 수 없습니다({said}).", "The command cannot be run ({said}).";
            "터미널에서 직접 실행되는지 확인하세요.", "Check that it runs in your terminal."
        ),
        Error::FixedPath(Line { number, text }) => hint!(
            lang, "{number}번 줄이 절대 경로나 조합한 경로의 파일을 읽어서 케이스를 줄 수 없습니다: `{text}`.",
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
                "실행할 수 있는 파일인지, 임시 폴더에서의 실행이 막혀 있지 않은지(백신, noexec) 확인하세요.",
                "Check that it is runnable, and that nothing blocks programs in the temporary folder (an antivirus, noexec)."
            )
        }
    }
}

fn tools(language: &Language) -> String {
    language.tools.iter().map(|words| words.join(" ")).collect::<Vec<_>>().join(", ")
}

fn cause(failure: &Failure, lang: Lang) -> String {
    match failure {
        Failure::Unstarted(error) => io_cause(lang, error),
        Failure::Hung => tr!(lang, "응답 없음", "it does not end"),
        Failure::Said(said) => said.trim_end_matches('.').to_owned(),
        Failure::Silent(Exit::Code(code)) => tr!(lang, "종료 코드 {code}", "exit code {code}"),
        Failure::Silent(_) => tr!(lang, "비정상 종료", "it crashed"),
    }
}

fn no_workspace(folder: &Path, error: &io::Error, lang: Lang) -> Hint {
    let (folder, cause, variable) =
        (printable_path(folder), io_cause(lang, error), if cfg!(windows) { "TMP" } else { "TMPDIR" });
    hint!(
        lang, "임시 폴더 {folder}에 파일을 쓸 수 없습니다({cause}).", "Nothing can be written in the temporary folder {folder} ({cause}).";
        "여유 공간이 있고 쓸 수 있는 폴더를 환경 변수 {variable}에 지정하세요.", "Set {variable} to a writable folder with free space."
    )
}

/// What to do about a tool that does not work. Under a `ulimit`, installing it anew would not help.
fn repair(language: &Language, lang: Lang) -> String {
    let (limits, how) = (ulimits(Ceilings { stack: None, ..system::ceilings() }), language.how_to_install());
    if limits.is_empty() {
        tr!(
            lang,
            "너무 오래되었거나 설치가 덜 되었다면 새로 설치하세요: {how}",
            "It may be too old, or not fully installed. Install it anew: {how}"
        )
    } else {
        tr!(
            lang,
            "이 터미널에 걸린 제한({limits}) 때문일 수 있습니다. 제한이 없는 터미널에서 다시 채점하세요.",
            "A limit of this terminal ({limits}) may be why. Judge again in a terminal without it."
        )
    }
}

fn ceiling(resource: Resource, lang: Lang) -> Hint {
    let (all, none) = (system::ceilings(), Ceilings::default());
    let memory = Ceilings { addresses: all.addresses, data: all.data, ..none };
    let limits = ulimits(match resource {
        Resource::Stack => Ceilings { stack: all.stack, ..memory },
        Resource::Memory => memory,
        Resource::Cpu => Ceilings { cpu_seconds: all.cpu_seconds, ..none },
        Resource::FileSize => Ceilings { file_size: all.file_size, ..none },
    });
    let fact = match resource {
        Resource::Stack => tr!(
            lang,
            "스택이 부족해서 종료되었을 수 있습니다. 이 터미널에 걸린 제한({limits}) 때문에 스택이 채점 사이트보다 작습니다.",
            "It may have run out of stack, which a limit of this terminal ({limits}) keeps smaller than on the contest site."
        ),
        Resource::Memory => tr!(
            lang,
            "메모리를 할당받지 못했습니다. 이 터미널에는 채점 사이트에 없는 메모리 제한({limits})이 걸려 있습니다.",
            "Memory was refused, and this terminal has a limit on it ({limits}) that the contest site does not."
        ),
        Resource::Cpu | Resource::FileSize => tr!(
            lang,
            "이 터미널에 걸린 제한({limits}) 때문에 실행이 중단되었습니다.",
            "A limit of this terminal ({limits}) stopped it."
        ),
    };
    Hint::new(
        fact,
        tr!(lang, "제한이 없는 터미널에서 다시 채점하세요.", "Judge again in a terminal without that limit."),
    )
}

/// The commands that would set these limits in bash.
fn ulimits(Ceilings { stack, addresses, data, cpu_seconds, file_size }: Ceilings) -> String {
    let sizes = [('s', stack), ('v', addresses), ('d', data), ('f', file_size)];
    let values =
        sizes.map(|(flag, bytes)| (flag, bytes.map(|bytes| bytes >> 10))).into_iter().chain([('t', cpu_seconds)]);
    values.filter_map(|(flag, value)| Some(format!("ulimit -{flag} {}", value?))).collect::<Vec<_>>().join(", ")
}
