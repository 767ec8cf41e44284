//! The problems that have a schema, through each command as a learner meets them.

use crate::judge::{PATIENT, if_judged};
use crate::support::{Folder, run};
use serde_json::json;

pub fn ids() -> Vec<String> {
    let list = run(&["list", "--json"], "").json();
    list[3..].iter().map(|problem| problem["id"].as_str().unwrap().to_owned()).collect()
}

/// The input and the output of a statement's last example.
fn example(id: &str, lang: &str) -> (String, String) {
    let statement = run(&["show", id, "--lang", lang], "").expect(0, &[" ≤ "]).out;
    let mut blocks: Vec<&str> = statement.split("```\n").skip(1).step_by(2).collect();
    let output = blocks.pop().unwrap();
    (blocks.pop().unwrap().to_owned(), output.to_owned())
}

#[test]
fn the_list_is_a_path_of_study() {
    let listed = run(&["list"], "").expect(0, &["topic", "difficulty", "Marble Escape 2"]).out;
    let order: Vec<&str> = listed.lines().skip(1).map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!((order.len(), order[0], &order[11..15]), (18, "maze", &["dust", "shark", "battlefield", "sprint"][..]));
    assert_eq!(ids().len(), 15);
    assert!(!run(&["judge", "--help"], "").out.contains("teen-shark"));
}

#[test]
fn a_problem_is_found_by_its_number_or_a_title_with_a_digit() {
    for name in ["13460", "구슬 탈출 2", "Marble escape 2"] {
        run(&["show", name], "").expect(0, &["# Marble Escape 2"]);
    }
    run(&["show", "구슬", "탈출", "2"], "").expect(0, &["# Marble Escape 2"]);
    run(&["show", "미세먼지", "안녕!"], "").expect(0, &["# Goodbye, Fine Dust"]);
}

#[test]
fn each_example_is_solved_checked_and_replayed_in_every_view() {
    for id in ids() {
        let ((input, output), folder) = (example(&id, "ko"), Folder::new());
        assert_eq!(example(&id, "en"), (input.clone(), output.clone()));
        folder.write("in", &input);
        assert_eq!(folder.run(&["solve", &id, "in"]).expect(0, &[]).out, output);
        folder.run(&["check", &id, "in"]).expect(0, &[]);
        folder.run(&["replay", &id, "in"]).expect(0, &["[0] "]);
        assert_eq!(folder.run(&["replay", &id, "in", "--json"]).json()[0]["output"], output);
        for (file, start) in [("a.svg", "<svg"), ("a.html", "<!doctype html")] {
            folder.run(&["replay", &id, "in", "-o", file]).expect(0, &[]);
            assert!(folder.read(file).to_lowercase().contains(start), "{id}");
        }
    }
}

#[test]
fn json_gives_the_first_number_or_null_beside_the_output() {
    for (id, input, answer, output) in [
        ("estates", "5\n11000\n00000\n00000\n00000\n00001\n", json!(2), "2\n1\n2\n"),
        ("estates", "2\n00\n00\n", json!(0), "0\n"),
        ("flood", "1 3\nSXD\n", json!(null), "KAKTUS\n"),
        ("wall", "1 4\n0110\n", json!(null), "-1\n"),
    ] {
        assert_eq!(
            run(&["solve", id, "--json"], input).json(),
            [json!({"case": 1, "answer": answer, "output": output})]
        );
    }
}

#[test]
fn generated_inputs_are_within_the_limits() {
    for id in ids() {
        let input = run(&["gen", &id, "--seed", "1"], "").expect(0, &[]).out;
        assert_eq!(run(&["gen", &id, "--seed", "1"], "").out, input);
        run(&["check", &id], input).expect(0, &[]);
    }
}

#[test]
fn past_the_contest_it_solves_up_to_a_limit_and_check_says_so() {
    let lab = |side: usize| format!("{side} 3\n2 2 0\n{}", "0 0 0\n".repeat(side - 1));
    assert_eq!(run(&["solve", "lab"], lab(10)).out, "25\n");
    run(&["check", "lab"], lab(10)).expect(1, &["3 ≤ N ≤ 8"]);
    run(&["solve", "lab"], lab(11)).expect(2, &["1 to 10"]);
}

#[test]
fn a_map_without_a_house_is_a_contest_input() {
    run(&["check", "estates"], format!("5\n{}", "00000\n".repeat(5))).expect(0, &[]);
}

#[test]
fn every_model_is_accepted_with_no_hint() {
    for id in ids() {
        let folder = Folder::new();
        for (language, file) in [("python", "a.py"), ("cpp", "a.cpp"), ("java", "Main.java")] {
            folder.write(file, run(&["show", &id, "--solution", language], "").out);
            if let Some(ran) = if_judged(folder.run(&["judge", &id, file, "--json"])) {
                ran.expect(0, &["\"verdict\":\"accepted\"", "\"hints\":[]"]);
            }
        }
    }
}

#[test]
fn a_line_above_an_answer_of_several_lines_is_told_apart_from_it() {
    let (model, folder) = (run(&["show", "estates", "--solution", "python"], "").out, Folder::new());
    folder.write("a.py", format!("print('start')\n{model}"));
    if let Some(ran) = if_judged(folder.run(&[&["judge", "estates", "a.py", "--json"], PATIENT].concat())) {
        ran.expect(1, &["wrong-answer", "\"mistakes\":[]", "extra line"]);
    }
}

#[test]
fn an_exported_validator_refuses_a_broken_promise() {
    let ring = |middle: &str| format!("3 5\n#####\n{middle}\n#####\n");
    for (id, right, wrong) in [
        ("maze", "2 2\n11\n01\n".into(), "2 2\n10\n01\n".into()),
        ("chicken", "2 1\n1 2\n0 0\n".into(), "2 2\n1 2\n0 0\n".into()),
        ("snake", "2\n0\n2\n1 D\n2 L\n".into(), "2\n0\n2\n2 D\n2 L\n".into()),
        ("migration", "1 2 2\n0\n".into(), "1 2 1\n0\n".into()),
        ("marbles", ring("#ROB#"), ring(".ROB#")),
        ("taxi", "2 1 1\n0 0\n0 0\n1 1\n1 1 1 2\n".into(), "2 1 1\n0 0\n0 0\n1 1\n1 2 1 2\n".into()),
    ] {
        let folder = Folder::new();
        folder.run(&["export", id, "--format", "kattis", "package"]).expect(0, &[]);
        for (input, is_valid) in [(right, true), (wrong, false)] {
            folder.write("in", String::as_str(&input));
            let mut validator = std::process::Command::new(if cfg!(windows) { "python" } else { "python3" });
            validator.arg(folder.path("package/input_validators/validate.py"));
            let Ok(ran) = validator.stdin(std::fs::File::open(folder.path("in")).unwrap()).output() else {
                assert!(std::env::var_os("CI").is_none(), "Python is missing");
                return eprintln!("skipped: Python is missing");
            };
            assert_eq!(ran.status.code(), Some(if is_valid { 42 } else { 43 }), "{id}: {input}");
        }
    }
}

#[test]
fn a_slip_in_reading_or_printing_is_told_as_such() {
    for (id, right, wrong, told) in [
        ("maze", "words[2:], n, m", "[words[2 + r * m :][:m] for r in range(n)], n, m", "A real row has no spaces"),
        ("tomatoes", "m, n = next", "n, m = next", "With the first two numbers swapped"),
        ("estates", "for size in sizes:\n    print(size)", "print(*sizes)", "one number on each line"),
        ("vacuum", "    cleaned = 0\n", "    cleaned = clean(room, row, col, d)\n", "setrecursionlimit"),
    ] {
        let (model, folder) = (run(&["show", id, "--solution", "python"], "").out, Folder::new());
        assert!(model.contains(right), "{id}");
        folder.write("a.py", model.replace(right, wrong));
        if let Some(ran) = if_judged(folder.run(&[&["judge", id, "a.py", "--json"], PATIENT].concat())) {
            assert!(!ran.expect(1, &[told]).out.contains("bounds test"), "{id}");
        }
    }
}

#[test]
fn advice_fits_the_slip() {
    for (args, input, advice) in [
        (&["solve", "maze"][..], "3 2\n111\n001\n", "are not swapped"),
        (&["solve", "snake"], "3\n0\n1\n1 R\n", "what each means"),
        (&["solve", "snake"], "3\n0\n1\n1 d\n", "the letter's case"),
        (&["gen", "lab", "--size", "100000"], "", "from 3 to 8"),
        (&["gen", "teen-shark", "--size", "3"], "", "always 4"),
    ] {
        assert!(!run(args, input).expect(2, &[advice]).err.contains("did you mean"));
    }
}
