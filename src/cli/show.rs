//! `gridrun show`.

use super::args::ProblemArg;
use super::problem::Named;
use super::ui::{self, pick, say};
use super::{Failure, Status};
use super::{folder, output};
use crate::folder::{Fault, Folder, Part, Program};
use crate::lang::printable;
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

impl Solution {
    fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Cpp => "cpp",
            Self::Java => "java",
        }
    }
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let problem = match &options.of.problem {
        Named::BuiltIn(problem) => *problem,
        Named::Folder(path) => return of_folder(options, &folder::read(path)?).map(|()| Status::Done),
    };
    if let Some(wanted) = options.solution.map(Solution::extension) {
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
    print(&markdown).map(|()| Status::Done)
}

fn of_folder(options: &Options, folder: &Folder) -> Result<(), Failure> {
    let failure = |fault| folder::failure(&folder.path, &fault);
    if let Some(wanted) = options.solution.map(Solution::extension) {
        let is_wanted = |own: &&Program| own.code.language().is_some_and(|language| language.extensions[0] == wanted);
        let others = Vec::from_iter(folder.references.iter().map(|own| printable(&own.file))).join(", ");
        return match folder.references.iter().find(is_wanted) {
            Some(reference) => output::print_foreign(&encoding_rs::UTF_8.decode(&reference.code.bytes).0),
            None if others.is_empty() => Err(failure(Fault::Missing(Part::Reference, folder.layout))),
            None => Err(Failure::new(
                say!("이 폴더에는 {wanted} 정답 코드가 없습니다", "the folder has no {wanted} reference"),
                say!("있는 정답 코드: {others}", "it has: {others}"),
            )),
        };
    }
    if options.editorial {
        return print(&output::printable_lines(&folder.editorial(ui::lang()).map_err(failure)?));
    }
    print(&output::printable_lines(&folder.statement(ui::lang()).map_err(failure)?))?;
    folder.missing_statement().iter().for_each(|fault| folder::note(&folder.path, fault));
    Ok(())
}

fn print(markdown: &str) -> Result<(), Failure> {
    if std::io::stdout().is_terminal() { output::print(&laid_out(markdown)) } else { output::print_plain(markdown) }
}

/// Headings, paragraphs, lists and code. Of a folder's HTML, links and pictures, the text stays.
fn laid_out(markdown: &str) -> String {
    let (mut page, mut block, mut number) = (String::new(), String::new(), None);
    // An entity such as `&#27;` would come out as the character itself.
    let safe = |text: &str| text.split('\n').map(printable).collect::<Vec<_>>().join("\n");
    for event in Parser::new_ext(markdown, pulldown_cmark::Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => block += &safe(&text),
            Event::Code(code) => block += &paint(ACCENT, safe(&code)),
            Event::SoftBreak => block.push(' '),
            Event::HardBreak => block.push('\n'),
            Event::End(TagEnd::TableCell) => block += " | ",
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                page += &format!("| {}\n", std::mem::take(&mut block).trim_end())
            }
            Event::End(TagEnd::Emphasis | TagEnd::Link | TagEnd::Image) => {}
            Event::Start(Tag::Strong) => block += &BOLD.to_string(),
            Event::End(TagEnd::Strong) => block += &format!("{BOLD:#}"),
            Event::Start(Tag::List(first)) => {
                // An item's own text comes before the list within it.
                page.extend((!block.is_empty()).then(|| typeset::wrap(&std::mem::take(&mut block), "  - ") + "\n"));
                number = first;
            }
            Event::End(end) => {
                let block = std::mem::take(&mut block);
                page += &match end {
                    TagEnd::Heading(_) => format!("{}\n\n", paint(BOLD.underline(), block)),
                    TagEnd::CodeBlock => block.lines().map(|line| format!("    {line}\n")).collect::<String>() + "\n",
                    TagEnd::Item if block.is_empty() => String::new(),
                    TagEnd::Item => {
                        let lead = number.map_or("  - ".to_owned(), |number| format!("  {number}. "));
                        number = number.map(|number| number + 1);
                        typeset::wrap(&block, &lead) + "\n"
                    }
                    TagEnd::List(_) | TagEnd::Table => "\n".to_owned(),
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
