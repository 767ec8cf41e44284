//! What a repository's walk passes over: `--exclude`, `.gitignore`, build output, and the problems' own folders.

use super::name::composed;
use super::problems::Problems;
use super::skipped::Reason;
use super::walk::usual_reason;
use encoding_rs::UTF_8;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use std::path::{Path, PathBuf};
use walkdir::DirEntry;

const BUILD_FOLDERS: [&str; 9] =
    ["build", "out", "dist", "obj", "x64", "CMakeFiles", "__pycache__", "site-packages", "cmake-build-"];

/// A pattern of `--exclude`, written as a line of a `.gitignore` at the repository's top.
#[derive(Clone)]
pub(crate) struct Exclusion {
    pub pattern: String,
    matcher: Gitignore,
    /// What it names as a path, such as one that was dragged into the terminal.
    path: Option<PathBuf>,
    pub has_matched: bool,
}

impl Exclusion {
    pub(crate) fn new(pattern: &str) -> Option<Self> {
        let line = composed(pattern).replace(std::path::MAIN_SEPARATOR, "/");
        let line = line.strip_prefix("./").map_or(line.clone(), |rest| format!("/{rest}"));
        let matcher = GitignoreBuilder::new(".").add_line(None, &line).ok()?.build().ok()?;
        let path = Path::new(pattern).canonicalize().ok();
        Some(Self { pattern: pattern.to_owned(), matcher, path, has_matched: false })
    }
}

pub(crate) struct Ignored {
    /// The repository's own path, without links, and as it was given.
    whole: PathBuf,
    root: PathBuf,
    pub exclusions: Vec<Exclusion>,
    /// The `.gitignore` of each folder above the entry at hand, the outermost first.
    files: Vec<(PathBuf, Gitignore)>,
}

impl Ignored {
    pub(crate) fn new(root: &Path, exclusions: Vec<Exclusion>) -> Self {
        let whole = root.canonicalize().unwrap_or_else(|_| root.to_owned());
        // The folder may be a part of a git repository, or an archive of one without its history.
        let above = whole.ancestors().position(|folder| folder.join(".git").exists()).unwrap_or(0);
        let mut files: Vec<_> = whole.ancestors().take(above + 1).map(gitignore_in).collect();
        files.reverse();
        Self { whole, root: root.to_owned(), exclusions, files }
    }

    /// The entries must come in the order of a walk.
    pub(super) fn reason(&mut self, entry: &DirEntry, problems: &Problems) -> Option<Reason> {
        let (file, is_folder) = (entry.path().strip_prefix(&self.root).ok()?, entry.file_type().is_dir());
        let (whole, mut is_excluded) = (self.whole.join(file), false);
        for exclusion in &mut self.exclusions {
            let is_match = |path: &Path| exclusion.matcher.matched(composed(path), is_folder).is_ignore();
            // A shell completes the path with the repository's folder before it.
            let matches = is_match(file)
                || exclusion.path.as_ref() == Some(&whole)
                || exclusion.pattern.contains(std::path::is_separator) && is_match(entry.path());
            exclusion.has_matched |= matches;
            is_excluded |= matches;
        }
        while self.files.pop_if(|(folder, _)| !whole.starts_with(folder)).is_some() {}
        let mut rulings = self.files.iter().rev().filter_map(|(folder, lines)| {
            Some(lines.matched(composed(whole.strip_prefix(folder).ok()?), is_folder))
                .filter(|ruling| !ruling.is_none())
        });
        let reason = (is_excluded.then_some(Reason::Excluded))
            .or_else(|| usual_reason(entry))
            .or_else(|| rulings.next()?.is_ignore().then_some(Reason::Ignored))
            .or_else(|| (is_folder && is_build_output(file)).then_some(Reason::ToolFolder))
            .or_else(|| problems.has_programs_in(&whole).then_some(Reason::ProblemFolder));
        self.files.extend((is_folder && reason.is_none()).then(|| gitignore_in(&whole)));
        reason
    }
}

/// The lines are composed as the paths are. Git too drops a line that is no pattern.
fn gitignore_in(folder: &Path) -> (PathBuf, Gitignore) {
    let (bytes, mut builder) =
        (std::fs::read(folder.join(".gitignore")).unwrap_or_default(), GitignoreBuilder::new("."));
    composed(&*UTF_8.decode(&bytes).0).lines().for_each(|line| drop(builder.add_line(None, line)));
    (folder.to_owned(), builder.build().unwrap_or_else(|_| Gitignore::empty()))
}

fn is_build_output(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    // At the top, `bin` may be a member called 빈, and Rust keeps its programs in `src/bin`.
    let is_bin = name == "bin" && folder != Path::new("bin") && !folder.ends_with("src/bin");
    is_bin || BUILD_FOLDERS.iter().any(|&known| name == known || known.ends_with('-') && name.starts_with(known))
}
