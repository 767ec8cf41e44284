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
    if options.json {
        let lines = Problem::all().iter().map(|problem| problem.about()).map(|about| {
            json!({
                "id": about.id,
                "number": about.number,
                "title": {"ko": about.title.0, "en": about.title.1},
                "topic": {"ko": about.topic.0, "en": about.topic.1},
                "difficulty": about.difficulty,
            })
        });
        return output::print(&lines.map(|line| format!("{line}\n")).collect::<String>()).map(|()| Status::Done);
    }
    let rows = Problem::in_study_order().map(Problem::about).map(|about| {
        let number = about.number.map_or("-".to_owned(), |number| number.to_string());
        let [title, topic] = [about.title, about.topic].map(|text| text.get(ui::lang()).to_owned());
        vec![about.id.to_owned(), number, title, topic, "*".repeat(about.difficulty)]
    });
    let heading = [
        pick("문제", "problem"),
        pick("번호", "no."),
        pick("제목", "title"),
        pick("주제", "topic"),
        pick("난이도", "difficulty"),
    ];
    output::print(&typeset::table(&heading, &rows.collect::<Vec<_>>()))?;
    let path = pick(
        "처음이라면 `gridrun show maze`로 시작해서 아래로 차례대로 푸세요.",
        "If you are new, start with `gridrun show maze` and work downwards.",
    );
    ui::tell(&format!("\n{}", typeset::wrap(path, "")));
    Ok(Status::Done)
}
