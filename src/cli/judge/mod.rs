//! `gridrun judge`.

mod options;
mod view;

pub(super) use options::Options;

use super::input::Input;
use super::output::{self, Target};
use super::ui::{self, pick, say};
use super::{Failure, Status, generate};
use crate::Grid;
use crate::judge::{self, Progress, Report, Settings, Submission, Trial, Verdict};
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let (problem, submissions) = (options.of.problem, options.submissions()?);
    let own_cases = own_cases(options)?;
    let sources = submissions
        .iter()
        .filter_map(|submission| if let Submission::File(path) = submission { Some(path) } else { None });
    let inputs: Vec<PathBuf> = sources.chain(&options.input).cloned().collect();
    // Without a handler Ctrl-C still ends the programs; it only leaves the temporary folder.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    let bar = ui::progress();
    let settings = Settings {
        threads: options.threads.count(),
        time_limit: options.time_limit,
        memory_mb: options.memory_limit,
        pypy: options.pypy,
        with_suite: options.input.is_none(),
        own_cases,
        search: options.search.map(|time| (time, generate::fresh_seed())),
        executable: std::env::current_exe().ok(),
        progress: &|progress| show(&bar, progress),
        ..Settings::new(problem, ui::lang(), &INTERRUPTED)
    };
    let (mut status, mut judged) = (Status::Done, Vec::new());
    for (index, submission) in submissions.iter().enumerate() {
        let name = view::name(submission);
        bar.set_prefix(if submissions.len() > 1 {
            format!("{}/{} ", index + 1, submissions.len())
        } else {
            String::new()
        });
        let report = judge::judge(submission, &settings);
        bar.finish_and_clear();
        status = status.max(match report.verdict {
            Verdict::Accepted => Status::Done,
            Verdict::NotJudged => Status::Unable,
            _ => Status::Rejected,
        });
        if options.json {
            ui::print_verdict(&format!("{}\n", view::json(&name, &report)), status)?;
        } else if submissions.len() == 1 {
            ui::print_verdict(&view::details(&name, &report), status)?;
        }
        if let (Some(folder), Some(failure)) = (&options.save, &report.failure) {
            status =
                status.max(save(folder, failure, options, &inputs).map_or_else(Failure::report, |()| Status::Done));
        }
        judged.push((name, report));
    }
    if options.json || submissions.len() == 1 { Ok(status) } else { ui::print_verdict(&view::table(&judged), status) }
}

fn own_cases(options: &Options) -> Result<Option<Vec<Grid>>, Failure> {
    let Some(path) = &options.input else { return Ok(None) };
    let cases: Vec<Grid> =
        Input::open(options.of.problem, Some(path))?.with_cases(|cases| Ok(cases.collect::<Result<_, _>>()?))?;
    if !options.of.problem.spec().limits.allow(&cases) {
        ui::note(pick(
            "이 입력은 대회의 제한을 벗어나서, 맞는 프로그램도 틀릴 수 있습니다. `gridrun check`가 그 위치를 알려 줍니다",
            "this input is outside the contest's limits, so a right program may fail it; `gridrun check` says where",
        ));
    }
    Ok(Some(cases))
}

fn show(bar: &ProgressBar, progress: Progress) {
    let (message, runs) = match progress {
        Progress::Ran => return bar.inc(1),
        Progress::Building => (pick("빌드하는 중", "building"), None),
        Progress::Judging { runs } => (pick("채점하는 중", "judging"), Some(runs as u64)),
        Progress::Searching => (pick("새 케이스로 찾는 중", "trying fresh cases"), None),
    };
    ui::restart(bar, message, runs);
}

/// The files are named after their content, so that a later run adds to the folder and replaces nothing.
fn save(folder: &Path, failure: &Trial, options: &Options, inputs: &[PathBuf]) -> Result<(), Failure> {
    let (input, expected) = (failure.test.input(), failure.test.expected());
    let stem = folder.join(format!("{}-{:08x}", options.of.problem.id(), crc32fast::hash(input.as_bytes())));
    std::fs::create_dir_all(folder).map_err(|error| output::unwritable(folder, &error))?;
    for (extension, content) in [("in", input), ("out", expected)] {
        let path = stem.with_extension(extension);
        if !std::fs::read(&path).is_ok_and(|there| there == content.as_bytes()) {
            Target::new(&path, &options.overwrite, inputs)?.write(content.as_bytes())?;
        }
    }
    ui::note(&say!(
        "반례를 저장했습니다: {stem}.in, .out",
        "saved the case as {stem}.in and .out",
        stem = ui::shown(&stem)
    ));
    Ok(())
}

type Judged = (String, Report);
