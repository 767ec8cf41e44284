//! The practice site of `gridrun serve`: a server on this computer alone, and the page in `page/` that it hands out.
//!
//! `guard` lets a request in, and `routes` gives it to the module for its subject. None of them judges or knows a rule.

mod files;
mod guard;
mod history;
mod judging;
mod lesson;
mod markdown;
mod playground;
mod program;
mod queue;
mod refusal;
mod routes;
mod shelf;
mod status;

use crate::cache::Cache;
use crate::folder::{Context, Progress};
use crate::lang::Lang;
use crate::toolchain::BuildOptions;
use files::Files;
use guard::Guard;
use history::History;
use queue::Queue;
use shelf::Shelf;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// So many requests are at work at once, and the others wait.
const THREADS: usize = 32;
/// What the main thread has on Linux, where the command line does the same work.
const STACK: usize = 8 << 20;
/// After Ctrl-C, runs have this long to end and to remove their folders. Only a slow `solve` is left behind.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

pub(crate) struct Options {
    /// The learner's folder, and the one with more problems. Neither path has links in it.
    pub folder: PathBuf,
    pub problems: Option<PathBuf>,
    pub build: BuildOptions,
    pub threads: usize,
    pub explain: Duration,
    /// For a browser in which none was chosen yet.
    pub lang: Lang,
    pub is_stopped: fn() -> bool,
}

/// All that a request may use.
struct Site {
    options: Options,
    cache: Cache,
    shelf: Arc<Shelf>,
    files: Arc<Files>,
    history: History,
    queue: Queue,
    tries: playground::Tries,
}

pub(crate) struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    /// With 0, the system picks a free port.
    pub(crate) fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { guard: Guard::new(listener.local_addr()?.port())?, listener })
    }

    /// The page's address, with its token.
    pub(crate) fn address(&self) -> String {
        self.guard.address()
    }

    /// Serves until `is_stopped` holds.
    pub(crate) fn run(self, options: Options) -> io::Result<()> {
        let (site, mut builder) = (Arc::new(Site::new(options)), tokio::runtime::Builder::new_current_thread());
        let runtime = builder.enable_all().max_blocking_threads(THREADS).thread_stack_size(STACK).build()?;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::spawn(axum::serve(listener, routes::router(Arc::clone(&site), self.guard)).into_future());
            let is_stopped = site.options.is_stopped;
            tokio::task::spawn_blocking(move || judging::work(&site));
            while !is_stopped() {
                tokio::time::sleep(crate::watch::LOOK_EVERY).await;
            }
            Ok(())
        });
        runtime.shutdown_timeout(TIME_TO_STOP);
        served
    }
}

impl Site {
    fn new(options: Options) -> Self {
        let shelf = Arc::new(Shelf::new(options.problems.clone()));
        let (files, history) = (Files::new(&options.folder, Arc::clone(&shelf)), History::new(&options.folder));
        Self { options, cache: Cache::of_user(), shelf, files, history, queue: Queue::default(), tries: <_>::default() }
    }

    fn context<'a>(
        &'a self,
        is_cancelled: crate::exec::IsCancelled<'a>,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Context<'a> {
        Context { cache: &self.cache, threads: self.options.threads, is_cancelled, progress }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a path, with every link in it followed, ends outside a folder whose own path has none.
fn leads_out(path: &Path, folder: &Path) -> bool {
    path.canonicalize().is_ok_and(|whole| !whole.starts_with(folder))
}
