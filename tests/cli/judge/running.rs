//! What goes wrong in other local judges.

use super::{CASE, check};
use crate::support::{Folder, Ran};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use std::time::Duration;

fn shell(line: &str, flags: &[&str]) -> Ran {
    Folder::new()
        .write("case", CASE)
        .run(&[&["judge", "shark", "--input", "case", "--explain", "0", "--cmd", line], flags].concat())
}

#[test]
fn line_ends_trailing_space_and_standard_error_are_forgiven() {
    for line in [r"printf '3 \r\n\r\n'", "printf 3", "echo 3; echo oops >&2", "yes | head -c 30000000 >&2; echo 3"] {
        shell(line, &[]).expect(0, &["accepted"]);
    }
    shell("echo ' 3'", &[]).expect(1, &["wrong-answer"]);
    shell("echo 3; exit 5", &[]).expect(1, &["runtime-error"]);
    for missing in ["no-such-program", "python3 no-such-file.py"] {
        shell(missing, &[]).expect(2, &["not-judged"]);
    }
}

#[test]
fn a_command_is_split_as_a_shell_would() {
    for line in [r#"printf "%s\n" '3'"#, "ANSWER=3 printenv ANSWER", "printf %.1s '3 4'"] {
        shell(line, &[]).expect(0, &["accepted"]);
    }
}

#[test]
fn endless_output_is_cut_off() {
    shell("yes", &[]).expect(1, &["output-limit"]);
}

#[test]
fn no_byte_of_the_output_reaches_the_terminal_raw() {
    for flags in [&["--color", "never"][..], &["--json"]] {
        let ran = shell(r"printf '\033]0;x\007\377\302\233\000'; printf '\033[2J' >&2; exit 1", flags)
            .expect(1, &["\u{fffd}"]);
        assert!(!ran.out.contains(|c: char| c.is_control() && c != '\n'), "{}", ran.out);
    }
}

#[test]
fn large_input_is_no_trouble_whether_it_is_read_or_not() {
    let folder = Folder::new();
    folder.write("case", folder.run(&["gen", "sprint", "--shape", "sealed", "--size", "500", "--seed", "1"]).out);
    folder
        .run(&["judge", "sprint", "--input", "case", "--cmd", "echo Fired"])
        .expect(0, &["accepted", "outside the contest's limits"]);
    folder.run(&["judge", "sprint", "--input", "case", "--cmd", "cat"]).expect(1, &["wrong-answer"]);
}

#[test]
fn the_stack_is_as_large_as_the_memory() {
    let source = "#include <stdio.h>\nint main(void) { volatile char big[20 << 20]; for (int i = 0; i < sizeof big; i++) big[i] = 3; printf(\"%d\", big[7]); }";
    let Some(report) = check("a.c", source, &[], "accepted", &[]) else { return };
    assert!((20.0..24.0).contains(&report["memory_mb"].as_f64().unwrap()), "{report}");
    check("a.c", source.replace("volatile", "static volatile"), &["--memory-limit", "20"], "memory-limit", &[]);
}

#[test]
fn a_tiny_program_is_not_charged_gridruns_memory() {
    let Some(report) = check("a.c", "#include <stdio.h>\nint main(void) { puts(\"3\"); }", &[], "accepted", &[]) else {
        return;
    };
    assert!(report["memory_mb"].as_f64().unwrap() < 3.0, "{report}");
}

#[test]
fn time_and_memory_are_limited() {
    check("a.py", "while True: pass", &["--time-limit", "0.2"], "time-limit", &["never ends", "9 1"]);
    check(
        "a.py",
        "a = []\nwhile True: a.append(' ' * 9999 + str(len(a)))",
        &["--memory-limit", "64"],
        "memory-limit",
        &[],
    );
    shell("sleep 60", &["--time-limit", "0.1"]).expect(1, &["time-limit", "sleeps"]);
}

#[test]
fn a_program_that_gets_little_of_the_machine_is_not_said_to_wait() {
    let half_busy = "import time\nwhile True:\n    began = time.process_time()\n    time.sleep(0.03)\n    while time.process_time() < began + 0.01: pass";
    check("a.py", half_busy, &["--time-limit", "1"], "time-limit", &["never ends"]);
}

#[test]
fn one_stall_blames_no_program() {
    shell("[ -e stalled ] || { : > stalled; sleep 60; }; echo 3", &["--time-limit", "0.5"]).expect(0, &["accepted"]);
}

#[test]
fn backslashes_and_quotes_in_a_name_stay_text() {
    check("a\\b 'c' $(d).c", "#include <stdio.h>\nint main(void) { puts(\"3\"); }", &[], "accepted", &[]);
}

/// Starts children that would run for a minute, one of them outside the process group where that can be caught.
fn family() -> String {
    let escapes = if cfg!(target_os = "linux") { "setsid" } else { "" };
    format!("sleep 60 & a=$!; {escapes} sleep 60 & echo $$ $a $! >> starting; cp starting copy; mv copy pids; wait")
}

fn alive(folder: &Folder) -> Vec<Pid> {
    let pids = folder
        .read("pids")
        .split_whitespace()
        .map(|pid| Pid::from_raw(pid.parse().unwrap()).unwrap())
        .collect::<Vec<_>>();
    pids.into_iter().filter(|&pid| test_kill_process(pid).is_ok()).collect()
}

pub fn eventually(mut holds: impl FnMut() -> bool) {
    assert!((0..3000).any(|_| holds() || {
        std::thread::sleep(Duration::from_millis(10));
        false
    }));
}

#[test]
fn no_child_outlives_a_timeout() {
    let folder = Folder::new();
    folder
        .write("case", CASE)
        .run(&["judge", "shark", "--input", "case", "--time-limit", "0.1", "--explain", "0", "--cmd", &family()])
        .expect(1, &["time-limit"]);
    eventually(|| alive(&folder).is_empty());
}

#[test]
fn no_child_outlives_ctrl_c_or_a_killed_judge() {
    for signal in [Signal::INT, Signal::KILL] {
        let (folder, temporary) = (Folder::new(), Folder::new());
        let mut command =
            folder.command(&["judge", "shark", "--threads", "1", "--time-limit", "60", "--cmd", &family()]);
        let mut judge = command.env("TMPDIR", temporary.path("")).stdout(std::process::Stdio::null()).spawn().unwrap();
        eventually(|| folder.path("pids").exists());
        assert_eq!(alive(&folder).len(), 3);
        kill_process(Pid::from_child(&judge), signal).unwrap();
        let code = judge.wait().unwrap().code();
        eventually(|| alive(&folder).is_empty());
        assert!(signal == Signal::KILL || (code, temporary.names()) == (Some(2), Vec::new()));
    }
}
