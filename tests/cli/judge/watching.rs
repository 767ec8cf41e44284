//! `judge --watch`.

use super::running::eventually;
use crate::standings::{WRONG, has_python, right};
use crate::support::Folder;
use rustix::process::{Pid, Signal, kill_process};
use std::fs::File;
use std::process::Child;

/// Its results go to the file `out`, and its notes to `err`.
struct Watch<'a>(Child, &'a Folder);

impl<'a> Watch<'a> {
    fn start(folder: &'a Folder, args: &[&str]) -> Self {
        let mut command = folder.command(&[&["judge", "maze", "--watch", "--json", "--explain", "0"], args].concat());
        let [out, err] = ["out", "err"].map(|name| File::create(folder.path(name)).unwrap());
        Self(command.stdout(out).stderr(err).spawn().unwrap(), folder)
    }

    /// Each verdict so far, once so many rounds have ended.
    fn after(&self, rounds: usize) -> Vec<String> {
        eventually(|| self.1.read("err").matches("Save to judge again").count() == rounds);
        let verdict =
            |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["verdict"].as_str().unwrap().into();
        self.1.read("out").lines().map(verdict).collect()
    }

    fn interrupt(mut self) -> Option<i32> {
        kill_process(Pid::from_child(&self.0), Signal::INT).unwrap();
        self.0.wait().unwrap().code()
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn each_save_is_judged_and_ends_the_run_of_the_last() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    let watch = Watch::start(folder.write("a.py", WRONG), &["a.py", "--time-limit", "600"]);
    assert_eq!(watch.after(1), ["wrong-answer"]);
    folder.write("a.py", format!("import time\nopen({:?}, 'w')\ntime.sleep(600)", folder.path("began")));
    eventually(|| folder.path("began").exists());
    // Many editors save by renaming a new file over the old.
    std::fs::rename(folder.write("new", right("maze")).path("new"), folder.path("a.py")).unwrap();
    assert_eq!(watch.after(2), ["wrong-answer", "accepted"]);
    assert_eq!(watch.interrupt(), Some(0));
}

#[test]
fn in_a_folder_only_the_saved_file_is_judged_again_and_a_new_input_judges_all() {
    if !has_python() {
        return;
    }
    let folder = Folder::new();
    folder.write("study/a.py", "input()\nprint(3)").write("study/b.py", WRONG).write("case", "2 2\n11\n11\n");
    let watch = Watch::start(&folder, &["study", "--input", "case"]);
    assert_eq!(watch.after(1), ["accepted", "wrong-answer"]);
    folder.write("study/b.py", "input(); print(3)");
    assert_eq!(watch.after(2)[2..], ["accepted"]);
    folder.write("case", "2 3\n111\n111\n");
    assert_eq!(watch.after(3)[3..], ["wrong-answer"; 2]);
    assert_eq!(watch.interrupt(), Some(1));
}

#[test]
fn what_cannot_be_watched_is_refused() {
    let folder = Folder::new();
    folder.write("a.py", WRONG).run(&["judge", "maze", "a.py", "--watch", "--input", "-"]).expect(2, &["a pipe"]);
    folder.run(&["judge", "maze", "--watch", "--cmd", "true"]).expect(2, &["--watch", "--cmd"]);
}
