//! `gridrun solve`.

mod stream;

use super::args::Threads;
use super::input::{InputArgs, differing_output};
use super::output;
use super::ui::{self, pick};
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
    let mut input = options.input.open()?;
    let differences = match options.input.of.problem.definition() {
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

fn json_line(case: u64, answer: Answer, output: &str) -> String {
    format!("{}\n", serde_json::json!({"case": case, "answer": answer, "output": output}))
}
