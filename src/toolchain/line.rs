//! A place in the user's file.

/// A line of the user's file, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
}
