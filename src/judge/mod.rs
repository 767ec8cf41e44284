//! Builds a learner's program, runs it on a problem's suite, and gives a verdict. Nothing here knows any rules.

mod bench;
mod build;
mod explain;
mod form;
mod hints;
pub(crate) mod languages;
mod linking;
mod opened_files;
mod process;
mod source;
pub(crate) mod supervisor;
#[cfg(test)]
pub(crate) mod tests;
mod trial;
mod unable;

pub(crate) use hints::error_line;
pub(crate) use trial::{Test, Trial, Verdict, significant_lines};

use crate::lang::Lang;
use crate::problem::any_case;
use crate::rng::Rng;
use crate::system::{Exit, Usage};
use crate::{Grid, Problem, Trace};
use bench::Bench;
use build::Program;
use explain::Warnings;
use languages::{Family, Language};
use source::Source;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use unable::Unable;

/// Far more than any contest site takes.
const LARGEST_SOURCE: u64 = 1 << 20;

pub(crate) enum Submission {
    File(PathBuf),
    Command(String),
}

pub(crate) struct Settings<'a> {
    pub problem: Problem,
    pub lang: Lang,
    pub threads: usize,
    /// In place of the contest's limits and the language's allowance.
    pub time_limit: Option<Duration>,
    pub memory_mb: Option<u64>,
    pub pypy: bool,
    /// The user's own cases, and whether the suite follows them.
    pub own_cases: Option<Vec<Grid>>,
    pub with_suite: bool,
    /// How long to go on with fresh cases, and their seed.
    pub search: Option<(Duration, u64)>,
    /// The time for explaining a failure; none skips it.
    pub explain: Duration,
    /// gridrun's own executable; see [`supervisor`].
    pub executable: Option<PathBuf>,
    pub interrupted: &'a AtomicBool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// Made once for all the programs.
    pub suite: OnceLock<Vec<Test>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Building,
    Judging {
        runs: usize,
    },
    Searching,
    /// These two follow the verdict.
    Shrinking(Verdict),
    Diagnosing(Verdict),
    /// One more run is done.
    Ran,
}

pub(crate) struct Report {
    pub verdict: Verdict,
    pub language: Option<&'static str>,
    pub limits: Usage,
    /// The most that any run used, until the verdict.
    pub usage: Usage,
    /// The runs that passed, of those planned.
    pub passed: usize,
    pub planned: usize,
    pub failure: Option<Trial>,
    pub compiler_message: Option<String>,
    pub mistakes: Vec<&'static str>,
    pub hints: Vec<String>,
    /// A run that gives the program's answer to the failure's first wrong case, and what it assumes.
    pub reconstruction: Option<(String, Trace)>,
}

impl<'a> Settings<'a> {
    pub(crate) fn new(problem: Problem, lang: Lang, interrupted: &'a AtomicBool) -> Self {
        Self {
            problem,
            lang,
            threads: 1,
            time_limit: None,
            memory_mb: None,
            pypy: false,
            own_cases: None,
            with_suite: true,
            search: None,
            explain: Duration::from_secs(30),
            executable: None,
            interrupted,
            progress: &|_| (),
            suite: OnceLock::new(),
        }
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    fn suite(&self) -> &[Test] {
        self.suite.get_or_init(|| {
            self.problem.definition().suite().into_iter().map(|cases| Test::new(self.problem, cases)).collect()
        })
    }

    fn limits(&self, language: Option<&Language>) -> Usage {
        let contest = &self.problem.spec().limits;
        let base = Usage { cpu: contest.time, memory: contest.memory_mb << 20 };
        let allowed = language.map_or(base, |language| language.allowance(base));
        Usage {
            cpu: self.time_limit.unwrap_or(allowed.cpu),
            memory: self.memory_mb.map_or(allowed.memory, |megabytes| megabytes << 20),
        }
    }

    /// Endless fresh files, of as many cases as the format likes.
    fn fresh_tests(&self, seed: u64) -> impl Iterator<Item = Test> + Send + use<> {
        let (problem, mut rng) = (self.problem, Rng::new(seed));
        let (shapes, limits) = (problem.definition().shapes(), &problem.spec().limits);
        std::iter::repeat_with(move || {
            // Small cases run quickly and show most faults, so most are small.
            let largest = (*limits.size.end()).min(rng.pick(&[8, 12, 20, usize::MAX])).max(*limits.size.start());
            let cases = (0..(*limits.cases.end()).min(5))
                .map(|_| any_case(&shapes, &(*limits.size.start()..=largest), &mut rng));
            Test::new(problem, cases.collect())
        })
    }
}

pub(crate) fn judge(submission: &Submission, settings: &Settings) -> Report {
    let mut report = Report {
        verdict: Verdict::NotJudged,
        language: None,
        limits: settings.limits(None),
        usage: Usage::default(),
        passed: 0,
        planned: 0,
        failure: None,
        compiler_message: None,
        mistakes: Vec::new(),
        hints: Vec::new(),
        reconstruction: None,
    };
    if let Err(unable) = try_judge(submission, settings, &mut report) {
        report =
            Report { verdict: Verdict::NotJudged, failure: None, hints: vec![unable.message(settings.lang)], ..report };
    }
    report
}

fn try_judge(submission: &Submission, settings: &Settings, report: &mut Report) -> Result<(), Unable> {
    (settings.progress)(Progress::Building);
    let program = match submission {
        Submission::Command(line) => Program::from_command(line, report.limits)?,
        Submission::File(path) => load(path, settings, report)?,
    };
    let built = std::thread::scope(|scope| {
        // The compiler uses one core, so the suite is made on another meanwhile.
        let _ = std::thread::Builder::new().spawn_scoped(scope, || settings.with_suite.then(|| settings.suite()));
        program.build(&[], settings)
    })?;
    let mut warnings = built.as_ref().map_or("", |outcome| &outcome.errors);
    let source = program.source.as_ref();
    if let Some((source, language)) = source {
        let is_empty = source.code.trim().is_empty();
        report.hints.extend(is_empty.then(|| hints::no_code(settings.lang)));
        if built.as_ref().is_some_and(|outcome| outcome.exit != Exit::Code(0)) {
            (report.verdict, report.compiler_message) =
                (Verdict::CompileError, Some(hints::tool_message(source, warnings)));
            let causes = hints::compile_error(source, language, warnings, settings.lang);
            if causes.is_empty() {
                program.check_tool(settings)?;
            }
            report.hints.extend(causes.into_iter().filter(|_| !is_empty));
            return Ok(());
        }
        if language.family == Family::Java && source.main_class.is_none() {
            report.verdict = Verdict::CompileError;
            report.hints.extend((!is_empty).then(|| hints::no_main(settings.lang)));
            return Ok(());
        }
    }
    let mut bench = Bench::new(&program, settings)?;
    let trials = run_tests(&mut bench, report)?;
    report.verdict = trials.last().map_or(Verdict::Accepted, |trial| trial.verdict);
    report.failure = trials.last().filter(|trial| !trial.passed()).cloned();
    let may_explain = !settings.explain.is_zero() && !settings.is_interrupted();
    if let Some(failure) = &report.failure {
        Unable::check_failure(&program, &trials)?;
        // Outside the limits a right program may fail, and a fault of form says nothing of the rules.
        if may_explain
            && settings.problem.spec().allows(&failure.test.cases)
            && !form::is_the_only_fault(&program, failure)
        {
            // The verdict stands even if explaining it fails.
            let own = trials.first().filter(|first| !first.passed() && settings.own_cases.is_some()).cloned();
            match explain::explain(&mut bench, trials, report) {
                Ok(Warnings::MayBeTheCause) => {}
                Ok(Warnings::AreNotTheCause) => warnings = "",
                Err(unable) => report.hints.push(unable.message(settings.lang)),
            }
            let was_replaced =
                |own: &Trial| report.failure.as_ref().is_some_and(|shown| shown.test.cases != own.test.cases);
            report.hints.extend(own.filter(was_replaced).map(|own| hints::on_own_input(&own, settings.lang)));
        }
    } else if may_explain {
        report.hints.extend(explain::fragile::warn(&mut bench, &trials)?);
    }
    if let Some(failure) = report.failure.as_ref().filter(|_| report.mistakes.is_empty()) {
        report.hints.splice(0..0, hints::failure(&program, failure, warnings, settings.lang));
    }
    report.hints.extend(source.into_iter().flat_map(|(source, _)| source.notes.clone()));
    Ok(())
}

fn load(path: &Path, settings: &Settings, report: &mut Report) -> Result<Program, Unable> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(Unable::Unreadable)?;
    let language = Language::of(path, settings.pypy).ok_or(Unable::UnknownLanguage)?;
    (report.language, report.limits) = (Some(language.name), settings.limits(Some(language)));
    if bytes.len() as u64 > LARGEST_SOURCE {
        return Err(Unable::TooLarge);
    }
    let source = Source::new(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes, language, settings.lang);
    Program::from_source(source, language, report.limits, settings)
}

/// The planned tests up to the first failure, then fresh ones if asked for. Any failure comes last.
fn run_tests(bench: &mut Bench, report: &mut Report) -> Result<Vec<Trial>, Unable> {
    let settings = bench.settings;
    let own = settings.own_cases.iter().map(|cases| Test::new(settings.problem, cases.clone()));
    let tests: Vec<Test> =
        own.chain(if settings.with_suite { settings.suite() } else { &[] }.iter().cloned()).collect();
    report.planned = tests.len();
    (settings.progress)(Progress::Judging { runs: tests.len() });
    let mut run = |bench: &mut Bench, tests: &mut (dyn Iterator<Item = Test> + Send)| {
        let trials = bench.run_until(tests, |trial| !trial.passed())?;
        report.passed += trials.iter().filter(|trial| trial.passed()).count();
        report.usage = trials.iter().fold(report.usage, |most, trial| most.max(trial.outcome.usage));
        Ok::<_, Unable>(trials)
    };
    let mut trials = run(bench, &mut tests.into_iter())?;
    let has_failed = |trials: &[Trial]| trials.last().is_some_and(|trial| !trial.passed());
    if settings.is_interrupted() && !has_failed(&trials) {
        return Err(Unable::Interrupted);
    }
    if let Some((time, seed)) = settings.search.filter(|_| !has_failed(&trials)) {
        (settings.progress)(Progress::Searching);
        bench.deadline = Some(Instant::now() + time);
        let mut fresh = settings.fresh_tests(seed);
        while !bench.is_out_of_time() && !has_failed(&trials) {
            // In rounds, keeping only a failure, so that a long search takes no more memory.
            trials.extend(run(bench, &mut fresh.by_ref().take(200))?.pop().filter(|trial| !trial.passed()));
        }
        report.planned = report.passed + usize::from(has_failed(&trials));
    }
    Ok(trials)
}
