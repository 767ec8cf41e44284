//! The learner's source files, matched to problems as `standings` matches them. They are only ever read.

use super::shelf::Shelf;
use super::{leads_out, lock};
use crate::repository::{Ignored, Members, Reason, Repository, Skipped};
use crate::toolchain::languages::Language;
use crate::toolchain::{Error, Submission};
use crate::watch::Stamp;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

/// The folder is searched again after so long, and after so many times what the last search took.
const LEAST_REST: Duration = Duration::from_millis(500);
const REST_FACTOR: u32 = 10;
/// Of the sources that name no problem, so many of the latest can be chosen.
const MOST_OTHERS: usize = 50;
/// Files whose times are this close were checked out or unpacked together.
const SAME_MOMENT: Duration = Duration::from_secs(5);

/// Each file goes by its path within the folder, with `/`.
pub(super) struct Found {
    pub by_problem: HashMap<usize, Vec<String>>,
    pub others: Vec<String>,
    pub skipped: Skipped,
    /// A request can reach no file but these.
    paths: HashMap<String, PathBuf>,
}

pub(super) struct Files {
    root: PathBuf,
    shelf: Arc<Shelf>,
    pub started: SystemTime,
    found: Mutex<Option<Arc<Found>>>,
    /// When to search again. `None` while a search is under way.
    due: Mutex<Option<Instant>>,
}

impl Files {
    pub(super) fn new(root: &Path, shelf: Arc<Shelf>) -> Arc<Self> {
        let (started, due) = (SystemTime::now(), Mutex::new(Some(Instant::now())));
        let files = Arc::new(Self { root: root.to_owned(), shelf, started, found: Mutex::default(), due });
        files.found();
        files
    }

    /// The last search's result. A home folder takes long to search, so nobody waits for the next.
    pub(super) fn found(self: &Arc<Self>) -> Option<Arc<Found>> {
        if let Some(due) = lock(&self.due).take_if(|due| *due <= Instant::now()).map(|_| Instant::now()) {
            let files = Arc::clone(self);
            let _ = std::thread::Builder::new().spawn(move || {
                let found = Arc::new(files.search());
                *lock(&files.found) = Some(found);
                *lock(&files.due) = Some(Instant::now() + LEAST_REST.max(due.elapsed() * REST_FACTOR));
            });
        }
        lock(&self.found).clone()
    }

    fn search(&self) -> Found {
        let (root, mut ignored) = (&self.root, Ignored::new(&self.root, Vec::new()));
        let Repository { solutions, mut skipped, .. } =
            Repository::read(root, &self.shelf.problems, &mut ignored, &Members::only_owner(root));
        let unmatched = [Reason::Nameless, Reason::Unsure, Reason::UnknownNumber, Reason::OtherSite, Reason::Ignored];
        let others = unmatched.into_iter().flat_map(|reason| skipped.paths(reason));
        let others = others.filter(|path| Language::of(path, false).is_some());
        let mut others: Vec<_> = others.filter_map(|path| Some((Stamp::of(path)?.saved, path.clone()))).collect();
        others.sort_by_key(|&(saved, _)| Reverse(saved));
        let mut paths = HashMap::new();
        let mut admit = |path: PathBuf| {
            if leads_out(&path, root) {
                skipped.add(Reason::Outside, &path);
                return None;
            }
            let name =
                Vec::from_iter(path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy())).join("/");
            paths.insert(name.clone(), path);
            Some(name)
        };
        let mut by_problem = HashMap::<_, Vec<_>>::new();
        for (problem, name) in solutions.into_iter().filter_map(|one| Some((one.problem, admit(one.path)?))) {
            by_problem.entry(problem).or_default().push(name);
        }
        let others = others.into_iter().filter_map(|(_, path)| admit(path)).take(MOST_OTHERS).collect();
        Found { by_problem, others, skipped, paths }
    }

    /// A file may have become a link since the search.
    fn path(&self, name: &str) -> Option<PathBuf> {
        lock(&self.found).clone()?.paths.get(name).filter(|path| !leads_out(path, &self.root)).cloned()
    }

    pub(super) fn stamp(&self, name: &str) -> Option<Stamp> {
        Stamp::of(&self.path(name)?)
    }

    /// The one of these files that was saved last. Of old ones that came together, the one nearest the top.
    pub(super) fn latest<'a>(&self, names: &'a [String]) -> Option<(&'a str, Stamp)> {
        let stamps: Vec<_> = names.iter().filter_map(|name| Some((&**name, self.stamp(name)?))).collect();
        let last = stamps.iter().map(|(_, stamp)| stamp.saved).max()?;
        let slack = if last < self.started { SAME_MOMENT } else { Duration::ZERO };
        let latest =
            stamps.into_iter().filter(|(_, stamp)| last.duration_since(stamp.saved).is_ok_and(|age| age <= slack));
        latest.min_by_key(|(name, stamp)| (name.matches('/').count(), Reverse(stamp.saved)))
    }

    /// `None` if it is none of the files that were found.
    pub(super) fn read(&self, name: &str) -> Option<Result<Submission, Error>> {
        self.path(name).filter(|path| path.is_file()).map(|path| Submission::read(&path))
    }
}
