//! Finding problems and files, and judging what is saved, pasted or dropped.

use super::{Server, UNHURRIED, named, waiting_in, write_problem};
use crate::judge::PATIENT;
use crate::standings::{WRONG, has_python, right};
use crate::support::{Folder, root};
use serde_json::{Value, json};

fn keys(listing: &Value) -> Vec<&str> {
    listing["rows"].as_array().unwrap().iter().map(|row| row["key"].as_str().unwrap()).collect()
}

#[test]
fn the_list_is_the_path_of_study_and_folders_are_searched() {
    let folder = Folder::new();
    write_problem(&folder, "problems/boj/1000", "# Twice\n\nDouble it.");
    folder.write("problems/boj/1000/metadata.yaml", "title: 두 배");
    (0..120).for_each(|number| write_problem(&folder, &format!("problems/boj/5{number:03}"), "# Other"));
    let server = Server::start(folder.write("dust.py", "").write("boj5119.py", ""), &["--problems", "problems"]);
    server.until(None, |now| now["isSearching"] == false);
    let (all, listed) = (server.ask("problems", json!({})), folder.run(&["list"]).out);
    assert!(keys(&all)[..18].iter().map(|key| listed.find(&format!("{key}  ")).unwrap()).is_sorted(), "{listed}");
    assert_eq!((keys(&all)[18], keys(&all).len(), &all["more"]), ("5119", 100, &json!(39)));
    for (text, found) in
        [("1000", &["1000"][..]), ("두배", &["1000"]), ("2178", &["maze"]), ("아기 상어", &["shark"]), ("zz", &[])]
    {
        assert_eq!(keys(&server.ask("problems", json!({"text": text}))), found, "{text}");
    }
    let statement = server.ask("statement", json!({"problem": "1000"}));
    assert_eq!([&statement["text"][1], &statement["examples"][0]["output"]], ["Twice", "8\n"]);
    assert_eq!(server.ask("statement", json!({"problem": "maze"}))["text"][0], json!(["p"]));
}

#[test]
fn a_save_is_judged_as_the_command_line_judges_it() {
    if !has_python() {
        return;
    }
    let (folder, name) = (Folder::new(), "week 3/BOJ_17144.py");
    let wrong = std::fs::read_to_string(root().join("examples/dust.py")).unwrap();
    let server = Server::start(folder.write(name, &wrong), PATIENT);
    let submission = server.judged("dust", 1);
    let report = folder.run(&[&["judge", "dust", name, "--json"], PATIENT].concat()).json().remove(0);
    let (digest, summary) = (&submission["digest"], &submission["summary"]);
    assert_eq!((&summary["verdict"], &summary["name"]), (&report["verdict"], &json!(name)));
    assert_eq!(digest["case"]["input"], report["counterexample"]["input"]);
    assert_eq!(digest["marked_lines"], json!([32]));
    assert!(submission["program"]["film"].is_object() && submission["replay"].is_object());
    assert_eq!(server.ask("status", json!({}))["solved"], json!([["dust", false]]));
    assert_eq!(folder.read(name), wrong);

    folder.write(name, wrong.replace("board[start][2] = 0", "board[start][1] = 0"));
    let id = &server.judged("dust", 2)["summary"]["id"];
    assert!(server.post("submission", "ko", &json!({"id": id})).body.contains("맞았습니다"));
    assert_eq!(server.ask("status", json!({}))["solved"], json!([["dust", true]]));
}

#[test]
fn nothing_runs_until_its_problem_is_opened_and_a_restart_judges_only_a_change() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let counting = crate::standings::counting_in(&folder, "runs");
    folder.write("wall.py", &counting).write("tool.py", &counting).write("maze.py", WRONG);
    Server::start(&folder, &[]).judged("maze", 1);
    let server = Server::start(&folder, &[]);
    let mut now = server.until(Some("maze"), |now| now["problem"]["file"] == "maze.py");
    now = server.ask("status", json!({"problem": "maze", "seen": now["checksum"]}));
    assert_eq!(
        (&now["busy"], &now["submissions"], &now["problem"]["others"]),
        (&json!([]), &json!(1), &json!(["tool.py"]))
    );
    drop(server);
    Server::start(folder.write("maze.py", "input()\nprint(-77)\n"), &[]).judged("maze", 2);
    assert_eq!(folder.read("runs"), "");
}

#[test]
fn a_newer_save_cancels_the_older_run() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let server = Server::start(folder.write("maze.py", waiting_in(&folder)), UNHURRIED);
    let now = server.until(Some("maze"), |now| folder.path("pid").exists() && now["problem"]["job"]["steps"].is_u64());
    assert_eq!(now["problem"]["job"]["name"], "maze.py");
    folder.write("maze.py", WRONG);
    assert_eq!(server.judged("maze", 1)["code"], WRONG);
    assert_eq!(server.verdicts(), ["wrong-answer"]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_sent() {
    if !has_python() {
        return;
    }
    let (folder, code) = (Folder::new(), format!("# 한글\n{WRONG}").replace('\n', "\r\n"));
    let utf16 = Vec::from_iter("\u{feff}".encode_utf16().chain(code.encode_utf16()).flat_map(u16::to_le_bytes));
    let server = Server::start(folder.write("mine.py", &utf16), &[]);
    server.until(None, |now| now["isSearching"] == false);
    let dropped = json!({"from": "drop", "name": "내 풀이 (1).py", "bytes": utf16, "pypy": false});
    let asks = [named("maze", "mine.py"), json!({"problem": "maze", "program": dropped}), super::pasted("maze", &code)];
    for (count, ask) in (1..).zip(asks) {
        server.ask("judge", ask);
        let submission = server.judged("maze", count);
        assert_eq!(submission["digest"]["case"]["got"], "-7");
        assert_eq!(submission["program"]["lines"][0], "# 한글");
    }
}

#[test]
fn a_folders_problem_is_judged_and_solved() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    write_problem(&folder, "problems/double", "Twice it.");
    let server = Server::start(&folder, &["--problems", "problems"]);
    server.submit("double", "print(int(input()) + 1)");
    assert_eq!(server.judged("double", 1)["digest"]["case"]["expected"], "8");
    server.submit("double", "print(2 * int(input()))");
    assert_eq!(server.judged("double", 2)["summary"]["verdict"], "accepted");
    assert_eq!(server.ask("solve", json!({"problem": "double", "input": "21\r\n"}))["output"], "42");
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_compiler_gets_its_install_command_and_is_no_failure() {
    let folder = Folder::new();
    let mut command = super::command(folder.write("maze.py", right("maze")), &[]);
    command.env("PATH", folder.path("nothing"));
    let server = Server::of(command);
    let submission = server.judged("maze", 1);
    assert_eq!(submission["summary"]["verdict"], "not-judged");
    assert!(submission["digest"]["install"].as_str().unwrap().contains("apt install python3"), "{submission}");
    assert_eq!(server.ask("status", json!({}))["solved"], json!([]));
}

#[test]
fn an_empty_file_is_no_submission_and_an_old_verdict_is_not_taken_for_the_files() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let server = Server::start(folder.write("maze.py", "\r\n"), &[]);
    let is_blank = |now: &Value| now["problem"]["trouble"].as_str().is_some_and(|words| words.contains("still empty"));
    assert_eq!(server.until(Some("maze"), is_blank)["submissions"], 0);
    folder.write("maze.py", "\nprint(");
    assert_eq!(server.judged("maze", 1)["digest"]["marked_lines"], json!([2]));
    folder.write("2178.py", right("maze"));
    assert_eq!(server.judged("maze", 2)["summary"]["verdict"], "accepted");
    assert_eq!(server.ask("status", json!({"problem": "maze"}))["problem"]["isOutdated"], false);
    std::fs::remove_file(folder.path("2178.py")).unwrap();
    server.until(Some("maze"), |now| now["problem"]["file"] == "maze.py" && now["problem"]["isOutdated"] == true);
}

#[test]
fn a_verdict_does_not_wait_for_another_submissions_explanation() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let server = Server::start(&folder, PATIENT);
    server.submit("dust", &std::fs::read_to_string(root().join("examples/dust.py")).unwrap());
    server.submit("maze", "print(");
    server.judged("maze", 2);
    let first = server.judged("dust", 2);
    assert_eq!((&first["summary"]["verdict"], &first["isExplained"]), (&json!("wrong-answer"), &json!(false)));
}
