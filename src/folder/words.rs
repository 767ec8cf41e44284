//! A folder's faults and unused files, in words.

use super::contents::{Layout, Unused};
use super::fault::{Difference, Ending, Fault, Origin, Part};
use super::files::LARGEST_FILE;
use super::limits::{MOST_MB, MOST_SECONDS};
use crate::exec::Excess;
use crate::lang::{Lang, clipped, io_cause, printable, printable_path, tr};
use crate::present::tool_error;
use crate::problem::{Describe, TaskError};
use crate::system::Exit;
use crate::toolchain;
use std::path::{Path, PathBuf};

const QUOTED_CHARS: usize = 60;

#[derive(Debug)]
struct Located(PathBuf, Fault);

impl Describe for Located {
    fn describe(&self, lang: Lang) -> (String, String) {
        self.1.describe(&self.0, lang)
    }

    fn blames_folder(&self) -> bool {
        !matches!(self.1, Fault::Tool(..) | Fault::Unsupported { .. } | Fault::UnknownLanguage(_) | Fault::TooLarge(_))
    }
}

fn quoted(text: &str) -> String {
    format!("`{}`", printable(&clipped(text.trim(), QUOTED_CHARS)))
}

fn aside(said: &str) -> String {
    if said.is_empty() { String::new() } else { format!(" ({said})") }
}

impl Fault {
    pub(crate) fn in_folder(self, folder: &Path) -> TaskError {
        TaskError::Folder(Box::new(Located(folder.to_owned(), self)))
    }

    /// What is wrong, with each file named as the user would open it, and what to do.
    pub(crate) fn describe(&self, folder: &Path, lang: Lang) -> (String, String) {
        let shown = |file: &str| printable(&folder.join(file).to_string_lossy());
        let mend = || {
            tr!(
                lang,
                "그 파일을 고치거나 문제를 만든 사람에게 알려 주세요.",
                "Fix that file, or tell whoever set the problem."
            )
        };
        let fact = match self {
            Self::Unreadable(file, error) => {
                let (file, cause) = (shown(file), io_cause(lang, error));
                tr!(lang, "{file}: 읽을 수 없습니다({cause}).", "{file} cannot be read ({cause}).")
            }
            Self::TooLarge(file) => {
                let (file, most) = (shown(file), LARGEST_FILE >> 20);
                tr!(lang, "{file}: 파일이 {most} MB를 넘습니다.", "{file} is larger than {most} MB.")
            }
            Self::NoText(file) => {
                let fact =
                    tr!(lang, "{file}: UTF-8 텍스트가 아닙니다.", "{file} is not text in UTF-8.", file = shown(file));
                return (fact, tr!(lang, "UTF-8 인코딩으로 다시 저장하세요.", "Save it again in the encoding UTF-8."));
            }
            Self::BadSetting { file, line, text } => {
                let place = shown(file) + &line.map(|line| format!(":{line}")).unwrap_or_default();
                let fact = tr!(
                    lang,
                    "{place}: 읽을 수 없는 설정입니다: {text}.",
                    "{place}: this setting cannot be read: {text}.",
                    text = quoted(text)
                );
                let advice = tr!(
                    lang,
                    "`이름: 값` 형식(YAML)으로 쓰세요. 제한은 단위나 따옴표 없이 숫자만 쓰고, 콜론이 든 글은 따옴표로 감싸세요.",
                    "Write `name: value`, as YAML does. A limit is a number without its unit or quotes, and a text with a colon needs quotes."
                );
                return (fact, advice);
            }
            Self::BadLimit(file) => tr!(
                lang,
                "{file}: 시간 제한은 0.001~{MOST_SECONDS}초, 메모리 제한은 1~{MOST_MB} MB여야 합니다.",
                "{file}: the time limit must be from 0.001 to {MOST_SECONDS} s, and the memory from 1 to {MOST_MB} MB.",
                file = shown(file)
            ),
            Self::BadFlag(flag) => tr!(
                lang,
                "{file} 또는 data의 설정에 출력 비교에 쓸 수 없는 옵션이 있습니다: {flag}.",
                "{file}, or a setting in data, has a flag that the comparison of outputs does not take: {flag}.",
                file = shown("problem.yaml"),
                flag = quoted(flag)
            ),
            Self::Unsupported { file, feature } => {
                let fact = tr!(
                    lang,
                    "{file}: gridrun이 지원하지 않는 기능을 씁니다: {feature}.",
                    "{file} uses a feature that gridrun does not support: {feature}.",
                    file = shown(file)
                );
                return (
                    fact,
                    tr!(
                        lang,
                        "이 문제는 Kattis의 problemtools로 채점하세요.",
                        "Judge this problem with Kattis's problemtools."
                    ),
                );
            }
            Self::UnknownLanguage(file) => {
                let fact = tr!(
                    lang,
                    "{file}: gridrun이 실행할 수 없는 프로그램입니다.",
                    "gridrun cannot run {file}.",
                    file = shown(file)
                );
                let advice = tr!(
                    lang,
                    "Python, C, C++, Java, JavaScript, Rust 중 하나로, build나 run 스크립트 없이 작성해야 합니다.",
                    "It must be in Python, C, C++, Java, JavaScript or Rust, with no build or run script."
                );
                return (fact, advice);
            }
            Self::NotExported(file) => {
                let fact = tr!(
                    lang,
                    "{file}: 이 형식으로 내보낼 수 없습니다.",
                    "{file} cannot be exported in this format.",
                    file = shown(file)
                );
                let advice = tr!(
                    lang,
                    "체커는 Python, C, C++로 쓴 것 하나만 되고, DOMjudge에서는 출력 비교 옵션이 모든 케이스에 같아야 합니다.",
                    "A package takes one checker, in Python, C or C++, and DOMjudge one set of flags for all outputs."
                );
                return (fact, advice);
            }
            Self::Missing(part, layout) => return missing(*part, *layout, &printable_path(folder), lang),
            Self::NotBuilt { file, said } => {
                tr!(
                    lang,
                    "{file}: 컴파일되지 않습니다{said}.",
                    "{file} does not compile{said}.",
                    file = shown(file),
                    said = aside(said)
                )
            }
            Self::NoTestlib(file) => {
                let fact = tr!(
                    lang,
                    "{file}에 필요한 testlib.h가 그 폴더에도 상위 폴더에도 없습니다.",
                    "{file} needs testlib.h, which is neither in its folder nor above it.",
                    file = shown(file)
                );
                let advice = tr!(
                    lang,
                    "testcase-ac 저장소 전체를 clone하거나, github.com/MikeMirzayanov/testlib의 testlib.h를 그 폴더에 넣으세요.",
                    "Clone all of testcase-ac's repository, or put testlib.h from github.com/MikeMirzayanov/testlib in the folder."
                );
                return (fact, advice);
            }
            Self::Tool(_, error) if matches!(**error, toolchain::Error::Interrupted) => return tool_error(error, lang),
            Self::Tool(file, error) => {
                let ((fact, advice), file) = (tool_error(error, lang), shown(file));
                return (
                    tr!(
                        lang,
                        "문제 폴더의 {file} 파일을 실행할 수 없습니다. {fact}",
                        "The problem's {file} cannot be run. {fact}"
                    ),
                    advice,
                );
            }
            Self::Failed { file, on, ending } => {
                let (on, how) =
                    (on.describe(file, lang).map(|on| aside(&on)).unwrap_or_default(), ending.describe(lang));
                let fact = tr!(
                    lang,
                    "{file} 실행에 실패했습니다{on}: {how}.",
                    "{file} failed{on}: {how}.",
                    file = shown(file)
                );
                if !["No module named", "FileNotFound", "Cannot find module", "ENOENT"]
                    .iter()
                    .any(|sign| how.contains(sign))
                {
                    return (fact, mend());
                }
                let advice = tr!(
                    lang,
                    "gridrun은 복사본을 실행하므로, 폴더의 파일 중에서는 바로 옆에 있는 헤더와 import한 Python 파일만 쓸 수 있습니다.",
                    "gridrun runs a copy, which gets from the folder only the headers and the imported Python files right beside it."
                );
                return (fact, advice);
            }
            Self::Invalid { input, validator, said } => {
                let input = match input {
                    Origin::File(file) => shown(file),
                    Origin::Seed { generator, seed } => {
                        tr!(lang, "{file} (시드 {seed})", "{file} with the seed {seed}", file = shown(generator))
                    }
                    Origin::Given | Origin::Shrunk => tr!(lang, "빈 입력", "The empty input"),
                };
                let fact = tr!(
                    lang,
                    "{input}: {validator}의 검사를 통과하지 못하는 입력입니다{said}.",
                    "{input} gives an input that {validator} refuses{said}.",
                    validator = printable(validator),
                    said = aside(said)
                );
                return (fact, one_of_two(lang));
            }
            Self::Contradicts { reference, answer, difference } => {
                let how = match difference {
                    Difference::Lines { line, expected, got } => tr!(
                        lang,
                        "{line}번 줄: 파일은 {expected}, 출력은 {got}",
                        "in line {line} the file has {expected}, and it prints {got}",
                        expected = quoted(expected),
                        got = quoted(got)
                    ),
                    Difference::Refused { checker, said } => format!("{}: {said}", printable(checker)),
                };
                let (reference, answer) = (shown(reference), printable(answer));
                return (
                    tr!(
                        lang,
                        "{reference}의 출력이 {answer} 파일과 다릅니다({how}).",
                        "{reference} contradicts {answer} ({how})."
                    ),
                    one_of_two(lang),
                );
            }
            Self::RefusesAnswer { checker, on, said } => tr!(
                lang,
                "{file}: 정답을 오답으로 판정합니다{on}{said}.",
                "{file} refuses the right answer{on}{said}.",
                file = shown(checker),
                on = on.describe(checker, lang).map(|on| aside(&on)).unwrap_or_default(),
                said = if said.is_empty() { String::new() } else { format!(": {said}") }
            ),
        };
        (fact, mend())
    }
}

fn one_of_two(lang: Lang) -> String {
    tr!(
        lang,
        "둘 중 틀린 쪽을 고치거나 문제를 만든 사람에게 알려 주세요.",
        "Fix whichever is wrong, or tell whoever set the problem."
    )
}

fn missing(part: Part, layout: Layout, folder: &str, lang: Lang) -> (String, String) {
    let (what, in_testcase_ac, in_kattis) = match part {
        Part::Cases => (
            lang.pick("채점할 케이스가", "no case to judge on"),
            "sample_1.in + sample_1.out, generator* + correct*",
            "data/secret/1.in + 1.ans",
        ),
        Part::Reference => {
            (lang.pick("정답 코드가", "no reference program"), "correct.py, correct.cpp, …", "submissions/accepted/")
        }
        Part::Generator => (lang.pick("입력 생성기가", "no generator"), "generator.py, generator.cpp, …", ""),
        Part::Validator => (
            lang.pick("입력을 검사할 validator가", "no validator"),
            "validator.py, validator.cpp, …",
            "input_validators/",
        ),
        Part::Checker => (
            lang.pick("스페셜 저지에 필요한 체커가", "no checker, though it says that it needs one"),
            "checker.py, checker.cpp, …",
            "output_validators/",
        ),
        Part::Statement => (lang.pick("문제 설명이", "no statement"), "description.md", "statement/problem.*.md"),
        Part::Editorial => (lang.pick("해설이", "no editorial"), "", "solution/solution.*.md"),
    };
    let advice = match if layout == Layout::Kattis { in_kattis } else { in_testcase_ac } {
        "" => tr!(lang, "이 폴더의 형식에는 원래 그런 파일이 없습니다.", "Its layout has no place for one."),
        files => tr!(lang, "필요한 파일: {files}", "This is missing: {files}"),
    };
    (tr!(lang, "{folder} 폴더에 {what} 없습니다.", "{folder} has {what}."), advice)
}

impl Origin {
    /// `None` where the input is what `file` itself makes, with no more to say.
    fn describe(&self, file: &str, lang: Lang) -> Option<String> {
        Some(match self {
            Self::File(own) if own == file => return None,
            Self::File(input) => tr!(lang, "입력: {input}", "on {input}", input = printable(input)),
            Self::Seed { generator, seed } if generator == file => tr!(lang, "시드 {seed}", "with the seed {seed}"),
            Self::Seed { generator, seed } => {
                tr!(
                    lang,
                    "입력: {generator}, 시드 {seed}",
                    "on the input of {generator} for the seed {seed}",
                    generator = printable(generator)
                )
            }
            Self::Given => tr!(lang, "주어진 입력", "on the given input"),
            Self::Shrunk => tr!(lang, "줄인 입력", "on a shrunk input"),
        })
    }
}

impl Ending {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Exceeded(Excess::Cpu | Excess::Wall, limits) => {
                tr!(
                    lang,
                    "{seconds}초 안에 끝나지 않음",
                    "it does not end within {seconds} s",
                    seconds = limits.cpu.as_secs_f64()
                )
            }
            Self::Exceeded(Excess::Memory, limits) => {
                tr!(lang, "메모리 {most} MB 초과", "it needs more than {most} MB", most = limits.memory >> 20)
            }
            Self::Exceeded(Excess::Output, _) => tr!(lang, "출력이 너무 많음", "it writes too much"),
            Self::Exited(Exit::Code(code), said) => {
                tr!(lang, "종료 코드 {code}{said}", "exit code {code}{said}", said = aside(said))
            }
            Self::Exited(_, said) => tr!(lang, "비정상 종료{said}", "it crashed{said}", said = aside(said)),
        }
    }
}

impl Unused {
    pub(crate) fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::UnknownFile => lang.pick("역할을 알 수 없는 파일", "its name has no role in this problem"),
            Self::UnknownKey => lang.pick("metadata.yaml의 알 수 없는 설정", "an unknown setting in metadata.yaml"),
            Self::UnknownLanguage => {
                lang.pick("gridrun이 실행할 수 없는 프로그램", "a program that gridrun cannot run")
            }
            Self::AnswerWithoutInput => lang.pick("짝이 되는 입력이 없는 출력", "an output without its input"),
            Self::NoAnswer => lang.pick(
                "정답 파일도 정답 코드도 없음",
                "neither an output file nor a reference program gives its answer",
            ),
            Self::GeneratorWithoutReference => lang.pick(
                "정답 코드(correct*)가 없어 채점에 쓸 수 없음",
                "judging with it needs a reference program, correct*",
            ),
            Self::SecondChecker => lang.pick("체커는 하나만 사용", "only one checker is used"),
        }
    }
}
