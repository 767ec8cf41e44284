//! From a submission to a program, or to the reason why there is none. Each build has a folder of its own.

use super::compile_errors::{self, CompileFault};
use super::error::Error;
use super::languages::{Family, Language};
use super::messages;
use super::program::{Origin, Program};
use super::source::Source;
use super::tool::{self, Tool};
use super::warm::{self, Server};
use crate::exec::IsCancelled;
use crate::system::{Exit, Usage};
use encoding_rs::Encoding;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// The limit on a source is far more than any contest site takes.
const LARGEST_SOURCE: usize = 1 << 20;
/// The stand-in for compilers that lack GCC's header of all headers, which most contest programs include.
const ALL_HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib cstring ctime deque fstream \
    functional iomanip iostream iterator limits list map memory numeric optional queue random set sstream stack string tuple \
    unordered_map unordered_set utility vector";
const SANITIZERS: &[&str] =
    &["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

pub(crate) enum Submission {
    /// The name's extension gives the language.
    Source {
        name: String,
        bytes: Vec<u8>,
    },
    Command(String),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BuildOptions {
    pub pypy: bool,
    pub encoding: Option<&'static Encoding>,
    /// These two limits take the place of the contest's limits and the language's allowance.
    pub time_limit: Option<Duration>,
    pub memory_mb: Option<u64>,
    /// Prepares the language's warm server too, if it has one.
    pub warm: bool,
}

pub(crate) enum Build {
    Ready(Program),
    Rejected(Rejection),
}

/// A build that the compiler refused.
#[derive(Debug)]
pub(crate) struct Rejection {
    /// The start of what the compiler said, safe to print.
    pub message: Option<String>,
    pub faults: Vec<CompileFault>,
    /// Set when the compiler is to blame, and not the program.
    pub error: Option<Error>,
}

impl Submission {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read = fs::File::open(path).and_then(|file| file.take(LARGEST_SOURCE as u64 + 1).read_to_end(&mut bytes));
        read.map_err(Error::Unreadable)?;
        Ok(Self::Source { name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes })
    }

    pub(crate) fn language(&self, options: &BuildOptions) -> Option<&'static Language> {
        if let Self::Source { name, .. } = self { Language::of(name.as_ref(), options.pypy) } else { None }
    }
}

pub(crate) fn build(
    submission: &Submission,
    contest: Usage,
    options: &BuildOptions,
    is_cancelled: IsCancelled,
) -> Result<Build, Error> {
    let language = submission.language(options);
    let allowed = language.map_or(contest, |language| language.allowance(contest));
    let limits = Usage {
        cpu: options.time_limit.unwrap_or(allowed.cpu),
        memory: options.memory_mb.map_or(allowed.memory, |megabytes| megabytes << 20),
    };
    let (name, bytes) = match submission {
        Submission::Command(line) => return Ok(Build::Ready(Program::from_command(line, limits)?)),
        Submission::Source { name, bytes } => (name, bytes),
    };
    let language = language.ok_or(Error::UnknownLanguage)?;
    if bytes.len() > LARGEST_SOURCE {
        return Err(Error::TooLarge);
    }
    let source = Arc::new(Source::new(name, bytes, language, options.encoding, is_cancelled)?);
    let mut program = Program::new(Origin::Source(Arc::clone(&source), Tool::default()), limits)?;
    let tool = tool::find(language, program.folder(), is_cancelled)?;
    program.origin = Origin::Source(Arc::clone(&source), tool.clone());
    let compiled = match language.server.as_ref().filter(|_| options.warm) {
        Some(server) => program.compile_with_server(&source, server, is_cancelled)?,
        None => program.compile(&source, &[], is_cancelled)?,
    };
    match compiled {
        Compiled::Refused(message) => {
            let faults = compile_errors::faults(&source, &message);
            let is_explained =
                faults.iter().any(|fault| !matches!(fault, CompileFault::NoCode | CompileFault::Undecodable { .. }));
            let error = if is_explained { None } else { check_tool(language, tool, limits, is_cancelled).err() };
            Ok(Build::Rejected(Rejection { message: Some(source.excerpt(&message)), faults, error }))
        }
        Compiled::Built(_) if language.family == Family::Java && source.main_class.is_none() => {
            let fault = if source.marks.is_empty { CompileFault::NoCode } else { CompileFault::NoMain };
            Ok(Build::Rejected(Rejection { message: None, faults: vec![fault], error: None }))
        }
        Compiled::Built(warnings) => {
            program.warnings = warnings;
            Ok(Build::Ready(program))
        }
    }
}

/// After a failed build: a compiler that refuses a right program too proves nothing.
fn check_tool(language: &'static Language, tool: Tool, limits: Usage, is_cancelled: IsCancelled) -> Result<(), Error> {
    let Some(text) = language.smoke_test else { return Ok(()) };
    let source = Arc::new(Source::new("", text.as_bytes(), language, None, is_cancelled)?);
    match Program::new(Origin::Source(Arc::clone(&source), tool), limits)?.compile(&source, &[], is_cancelled)? {
        Compiled::Built(_) => Ok(()),
        Compiled::Refused(message) => Err(Error::BrokenTool(language, messages::summary(&message))),
    }
}

/// Each with what the compiler said.
enum Compiled {
    Built(String),
    Refused(String),
}

impl Program {
    /// A second build of a C or C++ program, with the sanitizers, if the compiler has them.
    pub(crate) fn sanitized(&self, is_cancelled: IsCancelled) -> Option<Program> {
        let Origin::Source(source, tool) = &self.origin else { return None };
        (source.language.family == Family::C).then_some(())?;
        let program = Program::new(Origin::Source(Arc::clone(source), tool.clone()), self.limits).ok()?;
        matches!(program.compile(source, SANITIZERS, is_cancelled), Ok(Compiled::Built(_))).then_some(program)
    }

    /// Compiles, or checks the syntax. Later flags override earlier ones.
    fn compile(&self, source: &Source, more_flags: &[&str], is_cancelled: IsCancelled) -> Result<Compiled, Error> {
        let folder = self.folder();
        fs::write(folder.join(&source.file_name), &source.text)?;
        if source.language.family == Family::JavaScript {
            // Without a package.json of its own, one in a folder above would decide how Node reads the file.
            fs::write(folder.join("package.json"), "{}")?;
        }
        if source.language.family == Family::C {
            let includes: String = ALL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n")).collect();
            fs::create_dir_all(folder.join("bits"))?;
            fs::write(folder.join("bits/stdc++.h"), includes)?;
        }
        let outcome =
            tool::run(self.words(&[source.language.build, more_flags].concat()), Some(folder), folder, is_cancelled)?;
        Ok(if outcome.exit == Exit::Code(0) {
            Compiled::Built(outcome.errors)
        } else {
            Compiled::Refused(outcome.errors)
        })
    }

    /// One run of the compiler builds the program and its server, since starting the compiler is most of its time.
    fn compile_with_server(
        &mut self,
        source: &Source,
        server: &Server,
        is_cancelled: IsCancelled,
    ) -> Result<Compiled, Error> {
        let folder = self.folder().join(warm::FOLDER);
        fs::create_dir(&folder)?;
        server.files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        let sources = server.files.iter().filter(|_| server.package.is_some());
        let paths: Vec<String> = sources.map(|(name, _)| format!("{}/{name}", warm::FOLDER)).collect();
        match self.compile(source, &paths.iter().map(String::as_str).collect::<Vec<_>>(), is_cancelled)? {
            // Without its server the program only runs more slowly.
            Compiled::Refused(message) if message.contains(warm::FOLDER) => self.compile(source, &[], is_cancelled),
            compiled => {
                // The server's class path must not hold the program, which would then be loaded only once.
                let set_apart = |package| fs::rename(self.folder().join(package), folder.join(package)).is_ok();
                self.has_server = server.package.is_none_or(set_apart);
                Ok(compiled)
            }
        }
    }
}
