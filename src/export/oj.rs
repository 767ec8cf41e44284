//! The `test/` folder of online-judge-tools.

use super::{Files, samples, test_files};
use crate::Problem;

pub(crate) fn files(problem: Problem) -> Files {
    [
        test_files(problem, &samples(problem), "test/sample-", "out"),
        test_files(problem, &problem.0.suite(), "test/suite-", "out"),
    ]
    .concat()
}
