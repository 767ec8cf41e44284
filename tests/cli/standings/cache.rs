//! A second run judges only what changed.

use super::{WRONG, command, counting_in, fields, has_python, standings};
use crate::support::{Folder, Ran};

/// Two members' programs, which count their runs in the files `kim` and `lee`.
fn counted() -> Folder {
    let folder = Folder::new();
    for member in ["kim", "lee"] {
        folder.write(&format!("study/{member}/2178.py"), counting_in(&folder, member) + WRONG);
    }
    folder
}

/// The members whose programs this command ran.
fn ran_by(folder: &Folder, command: std::process::Command) -> Vec<&'static str> {
    folder.write("kim", "").write("lee", "");
    Ran::of(command, "").expect(1, &[]);
    ["kim", "lee"].into_iter().filter(|member| !folder.read(member).is_empty()).collect()
}

#[test]
fn only_a_change_that_could_alter_a_result_has_it_judged_again() {
    if !has_python() {
        return;
    }
    let folder = counted();
    let ran = |flags: &[&str]| ran_by(&folder, command(&folder, flags));
    let first = standings(&folder, &["--json"]).out;
    assert_eq!(standings(&folder, &["--json"]).expect(1, &["from the cache: 2 of 2"]).out, first);
    std::fs::rename(folder.path("study/kim/2178.py"), folder.path("study/kim/미로탐색.py")).unwrap();
    assert_eq!(ran(&["--lang", "ko", "--format", "csv", "--threads", "1"]), [""; 0]);
    folder.write("study/lee/2178.py", folder.read("study/lee/2178.py") + "#");
    assert_eq!(ran(&[]), ["lee"]);
    std::fs::rename(folder.path("study/kim/미로탐색.py"), folder.path("study/kim/2667.py")).unwrap();
    assert_eq!(ran(&[]), ["kim"]);
    for flags in [&["--time-limit", "7"][..], &["--rejudge"], &["--explain", "0.01"]] {
        assert_eq!(ran(flags), ["kim", "lee"], "{flags:?}");
    }
    assert_eq!(ran(&[]), [""; 0]);
    for entry in std::fs::read_dir(folder.path("cache/verdicts")).unwrap() {
        std::fs::write(entry.unwrap().path(), "damaged").unwrap();
    }
    assert_eq!(ran(&[]), ["kim", "lee"]);
}

#[test]
fn a_message_never_names_another_file_with_the_same_content() {
    let folder = Folder::new();
    folder.write("study/kim/2178.py", "print(").write("study/lee/maze.py", "print(");
    if has_python() {
        let messages = fields(&standings(&folder, &["--json"]), &["compiler_message"]);
        assert!(messages[0].contains("2178.py") && messages[1].contains("maze.py"), "{messages:?}");
    }
}

#[cfg(unix)]
#[test]
fn another_toolchain_has_its_programs_judged_again() {
    use std::os::unix::fs::PermissionsExt;
    if !has_python() {
        return;
    }
    let (folder, path) = (counted(), std::env::var("PATH").unwrap());
    let ran = || {
        let mut command = command(&folder, &[]);
        command.env("PATH", format!("{}:{path}", folder.path("tools").display()));
        ran_by(&folder, command)
    };
    assert_eq!(ran(), ["kim", "lee"]);
    for version in ["3.98", "3.99"] {
        let script = format!(
            "#!/bin/sh\ncase $* in *version_info*) echo {version};; *) PATH='{path}' exec python3 \"$@\";; esac\n"
        );
        std::fs::set_permissions(
            folder.write("tools/python3", script).path("tools/python3"),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
        assert_eq!([ran(), ran()], [vec!["kim", "lee"], vec![]]);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_judged() {
    use rustix::process::{Pid, Signal, kill_process};
    if !has_python() {
        return;
    }
    let folder = counted();
    let waits = format!("import os, time\nwhile os.path.exists({:?}): time.sleep(0.01)\n", folder.path("hold"));
    folder.write("hold", "").write("study/lee/2178.py", counting_in(&folder, "lee") + &waits + WRONG);
    let child = command(&folder, &["--json", "-o", "table.md"]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    crate::judge::running::eventually(|| !folder.read("lee").is_empty());
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    let ran =
        Ran { code: output.status.code().unwrap(), out: String::from_utf8(output.stdout).unwrap(), err: String::new() };
    assert_eq!(fields(&ran.expect(2, &[]), &["verdict"]), ["wrong-answer", "not-judged"]);
    assert!(!folder.path("table.md").exists());
    std::fs::remove_file(folder.path("hold")).unwrap();
    assert_eq!(ran_by(&folder, command(&folder, &[])), ["lee"]);
}
