//! `gridrun serve`, asked as its page asks it. `tests/browser/` tests the page itself.

mod guards;
mod history;
mod judging;
mod playground;
mod starting;

use crate::support::Folder;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

struct Server {
    child: Child,
    port: u16,
    token: String,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

fn command(folder: &Folder, flags: &[&str]) -> Command {
    let explain: &[&str] = if flags.contains(&"--explain") { &[] } else { &["--explain", "0"] };
    folder.command(&[&["serve", "--no-open", "--port", "0"], explain, flags].concat())
}

impl Server {
    fn start(folder: &Folder, flags: &[&str]) -> Self {
        Self::of(command(folder, flags))
    }

    fn of(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (port, token) = address.strip_prefix("http://127.0.0.1:").unwrap().split_once("/?token=").unwrap();
        Self { child, port: port.parse().unwrap(), token: token.to_owned() }
    }

    /// Written by hand, since a client library would not send a wrong `Host` or a `..`.
    fn send(&self, line: &str, headers: &str, body: &str) -> Response {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let (length, mut bytes) = (body.len(), Vec::new());
        let rest = format!("Connection: close\r\nContent-Type: application/json\r\nContent-Length: {length}\r\n");
        // The server may answer and close before it has read a body that it refuses.
        let _ = stream.write_all(format!("{line} HTTP/1.1\r\n{headers}{rest}\r\n{body}").as_bytes());
        let _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}\r\n", self.port)
    }

    fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {path}?token={}", self.token), &self.host(), "")
    }

    fn post(&self, route: &str, lang: &str, body: &Value) -> Response {
        self.send(&format!("POST /api/{route}?token={}&lang={lang}", self.token), &self.host(), &body.to_string())
    }

    #[track_caller]
    fn ask(&self, route: &str, body: Value) -> Value {
        let response = self.post(route, "en", &body);
        assert_eq!(response.status, 200, "{}", response.body);
        serde_json::from_str(&response.body).unwrap()
    }

    #[track_caller]
    fn refuses(&self, route: &str, body: Value, status: u16, words: &str) {
        let response = self.post(route, "en", &body);
        assert!(response.status == status && response.body.contains(words), "{} {}", response.status, response.body);
    }

    /// Asks about a problem as its open page does, or about none, until the status is as wanted.
    #[track_caller]
    fn until(&self, problem: Option<&str>, holds: impl Fn(&Value) -> bool) -> Value {
        let mut status = Value::Null;
        for _ in 0..600 {
            status = self.ask("status", json!({"problem": problem, "seen": status["checksum"]}));
            if holds(&status) {
                return status;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("still {status}");
    }

    /// The newest submission, once the history has so many and the queue is empty.
    #[track_caller]
    fn judged(&self, problem: &str, count: usize) -> Value {
        let status = self.until(Some(problem), |now| now["submissions"] == count && now["busy"] == json!([]));
        self.ask("submission", json!({"id": status["problem"]["latest"]["id"]}))
    }

    fn submit(&self, problem: &str, code: &str) {
        self.ask("judge", pasted(problem, code));
    }

    fn verdicts(&self) -> Vec<String> {
        let rows = self.ask("history", json!({}));
        rows.as_array().unwrap().iter().rev().map(|row| row["verdict"].as_str().unwrap().to_owned()).collect()
    }
}

/// For the manual's commands.
pub fn check_start(folder: &Folder, args: &[&str]) {
    assert_eq!(Server::start(folder, args).get("/").status, 200);
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn pasted(problem: &str, code: &str) -> Value {
    json!({"problem": problem, "program": {"from": "paste", "name": "main.py", "code": code, "pypy": false}})
}

fn named(problem: &str, name: &str) -> Value {
    json!({"problem": problem, "program": {"from": "file", "name": name, "pypy": false}})
}

/// A Python program that writes its process id to `pid` in the folder, and then waits for ten minutes.
fn waiting_in(folder: &Folder) -> String {
    let [draft, pid] = ["pid.draft", "pid"].map(|name| folder.path(name));
    format!(
        "import os, time\ninput()\ndraft = {draft:?} + str(os.getpid())\nwith open(draft, 'w') as file: file.write(str(os.getpid()))\n\
         os.replace(draft, {pid:?})\ntime.sleep(600)\n"
    )
}

/// With these, the program of [`waiting_in`] is not stopped for its time.
const UNHURRIED: &[&str] = &["--time-limit", "600", "--cold"];

/// A problem as a folder, whose answer is twice its input.
fn write_problem(folder: &Folder, path: &str, description: &str) {
    folder.write(&format!("{path}/description.md"), description);
    folder.write(&format!("{path}/correct.py"), "print(int(input()) * 2)\n");
    folder.write(&format!("{path}/sample_1.in"), "4\n").write(&format!("{path}/sample_1.out"), "8\n");
}
