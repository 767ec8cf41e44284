//! Plants one fault at a time in the C++ model programs: every comparison, constant, bound and array size.
//! The judge must reject each, except those listed here as still right. It takes minutes, so `.ci/run --full`
//! runs it with `cargo test --test mutants -- --ignored`.
#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

const SWAPS: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > "]),
    (" > ", &[" >= ", " < "]),
    (" >= ", &[" > "]),
    (" == ", &[" != ", " <= ", " >= "]),
    (" <= ", &[" < "]),
    (" != ", &[" == "]),
    (" && ", &[" || "]),
    (" || ", &[" && "]),
    ("[MAX_N]", &["[MAX_N - 1]"]),
];

/// Each mutant as its changed line and its whole source.
fn mutants(source: &str) -> Vec<(String, String)> {
    let lines: Vec<&str> = source.lines().map(|line| line.split("//").next().unwrap().trim_end()).collect();
    let mut all = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let mut edits: Vec<(usize, usize, String)> = Vec::new();
        for (from, others) in SWAPS {
            edits.extend(
                line.match_indices(from)
                    .flat_map(|(at, _)| others.iter().map(move |to| (at, from.len(), to.to_string()))),
            );
        }
        for (at, _) in line
            .match_indices(|c: char| c.is_ascii_digit())
            .filter(|(at, _)| !line[..*at].ends_with(char::is_alphanumeric))
        {
            let digits = line[at..].split(|c: char| !c.is_ascii_digit()).next().unwrap();
            edits.extend(
                [-1, 1].map(|change| (at, digits.len(), format!("({})", digits.parse::<i32>().unwrap() + change))),
            );
        }
        for (at, length, to) in edits {
            let changed = format!("{}{to}{}", &line[..at], &line[at + length..]);
            all.push((
                changed.trim().to_owned(),
                [&lines[..index], &[&changed], &lines[index + 1..]].concat().join("\n"),
            ));
        }
    }
    all
}

fn check(problem: &str, family: &str) {
    let root = env!("CARGO_MANIFEST_DIR");
    let mutants = mutants(&fs::read_to_string(format!("{root}/src/catalog/{family}/programs/{problem}.cpp")).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let mut survivors = BTreeSet::new();
    let mut built = 0;
    for (line, source) in &mutants {
        // A stray index can go unpunished by luck, so it is made to trap: the suite has to reach it.
        fs::write(folder.path().join("mutant.cpp"), source).unwrap();
        let flags = [
            "-O1",
            "-std=gnu++17",
            "-fsanitize=bounds",
            "-fsanitize-undefined-trap-on-error",
            "mutant.cpp",
            "-o",
            "mutant",
        ];
        if !Command::new("g++").args(flags).current_dir(&folder).output().unwrap().status.success() {
            continue;
        }
        built += 1;
        let arguments =
            ["judge", problem, "--cmd", "./mutant", "--time-limit", "0.5", "--memory-limit", "200", "--explain", "0"];
        let code = Command::new(env!("CARGO_BIN_EXE_gridrun"))
            .args(arguments)
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .code();
        assert!(matches!(code, Some(0 | 1)), "{line}");
        survivors.extend((code == Some(0)).then_some(line.as_str()));
    }
    assert!(10 * built >= 9 * mutants.len(), "only {built} of {} mutants were built", mutants.len());
    println!("{problem}: {built} mutants, {} accepted", survivors.len());
    let listed = fs::read_to_string(format!("{root}/tests/harmless-mutants/{family}.txt")).unwrap();
    let harmless: BTreeSet<&str> = listed.lines().filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    assert_eq!(survivors, harmless);
}

#[test]
#[ignore = "slow"]
fn shark() {
    check("shark", "hunt");
}

#[test]
#[ignore = "slow"]
fn battlefield() {
    check("battlefield", "hunt");
}

#[test]
#[ignore = "slow"]
fn sprint() {
    check("sprint", "sprint");
}
