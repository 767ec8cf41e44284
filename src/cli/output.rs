//! Results on standard output, and files, which appear whole or not at all and never over the user's own.

use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::export::Files;
use crate::lang::{io_cause, printable};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// Writes styled text to standard output.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    anstream::stdout().write_all(text.as_bytes()).map_err(Failure::output)
}

/// Prints a verdict, which stands even if nobody reads it to the end.
pub(super) fn print_verdict(text: &str, status: Status) -> Result<Status, Failure> {
    match print(text) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

/// Writes text that has no styles to standard output, as it is.
pub(super) fn print_plain(text: &str) -> Result<(), Failure> {
    let mut stdout = std::io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Failure::output)
}

/// Writes what a folder's program printed: exactly to a pipe or a file, and as plain text to a terminal.
pub(super) fn print_foreign(text: &str) -> Result<(), Failure> {
    if io::stdout().is_terminal() { print_plain(&printable_lines(text)) } else { print_plain(text) }
}

pub(super) fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

#[derive(clap::Args)]
pub(super) struct Overwrite {
    #[arg(long, help = pick("이미 있는 파일을 덮어씁니다", "Replace a file that exists"))]
    pub force: bool,
}

/// A path that was checked before the work, so that no work is lost to it.
pub(super) struct Target {
    pub path: PathBuf,
    force: bool,
}

impl Target {
    pub(super) fn new<'a>(
        path: &Path,
        overwrite: &Overwrite,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self, Failure> {
        let name = ui::shown(path);
        if path.is_dir() {
            return Err(Failure::new(
                say!("파일이 아니라 폴더입니다: {name}", "{name} is a folder"),
                pick("파일 이름을 쓰세요", "give a file's name"),
            ));
        }
        if path.is_file() {
            let is_stdin = || {
                same_file::Handle::stdin()
                    .is_ok_and(|stdin| same_file::Handle::from_path(path).is_ok_and(|file| file == stdin))
            };
            if inputs.into_iter().any(|input| same_file::is_same_file(input, path).unwrap_or(false)) || is_stdin() {
                return Err(Failure::new(
                    say!("입력 파일을 덮어쓸 수 없습니다: {name}", "{name} is an input, and is never replaced"),
                    pick("다른 이름을 쓰세요", "choose another name"),
                ));
            }
        }
        if path.symlink_metadata().is_ok() && !overwrite.force {
            return Err(exists(path));
        }
        Ok(Self { path: path.to_owned(), force: overwrite.force })
    }

    pub(super) fn of_report<'a>(
        path: &Path,
        overwrite: &Overwrite,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self, Failure> {
        if !is_page(path) {
            let name = ui::shown(path);
            return Err(Failure::new(
                say!("보고서는 HTML 파일로만 저장할 수 있습니다: {name}", "a report is a web page, unlike {name}"),
                pick("이름을 .html로 끝내세요", "end the name in .html"),
            ));
        }
        Self::new(path, overwrite, inputs)?.probed()
    }

    /// Fails now if the file could not be written later.
    pub(super) fn probed(self) -> Result<Self, Failure> {
        self.draft().map_err(|error| unwritable(&self.path, &error))?;
        Ok(self)
    }

    pub(super) fn write(&self, content: &[u8]) -> Result<(), Failure> {
        let written = self.draft().and_then(|mut draft| {
            draft.write_all(content)?;
            Ok(if self.force { draft.persist(&self.path) } else { draft.persist_noclobber(&self.path) }?)
        });
        written.map(drop).map_err(|error| unwritable(&self.path, &error))
    }

    fn draft(&self) -> io::Result<tempfile::NamedTempFile> {
        // Made as an ordinary file, so that it gets ordinary permissions.
        tempfile::Builder::new().prefix(".gridrun-").make_in(folder_of(&self.path), |path| fs::File::create_new(path))
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn exists(path: &Path) -> Failure {
    Failure::new(
        say!("이미 있는 파일입니다: {name}", "{name} already exists", name = ui::shown(path)),
        pick("다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요", "choose another name, or add --force to replace it"),
    )
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Failure {
    let (name, cause) = (ui::shown(path), io_cause(ui::lang(), error));
    let advice = match error.kind() {
        io::ErrorKind::NotFound => pick("그 폴더를 먼저 만드세요", "create its folder first"),
        _ => pick("쓰기 권한이 있는 폴더를 고르세요", "choose a folder that you may write to"),
    };
    Failure::new(say!("{name}에 쓸 수 없습니다 ({cause})", "cannot write {name} ({cause})"), advice)
}

/// Writes a page or picture to its target, or else to a temporary file, and opens it if asked.
pub(super) fn deliver(content: &str, target: Option<&Target>, open: bool) -> Result<(), Failure> {
    let path = match target {
        Some(target) => target.write(content.as_bytes()).map(|()| target.path.clone())?,
        None => temporary_page(content).map_err(|error| unwritable(&std::env::temp_dir(), &error))?,
    };
    let name = ui::shown(&path);
    ui::note(&say!("저장했습니다: {name}", "wrote {name}"));
    if open && open::that_detached(std::path::absolute(&path).unwrap_or(path)).is_err() {
        ui::note(pick(
            "브라우저를 열지 못했습니다. 위 파일을 직접 여세요",
            "could not start a browser; open that file yourself",
        ));
    }
    Ok(())
}

/// The file is kept, since the browser reads it after gridrun has ended.
fn temporary_page(content: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("gridrun-").suffix(".html").tempfile()?;
    file.write_all(content.as_bytes())?;
    Ok(file.keep()?.1)
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub(super) fn is_page(path: &Path) -> bool {
    has_extension(path, "html") || has_extension(path, "htm")
}

/// The path must be new, or an empty folder.
pub(super) fn write_folder(path: &Path, files: &Files) -> Result<(), Failure> {
    if path.symlink_metadata().is_ok() && !fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Failure::new(
            say!(
                "{name}: 이미 있고, 빈 폴더가 아닙니다",
                "{name} exists, and is not an empty folder",
                name = ui::shown(path)
            ),
            pick(
                "새 폴더 이름을 쓰세요. 내용이 있는 폴더는 덮어쓰지 않습니다",
                "name a new folder; one that is not empty is never replaced",
            ),
        ));
    }
    fill_folder(path, files).map_err(|error| unwritable(path, &error))
}

/// Writes everything aside first, so that a failure leaves nothing.
fn fill_folder(path: &Path, files: &Files) -> io::Result<()> {
    let exists = path.is_dir();
    let beside = if exists { path } else { folder_of(path) };
    fs::create_dir_all(beside)?;
    let aside = tempfile::Builder::new().prefix(".gridrun-").tempdir_in(beside)?;
    let draft = aside.path().join("draft");
    for (name, text) in files {
        let file = draft.join(name);
        fs::create_dir_all(folder_of(&file))?;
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
