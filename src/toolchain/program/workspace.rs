//! The temporary folder of one build. A later gridrun removes it if this one is killed.

use crate::system;
use crate::toolchain::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use tempfile::TempDir;

const PREFIX: &str = "gridrun-";
/// The file that marks a folder as gridrun's. It is locked for as long as its gridrun lives.
pub(in crate::toolchain) const MARK: &str = ".gridrun-lock";
/// A disk that cannot take so many more bytes counts as full.
const LEAST_ROOM: usize = 1 << 20;

pub(in crate::toolchain) struct Workspace {
    /// Comes first, so that it is closed before its folder is removed.
    _lock: File,
    folder: TempDir,
}

impl Workspace {
    pub(in crate::toolchain) fn new() -> Result<Self, Error> {
        let mut made = Self::within(&temporary_folder());
        // Where the shared folder is locked down, most tools still work in the user's own.
        if let Some(usual) = usual_folder().filter(|usual| made.is_err() && !is_plain(usual)) {
            made = Self::within(&usual).or(made);
        }
        made.map_err(|error| Error::NoWorkspace(temporary_folder(), error))
    }

    fn within(parent: &Path) -> io::Result<Self> {
        static SWEEP: Once = Once::new();
        SWEEP.call_once(|| sweep(parent));
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(parent)?;
        let mut lock = File::create_new(folder.path().join(MARK))?;
        // The mark is written only under the lock, so a folder is safe while it is made, and on a disk without locks.
        if lock.lock().is_ok() {
            lock.write_all(mark_of(folder.path()).as_bytes())?;
        }
        Ok(Self { _lock: lock, folder })
    }

    pub(in crate::toolchain) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn check_room(&self) -> Result<(), Error> {
        let written = tempfile::tempfile_in(self.path()).and_then(|mut file| file.write_all(&vec![0; LEAST_ROOM]));
        written.map_err(|error| Error::NoWorkspace(parent_of(self.path()), error))
    }
}

/// The user's temporary folder, unless some tool could not take its path.
pub(crate) fn temporary_folder() -> PathBuf {
    let plain = usual_folder().filter(|usual| is_plain(usual));
    plain.or_else(system::shared_temporary_folder).unwrap_or_else(std::env::temp_dir)
}

/// `None` for an empty `TMPDIR`.
fn usual_folder() -> Option<PathBuf> {
    std::path::absolute(std::env::temp_dir()).ok()
}

/// The folder to name in a message, since a workspace is gone by then.
pub(in crate::toolchain) fn parent_of(workspace: &Path) -> PathBuf {
    workspace.parent().unwrap_or(workspace).to_owned()
}

/// MinGW cannot open a path with Hangul in it, and Java splits its class path at the system's separator.
fn is_plain(path: &Path) -> bool {
    path.to_str().is_some_and(|path| path.is_ascii() && !path.contains(if cfg!(windows) { ';' } else { ':' }))
}

/// The mark has a version, and the folder's name, so that a copy which somebody keeps is not taken for a leftover.
fn mark_of(folder: &Path) -> String {
    format!("gridrun workspace 1 {}\n", folder.file_name().unwrap_or_default().display())
}

/// Removes the workspaces whose gridrun has died. One that cannot be removed is left for the next time.
fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_candidate = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && entry.metadata().is_ok_and(|folder| folder.is_dir() && system::is_own(&folder));
        if is_candidate && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn is_abandoned(folder: &Path) -> io::Result<bool> {
    let (path, expected, mut found) = (folder.join(MARK), mark_of(folder), String::new());
    if fs::symlink_metadata(&path)?.len() == expected.len() as u64 {
        let mut mark = File::options().read(true).write(true).open(path)?;
        mark.try_lock()?;
        mark.read_to_string(&mut found)?;
    }
    Ok(found == expected)
}
