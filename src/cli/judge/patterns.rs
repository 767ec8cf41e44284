//! The files that a pattern stands for. Windows' shells leave `*.py` to the program.

use crate::repository::{Reason, Skipped};
use std::path::{Path, PathBuf};

/// What a pattern matches, or else the path itself.
pub(super) fn expand(path: &Path, skipped: &mut Skipped) -> Vec<PathBuf> {
    let mut matches = Vec::new();
    for found in matches_of(path) {
        match found {
            Ok(path) => matches.push(path),
            Err(error) => skipped.add(Reason::unreadable(error.error()), error.path()),
        }
    }
    // For `*/main.py` no folder is listed, so one that is locked would only seem to lack the file.
    for folder in path.ancestors().skip(1).flat_map(matches_of).flatten().filter(|path| path.is_dir()) {
        folder.read_dir().err().into_iter().for_each(|error| skipped.add(Reason::unreadable(&error), &folder));
    }
    if matches.is_empty() { vec![path.to_owned()] } else { matches }
}

fn matches_of(path: &Path) -> impl Iterator<Item = glob::GlobResult> + use<> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    pattern.and_then(|pattern| glob::glob(pattern).ok()).into_iter().flatten()
}
