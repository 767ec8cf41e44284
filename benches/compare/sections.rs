//! The tables of the benchmark.

use super::inputs::{self, Recipe};
use super::measure::{Contender, Measured, race};
use std::path::Path;
use std::process::{Command, Stdio};

pub const GRIDRUN: &str = env!("CARGO_BIN_EXE_gridrun");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn problem_of(name: &str) -> &str {
    name.split('-').next().unwrap_or(name)
}

pub fn run(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program)
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()
        .unwrap_or_else(|error| panic!("{program}: {error}"));
    assert!(output.status.success(), "{program} {arguments:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub fn build_baselines() {
    for name in ["hunt", "sprint"] {
        run("g++", &["-O2", "-march=native", &format!("{ROOT}/benches/baselines/{name}.cpp"), "-o", name]);
    }
}

pub fn heading(title: &str) {
    println!(
        "\n| {title} | Baseline, ms | gridrun, ms | Ratio | Baseline, MB | gridrun, MB |\n|---|--:|--:|--:|--:|--:|"
    );
}

pub fn row(name: &str, [baseline, ours]: &[Measured; 2]) -> f64 {
    let ratio = baseline.time / ours.time;
    println!(
        "| {name} | {:.1} | {:.1} | {ratio:.1} | {:.0} | {:.0} |",
        baseline.time * 1e3,
        ours.time * 1e3,
        baseline.megabytes,
        ours.megabytes
    );
    ratio
}

fn agreeing(name: &str, contenders: [Contender; 2]) -> f64 {
    let results = race(contenders);
    assert!(results[0].digest == results[1].digest && results[1].succeeded, "the answers to {name} differ");
    row(name, &results)
}

fn solver(problem: &str, threads: &str, input: &str) -> Contender {
    Contender::new(&[GRIDRUN, "solve", problem, "--threads", threads], Some(input.as_ref()))
}

fn against_baseline(name: &str, input: &str) -> f64 {
    let problem = problem_of(name);
    let baseline =
        Contender::new(&[if problem == "sprint" { "./sprint" } else { "./hunt" }, problem], Some(input.as_ref()));
    agreeing(&format!("`{name}`"), [baseline, solver(problem, "1", input)])
}

fn write_workloads() {
    if Path::new("sprint-1000-fired.txt").exists() {
        return;
    }
    run(
        "python3",
        &[&format!("{ROOT}/benches/baselines/workloads.py"), ".", &std::env::var("SEED").unwrap_or("1".into())],
    );
}

pub fn workloads() {
    write_workloads();
    heading("One thread");
    let hunts = ["battlefield-20x20-dense", "battlefield-20x20-sparse", "shark-2000-dense", "shark-2000-sparse"];
    for name in hunts.into_iter().chain(["sprint-100-few"]) {
        against_baseline(name, &format!("{name}.txt"));
    }
    let sprints = ["open", "few", "many", "fired"]
        .map(|kind| against_baseline(&format!("sprint-1000-{kind}"), &format!("sprint-1000-{kind}.txt")));
    println!("| The four `sprint-1000`, geometric mean | | | {:.1} | | |", sprints.iter().product::<f64>().powf(0.25));
}

pub fn threads() {
    write_workloads();
    heading("Two threads, against one");
    for name in ["battlefield-20x20-dense", "battlefield-20x20-sparse"] {
        agreeing(
            &format!("`{name}`"),
            ["1", "2"].map(|threads| solver("battlefield", threads, &format!("{name}.txt"))),
        );
    }
}

pub fn recipes(title: &str, recipes: &[(&str, Recipe)]) {
    heading(title);
    for (name, recipe) in recipes {
        inputs::write(name, recipe, "input").expect("room for an input");
        if *name == "sprint-2000-sealed" {
            let [ours] = race([solver("sprint", "1", "input")]);
            println!("| `{name}` | | {:.1} | | | {:.0} |", ours.time * 1e3, ours.megabytes);
        } else {
            against_baseline(name, "input");
        }
    }
}

/// Against learners' programs when they lie beside the checkout, else against the project's Python models.
pub fn start_up() {
    heading("One sample, against Python");
    let python = run("python3", &["-c", "import sys; print(sys.executable, end='')"]);
    for problem in ["shark", "battlefield", "sprint"] {
        let (mut program, mut sample) = (
            format!("{ROOT}/../shared/solutions/{problem}.py"),
            format!("{ROOT}/../shared/cases/published/{problem}-1.in"),
        );
        if !Path::new(&program).exists() {
            (program, sample) = (model(problem, "python", "model.py"), format!("{ROOT}/examples/{problem}.txt"));
        }
        let input = Some(Path::new(&sample));
        agreeing(
            &format!("`{problem}`"),
            [Contender::new(&[&python, &program], input), Contender::new(&[GRIDRUN, "solve", problem], input)],
        );
    }
}

pub fn model(problem: &str, language: &str, file: &str) -> String {
    std::fs::write(file, run(GRIDRUN, &["show", problem, "--solution", language])).expect("room for a program");
    file.to_owned()
}

pub fn against_oj() {
    if Command::new("oj").arg("--version").output().is_err() {
        return println!("\nSkipped `oj test`: install online-judge-tools.");
    }
    heading("A built C++ model, against `oj test`");
    for problem in ["shark", "battlefield", "sprint"] {
        run("g++", &["-O2", "-std=gnu++17", &model(problem, "cpp", "model.cpp"), "-o", "model"]);
        let _ = std::fs::remove_dir_all("exported");
        Command::new(GRIDRUN).args(["export", problem, "--format", "oj", "exported"]).output().expect("an export");
        let results = race(
            [
                &["oj", "test", "-d", "exported/test", "-c", "./model"][..],
                &[GRIDRUN, "judge", problem, "--cmd", "./model"],
            ]
            .map(|words| Contender::new(words, None)),
        );
        assert!(results.iter().all(|result| result.succeeded), "the {problem} model must pass both");
        row(&format!("`{problem}`"), &results);
    }
}
