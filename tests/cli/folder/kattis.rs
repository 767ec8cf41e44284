//! Kattis packages.

use super::{SUM, VALIDATOR, judge, report};
use crate::support::Folder;

/// Holds `sum` as the package `k`. Its validator takes the most that N may be as an argument.
fn package(metadata: &str) -> Folder {
    let (folder, validator) = (Folder::new(), VALIDATOR.replace("main(void)", "main(int count, char **words)"));
    let validator =
        validator.replace("> 50", "> atoi(words[1])").replace("getchar() != EOF", "getchar() == EOF ? VALID : 0");
    folder
        .write("k/problem.yaml", metadata)
        .write("k/submissions/accepted/sum.c", SUM)
        .write("k/submissions/accepted/sum.hs", "");
    folder.write("k/input_validators/v/v.c", format!("#include \"v.h\"\n{validator}"));
    folder.write("k/input_validators/v/v.h", "#include <stdlib.h>\n#define VALID 42");
    folder
        .write("k/data/testdata.yaml", "input_validator_flags: '3'")
        .write("k/data/secret/big/testdata.yaml", "input_validator_flags: '9'");
    folder.write("k/data/sample/1.in", "2\n1 2\n").write("k/data/sample/1.ans", "3\n");
    folder.write("k/data/secret/big/1.in", "5\n10 20 95 30 40\n").write("k/data/secret/big/1.ans", "195\n");
    folder.write("right.c", SUM).write("wrong.c", SUM.replace("sum += x;", "if (x <= 90) sum += x;"));
    folder.write("near.c", SUM.replace("\"%d\\n\"", "\" %d.001\""));
    folder
}

#[test]
fn a_package_gives_its_data_limits_validators_and_solution() {
    let folder = package("name: Sum\nlimits:\n  memory: 100\n");
    let Some(ran) = judge(&folder, &["k", "right.c"]) else { return };
    assert_eq!(ran.expect(0, &["of 1 s", "of 100 MB", "sum.c"]).err, "");
    assert_eq!(report(&folder, &["k", "wrong.c"]).unwrap()["counterexample"]["expected"], "92\n");
    judge(&folder, &["k", "near.c", "--explain", "0"]).unwrap().expect(1, &["wrong-answer"]);
    folder.write("k/problem.yaml", "validator_flags: float_tolerance 0.01").write("k/.timelimit", "2.5\n");
    judge(&folder, &["k", "near.c"]).unwrap().expect(0, &["of 2.5 s"]);
    folder.write("k/data/secret/big/1.yaml", "input_validator_args:\n  v: [4]");
    judge(&folder, &["k", "right.c", "--json"]).unwrap().expect(2, &["1.in", "bad N"]);
}

#[test]
fn nothing_is_shrunk_past_a_validator_that_cannot_be_run() {
    let folder = package("");
    let Some(ran) = judge(folder.write("k/input_validators/strict.ctd", ""), &["k", "wrong.c"]) else { return };
    ran.expect(1, &["10 20 95 30 40", "not shrunk", "strict.ctd"]);
}

#[test]
fn an_output_validator_answers_with_42_or_43() {
    let checker = "import sys\nif int(float(input())) == int(open(sys.argv[2]).read()): sys.exit(42)\n\
                   open(sys.argv[3] + 'judgemessage.txt', 'w').write('not ' + sys.argv[4])\nsys.exit(43)";
    let new = "problem_format_version: 2025-09\nname: {ko: 합, en: Sum}\nlimits: {time_limit: 3}";
    for (metadata, file) in [("validation: custom", "output_validators/c/check.py"), (new, "output_validator/check.py")]
    {
        let folder = package(metadata);
        folder
            .write(&format!("k/{file}"), checker)
            .write("k/data/secret/test_group.yaml", "output_validator_args: [near]");
        let Some(ran) = judge(&folder, &["k", "near.c"]) else { return };
        ran.expect(0, &[]);
        judge(&folder, &["k", "wrong.c", "--explain", "0"]).unwrap().expect(1, &["`not near`"]);
        judge(folder.write(&format!("k/{file}"), ""), &["k", "right.c", "--json"])
            .unwrap()
            .expect(2, &["output_validator", "exit code 0"]);
    }
}

#[test]
fn what_gridrun_cannot_judge_rightly_is_refused() {
    for (metadata, text) in [
        ("validation: custom interactive", "interactive"),
        ("problem_format_version: 2025-09\ntype: [scoring, multi-pass]", "multi-pass"),
        ("validation: custom", "output_validators/"),
        ("validator_flags: roughly", "`roughly`"),
    ] {
        package(metadata).run(&["judge", "k", "right.c", "--json"]).expect(2, &["not-judged", text]);
    }
}

#[test]
fn gridruns_own_exports_load() {
    let folder = Folder::new();
    let model = folder.run(&["show", "maze", "--solution", "cpp"]).out;
    folder.write("right.cpp", model).write("wrong.py", "print(sum(map(int, input().split())) - 1)");
    for format in ["kattis", "domjudge", "oj"] {
        folder.run(&["export", "maze", "--format", format, format]).expect(0, &[]);
        let Some(ran) = judge(&folder, &[format, "right.cpp", "--explain", "0"]) else { return };
        assert_eq!(ran.expect(0, &[if format == "oj" { "of 2 s" } else { "of 1 s" }]).err, "");
        judge(&folder, &[format, "wrong.py", "--explain", "0"]).unwrap().expect(1, &["wrong-answer"]);
    }
    folder.run(&["show", "kattis", "--lang", "ko"]).expect(0, &["# 미로 탐색", "## 예제 1"]);
}

#[test]
fn the_slowest_accepted_program_that_runs_sets_a_missing_time_limit() {
    let (folder, busy) = (package(""), "#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC * 0.45);");
    folder.write("k/submissions/accepted/a.c", "int main(void) { return 1; }");
    folder.write("k/submissions/accepted/unhurried.c", SUM.replace("int main(void) {", busy));
    let Some(ran) = judge(&folder, &["k", "right.c"]) else { return };
    ran.expect(0, &["of 3 s", "sum.c"]);
}

#[test]
fn one_input_counts_twice_under_two_tolerances() {
    let folder = package("");
    folder.write("k/data/sample/testdata.yaml", "output_validator_flags: float_tolerance 0.1");
    folder.write("k/data/secret/big/1.in", "2\n1 2\n").write("k/data/secret/big/1.ans", "3\n");
    let Some(ran) = judge(&folder, &["k", "near.c", "--explain", "0"]) else { return };
    ran.expect(1, &["failed test 2 of 2"]);
}
