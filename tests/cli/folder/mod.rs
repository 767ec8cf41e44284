//! Problems that are folders. Most use `sum`, whose programs are in C, since that builds and starts at once.

mod cache;
mod commands;
mod faults;
mod kattis;
mod naming;

use crate::judge::{PATIENT, if_judged};
use crate::support::{Folder, Ran};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The input is N from 2 to 50, and a line of N numbers from 1 to 99. The answer is their sum.
const SUM: &str = "#include <stdio.h>
int main(void) {
    int n, x, sum = 0;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) {
        scanf(\"%d\", &x);
        sum += x;
    }
    printf(\"%d\\n\", sum);
}
";
const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    unsigned seed = atoi(words[1]), n = 8 + seed * 7 % 30;
    printf("%d\n", n);
    while (n--) printf("%d%c", 1 + ((seed = seed * 1103515245 + 12345) >> 16) % 99, n ? ' ' : '\n');
}
"#;
const VALIDATOR: &str = r#"#include <stdio.h>
int main(void) {
    int n, x;
    if (scanf("%d", &n) != 1 || n < 2 || n > 50 || getchar() != '\n') return fputs("bad N", stderr), 3;
    while (n--) if (scanf("%d", &x) != 1 || x < 1 || x > 99 || getchar() != (n ? ' ' : '\n')) return fputs("bad number", stderr), 3;
    return getchar() != EOF;
}
"#;
/// Takes the sum with either sign.
const CHECKER: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    int got, right;
    if (fscanf(fopen(words[2], "r"), "%d", &got) != 1) return 2;
    fscanf(fopen(words[3], "r"), "%d", &right);
    if (abs(got) != abs(right)) {
        fputs("See file", stderr);
        return fprintf(count > 4 ? fopen(words[4], "w") : stderr, "off by %d", abs(got) - abs(right)), 1;
    }
}
"#;

/// Holds the problem `sum`, a right program, and one that leaves out each number above 90.
fn sum() -> Folder {
    let folder = Folder::new();
    folder.write("sum/correct.c", SUM).write("sum/generator.c", GENERATOR).write("sum/validator.c", VALIDATOR);
    folder.write("sum/sample_1.in", "3\n1 2 3\n").write("sum/sample_1.out", "6\n").write("right.c", SUM);
    folder.write("wrong.c", SUM.replace("sum += x;", "if (x <= 90) sum += x;"));
    folder
}

fn remove(folder: &Folder, names: &[&str]) {
    names.iter().for_each(|name| std::fs::remove_file(folder.path(name)).unwrap());
}

/// `None` where there is no C compiler.
fn judge(folder: &Folder, args: &[&str]) -> Option<Ran> {
    let patient = if args.contains(&"--explain") { &[] } else { PATIENT };
    if_judged(folder.run(&[&["judge"], patient, args].concat()))
}

fn report(folder: &Folder, args: &[&str]) -> Option<Value> {
    judge(folder, &[args, &["--json"]].concat()).map(|ran| ran.json().remove(0))
}

fn contents(folder: &Folder, within: &str) -> BTreeMap<String, Vec<u8>> {
    let paths = walkdir::WalkDir::new(folder.path(within)).into_iter().map(|entry| entry.unwrap().into_path());
    paths.map(|path| (path.display().to_string(), std::fs::read(path).unwrap_or_default())).collect()
}

#[test]
fn a_new_folder_leads_to_a_shrunk_counterexample_and_is_never_written_to() {
    let folder = Folder::new();
    folder.run(&["new", "pond"]).expect(0, &["gridrun judge pond pond"]);
    let before = contents(&folder, "pond");
    let Some(wrong) = report(&folder, &["pond", "pond/rejected_diagonal.py"]) else { return };
    assert_eq!(wrong["counterexample"], json!({"input": "2 2\n#.\n.#\n", "expected": "1\n", "got": "2\n"}));
    assert_eq!((&wrong["fix"][0]["line"], &wrong["problem"]), (&json!(10), &json!("pond")));
    let right = judge(&folder, &["pond", "pond/correct.py"]).unwrap().expect(0, &["1 fixed case and"]);
    assert_eq!(right.err, "");
    folder.run(&["new", "pond"]).expect(2, &["not an empty folder"]);
    assert_eq!(contents(&folder, "pond"), before);
    folder.run(&["new", "maze", "--lang", "ko"]).expect(0, &["gridrun judge ./maze "]);
    assert!(
        folder.read("maze/correct.py").starts_with("# 정답 코드") && !folder.read("maze/correct.py").contains("en:")
    );
}

#[test]
fn a_failure_is_shrunk_to_the_least_that_the_validator_allows_and_is_the_same_on_any_threads() {
    let folder = sum();
    let Some(one) = report(&folder, &["sum", "wrong.c", "--threads", "1"]) else { return };
    let many = report(&folder, &["sum", "wrong.c", "--threads", "4"]).unwrap();
    let input = one["counterexample"]["input"].as_str().unwrap();
    assert!(["2\n91 1\n", "2\n1 91\n"].contains(&input), "{input}");
    assert_eq!((&one["counterexample"], &one["passed"]), (&many["counterexample"], &many["passed"]));
    assert_eq!(one["fix"][0]["line"], 7);
    let basis = json!({"folder": "sum", "fixed": 1, "generated": 100, "reference": "correct.c", "checker": null, "validator": true});
    assert_eq!(one["basis"], basis);
}

#[test]
fn without_a_validator_the_smallest_generated_failure_is_shown() {
    let folder = sum();
    remove(&folder, &["sum/validator.c"]);
    folder.write("sum/big.in", format!("50\n{}\n", ["99"; 50].join(" ")));
    let Some(report) = report(&folder, &["sum", "wrong.c"]) else { return };
    let generated = (0..100).map(|seed| folder.run(&["gen", "sum", "--seed", &seed.to_string()]).out);
    let fails = |input: &String| input.split_whitespace().any(|word| word.parse::<u32>().unwrap() > 90);
    assert_eq!(report["counterexample"]["input"], generated.filter(fails).min_by_key(String::len).unwrap());
    assert_eq!(report["passed"], 1);
    assert!(report["hints"].to_string().contains("no validator"));
}

#[test]
fn a_shrunk_input_that_breaks_the_reference_is_not_shown() {
    let folder = sum();
    folder.write("sum/correct.c", SUM.replace("printf", "if (n < 3) return 1;\nprintf"));
    let Some(report) = report(&folder, &["sum", "wrong.c"]) else { return };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("3\n"), "{report}");
}

#[test]
fn a_crash_gets_its_line_and_a_slow_program_is_not_called_endless() {
    let folder = sum();
    folder.write("crash.py", "input()\nseen = [0] * 90\nrow = list(map(int, input().split()))\nfor x in row:\n    seen[x] = 1\nprint(sum(row))\n");
    let Some(ran) = judge(&folder, &["sum", "crash.py"]) else { return };
    ran.expect(1, &["runtime-error", "IndexError", "ine 5"]);
    folder.write("slow.c", SUM.replace("printf", "for (volatile long long i = 0; i < 1LL << 50; i++);\nprintf"));
    let slow = judge(&folder, &["sum", "slow.c", "--explain", "0", "--time-limit", "0.2"]).unwrap();
    assert!(!slow.expect(1, &["time-limit", "may be too slow"]).out.contains("so small an input"));
}

#[test]
fn a_checker_decides_and_is_quoted() {
    let folder = sum();
    folder.write("sum/checker.c", CHECKER).write("negative.c", SUM.replace("sum += x", "sum -= x"));
    let Some(ran) = judge(&folder, &["sum", "negative.c"]) else { return };
    ran.expect(0, &["checker.c"]);
    judge(&folder, &["sum", "wrong.c"]).unwrap().expect(1, &["The checker says: `off by -91`"]);
}

#[test]
fn two_samples_do_not_pass_for_more_however_they_were_saved() {
    let folder = sum();
    let utf16: Vec<u8> = "\u{feff}2\r\n4 5".encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("oj/test/sample-1.in", "\u{feff}2\r\n1 2\r\n").write("oj/test/sample-1.out", "3 \r\n\r\n");
    folder.write("oj/test/sample-2.in", utf16).write("oj/test/sample-2.out", "9").write("oj/main.c", SUM);
    folder.write("oj/test/3.in", "2\n1 1\n").write("oj/test/4.out", "1\n");
    let Some(ran) = judge(&folder, &["oj", "wrong.c"]) else { return };
    let skipped = ["its answer): test/3.in", "without its input): test/4.out"];
    assert!(!ran.expect(0, &["only the folder's 2 fixed cases", skipped[0], skipped[1]]).err.contains("main.c"));
    folder.write("late.c", SUM.replace("i = 0", "i = 1"));
    judge(&folder, &["oj", "late.c"]).unwrap().expect(1, &["on line 5", "only 2 fixed cases to try"]);
    folder.write("own.in", "2\n95 1\n");
    judge(&folder, &["oj", "wrong.c", "--input", "own.in"]).unwrap().expect(2, &["no reference"]);
    judge(folder.write("own.out", "96\n"), &["oj", "wrong.c", "--input", "own.in"]).unwrap().expect(1, &["own.in"]);
    judge(&folder, &["oj", "wrong.c", "--search", "1"]).unwrap().expect(2, &["no generator"]);
}

#[test]
fn own_inputs_and_a_search_work_as_for_a_built_in_problem() {
    let folder = sum();
    folder.write("own/a.txt", "2\r\n1 2 \r\n").write("own/b.in", "1\n5\n").write("own/b.out", "6\n");
    let Some(ran) = judge(&folder, &["sum", "wrong.c", "--input", "own"]) else { return };
    let ran = ran.expect(0, &["passed all 2", "only your own", "validator.c: bad N", "`6`, differs"]);
    assert!(!ran.err.contains("a.txt"), "{}", ran.err);
    let searched = ["sum", "wrong.c", "--input", "own/a.txt", "--search", "600", "--save", "kept"];
    judge(&folder, &searched).unwrap().expect(1, &[r"--first '2\n", "kept"]);
    judge(&folder, &["sum", "wrong.c", "--first", r"2\n1 91"]).unwrap().expect(1, &["failed test 1 of"]);
}

#[test]
fn the_programs_may_be_in_any_language() {
    let folder = Folder::new();
    folder.write("p/sample_1.in", "21\n").write("p/sample_1.out", "42\n").write("p/singlegen.js", "console.log(50)");
    folder
        .write("p/correct.py", "from doubling import twice\nprint(twice(int(input())))")
        .write("p/doubling.py", "def twice(n): return 2 * n");
    let reading = "new java.util.Scanner(System.in).nextInt()";
    folder.write("p/Validator.java", format!("public class Validator {{ public static void main(String[] a) {{ if ({reading} < 7) throw new Error(); }} }}"));
    let file = |index| format!("std::fs::read_to_string(std::env::args().nth({index}).unwrap()).unwrap()");
    folder.write("p/checker.rs", format!("fn main() {{ std::process::exit(({} != {}) as i32) }}", file(2), file(3)));
    // Only C++20 takes it, as testcase-ac does.
    folder.write("a.cpp", "#include <iostream>\nint add(auto n) { return n + 21; }\nint main() { int n; std::cin >> n; std::cout << add(n); }");
    let Some(ran) = judge(&folder, &["p", "a.cpp", "--json"]) else { return };
    assert_eq!((&ran.json()[0]["counterexample"]["input"], &*ran.err), (&json!("7\n"), ""), "{}", ran.out);
    remove(&folder, &["p/checker.rs"]);
    folder.run(&["export", "p", "--format", "kattis", "k"]).expect(0, &["left out Validator.java"]);
    judge(&folder, &["k", "a.cpp", "--explain", "0"]).unwrap().expect(1, &["failed test 2 of 2"]);
}

#[test]
fn a_problem_without_input_has_one_empty_case() {
    let folder = Folder::new();
    folder.write("p/metadata.yaml", "outputOnly: true").write("p/correct.py", "print('a b')\nprint(' c')");
    folder.write("right.py", "print('a\\nb\\n c')").write("wrong.py", "print('a b\\nc')");
    let Some(ran) = judge(&folder, &["p", "right.py"]) else { return };
    assert!(!ran.expect(0, &["passed 1 test"]).out.contains("other inputs"));
    judge(&folder, &["p", "wrong.py"]).unwrap().expect(1, &["spaces or blank lines differ at line 2"]);
}

#[test]
fn a_limit_that_the_reference_cannot_keep_is_raised() {
    let folder = sum();
    remove(&folder, &["sum/generator.c"]);
    let busy = |part: u32| {
        SUM.replace(
            "int main(void) {",
            &format!("#include <time.h>\nint main(void) {{ while (clock() < CLOCKS_PER_SEC / {part});"),
        )
    };
    folder.write("sum/correct.c", busy(2)).write("sum/metadata.yaml", "timeLimitMs: 100").write("slow.c", busy(4));
    let Some(ran) = judge(&folder, &["sum", "slow.c", "--explain", "0"]) else { return };
    assert!(ran.expect(0, &[]).out.replace('\n', " ").contains("raised from 0.1 s"));
    judge(folder.write("sum/correct.c", SUM), &["sum", "slow.c", "--explain", "0"]).unwrap().expect(1, &["time-limit"]);
}

#[test]
fn one_slow_run_of_the_reference_does_not_raise_the_limit() {
    let folder = sum();
    remove(&folder, &["sum/generator.c"]);
    let mark = format!("{:?}", folder.path("mark"));
    let once = format!(
        "#include <time.h>\nint main(void) {{ if (!fopen({mark}, \"r\") && fopen({mark}, \"w\")) while (clock() < CLOCKS_PER_SEC * 2);"
    );
    let Some(ran) = judge(folder.write("sum/correct.c", SUM.replace("int main(void) {", &once)), &["sum", "right.c"])
    else {
        return;
    };
    assert!(folder.path("mark").exists());
    ran.expect(0, &["of 2 s"]);
}

#[test]
fn only_lines_unlike_the_answer_are_taken_for_debug_output() {
    let folder = Folder::new();
    folder.write("p/1.in", "-4\n").write("p/1.out", "2\n3\n");
    for (source, is_debug) in [("print(2, 3, 4, sep='\\n')", false), ("print([1], 2, 3, sep='\\n')", true)] {
        let Some(ran) = judge(folder.write("a.py", source), &["p", "a.py", "--explain", "0", "--first=-4"]) else {
            return;
        };
        assert_eq!(ran.expect(1, &["a.py --first=-4"]).out.contains("debug output"), is_debug);
    }
}

#[test]
fn a_small_wrong_answer_is_not_hidden_by_a_crash_on_a_large_case() {
    let (folder, large) = (Folder::new(), format!("{}\n", "9".repeat(300)));
    let (reading, validator) =
        ("#include <stdio.h>\n#include <string.h>\nchar s[400];\nint main(void) { scanf(\"%s\", s);", "return !*s; }");
    folder
        .write("p/correct.c", format!("{reading} puts(s); }}"))
        .write("p/validator.c", format!("{reading} {validator}"));
    folder.write("p/generator.c", "#include <stdio.h>\nint main(int n, char **w) { printf(\"1234%s\\n\", w[1]); }");
    folder.write("p/singlegen.c", format!("#include <stdio.h>\nint main(void) {{ printf({large:?}); }}"));
    folder.write("a.c", format!("{reading} if (strlen(s) > 250) return 1; puts(strchr(s, '4') ? \"no\" : s); }}"));
    let Some(first) = report(&folder, &["p", "a.c"]) else { return };
    assert_eq!((&first["verdict"], &first["counterexample"]["input"]), (&json!("wrong-answer"), &json!("4\n")));
    let second = report(folder.write("p/large.in", large), &["p", "a.c"]).unwrap();
    assert_eq!(second["verdict"], "runtime-error");
    assert!(second["hints"].to_string().contains(r#"another way:\n4""#), "{second}");
}
