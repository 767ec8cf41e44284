//! What follows a verdict. The logic is tested in `src/explain`, and here are the parts that need real programs.

use super::{CASE, PATIENT, check, if_judged, model};
use crate::support::Folder;
use serde_json::json;

#[cfg(unix)]
fn size(report: &serde_json::Value) -> usize {
    report["counterexample"]["input"].as_str().unwrap().lines().last().unwrap().split(' ').count()
}

#[test]
fn a_program_that_never_reads_is_told_so() {
    let arguments = [&["judge", "shark", "--json", "--cmd", "echo 0"], PATIENT].concat();
    let report =
        Folder::new().run(&arguments).expect(1, &["whatever the input", "reads standard input"]).json().remove(0);
    assert_eq!(report["mistakes"], json!([]));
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
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["verdict"], size(&report)), (Some(1), &json!("wrong-answer"), 2));
}
