//! A problem as the files of another tool: one module for each format. The same problem always gives the same bytes.

pub(crate) mod domjudge;
pub(crate) mod folder;
pub(crate) mod kattis;
pub(crate) mod oj;
mod package;
mod validator;

use crate::problem::{Definition, Task, TaskError};
use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;

/// Each file's path, with `/`, and its text.
pub(crate) type Files = Vec<(String, String)>;

/// Each test's input and right output.
pub(crate) struct Tests {
    samples: Vec<(String, String)>,
    suite: Vec<(String, String)>,
}

impl Tests {
    pub(crate) fn of(problem: Definition, task: &dyn Task) -> Result<Self, TaskError> {
        let examples = problem.lesson().examples.iter();
        let suite = task.suite()?.iter().map(|input| Ok((input.text().to_owned(), task.solve(input)?)));
        Ok(Self {
            samples: examples.map(|example| (problem.written_text(example.cases), example.output.to_owned())).collect(),
            suite: suite.collect::<Result<_, _>>()?,
        })
    }
}

/// A file for each input and each output, numbered after `prefix`.
fn test_files(tests: &[(String, String)], prefix: &str, answer_extension: &str) -> Files {
    let digits = tests.len().to_string().len();
    let pair = |(number, (input, output)): (usize, &(String, String))| {
        let name = format!("{prefix}{number:0digits$}");
        [(format!("{name}.in"), input.clone()), (format!("{name}.{answer_extension}"), output.clone())]
    };
    (1..).zip(tests).flat_map(pair).collect()
}

/// A zip with no folder around the files, as DOMjudge wants, and no dates.
pub(crate) fn zipped(files: &Files) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::default())
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    for (path, text) in files {
        zip.start_file(path, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
