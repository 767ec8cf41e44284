//! A language's compiler or interpreter: finding it, and running it.

pub(super) mod environment;

use super::error::{Error, Failure};
use super::languages::Language;
use super::program::machine;
use super::program::workspace::Workspace;
use crate::exec::supervisor::Supervisor;
use crate::exec::{Invocation, IsCancelled, Outcome, Request};
use crate::system::{Exit, Usage};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const TOOL_MEMORY: u64 = 4 << 30;
const PROBE_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Default)]
pub(super) struct Tool {
    pub words: Vec<OsString>,
    /// What the tool's probe printed.
    pub about: String,
    /// The flag for another standard than the contest's.
    pub standard: Option<&'static str>,
}

impl Tool {
    /// Differs after an update, since what a newer `javac` built may not run on an older `java`.
    pub(super) fn identity(&self) -> String {
        let file = self.words.first().and_then(|path| Path::new(path).canonicalize().ok());
        let changed = file.as_ref().and_then(|file| file.metadata().and_then(|file| file.modified()).ok());
        format!("{file:?} {changed:?} {}", self.about)
    }
}

/// Differs whenever another tool would build or run the language's programs.
pub(crate) fn identity(language: &'static Language, is_cancelled: IsCancelled) -> Result<String, Error> {
    Ok(find(language, Workspace::new()?.path(), is_cancelled)?.identity())
}

/// The first candidate that works. One that prints a path is replaced by that path.
pub(super) fn find(language: &'static Language, workspace: &Path, is_cancelled: IsCancelled) -> Result<Tool, Error> {
    let mut first_failure = None;
    for candidate in language.tools {
        let Some(path) = candidate.first().and_then(|name| which::which(name).ok()) else { continue };
        let tool: Vec<OsString> =
            [path.clone().into()].into_iter().chain(candidate[1..].iter().map(OsString::from)).collect();
        let probe = tool.iter().cloned().chain(language.probe.iter().map(OsString::from)).collect();
        // The probe runs in the user's folder, where a version manager looks for its settings.
        let failure = match run_within(PROBE_TIME, probe, None, workspace, is_cancelled) {
            Ok(outcome) if outcome.exit == Exit::Code(0) => {
                let printed = Path::new(outcome.output.trim());
                let words = if printed.is_absolute() && printed.is_file() { vec![printed.into()] } else { tool };
                // Java prints its version on standard error, and on macOS that alone tells two JDKs apart.
                return Ok(Tool { words, about: outcome.output + &outcome.errors, standard: None });
            }
            Ok(outcome) => Failure::of(&outcome),
            Err(Error::System(error)) => Failure::Unstarted(error),
            Err(error) => return Err(error),
        };
        first_failure.get_or_insert(Error::FailedProbe(language, path, failure));
    }
    Err(first_failure.unwrap_or(Error::NoTool(language)))
}

/// A tool may compute for so long, and may sleep for as long.
pub(super) fn run_within(
    cpu: Duration,
    words: Vec<OsString>,
    folder: Option<&Path>,
    workspace: &Path,
    is_cancelled: IsCancelled,
) -> Result<Outcome, Error> {
    let request = Request {
        folder: folder.map(Into::into),
        environment: environment::of_tool(workspace),
        ..Request::new(Invocation::Direct(words), Usage { cpu, memory: TOOL_MEMORY })
    };
    let outcome = Supervisor::default().run(request, is_cancelled)?.ok_or(Error::Interrupted)?;
    if outcome.exit != Exit::Code(0) {
        machine::check_tool_run(workspace, &outcome)?;
    }
    Ok(outcome)
}
