//! A problem archive for DOMjudge.

use super::{Files, Tests, package};
use crate::problem::Definition;
use serde_json::json;

/// DOMjudge 9 compares letter case only on `validator_flags`, a key that problemtools refuses in a Kattis package.
pub(crate) fn files(problem: Definition, tests: &Tests) -> Files {
    let about = problem.about();
    let metadata = format!(
        "name: {}\n{}validator_flags: case_sensitive\nlimits:\n  memory: {}\n",
        json!(format!("{} ({})", about.title.0, about.title.1)),
        package::RIGHTS,
        about.memory_mb,
    );
    let mut files = vec![("problem.yaml".to_owned(), metadata)];
    files.extend(package::files(problem, tests));
    files
}
