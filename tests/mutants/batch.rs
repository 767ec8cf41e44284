//! Many C++ programs built as one, so that the headers are compiled once. An argument picks the one that runs.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

/// A stray index can go unpunished by luck, so it is made to trap: the suite has to reach it.
const FLAGS: &[&str] =
    &["-O1", "-std=gnu++17", "-fsanitize=bounds-strict", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];

/// Builds the sources as `name` in the folder. Returns the indices of those that compile.
pub fn build(folder: &Path, name: &str, sources: &[&str]) -> Vec<usize> {
    let mut kept: Vec<usize> = (0..sources.len()).collect();
    loop {
        fs::write(folder.join("batch.cpp"), unit(sources, &kept)).unwrap();
        let mut compiler = Command::new("g++");
        compiler.args(FLAGS).args(["batch.cpp", "-o", name]).env("LC_ALL", "C").current_dir(folder);
        let output = compiler.output().unwrap();
        if output.status.success() {
            return kept;
        }
        let (messages, before) = (String::from_utf8_lossy(&output.stderr), kept.len());
        let blamed = blamed(&messages);
        kept.retain(|index| !blamed.contains(index));
        assert!(kept.len() < before, "no program is to blame for this:\n{messages}");
    }
}

fn blamed(messages: &str) -> BTreeSet<usize> {
    let errors = messages.lines().filter(|line| line.contains(" error: ") || line.ends_with("required from here"));
    errors.filter_map(|line| line.strip_prefix("program")?.split(':').next()?.parse().ok()).collect()
}

fn unit(sources: &[&str], kept: &[usize]) -> String {
    let includes: BTreeSet<&str> = sources.iter().flat_map(|source| source.lines()).filter(is_include).collect();
    let mut unit = String::from("#include <cstdlib>\n");
    unit.extend(includes.iter().map(|line| format!("{line}\n")));
    let mut cases = String::new();
    for &index in kept {
        unit += &format!("namespace program{index} {{\n#line 1 \"program{index}\"\n{}}}\n", body(sources[index]));
        cases += &format!("case {index}: return program{index}::main();\n");
    }
    unit + &format!("#line 1 \"batch\"\nint main(int, char** args) {{ switch (std::atoi(args[1])) {{\n{cases}}} }}\n")
}

fn is_include(line: &&str) -> bool {
    line.starts_with("#include")
}

/// The source without its includes. In a namespace, `main` no longer returns 0 by itself.
fn body(source: &str) -> String {
    let mut lines: Vec<&str> = source.lines().filter(|line| !is_include(line)).collect();
    let start = lines.iter().position(|line| *line == "int main() {").expect("a line `int main() {`");
    *lines[start..].iter_mut().find(|line| **line == "}").expect("a line `}` that ends main") = "return 0; }";
    lines.join("\n") + "\n"
}

#[test]
#[ignore = "needs g++"]
fn programs_that_do_not_compile_are_dropped_and_the_others_run() {
    let folder = tempfile::tempdir().unwrap();
    let sources = ["-1", "1", "2"].map(|size| {
        format!("#include <iostream>\nchar cells[{size}];\nint main() {{\n    std::cout << sizeof cells;\n}}\n")
    });
    assert_eq!(build(folder.path(), "all", &sources.each_ref().map(String::as_str)), [1, 2]);
    let output = Command::new(folder.path().join("all")).arg("2").output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"2"[..]));
}
