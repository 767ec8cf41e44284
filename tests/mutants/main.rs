//! Plants one fault at a time in the C++ model programs. The judge must reject each, except those listed in
//! `tests/harmless-mutants` as still right. It takes minutes, so `.ci/run --full` runs it with
//! `cargo test --test mutants -- --ignored --nocapture`.
#![cfg(feature = "cli")]

mod batch;
mod planting;

use planting::Mutant;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

/// A test for each problem, named after its folder in `src/catalog`: its id, with `_` for `-`.
/// Its model is `programs/model.cpp` there and its list `ID.txt`, unless the brackets name the two.
macro_rules! models {
    ($($name:ident $(($model:literal, $list:literal))?,)*) => {$(
        #[test]
        #[ignore = "slow"]
        fn $name() {
            let id = stringify!($name).replace('_', "-");
            let files = [$(($model, $list),)? (concat!(stringify!($name), "/programs/model.cpp"), &id)];
            check(&id, files[0].0, files[0].1);
        }
    )*};
}

models! {
    shark("hunt/programs/shark.cpp", "hunt"),
    battlefield("hunt/programs/battlefield.cpp", "hunt"),
    sprint("sprint/programs/sprint.cpp", "sprint"),
    maze,
    estates,
    tomatoes,
    wall,
    flood,
    tetromino,
    chicken,
    lab,
    vacuum,
    snake,
    migration,
    dust,
    marbles,
    taxi,
    teen_shark,
}

/// So many mutants are built as one program. All their arrays must fit in its 2 GB of static data.
const BATCH: usize = 64;
/// A mutant may take so many times the model's slowest run, which leaves room for a busy machine.
const TIME_FACTOR: f64 = 10.0;
const LEAST_SECONDS: f64 = 0.5;
const MODEL_SECONDS: f64 = 10.0;
const MEGABYTES: &str = "200";

fn check(id: &str, model: &str, list: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let model = planting::without_comments(&fs::read_to_string(root.join("src/catalog").join(model)).unwrap());
    let (mutants, folder) = (planting::mutants(&model), tempfile::tempdir().unwrap());
    let (mut controls, mut commands, mut built) = (Vec::new(), Vec::new(), Vec::new());
    for (number, mutants) in mutants.chunks(BATCH).enumerate() {
        // The model comes first in each batch, to show that a batch does not fail by itself.
        let sources: Vec<&str> = [&*model].into_iter().chain(mutants.iter().map(|mutant| &*mutant.source)).collect();
        let kept = batch::build(folder.path(), &format!("batch{number}"), &sources);
        assert_eq!(kept.first(), Some(&0), "the model does not compile in a namespace");
        controls.push(format!("./batch{number} 0"));
        commands.extend(kept[1..].iter().map(|index| format!("./batch{number} {index}")));
        built.extend(kept[1..].iter().map(|index| &mutants[index - 1]));
    }
    assert!(10 * built.len() >= 9 * mutants.len(), "only {} of {} mutants were built", built.len(), mutants.len());

    let mut seconds = LEAST_SECONDS;
    for report in judge(id, folder.path(), &controls, MODEL_SECONDS) {
        assert!(is_accepted(&report), "the model is rejected: {}", report["verdict"]);
        seconds = seconds.max(TIME_FACTOR * report["cpu_seconds"].as_f64().unwrap());
    }
    let reports = judge(id, folder.path(), &commands, seconds);
    let survivors: Vec<&Mutant> =
        built.iter().zip(&reports).filter(|(_, report)| is_accepted(report)).map(|(mutant, _)| *mutant).collect();
    let caught = built.len() - survivors.len();
    println!("{id}: {} of {} mutants built, {caught} caught, with {seconds:.1} s a run", built.len(), mutants.len());

    let list = format!("tests/harmless-mutants/{list}.txt");
    let differences = differences(&survivors, &fs::read_to_string(root.join(&list)).unwrap_or_default());
    assert!(differences.is_empty(), "{id} differs from {list}:\n{}\n", differences.join("\n"));
}

/// A report for each command. One call judges them all, so that the suite is made once.
fn judge(id: &str, folder: &Path, commands: &[String], seconds: f64) -> Vec<Value> {
    let output = Command::new(env!("CARGO_BIN_EXE_gridrun"))
        .args(["judge", id, "--json", "--explain", "0", "--memory-limit", MEGABYTES])
        .args(["--time-limit", &seconds.to_string()])
        .args(commands.iter().flat_map(|command| ["--cmd", command]))
        .current_dir(folder)
        .output()
        .unwrap();
    let reports: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect();
    let programs: Vec<&str> = reports.iter().map(|report| report["program"].as_str().unwrap()).collect();
    assert_eq!(programs, commands, "{}", String::from_utf8_lossy(&output.stderr));
    reports
}

fn is_accepted(report: &Value) -> bool {
    assert_ne!(report["verdict"], "not-judged", "{report}");
    report["verdict"] == "accepted"
}

/// Lines to print. A survivor's can be pasted into the list, which ignores comments.
fn differences(survivors: &[&Mutant], list: &str) -> Vec<String> {
    let list = planting::without_comments(list);
    let harmless: BTreeSet<&str> = list.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let unlisted = survivors.iter().filter(|mutant| !harmless.contains(&*mutant.line));
    let stale = harmless.iter().filter(|&line| survivors.iter().all(|mutant| mutant.line != *line));
    let unlisted =
        unlisted.map(|mutant| format!("{}  // line {}: accepted, but not listed", mutant.line, mutant.number));
    unlisted.chain(stale.map(|line| format!("{line}  // listed, but not accepted"))).collect()
}
