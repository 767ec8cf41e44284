//! Which problem each file solves: what its path says, held against the paths around it.

use super::name::Name;
use super::numbers::Neighbours;
use super::problems::Problems;
use super::reading::{Claim, Parts, Reading, from_the_top, name_of};
use super::vocabulary::{HOME, Site};
use crate::folder;
use crate::toolchain::{Submission, regex};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// The claim of each file. Their paths start within `root`.
///
/// Other sites use the same numbers and titles, so with `reads_sources` a path that names no site is held against its program.
pub(super) fn claims(root: &Path, files: &[PathBuf], problems: &Problems, reads_sources: bool) -> Vec<Claim> {
    let neighbours = neighbours(files);
    // The root's name is a repository's, so `Programmers_Dev_Course` says nothing, where `swea` does.
    let site = Site::named(&Name::new(&folder::name_of(root)).folded());
    let parts = |file| Parts::new(file, site, problems, &neighbours);
    let readings: Vec<Option<Reading>> = files.iter().map(|file| parts(file).read(0)).collect();

    // A folder that holds another problem's solution is no problem's own, whatever its name.
    let subject = |reading: &Reading| reading.claim.problem().map_or(reading.claim, Claim::Number);
    let mut below = HashMap::<&Path, BTreeSet<Claim>>::new();
    for (file, reading) in files.iter().zip(&readings).filter_map(|(file, reading)| Some((file, (*reading)?))) {
        for folder in from_the_top(file).into_iter().take(reading.level) {
            below.entry(folder).or_default().insert(subject(&reading));
        }
    }
    let holds_others = |file, reading: &Reading| {
        below.get(from_the_top(file)[reading.level]).into_iter().flatten().any(|&claim| claim != subject(reading))
    };
    let settled = files.iter().zip(readings).map(|(file, mut reading)| {
        while let Some(refuted) = reading.filter(|reading| reading.is_weak && holds_others(file, reading)) {
            reading = parts(file).read(refuted.level + 1);
        }
        let claim = reading.map_or(Claim::Nothing, |reading| reading.claim);
        let is_home =
            claim.problem().and_then(|problem| problems.all[problem].number).is_some_and(|(site, _)| site == HOME);
        if reads_sources && is_home && !parts(file).names_a_site() && is_for_another_site(&root.join(file)) {
            Claim::OtherSite
        } else {
            claim
        }
    });
    settled.collect()
}

/// By their folder, and by whether they are folders themselves.
fn neighbours(files: &[PathBuf]) -> HashMap<(&Path, bool), Neighbours> {
    let folders: BTreeSet<&Path> = files.iter().flat_map(|file| file.ancestors().skip(1)).collect();
    let paths = folders.into_iter().map(|path| (path, true)).chain(files.iter().map(|file| (&**file, false)));
    let mut neighbours = HashMap::<_, Neighbours>::new();
    for (parent, path, is_folder) in paths.filter_map(|(path, is_folder)| Some((path.parent()?, path, is_folder))) {
        neighbours.entry((parent, is_folder)).or_default().add(&name_of(path, is_folder));
    }
    neighbours
}

/// Programmers and LeetCode ask for a function that reads nothing, and SW Expert Academy for `#1` before each answer.
fn is_for_another_site(file: &Path) -> bool {
    let Ok(Submission::Source { bytes, .. }) = Submission::read(file) else { return false };
    let text = String::from_utf8_lossy(&bytes);
    let has = |pattern| regex(pattern).is_match(&text);
    has(r"\bsolution\s*\(|\b(class|impl) Solution\b")
        && !has(r"\binput\b|stdin|System\.in|\bcin\b|scanf|getchar|fread|readFileSync|open\(0")
        || has(r##"["']#(\{|%d)|<<\s*"#"\s*<<|(print\w*|write|append)\("#"\s*(\+|\)\.append)"##)
}
