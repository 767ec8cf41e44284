//! A Kattis problem package in format 2023-07-draft. That draft has become 2025-09, which Kattis's problemtools refuses.

use super::{Files, Tests, package, validator};
use crate::lang::Lang;
use crate::present::study;
use crate::problem::{About, Definition};
use serde_json::json;

pub(crate) fn files(problem: Definition, tests: &Tests) -> Files {
    let (about, lesson) = (problem.about(), problem.lesson());
    let mut files = vec![
        ("problem.yaml".to_owned(), metadata(about)),
        ("input_validators/validate.py".to_owned(), validator::source(problem)),
    ];
    for lang in Lang::ALL {
        // The samples follow by themselves, so only their notes are needed.
        let note = |(number, example): (usize, &crate::problem::Example)| {
            format!("\n## {} {number}\n\n{}\n", lang.pick("예제 설명", "Note on sample"), example.note.get(lang))
        };
        let notes: String = (1..).zip(lesson.examples).map(note).collect();
        files.push((format!("statement/problem.{}.md", lang.code()), study::task(problem, lang) + &notes));
    }
    for group in ["sample", "secret"] {
        files.push((format!("data/{group}/testdata.yaml"), "output_validator_flags: case_sensitive\n".to_owned()));
    }
    files.extend(package::files(problem, tests));
    files
}

/// JSON's strings are YAML's too, so they do the quoting. One time limit serves all languages, so the
/// Python model is allowed closer to it than the usual half.
fn metadata(about: &About) -> String {
    format!(
        "problem_format_version: 2023-07-draft\ntype: pass-fail\nname:\n  ko: {}\n  en: {}\nuuid: {}\n\
         {}limits:\n  time_limit: {}\n  memory: {}\n  time_multipliers:\n    ac_to_time_limit: 1.25\n",
        json!(about.title.0),
        json!(about.title.1),
        uuid(about.id),
        package::RIGHTS,
        about.time.as_secs_f64(),
        about.memory_mb,
    )
}

/// The same for the same name, so that a judge takes a later export for the same problem.
pub(super) fn uuid(name: &str) -> String {
    let hex: String =
        (0..4).map(|part| format!("{:08x}", crc32fast::hash(format!("gridrun {name} {part}").as_bytes()))).collect();
    format!("{}-{}-8{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
