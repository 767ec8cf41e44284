//! Which folders are problems, and where the one of a given name lies.

use super::files::Files;
use super::{kattis, testcase_ac};
use std::path::{Path, PathBuf};

pub(crate) fn is_problem(path: &Path) -> bool {
    path.is_dir() && (kattis::is_package(path) || testcase_ac::is_problem(Files::new(path)))
}

/// The problems at any depth whose path ends in `name`, such as `1012` or `boj/1012`, in order. Hidden folders are left out.
pub(crate) fn named(root: &Path, name: &Path) -> Vec<PathBuf> {
    let mut walk = ignore::WalkBuilder::new(root);
    walk.standard_filters(false).hidden(true).follow_links(true);
    walk.filter_entry(|entry| entry.file_type().is_some_and(|kind| kind.is_dir()));
    let folders = walk.build().flatten().map(ignore::DirEntry::into_path);
    let mut found: Vec<PathBuf> = folders.filter(|path| path.ends_with(name) && is_problem(path)).collect();
    found.sort();
    found
}
