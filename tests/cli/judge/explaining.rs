//! What follows a verdict. Most programs here are C++ models with an edit, since those run fastest.

use super::{CASE, PATIENT, check, if_judged, model};
use crate::support::Folder;
use serde_json::{Value, json};

#[track_caller]
fn explained(problem: &str, edits: &[(&str, &str)], texts: &[&str]) -> Option<Value> {
    explained_with(&[], problem, edits, texts)
}

#[track_caller]
pub(super) fn explained_with(flags: &[&str], problem: &str, edits: &[(&str, &str)], texts: &[&str]) -> Option<Value> {
    let source = edits.iter().fold(model(problem, "cpp"), |source, (right, wrong)| {
        assert!(source.contains(right), "{right}");
        source.replace(right, wrong)
    });
    let ran = if_judged(
        Folder::new().write("a.cpp", source).run(&[&["judge", problem, "a.cpp", "--json"], PATIENT, flags].concat()),
    )?;
    Some(ran.expect(1, texts).json().remove(0))
}

fn size(report: &Value) -> usize {
    report["counterexample"]["input"].as_str().unwrap().lines().last().unwrap().split(' ').count()
}

#[test]
fn a_pair_of_mistakes_is_named() {
    let Some(report) = explained(
        "shark",
        &[("> level) continue", ">= level) continue"), (", kills = 0;", ";")],
        &["exactly as your program"],
    ) else {
        return;
    };
    assert_eq!((&report["mistakes"], size(&report)), (&json!(["count-not-reset", "equal-blocks"]), 2));
}

#[test]
fn a_cap_is_named_with_its_value_on_a_small_corridor() {
    let Some(report) = explained("battlefield", &[("MAX_N * MAX_N", "51")], &["no further than 50"]) else { return };
    assert!(report["mistakes"] == json!(["distance-cap"]) && size(&report) <= 10, "{report}");
}

#[test]
fn a_mistake_that_explains_only_some_failures_is_a_hint() {
    let edits =
        [("> level) continue", ">= level) continue"), ("total += nearest;", "total += nearest + (nearest == 5);")];
    let Some(report) = explained("shark", &edits, &["equal-blocks explains", "another fault"]) else { return };
    assert_eq!(report["mistakes"], json!([]));
}

#[test]
fn where_no_name_fits_the_failures_are_set_apart() {
    let found = explained(
        "shark",
        &[("total += nearest;", "total += nearest + (nearest == 13);")],
        &["one walk is exactly 13", "and 0 of"],
    );
    let Some(report) = found else { return };
    assert!(report["mistakes"] == json!([]) && size(&report) <= 5, "{report}");
    explained(
        "sprint",
        &[("!allowed ||", "!allowed || stride > 3 ||")],
        &["stride of the best route is more than 3", "misses this route"],
    );
}

#[test]
fn a_fault_in_finding_the_start_is_set_apart() {
    explained("shark", &[("== 9)", "== 9 && c > 0)")], &["the start is in the first column"]);
}

#[test]
fn a_bound_is_told_exactly() {
    explained("shark", &[("total += nearest;", "total += (signed char)nearest;")], &["one walk is more than 127:"]);
}

#[test]
fn an_answer_that_is_always_off_is_told_so() {
    let found = explained("shark", &[("total = 0", "total = -1")], &["exactly 1 too low"]);
    assert!(found.is_none_or(|report| report["hints"].as_array().unwrap().len() == 1));
}

#[test]
fn running_out_of_time_is_told() {
    check("a.py", "print(4)", &["--explain", "0.001"], "wrong-answer", &["Time ran out", "--explain 30"]);
}

#[test]
fn one_departure_shows_a_way_to_the_programs_answer() {
    let found = explained(
        "shark",
        &[("dist[r][c] < nearest", "dist[r][c] < nearest + (n == 3 && r == 2)")],
        &["One way", "instead of"],
    );
    assert!(found.is_none_or(|report| report["mistakes"] == json!([])));
    explained(
        "sprint",
        &[("* k, now.time)", "* k, now.time - (n == 4 && d == 2))")],
        &["One way", "passing (", "as it closes"],
    );
}

#[test]
fn a_program_that_gives_up_gets_no_name() {
    for (problem, line) in [("shark", "echo 0"), ("sprint", "echo Fired")] {
        let report = Folder::new()
            .run(&[&["judge", problem, "--json", "--cmd", line], PATIENT].concat())
            .expect(1, &["whatever the input", "reads standard input"])
            .json()
            .remove(0);
        assert!(report["mistakes"] == json!([]) && !report["hints"].to_string().contains("explains"), "{report}");
    }
}

#[test]
fn two_answers_to_one_input_are_told() {
    check("a.py", "import time\nprint(time.time_ns())", PATIENT, "wrong-answer", &["in two ways", "uninitialised"]);
}

#[test]
fn a_crash_gets_its_line_and_cause() {
    let flags = &["--explain", "1"];
    check(
        "a.py",
        "def f(a):\n    return a[5]\nf([1])",
        flags,
        "runtime-error",
        &["line 2, `return a[5]`", "outside its array"],
    );
    check("a.js", "const a = [];\n\na[1][2] = 3;", flags, "runtime-error", &["line 3", "undefined"]);
    let java = "package p;\npublic class 상어 {\n public static void main(String[] a) {\n new java.util.ArrayDeque<Integer>().pop();\n } }";
    check("a.java", java, flags, "runtime-error", &["line 4", "empty queue"]);
    check(
        "a.rs",
        "fn main() {\n let n = std::env::args().count();\n println!(\"{}\", 1 / (n - 1));\n}",
        flags,
        "runtime-error",
        &["line 3", "divides by zero"],
    );
    if cfg!(target_os = "linux") {
        let c = "#include <stdio.h>\nint a[2];\nint main(void) { int n; scanf(\"%d\", &n);\n a[n * 99999999] = 1;\n printf(\"%d\", a[0]); }";
        check("a.c", c, flags, "runtime-error", &["line 4", "outside its array"]);
        check(
            "a.cpp",
            "#include <vector>\nint main() {\n std::vector<int> v;\n return v[1];\n}",
            flags,
            "runtime-error",
            &["line 4", "outside its array"],
        );
    }
}

#[test]
fn fragile_reading_is_accepted_with_a_hint() {
    let by_line = "for t in range(int(input())):\n    rows = [input().split(' ') for _ in range(int(input()))]\n    print(f'#{t + 1}', sum(map(int, rows[1])) - 1)";
    let folder = Folder::new();
    folder.write("a.py", by_line).write("case", format!("2\n{CASE}{CASE}"));
    if let Some(ran) = if_judged(folder.run(&["judge", "battlefield", "a.py", "--input", "case", "--json"])) {
        assert!(
            !ran.expect(0, &["accepted", "blank lines", "trailing spaces", "sys.stdin.read().split()"])
                .out
                .contains("CRLF")
        );
    }
}

#[test]
fn the_report_fits_one_screen_and_its_next_command_tries_the_case_first() {
    let folder = Folder::new();
    folder.write("my sprint.cpp", model("sprint", "cpp").replace("* k, now.time)", "* k, now.time + 1)"));
    let Some(ran) = if_judged(folder.run(&[&["judge", "sprint", "my sprint.cpp"], PATIENT].concat())) else { return };
    let out = ran.expect(1, &["pass-uses-arrival", "gridrun judge sprint \"my sprint.cpp\" --first \"4 "]).out;
    assert!(out.lines().count() <= 24 && out.lines().rev().skip(1).all(|line| line.len() <= 80), "{out}");
    let case = out.trim_end().rsplit('"').nth(1).unwrap();
    folder
        .run(&["judge", "sprint", "my sprint.cpp", "--first", case, "--explain", "0"])
        .expect(1, &["failed at run 1 of"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_while_shrinking_still_gives_the_best_case() {
    let folder = Folder::new();
    // The sixth run, well after the verdict, presses Ctrl-C.
    let line = "echo >> runs; echo 0; if [ $(wc -l < runs) -gt 5 ]; then while [ ! -s judge ]; do :; done; kill -INT $(cat judge); sleep 60; fi";
    let mut command = folder.command(&[
        "judge",
        "shark",
        "--json",
        "--threads",
        "1",
        "--time-limit",
        "99",
        "--explain",
        "900",
        "--cmd",
        line,
    ]);
    let judge = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    folder.write("judge", judge.id().to_string());
    let output = judge.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["verdict"], size(&report)), (Some(1), &json!("wrong-answer"), 2));
}
