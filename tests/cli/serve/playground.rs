//! The answer to a typed input, and the learner's program on it.

use super::{Server, pasted};
use crate::standings::has_python;
use crate::support::{Folder, run};
use serde_json::json;

#[test]
fn every_example_gets_its_answer_a_replay_and_cells_that_spell_it() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    for problem in run(&["list", "--json"], "").json().iter().map(|listed| &listed["id"]) {
        let statement = server.ask("statement", json!({"problem": problem}));
        let examples = statement["examples"].as_array().unwrap();
        assert!(!examples.is_empty() && statement["replay"]["scenes"][0].is_object(), "{problem}");
        for example in examples {
            let input = example["input"].as_str().unwrap();
            let solved = server.ask("solve", json!({"problem": problem, "input": input.replace('\n', " \r\n")}));
            assert_eq!(solved["output"], example["output"], "{problem}");
            assert!(solved["replay"].is_object() && solved["notes"] == json!([]), "{problem}");
            let [before, after] = ["before", "after"].map(|part| solved["board"][part].as_str().unwrap());
            assert!(input.starts_with(before) && input.ends_with(after), "{problem}");
            let Some(separator) = solved["board"]["separator"].as_str() else { continue };
            let cells: Vec<Vec<String>> = serde_json::from_value(solved["board"]["cells"].clone()).unwrap();
            let rows: String = cells.iter().map(|row| row.join(separator) + "\n").collect();
            assert_eq!(format!("{before}{rows}{after}"), input);
        }
    }
}

#[test]
fn an_error_has_its_place_and_a_broken_limit_its_note() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let solve = |input: &str| server.ask("solve", json!({"problem": "shark", "input": input}));
    let error = &solve("2\n9 1\n1 x\n")["error"];
    assert_eq!((&error["line"], &error["column"], &error["excerpt"][1]), (&json!(3), &json!(3), &json!("x")));
    assert!(solve("")["error"]["message"].is_string());
    let large = solve(&run(&["gen", "shark", "--size", "60", "--seed", "1"], "").out);
    assert!(large["notes"][0].as_str().unwrap().contains("outside the contest's limits") && large["board"].is_null());
}

#[test]
fn a_try_shows_the_output_and_is_no_submission() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    for (code, verdict, got) in
        [("print(3)", "accepted", "3"), ("print(4)", "wrong-answer", "4"), ("1/0", "runtime-error", "")]
    {
        let mut ask = pasted("shark", code);
        ask["input"] = "2\n9 1\n1 3".into();
        let ran = server.ask("try", ask);
        let case = &ran["digest"]["case"];
        assert_eq!([&ran["verdict"], &case["expected"], &case["got"]], [verdict, "3", got]);
    }
    assert_eq!((server.verdicts(), folder.names()), (vec![], vec![]));
}
