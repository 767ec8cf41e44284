//! A language's compiler or interpreter: finding it, and running it.

use super::error::Error;
use super::languages::Language;
use crate::exec::supervisor::Supervisor;
use crate::exec::{Invocation, IsCancelled, Outcome, Request};
use crate::system::{Exit, Usage};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const TOOL_LIMITS: Usage = Usage { cpu: Duration::from_secs(120), memory: 4 << 30 };

#[derive(Clone, Default)]
pub(super) struct Tool {
    pub words: Vec<OsString>,
    /// What the tool's probe printed.
    pub about: String,
}

/// The first candidate that works. One that prints a path is replaced by that path.
pub(super) fn find(language: &'static Language, workspace: &Path, is_cancelled: IsCancelled) -> Result<Tool, Error> {
    for candidate in language.tools {
        let Some(path) = candidate.first().and_then(|name| which::which(name).ok()) else { continue };
        let tool: Vec<OsString> = [path.into()].into_iter().chain(candidate[1..].iter().map(OsString::from)).collect();
        let probe = tool.iter().cloned().chain(language.probe.iter().map(OsString::from)).collect();
        // The probe runs in the user's folder, where a version manager looks for its settings.
        match run(probe, None, workspace, is_cancelled) {
            Ok(outcome) if outcome.exit == Exit::Code(0) => {
                let printed = Path::new(outcome.output.trim());
                let words = if printed.is_absolute() && printed.is_file() { vec![printed.into()] } else { tool };
                return Ok(Tool { words, about: outcome.output });
            }
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            _ => {}
        }
    }
    Err(Error::NoTool(language))
}

pub(super) fn run(
    words: Vec<OsString>,
    folder: Option<&Path>,
    workspace: &Path,
    is_cancelled: IsCancelled,
) -> Result<Outcome, Error> {
    let request = Request {
        invocation: Invocation::Direct(words),
        folder: folder.map(Into::into),
        environment: environment(workspace),
        input: None,
        limits: TOOL_LIMITS,
        wall_limit: TOOL_LIMITS.cpu,
    };
    Supervisor::default().run(request, is_cancelled)?.ok_or(Error::Interrupted)
}

/// Messages in English, for the hints to recognise; file names in UTF-8; a set's order the same each run.
pub(super) fn environment(workspace: &Path) -> Vec<(OsString, OsString)> {
    let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), workspace.into()));
    let fixed = [
        ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONHASHSEED", "0"),
        ("NO_COLOR", "1"),
        ("FORCE_COLOR", "0"),
        ("RUST_BACKTRACE", "0"),
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
    ];
    temporary.into_iter().chain(fixed.map(|(name, value)| (name.into(), value.into()))).collect()
}
