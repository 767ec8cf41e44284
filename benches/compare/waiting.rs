//! How long a learner waits for `gridrun judge shark`, build included.

use super::measure::{Contender, race};
use super::sections::{GRIDRUN, model};

/// A language, its file, and two edits of its model: one never resets the kill count, and one takes empty cells for prey.
type Programs = (&'static str, &'static str, [(&'static str, &'static str); 2]);

const CPP: Programs = ("cpp", "a.cpp", [(", kills = 0;", ";"), ("grid[r][c] > 0 && ", "dist[r][c] > 0 && ")]);
const JAVA: Programs = ("java", "Main.java", [("    kills = 0;", ";"), ("grid[r][c] > 0 && ", "dist[r][c] > 0 && ")]);
const PYTHON: Programs = ("python", "a.py", [("    kills = 0\n", "\n"), ("0 < grid[r][c]", "grid[r][c]")]);

/// Writes the right, the wrong and the endless program, and returns their files.
fn write((language, file, edits): Programs) -> [String; 3] {
    let source = std::fs::read_to_string(model("shark", language, file)).expect("the model");
    let [wrong, endless] = [("wrong", edits[0]), ("endless", edits[1])].map(|(kind, (right, faulty))| {
        let file = format!("{kind}-{file}");
        std::fs::write(&file, source.replace(right, faulty)).expect("room for a program");
        file
    });
    [file.to_owned(), wrong, endless]
}

/// The seconds for each set of flags.
fn judge<const N: usize>(file: &str, is_right: bool, flags: [&[&str]; N]) -> [f64; N] {
    let results = race(flags.map(|flags| Contender::new(&[&[GRIDRUN, "judge", "shark", file], flags].concat(), None)));
    assert!(results.iter().all(|result| result.succeeded == is_right), "{file}");
    results.map(|result| result.time)
}

pub fn warm_against_cold() {
    println!("\n| `judge shark` | `--cold`, s | Warm, s | Ratio |\n|---|--:|--:|--:|");
    let ([java, wrong_java, _], [python, ..]) = (write(JAVA), write(PYTHON));
    for (name, file, is_right) in [
        ("Accepting the Java model", java, true),
        ("Explaining a wrong Java program", wrong_java, false),
        ("Accepting the Python model", python, true),
    ] {
        let [cold, warm] = judge(&file, is_right, [&["--cold"], &[]]);
        println!("| {name} | {cold:.1} | {warm:.1} | {:.1} |", cold / warm);
    }
}

pub fn waiting_times() {
    println!("\n| `judge shark`, seconds | Accepted | Wrong: verdict | Wrong: explained | Endless: explained |");
    println!("|---|--:|--:|--:|--:|");
    for programs in [CPP, JAVA, PYTHON] {
        let [right, wrong, endless] = write(programs);
        let ([accepted], [looping]) = (judge(&right, true, [&[]]), judge(&endless, false, [&[]]));
        let [verdict, explained] = judge(&wrong, false, [&["--explain", "0"], &[]]);
        println!("| {} | {accepted:.1} | {verdict:.1} | {explained:.1} | {looping:.1} |", programs.0);
    }
}
