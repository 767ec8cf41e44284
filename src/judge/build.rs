//! From a source file or a command line to something that can be run on cases.

use super::languages::{Family, Language};
use super::linking;
use super::opened_files::DEPTH;
use super::process::{Invocation, Outcome, Request};
use super::source::Source;
use super::supervisor::Runner;
use super::{Settings, Unable};
use crate::system::{Exit, Usage};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

const TOOL_LIMITS: Usage = Usage { cpu: Duration::from_secs(120), memory: 4 << 30 };
/// For compilers that lack GCC's header of all headers, which most contest programs include.
const ALL_HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib cstring ctime deque fstream \
    functional iomanip iostream iterator limits list map memory numeric optional queue random set sstream stack string tuple \
    unordered_map unordered_set utility vector";

pub(super) struct Program {
    /// Holds all that is built or written, and goes when the program does.
    workspace: tempfile::TempDir,
    pub source: Option<(Source, &'static Language)>,
    tool: Tool,
    pub invocation: Invocation,
    pub limits: Usage,
}

#[derive(Default)]
struct Tool {
    words: Vec<OsString>,
    /// What its probe printed.
    about: String,
}

impl Program {
    /// The command runs in the user's folder, since its words may name files there.
    pub(super) fn from_command(line: &str, limits: Usage) -> Result<Self, Unable> {
        let is_plain = |c: char| c.is_alphanumeric() || " _-./:+,".contains(c);
        let words: Vec<OsString> = line.split_whitespace().map(OsString::from).collect();
        // A shell between would only add to each run's time.
        let is_direct = line.chars().all(is_plain) && words.first().is_some_and(|name| which::which(name).is_ok());
        let invocation =
            if is_direct && cfg!(unix) { Invocation::Direct(words) } else { Invocation::Shell(line.to_owned()) };
        Ok(Self { workspace: workspace()?, source: None, tool: Tool::default(), invocation, limits })
    }

    pub(super) fn from_source(
        source: Source,
        language: &'static Language,
        limits: Usage,
        settings: &Settings,
    ) -> Result<Self, Unable> {
        let invocation = Invocation::Direct(Vec::new());
        let mut program = Self {
            workspace: workspace()?,
            source: Some((source, language)),
            tool: Tool::default(),
            invocation,
            limits,
        };
        program.tool = program.find_tool(language, settings)?;
        program.invocation = Invocation::Direct(program.words(language.run));
        Ok(program)
    }

    pub(super) fn folder(&self) -> &Path {
        self.workspace.path()
    }

    /// The first candidate that works. One that prints a path is replaced by that path.
    fn find_tool(&self, language: &'static Language, settings: &Settings) -> Result<Tool, Unable> {
        for candidate in language.tools {
            let mut words = candidate.split(' ');
            let Some(path) = words.next().and_then(|name| which::which(name).ok()) else { continue };
            let tool: Vec<OsString> = [path.into()].into_iter().chain(words.map(OsString::from)).collect();
            // In the user's folder, where a version manager looks for its settings.
            let probe = Request {
                folder: None,
                ..self.tool_request(tool.iter().cloned().chain(language.probe.iter().map(OsString::from)).collect())
            };
            match self.run_tool(&probe, settings) {
                Ok(outcome) if outcome.exit == Exit::Code(0) => {
                    let printed = Path::new(outcome.output.trim());
                    let words = if printed.is_absolute() && printed.is_file() { vec![printed.into()] } else { tool };
                    return Ok(Tool { words, about: outcome.output });
                }
                Err(Unable::Interrupted) => return Err(Unable::Interrupted),
                _ => {}
            }
        }
        Err(Unable::NoTool(language))
    }

    /// Compiles, or checks the syntax. Later flags override earlier ones.
    pub(super) fn build(&self, more_flags: &[&str], settings: &Settings) -> Result<Option<Outcome>, Unable> {
        let Some((source, language)) = &self.source else { return Ok(None) };
        fs::write(self.folder().join(&source.file_name), &source.text)?;
        if language.family == Family::JavaScript {
            // Or one in a folder above would decide how the file is read.
            fs::write(self.folder().join("package.json"), "{}")?;
        }
        if language.family == Family::C {
            fs::create_dir_all(self.folder().join("bits"))?;
            fs::write(
                self.folder().join("bits/stdc++.h"),
                ALL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n")).collect::<String>(),
            )?;
        }
        self.run_tool(&self.tool_request(self.words(&[language.build, more_flags].concat())), settings).map(Some)
    }

    /// After a failed build: a compiler that refuses a right program too proves nothing.
    pub(super) fn check_tool(&self, settings: &Settings) -> Result<(), Unable> {
        let Some(&(_, language @ &Language { least: Some(text), .. })) = self.source.as_ref() else { return Ok(()) };
        let source = Source::new("", text.as_bytes(), language, settings.lang);
        match Self::from_source(source, language, self.limits, settings)?.build(&[], settings)? {
            Some(built) if built.exit != Exit::Code(0) => Err(Unable::BrokenTool(language, built.errors)),
            _ => Ok(()),
        }
    }

    fn tool_request(&self, words: Vec<OsString>) -> Request {
        let (invocation, folder) = (Invocation::Direct(words), Some(self.folder().into()));
        Request {
            invocation,
            folder,
            environment: self.environment(),
            input: None,
            limits: TOOL_LIMITS,
            wall_limit: TOOL_LIMITS.cpu,
        }
    }

    fn run_tool(&self, request: &Request, settings: &Settings) -> Result<Outcome, Unable> {
        Runner::new(settings.executable.clone()).run(request, &|| settings.is_interrupted())?.ok_or(Unable::Interrupted)
    }

    pub(super) fn environment(&self) -> Vec<(OsString, OsString)> {
        if self.source.is_none() {
            return Vec::new();
        }
        let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), self.folder().into()));
        // Messages in English, for the hints to recognise; file names in UTF-8; a set's order the same each run.
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        let fixed = [
            ("LC_ALL", locale),
            ("PYTHONIOENCODING", "utf-8"),
            ("PYTHONHASHSEED", "0"),
            ("NO_COLOR", "1"),
            ("FORCE_COLOR", "0"),
            ("RUST_BACKTRACE", "0"),
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
        ];
        temporary.into_iter().chain(fixed.map(|(name, value)| (name.into(), value.into()))).collect()
    }

    fn words(&self, template: &[&str]) -> Vec<OsString> {
        let Some((source, language)) = &self.source else { return Vec::new() };
        let program = |name: &str| format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let fill = |&word: &&str| match word {
            "{tool}" => self.tool.words.clone(),
            // The `java` on the path can be older than the `javac`.
            "{java}" => {
                let beside = fs::canonicalize(&self.tool.words[0]).map(|javac| javac.with_file_name(program("java")));
                vec![beside.ok().filter(|java| java.is_file()).map_or("java".into(), PathBuf::into_os_string)]
            }
            "{source}" => vec![source.file_name.clone().into()],
            "{class}" => vec![source.main_class.as_deref().unwrap_or("Main").into()],
            "{folder}" => vec![self.folder().into()],
            // MinGW cannot take a Hangul user folder in an argument, so the build names its output relatively.
            "{output}" => vec![program("main").into()],
            "{binary}" => vec![self.folder().join(program("main")).into()],
            "{link}" => linking::flags(language.family, &self.tool.about, self.limits.memory)
                .into_iter()
                .map(OsString::from)
                .collect(),
            // Windows counts the heap that Java starts with, which by default grows with the machine.
            "-Xms{start}m" => vec![format!("-Xms{}m", (self.limits.memory >> 22).clamp(2, 64)).into()],
            _ => vec![word.replace("{megabytes}", &(self.limits.memory >> 20).to_string()).into()],
        };
        template.iter().flat_map(fill).collect()
    }

    /// Makes a folder for one worker's runs, and returns the one to run in.
    pub(super) fn prepare_seat(&self, seat: usize) -> io::Result<Option<PathBuf>> {
        let Some((source, _)) = &self.source else { return Ok(None) };
        let folder = self.folder().join(format!("run{seat}")).join("in/".repeat(DEPTH));
        fs::create_dir_all(&folder)?;
        // A script runs from here, so that it finds its input beside itself too.
        fs::write(folder.join(&source.file_name), &source.text)?;
        Ok(Some(folder))
    }
}

fn workspace() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix("gridrun-").tempdir_in(std::path::absolute(std::env::temp_dir())?)
}
