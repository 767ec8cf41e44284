//! `gridrun replay`.

mod limits;

use super::args::whole_number;
use super::input::{Input, InputArgs, Stop};
use super::output::{self, Overwrite, Target};
use super::problem::Named;
use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::lang::nth;
use crate::problem::{Definition, GridProblem, SchemaProblem};
use crate::scene::html::{Page, Scene};
use crate::scene::{Run, html, json, svg, text};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    input: InputArgs,
    #[arg(long, value_name = "K", value_parser = whole_number(1, u64::MAX), help = pick(
        "K번 케이스만 보여 줍니다 (기본: 터미널과 SVG는 1번, HTML과 JSON은 전부)",
        "Only case K (default: the first in the terminal and SVG, all in HTML and JSON)",
    ))]
    case: Option<u64>,
    #[arg(long, help = pick("과정이 길어도 표로 줄이지 않고 모든 장면을 그립니다", "Draw every frame of a long run, not a table"))]
    all_frames: bool,
    #[arg(long, help = pick("모든 단계를 JSON으로 출력합니다", "Print every step as JSON"))]
    json: bool,
    #[arg(short, long, value_name = "OUT", help = pick(
        "재생기(.html)나 그림(.svg)으로 저장합니다",
        "Write a player (.html) or a sheet of figures (.svg)",
    ))]
    output: Option<PathBuf>,
    #[arg(long, help = pick("브라우저로 엽니다 (-o가 없으면 임시 파일)", "Open it in the browser (from a temporary file without -o)"))]
    open: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Terminal,
    Sheet,
    Page,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let Named::BuiltIn(problem) = options.input.of.problem else {
        return Err(Failure::new(
            pick("풀이 과정은 내장된 문제만 그릴 수 있습니다", "only a built-in problem can be replayed"),
            pick(
                "폴더의 문제는 `gridrun solve`로 정답만 볼 수 있습니다",
                "for a folder's problem, `gridrun solve` gives the answer",
            ),
        ));
    };
    let view = match &options.output {
        Some(path) => Some(view_for(path)?),
        None if options.open => Some(View::Page),
        None => (!options.json).then_some(View::Terminal),
    };
    let target = options
        .output
        .as_ref()
        .map(|path| Target::new(path, &options.overwrite, &options.input.file)?.probed())
        .transpose()?;
    let mut input = options.input.open(problem)?;
    let (runs, total) = match problem.definition() {
        Definition::Grids(problem) => replay_grids(problem, &mut input, options, view)?,
        Definition::Schema(problem) => (Vec::from_iter(replay_case(problem, &mut input, options)?), 1),
    };
    if options.case.is_some_and(|case| case > total) || total == 0 && view.is_some() {
        return Err(no_such_case(options.case.unwrap_or(1), total));
    }
    let (Some(view), Some(first)) = (view, runs.first()) else { return Ok(Status::Done) };
    let is_one_of_more = options.case.is_none() && total > runs.len() as u64;
    match view {
        View::Terminal => {
            if options.all_frames {
                limits::check_all_frames(first)?;
            }
            text::render(first, options.all_frames, ui::lang()).try_for_each(|piece| output::print(&piece))?
        }
        View::Sheet => output::deliver(&svg::render(first, ui::lang()), target.as_ref(), options.open)?,
        View::Page => {
            // A page gets shared, so it shows the file's name but not the folders above it.
            let source = options
                .input
                .file
                .as_deref()
                .and_then(Path::file_name)
                .map_or(input.name, |name| ui::shown(name.as_ref()));
            let page = Page {
                program: None,
                title: problem.title(ui::lang()),
                source: &source,
                scenes: runs.into_iter().map(Scene::from).collect(),
                sections: Vec::new(),
            };
            output::deliver(&html::render(&page, ui::lang()), target.as_ref(), options.open)?;
        }
    }
    if is_one_of_more {
        ui::note(&say!(
            "케이스 {total}개 중 첫 번째입니다. 다른 케이스는 --case K로 고르세요",
            "this is case 1 of {total}; choose another with --case K"
        ));
    }
    Ok(Status::Done)
}

/// Prints any JSON as the cases come. Gives the runs to draw, and the number of cases.
fn replay_grids(
    problem: &'static dyn GridProblem,
    input: &mut Input,
    options: &Options,
    view: Option<View>,
) -> Result<(Vec<Run>, u64), Failure> {
    let (mut runs, mut total) = (Vec::new(), 0);
    input.with_cases(problem, |cases| {
        for grid in cases {
            let grid = grid?;
            total += 1;
            if options.case.is_some_and(|case| case != total) {
                continue;
            }
            if view.is_some_and(|view| view == View::Page || runs.is_empty()) {
                limits::check_picture(problem, total, &grid, &runs)?;
                runs.push(problem.replay(total, problem.trace(&grid, ui::lang())));
            }
            if options.json {
                let answer = limits::check_json(problem, total, &grid)?;
                let mut out = BufWriter::new(std::io::stdout().lock());
                json::write(&mut out, problem.spec().about.id, problem, total, &grid, answer)
                    .and_then(|()| out.flush())
                    .map_err(Failure::output)?;
            }
        }
        Ok::<_, Stop>(())
    })?;
    Ok((runs, total))
}

/// Prints any JSON. `None` if another case than the only one is asked for.
fn replay_case(problem: &SchemaProblem, input: &mut Input, options: &Options) -> Result<Option<Run>, Failure> {
    let case = input.first_entry(problem.schema)?.case;
    if options.case.is_some_and(|case| case > 1) {
        return Ok(None);
    }
    let (trace, output) =
        (problem.trace(&[], &case, ui::lang()).map_err(limits::too_large)?, problem.output(&problem.solve(&case)));
    if options.json {
        let mut out = BufWriter::new(std::io::stdout().lock());
        json::write_recorded(&mut out, problem.about.id, &output, &trace)
            .and_then(|()| out.flush())
            .map_err(Failure::output)?;
    }
    Ok(Some(Run::recorded(problem.about.title, output.trim_end().to_owned(), trace)))
}

fn view_for(path: &Path) -> Result<View, Failure> {
    if output::is_page(path) {
        return Ok(View::Page);
    }
    output::has_extension(path, "svg").then_some(View::Sheet).ok_or_else(|| {
        Failure::new(
            say!(
                "확장자를 알 수 없습니다: {name}",
                "cannot tell the format of {name} from its extension",
                name = ui::shown(path)
            ),
            pick(
                "이름을 .html(재생기)이나 .svg(그림)로 끝내세요",
                "end the name in .html for the player, or .svg for figures",
            ),
        )
    })
}

fn no_such_case(case: u64, total: u64) -> Failure {
    let advice = match total {
        0 => say!("이 입력에는 케이스가 없습니다. T를 확인하세요", "this input has no cases; check T"),
        _ => say!("--case는 1부터 {total}까지 쓸 수 있습니다", "--case can be from 1 to {total}"),
    };
    Failure::new(
        ui::lang().pick(format!("{} 케이스가 없습니다", nth(case)), format!("there is no case {case}")),
        advice,
    )
}
