//! Submissions outlast the server, and one that is damaged costs no other.

use super::Server;
use crate::standings::{WRONG, has_python, right};
use crate::support::{Folder, root};
use serde_json::{Value, json};
use std::fs;

const HISTORY: &str = ".gridrun/history";

/// Copies in the entry that the first format wrote, with this text replaced in its record.
fn copy_entry(folder: &Folder, id: &str, [old, new]: [&str; 2]) {
    let text = |name| fs::read_to_string(root().join("tests/cli/serve/format-1").join(name)).unwrap();
    folder.write(&format!("{HISTORY}/{id}/source.txt"), text("source.txt"));
    folder.write(&format!("{HISTORY}/{id}/submission.json"), text("submission.json").replacen(old, new, 1));
}

fn troubles(server: &Server) -> Vec<String> {
    serde_json::from_value(server.ask("status", json!({}))["troubles"].clone()).unwrap()
}

#[test]
fn format_1_opens_whole_in_both_languages() {
    let folder = Folder::new();
    copy_entry(&folder, "1-dust", ["", ""]);
    let stored: Value = serde_json::from_str(&folder.read(&format!("{HISTORY}/1-dust/submission.json"))).unwrap();
    let server = Server::start(&folder, &[]);
    for lang in ["ko", "en"] {
        let opened: Value =
            serde_json::from_str(&server.post("submission", lang, &json!({"id": "1-dust"})).body).unwrap();
        assert_eq!(opened["digest"], stored[lang]);
        assert_eq!(opened["code"], folder.read(&format!("{HISTORY}/1-dust/source.txt")));
        for field in ["problem", "time", "verdict", "origin", "name", "language", "cpu_seconds", "memory_bytes"] {
            assert!(opened["summary"][field] == stored[field] && !stored[field].is_null(), "{field}");
        }
    }
}

#[test]
fn two_servers_share_a_history_that_outlasts_both() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let servers = [(); 2].map(|()| Server::start(&folder, &[]));
    for _ in 0..3 {
        servers.iter().for_each(|server| server.submit("maze", WRONG));
    }
    servers.iter().for_each(|server| _ = server.judged("maze", 6));
    servers[0].submit("maze", &right("maze"));
    servers[0].judged("maze", 7);
    assert_eq!(servers[1].judged("maze", 7)["code"], right("maze"));
    drop(servers);
    let server = Server::start(&folder, &[]);
    assert_eq!(server.verdicts(), [&["wrong-answer"; 6][..], &["accepted"]].concat());
    assert_eq!((troubles(&server), folder.names()), (vec![], vec![".gridrun".to_owned()]));
    let first = server.ask("history", json!({}))[6]["id"].clone();
    server.ask("judge", json!({"problem": "maze", "program": {"from": "history", "id": first}}));
    assert_eq!(server.judged("maze", 8)["code"], WRONG);
}

#[test]
fn a_kill_in_mid_write_leaves_no_part_of_an_entry() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    copy_entry(&folder, "1-dust", ["", ""]);
    let count = || fs::read_dir(folder.path(HISTORY)).unwrap().count();
    for _ in 0..5 {
        let (server, before) = (Server::start(&folder, &[]), count());
        // A large source keeps the writing going until the kill, which follows the first new name.
        server.submit("maze", &format!("{WRONG}#{}", "x".repeat(1_000_000)));
        let began = std::time::Instant::now();
        while count() == before {
            assert!(began.elapsed().as_secs() < 300);
        }
    }
    let server = Server::start(&folder, &[]);
    assert_eq!(troubles(&server), [""; 0]);
    let rows = server.ask("history", json!({}));
    rows.as_array().unwrap().iter().for_each(|row| _ = server.ask("submission", json!({"id": row["id"]})));
    assert_eq!(rows.as_array().unwrap().last().unwrap()["id"], "1-dust");
}

#[test]
fn a_damaged_entry_is_named_and_left_and_costs_no_other() {
    let folder = Folder::new();
    ["1-whole", "2-cut", "3-edited", "4-lost", ".draft-half"].iter().for_each(|id| copy_entry(&folder, id, ["", ""]));
    copy_entry(&folder, "5-newer", ["\"format\": 1", "\"format\": 2"]);
    copy_entry(&folder, "6-resaved", ["{\n", "\u{feff}{\r\n"]);
    folder.write(&format!("{HISTORY}/2-cut/submission.json"), "{\"format\": 1, \"pro");
    folder.write(&format!("{HISTORY}/3-edited/source.txt"), "print(1)");
    fs::remove_file(folder.path(&format!("{HISTORY}/4-lost/source.txt"))).unwrap();
    let server = Server::start(&folder, &[]);
    let (said, causes) = (
        troubles(&server),
        ["2-cut is damaged", "3-edited is damaged", "4-lost is damaged", "5-newer is from a newer"],
    );
    assert!(said.len() == 4 && said.iter().zip(causes).all(|(line, cause)| line.contains(cause)), "{said:?}");
    assert_eq!(server.verdicts().len(), 2);
    server.refuses("submission", json!({"id": "2-cut"}), 422, "damaged");
    assert_eq!(folder.read(&format!("{HISTORY}/3-edited/source.txt")), "print(1)");
}

#[test]
#[cfg(unix)]
fn a_history_behind_a_link_is_neither_read_nor_written_and_verdicts_still_come() {
    for linked in [".gridrun", HISTORY].into_iter().filter(|_| has_python()) {
        let (folder, outside) = (Folder::new(), Folder::new());
        copy_entry(&outside, "1-dust", ["", ""]);
        fs::create_dir_all(folder.path(linked).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(outside.path(linked), folder.path(linked)).unwrap();
        let server = Server::start(&folder, &[]);
        server.submit("maze", WRONG);
        assert_eq!(server.judged("maze", 1)["summary"]["verdict"], "wrong-answer");
        assert!(troubles(&server)[0].contains("are not being kept"));
        assert_eq!(fs::read_dir(outside.path(HISTORY)).unwrap().count(), 1);
    }
}
