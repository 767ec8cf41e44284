//! `gridrun list`.

use super::output;
use super::ui::{self, pick};
use super::{Failure, Status};
use crate::Problem;
use crate::typeset;
use serde_json::json;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, help = pick("문제마다 JSON 한 줄로 출력합니다", "Print one line of JSON for each problem"))]
    json: bool,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let specs = Problem::all().iter().map(|problem| problem.spec());
    let text = if options.json {
        let lines = specs.map(
            |spec| json!({"id": spec.id, "number": spec.number, "title": {"ko": spec.title.0, "en": spec.title.1}}),
        );
        lines.map(|line| format!("{line}\n")).collect()
    } else {
        let rows = specs.map(|spec| {
            let number = spec.number.map_or("-".to_owned(), |number| number.to_string());
            vec![spec.id.to_owned(), number, spec.title.0.to_owned(), spec.summary.get(ui::lang()).to_owned()]
        });
        let heading = [pick("문제", "problem"), pick("번호", "no."), pick("제목", "title"), pick("내용", "story")];
        typeset::table(&heading, &rows.collect::<Vec<_>>())
    };
    output::print(&text).map(|()| Status::Done)
}
