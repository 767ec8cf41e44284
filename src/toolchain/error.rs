//! Why a program could not be tried.

use super::languages::Language;
use super::line::Line;
use std::io;

#[derive(Debug)]
pub(crate) enum Error {
    Unreadable(io::Error),
    UnknownLanguage,
    TooLarge,
    NoTool(&'static Language),
    /// The compiler refused a program that cannot be wrong, with these words.
    BrokenTool(&'static Language, String),
    /// The shell or the runtime found nothing to run, and said so in these words.
    NoCommand(String),
    /// This line opens a file that no judge can supply.
    FixedPath(Line),
    Interrupted,
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
