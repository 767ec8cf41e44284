//! Which folders are problems, and where the one of a given name lies.

use super::contents::Titles;
use super::files::Files;
use super::{kattis, testcase_ac};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, FilterEntry, IntoIter, WalkDir};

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

/// The problems at any depth whose path ends in `name`, such as `1012` or `boj/1012`, in order.
pub(crate) fn named(root: &Path, name: &Path) -> Vec<PathBuf> {
    let folders = folders(root).flatten().map(DirEntry::into_path);
    folders.filter(|path| path.ends_with(name) && likeness(path) > Likeness::None).collect()
}

/// Every problem at any depth, in order. The folders of cases within one are no problems of their own.
pub(crate) fn all(root: &Path) -> Vec<(PathBuf, Likeness)> {
    let (mut walk, mut found) = (folders(root), Vec::new());
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let likeness = likeness(entry.path());
        if likeness == Likeness::Whole || likeness == Likeness::Cases && entry.depth() > 0 {
            found.push((entry.into_path(), likeness));
            walk.skip_current_dir();
        }
    }
    found
}

/// A problem's title by language, without reading the rest of it.
pub(crate) fn titles(path: &Path) -> Titles {
    let files = Files::new(path);
    if kattis::is_package(path) { kattis::titles(files) } else { testcase_ac::titles(files) }.unwrap_or_default()
}

/// Hidden folders are left out.
fn folders(root: &Path) -> FilterEntry<IntoIter, fn(&DirEntry) -> bool> {
    WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(|entry| {
        entry.file_type().is_dir() && (entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
    })
}
