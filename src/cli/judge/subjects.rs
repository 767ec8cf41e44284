//! The programs that a command line names: files, folders, patterns or a command.

use super::options::Options;
use super::patterns;
use crate::cli::Failure;
use crate::cli::shell::{path_word, quoted};
use crate::cli::ui::{self, pick, say};
use crate::lang::printable;
use crate::repository::{Reason, Skipped, files_in, named_for_others, usual_reason};
use crate::toolchain::languages::{self, Language, SUPPORTED};
use crate::toolchain::{Error, Submission};
use std::path::{Path, PathBuf};

pub(super) enum Subject {
    File(PathBuf),
    /// A file in a folder, which the user did not name.
    Found(PathBuf),
    Command(String),
}

impl Subject {
    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::File(path) | Self::Found(path) = self { Some(path) } else { None }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::File(path) | Self::Found(path) => path.to_string_lossy().into_owned(),
            Self::Command(line) => line.clone(),
        }
    }

    /// The name without the folders above it.
    pub(super) fn short_name(&self) -> String {
        self.path().and_then(Path::file_name).map_or_else(|| self.name(), |name| name.to_string_lossy().into_owned())
    }

    pub(super) fn submission(&self) -> Result<Submission, Error> {
        self.path().map_or_else(|| Ok(Submission::Command(self.name())), Submission::read)
    }
}

pub(super) fn subjects(options: &Options, skipped: &mut Skipped) -> Result<Vec<Subject>, Failure> {
    let mut subjects: Vec<Subject> = options.cmd.iter().cloned().map(Subject::Command).collect();
    for path in &options.sources {
        let mut tools = languages::ALL.iter().flat_map(|language| language.tools).map(|words| words[0]).chain(["java"]);
        if !path.exists() && tools.any(|tool| path == Path::new(tool)) {
            return Err(Failure::new(
                say!("파일이 아니라 명령입니다: {name}", "{name} is a command, not a file", name = ui::shown(path)),
                pick("그것은 빼고 소스 파일 이름만 쓰세요", "leave it out, and name only the source file"),
            ));
        }
        let before = subjects.len();
        for path in patterns::expand(path, skipped) {
            if path.is_dir() {
                subjects.extend(sources_in(&path, options, skipped).into_iter().map(Subject::Found));
            } else {
                subjects.push(Subject::File(path));
            }
        }
        if subjects.len() == before {
            let name = ui::shown(path);
            return Err(match pointer_to_standings(options).filter(|_| skipped.has(Reason::NamesAnother)) {
                Some(pointer) => Failure::new(
                    say!("{name} 폴더에 이 문제의 풀이가 없습니다", "{name} holds no program for this problem"),
                    pointer,
                ),
                None => Failure::new(
                    say!("{name} 폴더에 소스 파일이 없습니다", "{name} holds no source file"),
                    SUPPORTED.get(ui::lang()),
                ),
            });
        }
    }
    Ok(subjects)
}

fn sources_in(folder: &Path, options: &Options, skipped: &mut Skipped) -> Vec<PathBuf> {
    let files = files_in(folder, skipped, usual_reason).into_iter();
    let (mut sources, others): (Vec<_>, Vec<_>) = files.partition(|file| Language::of(file, false).is_some());
    others.iter().for_each(|file| skipped.add(Reason::NoSource, file));
    let mut is_for_another = named_for_others(&options.of.problem, folder, &sources).into_iter();
    for file in sources.extract_if(.., |_| is_for_another.next() == Some(true)) {
        skipped.add(Reason::NamesAnother, &file);
    }
    sources
}

/// For the first folder among the sources.
pub(super) fn pointer_to_standings(options: &Options) -> Option<String> {
    let folder = printable(&quoted(&path_word(options.sources.iter().find(|path| path.is_dir())?)?));
    Some(say!(
        "파일마다 문제를 찾아 채점하고 멤버별로 보려면: gridrun standings {folder}",
        "To judge each file as its own problem, member by member: gridrun standings {folder}"
    ))
}
