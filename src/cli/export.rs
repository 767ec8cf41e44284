//! `gridrun export`.

use super::args::ProblemArg;
use super::output::{self, Overwrite, Target};
use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::export::{self, Files, Tests, domjudge, kattis, oj};
use crate::problem::TaskError;
use std::path::{Path, PathBuf};
use std::{fs, io};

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
    let problem = options.of.problem;
    let tests = Tests::of(problem.definition(), &*problem.task())
        .map_err(|TaskError::Unreadable(error)| Failure::input(problem.id(), &error))?;
    let files = match options.format {
        Format::Kattis => kattis::files(problem.definition(), &tests),
        Format::Domjudge => domjudge::files(problem.definition(), &tests),
        Format::Oj => oj::files(&tests),
    };
    let unwritable = |error: io::Error| output::unwritable(path, &error);
    if output::has_extension(path, "zip") {
        Target::new(path, &options.overwrite, [])?.write(&export::zipped(&files).map_err(unwritable)?)?;
    } else if path.symlink_metadata().is_ok() && !fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Failure::new(
            say!("{name}: 이미 있고, 빈 폴더가 아닙니다", "{name} exists, and is not an empty folder"),
            pick(
                "새 폴더 이름을 쓰세요. 내용이 있는 폴더는 --force로도 덮어쓰지 않습니다",
                "name a new folder; one that is not empty is never replaced, even with --force",
            ),
        ));
    } else {
        write_folder(path, &files).map_err(unwritable)?;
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

/// Writes everything aside first, so that a failure leaves nothing.
fn write_folder(path: &Path, files: &Files) -> io::Result<()> {
    let exists = path.is_dir();
    let beside = if exists { path } else { output::folder_of(path) };
    fs::create_dir_all(beside)?;
    let aside = tempfile::Builder::new().prefix(".gridrun-").tempdir_in(beside)?;
    let draft = aside.path().join("draft");
    for (name, text) in files {
        let file = draft.join(name);
        fs::create_dir_all(output::folder_of(&file))?;
        fs::write(file, text)?;
    }
    if !exists {
        return fs::rename(draft, path);
    }
    // The empty folder may be someone's current one, so it is filled rather than replaced.
    let names: Vec<_> =
        fs::read_dir(&draft)?.map(|entry| entry.map(|entry| entry.file_name())).collect::<io::Result<_>>()?;
    for (done, name) in names.iter().enumerate() {
        fs::rename(draft.join(name), path.join(name)).inspect_err(|_| {
            names[..done].iter().for_each(|name| drop(fs::rename(path.join(name), draft.join(name))))
        })?;
    }
    Ok(())
}
