//! What is dear to make again, kept in the user's cache folder under the hash of what it was made from.
//!
//! An entry is one file, which appears whole or not at all, so any number of gridruns may share the folder.

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

/// Starts each entry, before its checksum. The number is the format's version.
const HEADER: &str = "gridrun cache 1";

/// The hash of all that decides an entry's content.
#[derive(Clone)]
pub(crate) struct Key {
    kind: &'static str,
    hash: Sha256,
}

impl Key {
    /// `kind` names the folder of such entries.
    pub(crate) fn new(kind: &'static str) -> Self {
        let mut key = Self { kind, hash: Sha256::new() };
        key.add(HEADER).add(env!("CARGO_PKG_VERSION"));
        key
    }

    pub(crate) fn add(&mut self, part: impl AsRef<[u8]>) -> &mut Self {
        self.hash.update((part.as_ref().len() as u64).to_le_bytes());
        self.hash.update(part);
        self
    }

    pub(crate) fn name(&self) -> String {
        self.hash.clone().finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// The checksum covers the key too, so that an entry under another's name counts as damaged.
    fn first_line(&self, content: &[u8]) -> String {
        format!("{HEADER} {}\n", self.clone().add(content).name())
    }
}

pub(crate) struct Cache {
    folder: PathBuf,
    failure: OnceLock<io::Error>,
}

impl Cache {
    pub(crate) fn of_user() -> Self {
        let chosen = env::var_os("GRIDRUN_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("gridrun"));
        Self::at(chosen.or_else(usual).unwrap_or_default())
    }

    /// With an empty path, nothing is kept.
    fn at(folder: PathBuf) -> Self {
        Self { folder, failure: OnceLock::new() }
    }

    fn folder_of(&self, key: &Key) -> io::Result<PathBuf> {
        Ok(std::path::absolute(&self.folder)?.join(key.kind))
    }

    /// `None` for an entry that is missing or damaged.
    pub(crate) fn get(&self, key: &Key) -> Option<Vec<u8>> {
        let mut entry = fs::read(self.folder_of(key).ok()?.join(key.name())).ok()?;
        let content = entry.split_off(entry.iter().position(|&byte| byte == b'\n')? + 1);
        (entry == key.first_line(&content).as_bytes()).then_some(content)
    }

    /// The work goes on without a cache, so an error is only kept for [`Self::failure`].
    pub(crate) fn put(&self, key: &Key, content: &[u8]) {
        let write = || {
            let folder = self.folder_of(key)?;
            fs::create_dir_all(&folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
            draft.write_all(key.first_line(content).as_bytes())?;
            draft.write_all(content)?;
            Ok(draft.persist(folder.join(key.name()))?)
        };
        if let Err(error) = write() {
            self.failure.get_or_init(|| error);
        }
    }

    /// The folder, and the first error in writing to it.
    pub(crate) fn failure(&self) -> Option<(&Path, &io::Error)> {
        self.failure.get().map(|error| (&*self.folder, error))
    }
}

#[test]
fn an_entry_with_any_byte_changed_or_cut_off_is_not_used() {
    let folder = tempfile::tempdir().unwrap();
    let (cache, key) = (Cache::at(folder.path().to_owned()), Key::new("kind").add("a").add("b").clone());
    cache.put(&key, b"one\ntwo");
    assert_eq!(cache.get(&key).unwrap(), b"one\ntwo");
    assert_eq!(cache.get(Key::new("kind").add("ab").add("")), None);
    let path = folder.path().join("kind").join(key.name());
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let mut changed = whole.clone();
        changed[at] ^= 1;
        for damaged in [&changed[..], &whole[..at]] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(cache.get(&key), None);
        }
    }
    assert!(cache.failure().is_none());
}
