//! Values into words and pages, in the language that the caller gives.

pub(crate) mod arrays;
mod basis;
mod crashes;
mod digest;
mod errors;
mod findings;
mod lines;
pub(crate) mod page;
mod printing;
pub(crate) mod progress;
mod report;
mod slowness;
mod source;
pub(crate) mod standings;
pub(crate) mod study;
pub(crate) mod terminal;
mod words;

pub(crate) use digest::Digest;
pub(crate) use errors::tool_error;
pub(crate) use report::{Report, json_line};
pub(crate) use words::verdict_name;
