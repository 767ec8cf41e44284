//! `gridrun standings`.

mod options;
mod survey;

pub(super) use options::Options;

use super::output::{self, Target};
use super::ui::{self, pick, say};
use super::{Failure, Status, folder, progress};
use crate::assess::Settings;
use crate::cache::Cache;
use crate::folder::Context;
use crate::judge::Plan;
use crate::lang::printable;
use crate::present::json_line;
use crate::present::standings::{Attempt, Problem, Standings};
use crate::standings::{Judge, Worded};
use crate::typeset;
use options::Format;
use serde_json::json;
use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use survey::Survey;

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let survey = Survey::new(options)?;
    let (solutions, notes) = (&survey.repository.solutions, survey.notes(options));
    if solutions.is_empty() {
        ui::note_all(&notes);
        let name = ui::shown(&options.folder);
        let nothing = say!("{name} 폴더에서 채점할 풀이를 찾지 못했습니다", "found no solution to judge in {name}");
        let advice = pick(
            "폴더 안의 경로에 kim/16236.py처럼 문제의 번호나 제목을 쓰세요. 모두 한 문제라면 `gridrun judge 문제 폴더`를 쓰세요",
            "put a problem's number or title in each path within it, as in kim/16236.py; for one problem, use `gridrun judge PROBLEM FOLDER`",
        );
        if !options.dry_run {
            return Err(Failure::new(nothing, advice));
        }
        ui::note_all(&[nothing, advice.to_owned()]);
        return Ok(Status::Done);
    }
    let (text, status) =
        if options.dry_run { (matches(options, &survey)?, Status::Done) } else { table(options, &survey)? };
    // Only the terminal's table has the notes below it. The other formats are pasted or parsed as they are.
    let is_for_terminal =
        !options.json && (options.dry_run || options.format.is_none_or(|format| format == Format::Table));
    let below: String = notes.iter().filter(|_| is_for_terminal).map(|note| format!("{note}\n")).collect();
    output::print_verdict(&(text + &below), status)?;
    notes.iter().filter(|_| !is_for_terminal).for_each(|note| ui::tell(note));
    Ok(status)
}

fn unwritten(error: impl Into<io::Error>) -> Failure {
    Failure::output(error.into())
}

/// What `--dry-run` prints.
fn matches(options: &Options, Survey { problems, repository, .. }: &Survey) -> Result<String, Failure> {
    let found = repository.solutions.iter();
    let found = found.map(|solution| {
        [&*solution.member, &problems.all[solution.problem].id, &solution.path.to_string_lossy()].map(String::from)
    });
    if options.json {
        let line = |[member, problem, program]: [String; 3]| {
            json_line(&json!({"member": member, "problem": problem, "program": program}))
        };
        return found.map(line).collect::<Result<_, _>>().map_err(unwritten);
    }
    if options.format.is_some_and(|format| format != Format::Table) {
        ui::note(pick("--dry-run에서는 --format을 쓰지 않습니다", "--format does not apply to --dry-run"));
    }
    let rows: Vec<Vec<String>> = found.map(|cells| cells.iter().map(|cell| printable(cell)).collect()).collect();
    let heading = [pick("멤버", "member"), pick("문제", "problem"), pick("프로그램", "program")];
    let count = say!(
        "프로그램 {n}개를 찾았습니다. 실행하지는 않았습니다.",
        "Programs matched: {n}. Nothing was run.",
        n = rows.len()
    );
    Ok(format!("{}\n{count}\n", typeset::table(&heading, &rows)))
}

/// Judges, writes the files that were asked for, and gives what is left to print.
fn table(options: &Options, survey: &Survey) -> Result<(String, Status), Failure> {
    let sources = || survey.repository.solutions.iter().map(|solution| &solution.path);
    let report =
        options.report.as_ref().map(|path| Target::of_report(path, &options.overwrite, sources())).transpose()?;
    let file = options
        .output
        .as_ref()
        .map(|path| Ok::<_, Failure>((format_of(path)?, Target::new(path, &options.overwrite, sources())?.probed()?)));
    let file = file.transpose()?;
    let (standings, mut status) = judge(options, survey)?;
    let render = |format| match format {
        Format::Table => Ok(standings.terminal()),
        Format::Markdown => Ok(standings.markdown()),
        Format::Csv => standings.csv().map_err(unwritten),
    };
    let mut deliver = |content: &str, target, open| {
        status = status.max(output::deliver(content, target, open).map_or_else(Failure::report, |()| Status::Done));
    };
    // Half a table must not replace a whole one.
    let is_whole = !ui::is_interrupted();
    if let Some((format, target)) = file.as_ref().filter(|_| is_whole) {
        deliver(&render(*format)?, Some(target), false);
    }
    if is_whole && (options.open || report.is_some()) {
        deliver(&standings.page(&survey.repository.skipped.counts(ui::lang())), report.as_ref(), options.open);
    }
    Ok((if options.json { String::new() } else { render(options.format.unwrap_or(Format::Table))? }, status))
}

fn format_of(path: &Path) -> Result<Format, Failure> {
    let known = [("md", Format::Markdown), ("csv", Format::Csv)].into_iter();
    known.filter(|(extension, _)| output::has_extension(path, extension)).map(|(_, format)| format).next().ok_or_else(
        || {
            Failure::new(
                say!(
                    "어떤 형식으로 저장할지 알 수 없습니다: {name}",
                    "the name {name} gives no format",
                    name = ui::shown(path)
                ),
                pick(
                    "이름을 .md나 .csv로 끝내세요. 페이지는 --report로 저장합니다",
                    "end it in .md or .csv; a page is written with --report",
                ),
            )
        },
    )
}

/// With `--json`, each line is printed as soon as it is known.
fn judge(options: &Options, Survey { problems, repository, name }: &Survey) -> Result<(Standings, Status), Failure> {
    let (lang, cache, bar, threads) = (ui::lang(), Cache::of_user(), ui::progress(), options.running.threads.count());
    let (solutions, members) = (&repository.solutions, &repository.members);
    // One person's checklist has the problems that are still to do, too.
    let to_do = (0..problems.all.len()).filter(|&index| members.len() == 1 && problems.all[index].is_built_in());
    let columns: BTreeSet<usize> = to_do.chain(solutions.iter().map(|solution| solution.problem)).collect();
    let column =
        |index: usize| (index, Problem { id: problems.all[index].id.clone(), title: problems.all[index].title(lang) });
    let mut standings = Standings::new(name, members.iter().cloned(), columns.into_iter().map(column).collect(), lang);

    ui::catch_interrupts();
    let settings = Settings {
        build: options.running.build(),
        plan: Plan { may_be_a_script: true, ..Plan::default() },
        threads,
        explain: options.explain,
        is_interrupted: &ui::is_interrupted,
        progress: &|progress| progress::of_judging(&bar, progress),
    };
    let progress = &|progress| progress::of_folder(&bar, progress);
    let context = Context { cache: &cache, threads, is_cancelled: &ui::is_interrupted, progress };
    let mut judge = Judge::new(solutions, settings, context, lang, !options.rejudge);
    let (mut status, mut done) = (Status::Done, 0);
    bar.set_prefix(format!("1/{} ", solutions.len()));
    for same in solutions.chunk_by(|a, b| a.problem == b.problem) {
        judge.judge(&problems.all[same[0].problem], same, |solution, Worded { report, gist }| {
            let file = solution.file.to_string_lossy().into_owned();
            let attempt = Attempt::new(&report, gist, file, !solution.has_number, lang).map_err(unwritten)?;
            (status, done) = (status.max(attempt.verdict.into()), done + 1);
            standings.add(&solution.member, solution.problem, attempt);
            bar.finish_and_clear();
            bar.set_prefix(format!("{}/{} ", done + 1, solutions.len()));
            if options.json {
                output::print_verdict(&json_line(&report).map_err(unwritten)?, status)?;
            }
            Ok(())
        })?;
    }
    folder::note_cache_failure(&cache);
    if ui::is_interrupted() {
        ui::note(pick(
            "중단했고, 파일은 저장하지 않았습니다. 다시 실행하면 남은 것만 채점합니다",
            "interrupted, and no file was written; the next run judges only what is left",
        ));
    } else if judge.recalled > 0 {
        ui::note(&say!(
            "이미 채점한 것과 내용이 같은 프로그램 {n}개는 저장된 결과를 썼습니다. 다시 채점하려면 --rejudge를 붙이세요",
            "results from the cache: {n} of {done}; add --rejudge to judge those again",
            n = judge.recalled
        ));
    }
    Ok((standings, status))
}
