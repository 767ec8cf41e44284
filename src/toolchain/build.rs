//! From a submission to a program, or to the reason why there is none. Each build has a folder of its own.

use super::compile_errors::{self, CompileFault};
use super::compiling::Compiled;
use super::error::Error;
use super::languages::Language;
use super::program::{Origin, Program};
use super::source::Source;
use super::tool::{self, Tool};
use super::{java, messages};
use crate::exec::IsCancelled;
use crate::lang::printable;
use crate::system::Usage;
use encoding_rs::Encoding;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// The limit on a source is far more than any contest site takes.
pub(crate) const LARGEST_SOURCE: usize = 1 << 20;

pub(crate) enum Submission {
    /// The name's extension gives the language.
    Source {
        name: String,
        bytes: Vec<u8>,
    },
    Command(String),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BuildOptions {
    pub pypy: bool,
    pub encoding: Option<&'static Encoding>,
    /// These two limits take the place of the contest's limits and the language's allowance.
    pub time_limit: Option<Duration>,
    pub memory_mb: Option<u64>,
    /// Prepares the language's warm server too, if it has one.
    pub warm: bool,
    /// Begins the build with the sanitizers too, and does not wait to be asked for it.
    pub sanitized: bool,
    /// C and C++ may need a later standard than the contest's.
    pub any_standard: bool,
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
    if options.sanitized {
        program.begin_sanitized();
    }
    let mut compiled = match language.server.as_ref().filter(|_| options.warm) {
        Some(server) => program.compile_with_server(&source, server, is_cancelled)?,
        None => program.compile(&source, &[], is_cancelled)?,
    };
    if options.any_standard && matches!(compiled, Compiled::Refused(_)) {
        compiled = program.compile_in_later_standard(&source, &[], is_cancelled)?.unwrap_or(compiled);
    }
    let excerpt = |message: &str| Some(source.excerpt(message)).filter(|excerpt| !excerpt.is_empty());
    Ok(Build::Rejected(match compiled {
        Compiled::Refused(message) => {
            let mut faults = compile_errors::faults(&source, &message);
            let is_explained =
                faults.iter().any(|fault| !matches!(fault, CompileFault::NoCode | CompileFault::Undecodable { .. }));
            let mut error = compile_errors::fault_of_compiler(&message).map(Error::Compiler);
            if !is_explained && error.is_none() {
                match program.newer_standard(&source, is_cancelled)? {
                    Some(standard) => faults.push(CompileFault::NewerStandard(standard)),
                    None => error = check_tool(language, tool, limits, is_cancelled).err(),
                }
            }
            Rejection { message: excerpt(&message), faults, error }
        }
        Compiled::Endless(message) => {
            Rejection { message: excerpt(&message), faults: vec![CompileFault::Endless], error: None }
        }
        Compiled::Built(warnings) => match java::why_unstartable(&source, program.folder()) {
            Some(fault) => Rejection { message: None, faults: vec![fault], error: None },
            None => {
                program.warnings = warnings;
                return Ok(Build::Ready(program));
            }
        },
    }))
}

/// After a failed build: a compiler that refuses a right program too proves nothing.
fn check_tool(language: &'static Language, tool: Tool, limits: Usage, is_cancelled: IsCancelled) -> Result<(), Error> {
    let source = Arc::new(Source::new("", language.smoke_test.as_bytes(), language, None, is_cancelled)?);
    let path = tool.words.first().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default();
    // MinGW's linker cannot find its own libraries in such a folder.
    let is_misplaced = tool.about.contains("mingw") && (!path.is_ascii() || path.contains(' '));
    match Program::new(Origin::Source(Arc::clone(&source), tool), limits)?.compile(&source, &[], is_cancelled)? {
        Compiled::Built(_) => Ok(()),
        Compiled::Refused(message) if is_misplaced && message.contains("cannot find") => {
            Err(Error::Compiler(CompileFault::MisplacedMinGw(printable(&path))))
        }
        Compiled::Refused(message) | Compiled::Endless(message) => {
            Err(Error::BrokenTool(language, messages::summary(&message)))
        }
    }
}

impl Program {
    /// After a failed build: the name of the language's next standard, if that one takes the program.
    fn newer_standard(&self, source: &Source, is_cancelled: IsCancelled) -> Result<Option<&'static str>, Error> {
        let Some(&(name, flag)) = source.language.later_standards.first() else { return Ok(None) };
        Ok(matches!(self.compile(source, &[flag, "-O0"], is_cancelled)?, Compiled::Built(_)).then_some(name))
    }
}
