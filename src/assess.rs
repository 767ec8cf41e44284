//! Builds, judges and explains one submission in turn, as every front end needs.

use crate::exec::{IsCancelled, Pool};
use crate::explain::{self, Explanation, HeadStart, PyPy};
use crate::judge::{self, Error, Judgement, Plan, Progress, Tester, Trial, Verdict};
use crate::problem::Task;
use crate::system::Usage;
use crate::toolchain::{self, Build, BuildOptions, Program, Rejection, Submission};
use std::time::Duration;

/// So few runs do not repay the start of a warm server.
const FEW_RUNS: usize = 2;

pub(crate) struct Settings<'a> {
    pub build: BuildOptions,
    pub plan: Plan,
    pub threads: usize,
    /// The time for explaining a failure; none gives the verdict alone.
    pub explain: Duration,
    pub is_interrupted: IsCancelled<'a>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

#[derive(Debug)]
pub(crate) struct Assessment {
    pub language: Option<&'static str>,
    /// The start of what a compiler said in refusing the program.
    pub compiler_message: Option<String>,
    /// The lines of the source, safe to print.
    pub source: Vec<String>,
    pub judgement: Judgement,
    pub explanation: Explanation,
}

impl Assessment {
    pub(crate) fn not_judged(error: Error) -> Self {
        Self::of(Judgement::without_runs(Verdict::NotJudged, Some(error)), Explanation::default())
    }

    /// The failure to show.
    pub(crate) fn counterexample(&self) -> Option<&Trial> {
        self.explanation.smaller.as_ref().or(self.judgement.failure())
    }

    fn of_rejection(Rejection { message, faults, error }: Rejection) -> Self {
        let assessment = match error {
            Some(error) => Self::not_judged(error.into()),
            None => {
                Self::of(Judgement::without_runs(Verdict::CompileError, None), Explanation::of_compile_error(faults))
            }
        };
        Self { compiler_message: message, ..assessment }
    }

    fn of(judgement: Judgement, explanation: Explanation) -> Self {
        Self { language: None, compiler_message: None, source: Vec::new(), judgement, explanation }
    }
}

/// `on_verdict` is called as soon as runs have given a verdict, before it is explained.
pub(crate) fn assess(
    task: &dyn Task,
    submission: &Submission,
    settings: &Settings,
    on_verdict: impl FnOnce(&Judgement),
) -> Assessment {
    let assessed = build(task, submission, settings).and_then(|build| match build {
        Build::Ready(program) => {
            let build =
                |runners, is_cancelled: IsCancelled| build_for_pypy(task, submission, settings, runners, is_cancelled);
            let pypy = program.is_slower_than_pypy().then_some(PyPy { plan: &settings.plan, build: &build });
            Ok(assess_built(task, &program, &program.pool(settings.threads)?, pypy.as_ref(), settings, on_verdict))
        }
        Build::Rejected(rejection) => Ok(Assessment::of_rejection(rejection)),
    });
    let language = submission.language(&settings.build).map(|language| language.name);
    Assessment { language, ..assessed.unwrap_or_else(Assessment::not_judged) }
}

fn build(task: &dyn Task, submission: &Submission, settings: &Settings) -> Result<Build, Error> {
    let Plan { own_inputs, skips_suite, search, .. } = &settings.plan;
    task.prepare(own_inputs.is_empty())?;
    (settings.progress)(Progress::Building);
    let has_many_runs = !skips_suite || own_inputs.len() > FEW_RUNS || search.is_some() || !settings.explain.is_zero();
    let sanitized = settings.threads > 1 && !settings.explain.is_zero();
    let warm = settings.build.warm && has_many_runs;
    let options = BuildOptions { warm, sanitized, any_standard: !task.is_built_in(), ..settings.build };
    std::thread::scope(|scope| {
        // The compiler uses one core, so the suite is made on another meanwhile.
        let _ = std::thread::Builder::new().spawn_scoped(scope, || settings.plan.skips_suite || task.suite().is_ok());
        Ok(toolchain::build(submission, contest_limits(task), &options, settings.is_interrupted)?)
    })
}

fn build_for_pypy(
    task: &dyn Task,
    submission: &Submission,
    settings: &Settings,
    runners: usize,
    is_cancelled: IsCancelled,
) -> Result<Option<(Pool, Program)>, Error> {
    let options = BuildOptions { pypy: true, ..settings.build };
    match toolchain::build(submission, contest_limits(task), &options, is_cancelled)? {
        Build::Ready(program) => Ok(Some((program.pool(runners)?, program))),
        Build::Rejected(rejection) => rejection.error.map_or(Ok(None), |error| Err(error.into())),
    }
}

fn contest_limits(task: &dyn Task) -> Usage {
    let (cpu, megabytes) = task.limits();
    Usage { cpu, memory: megabytes << 20 }
}

pub(crate) fn assess_built(
    task: &dyn Task,
    program: &Program,
    pool: &Pool,
    pypy: Option<&PyPy>,
    settings: &Settings,
    on_verdict: impl FnOnce(&Judgement),
) -> Assessment {
    let tester = Tester::new(task, program, pool, settings.is_interrupted, settings.progress);
    std::thread::scope(|scope| {
        let mut head_start = None;
        let judgement = judge::judge(&tester, &settings.plan, &mut |stalled| {
            head_start = stalled.and_then(|trials| HeadStart::begin(scope, &tester, trials, settings.explain));
        });
        on_verdict(&judgement);
        let explanation = explain::explain(&tester, &settings.plan, &judgement, settings.explain, head_start, pypy);
        Assessment {
            source: program.source().map_or(Vec::new(), |source| source.lines()),
            ..Assessment::of(judgement, explanation)
        }
    })
}
