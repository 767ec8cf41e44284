//! Runs the commands of the READMEs and the manual, and compares what they say is printed.

use crate::support::{Folder, Ran, root};
use std::fs;

/// The fenced blocks of a page, each with its language.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect()
}

/// Whether the output has this line, where `…` stands for any text.
fn shows(output: &str, line: &str) -> bool {
    output
        .lines()
        .any(|printed| line.split('…').try_fold(printed, |rest, part| Some(rest.split_once(part.trim())?.1)).is_some())
}

/// A command's exit code is 0 unless a comment after it says otherwise.
fn run_page(name: &str, lang: &str) -> usize {
    let folder = Folder::new();
    for example in fs::read_dir(root().join("examples")).unwrap().map(Result::unwrap) {
        folder.write(&format!("examples/{}", example.file_name().display()), fs::read(example.path()).unwrap());
    }
    let page = fs::read_to_string(root().join(name)).unwrap();
    let (mut last, mut commands) = (None::<Ran>, 0);
    for (language, body) in blocks(&page) {
        if let (Some(ran), "text") = (last.take(), language) {
            let output = format!("{}{}", ran.out, ran.err);
            body.lines().for_each(|line| assert!(shows(&output, line), "{name}: no {line:?} in:\n{output}"));
        }
        for line in body.lines().filter(|_| language == "sh") {
            assert!(!line.contains('<') && !line.contains("&&"), "{name}: PowerShell cannot run {line}");
            let Some(line) = line.strip_prefix("gridrun ").or(line.strip_prefix("cargo run --release -- ")) else {
                continue;
            };
            let (line, comment) = line.split_once('#').unwrap_or((line, ""));
            let args: Vec<&str> =
                line.split_whitespace().filter(|word| !["--open", "--watch"].contains(word)).collect();
            commands += 1;
            if args[0] == "serve" {
                crate::serve::check_start(&folder, &args[1..]);
                continue;
            }
            let mut command = folder.command(&args);
            command.env("GRIDRUN_LANG", lang);
            if args[0] == "judge" {
                command.args(crate::judge::PATIENT);
            }
            let code = comment.trim().rsplit(' ').next().and_then(|word| word.parse().ok()).unwrap_or(0);
            last = Some(Ran::of(command, "").expect(code, &[]));
        }
    }
    commands
}

#[test]
fn both_readmes_run_as_written() {
    let commands = run_page("README.md", "en");
    assert!(commands >= 3);
    assert_eq!(run_page("README.ko.md", "ko"), commands);
}

#[test]
fn the_manual_runs_as_written() {
    for (folder, lang) in [("docs", "en"), ("docs/ko", "ko")] {
        let pages =
            fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let commands: usize =
            pages.filter(|name| name.ends_with(".md")).map(|name| run_page(&format!("{folder}/{name}"), lang)).sum();
        assert!(commands > 0);
    }
}
