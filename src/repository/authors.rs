//! Who added each file to a git repository. Moving or editing a written file does not make it one's own.

use super::name::composed;
use crate::lang::printable;
use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

/// The oldest commit first: `@` and its author, and then the contents, status and paths of each file that it changes.
const LOG: &str = "-c diff.relative=false log --reverse --topo-order --root --no-show-signature --encoding=UTF-8 \
    -M -l0 --diff-filter=AMR --raw -z --format=@%aN";
/// How the name of an empty file's content starts, under each of git's hashes.
const EMPTY: [&str; 2] = ["e69de29", "473a0f4"];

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
            let [_, _, content, _, status] = field.split(' ').collect::<Vec<_>>()[..] else { continue };
            let former = fields.next().unwrap_or_default();
            let file = if status.starts_with('R') { fields.next().unwrap_or_default() } else { former };
            // A leader may commit an empty file for each member to fill.
            let is_new = status == "A" || EMPTY.iter().any(|empty| content.starts_with(empty));
            let owner = by_file.get(former).filter(|_| !is_new).map_or(author, String::as_str).to_owned();
            by_file.insert(file.to_owned(), owner);
        }
        let user = git(folder, "config user.name").ok().map(|name| name.trim().to_owned());
        Ok(Self { prefix: lines.next().unwrap_or_default().to_owned(), by_file, user })
    }

    pub(super) fn of_file(&self, file: &Path) -> Option<String> {
        let parts: Vec<String> = file.iter().map(composed).collect();
        self.by_file.get(&(self.prefix.clone() + &parts.join("/"))).or(self.user.as_ref()).cloned()
    }
}
