//! Which folders are problems, and where the one of a given name lies.

use super::files::Files;
use super::{kattis, testcase_ac};
use std::path::{Path, PathBuf};

/// How much a folder is like a problem. A learner's own folder often has a few cases too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    None,
    /// Nothing could be judged on it.
    Fragment,
    Cases,
    /// It has a reference, or a layout's own settings.
    Whole,
}

pub(crate) fn likeness(path: &Path) -> Likeness {
    match path.is_dir() {
        true if kattis::is_package(path) => Likeness::Whole,
        true => testcase_ac::likeness(Files::new(path)),
        false => Likeness::None,
    }
}

/// The problems at any depth whose path ends in `name`, such as `1012` or `boj/1012`, in order. Hidden folders are left out.
pub(crate) fn named(root: &Path, name: &Path) -> Vec<PathBuf> {
    let mut walk = ignore::WalkBuilder::new(root);
    walk.standard_filters(false).hidden(true).follow_links(true);
    walk.filter_entry(|entry| entry.file_type().is_some_and(|kind| kind.is_dir()));
    let folders = walk.build().flatten().map(ignore::DirEntry::into_path);
    let mut found: Vec<PathBuf> =
        folders.filter(|path| path.ends_with(name) && likeness(path) > Likeness::None).collect();
    found.sort();
    found
}
