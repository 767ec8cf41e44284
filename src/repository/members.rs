//! Whose a file is.

use super::authors::{Authors, GitError};
use super::name::{Name, composed};
use super::numbers::Standing;
use super::problems::Problems;
use super::titles;
use crate::folder::name_of;
use std::path::Path;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Whose {
    /// The first folder, unless that is named for a site, a topic or a problem, as in one person's repository.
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
        Ok(Self { whose, authors, owner: composed(name_of(root)) })
    }

    /// `file` is a path within the repository.
    pub(super) fn named_by(&self, file: &Path, problems: &Problems) -> Option<String> {
        let mut folders = file.parent()?.iter().map(composed);
        match self.whose {
            Whose::Usual => folders.next().filter(|first| is_a_person(first, file, problems)),
            Whose::Level(level) => folders.nth(level.checked_sub(1)?),
            Whose::Last => folders.next_back(),
            Whose::Author => self.authors.as_ref()?.of_file(file),
            Whose::Owner => None,
        }
    }
}

/// A member may be called `shark`, so a title counts only if the rest of the path has no number.
fn is_a_person(first: &str, file: &Path, problems: &Problems) -> bool {
    let name = Name::new(first);
    let is_numbered = |name: &Name| name.numbers().any(|number| number.standing != Standing::Glued);
    let says_nothing = name.words.iter().any(|word| word.text.len() > 2 && word.number().is_none()) && name.is_plain();
    let rest =
        || file.with_extension("").iter().skip(1).map(|part| Name::new(&part.to_string_lossy())).collect::<Vec<_>>();
    let title = |name: &Name| titles::find(name, &[], problems);
    let is_problem = (is_numbered(&name) || title(&name).is_some())
        && rest().iter().all(|part| {
            part.numbers().all(|number| name.numbers().any(|own| own.value == number.value))
                && title(part).is_none_or(|found| title(&name).is_none_or(|own| own == found))
        });
    !says_nothing && !is_problem
}
