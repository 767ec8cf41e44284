//! The argument that names a problem, and what to say when it names none.

use super::Failure;
use super::args::near_miss;
use super::shell;
use super::ui::{self, pick, say};
use crate::Problem;
use crate::catalog::fold_name;
use crate::folder::{self, Likeness};
use crate::lang::{clipped, printable};
pub(super) use crate::repository::Named;
use crate::typeset;
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The fewest digits of a problem's number. `shark2` and `main1` are slips of another kind.
const NUMBER_DIGITS: usize = 3;

/// So many folders of one name are listed.
const MOST_LISTED: usize = 5;

static PROBLEMS: OnceLock<Option<PathBuf>> = OnceLock::new();

/// Takes `--problems` ahead of parsing, since a wrong name is to be reported before any missing argument.
pub(super) fn set_up(arguments: &[OsString]) {
    let chosen =
        ui::flag_value(arguments, "--problems").map(OsString::from).or_else(|| std::env::var_os("GRIDRUN_PROBLEMS"));
    PROBLEMS.get_or_init(|| chosen.filter(|path| !path.is_empty()).map(PathBuf::from));
}

pub(super) fn problems_folder() -> Option<&'static Path> {
    PROBLEMS.get()?.as_deref()
}

fn find(word: &OsStr) -> Result<Named, Unknown> {
    let (name, path) = (word.to_string_lossy(), Path::new(word));
    let (likeness, shown) = (folder::likeness(path), printable(&name));
    // A built-in name is matched by its letters alone, which `./shark` has too. `shark/` is how a shell completes the
    // name where the learner keeps their programs and cases in such a folder.
    let is_path = name.contains(std::path::is_separator) && (name.starts_with('.') || likeness == Likeness::Whole);
    if let Some(problem) = Problem::find(&name).filter(|_| !is_path) {
        if likeness == Likeness::Whole {
            ui::note(&say!(
                "내장된 문제를 씁니다. 이름이 같은 폴더를 쓰려면 이렇게 쓰세요: ./{shown}",
                "using the built-in problem; for the folder of that name, write ./{shown}"
            ));
        }
        return Ok(Named::BuiltIn(problem));
    }
    let root = problems_folder().filter(|_| !name.is_empty() && !is_path && likeness < Likeness::Whole);
    let found = root.map(|root| folder::named(root, path)).unwrap_or_default();
    match (likeness, &found[..]) {
        (Likeness::None | Likeness::Fragment, [only]) => Ok(Named::Folder(only.clone())),
        (Likeness::None, _) | (Likeness::Fragment, [_, _, ..]) => Err(Unknown(name.into_owned(), found)),
        (_, others) => {
            if let Some(other) = others.iter().find(|other| !same_file::is_same_file(other, path).unwrap_or(false)) {
                ui::note(&say!(
                    "현재 폴더의 {shown} 폴더를 씁니다. --problems 아래의 문제를 쓰려면 경로를 쓰세요: {other}",
                    "using the folder {shown} here; for the problem under --problems, write its path: {other}",
                    other = ui::shown(other)
                ));
            }
            Ok(Named::Folder(path.to_owned()))
        }
    }
}

/// What to type for this folder, so that it is not taken for a built-in problem.
pub(super) fn word_for(path: &Path) -> Option<String> {
    let word = shell::path_word(path)?;
    Some(if Problem::find(&word).is_some() && path.is_relative() && !word.starts_with('.') {
        format!("./{word}")
    } else {
        word
    })
}

pub(super) fn check_problems_folder() -> &'static str {
    pick(
        "--problems나 환경 변수 GRIDRUN_PROBLEMS의 경로를 확인하세요",
        "check the path of --problems or GRIDRUN_PROBLEMS",
    )
}

pub(super) fn name_one() -> String {
    say!(
        "shark 같은 문제 이름을 먼저 쓰세요. 목록은 `gridrun list`로 볼 수 있습니다",
        "name a problem first, such as shark; `gridrun list` shows them all"
    )
}

#[derive(Clone)]
pub(super) struct Parser;

impl TypedValueParser for Parser {
    type Value = Named;

    fn parse_ref(&self, command: &clap::Command, arg: Option<&clap::Arg>, value: &OsStr) -> Result<Named, clap::Error> {
        OsStringValueParser::new().try_map(|word| find(&word)).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().iter().map(|problem| PossibleValue::new(problem.id()))))
    }
}

/// What stood in the problem's place, and the folders of that name if there are several.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Unknown(String, Vec<PathBuf>);

impl Unknown {
    pub(super) fn failure(&self) -> Failure {
        let (name, shown) = (self.0.as_str(), clipped(&printable(&self.0), 80));
        let no_name =
            |advice| Failure::new(say!("문제 이름이 아닙니다: {shown}", "`{shown}` is not a problem's name"), advice);
        if let Some(failure) = self.of_folder(&shown) {
            return failure;
        }
        let folded = fold_name(name);
        let is_number = !folded.is_empty() && folded.chars().all(char::is_numeric);
        let is_path = Path::new(name).extension().is_some() && !name.contains("://") || Path::new(name).exists();
        if folded.is_empty() || is_path && !is_number {
            return no_name(name_one());
        }
        let number = name.split(|c: char| !c.is_numeric()).find(|digits| digits.chars().count() >= NUMBER_DIGITS);
        let bold = |problem: Problem| typeset::paint(typeset::BOLD, problem.id());
        if let Some(id) = number.and_then(Problem::find).map(bold) {
            return no_name(say!("번호만 쓰거나 이 이름을 쓰세요: {id}", "write the number alone, or {id}"));
        }
        // A number that is like a built-in one is another problem, not a slip.
        if !is_number && number.is_none() {
            let names = Problem::all().iter().flat_map(|&problem| problem.names().map(move |name| (name, problem)));
            if let Some(id) = near_miss(&folded, names).map(bold) {
                return no_name(say!("혹시 {id}인가요?", "did you mean {id}?"));
            }
        }
        not_built_in(&shown)
    }

    fn of_folder(&self, shown: &str) -> Option<Failure> {
        let (path, count) = (Path::new(&self.0), self.1.len());
        let root = problems_folder().filter(|root| !root.is_dir()).map(ui::shown);
        Some(if count > 1 {
            let listed: Vec<String> = self.1.iter().take(MOST_LISTED).map(|path| ui::shown(path)).collect();
            Failure::new(
                say!(
                    "이름이 같은 문제 폴더가 {count}개 있습니다: {shown}",
                    "{count} problem folders are named {shown}"
                ),
                say!("경로로 하나를 고르세요: {paths}", "choose one by its path: {paths}", paths = listed.join(", ")),
            )
        } else if let Some(root) = root {
            Failure::new(
                say!("{shown} 문제를 찾을 폴더가 없습니다: {root}", "there is no folder {root} to find {shown} in"),
                check_problems_folder(),
            )
        } else if path.is_dir() {
            Failure::new(
                say!("문제 폴더가 아닙니다: {shown}", "{shown} is not a problem's folder"),
                pick(
                    "문제 폴더에는 correct*, .in과 .out 파일, problem.yaml 중 하나가 있어야 합니다. 새로 만들려면 `gridrun new 폴더`",
                    "that has correct*, or .in and .out files, or problem.yaml; `gridrun new FOLDER` makes one",
                ),
            )
            .advise(name_one())
        } else if path.is_file() && ["zip", "kpp"].iter().any(|ending| super::output::has_extension(path, ending)) {
            Failure::new(
                say!("폴더가 아니라 압축 파일입니다: {shown}", "{shown} is an archive, not a folder"),
                pick("압축을 푼 뒤 그 폴더를 쓰세요", "unpack it, and name the folder"),
            )
        } else if self.0.contains(std::path::is_separator) && !self.0.contains("://") && path.extension().is_none() {
            Failure::new(
                say!("문제 폴더가 없습니다: {shown}", "there is no problem folder {shown}"),
                pick("경로와 현재 폴더를 확인하세요", "check the path and the current folder"),
            )
        } else {
            return None;
        })
    }
}

fn not_built_in(name: &str) -> Failure {
    let message = match problems_folder().map(ui::shown) {
        Some(root) => say!(
            "gridrun에 내장되지 않았고 {root} 아래에도 없는 문제입니다: {name}",
            "the problem {name} is not built in, and no problem folder under {root} has that name"
        ),
        None => say!("gridrun에 내장되지 않은 문제입니다: {name}", "the problem {name} is not built in"),
    };
    let others = pick(
        "다른 문제는 그 폴더의 경로를 쓰세요. github.com/testcase-ac/testcase-ac를 clone했다면 --problems testcase-ac를 붙이세요",
        "for any other, name its folder; with a clone of github.com/testcase-ac/testcase-ac, add --problems testcase-ac",
    );
    Failure::new(
        message,
        pick("내장된 문제는 `gridrun list`로 볼 수 있습니다", "`gridrun list` shows those that are built in"),
    )
    .advise(others.to_owned())
}
