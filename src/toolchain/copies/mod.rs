//! Copies of a program that show more than it does. Each is built in a folder of its own, and runs under its limits.
//!
//! `switches` holds many edits in one copy, and `probes` logs a copy's arrays. Both only add text to the source,
//! with `weaving`. What that text calls is in `runtimes/`, and reads each run's order from a file.

mod probes;
mod switches;
#[cfg(test)]
mod tests;
mod value;
mod weaving;

pub(crate) use probes::{Entry, Key, Probed, Statement};
pub(crate) use switches::{Glimpse, Switched};
pub(crate) use value::Logged;

use super::compiling::Compiled;
use super::error::Error;
use super::languages::Family;
use super::messages::regex;
use super::program::{Origin, Program};
use super::stand_ins;
use super::tree::Tree;
use crate::exec::IsCancelled;
use std::fs;
use std::sync::Arc;

/// The helper of one kind of copy, in each language.
struct Runtime {
    /// The module's name and text, and the line that starts the copy.
    python: [&'static str; 3],
    c: &'static str,
    java: &'static str,
}

/// Python lets nothing run before an import from `__future__`.
fn code_start(text: &str) -> usize {
    regex(r"(?m)^from __future__ .*\n").find_iter(text).last().map_or(0, |line| line.end())
}

impl Program {
    /// `None` if it is no source that the copies can be made of.
    pub(crate) fn tree(&self) -> Option<Tree> {
        self.source().and_then(|source| Tree::parse(source.language, source.text.clone()))
    }

    /// The tree's text, built as the user's file was. `None` if the compiler refuses it.
    pub(crate) fn rebuilt(&self, tree: &Tree, is_cancelled: IsCancelled) -> Result<Option<Self>, Error> {
        Ok(self.copy(&tree.text, None, is_cancelled)?.ok())
    }

    /// The copy, or what the compiler said against it.
    fn copy(
        &self,
        text: &str,
        runtime: Option<&Runtime>,
        is_cancelled: IsCancelled,
    ) -> Result<Result<Self, String>, Error> {
        let Origin::Source(source, tool) = &self.origin else { return Ok(Err(String::new())) };
        let (mut copy, mut text, mut flags) = (self.sibling()?, text.to_owned(), Vec::new());
        let modules = copy.folder().join(stand_ins::FOLDER);
        match runtime.map(|runtime| (runtime, source.language.family)) {
            Some((Runtime { python: [name, module, start], .. }, Family::Python)) => {
                fs::create_dir_all(&modules)?;
                fs::write(modules.join(format!("{name}.py")), module)?;
                text.insert_str(code_start(&text), &format!("import {name}; {start}\n"));
            }
            Some((runtime, Family::C)) => {
                let name = if source.is_cpp() { "gridrun.cpp" } else { "gridrun.c" };
                fs::write(copy.folder().join("gridrun.h"), include_str!("runtimes/gridrun.h"))?;
                fs::write(copy.folder().join(name), runtime.c)?;
                flags = vec!["-O0", "-w", "-include", "gridrun.h", name];
            }
            Some((runtime, _)) => text = format!("{text}\n{}", runtime.java),
            None => {}
        }
        let source = Arc::new(source.with_text(text));
        copy.origin = Origin::Source(Arc::clone(&source), tool.clone());
        let compiled = match source.language.server.as_ref().filter(|_| self.has_server) {
            Some(server) => copy.compile_with_server(&source, server, is_cancelled)?,
            None => copy.compile(&source, &flags, is_cancelled)?,
        };
        Ok(match compiled {
            Compiled::Built(_) => Ok(copy),
            Compiled::Refused(message) | Compiled::Endless(message) => Err(message),
        })
    }
}
