//! The folder in which one runner's program runs, and which every run finds as new.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, io};

/// Even an empty file takes up the disk, so it counts as this much.
const LEAST_FILE_SIZE: u64 = 4 << 10;
/// On Windows, a virus scanner holds a new file for a moment.
const REMOVAL_TRIES: u32 = 20;
const REMOVAL_PAUSE: Duration = Duration::from_millis(50);

pub(crate) struct RunFolder {
    pub root: PathBuf,
    /// The program's source and its text. The folders above it are never made anew, since a warm server stands in them.
    pub script: (PathBuf, String),
    /// Where the program may open its input by name.
    pub input_copies: Vec<PathBuf>,
    pub supplies_input: Arc<AtomicBool>,
}

impl RunFolder {
    /// Removes all that the last run left, and returns how many bytes the copies of this input take.
    pub(super) fn reset(&self, input: &str, order: &str) -> io::Result<u64> {
        let (script, text) = &self.script;
        let copies = if self.supplies_input.load(Relaxed) { &self.input_copies[..] } else { &[] };
        clear(&self.root, &copies.iter().chain([script]).collect::<Vec<_>>())?;
        if !fs::read(script).is_ok_and(|found| found == text.as_bytes()) {
            write(script, text)?;
        }
        if !order.is_empty() {
            fs::write(script.with_file_name("gridrun.order"), order)?;
        }
        for copy in copies {
            match write(copy, input) {
                Err(error) if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) => {
                    return Err(error);
                }
                // A name that this system refuses is one that the program cannot open either.
                _ => {}
            }
        }
        Ok((copies.len() * input.len()) as u64)
    }
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text))
}

/// Empties a folder, but for the `kept` files and the folders on the way to them. No link is followed.
fn clear(folder: &Path, kept: &[&PathBuf]) -> io::Result<()> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        entries => entries?,
    };
    for entry in entries {
        let (path, kind) = entry.and_then(|entry| Ok((entry.path(), entry.file_type()?)))?;
        match kept.iter().find(|kept| kept.starts_with(&path)) {
            Some(&kept) if *kept == path && kind.is_file() => {}
            Some(&inner) if *inner != path && kind.is_dir() => clear(&path, kept)?,
            _ => remove(&path, kind)?,
        }
    }
    Ok(())
}

fn remove(path: &Path, kind: fs::FileType) -> io::Result<()> {
    let attempt = || if kind.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    let has_removed = (1..REMOVAL_TRIES).any(|_| attempt().inspect_err(|_| std::thread::sleep(REMOVAL_PAUSE)).is_ok());
    if has_removed { Ok(()) } else { attempt() }
}

/// The bytes in a folder and below it, as far as they can be read while a program works there.
pub(super) fn size(folder: &Path) -> u64 {
    let (mut folders, mut bytes) = (vec![folder.to_owned()], 0u64);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(file) = entry.metadata() else { continue };
            bytes = bytes.saturating_add(file.len().max(LEAST_FILE_SIZE));
            folders.extend(file.is_dir().then(|| entry.path()));
        }
    }
    bytes
}
