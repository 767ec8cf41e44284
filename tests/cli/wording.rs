//! Phrases that read as translated, or as careless.

use crate::support::{Folder, run};

const KOREAN: &[&str] =
    &["많아야", "적게 헤엄쳐", "적게 걸어", " 1번째", "먹는 수", "단어 단위", "한 가지 추정", "흉내 낸"];
const ENGLISH: &[&str] = &["a mend", "hunts", "Hunts"];
const PLURALS: &[&str] =
    &["cases", "cells", "events", "files", "frames", "minutes", "runs", "seconds", "steps", "tests"];

/// The help, the texts, and replays in which each count is 1.
fn printed(lang: &str) -> String {
    let commands = [
        "serve",
        "solve",
        "check",
        "replay",
        "judge",
        "standings",
        "gen",
        "list",
        "show",
        "export",
        "new",
        "completions",
    ];
    let mut runs: Vec<_> = commands.map(|command| (vec![command, "--help"], "")).into();
    runs.extend([vec!["--help"], vec!["list"], vec!["show", "20057"]].map(|args| (args, "")));
    for (problem, input) in
        [("shark", "2\n9 1\n3 3\n"), ("battlefield", "2\n2\n9 1\n3 3\n1\n9\n"), ("sprint", "3\n0 0 1\n1 1 0\n0 0 0\n")]
    {
        runs.extend([vec!["show", problem], vec!["show", problem, "--editorial"]].map(|args| (args, "")));
        runs.push((vec!["replay", problem], input));
    }
    let outputs = runs.into_iter().map(|(args, input)| run(&[&args[..], &["--lang", lang]].concat(), input));
    let mut text: String = outputs.map(|ran| ran.out + &ran.err).collect();
    let folder = Folder::new();
    for picture in ["run.svg", "run.html"] {
        folder
            .write("in", "2\n9 1\n3 3\n")
            .run(&["replay", "shark", "in", "-o", picture, "--lang", lang])
            .expect(0, &[]);
        text += &folder.read(picture);
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn no_text_has_a_phrase_that_is_known_to_read_badly() {
    let (korean, english) = (printed("ko"), printed("en"));
    assert!(korean.contains("최대 한 마리") && korean.contains("먹은 물고기 수") && english.contains(" 1 cell "));
    let mut found: Vec<String> = PLURALS.iter().map(|plural| format!(" 1 {plural}")).collect();
    found.extend(KOREAN.iter().chain(ENGLISH).map(|phrase| phrase.to_string()));
    found.retain(|phrase| korean.contains(phrase) || english.contains(phrase));
    assert_eq!(found, [""; 0]);
}
