//! A program that serves the judge, such as a generator or a checker. It is built once, and kept in the cache.

mod packing;

use super::compiling::{Compiled, SLOW_MACHINE_LIMIT};
use super::error::Error;
use super::languages::{Family, Language};
use super::messages::{self, regex};
use super::program::{Origin, Program};
use super::source::Source;
use super::tool::{self, Tool, environment};
use super::{platform, stand_ins};
use crate::cache::{Cache, Key};
use crate::exec::supervisor::Supervisor;
use crate::exec::{Invocation, IsCancelled, Outcome, Request};
use crate::system::{Exit, Usage};
use std::ffi::OsString;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

const INPUT_FILE: &str = "gridrun.stdin";
/// Linux will not start a new file while a child that another thread has just forked still holds it open.
const BUSY_TRIES: u32 = 50;
const BUSY_PAUSE: Duration = Duration::from_millis(20);

/// A helper's source, with the files that it needs beside it.
#[derive(Clone, Debug)]
pub(crate) struct Code {
    /// The name's extension gives the language.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Each with its path from the source's folder.
    pub companions: Vec<(String, Vec<u8>)>,
    /// The flag for the one standard that it is written in.
    pub standard: Option<&'static str>,
    pub wants_pypy: bool,
}

impl Code {
    pub(crate) fn language(&self) -> Option<&'static Language> {
        Language::of(self.name.as_ref(), false)
    }

    pub(crate) fn add_to(&self, key: &mut Key) {
        key.add(&self.name).add(&self.bytes).add(format!("{:?} {}", self.standard, self.wants_pypy));
        self.companions.iter().fold(key, |key, (name, bytes)| key.add(name).add(bytes));
    }

    /// The other C or C++ sources of a program in several files.
    fn units(&self) -> impl Iterator<Item = &str> {
        let is_c = |name: &str| Language::of(name.as_ref(), false).is_some_and(|language| language.family == Family::C);
        let is_included = |name: &str| String::from_utf8_lossy(&self.bytes).contains(&format!("\"{name}\""));
        self.companions.iter().map(|(name, _)| &**name).filter(move |name| is_c(name) && !is_included(name))
    }
}

/// One run of a helper.
#[derive(Default)]
pub(crate) struct Call<'a> {
    pub arguments: &'a [&'a str],
    pub input: &'a str,
    /// Written to the folder in which it runs, each under its name.
    pub files: &'a [(&'a str, &'a str)],
    /// A file in that folder that it may write a message to.
    pub message_file: Option<&'a str>,
    pub cpu_limit: Duration,
    pub output_limit: usize,
}

/// Several threads may run it at once, each in a copy of its own.
pub(crate) struct Helper {
    built: Program,
    packed: Vec<u8>,
    idle: Mutex<Vec<(Supervisor, Program)>>,
}

impl Helper {
    /// The helper, or the line in which the compiler refused it. Without `is_optimised`, C++ builds in half the time.
    pub(crate) fn build(
        code: &Code,
        is_optimised: bool,
        memory: u64,
        cache: &Cache,
        is_cancelled: IsCancelled,
    ) -> Result<Result<Self, String>, Error> {
        let language = Language::of(code.name.as_ref(), code.wants_pypy).ok_or(Error::UnknownLanguage)?;
        let source = Arc::new(Source::new(&code.name, &code.bytes, language, None, is_cancelled)?);
        let limits = Usage { memory, ..Usage::default() };
        let mut built = Program::new(Origin::Source(Arc::clone(&source), Tool::default()), limits)?;
        let tool = match tool::find(language, built.folder(), is_cancelled) {
            Err(Error::NoTool(_)) if code.wants_pypy => {
                let code = Code { wants_pypy: false, ..code.clone() };
                return Self::build(&code, is_optimised, memory, cache, is_cancelled);
            }
            tool => Tool { standard: code.standard, ..tool? },
        };
        let mut flags = Vec::new();
        if language.family == Family::C {
            // On Windows, testlib's validators would otherwise insist on CRLF.
            flags.extend(["-w", "-I.", "-DFOR_LINUX"].into_iter().chain((!is_optimised).then_some("-O0")));
            flags.extend(code.units());
        }
        let mut key = Key::new("programs");
        code.add_to(key.add(tool.identity()).add(flags.join(" ")));
        built.origin = Origin::Source(Arc::clone(&source), tool);
        built.build_limit = SLOW_MACHINE_LIMIT;
        key.add(built.words(language.build).join(" ".as_ref()).as_encoded_bytes());
        if let Some(packed) = cache.get(&key) {
            return Ok(Ok(Self { built, packed, idle: Mutex::default() }));
        }
        code.companions.iter().try_for_each(|(name, bytes)| built.write(name, bytes))?;
        let mut compiled = built.compile(&source, &flags, is_cancelled)?;
        if let (Compiled::Refused(_), None) = (&compiled, code.standard) {
            compiled = built.compile_in_later_standard(&source, &flags, is_cancelled)?.unwrap_or(compiled);
        }
        if let Compiled::Refused(message) | Compiled::Endless(message) = compiled {
            return Ok(Err(messages::summary(&source.excerpt(&message))));
        }
        let packed = packing::pack(built.folder())?;
        cache.put(&key, &packed);
        Ok(Ok(Self { built, packed, idle: Mutex::default() }))
    }

    /// A text in the message file takes the place of the outcome's errors, where testlib only points to that file.
    pub(crate) fn run(&self, call: &Call, is_cancelled: IsCancelled) -> Result<Outcome, Error> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let (mut supervisor, copy) = waiting.map_or_else(|| self.unpacked(), Ok)?;
        let request = copy.prepare(call)?;
        let mut result = supervisor.run(request.clone(), is_cancelled);
        for _ in 0..BUSY_TRIES {
            if result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::ExecutableFileBusy) {
                std::thread::sleep(BUSY_PAUSE);
                result = supervisor.run(request.clone(), is_cancelled);
            }
        }
        let mut outcome = result?.ok_or(Error::Interrupted)?;
        let message = call.message_file.and_then(|name| fs::read(copy.folder().join(name)).ok());
        if let Some(message) = message.filter(|message| !message.is_empty() && !Self::has_thrown(&outcome)) {
            outcome.errors = String::from_utf8_lossy(&message).into_owned();
        }
        if !matches!(outcome.exit, Exit::Code(_)) {
            copy.check_machine(&outcome)?;
        }
        idle().push((supervisor, copy));
        Ok(outcome)
    }

    fn unpacked(&self) -> Result<(Supervisor, Program), Error> {
        let copy = self.built.sibling()?;
        packing::unpack(&self.packed, copy.folder())?;
        Ok((Supervisor::default(), copy))
    }

    /// Whether an uncaught exception ended the run. Its exit code is 1, which a checker also uses for "wrong".
    pub(crate) fn has_thrown(outcome: &Outcome) -> bool {
        regex(r"(?m)^(Traceback \(most recent call last\)|Exception in thread |Node\.js v|    at .*node:internal)")
            .is_match(&outcome.errors)
    }

    /// What a run said on standard error, in one line that is safe to print.
    pub(crate) fn remark(outcome: &Outcome) -> String {
        let mut lines = outcome.errors.lines().map(str::trim).filter(|line| !line.is_empty());
        // Python names the exception last. A bare `assert` says nothing, so the line that failed is added.
        let line = match outcome.errors.contains("Traceback (most recent call last)") {
            true => {
                let last = lines.next_back().unwrap_or_default();
                let assertion = lines.rfind(|line| line.starts_with("assert")).filter(|_| last == "AssertionError");
                assertion.map_or(last.to_owned(), |assertion| format!("{last}: {assertion}"))
            }
            false if Self::has_thrown(outcome) => {
                lines.find(|line| regex(r"^(Exception in|\w*Error\b)").is_match(line)).unwrap_or_default().to_owned()
            }
            false => lines.take(2).collect::<Vec<_>>().join(" "),
        };
        messages::brief(&line)
    }
}

impl Program {
    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, content))
    }

    /// Writes the files of a call, and gives the request that makes it.
    fn prepare(&self, call: &Call) -> Result<Request, Error> {
        let source = self.source().ok_or(Error::UnknownLanguage)?;
        let device = source.input_files.iter().filter(|name| *name == platform::STDIN_FILE);
        let inputs = device.map(String::as_str).chain([INPUT_FILE]).map(|name| (name, call.input));
        let files = inputs.chain(call.files.iter().copied()).chain(call.message_file.map(|name| (name, "")));
        files.into_iter().try_for_each(|(name, text)| self.write(name, text))?;
        let mut words = self.words(&[source.language.run, source.language.entry].concat());
        words.extend(call.arguments.iter().map(OsString::from));
        Ok(Request {
            folder: Some(self.folder().into()),
            environment: environment::of_run(self.folder(), &self.folder().join(stand_ins::FOLDER)),
            input: Some(self.folder().join(INPUT_FILE).into()),
            output_limit: call.output_limit,
            ..Request::new(Invocation::Direct(words), Usage { cpu: call.cpu_limit, ..self.limits })
        })
    }
}
