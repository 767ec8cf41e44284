//! The commands other than `judge` go as far as a folder allows.

use super::{CHECKER, SUM, judge, remove, sum};
use crate::support::{Folder, Ran};

fn run(folder: &Folder, args: &[&str], input: &str) -> Ran {
    Ran::of(folder.command(args), input)
}

#[test]
fn solve_check_and_gen_use_the_folders_programs() {
    let folder = sum();
    let Some(_) = judge(&folder, &["sum", "right.c"]) else { return };
    assert_eq!(run(&folder, &["solve", "sum"], "\u{feff}2\r\n4 5 \r\n\r\n").expect(0, &[]).out, "9\n");
    assert_eq!(
        run(&folder, &["solve", "sum", "--json"], "2\n4 5").out,
        "{\"case\":1,\"answer\":9,\"output\":\"9\\n\"}\n"
    );
    run(&folder, &["solve", "sum"], "1\n5\n").expect(0, &["5\n", "may mean nothing (validator.c: bad N)"]);
    run(&folder, &["check", "sum"], "2\n4 5 ").expect(0, &["accepts", "tidied"]);
    run(&folder, &["check", "sum"], "2\n4 500\n").expect(1, &["validator.c: bad number"]);
    folder.run(&["solve", "sum", "right.c"]).expect(2, &["is a program"]);
    let generated = |seed| folder.run(&["gen", "sum", "--seed", seed]).expect(0, &[]).out;
    assert!(generated("1").starts_with("15\n") && generated("2").starts_with("22\n"));
    folder.write("sum/generator_flat.py", "print('2\\n1 1')");
    assert_eq!(folder.run(&["gen", "sum", "--shape", "generator_flat"]).out, "2\n1 1\n");
    folder.run(&["gen", "sum", "--size", "3"]).expect(2, &["only a seed"]);
    folder.run(&["replay", "sum"]).expect(2, &["only a built-in problem"]);
}

#[test]
fn each_command_names_the_file_that_it_lacks() {
    let folder = sum();
    remove(&folder, &["sum/correct.c", "sum/generator.c", "sum/validator.c"]);
    assert_eq!(run(&folder, &["solve", "sum"], "3\n1 2 3").expect(0, &[]).out, "6\n");
    run(&folder, &["solve", "sum"], "2\n1 2\n").expect(2, &["correct.py"]);
    folder.run(&["check", "sum"]).expect(2, &["validator.py"]);
    folder.run(&["gen", "sum"]).expect(2, &["generator.py"]);
    folder.run(&["show", "sum"]).expect(0, &["# sum", "1 2 3", "description.md"]);
    folder.run(&["show", "sum", "--solution", "cpp"]).expect(2, &["correct.cpp"]);
    folder.run(&["show", "sum", "--editorial"]).expect(2, &["no editorial"]);
    folder
        .run(&["export", "sum", "--format", "kattis", "k"])
        .expect(0, &["correct.py", "validator.py", "description.md"]);
}

#[test]
fn a_folders_text_stays_text() {
    let folder = Folder::new();
    folder
        .write("p/metadata.yaml", "title: \"<b>\\e[2J\"")
        .write("p/description.md", "<script>a()</script>\n\n[x](javascript:a())\x1b[31m");
    folder.write("p/sample_1.in", "```\n\x1b[2J\n").write("p/sample_1.out", "\x1b[2J\n").write("a.py", "print(1)");
    let shown = folder.run(&["show", "p"]).expect(0, &["````\n```\n"]);
    folder.run(&["export", "p", "--format", "domjudge", "d"]).expect(0, &[]);
    let page = folder.read("d/problem.html");
    assert!(!shown.out.contains('\x1b') && ["<script", "<b>", "href"].iter().all(|tag| !page.contains(tag)), "{page}");
    let Some(ran) = judge(&folder, &["p", "a.py", "--color", "always", "--report", "r.html"]) else { return };
    assert!(!ran.expect(1, &[]).out.contains("\x1b[2J") && !folder.read("r.html").contains("<b>"));
}

#[test]
fn an_exported_folder_judges_as_the_folder_does() {
    let folder = sum();
    let Some(_) = judge(&folder, &["sum", "right.c"]) else { return };
    folder.run(&["export", "sum", "--format", "oj", "oj"]).expect(0, &["202 files"]);
    judge(&folder, &["oj", "wrong.c"]).unwrap().expect(1, &["101 fixed cases"]);
    // The adapter for a C program uses `fork`.
    if cfg!(unix) {
        folder.write("sum/checker.c", CHECKER).write("negative.c", SUM.replace("sum += x", "sum -= x"));
        for format in ["kattis", "domjudge"] {
            folder.run(&["export", "sum", "--format", format, format]).expect(0, &[]);
            judge(&folder, &[format, "negative.c"]).unwrap().expect(0, &["101 fixed cases"]);
            judge(&folder, &[format, "wrong.c"]).unwrap().expect(1, &["off by -91"]);
        }
    }
    remove(&folder, &["sum/generator.c"]);
    folder.write(
        "sum/checker.py",
        "import sys\nsys.exit(abs(int(open(sys.argv[2]).read())) != int(open(sys.argv[3]).read()))",
    );
    let _ = std::fs::remove_file(folder.path("sum/checker.c"));
    remove(&folder, &["sum/validator.c"]);
    folder.run(&["export", "sum", "--format", "kattis", "python"]).expect(0, &[]);
    judge(folder.write("a.py", "print(-6)"), &["python", "a.py"]).unwrap().expect(0, &[]);
    judge(folder.write("a.py", "print(5)"), &["python", "a.py", "--explain", "0"])
        .unwrap()
        .expect(1, &["wrong-answer"]);
    remove(&folder, &["sum/checker.py"]);
    folder
        .write("sum/checker.js", "")
        .run(&["export", "sum", "--format", "kattis", "js"])
        .expect(2, &["checker.js cannot be exported"]);
}
