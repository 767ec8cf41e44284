//! `gridrun export`.

use super::args::{ProblemArg, all_cores};
use super::folder::{self, Opened};
use super::output::{self, Overwrite, Target};
use super::problem::Named;
use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::Problem;
use crate::export::{self, Files, Tests, domjudge, kattis, oj};
use crate::folder::{Fault, Part};
use crate::lang::printable;
use crate::problem::{Task, TaskError};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(long, value_name = "kattis|domjudge|oj", ignore_case = true, help = pick(
        "kattis, domjudge: 그 채점 시스템용 문제 패키지. oj: online-judge-tools용 test 폴더",
        "kattis, domjudge: a problem package for that judge; oj: a test folder for online-judge-tools",
    ))]
    format: Format,
    #[arg(display_order = 1, help = pick("새 폴더나 빈 폴더, 또는 .zip 파일", "A new or empty folder, or a .zip file"))]
    path: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Kattis,
    Domjudge,
    Oj,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let (path, name) = (&options.path, ui::shown(&options.path));
    let files = match &options.of.problem {
        Named::BuiltIn(problem) => of_built_in(*problem, options.format)?,
        Named::Folder(path) => folder::open(path, all_cores(), |opened| of_folder(opened, options.format))?,
    };
    let unwritable = |error| output::unwritable(path, &error);
    if output::has_extension(path, "zip") {
        Target::new(path, &options.overwrite, [])?.write(&export::zipped(&files).map_err(unwritable)?)?;
    } else {
        output::write_folder(path, &files)?;
    }
    ui::note(&say!("파일 {count}개를 {name}에 저장했습니다", "wrote {count} files to {name}", count = files.len()));
    let is_short_name = |stem: &std::ffi::OsStr| {
        stem.as_encoded_bytes().iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    if options.format == Format::Kattis && !path.file_stem().is_none_or(is_short_name) {
        ui::note(pick(
            "Kattis는 패키지 이름에 영어 소문자와 숫자만 허용합니다",
            "Kattis takes only lower-case letters and digits in a package's name",
        ));
    }
    if options.format == Format::Kattis {
        ui::note(pick(
            "DOMjudge에 올리려면 --format domjudge를 쓰세요. DOMjudge 9는 이 패키지를 대소문자 구분 없이 채점합니다",
            "for DOMjudge use --format domjudge; DOMjudge 9 would ignore letter case with this package",
        ));
    }
    Ok(Status::Done)
}

fn of_built_in(problem: Problem, format: Format) -> Result<Files, Failure> {
    let tests = Tests::of(problem.definition(), &*problem.task()).map_err(|error| match error {
        TaskError::Unreadable(error) => Failure::input(problem.id(), &error),
        TaskError::Folder(fault) => {
            let (fact, advice) = fault.describe(ui::lang());
            Failure::new(fact, advice)
        }
    })?;
    Ok(match format {
        Format::Kattis => kattis::files(problem.definition(), &tests),
        Format::Domjudge => domjudge::files(problem.definition(), &tests),
        Format::Oj => oj::files(&tests),
    })
}

fn of_folder(opened: &Opened, format: Format) -> Result<Files, Failure> {
    opened.note_unused(&[]);
    if format == Format::Oj {
        let files = oj::files(&opened.finish(Tests::of_folder(&opened.task))?);
        if opened.task.has_many_answers() {
            ui::note(pick(
                "이 문제는 맞는 출력이 여러 가지인데 oj는 그대로 비교하므로, 맞는 프로그램도 틀렸다고 할 수 있습니다",
                "this problem has several right outputs, but oj compares exactly, so it may fail a right program",
            ));
        }
        return Ok(files);
    }
    let package = opened.finish(export::folder::package(&opened.task, format == Format::Domjudge))?;
    for file in package.left_out.iter().map(|file| printable(file)) {
        ui::note(&say!(
            "{file} 파일은 뺐습니다. validator는 Python, C, C++로 쓴 것만 내보낼 수 있습니다",
            "left out {file}, since only a validator in Python, C or C++ can be exported"
        ));
    }
    let folder = opened.folder;
    let lacking = [(folder.references.is_empty(), Part::Reference), (folder.validators.is_empty(), Part::Validator)];
    let lacking = lacking.into_iter().filter(|&(lacks, _)| lacks).map(|(_, part)| Fault::Missing(part, folder.layout));
    lacking.chain(folder.missing_statement()).for_each(|fault| folder::note(&folder.path, &fault));
    Ok(package.files)
}
