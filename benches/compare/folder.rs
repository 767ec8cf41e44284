//! A folder's problem, with its cache empty and with it warm.

use super::measure::{Contender, race};
use super::sections::GRIDRUN;
use std::process::Command;

const EMPTY_CACHE: &str = r#"rm -rf empty && GRIDRUN_CACHE=empty exec "$@""#;
const WARM_CACHE: &str = r#"GRIDRUN_CACHE=warm exec "$@""#;

pub fn first_against_second() {
    let gridrun = |words: &[&str]| Command::new(GRIDRUN).args(words).output().expect("gridrun").stdout;
    gridrun(&["new", "pond"]);
    gridrun(&["export", "maze", "--format", "kattis", "package"]);
    std::fs::write("maze.cpp", gridrun(&["show", "maze", "--solution", "cpp"])).expect("room for a program");
    println!("\n| Accepting a program | First time, s | Cache warm, s | Ratio |\n|---|--:|--:|--:|");
    for (name, folder, file) in [
        ("Python, on the folder of `gridrun new`", "pond", "pond/correct.py"),
        ("C++, on `maze` as a Kattis package", "package", "maze.cpp"),
    ] {
        let judge = |script| Contender::new(&["sh", "-c", script, "sh", GRIDRUN, "judge", folder, file], None);
        let [first, second] = race([EMPTY_CACHE, WARM_CACHE].map(judge));
        assert!(first.succeeded && second.succeeded, "{file}");
        println!("| {name} | {:.1} | {:.1} | {:.1} |", first.time, second.time, first.time / second.time);
    }
}
