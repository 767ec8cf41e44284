//! Tells when a file was saved. Asking for its time works on every disk, where a system's notices miss shared ones.

use std::path::Path;
use std::time::{Duration, SystemTime};

/// An editor may save in several writes, so a save counts only once two looks in a row agree.
pub(crate) const LOOK_EVERY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub saved: SystemTime,
    /// Some disks keep a time to two seconds only.
    length: u64,
}

impl Stamp {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        Some(Self { saved: file.modified().ok()?, length: file.len() })
    }
}
