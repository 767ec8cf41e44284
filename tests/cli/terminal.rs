//! A real pseudo-terminal, which is never closed: the program must end by itself.

use crate::support::{Folder, Ran, command};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::fs::File;
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

/// The user's side, and the program's.
fn open_terminal() -> (File, File) {
    let keyboard = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
    let name = ptsname(&keyboard, Vec::new()).unwrap();
    let terminal =
        File::from(rustix::fs::open(&name, rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY, 0.into()).unwrap());
    (File::from(keyboard), terminal)
}

/// Kills a program that is still waiting after a minute, so that its test fails rather than hangs.
fn finish(command: &mut Command) -> Output {
    let mut child = command.spawn().unwrap();
    let has_ended = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill();
    let output = child.wait_with_output().unwrap();
    assert!(has_ended, "{command:?} did not end");
    output
}

/// Also returns what the shell would get next.
fn paste(problem: &str, text: &str) -> (Ran, String) {
    let (mut keyboard, terminal) = open_terminal();
    keyboard.write_all(text.as_bytes()).unwrap();
    let output = finish(
        command(&["solve", problem]).stdin(terminal.try_clone().unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped()),
    );
    keyboard.write_all(b"\n").unwrap();
    let mut left = String::new();
    std::io::BufRead::read_line(&mut std::io::BufReader::new(terminal), &mut left).unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }, left)
}

#[test]
fn the_answer_comes_at_the_declared_size_or_at_a_blank_line() {
    for (problem, text, answer) in [
        ("shark", "2\n\n9 1\n1 3\n", "3\n"),
        ("shark", "2 9 1 1 3\n", "3\n"),
        ("shark", "2\n[[9, 1], [1, 3]]\n", "3\n"),
        ("shark", "9 1\n1 3\n\n", "3\n"),
        ("shark", "[[9, 1], [1, 3]]\n\n", "3\n"),
        ("battlefield", "2\n2\n9 1\n1 3\n\n1\n9\n", "#1 3\n#2 0\n"),
        ("battlefield", "1\n9 1\n1 3\n\n", "#1 3\n"),
        ("battlefield", "2\n9 1\n1 3\n", "#1 3\n"),
    ] {
        let (ran, _) = paste(problem, text);
        assert_eq!(ran.out, answer, "{text}");
        let shape = if problem == "shark" { "N and the N rows" } else { "T and the cases" };
        let prompt = format!("Paste {shape}, and press Enter. Without N, end with a blank line.");
        assert!(!ran.expect(0, &[&prompt]).err.contains("discarded"));
    }
}

#[test]
fn the_rest_of_a_paste_never_reaches_the_shell() {
    for (text, code) in [("2\n9 1\n1 3\n예제 출력\n3\nno line end", 0), ("2\n9 x\n1 3\nmore\n", 2)] {
        let (ran, left) = paste("shark", text);
        ran.expect(code, &["discarded the rest"]);
        assert_eq!(left, "\n");
    }
}

#[test]
fn the_answer_does_not_join_a_pastes_unfinished_last_line() {
    let (mut keyboard, terminal) = open_terminal();
    keyboard.write_all(b"2\n9 1\n1 3\nOutput\n7").unwrap();
    let stream = || terminal.try_clone().unwrap();
    assert!(finish(command(&["solve", "shark"]).stdin(stream()).stdout(stream()).stderr(stream())).status.success());
    // With a last line to find, reading the screen cannot wait for ever.
    writeln!(stream(), "the end").unwrap();
    let screen = std::io::BufRead::lines(std::io::BufReader::new(keyboard)).map(Result::unwrap);
    let after_the_note: Vec<String> = screen.skip_while(|line| !line.contains("discarded")).skip(1).take(1).collect();
    assert_eq!(after_the_note, ["3"]);
}

#[test]
fn the_verdict_and_its_case_do_not_wait_for_the_explanation() {
    let ((screen, terminal), folder) = (open_terminal(), Folder::new());
    // Every run after the verdict's waits until the test has seen the verdict.
    let line = "if [ -e judged ]; then until [ -e seen ]; do sleep 0.01; done; fi; : > judged; echo 77";
    let arguments = [
        "judge",
        "shark",
        "--color",
        "never",
        "--time-limit",
        "99",
        "--first",
        "3 9 1 0 0 0 0 0 0 0",
        "--threads",
        "1",
    ];
    let mut judge = folder.command(&[&arguments, crate::judge::PATIENT, &["--cmd", line]].concat());
    judge.stdout(terminal).stderr(Stdio::null());
    let judge = std::thread::spawn(move || finish(&mut judge));
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(screen)).map_while(Result::ok);
    let before: Vec<String> = lines.by_ref().take_while(|line| line != "9 1 0").collect();
    assert!(before[0].starts_with("wrong-answer") && before.last().unwrap().contains("77"), "{before:?}");
    folder.write("seen", "");
    let after = lines.collect::<Vec<_>>().join("\n");
    assert!(
        after.contains("simpler case") && after.contains("whatever the input") && !after.contains("wrong-answer"),
        "{after}"
    );
    assert_eq!(judge.join().unwrap().status.code(), Some(1));
}
