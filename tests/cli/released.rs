//! What scripts may rely on: commands, flags, exit codes, JSON, mistake ids and the input that a seed gives.
//! Later releases may add to these, and change none of them.

use crate::judge::{PATIENT, if_judged};
use crate::support::{Folder, run};
use serde_json::{Value, json};

/// Each line of a pinned file as its first word and the rest.
fn pinned(file: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(' ').unwrap()).map(|(first, rest)| (first, rest.split(' ').collect()))
}

/// Asserts that `actual` has each field of `released`, with its value.
#[track_caller]
fn assert_has(actual: &Value, released: Value) {
    for (key, value) in released.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "{key} in {actual}");
    }
}

#[test]
fn seeds_and_replays_give_the_released_bytes() {
    for (checksum, command) in pinned(include_str!("../released/outputs.txt")) {
        let output = run(&command, "").expect(0, &[]).out;
        assert_eq!(format!("{:08x}", crc32fast::hash(output.as_bytes())), checksum, "{command:?}");
    }
}

#[test]
fn every_released_flag_is_there() {
    for (command, flags) in pinned(include_str!("../released/flags.txt")) {
        let help = run(&[command, "--help"], "").expect(0, &[]).out;
        let starts = help.lines().flat_map(|line| line.split_whitespace().take_while(|word| word.starts_with('-')));
        let known: Vec<&str> = starts.map(|word| word.trim_end_matches(',')).collect();
        flags.iter().for_each(|flag| assert!(known.contains(flag), "{command} {flag}"));
    }
    run(&["--version"], "").expect(0, &["gridrun "]);
}

#[test]
fn every_released_mistake_id_is_there() {
    for (problem, ids) in pinned(include_str!("../released/mistakes.txt")) {
        let editorial = run(&["show", problem, "--editorial"], "").out;
        ids.iter().for_each(|id| assert!(editorial.contains(&format!("\n### {id}\n")), "{problem} {id}"));
    }
}

#[test]
fn solve_and_list_keep_their_json() {
    let answers = run(&["solve", "battlefield", "--json"], "2\n2\n9 1\n1 3\n1\n9\n").json();
    assert_has(&answers[0], json!({"case": 1, "answer": 3}));
    assert_has(&answers[1], json!({"case": 2, "answer": 0}));
    assert_has(&run(&["solve", "sprint", "--json"], "2\n0 0\n0 2\n").json()[0], json!({"case": 1, "answer": null}));
    let list = run(&["list", "--json"], "").json();
    assert_has(&list[0], json!({"id": "shark", "number": 16236, "title": {"ko": "아기 상어", "en": "Baby Shark"}}));
    assert_has(&list[1], json!({"id": "battlefield", "number": null}));
    assert_has(&list[2], json!({"id": "sprint", "number": 20158}));
}

#[test]
fn a_failure_keeps_its_json() {
    let Some(ran) = if_judged(run(&[&["judge", "shark", "examples/shark.py", "--json"], PATIENT].concat(), "")) else {
        return;
    };
    let report = ran.expect(1, &[]).json().remove(0);
    let fields = json!({
        "program": "examples/shark.py", "verdict": "wrong-answer", "mistakes": ["direction-order"],
        "language": "Python", "compiler_message": null,
    });
    assert_has(&report, fields);
    let case = &report["counterexample"];
    assert_eq!(case["expected"], run(&["solve", "shark"], case["input"].as_str().unwrap()).out);
    assert!(case["got"].as_str().unwrap().ends_with('\n') && case["got"] != case["expected"]);
    assert!(report["hints"][0].is_string() && report["passed"].as_u64().unwrap() < report["runs"].as_u64().unwrap());
    assert!(report["cpu_seconds"].is_f64() && report["memory_mb"].is_f64());
}

#[test]
fn each_verdict_keeps_its_id_exit_code_and_json() {
    for (source, verdict, code, passed, runs) in [
        ("print(3)", "accepted", 0, 1, 1),
        ("print(4)", "wrong-answer", 1, 0, 1),
        ("1 / 0", "runtime-error", 1, 0, 1),
        ("while True: pass", "time-limit", 1, 0, 1),
        ("a = b'x' * (300 << 20)", "memory-limit", 1, 0, 1),
        ("while True: print('x' * 999)", "output-limit", 1, 0, 1),
        ("print(", "compile-error", 1, 0, 0),
        ("open('/no/such/input.txt')", "not-judged", 2, 0, 1),
    ] {
        let folder = Folder::new();
        folder.write("a.py", source).write("case", "2\n9 1\n1 3\n");
        let flags = ["--input", "case", "--explain", "0", "--time-limit", "2", "--memory-limit", "64"];
        let Some(ran) = if_judged(folder.run(&[&["judge", "shark", "a.py", "--json"], &flags[..]].concat())) else {
            return;
        };
        let report = ran.expect(code, &[]).json().remove(0);
        assert_has(
            &report,
            json!({"verdict": verdict, "passed": passed, "runs": runs, "language": "Python", "mistakes": []}),
        );
        assert_eq!(report["counterexample"].is_object(), code == 1 && runs == 1, "{report}");
        assert_eq!(report["compiler_message"].is_string(), verdict == "compile-error", "{report}");
    }
    let missing = run(&["judge", "shark", "gone.py", "--json"], "").expect(2, &[]).json().remove(0);
    assert_has(&missing, json!({"verdict": "not-judged", "language": null, "counterexample": null, "runs": 0}));
}

#[test]
fn the_other_commands_keep_their_exit_codes() {
    for (args, input, code) in [
        (&["solve", "shark"][..], "2\n9 1\n1 3\n", 0),
        (&["solve", "shark"], "2\n9 1\n", 2),
        (&["solve", "whale"], "", 2),
        (&["check", "shark"], "2\n9 1\n1 3\n", 0),
        (&["check", "shark"], "2\n9 8\n1 3\n", 1),
        (&["check", "shark"], "2\n9 x\n1 3\n", 2),
        (&["replay", "shark", "--case", "2"], "2\n9 1\n1 3\n", 2),
        (&["gen", "shark", "--size", "0"], "", 2),
        (&[], "", 2),
    ] {
        run(args, input).expect(code, &[]);
    }
}
