//! A folder of learners' programs: which files are solutions, to which problem, and whose. None of them is run here.
//!
//! `walk` lists the files, `claims` reads each path against the known `problems`, and `members` says whose it is.

mod authors;
mod claims;
mod ignored;
mod members;
mod name;
mod numbers;
mod problems;
mod reading;
mod skipped;
#[cfg(test)]
mod tests;
mod titles;
mod vocabulary;
mod walk;

pub(crate) use authors::GitError;
pub(crate) use ignored::{Exclusion, Ignored};
pub(crate) use members::{Members, Whose};
pub(crate) use problems::{Known, Named, Problems};
pub(crate) use skipped::{Reason, Skipped};
pub(crate) use walk::{files_in, usual_reason};

use crate::toolchain::languages::Language;
use claims::claims;
use reading::Claim;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(crate) struct Solution {
    pub path: PathBuf,
    /// The path within the repository.
    pub file: PathBuf,
    pub member: String,
    /// Its index among the known problems.
    pub problem: usize,
    /// False if only a title names the problem, which another problem may have too.
    pub has_number: bool,
}

pub(crate) struct Repository {
    /// In the order of the problems, and then of the paths.
    pub solutions: Vec<Solution>,
    /// Those who have solved only unknown problems are members too.
    pub members: BTreeSet<String>,
    pub skipped: Skipped,
}

impl Repository {
    pub(crate) fn read(root: &Path, problems: &Problems, ignored: &mut Ignored, members: &Members) -> Self {
        let mut skipped = Skipped::default();
        let mut files = Vec::new();
        for path in files_in(root, &mut skipped, |entry| ignored.reason(entry, problems)) {
            match path.strip_prefix(root) {
                Ok(file) if vocabulary::is_program(file) => files.push(file.to_owned()),
                _ => skipped.add(Reason::NoSource, &path),
            }
        }
        let claims = claims(root, &files, problems, true);
        let (claimed, nameless): (Vec<_>, Vec<_>) =
            files.into_iter().zip(claims).partition(|file| file.1 != Claim::Nothing);
        nameless.into_iter().for_each(|(file, _)| skipped.add(Reason::Nameless, &root.join(file)));
        let (mut solutions, mut names) = (Vec::new(), BTreeSet::new());
        for (member, (file, claim)) in members.of(&claimed, problems).into_iter().zip(claimed) {
            let path = root.join(&file);
            names.extend(member.clone());
            match claim {
                Claim::Nothing => skipped.add(Reason::Nameless, &path),
                Claim::Unsure => skipped.add(Reason::Unsure, &path),
                Claim::Unknown(_) => skipped.add(Reason::UnknownNumber, &path),
                Claim::OtherSite => skipped.add(Reason::OtherSite, &path),
                _ if Language::of(&file, false).is_none() => skipped.add(Reason::OtherLanguage, &path),
                Claim::Number(problem) | Claim::Title(problem) => {
                    let (member, has_number) =
                        (member.unwrap_or_else(|| members.owner.clone()), matches!(claim, Claim::Number(_)));
                    names.insert(member.clone());
                    solutions.push(Solution { path, file, member, problem, has_number });
                }
            }
        }
        solutions.sort_by_key(|solution| solution.problem);
        Self { solutions, members: names, skipped }
    }
}

/// For each of these files in a folder, whether its path there names another problem than this one.
pub(crate) fn named_for_others(problem: &Named, folder: &Path, files: &[PathBuf]) -> Vec<bool> {
    let (problems, own) = Problems::with(problem);
    let within: Vec<PathBuf> = files.iter().map(|file| file.strip_prefix(folder).unwrap_or(file).to_owned()).collect();
    let (claims, known) = (claims(folder, &within, &problems, false), &problems.all[own]);
    // A folder called `cases` may be any problem, unless some file is named for it.
    let is_identified =
        known.is_built_in() || known.number.is_some() || claims.iter().any(|claim| claim.problem() == Some(own));
    let names_another = |claim: &Claim| match *claim {
        Claim::Number(problem) | Claim::Title(problem) => problem != own,
        Claim::Unknown(_) => true,
        Claim::OtherSite => known.number.is_some(),
        Claim::Unsure | Claim::Nothing => false,
    };
    claims.iter().map(|claim| is_identified && names_another(claim)).collect()
}
