//! Who added each file to a git repository. Moving or editing a file does not make it one's own.

use super::name::composed;
use crate::lang::printable;
use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

/// The oldest commit first: `@` and its author, and then a status and the paths for each file that it adds or moves.
const LOG: &str = "-c diff.relative=false log --reverse --topo-order --root --no-show-signature --encoding=UTF-8 \
    -M -l0 --diff-filter=AR --name-status -z --format=@%aN";

pub(crate) enum GitError {
    Unstarted(io::Error),
    /// With git's own words, safe to print.
    Refused(String),
    /// The clone lacks the older commits, so its first would seem to have added everything.
    Shallow,
}

pub(super) struct Authors {
    /// The folder's path from the top of the git repository.
    prefix: String,
    by_file: HashMap<String, String>,
    /// Has the files that are not committed yet.
    user: Option<String>,
}

fn git(folder: &Path, words: &str) -> Result<String, GitError> {
    let mut command = Command::new("git");
    command.arg("-C").arg(folder).args(words.split_whitespace()).stdin(Stdio::null());
    let output = command.output().map_err(GitError::Unstarted)?;
    let text = |bytes| composed(&*String::from_utf8_lossy(bytes));
    match output.status.success() {
        true => Ok(text(&output.stdout)),
        false => Err(GitError::Refused(printable(text(&output.stderr).lines().next().unwrap_or_default()))),
    }
}

impl Authors {
    pub(super) fn of(folder: &Path) -> Result<Self, GitError> {
        let about = git(folder, "rev-parse --is-shallow-repository --show-prefix")?;
        let mut lines = about.lines();
        if lines.next() == Some("true") {
            return Err(GitError::Shallow);
        }
        let (log, mut by_file, mut author) = (git(folder, LOG)?, HashMap::<String, String>::new(), "");
        let mut fields = log.split('\0');
        while let Some(field) = fields.next().map(str::trim_start) {
            if let Some(name) = field.strip_prefix('@') {
                author = name;
                continue;
            }
            let former = field.starts_with('R').then(|| by_file.get(fields.next()?).cloned()).flatten();
            by_file.extend(fields.next().map(|file| (file.to_owned(), former.unwrap_or_else(|| author.to_owned()))));
        }
        let user = git(folder, "config user.name").ok().map(|name| name.trim().to_owned());
        Ok(Self { prefix: lines.next().unwrap_or_default().to_owned(), by_file, user })
    }

    pub(super) fn of_file(&self, file: &Path) -> Option<String> {
        let parts: Vec<String> = file.iter().map(composed).collect();
        self.by_file.get(&(self.prefix.clone() + &parts.join("/"))).or(self.user.as_ref()).cloned()
    }
}
