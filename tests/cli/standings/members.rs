//! Whose a file is.

use super::{fields, has_python, right, standings, study};
use crate::support::{Folder, Ran};

fn members(folder: &Folder, flags: &[&str]) -> Vec<String> {
    fields(&standings(folder, &[&["--dry-run", "--json"], flags].concat()).expect(0, &[]), &["member"])
}

#[test]
fn a_flag_chooses_the_level() {
    let folder = study(&["week1/kim/2178.py", "week1/lee/bfs/2178.py", "week2/2178.py"]);
    assert_eq!(members(&folder, &[]), ["week1", "week1", "week2"]);
    standings(&folder, &["--dry-run"]).expect(0, &["--member 2"]);
    assert_eq!(members(&folder, &["--member", "2"]), ["kim", "lee", "study"]);
    standings(&folder, &["--dry-run", "--member", "2"]).expect(0, &["no member of their own"]);
    assert_eq!(members(&folder, &["--member", "last"]), ["kim", "bfs", "week2"]);
    assert_eq!(members(&folder, &["--member", "none"]), ["study"; 3]);
}

#[test]
fn a_member_may_be_named_like_a_problem_and_be_written_as_macos_does() {
    let folder = study(&["shark/2178.py", "a/김/2667.py", "b/\u{1100}\u{1175}\u{11b7}/2667.py"]);
    assert_eq!(members(&folder, &[]), ["shark", "a", "b"]);
    assert_eq!(members(&folder, &["--member", "last"]), ["shark", "김", "김"]);
}

#[test]
fn one_persons_repository_gives_a_checklist() {
    for files in [
        ["2178.py", "2667.py"],
        ["boj2178/Main.py", "estates/a.py"],
        ["BFS/2178.py", "DFS/2667.py"],
        ["PyPy3/백준/2178.py", "C++17/백준/2667.cpp"],
    ] {
        assert_eq!(members(&study(&files), &[]), ["study"; 2]);
    }
    let folder =
        study(&["백준/Silver/2667. 단지번호붙이기/단지번호붙이기.py", "프로그래머스/1/12901. 2016년/2016년.py"]);
    folder.write("study/백준/Silver/2178. 미로 탐색/미로 탐색.py", right("maze"));
    if has_python() {
        let out = standings(&folder, &[])
            .expect(1, &["[x] maze", "[ ] estates", "[ ] teen-shark", "1 of 18 problems solved"])
            .out;
        assert_eq!(out.matches("[ ] ").count(), 17);
    }
}

#[test]
fn the_git_author_is_who_added_the_file_wherever_it_was_moved() {
    let folder = study(&["week1/2178.py"]);
    folder.write("study/week1/@단지번호붙이기.py", "");
    let git = |author: &str, words: &str| {
        let mut git = std::process::Command::new("git");
        git.current_dir(folder.path("")).env("GIT_CONFIG_GLOBAL", folder.path("none")).env_remove("GIT_DIR");
        git.args(["-c", &format!("user.name={author}"), "-c", "user.email=a@example.com"]).args(words.split(' '));
        Ran::of(git, "").expect(0, &[]);
    };
    let commit = |author| ["add .", "commit -m m"].map(|words| git(author, words));
    git("", "init");
    commit("김 하나");
    folder.write("study/week1/@단지번호붙이기.py", "print(1)");
    commit("lee");
    git("", "mv study/week1 study/week01");
    commit("lead");
    folder.write("study/week01/2178.py", "print(2)");
    commit("lead");
    git("", "config user.name me");
    folder.write("study/week02/7576.py", "");
    assert_eq!(members(&folder, &["--member", "author"]), ["김 하나", "lee", "me"]);
    git("", "clone --no-local --depth 1 . shallow");
    folder.run(&["standings", "shallow", "--member", "author"]).expect(2, &["git fetch --unshallow"]);
}
