//! The `test/` folder of online-judge-tools.

use super::{Files, Tests, test_files};

pub(crate) fn files(tests: &Tests) -> Files {
    [test_files(&tests.samples, "test/sample-", "out"), test_files(&tests.suite, "test/suite-", "out")].concat()
}
