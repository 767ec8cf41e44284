//! Each problem's wrong programs, as it exports them, before the judge. `.ci/run --full` runs these with `--ignored`.

use super::PATIENT;
use crate::support::{Folder, run};
use serde_json::json;

fn side(input: &str) -> usize {
    input.lines().map(|line| line.split(' ').count()).max().unwrap()
}

#[test]
#[ignore = "slow"]
fn each_mistake_is_named_on_a_case_as_small_as_its_example() {
    let (mut judged, mut misses) = (0, Vec::new());
    for problem in run(&["list", "--json"], "").json() {
        let (problem, folder) = (problem["id"].as_str().unwrap(), Folder::new());
        folder.run(&["export", problem, "--format", "kattis", "."]).expect(0, &[]);
        let editorial = run(&["show", problem, "--editorial"], "").out;
        for (kind, verdict, flags) in
            [("wrong_answer", "wrong-answer", &[][..]), ("time_limit_exceeded", "time-limit", &["--time-limit", "1"])]
        {
            for file in std::fs::read_dir(folder.path(&format!("submissions/{kind}"))).into_iter().flatten() {
                let path = file.unwrap().path();
                let id = path.file_stem().unwrap().to_str().unwrap();
                let example = editorial.split_once(&format!("### {id}\n")).unwrap().1.split("```").nth(1).unwrap();
                let report = run(&[&["judge", problem, path.to_str().unwrap(), "--json"], PATIENT, flags].concat(), "")
                    .expect(1, &[])
                    .json()
                    .remove(0);
                let input = report["counterexample"]["input"].as_str().unwrap();
                run(&["check", problem], input).expect(0, &[]);
                if report["verdict"] != verdict || report["mistakes"] != json!([id]) || side(input) > side(example) {
                    misses.push(format!("{problem} {id}: {report}"));
                }
                judged += 1;
            }
        }
    }
    assert!(judged >= 129 && misses.is_empty(), "of {judged}: {misses:#?}");
}
