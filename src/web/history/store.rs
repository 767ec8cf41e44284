//! Submissions on disk: a folder each in `.gridrun/history`, which appears whole or not at all.

use crate::judge::{Judgement, Verdict};
use crate::present::Digest;
use crate::web::program::{Origin, Program};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

/// A change to [`Record`] needs the next number, and the old records must still be read.
const FORMAT: u32 = 1;
pub(super) const FOLDERS: [&str; 2] = [".gridrun", "history"];
const RECORD: &str = "submission.json";
/// Its name is no source's, so that no editor builds it with the learner's own.
const SOURCE: &str = "source.txt";
/// No record comes near this.
const LARGEST_FILE: u64 = 32 << 20;

/// What a list shows of a submission.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::web) struct Summary {
    pub problem: String,
    /// Milliseconds since 1970.
    pub time: u64,
    pub verdict: Verdict,
    pub origin: Origin,
    pub name: String,
    pub language: String,
    pub cpu_seconds: f64,
    pub memory_bytes: u64,
    source_crc32: u32,
}

impl Summary {
    pub(in crate::web) fn is_about(&self, source: &[u8]) -> bool {
        crc32fast::hash(source) == self.source_crc32
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::web) struct Record {
    pub format: u32,
    #[serde(flatten)]
    pub summary: Summary,
    pub encoding: Option<String>,
    /// False if the search for the cause has not ended, or was stopped.
    pub is_explained: bool,
    pub ko: Digest,
    pub en: Digest,
}

#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Damage {
    Unreadable(io::ErrorKind),
    Garbled,
    Newer(u32),
}

impl Record {
    pub(in crate::web) fn new(problem: &str, program: &Program, judgement: &Judgement, [ko, en]: [Digest; 2]) -> Self {
        let summary = Summary {
            problem: problem.to_owned(),
            time: SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64),
            verdict: judgement.verdict,
            origin: program.origin,
            name: program.name.clone(),
            language: program.language().unwrap_or_default().to_owned(),
            cpu_seconds: judgement.usage.cpu.as_secs_f64(),
            memory_bytes: judgement.usage.memory,
            source_crc32: crc32fast::hash(&program.bytes),
        };
        let encoding = program.encoding.map(|own| own.name().to_owned());
        Self { format: FORMAT, summary, encoding, is_explained: true, ko, en }
    }

    /// The random part keeps apart two servers that judge in the same millisecond.
    pub(super) fn new_id(&self) -> String {
        let problem: String = self.summary.problem.chars().filter(char::is_ascii_alphanumeric).take(40).collect();
        format!("{}-{problem}-{:08x}", self.summary.time, getrandom::u32().unwrap_or_else(|_| std::process::id()))
    }
}

/// No link is followed, so nothing is read or written outside the learner's folder.
pub(super) struct Store {
    root: PathBuf,
}

fn require(is_right_kind: bool) -> io::Result<()> {
    is_right_kind.then_some(()).ok_or(io::ErrorKind::NotADirectory.into())
}

impl Store {
    pub(super) fn new(root: &Path) -> Self {
        Self { root: root.to_owned() }
    }

    fn folder(&self, creates: bool) -> io::Result<PathBuf> {
        let mut path = self.root.clone();
        for name in FOLDERS {
            path.push(name);
            match creates.then(|| fs::create_dir(&path)) {
                Some(Err(error)) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                Some(Ok(())) if name == FOLDERS[0] => fs::write(path.join(".gitignore"), "*\n")?,
                _ => require(path.symlink_metadata()?.is_dir())?,
            }
        }
        Ok(path)
    }

    /// A hidden name is a draft's, or the system's own.
    pub(super) fn ids(&self) -> io::Result<Vec<String>> {
        let entries = match self.folder(false) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            folder => fs::read_dir(folder?)?,
        };
        let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
        names.filter(|name: &io::Result<String>| !name.as_ref().is_ok_and(|name| name.starts_with('.'))).collect()
    }

    pub(super) fn add(&self, id: &str, record: &Record, source: &[u8]) -> io::Result<()> {
        let folder = self.folder(true)?;
        let draft = tempfile::Builder::new().prefix(".draft-").tempdir_in(&folder)?;
        write(&mut File::create_new(draft.path().join(SOURCE))?, source)?;
        write(&mut File::create_new(draft.path().join(RECORD))?, &serde_json::to_vec_pretty(record)?)?;
        fs::rename(draft.path(), folder.join(id))
    }

    pub(super) fn replace(&self, id: &str, record: &Record) -> io::Result<()> {
        let entry = self.entry(id)?;
        let mut draft = tempfile::Builder::new().prefix(".draft-").make_in(&entry, |path| File::create_new(path))?;
        write(draft.as_file_mut(), &serde_json::to_vec_pretty(record)?)?;
        Ok(draft.persist(entry.join(RECORD)).map(drop)?)
    }

    fn entry(&self, id: &str) -> io::Result<PathBuf> {
        let path = self.folder(false)?.join(id);
        require(path.symlink_metadata()?.is_dir()).map(|()| path)
    }

    /// `id` must be one of [`Self::ids`].
    pub(super) fn read(&self, id: &str) -> Result<(Record, Vec<u8>), Damage> {
        let file = |name| {
            let (path, mut bytes) = (self.entry(id)?.join(name), Vec::new());
            require(path.symlink_metadata()?.is_file())?;
            File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes).map(|_| bytes)
        };
        let file = |name| {
            file(name).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Damage::Garbled,
                kind => Damage::Unreadable(kind),
            })
        };
        let text = encoding_rs::UTF_8.decode(&file(RECORD)?).0.into_owned();
        let record: Record = match serde_json::from_str(&text).map_err(|_| Damage::Garbled)? {
            Versioned { format: FORMAT } => serde_json::from_str(&text).map_err(|_| Damage::Garbled)?,
            Versioned { format } => return Err(if format > FORMAT { Damage::Newer(format) } else { Damage::Garbled }),
        };
        let source = file(SOURCE)?;
        record.summary.is_about(&source).then_some((record, source)).ok_or(Damage::Garbled)
    }
}

/// The content is on the disk before its name is, so that a power cut leaves no empty entry.
fn write(file: &mut File, content: &[u8]) -> io::Result<()> {
    file.write_all(content).and_then(|()| file.sync_all())
}
