//! A folder's own faults are named, and never blamed on the learner.

use super::{CHECKER, GENERATOR, SUM, VALIDATOR, judge, remove, report, sum};

#[track_caller]
fn is_not_judged(files: &[(&str, &str)], texts: &[&str]) {
    let folder = sum();
    files.iter().for_each(|(name, text)| _ = folder.write(&format!("sum/{name}"), text));
    let Some(ran) = judge(&folder, &["sum", "right.c", "--json"]) else { return };
    assert_eq!(ran.expect(2, texts).json()[0]["verdict"], "not-judged");
}

#[test]
fn a_reference_that_fails_or_contradicts_an_answer() {
    is_not_judged(
        &[("sample_1.out", "7\n")],
        &["correct.c contradicts sample_1.out", "has `7`, and it prints `6`", "not your program"],
    );
    is_not_judged(
        &[("correct.c", &SUM.replace("printf", "if (n == 15) return 4;\nprintf"))],
        &["correct.c failed", "seed 1)", "exit code 4"],
    );
    is_not_judged(&[("correct.c", "int main(void) { oops }")], &["correct.c does not compile", "correct.c:1"]);
}

#[test]
fn a_reference_that_hangs() {
    is_not_judged(
        &[("correct.c", "int main(void) { for (;;); }"), ("metadata.yaml", "timeLimitMs: 100")],
        &["correct.c failed (on sample_1.in)", "does not end"],
    );
}

#[test]
fn a_generator_or_a_fixed_case_that_breaks_the_validator() {
    is_not_judged(
        &[("generator.c", &GENERATOR.replace("% 30", "% 45"))],
        &["generator.c with the seed 19", "validator.c refuses (bad N)"],
    );
    is_not_judged(
        &[("generator_2.py", "raise KeyError('size')")],
        &["generator_2.py failed (with the seed 0)", "KeyError: 'size'"],
    );
    is_not_judged(&[("extra.in", "2\n0 0\n")], &["extra.in", "bad number"]);
}

#[test]
fn a_checker_that_crashes_refuses_all_or_is_missing() {
    // Python ends an exception with the code that means "wrong".
    is_not_judged(&[("checker.py", "1 / 0")], &["checker.py failed", "ZeroDivisionError"]);
    is_not_judged(&[("checker.c", "int main(void) { return 1; }")], &["checker.c refuses the right answer"]);
    is_not_judged(&[("metadata.yaml", "isSpecialJudge: true")], &["no checker", "checker.cpp"]);
    is_not_judged(&[("checker.go", "")], &["cannot run", "checker.go"]);
    let folder = sum();
    folder.write("sum/checker.c", CHECKER.replace("return 2", "abort()")).write("silent.c", "int main(void) {}");
    let Some(ran) = judge(&folder, &["sum", "silent.c", "--json"]) else { return };
    ran.expect(2, &["not-judged", "checker.c failed"]);
    // Some edits print nothing, and the search for a fix goes on past them.
    assert_eq!(report(&folder, &["sum", "wrong.c"]).unwrap()["fix"][0]["line"], 7);
}

#[test]
fn testlib_is_found_above_the_folder_or_is_asked_for() {
    let folder = sum();
    folder.write("sum/validator.c", format!("#include \"testlib.h\"\n{}", VALIDATOR.replace("50", "MOST")));
    let Some(ran) = judge(&folder, &["sum", "right.c", "--json"]) else { return };
    ran.expect(2, &["validator.c needs testlib.h"]);
    judge(folder.write("third_party/testlib/testlib.h", "#define MOST 50"), &["sum", "right.c"])
        .unwrap()
        .expect(0, &[]);
    // The nearer one wins, and the cache knows the difference.
    judge(folder.write("sum/testlib.h", "#define MOST 5"), &["sum", "right.c", "--json"])
        .unwrap()
        .expect(2, &["bad N"]);
}

#[test]
fn a_second_reference_stands_in_for_one_that_does_not_build() {
    let folder = sum();
    folder.write("sum/correct.c", "#include <lacking.h>").write("sum/correct_2.c", SUM).write("sum/correct.cs", "");
    let Some(ran) = judge(&folder, &["sum", "right.c"]) else { return };
    ran.expect(0, &["correct_2.c", "cannot run): correct.cs"]);
}

#[test]
fn bad_settings_and_stray_files_are_named() {
    let folder = sum();
    let run = |settings: &str| folder.write("sum/metadata.yaml", settings).run(&["judge", "sum", "right.c"]);
    run("title: x\ntimeLimitMs: 1초\n").expect(2, &["metadata.yaml:2", "`timeLimitMs: 1초`", "without its unit"]);
    run("timeLimitMs: 99999999999999999").expect(2, &["metadata.yaml", "from 0.001 to 600 s"]);
    folder
        .write("sum/metadata.yaml", b"title: \xc7\xd1")
        .run(&["show", "sum"])
        .expect(2, &["metadata.yaml is not text in UTF-8"]);
    folder
        .write("sum/metadata.yaml", "\u{feff}title: 1234\r\ntimeLimitMS: 5\r\nauthors:\r\n  correct.c: a\r\n")
        .write("sum/genrator.py", "");
    let Some(ran) = judge(&folder, &["sum", "right.c"]) else { return };
    assert!(!ran.expect(0, &["unknown setting in metadata.yaml): timeLimitMS", "genrator.py"]).err.contains("authors"));
    folder.write(
        "sum/generator.c",
        GENERATOR
            .replace("atoi(words[1])", "(unsigned)(size_t)&count >> 4 ^ getpid()")
            .replace("<stdlib.h>", "<unistd.h>"),
    );
    judge(&folder, &["sum", "right.c"]).unwrap().expect(0, &["other inputs for the same seed"]);
    remove(&folder, &["sum/correct.c", "sum/sample_1.out"]);
    judge(&folder, &["sum", "right.c"]).unwrap().expect(2, &["not-judged", "no reference", "correct.py"]);
}

#[test]
fn a_broken_validator_is_not_taken_for_an_illegal_input() {
    let folder = sum();
    let Some(_) = judge(&folder, &["sum", "right.c"]) else { return };
    folder.write("sum/validator.c", "int main(void) { return 1; }").write("own.in", "2\n1 1\n");
    for command in ["check", "solve"] {
        folder.run(&[command, "sum", "own.in"]).expect(2, &["sample_1.in gives an input that validator.c refuses"]);
    }
}

#[test]
fn a_generator_that_fails_beyond_the_suites_seeds_costs_no_fix() {
    let folder = sum();
    folder.write(
        "sum/generator.c",
        GENERATOR.replace("    printf(\"%d\\n\"", "    if (seed > 99) return 1;\nprintf(\"%d\\n\""),
    );
    let Some(ran) = judge(&folder, &["sum", "wrong.c"]) else { return };
    assert!(!ran.expect(1, &["on line 7"]).out.contains("generator.c"));
    judge(&folder, &["sum", "right.c", "--search", "600", "--json"]).unwrap().expect(2, &["generator.c failed"]);
}
