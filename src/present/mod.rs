//! Values into words and pages, in the language that the caller gives.

pub(crate) mod study;
