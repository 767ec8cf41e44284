//! Whose a file is.

use super::authors::{Authors, GitError};
use super::name::{Name, composed};
use super::problems::Problems;
use super::reading::Claim;
use super::titles;
use super::vocabulary::{self, Site};
use crate::folder::name_of;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Whose {
    /// The first folder, unless most are named for a site, a topic or a problem, as in one person's repository.
    #[default]
    Usual,
    /// The folder at this level, from 1.
    Level(usize),
    /// The folder that holds the file.
    Last,
    Author,
    /// All is one person's.
    Owner,
}

pub(crate) struct Members {
    whose: Whose,
    authors: Option<Authors>,
    /// Has the files that are nobody else's, and is called after the repository.
    pub owner: String,
}

impl Members {
    pub(crate) fn new(root: &Path, whose: Whose) -> Result<Self, GitError> {
        let authors = (whose == Whose::Author).then(|| Authors::of(root)).transpose()?;
        Ok(Self { whose, authors, ..Self::only_owner(root) })
    }

    pub(crate) fn only_owner(root: &Path) -> Self {
        Self { whose: Whose::Owner, authors: None, owner: composed(name_of(root)) }
    }

    /// The member that each file's path or history names.
    pub(super) fn of(&self, files: &[(PathBuf, Claim)], problems: &Problems) -> Vec<Option<String>> {
        let is_personal = || {
            2 * files.iter().filter(|(file, claim)| is_in_a_persons_folder(file, *claim, problems)).count()
                < files.len()
        };
        let whose = if self.whose == Whose::Usual && is_personal() { Whose::Owner } else { self.whose };
        let named = |(file, _): &(PathBuf, Claim)| {
            let mut folders = file.parent()?.iter().map(composed);
            match whose {
                Whose::Usual => folders.next(),
                Whose::Level(level) => folders.nth(level.checked_sub(1)?),
                Whose::Last => folders.next_back(),
                Whose::Author => self.authors.as_ref()?.of_file(file),
                Whose::Owner => None,
            }
        };
        files.iter().map(named).collect()
    }
}

fn is_in_a_persons_folder(file: &Path, claim: Claim, problems: &Problems) -> bool {
    let mut folders = file.parent().into_iter().flatten().map(|folder| Name::new(&folder.to_string_lossy()));
    let Some(name) = folders.next() else { return false };
    // BaekjoonHub can put a folder for each language above the sites'.
    if name.has(vocabulary::is_a_language)
        && name.is_plain()
        && folders.next().is_some_and(|second| second.site().is_some())
    {
        return false;
    }
    let known = claim.problem().map(|problem| &problems.all[problem]);
    let number =
        if let Claim::Unknown(number) = claim { Some(number) } else { known.and_then(|known| Some(known.number?.1)) };
    let is_a_subject = name.has(vocabulary::is_a_subject) && name.is_plain() || Site::named(&name.folded()).is_some();
    let is_its_problem =
        name.numbers().any(|own| Some(own.value) == number) || known.is_some_and(|known| titles::is_in(&name, known));
    !is_a_subject && !is_its_problem
}
