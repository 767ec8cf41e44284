//! `gridrun judge`.

mod next;
mod options;
mod page;
mod view;

pub(super) use options::Options;

use super::input::Input;
use super::output::{self, Target};
use super::ui::{self, pick, say};
use super::{Failure, Status, generate};
use crate::Grid;
use crate::judge::{self, Progress, Report, Settings, Submission, Trial, Verdict};
use crate::lang::printable;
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
    let target = page_target(options, submissions.len(), &inputs)?;
    // Without a handler Ctrl-C still ends the programs; it only leaves the temporary folder.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    let bar = ui::progress();
    let defaults = Settings::new(problem, ui::lang(), &INTERRUPTED);
    let settings = Settings {
        explain: options.explain.unwrap_or(defaults.explain),
        threads: options.threads.count(),
        time_limit: options.time_limit,
        memory_mb: options.memory_limit,
        pypy: options.pypy,
        with_suite: options.input.is_none(),
        own_cases,
        search: options.search.map(|time| (time, generate::fresh_seed())),
        executable: std::env::current_exe().ok(),
        progress: &|progress| show(&bar, progress),
        ..defaults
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
            Verdict::NotJudged => Status::Error,
            _ => Status::Rejected,
        });
        if options.json {
            output::print_verdict(&format!("{}\n", view::json(&name, &report)), status)?;
        } else if submissions.len() == 1 {
            let next = report.failure.as_ref().and_then(|failure| next::command(options, submission, failure));
            output::print_verdict(&view::details(&name, &report, next), status)?;
        }
        if let (Some(folder), Some(failure)) = (&options.save, &report.failure) {
            status = status
                .max(save(folder, &name, failure, options, &inputs).map_or_else(Failure::report, |()| Status::Done));
        }
        if options.open || target.is_some() {
            output::deliver(
                &page::render(problem, &view::short_name(submission), &report),
                target.as_ref(),
                options.open,
            )?;
        }
        judged.push((name, report));
    }
    if options.json || submissions.len() == 1 {
        Ok(status)
    } else {
        output::print_verdict(&view::table(&judged), status)
    }
}

fn page_target(options: &Options, programs: usize, inputs: &[PathBuf]) -> Result<Option<Target>, Failure> {
    if programs > 1 && (options.open || options.report.is_some()) {
        return Err(Failure::new(
            pick("보고서는 프로그램 하나를 채점할 때만 만들 수 있습니다", "a report is about one program"),
            pick("파일을 하나만 쓰세요", "name a single file"),
        ));
    }
    let Some(path) = &options.report else { return Ok(None) };
    if !output::is_page(path) {
        return Err(Failure::new(
            say!(
                "보고서는 HTML 파일로만 저장할 수 있습니다: {name}",
                "a report is a web page, unlike {name}",
                name = ui::shown(path)
            ),
            pick("이름을 .html로 끝내세요", "end the name in .html"),
        ));
    }
    Target::new(path, &options.overwrite, inputs)?.probed().map(Some)
}

fn own_cases(options: &Options) -> Result<Option<Vec<Grid>>, Failure> {
    let cases: Vec<Grid> = match (&options.input, &options.first) {
        (Some(path), _) => Input::open(options.of.problem, Some(path), options.encoding)?
            .with_cases(|cases| Ok(cases.collect::<Result<_, _>>()?))?,
        (_, Some(text)) => options.of.problem.parse(text).map_err(|error| Failure::input("--first", &error))?,
        _ => return Ok(None),
    };
    if !options.of.problem.spec().allows(&cases) {
        ui::note(pick(
            "이 입력은 대회의 제한을 벗어나서, 맞는 프로그램도 틀릴 수 있습니다. `gridrun check`가 그 위치를 알려 줍니다",
            "this input is outside the contest's limits, so a right program may fail it; `gridrun check` says where",
        ));
    }
    Ok(Some(cases))
}

fn show(bar: &ProgressBar, progress: Progress) {
    let after = |verdict: Verdict, task| format!("{} · {task}", verdict.name(ui::lang()));
    let (message, runs) = match progress {
        Progress::Ran => return bar.inc(1),
        Progress::Building => (say!("빌드하는 중", "building"), None),
        Progress::Judging { runs } => (say!("채점하는 중", "judging"), Some(runs as u64)),
        Progress::Searching => (say!("새 케이스로 찾는 중", "trying fresh cases"), None),
        Progress::Shrinking(verdict) => (
            after(
                verdict,
                pick("반례를 줄이는 중 (Ctrl-C: 바로 결과 보기)", "shrinking the case (Ctrl-C: show it now)"),
            ),
            None,
        ),
        Progress::Diagnosing(verdict) => (
            after(
                verdict,
                pick("원인을 찾는 중 (Ctrl-C: 바로 결과 보기)", "looking for the cause (Ctrl-C: show it now)"),
            ),
            None,
        ),
    };
    ui::restart(bar, message, runs);
}

/// The files are named after their content, so that a later run adds to the folder and replaces nothing.
fn save(folder: &Path, name: &str, failure: &Trial, options: &Options, inputs: &[PathBuf]) -> Result<(), Failure> {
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
        "{name}의 반례를 저장했습니다: {stem}.in, .out",
        "saved the case of {name} as {stem}.in and .out",
        name = printable(name),
        stem = ui::shown(&stem)
    ));
    Ok(())
}

type Judged = (String, Report);
