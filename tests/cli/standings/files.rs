//! Which files count.

use super::{fields, standings, study};

#[test]
fn what_is_passed_over_is_counted_and_listed_on_request() {
    let passed_over = [
        ("kim/my-env/lib/2178.py", "a tool's folder", "my-env"),
        ("kim/build/2178.py", "a tool's folder", "build"),
        ("kim/bin/2178.java", "a tool's folder", "bin"),
        ("kim/cmake-build-debug/2178.cpp", "a tool's folder", "cmake-build-debug"),
        ("kim/.history/2178.py", "hidden", ".history"),
        ("kim/초안/2178.py", "in .gitignore", "초안"),
        ("kim/2178_tmp.py", "in .gitignore", "2178_tmp.py"),
        ("old/2178.py", "left out by --exclude", "old"),
        ("kim/2178.cpp", "left out by --exclude", "2178.cpp"),
        ("kim/2178.kt", "a solution in a language", "2178.kt"),
        ("kim/swea/2178.py", "another site's", "2178.py"),
        ("kim/7569_토마토.py", "a problem's number that", "7569_토마토.py"),
        ("kim/2178_아기상어.py", "unsure which", "2178_아기상어.py"),
        ("update_readme.py", "no known problem's", "update_readme.py"),
        ("README.md", "no source", "README.md"),
    ];
    let kept = ["bin/2178.py", "kim/src/bin/2178.rs", "lee/2178_tmp.py"];
    let folder = study(&[&passed_over.map(|file| file.0)[..], &kept].concat());
    // A comment in CP949, CRLF, and a name as macOS decomposes it.
    let lines =
        [&b"# \xc0\xd3\xbd\xc3\r\n*_tmp.py\r\n"[..], "\u{110e}\u{1169}\u{110b}\u{1161}\u{11ab}/\r\n".as_bytes()];
    folder.write("study/.gitignore", lines.concat()).write("study/lee/.gitignore", "\u{feff}!2178_tmp.py");
    folder.write("study/kim/my-env/pyvenv.cfg", "");
    let flags = ["--dry-run", "--json", "--exclude", "study/old", "--exclude", "kim/*.cpp", "--exclude", "gone"];
    let ran = standings(&folder, &flags)
        .expect(0, &["(a tool's folder): 4", "--list-skipped", "--exclude gone matches nothing"]);
    assert_eq!(fields(&ran, &["program"]), kept.map(|file| format!("study/{file}")));
    assert!(!ran.err.contains("update_readme"));
    let listing = standings(&folder, &[&flags[..], &["--list-skipped"]].concat()).err;
    for (_, reason, name) in passed_over {
        let files = listing.split("skipped (").find(|part| part.starts_with(reason)).unwrap();
        assert!(files.lines().any(|line| line.ends_with(name)), "{name} in {listing}");
    }
}

#[test]
fn a_gitignore_above_the_folder_holds_only_within_its_git_repository() {
    let folder = study(&["kim/2178.py", "lee/2178.py"]);
    let members = || fields(&standings(&folder, &["--dry-run", "--json"]), &["member"]);
    folder.write(".gitignore", "/study/lee");
    assert_eq!(members(), ["kim", "lee"]);
    folder.write(".git/HEAD", "");
    assert_eq!(members(), ["kim"]);
    standings(&folder, &["--exclude", folder.path("study/kim").to_str().unwrap()]).expect(2, &["--exclude): 1"]);
}
