//! Starting and ending the server.

use super::Server;
use crate::support::Folder;
use std::io::Read;
use std::net::TcpListener;

#[test]
fn a_chosen_port_that_is_in_use_gets_a_way_on() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    Folder::new().run(&["serve", "--no-open", "--port", &port]).expect(2, &[&format!("{port} is in use"), "--port 0"]);
}

#[test]
fn the_usual_port_gives_way_to_a_free_one() {
    let folder = Folder::new();
    let [first, mut second] = [(); 2].map(|()| Server::of(folder.command(&["serve", "--no-open"])));
    assert!(first.port != second.port && second.get("/").status == 200);
    let mut said = String::new();
    second.child.kill().and_then(|()| second.child.stderr.take().unwrap().read_to_string(&mut said)).unwrap();
    assert!(said.contains("port 16236 is in use, so a free one is taken"), "{said}");
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn a_folder_that_is_none_is_named() {
    let folder = Folder::new();
    folder.write("maze.py", "").run(&["serve", "maze.py"]).expect(2, &["maze.py is a file"]);
    folder.run(&["serve", "gone"]).expect(2, &["cannot open the folder gone"]);
    folder.run(&["serve", "--problems", "gone"]).expect(2, &["no folder gone"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_or_a_closed_terminal_leaves_no_process_and_no_file() {
    use crate::judge::running::eventually;
    use rustix::process::{Pid, Signal, kill_process, test_kill_process};
    for signal in [Signal::INT, Signal::HUP, Signal::KILL].into_iter().filter(|_| crate::standings::has_python()) {
        let (folder, temporary) = (Folder::new(), Folder::new());
        let mut command = super::command(&folder, super::UNHURRIED);
        command.env("TMPDIR", temporary.path(""));
        let mut server = Server::of(command);
        (0..2).for_each(|_| server.submit("maze", &super::waiting_in(&folder)));
        eventually(|| folder.path("pid").exists());
        let program = Pid::from_raw(folder.read("pid").parse().unwrap()).unwrap();
        assert!(test_kill_process(program).is_ok());
        kill_process(Pid::from_child(&server.child), signal).unwrap();
        let code = server.child.wait().unwrap().code();
        eventually(|| test_kill_process(program).is_err());
        assert!(signal != Signal::INT || (code, temporary.names()) == (Some(0), Vec::new()));
        assert!(!folder.path(".gridrun").exists());
    }
}
