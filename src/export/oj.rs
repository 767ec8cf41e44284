//! The `test/` folder of online-judge-tools.

use super::{Files, samples, test_files};
use crate::problem::Definition;

pub(crate) fn files(problem: &dyn Definition) -> Files {
    [
        test_files(problem, &samples(problem), "test/sample-", "out"),
        test_files(problem, &problem.suite(), "test/suite-", "out"),
    ]
    .concat()
}
