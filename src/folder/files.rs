//! Reading the files of a problem's folder, each by its path within it. Nothing here writes.

use super::fault::Fault;
use crate::toolchain::Code;
use crate::toolchain::languages::Language;
use encoding_rs::UTF_8;
use serde::de::DeserializeOwned;
use std::io::{self, Read};
use std::path::Path;
use std::{fs, iter};

/// The limit on any one file, and on what one of the folder's programs may print.
pub(crate) const LARGEST_FILE: usize = 128 << 20;
pub(super) const TESTLIB: &str = "testlib.h";
/// Where testcase-ac's repository keeps it.
const TESTLIB_FOLDER: &str = "third_party/testlib";

#[derive(Clone, Copy)]
pub(super) struct Files<'a>(&'a Path);

#[derive(Default)]
pub(super) struct Listing {
    pub files: Vec<String>,
    pub folders: Vec<String>,
}

pub(super) fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

pub(super) fn last_part(file: &str) -> &str {
    file.rsplit('/').next().unwrap_or(file)
}

pub(super) fn stem(file: &str) -> &str {
    last_part(file).rsplit_once('.').map_or(last_part(file), |(stem, _)| stem)
}

pub(super) fn is_source(name: &str) -> bool {
    Language::of(name.as_ref(), false).is_some()
}

/// Programs on Windows print CRLF, and git may check files out so.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

impl<'a> Files<'a> {
    pub(super) fn new(root: &'a Path) -> Self {
        Self(root)
    }

    pub(super) fn has(self, file: &str) -> bool {
        self.0.join(file).exists()
    }

    /// The names in order, without hidden files and editors' backups. A folder that is not there is empty.
    pub(super) fn list(self, folder: &str) -> Result<Listing, Fault> {
        let (path, mut listing) = (self.0.join(folder), Listing::default());
        if !path.is_dir() {
            return Ok(listing);
        }
        let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        for entry in entries.map_err(|error| Fault::unreadable(folder, error))? {
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with(['.', '#']) && !name.ends_with('~') {
                if entry.path().is_dir() { &mut listing.folders } else { &mut listing.files }.push(name);
            }
        }
        listing.files.sort();
        listing.folders.sort();
        Ok(listing)
    }

    pub(super) fn bytes(self, file: &str) -> Result<Vec<u8>, Fault> {
        let (path, mut bytes) = (self.0.join(file), Vec::new());
        // Opening a pipe would wait for ever.
        let is_file = path.metadata().map_err(|error| Fault::unreadable(file, error))?.is_file();
        let opened = if is_file { fs::File::open(path) } else { Err(io::ErrorKind::InvalidInput.into()) };
        let read = opened.and_then(|opened| opened.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
        match read.map_err(|error| Fault::unreadable(file, error))? {
            0..=LARGEST_FILE => Ok(bytes),
            _ => Err(Fault::TooLarge(file.to_owned())),
        }
    }

    pub(super) fn text(self, file: &str) -> Result<String, Fault> {
        let bytes = self.bytes(file)?;
        match UTF_8.decode(&bytes) {
            (text, _, false) if !text.contains('\0') => Ok(with_plain_line_ends(&text)),
            _ => Err(Fault::NoText(file.to_owned())),
        }
    }

    /// A file that is missing or empty gives the defaults.
    pub(super) fn yaml<T: DeserializeOwned + Default>(self, file: &str) -> Result<T, Fault> {
        let text = if self.has(file) { self.text(file)? } else { String::new() };
        serde_saphyr::from_str::<Option<T>>(&text).map(Option::unwrap_or_default).map_err(|error| Fault::BadSetting {
            file: file.to_owned(),
            line: error.location().map(|place| place.line()),
            text: error
                .location()
                .and_then(|place| text.lines().nth((place.line() as usize).checked_sub(1)?))
                .unwrap_or_default()
                .to_owned(),
        })
    }

    /// The source `name` in `folder`, with each of the `others` there that it includes or imports, or with all of them.
    pub(super) fn code(self, folder: &str, name: &str, others: &[String], takes_all: bool) -> Result<Code, Fault> {
        let mut sources = vec![(name.to_owned(), self.bytes(&joined(folder, name))?)];
        let is_wanted = |sources: &[(String, Vec<u8>)], other: &str| {
            sources.iter().all(|(name, _)| name != other) && sources.iter().any(|(_, bytes)| mentions(bytes, other))
        };
        let is_new = |sources: &[(String, Vec<u8>)], other: &str| sources.iter().all(|(name, _)| name != other);
        while let Some(other) =
            others.iter().find(|other| takes_all && is_new(&sources, other) || is_wanted(&sources, other))
        {
            sources.push((other.clone(), self.bytes(&joined(folder, other))?));
        }
        if is_wanted(&sources, TESTLIB) {
            sources.extend(self.testlib(folder)?.map(|bytes| (TESTLIB.to_owned(), bytes)));
        }
        let (name, bytes) = sources.remove(0);
        Ok(Code { name, bytes, companions: sources, standard: None, wants_pypy: false })
    }

    fn testlib(self, folder: &str) -> Result<Option<Vec<u8>>, Fault> {
        let start = self.0.join(folder).canonicalize().map_err(|error| Fault::unreadable(folder, error))?;
        let folders =
            start.ancestors().flat_map(|above| iter::once(above.to_owned()).chain([above.join(TESTLIB_FOLDER)]));
        let found = folders.into_iter().find(|folder| folder.join(TESTLIB).is_file());
        found.map(|folder| Files::new(&folder).bytes(TESTLIB)).transpose()
    }
}

fn mentions(source: &[u8], file: &str) -> bool {
    let uses = |line: &str| match file.strip_suffix(".py") {
        Some(module) => {
            let mut words = line.split([' ', ',']);
            matches!(words.next(), Some("import" | "from")) && words.any(|word| word == module)
        }
        None => line.starts_with('#') && line.split(['"', '<', '>']).nth(1) == Some(file),
    };
    String::from_utf8_lossy(source).lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t'])).any(uses)
}
