//! A problem that is a folder of files and programs, in a layout that some other judge has defined.
//!
//! `testcase_ac` and `kattis` read a [`Folder`], `programs` runs what it holds, `suite` makes its cases,
//! and [`FolderTask`] hands all that to the judge. The folder itself is only ever read.

mod checkers;
mod compare;
mod contents;
mod fault;
mod files;
mod find;
mod kattis;
mod limits;
mod parallel;
mod prepared;
mod programs;
mod shrink;
mod statement;
mod suite;
mod task;
pub(crate) mod template;
mod testcase_ac;
mod validators;
mod words;

pub(crate) use contents::{Flags, Folder, Layout, Program, Titles, Unused, in_language, name_of};
pub(crate) use fault::{Fault, Part};
pub(crate) use files::{LARGEST_FILE, with_plain_line_ends};
pub(crate) use find::{Likeness, all, likeness, named, titles};
pub(crate) use programs::{Context, Progress};
pub(crate) use task::FolderTask;
pub(crate) use validators::Admission;
