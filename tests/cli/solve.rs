use crate::support::{Folder, command, run};
use serde_json::json;
use std::process::Stdio;

#[test]
fn prints_exactly_the_contests_output() {
    let ran = run(&["solve", "battlefield", "examples/battlefield.txt"], "");
    assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "#1 15\n#2 7\n#3 17\n#4 27\n#5 70\n", ""));
    assert_eq!(run(&["solve", "shark", "-"], "2\n9 1\n1 3\n").out, "3\n");
    assert_eq!(run(&["solve", "sprint"], "2\n0 0\n0 2\n").out, "Fired\n");
    assert_eq!(run(&["solve", "battlefield"], "0\n").expect(0, &[]).out, "");
}

#[test]
fn json_has_null_for_fired() {
    assert_eq!(
        run(&["solve", "sprint", "--json"], "2\n0 0\n0 2\n").json(),
        [json!({"case": 1, "answer": null, "output": "Fired\n"})]
    );
}

#[test]
fn all_that_was_skipped_or_inferred_is_one_line_on_standard_error() {
    let ran = run(&["solve", "battlefield"], "예제 입력 1 복사\n91\n13\n예제 출력 1 복사\n#1 3\n");
    assert_eq!((&*ran.out, ran.err.lines().count()), ("#1 3\n", 1));
    ran.expect(0, &["title", "T is left out", "N is left out", "sample output"]);
}

#[test]
fn an_answer_noted_under_the_grid_is_skipped_and_compared() {
    let solve = |note: &str| run(&["solve", "shark"], format!("3\n9 2 2\n2 2 3\n1 3 1\n{note}\n"));
    for note in ["답: 2", "-> 2", "ans 2", "\n2", "Ergebnis\n2"] {
        let ran = solve(note).expect(0, &["skipped the sample output or note on line"]);
        assert_eq!((&*ran.out, ran.err.lines().count()), ("2\n", 1), "{note}");
    }
    let wrong =
        solve("답: 4").expect(0, &["input:5: what reads as a noted answer, `답: 4`, differs from gridrun's, `2`"]);
    assert_eq!(wrong.out, "2\n");
    run(&["solve", "battlefield"], "2\n1\n9\n2\n9 1\n1 3\n\n#1 0\n#2 5\n").expect(0, &["input:9:", "`#2 5`", "`3`"]);
    for row in ["0 0 0", "\n0 0 0", "O 0 0", "0 0", "000", "---\n0 0 0"] {
        assert_eq!(solve(row).expect(2, &["too many rows"]).out, "", "{row}");
    }
}

#[test]
fn of_several_inputs_the_first_is_solved_and_the_others_are_counted() {
    for (problem, input, answer) in [
        ("shark", "2\n9 1\n1 3\n", "3\n"),
        ("battlefield", "1\n2\n9 1\n1 3\n\n", "#1 3\n"),
        ("sprint", "2\n0 0\n0 2\nFired\n", "Fired\n"),
    ] {
        assert_eq!(run(&["solve", problem], input.repeat(3)).expect(0, &["left 2 more inputs from line"]).out, answer);
        run(&["replay", problem], input.repeat(2)).expect(0, &["left 1 more input from line"]);
    }
    let titled = "반례 1\n2\n9 1\n1 3\n".repeat(2);
    run(&["solve", "shark", "--lang", "ko"], titled).expect(0, &["첫 번째 줄의 제목", "6번째 줄부터 있는 입력 1개"]);
}

#[test]
fn an_error_shows_the_line_and_earlier_answers_stand() {
    let ran = run(&["solve", "battlefield"], "2\n2\n9 1\n1 3\n2\n0 x\u{1b}[2J\n9 0\n");
    assert_eq!(ran.out, "#1 3\n");
    assert!(!ran.err.contains('\u{1b}'));
    ran.expect(2, &["input:6:3: case 2", "6 | 0 x\\u{1b}[2J", "|   ^", "help:"]);
}

#[test]
fn another_problems_input_is_recognised() {
    run(&["solve", "shark", "examples/battlefield.txt"], "")
        .expect(2, &["did you mean battlefield?", "remove their count"]);
    run(&["solve", "shark", "examples/sprint.txt"], "").expect(2, &["no 9", "did you mean sprint?"]);
}

#[test]
fn files_that_are_no_input_are_named() {
    let folder = Folder::new();
    folder.write("empty.txt", "").write("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    for (name, cause) in [("empty.txt", "empty"), ("a.png", "binary"), (".", "folder"), ("gone.txt", "no file")] {
        folder.run(&["solve", "shark", name]).expect(2, &[name, cause, "help:"]);
    }
}

#[test]
fn many_cases_come_in_order_on_any_number_of_threads() {
    let cases = ["2\n9 1\n1 3\n", "1\n9\n", "2\n9 2\n2 1\n"];
    let input = format!("9001\n{}2\n0 0\n0 0\n", cases.concat().repeat(3000));
    let expected: String = (0..9000).map(|case| format!("#{} {}\n", case + 1, [3, 0, 2][case % 3])).collect();
    for threads in ["1", "2", "7"] {
        assert!(run(&["solve", "battlefield", "--threads", threads], &input).expect(2, &["case 9001"]).out == expected);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    folder.write("many.txt", format!("90000\n{}", "1\n9\n".repeat(90000)));
    let mut solve = command(&["solve", "battlefield"]);
    let mut child = solve.arg(folder.path("many.txt")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg(unix)]
fn memory_stays_under_256_mb_on_any_number_of_threads() {
    let folder = Folder::new();
    let largest = folder.run(&["gen", "shark", "--shape", "walled-off", "--size", "2000", "--seed", "1"]).out;
    folder.write("many", format!("24\n{}", largest.repeat(24))).write("case", "2\n9 0\n0 0\n");
    // The judge measures the memory of whatever it runs.
    let solve = format!("'{}' solve battlefield many --threads 24 > answers && echo 0", env!("CARGO_BIN_EXE_gridrun"));
    let limits = ["--memory-limit", "256", "--time-limit", "900", "--explain", "0"];
    folder
        .run(&[&["judge", "shark", "--input", "case", "--cmd", &solve], &limits[..]].concat())
        .expect(0, &["accepted"]);
    assert_eq!(folder.read("answers").lines().count(), 24);
}

#[test]
fn the_encoding_can_be_named_before_or_after_the_command() {
    let wide_space = b"2\n9\xa1\xa11\n1 3\n";
    run(&["solve", "shark"], wide_space).expect(2, &["input:2:1", "--encoding cp949"]);
    assert_eq!(run(&["solve", "shark", "--encoding", "CP949"], wide_space).out, "3\n");
    assert_eq!(run(&["--encoding=euc-kr", "solve", "shark"], wide_space).out, "3\n");
    run(&["solve", "shark", "--encoding", "hangul"], "").expect(2, &["such as cp949"]);
}
