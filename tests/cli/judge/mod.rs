mod explaining;
mod inputs;
mod languages;
mod locating;
#[cfg(unix)]
mod machine;
mod mistakes;
#[cfg(unix)]
pub mod running;
mod saved_files;
mod suite;
mod toolchains;
mod warm;
#[cfg(unix)]
mod watching;

use crate::support::{Folder, Ran, root};
use serde_json::Value;
use std::io::Write;

/// A case whose answer is 3.
const CASE: &str = "2\n9 1\n1 3\n";
/// A busy machine must not cut an explanation short.
pub const PATIENT: &[&str] = &["--explain", "900"];

fn model(problem: &str, extension: &str) -> String {
    let family = if problem == "sprint" { "sprint" } else { "hunt" };
    std::fs::read_to_string(root().join(format!("src/catalog/{family}/programs/{problem}.{extension}"))).unwrap()
}

/// `None` when the toolchain is missing, which only CI takes for a failure.
pub fn if_judged(ran: Ran) -> Option<Ran> {
    if ran.code == 2 && ran.out.contains("was not found") && std::env::var_os("CI").is_none() {
        // Not `eprintln!`, which the test runner would hide.
        std::io::stderr().write_all(format!("skipped: {}\n", ran.out.trim()).as_bytes()).unwrap();
        return None;
    }
    Some(ran)
}

/// Judges a file on [`CASE`] alone, and checks that its folder and the temporary one are as before.
#[track_caller]
fn check(name: &str, source: impl AsRef<[u8]>, flags: &[&str], verdict: &str, hints: &[&str]) -> Option<Value> {
    let (folder, temporary) = (Folder::new(), Folder::new());
    let names = folder.write(name, &source).write("case", CASE).names();
    let mut command =
        folder.command(&[&["judge", "shark", "--json", "--input", "case", "--explain", "0", name], flags].concat());
    command.env("TMPDIR", temporary.path("")).env("LC_ALL", "C");
    let ran = if_judged(Ran::of(command, ""))?;
    let report = ran.json().remove(0);
    assert_eq!(report["verdict"], verdict, "{name}: {report}");
    ran.expect(i32::from(verdict != "accepted") + i32::from(verdict == "not-judged"), hints);
    assert_eq!((folder.names(), temporary.names()), (names, Vec::new()));
    assert_eq!(std::fs::read(folder.path(name)).unwrap(), source.as_ref());
    Some(report)
}

#[test]
fn a_folder_gives_one_table_and_a_bad_file_does_not_stop_it() {
    let folder = Folder::new();
    folder
        .write("study/kim/a.py", "print(3)")
        .write("study/lee.py", "print(")
        .write("study/park.py", "print(4)")
        .write("study/notes.md", "");
    let Some(ran) = if_judged(folder.write("case", CASE).run(&[
        "judge",
        "shark",
        "study",
        "gone.py",
        "--input",
        "case",
        "--explain",
        "0",
    ])) else {
        return;
    };
    let out = ran.expect(2, &["1 of 4 accepted", "lee.py: SyntaxError", "gone.py: There is no such file."]).out;
    let verdicts: Vec<_> = out.lines().skip(1).take(4).map(|line| line.split_whitespace().nth(1).unwrap()).collect();
    assert_eq!(verdicts, ["accepted", "compile-error", "wrong-answer", "not-judged"]);
}

#[test]
fn the_failure_is_the_same_on_any_number_of_threads_and_can_be_saved() {
    let folder = Folder::new();
    folder.write("a.cpp", model("shark", "cpp").replace("< nearest", "<= nearest"));
    let judge = |threads| {
        if_judged(folder.run(&[
            "judge",
            "shark",
            "a.cpp",
            "--json",
            "--explain",
            "900",
            "--save",
            "kept",
            "--threads",
            threads,
        ]))
    };
    let (Some(one), Some(many)) = (judge("1"), judge("5")) else { return };
    let (one, many) = (one.expect(1, &[]).json().remove(0), many.expect(1, &[]).json().remove(0));
    assert_eq!((&one["passed"], &one["counterexample"]), (&many["passed"], &many["counterexample"]));
    let mut saved: Vec<_> =
        std::fs::read_dir(folder.path("kept")).unwrap().map(|entry| entry.unwrap().path()).collect();
    saved.sort();
    let texts: Vec<Value> = saved.iter().map(|path| std::fs::read_to_string(path).unwrap().into()).collect();
    assert_eq!(texts, [one["counterexample"]["input"].clone(), one["counterexample"]["expected"].clone()]);
}

#[test]
fn search_goes_on_with_fresh_cases() {
    let folder = Folder::new();
    folder.write("a.py", "print(3)").write("case", CASE);
    if let Some(ran) =
        if_judged(folder.run(&["judge", "shark", "a.py", "--input", "case", "--search", "60", "--explain", "0"]))
    {
        ran.expect(1, &["wrong-answer"]);
    }
}

#[test]
fn gridrun_itself_is_accepted_through_cmd() {
    let command = format!("\"{}\" solve sprint", env!("CARGO_BIN_EXE_gridrun"));
    Folder::new().run(&["judge", "sprint", "--cmd", &command]).expect(0, &["accepted"]);
    Folder::new().run(&["judge", "--help"]).expect(0, &["not a sandbox"]);
}
