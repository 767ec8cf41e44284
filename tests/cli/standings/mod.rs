//! `gridrun standings`, and `judge` on a study's folder.

mod cache;
mod files;
mod formats;
mod judging_a_folder;
mod members;

use crate::support::{Folder, Ran, run};

/// A program that reads its input and is wrong on the first test.
pub const WRONG: &str = "input()\nprint(-7)\n";

pub fn right(problem: &str) -> String {
    run(&["show", problem, "--solution", "python"], "").out
}

/// A folder with these files under `study`, each the same wrong program.
fn study(files: &[&str]) -> Folder {
    let folder = Folder::new();
    files.iter().for_each(|file| _ = folder.write(&format!("study/{file}"), WRONG));
    folder
}

/// With a cache of the folder's own, and without explanations.
fn command(folder: &Folder, flags: &[&str]) -> std::process::Command {
    let mut command = folder.command(&[&["standings", "study", "--explain", "0"], flags].concat());
    command.env("GRIDRUN_CACHE", folder.path("cache"));
    command
}

fn standings(folder: &Folder, flags: &[&str]) -> Ran {
    Ran::of(command(folder, flags), "")
}

/// These fields of each line of JSON, with spaces between them and `/` in paths.
fn fields(ran: &Ran, names: &[&str]) -> Vec<String> {
    let line =
        |line: serde_json::Value| Vec::from_iter(names.iter().map(|&name| line[name].as_str().unwrap())).join(" ");
    ran.json().into_iter().map(|json| line(json).replace('\\', "/")).collect()
}

/// A line of Python that adds a character to this file at each run.
pub fn counting_in(folder: &Folder, file: &str) -> String {
    format!("open({:?}, 'a').write('x')\n", folder.write(file, "").path(file))
}

pub fn has_python() -> bool {
    let folder = study(&["a.py"]);
    crate::judge::if_judged(folder.run(&["judge", "maze", "study/a.py", "--explain", "0"])).is_some()
}

#[test]
fn each_program_is_judged_as_its_own_problem_and_nothing_else_is_run() {
    if !has_python() {
        return;
    }
    let folder = study(&["lee/boj2178/Main.py", "park/BOJ_1000.py"]);
    folder.write("study/kim/미로 탐색.py", right("maze")).write("study/kim/2667.py", right("estates"));
    folder.write("study/update_readme.py", counting_in(&folder, "runs"));
    let ran = standings(&folder, &[])
        .expect(1, &["Programs accepted: 2 of 3.", "Main.py (maze): wrong-answer", "--problems"]);
    let table = [
        "member  solved  maze          estates",
        "kim     2       accepted      accepted",
        "lee     0       wrong-answer",
        "park    0",
    ];
    assert_eq!(Vec::from_iter(ran.out.lines().take(4)), table);
    assert_eq!(folder.read("runs"), "");

    let mut line = standings(&folder, &["--json"]).json().remove(1);
    assert_eq!(line.as_object_mut().unwrap().shift_remove("member").unwrap(), "lee");
    let mut alone =
        folder.run(&["judge", "maze", line["program"].as_str().unwrap(), "--json", "--explain", "0"]).json().remove(0);
    for measured in ["cpu_seconds", "memory_mb"] {
        alone[measured] = line[measured].clone();
    }
    assert_eq!(line, alone);
    standings(&folder, &["--exclude", "lee"]).expect(0, &["Programs accepted: 2 of 2."]);
}

#[test]
fn a_cell_has_the_best_try_and_a_missing_compiler_is_an_error() {
    if !has_python() {
        return;
    }
    let folder = study(&["kim/2178_1.py", "kim/2178_3.py", "lee/토마토.py"]);
    folder.write("study/kim/2178_2.py", right("maze"));
    standings(&folder, &[]).expect(1, &["kim     1       accepted", "1 of 4", "Only its title says"]);
    let mut without_tools = command(&folder, &[]);
    without_tools.env("PATH", "");
    Ran::of(without_tools, "").expect(2, &["kim     0       not-judged", "Not judged: 4.", "was not found"]);
}

#[test]
fn a_problem_under_problems_is_judged_and_its_own_programs_are_not() {
    if !has_python() {
        return;
    }
    let folder = study(&["lee/pond.py"]);
    folder.write("study/problems/1000/metadata.yaml", "title: 두 수 더하기").write("study/problems/pond/1.in", "1\n");
    folder.write("study/problems/pond/1.out", "1\n").write("study/problems/1000/1.in", "1 2\n");
    for file in ["problems/1000/correct.py", "kim/BOJ_1000.py", "kim/두 수 더하기.py"] {
        folder.write(&format!("study/{file}"), "print(sum(map(int, input().split())))");
    }
    let judged = |code| {
        fields(
            &standings(&folder, &["--problems", "study/problems", "--json"]).expect(code, &[]),
            &["member", "problem", "verdict"],
        )
    };
    assert_eq!(judged(1), ["lee pond wrong-answer", "kim 1000 accepted", "kim 1000 accepted"]);
    folder.write("study/problems/pond/1.out", "-7\n");
    assert_eq!(judged(0)[0], "lee pond accepted");
    folder.write("study/problems/1000/metadata.yaml", "timeLimitMs: soon");
    assert_eq!(judged(2), ["lee pond accepted", "kim 1000 not-judged"]);
}

#[test]
fn bad_arguments_are_refused_before_any_work() {
    let folder = study(&["notes.py"]);
    standings(&folder, &[]).expect(2, &["found no solution", "kim/16236.py"]);
    assert_eq!(standings(&folder, &["--dry-run", "--json"]).expect(0, &["found no solution"]).out, "");
    folder.write("study/kim/2178.py", counting_in(&folder, "runs")).write("kept.csv", "mine");
    folder.run(&["standings", "gone"]).expect(2, &["cannot open the folder gone"]);
    folder.run(&["standings", "kept.csv"]).expect(2, &["is a file"]);
    for (flags, message) in [
        (["--member", "0"], "such as 2"),
        (["--member", "author"], "git"),
        (["--exclude", "[z-a]"], "give a pattern"),
        (["--problems", "gone"], "no folder gone"),
        (["--report", "page.txt"], ".html"),
        (["-o", "table.xlsx"], ".md or .csv"),
        (["-o", "kept.csv"], "--force"),
        (["--format", "pdf"], "markdown"),
    ] {
        standings(&folder, &flags).expect(2, &[message]);
    }
    standings(&folder, &["--dry-run"]).expect(0, &["kim     maze", "Nothing was run"]);
    assert_eq!([folder.read("runs"), folder.read("kept.csv")], ["", "mine"]);
}

#[test]
fn a_remark_is_not_given_as_the_cause_of_a_failure() {
    let folder = study(&[]);
    folder.write("study/2178.py", "print(-len(open('input.txt').read()))\nimport sys\nsys.stdin.read()");
    if has_python() {
        standings(&folder, &["--json"]).expect(1, &["reads input.txt"]);
        assert!(!standings(&folder, &[]).expect(1, &["wrong-answer"]).out.contains("input.txt"));
    }
}
