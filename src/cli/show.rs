//! `gridrun show`.

use super::args::ProblemArg;
use super::output;
use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::present::study;
use crate::typeset::{self, ACCENT, BOLD, paint};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use std::io::IsTerminal;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(long, help = pick("해설과 자주 하는 실수를 보여 줍니다", "Show the editorial and the pitfalls"))]
    editorial: bool,
    #[arg(long, value_name = "python|cpp|java", conflicts_with = "editorial", ignore_case = true, help = pick(
        "모범 답안을 보여 줍니다",
        "Show a model program",
    ))]
    solution: Option<Solution>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Solution {
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let problem = options.of.problem;
    if let Some(solution) = options.solution {
        let wanted = match solution {
            Solution::Python => "py",
            Solution::Cpp => "cpp",
            Solution::Java => "java",
        };
        let model = problem.definition().lesson().models.iter().find(|(extension, _)| *extension == wanted);
        let missing = || {
            Failure::new(
                say!("{wanted} 모범 답안이 없습니다", "there is no {wanted} program"),
                pick("다른 언어를 고르세요", "choose another language"),
            )
        };
        return output::print_plain(model.ok_or_else(missing)?.1).map(|()| Status::Done);
    }
    let markdown = if options.editorial {
        study::editorial(problem.definition(), &*problem.task(), ui::lang())
    } else {
        study::statement(problem.definition(), ui::lang()) + &study::reach(problem.definition(), ui::lang())
    };
    if std::io::stdout().is_terminal() { output::print(&laid_out(&markdown)) } else { output::print_plain(&markdown) }
        .map(|()| Status::Done)
}

/// Headings, paragraphs, lists and code, which is all that the texts use.
fn laid_out(markdown: &str) -> String {
    let (mut page, mut block, mut number) = (String::new(), String::new(), None);
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) => block += &text,
            Event::Code(code) => block += &paint(ACCENT, code),
            Event::SoftBreak => block.push(' '),
            Event::Start(Tag::Strong) => block += &BOLD.to_string(),
            Event::End(TagEnd::Strong) => block += &format!("{BOLD:#}"),
            Event::Start(Tag::List(first)) => number = first,
            Event::End(end) => {
                let block = std::mem::take(&mut block);
                page += &match end {
                    TagEnd::Heading(_) => format!("{}\n\n", paint(BOLD.underline(), block)),
                    TagEnd::CodeBlock => block.lines().map(|line| format!("    {line}\n")).collect::<String>() + "\n",
                    TagEnd::Item => {
                        let lead = number.map_or("  - ".to_owned(), |number| format!("  {number}. "));
                        number = number.map(|number| number + 1);
                        typeset::wrap(&block, &lead) + "\n"
                    }
                    TagEnd::List(_) => "\n".to_owned(),
                    _ => typeset::wrap(&block, "") + "\n\n",
                };
            }
            _ => {}
        }
    }
    page.trim_end().to_owned() + "\n"
}

#[test]
fn every_text_fits_a_terminal_with_no_markdown_left() {
    for (&problem, lang) in
        crate::Problem::all().iter().flat_map(|problem| crate::Lang::ALL.map(|lang| (problem, lang)))
    {
        let (definition, task) = (problem.definition(), problem.task());
        let page = laid_out(&(study::statement(definition, lang) + &study::editorial(definition, &*task, lang)));
        let example = definition.written_text(definition.lesson().examples[0].cases);
        assert!(page.contains("\n  - ") && example.lines().all(|line| page.contains(&format!("\n    {line}\n"))));
        // In code a star is a star, as the water of `flood` is.
        let has_star = |line: &str| !line.starts_with("    ") && line.replace(&paint(ACCENT, "*"), "").contains('*');
        for line in page.lines() {
            assert!(
                typeset::width(line) <= 80 && !line.contains('`') && !has_star(line) && !line.starts_with("##"),
                "{line}"
            );
        }
    }
}
