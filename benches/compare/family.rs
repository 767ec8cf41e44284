//! The problems with a schema beside their own C++ models.

use super::measure::{Contender, race};
use super::sections::{GRIDRUN, heading, model, row, run};
use gridrun::Problem;
use std::path::PathBuf;

/// The suite ends with its largest inputs. Of so many, the table has the one that takes the model longest.
const LARGEST: usize = 8;

pub fn against_models() {
    heading("The largest input, against the C++ model");
    for id in Problem::all()[3..].iter().map(|problem| problem.id()) {
        run("g++", &["-O2", "-std=gnu++17", &model(id, "cpp", "model.cpp"), "-o", "model"]);
        let results = largest_inputs(id).into_iter().map(|input| {
            let results =
                race([&["./model"][..], &[GRIDRUN, "solve", id]].map(|words| Contender::new(words, Some(&input))));
            assert!(results[0].digest == results[1].digest, "the answers to {} differ", input.display());
            results
        });
        row(&format!("`{id}`"), &results.max_by(|a, b| a[0].time.total_cmp(&b[0].time)).expect("a suite"));
    }
}

fn largest_inputs(id: &str) -> Vec<PathBuf> {
    std::process::Command::new(GRIDRUN).args(["export", id, "--format", "oj", id]).output().expect("an export");
    let files = std::fs::read_dir(format!("{id}/test")).expect("an export").flatten().map(|file| file.path());
    let is_input =
        |path: &PathBuf| path.extension().is_some_and(|end| end == "in") && !path.to_string_lossy().contains("sample");
    let mut inputs: Vec<PathBuf> = files.filter(is_input).collect();
    inputs.sort();
    inputs.split_off(inputs.len() - LARGEST)
}
