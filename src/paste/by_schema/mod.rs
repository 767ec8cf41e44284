//! Reads the inputs that a [`Schema`] describes.
//!
//! Each line of the schema must be one line of the input, unless the whole input is on one line. So a lost or
//! doubled value is an error at its own line, and shifts nothing.

mod below;
mod misfit;
mod parser;
mod places;
#[cfg(test)]
mod tests;
mod values;

pub(super) use misfit::Misfit;

use super::error::{Cause, Fault, InputError};
use super::lexer::Lexer;
use super::quirks::{Quirk, Quirks, Sighting};
use super::source::Source;
use super::{rest, surround};
use crate::lang::Lang;
use crate::schema::{Case, Schema};
use below::NotedOutput;
use encoding_rs::Encoding;
use parser::Parser;
use places::Places;
use std::io::Read;

/// Every input of a text, of which there is at least one.
pub(crate) struct Reading {
    pub inputs: Vec<Entry>,
    /// At a terminal: more was pasted than was read.
    pub has_unread: bool,
    quirks: Quirks,
}

pub(crate) struct Entry {
    pub case: Case,
    pub noted: Option<NotedOutput>,
    places: Places,
}

impl Entry {
    pub(crate) fn line(&self) -> u64 {
        self.places.first.line
    }
}

impl Reading {
    /// At a terminal, it never waits for anything beyond the first input.
    pub(crate) fn new(
        schema: &'static Schema,
        reader: impl Read,
        encoding: Option<&'static Encoding>,
        is_terminal: bool,
    ) -> Result<Self, InputError> {
        let mut lexer = Lexer::new(Source::new(reader, encoding));
        lexer.is_terminal = is_terminal;
        let inputs = read_inputs(schema, &mut lexer);
        let failure = lexer.source.failure.take().map(|failure| Fault::nowhere(Cause::Io(failure)));
        match failure.map_or(inputs, Err) {
            Ok(inputs) => Ok(Self { inputs, has_unread: lexer.has_unread(), quirks: lexer.take_quirks() }),
            Err(fault) => {
                let excerpt = fault.place.and_then(|place| lexer.excerpt(place));
                Err(InputError::new(fault, None, excerpt, lexer.quirks().has(Quirk::Undecodable)))
            }
        }
    }

    /// One line on what was skipped or inferred, and on the inputs after the first.
    pub(crate) fn note(&self, lang: Lang) -> Option<String> {
        let left = self.inputs.get(1).map(|second| rest::left_inputs(lang, second.line(), self.inputs.len() - 1));
        let actions: Vec<String> = self.quirks.actions(lang).chain(left).collect();
        (!actions.is_empty()).then(|| actions.join(lang.pick(". ", "; ")))
    }

    /// Every quirk of the text, and each limit that the first input breaks.
    pub(crate) fn sightings(mut self, schema: &Schema) -> Vec<Sighting> {
        for Entry { case, places, .. } in self.inputs.iter().take(1) {
            for breach in schema.breaches(case) {
                self.quirks.add(Quirk::Limit(breach.limit), places.of(breach.spot, &case.board));
            }
        }
        self.quirks.sightings().to_vec()
    }
}

fn read_inputs<R: Read>(schema: &'static Schema, lexer: &mut Lexer<R>) -> Result<Vec<Entry>, Fault> {
    surround::skip_titles(lexer, schema.cells().map_or("", |cells| cells.letters))?;
    lexer.peek()?.ok_or(Fault::nowhere(Cause::Empty))?;
    let mut parser = Parser::new(schema, lexer);
    let mut inputs = vec![parser.input()?];
    if !parser.lexer.is_terminal {
        below::read(&mut parser, &mut inputs)?;
    }
    Ok(inputs)
}
