//! Runs of the compiler on one source: with repairs for a second try, and a limit that allows for a slow machine.

use super::compile_errors::CompileFault;
use super::error::Error;
use super::program::{Origin, Program};
use super::source::Source;
use super::warm::{self, Server};
use super::{repairs, stand_ins, tool};
use crate::exec::{Excess, IsCancelled, Outcome};
use crate::system::Exit;
use std::fs;
use std::time::Duration;

/// A compiler reports only its first errors, so repairs may take a few tries.
const TRIES: usize = 4;
pub(super) const USUAL_LIMIT: Duration = Duration::from_secs(20);
pub(super) const SLOW_MACHINE_LIMIT: Duration = Duration::from_secs(120);
/// A machine is slow if a short program takes more than this part of the usual limit.
const SLOW_MACHINE_PART: u32 = 5;

/// Each with what the compiler said.
pub(super) enum Compiled {
    Built(String),
    Refused(String),
    /// It went on for far longer than a program needs, or ran out of memory.
    Endless(String),
}

impl Program {
    /// Compiles, or checks the syntax. Later flags override earlier ones.
    pub(super) fn compile(
        &self,
        source: &Source,
        flags: &[&str],
        is_cancelled: IsCancelled,
    ) -> Result<Compiled, Error> {
        let own_flags = stand_ins::write(source, self.folder())?;
        let own_flags: Vec<&str> = own_flags.iter().map(String::as_str).collect();
        let standard = if let Origin::Source(_, tool) = &self.origin { tool.standard } else { None };
        let words = self.words(&[source.language.build, &own_flags, standard.as_slice(), flags].concat());
        let run = |text: &str, cpu| {
            fs::write(self.folder().join(&source.file_name), text)?;
            tool::run_within(cpu, words.clone(), Some(self.folder()), self.folder(), is_cancelled)
        };
        let (mut text, mut tries) = (source.text.clone(), 1);
        loop {
            let outcome =
                within_limit(self.build_limit, &|cpu| run(&text, cpu), &|cpu| run(&short_program(source), cpu))?;
            if outcome.excess.is_some() {
                return Ok(Compiled::Endless(outcome.errors));
            } else if outcome.exit == Exit::Code(0) {
                return Ok(Compiled::Built(outcome.errors));
            }
            match repairs::repaired(source, &text, &outcome.errors, is_cancelled)? {
                Some(repaired) if tries < TRIES => (text, tries) = (repaired, tries + 1),
                _ => return Ok(Compiled::Refused(outcome.errors)),
            }
        }
    }

    /// After a failed build. A standard that takes the program holds for its copies too.
    pub(super) fn compile_in_later_standard(
        &mut self,
        source: &Source,
        flags: &[&str],
        is_cancelled: IsCancelled,
    ) -> Result<Option<Compiled>, Error> {
        for &(_, standard) in source.language.later_standards {
            if let built @ Compiled::Built(_) = self.compile(source, &[flags, &[standard]].concat(), is_cancelled)? {
                if let Origin::Source(_, tool) = &mut self.origin {
                    tool.standard = Some(standard);
                }
                self.second_build = Default::default();
                return Ok(Some(built));
            }
        }
        Ok(None)
    }

    /// One run of the compiler builds the program and its server, since starting the compiler is most of its time.
    pub(super) fn compile_with_server(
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

/// A right program that takes about as long to build as a contest program does.
fn short_program(source: &Source) -> String {
    format!("{}{}", if source.is_cpp() { "#include <bits/stdc++.h>\n" } else { "" }, source.language.smoke_test)
}

type Run<'a> = &'a dyn Fn(Duration) -> Result<Outcome, Error>;

/// When a build passes its limit, a short program's build shows whether the machine is to blame.
fn within_limit(limit: Duration, build: Run, short_build: Run) -> Result<Outcome, Error> {
    let first = build(limit)?;
    let Some(excess) = first.excess else { return Ok(first) };
    let short = short_build(USUAL_LIMIT)?;
    match excess {
        _ if short.excess.is_some() => Err(Error::Compiler(CompileFault::CompilerHangs)),
        Excess::Cpu if short.usage.cpu * SLOW_MACHINE_PART > USUAL_LIMIT => build(SLOW_MACHINE_LIMIT),
        // A virus scan can stall a tool's first run.
        Excess::Wall => build(limit),
        _ => Ok(first),
    }
}

#[test]
fn only_a_slow_machine_gets_more_time_for_a_build() {
    let taking = |seconds| {
        move |limit: Duration| {
            let cpu = Duration::from_secs(seconds);
            Ok(Outcome {
                excess: (cpu > limit).then_some(Excess::Cpu),
                usage: crate::system::Usage { cpu: cpu.min(limit), memory: 0 },
                ..crate::exec::fake::printing("")
            })
        }
    };
    let ends = |build, short| {
        within_limit(USUAL_LIMIT, &taking(build), &taking(short)).map(|outcome| outcome.excess.is_none()).ok()
    };
    assert_eq!(
        [ends(19, 99), ends(30, 1), ends(30, 5), ends(999, 5), ends(999, 999)],
        [Some(true), Some(false), Some(true), Some(false), None]
    );
}
