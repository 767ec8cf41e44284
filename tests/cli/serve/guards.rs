//! The server runs code, so it lets nobody else in, and nothing outside its folder out.

use super::{Server, UNHURRIED, named, pasted, waiting_in, write_problem};
use crate::standings::{WRONG, has_python};
use crate::support::Folder;
use serde_json::json;

const PAGES: [&str; 3] = ["/", "/page.js", "/page.css"];
const ROUTES: [&str; 11] = [
    "problems",
    "covers",
    "statement",
    "editorial",
    "status",
    "judge",
    "stop",
    "history",
    "submission",
    "solve",
    "try",
];

/// The status of every page and call, and of an unknown address, with this query and these headers.
fn statuses(server: &Server, query: &str, headers: &str) -> Vec<u16> {
    let pages = PAGES.iter().chain(&["/unknown"]).map(|path| format!("GET {path}"));
    let lines = pages.chain(ROUTES.map(|route| format!("POST /api/{route}"))).chain(["OPTIONS /api/judge".into()]);
    lines
        .map(|line| server.send(&format!("{line}{query}"), headers, &pasted("maze", WRONG).to_string()).status)
        .collect()
}

#[track_caller]
fn refuses_all(server: &Server, query: &str, headers: &str) {
    assert_eq!(statuses(server, query, headers), [403; 16], "{query} {headers}");
    let now = server.ask("status", json!({}));
    assert_eq!((&now["busy"], &now["submissions"]), (&json!([]), &json!(0)));
}

#[test]
fn every_request_needs_the_token_of_this_start() {
    let folder = Folder::new();
    let (server, other) = (Server::start(&folder, &[]), Server::start(&folder, &[]));
    let token = &server.token;
    assert!(token.len() == 32 && *token != other.token);
    refuses_all(&server, "", &server.host());
    for wrong in ["", &token[..31], &format!("{token}0"), &other.token] {
        refuses_all(&server, &format!("?token={wrong}"), &server.host());
    }
    let refusal = server.send("GET /", &server.host(), "").body;
    assert!(refusal.contains("터미널") && refusal.contains("terminal") && !refusal.contains(token));
    assert!(!statuses(&server, &format!("?token={token}"), &server.host()).contains(&403));
}

#[test]
fn the_host_must_be_this_server() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let (query, port) = (format!("?token={}", server.token), server.port);
    for host in [format!("site.example:{port}"), format!("localhost.site.example:{port}"), "127.0.0.1".into()] {
        refuses_all(&server, &query, &format!("Host: {host}\r\n"));
    }
    refuses_all(&server, &query, "");
    assert!(!statuses(&server, &query, &format!("Host: localhost:{port}\r\n")).contains(&403));
}

#[test]
fn the_origin_must_be_its_own_page() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let (query, own) = (format!("?token={}", server.token), format!("http://127.0.0.1:{}", server.port));
    for origin in ["http://site.example", "null", "http://127.0.0.1", &format!("{own}0"), &own.replace("p:", "ps:")] {
        refuses_all(&server, &query, &format!("{}Origin: {origin}\r\n", server.host()));
    }
    assert!(!statuses(&server, &query, &format!("{}Origin: {own}\r\n", server.host())).contains(&403));
}

#[test]
#[cfg(target_os = "linux")]
fn it_listens_on_loopback_alone() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let tables = ["tcp", "tcp6"].map(|name| std::fs::read_to_string(format!("/proc/net/{name}")).unwrap_or_default());
    let sockets = tables.iter().flat_map(|table| table.lines()).map(|line| Vec::from_iter(line.split_whitespace()));
    let listening = sockets.filter(|fields| fields[3] == "0A").map(|fields| fields[1]);
    let own: Vec<_> = listening.filter_map(|address| address.strip_suffix(&format!(":{:04X}", server.port))).collect();
    assert_eq!(own, [format!("{:08X}", u32::from_ne_bytes([127, 0, 0, 1]))]);
}

#[test]
fn every_response_has_the_strict_policy() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    let others = [server.get("/unknown"), server.send("GET /", "", ""), server.post("problems", "en", &json!({}))];
    for response in PAGES.map(|path| server.get(path)).into_iter().chain(others) {
        for part in ["default-src 'none'", "script-src 'self';", "frame-ancestors 'none'", "nosniff", "no-store"] {
            assert!(response.head.contains(part), "{}", response.head);
        }
        assert!(!response.head.contains("unsafe") && !response.head.contains("access-control"));
    }
}

#[test]
fn no_path_leads_out_of_the_folder() {
    let folder = Folder::new();
    folder.write("own/notes.txt", "secret").write("own/maze.py", WRONG).write("secret.py", "secret");
    write_problem(&folder, "beside", "secret");
    write_problem(&folder, "own/problems/double", "");
    let server = Server::start(&folder, &["own", "--problems", "own/problems"]);
    server.until(None, |now| now["files"] == json!([["maze", "maze.py"]]));
    for path in ["/../secret.py", "/%2e%2e/secret.py", "/page.js/../../secret.py", "/maze.py", "/notes.txt"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    let [whole, beside] = ["secret.py", "beside"].map(|name| folder.path(name).display().to_string());
    for name in ["../secret.py", r"..\secret.py", &whole, "problems/../../secret.py", "notes.txt"] {
        server.refuses("judge", named("maze", name), 404, "has no file");
        assert_eq!(server.ask("status", json!({"problem": "maze", "file": name}))["problem"]["file"], "maze.py");
    }
    for key in ["../../beside", "./../../beside", &beside] {
        server.refuses("statement", json!({"problem": key}), 404, "no problem");
    }
    for id in ["..", "../../..", &beside] {
        server.refuses("submission", json!({"id": id}), 404, "no such submission");
    }
}

#[test]
#[cfg(unix)]
fn no_link_leads_out_of_the_folder() {
    let folder = Folder::new();
    let link = |target: &str, name: &str| std::os::unix::fs::symlink(folder.path(target), folder.path(name)).unwrap();
    folder.write("outside/flood.py", "secret").write("own/wall.py", WRONG).write("own/mine.py", WRONG);
    write_problem(&folder, "problems/double", "");
    std::fs::remove_file(folder.path("problems/double/description.md")).unwrap();
    link("outside/flood.py", "problems/double/description.md");
    link("outside/flood.py", "own/maze.py");
    link("outside", "own/linked");
    link("own/mine.py", "own/snake.py");
    let server = Server::start(&folder, &["own", "--problems", "problems"]);
    let now = server.until(None, |now| now["isSearching"] == false);
    assert_eq!(now["files"], json!([["wall", "wall.py"], ["snake", "snake.py"]]));
    assert!(now["skipped"].to_string().contains("leads out of the folder): 1"), "{now}");
    std::fs::remove_file(folder.path("own/wall.py")).unwrap();
    link("outside/flood.py", "own/wall.py");
    for name in ["wall.py", "maze.py", "linked/flood.py"] {
        server.refuses("judge", named("maze", name), 404, "has no file");
    }
    let mut everything = pasted("double", WRONG);
    everything["input"] = "4".into();
    for route in ["statement", "editorial", "judge", "solve", "try"] {
        server.refuses(route, everything.clone(), 422, "double/description.md leads out");
    }
}

#[test]
fn a_source_an_input_and_a_body_have_limits() {
    let folder = Folder::new();
    let server = Server::start(&folder, &[]);
    server.refuses("judge", pasted("maze", &"#".repeat((1 << 20) + 1)), 413, "1 MB");
    server.refuses("solve", json!({"problem": "maze", "input": " ".repeat((256 << 10) + 1)}), 413, "256 KB");
    server.refuses("judge", pasted("maze", &"#".repeat(6 << 20)), 413, "6 MB");
    server.refuses("judge", json!({"problem": 7}), 422, "cannot be read");
    let dropped =
        |name| json!({"problem": "maze", "program": {"from": "drop", "name": name, "bytes": [], "pypy": false}});
    for name in ["maze.kt", "", &format!("{}.py", "a".repeat(300))] {
        server.refuses("judge", dropped(name.to_owned()), 422, "no source file");
    }
    assert_eq!(server.ask("status", json!({}))["busy"], json!([]));
}

#[test]
fn the_queue_holds_eight_and_then_says_so() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let server = Server::start(&folder, UNHURRIED);
    (0..8).for_each(|_| server.submit("maze", &waiting_in(&folder)));
    server.refuses("judge", pasted("wall", WRONG), 429, "8 submissions are waiting");
    server.ask("stop", json!({"problem": "maze"}));
    server.submit("wall", WRONG);
    assert_eq!(server.judged("wall", 9)["summary"]["verdict"], "wrong-answer");
    assert_eq!(server.verdicts()[..8], ["not-judged"; 8]);
}
