//! `judge PROBLEM FOLDER` on a study's repository.

use super::{counting_in, fields, has_python, right, study};

#[test]
fn a_file_named_for_another_problem_is_skipped_unless_it_is_named() {
    if !has_python() {
        return;
    }
    let others = ["kim/아기 상어.py", "kim/boj1000/Main.py", "kim/swea/2178.py"];
    let folder = study(&[&others[..], &["kim/2178.py", "lee/0105/a.py"]].concat());
    let judge = |words: &[&str]| folder.run(&[&["judge"], words, &["--explain", "0"]].concat());
    let ran = judge(&["maze", "study", "--json"]).expect(1, &["named for another problem", "gridrun standings study"]);
    assert_eq!(fields(&ran, &["program"]), ["study/kim/2178.py", "study/lee/0105/a.py"]);
    assert!(others.iter().all(|file| ran.err.replace('\\', "/").contains(file)));
    judge(&["maze", "study"]).expect(1, &["0 of 2 accepted", "아기 상어.py", "gridrun standings study"]);
    judge(&["maze", "study/kim/아기 상어.py"]).expect(1, &["wrong-answer"]);
    judge(&["dust", "study/kim"]).expect(2, &["holds no program for this problem", "gridrun standings"]);
    // Nothing says which problem these cases are.
    folder.write("cases/1.in", "1\n").write("cases/1.out", "-7\n");
    judge(&["cases", "study"]).expect(0, &["5 of 5 accepted"]);
}

#[test]
fn a_program_that_never_reads_its_input_is_run_once() {
    if !has_python() {
        return;
    }
    let folder = study(&[]);
    folder.write("study/a.py", right("maze"));
    for script in
        ["print('done')", "open('README.md', 'w').write('# table')", "print(open('README.md').read())", "1 / 0"]
    {
        folder.write("study/update_readme.py", counting_in(&folder, "runs") + script);
        let verdicts = fields(&folder.run(&["judge", "maze", "study", "--json"]), &["verdict"]);
        assert!(verdicts[0] == "accepted" && ["wrong-answer", "runtime-error"].contains(&&*verdicts[1]), "{script}");
        assert_eq!(folder.read("runs"), "x", "{script}");
    }
    folder.run(&["judge", "maze", "study"]).expect(1, &["update_readme.py: At line 2"]);
    // A file that it opens could be its input, which takes two more runs to rule out.
    folder.write("study/update_readme.py", counting_in(&folder, "runs") + "print(open('members.txt').read())");
    folder.run(&["judge", "maze", "study", "--json"]).expect(1, &["before reading standard input"]);
    assert_eq!(folder.read("runs"), "xxx");
}

#[test]
fn a_program_that_is_right_once_by_chance_or_reads_a_file_is_judged_in_full() {
    if !has_python() {
        return;
    }
    let folder = study(&[]);
    folder
        .write("cases/1.in", "1\n")
        .write("cases/1.out", "1\n")
        .write("cases/2.in", "22\n")
        .write("cases/2.out", "22\n");
    folder.write("study/a.py", "print(1)").write("study/b.py", "print(open('input.txt').read())");
    let ran = folder.run(&["judge", "cases", "study", "--json", "--explain", "0"]);
    assert_eq!(fields(&ran, &["verdict"]), ["wrong-answer", "accepted"]);
}
