//! A built program: its folder, the commands that start it, and its runners.

mod control;
pub(super) mod machine;
pub(super) mod workspace;

use super::compiling::USUAL_LIMIT;
use super::error::Error;
use super::languages::Pitfall;
use super::messages::{self, regex};
use super::opened_files::{DEPTH, names_a_readme};
use super::sanitizing::SecondBuild;
use super::source::Source;
use super::stand_ins;
use super::tool::{Tool, environment};
use crate::exec::{Cold, Invocation, Outcome, Pool, Request, RunFolder, Runner, Warm};
use crate::system::{self, Exit, Usage};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use workspace::Workspace;
pub(crate) use workspace::temporary_folder;

/// Characters for which a command line needs a shell.
const SHELL_SYNTAX: &str = "|&;<>()$`*?[]{}#~=!\n";

/// A program that can be run. Drop its pool first, since the runners work in its folder.
pub(crate) struct Program {
    /// Holds all that is built or written, and goes when the program does.
    workspace: Workspace,
    pub(super) origin: Origin,
    pub limits: Usage,
    /// The CPU time that the compiler gets at first.
    pub(super) build_limit: Duration,
    /// What the compiler said.
    pub(super) warnings: String,
    /// The language's warm server lies ready in the workspace.
    pub(super) has_server: bool,
    pub(super) second_build: SecondBuild,
    /// Each run finds its input under the names that the source opens, too.
    supplies_input_files: Arc<AtomicBool>,
    /// The system's count from before this program.
    kills_for_memory: u64,
}

#[derive(Clone)]
pub(super) enum Origin {
    /// A command runs in the user's folder, since its words may name files there.
    Command(String),
    Source(Arc<Source>, Tool),
}

impl Program {
    pub(super) fn new(origin: Origin, limits: Usage) -> Result<Self, Error> {
        Ok(Self {
            workspace: Workspace::new()?,
            origin,
            limits,
            build_limit: USUAL_LIMIT,
            warnings: String::new(),
            has_server: false,
            second_build: SecondBuild::default(),
            supplies_input_files: Arc::default(),
            kills_for_memory: system::kills_for_memory(),
        })
    }

    /// The place for a second build of the same source, which gets its input in the same way.
    pub(super) fn sibling(&self) -> Result<Self, Error> {
        let supplies_input_files = Arc::clone(&self.supplies_input_files);
        Ok(Self { supplies_input_files, ..Self::new(self.origin.clone(), self.limits)? })
    }

    pub(crate) fn from_command(line: &str, limits: Usage) -> Result<Self, Error> {
        Self::new(Origin::Command(line.to_owned()), limits)
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        if let Origin::Source(source, _) = &self.origin { Some(source) } else { None }
    }

    pub(crate) fn is_slower_than_pypy(&self) -> bool {
        self.source().is_some_and(|source| source.language.pitfalls.contains(&Pitfall::SlowerThanPyPy))
    }

    pub(super) fn folder(&self) -> &Path {
        self.workspace.path()
    }

    pub(crate) fn names_input_files(&self) -> bool {
        self.source().is_some_and(|source| !source.input_files.is_empty())
    }

    /// Holds for every later run.
    pub(crate) fn supply_input_files(&self, supplies: bool) {
        self.supplies_input_files.store(supplies, Relaxed);
    }

    /// On Linux, opening /dev/stdin reads the input without a trace.
    pub(crate) fn may_read_unseen(&self) -> bool {
        let opens_device = |source: &Source| regex(r#"["'`]/dev/stdin"#).is_match(&source.text);
        cfg!(target_os = "linux") && self.source().is_some_and(opens_device)
    }

    pub(crate) fn misses_a_file(outcome: &Outcome) -> bool {
        regex("FileNotFound|NoSuchFile|ENOENT").is_match(&outcome.errors)
    }

    pub(crate) fn pool(&self, size: usize) -> io::Result<Pool> {
        Ok(Pool::new((0..size).map(|number| self.runner(number, size)).collect()))
    }

    fn runner(&self, number: usize, runners: usize) -> Box<dyn Runner> {
        let [input, output, errors, root] =
            ["input", "output", "errors", "run"].map(|name| self.folder().join(format!("{name}{number}")));
        let request =
            |invocation| Request { input: Some(input.clone().into()), ..Request::new(invocation, self.limits) };
        let source = match &self.origin {
            Origin::Command(line) => return Box::new(Cold::new(request(invocation(line)), None, runners)),
            Origin::Source(source, _) => source,
        };
        let folder = (0..DEPTH).fold(root.clone(), |outer, _| outer.join("in"));
        let words = |entry: &[&str]| self.words(&[source.language.run, entry].concat());
        let request = Request {
            folder: Some(folder.clone().into()),
            environment: environment::of_run(&root, &self.folder().join(stand_ins::FOLDER)),
            ..request(Invocation::Direct(words(source.language.entry)))
        };
        let run_folder = RunFolder {
            root,
            // A script runs from this folder, so that it finds its input beside itself too.
            script: (folder.join(&source.file_name), source.text.clone()),
            input_copies: source.input_files.iter().map(|name| folder.join(name)).collect(),
            supplies_input: Arc::clone(&self.supplies_input_files),
        };
        let cold = Cold::new(request, Some(run_folder), runners);
        let Some(server) = source.language.server.as_ref().filter(|_| self.has_server) else {
            return Box::new(cold);
        };
        let start = words(server.entry).into_iter().chain([&input, &output, &errors].map(OsString::from)).collect();
        Box::new(Warm::new(cold, Invocation::Direct(start), [output, errors], server.loading_time))
    }

    /// For a failed run of a program that never read its input: the reason, if it could not have read it.
    pub(crate) fn why_unread(&self, outcome: &Outcome) -> Option<Error> {
        let errors = &outcome.errors;
        let Some(source) = self.source() else {
            // Shells and runtimes say in these ways that there is no such program. cmd says it in the system's language.
            let is_unknown = matches!(outcome.exit, Exit::Code(126 | 127 | 9009))
                || regex(
                    r"can't open file|Could not find or load main class|Cannot find module|Unable to access jarfile",
                )
                .is_match(errors)
                || cfg!(windows)
                    && outcome.exit == Exit::Code(1)
                    && errors.starts_with('\'')
                    && outcome.output.is_empty();
            return is_unknown.then(|| Error::NoCommand(messages::summary(errors)));
        };
        let fixed = source.marks.fixed_path.filter(|_| !self.may_read_unseen());
        let not_found = source.marks.file_opening.filter(|_| Self::misses_a_file(outcome) && !names_a_readme(errors));
        fixed.or(not_found).map(|line| Error::FixedPath(source.line(line)))
    }
}

/// A shell in between would only add to each run's time, so a plain command goes without one.
fn invocation(line: &str) -> Invocation {
    let is_plain = cfg!(unix) && !line.contains(|c| SHELL_SYNTAX.contains(c));
    match shlex::split(line).filter(|words| is_plain && words.first().is_some_and(|name| which::which(name).is_ok())) {
        Some(words) => Invocation::Direct(words.into_iter().map(OsString::from).collect()),
        None => Invocation::Shell(line.to_owned()),
    }
}
