//! What the packages for Kattis and for DOMjudge have in common.

use super::{Files, Tests, test_files};
use crate::lang::Lang;
use crate::present::study;
use crate::problem::Definition;

/// The lines of `problem.yaml` on rights. The format has no value for MIT, and `educational` is the nearest
/// that claims nothing false: `permission` would make every user ask first.
pub(super) const RIGHTS: &str = "# MIT, which this format cannot name, allows this use and others. See LICENSE.\n\
                                 license: educational\nrights_owner: The gridrun contributors\n";

/// The tests, the submissions, the licence, and the statement and time limit as DOMjudge reads them.
pub(super) fn files(problem: Definition, tests: &Tests) -> Files {
    let (about, lesson) = (problem.about(), problem.lesson());
    let mut files = vec![
        ("LICENSE".to_owned(), include_str!("../../LICENSE").to_owned()),
        ("domjudge-problem.ini".to_owned(), format!("timelimit = {}\n", about.time.as_secs_f64())),
        ("problem.html".to_owned(), page(problem)),
    ];
    files.extend(test_files(&tests.samples, "data/sample/", "ans"));
    files.extend(test_files(&tests.suite, "data/secret/", "ans"));
    // problemtools compiles Java for version 21, which would fail the package on an older JDK.
    // A package has one time limit, which Python cannot keep on the largest inputs of the problems with a schema.
    let models = lesson
        .models
        .iter()
        .filter(|&&(extension, _)| extension == "cpp" || extension == "py" && matches!(problem, Definition::Grids(_)));
    files.extend(
        models
            .map(|(extension, source)| (format!("submissions/accepted/{}.{extension}", about.id), source.to_string())),
    );
    if let Some((extension, model)) = lesson.models.first() {
        for wrong in problem.wrong_programs() {
            let verdict = if wrong.never_ends { "time_limit_exceeded" } else { "wrong_answer" };
            files.push((format!("submissions/{verdict}/{}.{extension}", wrong.mistake), wrong.source(model)));
        }
    }
    files
}

/// DOMjudge shows one statement and reads no Markdown, so this has both languages.
fn page(problem: Definition) -> String {
    let mut html = page_start(problem.about().title.get(Lang::Ko));
    for lang in Lang::ALL {
        html += &format!("<article lang=\"{}\">\n", lang.code());
        pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&study::statement(problem, lang)));
        html += "</article>\n";
    }
    html
}

pub(super) fn page_start(title: &str) -> String {
    let mut html =
        format!("<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n", html_escape::encode_text(title));
    html += "<style>body{max-width:46em;margin:auto;padding:1em;font:16px/1.6 sans-serif}pre{padding:.6em;background:#eee}</style>\n";
    html
}
