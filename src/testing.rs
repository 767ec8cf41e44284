//! What the unit tests share.

use crate::catalog::Problem;
use crate::grid::Grid;
use crate::problem::{GridProblem, Spec};
use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};

/// A grid written with `/` between its rows.
pub(crate) fn grid(rows: &str) -> Grid {
    let numbers = |row: &str| row.split_whitespace().map(|value| value.parse().unwrap()).collect::<Vec<u32>>();
    Grid::from_rows(rows.split('/').map(numbers)).unwrap()
}

/// The problems whose cases are plain grids.
pub(crate) const FIRST_THREE: [Problem; 3] = [Problem::SHARK, Problem::BATTLEFIELD, Problem::SPRINT];

impl Problem {
    /// The parts of one of the first three.
    pub(crate) fn parts(self) -> &'static dyn GridProblem {
        self.grids().unwrap()
    }

    pub(crate) fn spec(self) -> &'static Spec {
        self.parts().spec()
    }
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(16236), failure_persistence: None, ..Config::default() }
}

/// The portable path, and every vector path that this machine has.
pub(crate) fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser =
        [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    [Level::fallback(), best].into_iter().chain(lesser.into_iter().flatten()).collect()
}

#[cfg(feature = "cli")]
pub(crate) use fakes::*;

/// Judging programs that are only closures.
#[cfg(feature = "cli")]
mod fakes {
    use crate::assess::{Assessment, Settings, assess_built};
    use crate::catalog::Problem;
    use crate::exec::{Job, Outcome, fake};
    use crate::judge::Plan;
    use crate::problem::{Input, Task};
    use crate::system::Usage;
    use crate::toolchain::{BuildOptions, Program};
    use std::sync::LazyLock;
    use std::time::Duration;

    /// Python's limits on the first three problems.
    pub(crate) const LIMITS: Usage = Usage { cpu: Duration::from_secs(8), memory: 1056 << 20 };

    /// A problem's task, whose suite all tests share.
    pub(crate) fn task(problem: Problem) -> &'static dyn Task {
        static TASKS: LazyLock<Vec<&dyn Task>> =
            LazyLock::new(|| Problem::all().iter().map(|problem| &*Box::leak(problem.task())).collect());
        TASKS[Problem::all().iter().position(|&known| known == problem).unwrap()]
    }

    /// The budget is so large that a busy machine cannot cut an explanation short.
    pub(crate) fn settings() -> Settings<'static> {
        let (build, plan, explain) = (BuildOptions::default(), Plan::default(), Duration::from_secs(9000));
        Settings { build, plan, threads: 2, explain, is_interrupted: &|| false, progress: &|_| () }
    }

    pub(crate) fn assess_fake(
        task: &'static dyn Task,
        settings: &Settings,
        program: impl Fn(&Input, &Job) -> Outcome + Send + Sync + 'static,
    ) -> Assessment {
        let pool = fake::pool(settings.threads, move |job| program(&task.read(job.input).unwrap(), job));
        assess_built(task, &Program::from_command("fake", LIMITS).unwrap(), &pool, None, settings, |_| ())
    }

    pub(crate) fn right_output(task: &dyn Task, input: &Input) -> Outcome {
        fake::printing(&*task.expected(input).unwrap())
    }
}
