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
fn debug_output_is_shown_clipped_and_harmless() {
    let noisy = "import sys\nfor k in range(900):\n    print('step', k, '\\x1b[2J', file=sys.stderr)\nprint(4)";
    let Some(report) = check("a.py", noisy, &[], "wrong-answer", &[]) else { return };
    let stderr = report["stderr"].as_str().unwrap();
    assert!(
        stderr.starts_with("step 0 \u{1b}[2J") && stderr.ends_with('…') && stderr.chars().count() == 2001,
        "{stderr}"
    );
    let folder = Folder::new();
    folder.write("a.py", noisy).write("case", CASE);
    let arguments = ["judge", "shark", "a.py", "--input", "case", "--explain", "0", "--report", "a.html"];
    let out = folder.run(&arguments).expect(1, &["standard error\nstep 0 \\u{1b}[2J\n", "step 7"]).out;
    assert!(!out.contains('\u{1b}') && !out.contains("step 8"), "{out}");
    assert!(std::fs::read_to_string(folder.path("a.html")).unwrap().contains("step 8"));
    let quiet = check("a.py", "import sys\nprint(3)\nprint('x', file=sys.stderr)", &[], "accepted", &[]).unwrap();
    assert_eq!(quiet["stderr"], json!(null));
    let crashed = check("a.py", "1 / 0", &[], "runtime-error", &[]).unwrap();
    assert!(crashed["stderr"].as_str().unwrap().contains("File \"main.py\", line 1"), "{crashed}");
}

#[test]
fn one_test_is_no_plural() {
    let folder = Folder::new();
    folder.write("case", CASE);
    let arguments = ["judge", "shark", "--cmd", "echo 3", "--input", "case", "--explain", "0"];
    folder.run(&arguments).expect(0, &["passed 1 test,"]);
    folder
        .run(&["judge", "shark", "--cmd", "echo 77", "--explain", "0", "--lang", "ko"])
        .expect(1, &["첫 번째에서 실패"]);
}

fn java(body: &str) -> String {
    format!("import java.io.*;\nclass Main {{ public static void main(String[] a) throws Exception {{\n{body}\n}} }}")
}

#[test]
fn a_class_named_solution_suits_a_problem_with_numbered_answers() {
    let solution =
        |line: &str| java(&format!("System.out.println(\"{line}\");")).replace("class Main", "class Solution");
    check("a.java", solution("3"), &[], "accepted", &["named Main"]);
    let folder = Folder::new();
    folder.write("a.java", solution("#1 3")).write("case", format!("1\n{CASE}"));
    let arguments = ["judge", "battlefield", "a.java", "--input", "case", "--explain", "0", "--json"];
    if let Some(ran) = if_judged(folder.run(&arguments)) {
        assert_eq!(ran.expect(0, &[]).json()[0]["hints"], json!([]));
    }
}

#[test]
fn a_writer_that_is_misused_is_named() {
    let writer = "Writer out = new BufferedWriter(new OutputStreamWriter(System.out));";
    let unflushed = java(&format!("{writer} out.write(\"3\");"));
    check("a.java", unflushed, PATIENT, "wrong-answer", &["the writer on line 3 is never flushed"]);
    let character = java(&format!("{writer} out.write(3); out.flush();"));
    check("a.java", character, PATIENT, "wrong-answer", &["character whose code is the answer", "write(int)"]);
}

#[test]
fn two_readers_are_named_and_the_search_is_not_blamed() {
    let both = java(
        "int n = new Object() { java.util.Scanner s = new java.util.Scanner(System.in); int n = s.nextInt(); }.n;\n\
         BufferedReader rest = new BufferedReader(new InputStreamReader(System.in));\n\
         System.out.println(n + rest.readLine().length());",
    );
    if let Some(report) = check("a.java", both, PATIENT, "runtime-error", &["in two ways (lines 3 and 4)"]) {
        assert!(!report["hints"].to_string().contains("null"), "{report}");
    }
    // Only GCC's library gives cin a buffer of its own.
    if cfg!(target_os = "linux") {
        let mixed = "#include <cstdio>\n#include <iostream>\nint n, v;\nint main() { std::ios::sync_with_stdio(false);\n\
                     std::cin >> n; scanf(\"%d\", &v); printf(\"%d\", v); }";
        check("a.cpp", mixed, PATIENT, "wrong-answer", &["(line 5)", "either cin or scanf"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn two_writers_are_named() {
    let folder = Folder::new();
    let mixed = "#include <cstdio>\n#include <iostream>\nint main() { std::ios::sync_with_stdio(false);\n\
                 printf(\"#1 \");\nstd::cout << 3 << std::endl; }";
    folder.write("a.cpp", mixed).write("case", format!("1\n{CASE}"));
    if let Some(ran) = if_judged(folder.run(&["judge", "battlefield", "a.cpp", "--input", "case", "--json"])) {
        ran.expect(1, &["mixes cout and printf", "lines 4 and 5"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_index_past_its_array_is_a_warning_even_with_right_answers() {
    let stray = "#include <stdio.h>\nint a[9][2];\nint main(void) { int n; scanf(\"%d\", &n);\n a[0][n] = 3;\n printf(\"%d\", n + 1); }";
    check(
        "a.c",
        stray,
        PATIENT,
        "accepted",
        &["answers are right, but", "line 4, `a[0][n] = 3;`", "outside its array"],
    );
    let sound = check("a.c", stray.replace("[n]", "[n - 1]"), PATIENT, "accepted", &[]);
    assert!(sound.is_none_or(|report| report["hints"] == json!([])));
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_return_is_blamed_only_if_a_run_reaches_it() {
    let start = "#include <cstdlib>\nint sign(int n) { if (n > 0) return 1; if (n < 0) return -1; }\n";
    let other = format!("{start}int main(int n, char**) {{ if (sign(n) > 0) abort(); }}");
    if let Some(report) = check("a.cpp", other, &["--explain", "1"], "runtime-error", &["aborts"]) {
        assert!(!report["hints"].to_string().contains("`return`"), "{report}");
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
        .expect(1, &["failed test 1 of"]);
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

#[test]
fn a_python_program_that_is_too_slow_is_judged_under_pypy() {
    // CPython alone spins on this grid, for a fixed CPU time, so the machine's speed does not matter.
    // In quotes, the loop is safe from a fix.
    let spin = "import io, sys, time\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n\
        exec(\"while text[:2] == '20' and sys.implementation.name == 'cpython' and time.process_time() < 2.5: pass\")\n";
    let folder = Folder::new();
    folder.write("a.py", spin.to_owned() + &model("shark", "py")).write("case", format!("20 9{}\n", " 0".repeat(399)));
    let judge = |flags: &[&str]| {
        if_judged(folder.run(&[&["judge", "shark", "a.py", "--input", "case", "--time-limit", "1"], flags].concat()))
    };
    let Some(with_pypy) = judge(&["--pypy"]) else { return };
    with_pypy.expect(0, &["accepted"]);
    if let Some(ran) = judge(&[PATIENT, &["--json"]].concat()) {
        ran.expect(1, &["time-limit", "is right, but takes", "runs that ended", "Under PyPy it passes", "add --pypy"]);
    }
}
