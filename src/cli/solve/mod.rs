//! `gridrun solve`.

mod stream;

use super::args::Threads;
use super::folder::{self, Opened};
use super::input::{InputArgs, Solved, differing_output};
use super::output;
use super::problem::Named;
use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::Answer;
use crate::problem::Definition;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    input: InputArgs,
    #[arg(long, help = pick("케이스마다 JSON 한 줄로 출력합니다", "Print one line of JSON for each case"))]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let problem = match &options.input.of.problem {
        Named::BuiltIn(problem) => *problem,
        Named::Folder(path) => {
            return folder::open(path, options.threads.count(), |opened| by_reference(options, opened));
        }
    };
    let mut input = options.input.open(problem)?;
    let differences = match problem.definition() {
        Definition::Grids(problem) => stream::solve(problem, &mut input, options.json, options.threads.count())?,
        Definition::Schema(problem) => {
            let entry = input.first_entry(problem.schema)?;
            let outcome = problem.solve(&entry.case);
            let text = problem.output(&outcome);
            output::print_plain(&if options.json { json_line(1, outcome.answer(), &text) } else { text.clone() })?;
            Vec::from_iter(differing_output(&input.name, &entry, &text))
        }
    };
    differences.iter().for_each(|difference| ui::note(difference));
    Ok(Status::Done)
}

fn by_reference(options: &Options, opened: &Opened) -> Result<Status, Failure> {
    let (name, text) = options.input.read_plain()?;
    opened.task.programs.build(opened.folder.validators.iter().chain(opened.folder.references.first()));
    for Solved { output, broken_limit, .. } in opened.collection(&text, None)?.inputs {
        if let Some(refusal) = broken_limit {
            ui::note(&say!(
                "{name}: 문제의 조건에 맞지 않는 입력이라 이 답은 의미가 없을 수 있습니다({refusal})",
                "{name} is no legal input, so this answer may mean nothing ({refusal})"
            ));
        }
        let answer = output.split_whitespace().next().and_then(|word| word.parse().ok());
        output::print_foreign(&if options.json { json_line(1, answer, &output) } else { output })?;
    }
    Ok(Status::Done)
}

fn json_line(case: u64, answer: Answer, output: &str) -> String {
    format!("{}\n", serde_json::json!({"case": case, "answer": answer, "output": output}))
}
