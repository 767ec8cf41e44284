//! The files in a folder and below it.

use super::skipped::{Reason, Skipped};
use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Folders that hold nothing of a learner's own.
const TOOL_FOLDERS: [&str; 4] = ["node_modules", "target", "venv", "__MACOSX"];
/// A virtual environment has one of these, whatever its name.
const ENVIRONMENT_MARKS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];

/// In the order of their names. `why_skipped` is asked about each folder before what it holds.
pub(crate) fn files_in(
    folder: &Path,
    skipped: &mut Skipped,
    mut why_skipped: impl FnMut(&DirEntry) -> Option<Reason>,
) -> Vec<PathBuf> {
    let (mut walk, mut files) = (WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter(), Vec::new());
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let kind = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
                skipped.add(Reason::Unreadable(kind), error.path().unwrap_or(folder));
                continue;
            }
        };
        match (why_skipped(&entry), entry.path().metadata()) {
            (Some(reason), _) => {
                skipped.add(reason, entry.path());
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
            }
            (_, Err(error)) => skipped.add(Reason::unreadable(&error), entry.path()),
            (_, Ok(target)) if target.is_file() => files.push(entry.into_path()),
            (_, Ok(target)) if !target.is_dir() => skipped.add(Reason::Special, entry.path()),
            _ if entry.path_is_symlink() => skipped.add(Reason::Link, entry.path()),
            _ => {}
        }
    }
    files
}

/// What every walk passes over.
pub(crate) fn usual_reason(entry: &DirEntry) -> Option<Reason> {
    let (name, path) = (entry.file_name(), entry.path());
    let is_tools = || {
        TOOL_FOLDERS.iter().any(|&folder| name == folder)
            || ENVIRONMENT_MARKS.iter().any(|mark| path.join(mark).exists())
    };
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    is_hidden.then_some(Reason::Hidden).or_else(|| (path.is_dir() && is_tools()).then_some(Reason::ToolFolder))
}
