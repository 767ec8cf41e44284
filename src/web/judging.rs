//! Takes submissions in, and judges them one at a time, each on all cores as `judge` would.

use super::history::{Pictures, Record};
use super::lesson::Which;
use super::program::{Asked, Origin, Program};
use super::queue::{Job, MOST_JOBS, Stage};
use super::refusal::{Refusal, Reply};
use super::{Site, lock};
use crate::assess::{Assessment, Settings, assess};
use crate::exec::IsCancelled;
use crate::folder::{self, Folder, FolderTask};
use crate::judge::{self, Plan, Progress, Verdict};
use crate::lang::{Lang, Text, tr};
use crate::present::{Digest, Report, progress};
use crate::problem::{NoMistakes, Task};
use crate::repository::Named;
use crate::toolchain;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub(super) struct Submit {
    problem: String,
    program: Asked,
    /// The file is one of all that were found, and not one that the learner chose.
    #[serde(default)]
    unasked: bool,
}

pub(super) fn submit(site: &Site, Submit { problem, program, unasked }: Submit, lang: Lang) -> Reply {
    let problem = site.shelf.index(&problem, lang)?;
    // The stamp comes first, so that a save during the reading counts as a later one.
    let stamp = if let Asked::File { name, .. } = &program { site.files.stamp(name) } else { None };
    let program = Program::new(site, program, lang)?;
    let save = stamp.filter(|_| program.origin == Origin::File).map(|stamp| ((problem, program.name.clone()), stamp));
    let mut saves = lock(&site.queue.saves);
    enqueue(site, problem, program, unasked, lang)?;
    saves.extend(save);
    Ok(Value::Null)
}

pub(super) fn enqueue(site: &Site, problem: usize, program: Program, is_unasked: bool, lang: Lang) -> Reply<()> {
    if let Named::Folder(path) = &site.shelf.problems.all[problem].problem {
        site.shelf.read(path, lang)?;
    }
    let full = tr!(
        lang,
        "채점을 기다리는 제출이 벌써 {MOST_JOBS}개입니다. 하나가 끝난 뒤에 다시 제출하세요.",
        "{MOST_JOBS} submissions are waiting already. Submit again when one is done."
    );
    site.queue.push(problem, program, is_unasked).then_some(()).ok_or(Refusal(StatusCode::TOO_MANY_REQUESTS, full))
}

/// A stopped submission is kept too, or the verdict before it would seem to be its own.
pub(super) fn stop(site: &Site, Which { problem }: Which, lang: Lang) -> Reply {
    for job in site.queue.stop(site.shelf.index(&problem, lang)?) {
        if lock(&job.stage).entry.is_none() {
            keep_unjudged(site, &job, toolchain::Error::Interrupted.into());
        }
    }
    Ok(Value::Null)
}

/// Goes on until the server stops.
pub(super) fn work(site: &Site) {
    while !(site.options.is_stopped)() {
        site.queue.with_next(|job| judge_job(site, job));
    }
}

fn judge_job(site: &Site, job: &Job) {
    let is_cancelled = || job.is_cancelled() || (site.options.is_stopped)();
    match &site.shelf.problems.all[job.problem].problem {
        _ if is_cancelled() => {}
        Named::BuiltIn(problem) => judge_on(site, job, &*problem.task(), &is_cancelled),
        Named::Folder(path) => match Folder::read(path) {
            Ok(folder) => {
                let progress = |progress: folder::Progress| {
                    advance(job, progress.stage().map(|(words, steps)| (words, Some(steps))))
                };
                judge_on(site, job, &FolderTask::new(&folder, site.context(&is_cancelled, &progress)), &is_cancelled);
            }
            Err(fault) => keep_unjudged(site, job, judge::Error::Task(fault.in_folder(path))),
        },
    }
}

fn keep_unjudged(site: &Site, job: &Job, cause: judge::Error) {
    site.history.keep(None, record(site, job, &NoMistakes, &Assessment::not_judged(cause)), &job.program, None);
}

fn advance(job: &Job, begun: Option<(Text, Option<usize>)>) {
    let mut stage = lock(&job.stage);
    match begun {
        Some((words, steps)) => {
            *stage = Stage { words: Some(words), steps, entry: stage.entry.take(), ..Stage::default() }
        }
        None => stage.done += 1,
    }
}

fn judge_on(site: &Site, job: &Job, task: &dyn Task, is_cancelled: IsCancelled) {
    let settings = Settings {
        build: job.program.build(site),
        plan: Plan { may_be_a_script: job.is_unasked, ..Plan::default() },
        threads: site.options.threads,
        explain: site.options.explain,
        is_interrupted: is_cancelled,
        progress: &|progress| match progress {
            Progress::Stalled(limit) => lock(&job.stage).stalled_until = limit,
            _ => advance(job, progress::stage(progress)),
        },
    };
    let key = &site.shelf.keys[job.problem];
    // A failure is kept at once, since its explanation takes long and may never come.
    let assessment = assess(task, &job.program.submission(), &settings, |judgement| {
        if judgement.failure().is_some() {
            let report = Report::of_verdict(key, "", None, judgement);
            let digests = Lang::ALL.map(|lang| Digest::of_verdict(&report, lang));
            let record = Record { is_explained: false, ..Record::new(key, &job.program, judgement, digests) };
            let id = site.history.keep(None, record, &job.program, None);
            lock(&job.stage).entry = Some(id);
        }
    });
    let was_cancelled = is_cancelled();
    if was_cancelled && assessment.judgement.verdict == Verdict::NotJudged {
        return;
    }
    let is_explained = !was_cancelled || assessment.judgement.failure().is_none();
    let record = Record { is_explained, ..record(site, job, task.mistakes(), &assessment) };
    let id = lock(&job.stage).entry.clone();
    let id = site.history.keep(id, record, &job.program, Pictures::new(task, &assessment));
    lock(&job.stage).entry = Some(id);
}

fn record(site: &Site, job: &Job, mistakes: &dyn crate::problem::Mistakes, assessment: &Assessment) -> Record {
    let key = &site.shelf.keys[job.problem];
    let digest = |lang| Digest::new(&Report::new(key, "", mistakes, assessment, lang), assessment, lang);
    Record::new(key, &job.program, &assessment.judgement, Lang::ALL.map(digest))
}
