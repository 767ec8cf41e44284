//! A built program: its folder, the commands that start it, and its runners.

use super::error::Error;
use super::messages::{self, regex};
use super::opened_files::DEPTH;
use super::source::Source;
use super::tool::{self, Tool};
use super::{linking, warm};
use crate::exec::{Cold, Invocation, Outcome, Pool, Request, Runner, Warm};
use crate::system::{Exit, Usage};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

/// Characters for which a command line needs a shell.
const SHELL_SYNTAX: &str = "|&;<>()$`*?[]{}#~=!\n";

/// A program that can be run. Drop its pool first, since the runners work in its folder.
pub(crate) struct Program {
    /// Holds all that is built or written, and goes when the program does.
    workspace: tempfile::TempDir,
    pub(super) origin: Origin,
    pub limits: Usage,
    /// What the compiler said.
    pub(super) warnings: String,
    /// The language's warm server lies ready in the workspace.
    pub(super) has_server: bool,
}

pub(super) enum Origin {
    /// A command runs in the user's folder, since its words may name files there.
    Command(String),
    Source(Arc<Source>, Tool),
}

impl Program {
    pub(super) fn new(origin: Origin, limits: Usage) -> io::Result<Self> {
        let workspace =
            tempfile::Builder::new().prefix("gridrun-").tempdir_in(std::path::absolute(std::env::temp_dir())?)?;
        Ok(Self { workspace, origin, limits, warnings: String::new(), has_server: false })
    }

    pub(crate) fn from_command(line: &str, limits: Usage) -> io::Result<Self> {
        Self::new(Origin::Command(line.to_owned()), limits)
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        if let Origin::Source(source, _) = &self.origin { Some(source) } else { None }
    }

    pub(super) fn folder(&self) -> &Path {
        self.workspace.path()
    }

    pub(crate) fn pool(&self, size: usize) -> io::Result<Pool> {
        (0..size).map(|number| self.runner(number, size)).collect::<io::Result<_>>().map(Pool::new)
    }

    fn runner(&self, number: usize, runners: usize) -> io::Result<Box<dyn Runner>> {
        let [input, output, errors] =
            ["input", "output", "errors"].map(|name| self.folder().join(format!("{name}{number}")));
        let request = |invocation, folder, environment| Request {
            invocation,
            folder,
            environment,
            input: Some(input.clone().into()),
            limits: self.limits,
            wall_limit: self.limits.cpu,
        };
        let source = match &self.origin {
            Origin::Command(line) => {
                return Ok(Box::new(Cold::new(request(invocation(line), None, Vec::new()), Vec::new(), runners)));
            }
            Origin::Source(source, _) => source,
        };
        let folder = self.folder().join(format!("run{number}")).join("in/".repeat(DEPTH));
        fs::create_dir_all(&folder)?;
        // A script runs from this folder, so that it finds its input beside itself too.
        fs::write(folder.join(&source.file_name), &source.text)?;
        let copies = source.input_files.iter().map(|name| folder.join(name)).collect();
        let words = |entry: &[&str]| self.words(&[source.language.run, entry].concat());
        let start = Invocation::Direct(words(source.language.entry));
        let cold = Cold::new(request(start, Some(folder.into()), tool::environment(self.folder())), copies, runners);
        let Some(server) = source.language.server.as_ref().filter(|_| self.has_server) else {
            return Ok(Box::new(cold));
        };
        let start = words(server.entry).into_iter().chain([&input, &output, &errors].map(OsString::from)).collect();
        Ok(Box::new(Warm::new(cold, Invocation::Direct(start), [output, errors], server.loading_time)))
    }

    /// Fills in the words in braces.
    pub(super) fn words(&self, template: &[&str]) -> Vec<OsString> {
        let Origin::Source(source, tool) = &self.origin else { return Vec::new() };
        let executable = |name: &str| format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let fill = |&word: &&str| match word {
            "{tool}" => tool.words.clone(),
            // The `java` on the path can be older than the `javac`.
            "{java}" => {
                let beside = fs::canonicalize(&tool.words[0]).map(|javac| javac.with_file_name(executable("java")));
                vec![beside.ok().filter(|java| java.is_file()).map_or("java".into(), PathBuf::into_os_string)]
            }
            "{source}" => vec![source.file_name.clone().into()],
            "{class}" => vec![source.main_class.as_deref().unwrap_or("Main").into()],
            "{folder}" => vec![self.folder().into()],
            "{server folder}" => vec![self.folder().join(warm::FOLDER).into()],
            "{server file}" => source
                .language
                .server
                .iter()
                .map(|server| self.folder().join(warm::FOLDER).join(server.files[0].0).into())
                .collect(),
            // MinGW cannot take a Hangul user folder in an argument, so the build names its output relatively.
            "{output}" => vec![executable("main").into()],
            "{binary}" => vec![self.folder().join(executable("main")).into()],
            "{link}" => linking::flags(source.language.family, &tool.about, self.limits.memory)
                .into_iter()
                .map(OsString::from)
                .collect(),
            // Windows counts the heap that Java starts with, which by default grows with the machine.
            "-Xms{start}m" => vec![format!("-Xms{}m", (self.limits.memory >> 22).clamp(2, 64)).into()],
            _ => vec![word.replace("{megabytes}", &(self.limits.memory >> 20).to_string()).into()],
        };
        template.iter().flat_map(fill).collect()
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
        // On Linux, opening /dev/stdin reads the input without a trace.
        let fixed =
            source.marks.fixed_path.filter(|_| !(cfg!(target_os = "linux") && source.text.contains("/dev/stdin")));
        let not_found = source.marks.file_opening.filter(|_| regex("FileNotFound|NoSuchFile|ENOENT").is_match(errors));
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
