//! A Kattis problem package in format 2023-07-draft, with what DOMjudge needs beside it.

use super::{Files, samples, test_files};
use crate::lang::Lang;
use crate::present::study;
use crate::problem::{Definition, Spec};
use serde_json::json;

pub(crate) fn files(problem: &dyn Definition) -> Files {
    let (spec, lesson) = (problem.spec(), problem.lesson());
    let mut files = vec![
        ("problem.yaml".to_owned(), metadata(spec)),
        ("domjudge-problem.ini".to_owned(), format!("timelimit = {}\n", spec.limits.time.as_secs_f64())),
        ("problem.html".to_owned(), page(problem)),
        ("input_validators/validate.py".to_owned(), validator(spec)),
    ];
    for lang in Lang::ALL {
        // The samples follow by themselves, so only their notes are needed.
        let note = |(number, example): (usize, &crate::problem::Example)| {
            format!("\n## {} {number}\n\n{}\n", lang.pick("예제 설명", "Note on sample"), example.note.get(lang))
        };
        let notes: String = (1..).zip(lesson.examples).map(note).collect();
        files.push((format!("statement/problem.{}.md", lang.code()), study::task(problem, lang) + &notes));
    }
    for (group, inputs) in [("sample", samples(problem)), ("secret", problem.suite())] {
        files.push((format!("data/{group}/testdata.yaml"), "output_validator_flags: case_sensitive\n".to_owned()));
        files.extend(test_files(problem, &inputs, &format!("data/{group}/"), "ans"));
    }
    // problemtools compiles Java for version 21, which would fail the package on an older JDK.
    let models = lesson.models.iter().filter(|(extension, _)| *extension != "java");
    files.extend(
        models.map(|(extension, source)| (format!("submissions/accepted/{}.{extension}", spec.id), source.to_string())),
    );
    if let Some((extension, model)) = lesson.models.first() {
        for wrong in problem.wrong_programs() {
            let verdict = if wrong.never_ends { "time_limit_exceeded" } else { "wrong_answer" };
            files.push((format!("submissions/{verdict}/{}.{extension}", wrong.mistake), wrong.source(model)));
        }
    }
    files
}

/// JSON's strings are YAML's too, so they do the quoting. One time limit serves all languages, so the
/// Python model is allowed closer to it than the usual half.
fn metadata(spec: &Spec) -> String {
    let hex: String = (0..4)
        .map(|part| format!("{:08x}", crc32fast::hash(format!("gridrun {} {part}", spec.id).as_bytes())))
        .collect();
    format!(
        "problem_format_version: 2023-07-draft\ntype: pass-fail\nname:\n  ko: {}\n  en: {}\nuuid: {}-{}-8{}-a{}-{}\n\
         license: permission\nrights_owner: The gridrun contributors\nlimits:\n  time_limit: {}\n  memory: {}\n  time_multipliers:\n    ac_to_time_limit: 1.25\n",
        json!(spec.title.0),
        json!(spec.title.1),
        &hex[..8],
        &hex[8..12],
        &hex[13..16],
        &hex[17..20],
        &hex[20..],
        spec.limits.time.as_secs_f64(),
        spec.limits.memory_mb,
    )
}

/// DOMjudge shows one statement and reads no Markdown, so this has both languages.
fn page(problem: &dyn Definition) -> String {
    let mut html = format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>{}</title>\n",
        html_escape::encode_text(problem.spec().title.get(Lang::Ko))
    );
    html += "<style>body{max-width:46em;margin:auto;padding:1em;font:16px/1.6 sans-serif}pre{padding:.6em;background:#eee}</style>\n";
    for lang in Lang::ALL {
        html += &format!("<article lang=\"{}\">\n", lang.code());
        pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&study::statement(problem, lang)));
        html += "</article>\n";
    }
    html
}

fn validator(spec: &Spec) -> String {
    let (format, limits) = (&spec.format, &spec.limits);
    let settings = json!({
        "many_cases": format.many_cases,
        "square": format.square,
        "cases": [limits.cases.start(), limits.cases.end()],
        "size": [limits.size.start(), limits.size.end()],
        "top_value": limits.top_value.0,
        "marker": format.start_marker,
        "empty_corner": limits.empty_corner.is_some(),
    });
    include_str!("validate.py").replacen("{}", &settings.to_string(), 1)
}
