//! `gridrun judge`.

mod next;
mod options;
mod own;
mod patterns;
mod subjects;
mod watch;

pub(super) use options::Options;

use super::folder::{self, Opened};
use super::output::{self, Target};
use super::problem::Named;
use super::ui::{self, pick, say};
use super::{Failure, Status, generate, progress};
use crate::assess::{Assessment, Settings, assess};
use crate::folder::{Fault, Part};
use crate::judge::Plan;
use crate::lang::printable;
use crate::present::{Report, json_line, page, terminal};
use crate::problem::Task;
use crate::repository::Skipped;
use indicatif::ProgressBar;
use own::Format;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use subjects::Subject;
use watch::Round;

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    match &options.of.problem {
        &Named::BuiltIn(problem) => {
            let names = [problem.id(), problem.title(ui::lang())];
            judge(options, names, &*problem.task(), Format::BuiltIn(problem), &ui::progress())
        }
        Named::Folder(path) => {
            folder::open(path, options.running.threads.count(), |opened @ Opened { folder, task, bar }| {
                opened.note_unused(&options.sources);
                if options.search.is_some() && (folder.generators.is_empty() || folder.references.is_empty()) {
                    let part = if folder.generators.is_empty() { Part::Generator } else { Part::Reference };
                    return Err(folder::failure(path, &Fault::Missing(part, folder.layout))
                        .advise(pick("또는 --search를 빼고 채점하세요", "or judge without --search").to_owned()));
                }
                judge(options, [&folder.name, &printable(folder.title(ui::lang()))], task, Format::Folder(opened), bar)
            })
        }
    }
}

fn judge(
    options: &Options,
    names: [&str; 2],
    task: &dyn Task,
    format: Format,
    bar: &ProgressBar,
) -> Result<Status, Failure> {
    let once = |round: &Round| judge_once(options, names, task, format, bar, round);
    if options.watch { watch::watch(options, once) } else { once(&Round::ONLY) }
}

fn judge_once(
    options: &Options,
    [id, title]: [&str; 2],
    task: &dyn Task,
    format: Format,
    bar: &ProgressBar,
    round: &Round,
) -> Result<Status, Failure> {
    let (lang, mut skipped) = (ui::lang(), Skipped::default());
    let mut subjects = subjects::subjects(options, &mut skipped).inspect_err(|_| ui::note_all(&skipped.lines(lang)))?;
    // Where a file has only gone, the others are judged again.
    if subjects.iter().filter_map(Subject::path).any(round.is_wanted) {
        subjects.retain(|subject| subject.path().is_none_or(round.is_wanted));
    }
    let has_details = !options.json && subjects.len() == 1;
    let mut notes = skipped.lines(lang);
    notes.extend(subjects::pointer_to_standings(options));
    // A table has the notes below it, beside its count of accepted programs.
    if options.json || has_details {
        ui::note_all(&notes);
    }
    let own = own::read(options, format)?;
    let plan = Plan {
        own_inputs: own.inputs.iter().map(|input| input.text.clone()).collect(),
        skips_suite: !options.input.is_empty() && !options.suite,
        search: options.search.map(|time| (time, generate::fresh_seed())),
        may_be_a_script: false,
    };
    let inputs: Vec<PathBuf> = subjects.iter().filter_map(Subject::path).map(Path::to_owned).chain(own.files).collect();
    let target = page_target(options, subjects.len(), &inputs)?;
    ui::catch_interrupts();
    let mut settings = Settings {
        build: options.running.build(),
        plan,
        threads: options.running.threads.count(),
        explain: options.explain.time(),
        is_interrupted: &|| ui::is_interrupted() || (round.is_stale)(),
        progress: &|progress| progress::of_judging(bar, progress),
    };
    let (mut status, mut reports, mut origins) = (Status::Done, Vec::new(), Vec::new());
    for (number, subject) in (1..).zip(&subjects) {
        bar.set_prefix(if subjects.len() > 1 { format!("{number}/{} ", subjects.len()) } else { String::new() });
        settings.plan.may_be_a_script = matches!(subject, Subject::Found(_));
        let (name, mut shown) = (subject.name(), None);
        let assessment = match subject.submission() {
            Err(error) => Assessment::not_judged(error.into()),
            Ok(submission) => assess(task, &submission, &settings, |judgement| {
                // Someone is watching, so the verdict does not wait for its explanation.
                if has_details && std::io::stdout().is_terminal() && !(round.is_stale)() {
                    let language = submission.language(&settings.build).map(|language| language.name);
                    let report = Report::of_verdict(id, &name, language, judgement);
                    bar.finish_and_clear();
                    shown = output::print(&terminal::verdict(&report, lang)).ok().map(|()| report);
                }
            }),
        };
        bar.finish_and_clear();
        if (round.is_stale)() {
            return Ok(status);
        }
        let report = Report::new(id, &name, task.mistakes(), &assessment, lang);
        status = status.max(report.verdict.into());
        let judgement = &assessment.judgement;
        let failed = judgement.failure().and(own.inputs.get(judgement.passed));
        let origin = failed.map(|input| say!("실패한 입력: {origin}", "failed on {origin}", origin = input.origin));
        let named_origin = origin.as_ref().map(|origin| format!("{}: {origin}", printable(&name)));
        if options.json {
            named_origin.iter().for_each(|origin| ui::note(origin));
            output::print_verdict(&json_line(&report).map_err(|error| Failure::output(error.into()))?, status)?;
        } else if has_details {
            let case = report.counterexample.as_ref();
            let next = case
                .filter(|_| !options.watch)
                .and_then(|case| next::command(options, subject, &own.inputs, &case.input));
            let is_shrunk = shown.is_none() && case.zip(failed).is_some_and(|(case, own)| case.input != own.text);
            let shrunk = if is_shrunk {
                pick(" (위의 반례는 더 간단한 것입니다)", " (the case above is a simpler one)")
            } else {
                ""
            };
            let origin = origin.map(|origin| format!("{origin}{shrunk}\n")).unwrap_or_default();
            let verdict = if shown.is_some() { String::new() } else { terminal::verdict(&report, lang) };
            let explanation = terminal::explanation(
                &report,
                shown.as_ref().unwrap_or(&report),
                next.as_deref(),
                options.show_fix,
                lang,
            );
            output::print_verdict(&(verdict + &origin + &explanation), status)?;
        }
        if let Some(folder) = &options.save {
            status =
                status.max(save(folder, &report, options, &inputs).map_or_else(Failure::report, |()| Status::Done));
        }
        if options.open || target.is_some() {
            let page = page::render(title, &subject.short_name(), task, &assessment, options.show_fix, lang);
            output::deliver(&page, target.as_ref(), options.open)?;
        }
        reports.push(report);
        origins.extend(named_origin);
    }
    if options.json || has_details {
        Ok(status)
    } else {
        let below: String = origins.into_iter().chain(notes).map(|line| line + "\n").collect();
        output::print_verdict(&(terminal::table(&reports, lang) + &below), status)
    }
}

fn page_target(options: &Options, programs: usize, inputs: &[PathBuf]) -> Result<Option<Target>, Failure> {
    if programs > 1 && (options.open || options.report.is_some()) {
        return Err(Failure::new(
            pick("보고서는 프로그램 하나를 채점할 때만 만들 수 있습니다", "a report is about one program"),
            pick("파일을 하나만 쓰세요", "name a single file"),
        ));
    }
    options.report.as_ref().map(|path| Target::of_report(path, &options.overwrite, inputs)).transpose()
}

/// The files are named after their content, so that a later run adds to the folder and replaces nothing.
fn save(folder: &Path, report: &Report, options: &Options, inputs: &[PathBuf]) -> Result<(), Failure> {
    let Some((input, expected)) = report.counterexample.as_ref().map(|case| (&case.input, &case.expected)) else {
        return Ok(());
    };
    let stem = folder.join(format!("{}-{:08x}", report.problem.replace('.', "-"), crc32fast::hash(input.as_bytes())));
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
        name = printable(&report.program),
        stem = ui::shown(&stem)
    ));
    Ok(())
}
