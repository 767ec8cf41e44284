//! Each language with its real toolchain. The programs work 3 out from the sum of their input, which is 16.

use super::check;
use crate::support::{Folder, Ran};

const PYTHON: &str = "import sys\nprint(sum(map(int, sys.stdin.read().split())) - 13)\n";

#[test]
fn python_and_pypy() {
    for (flags, language) in [(&[][..], "Python"), (&["--pypy"], "PyPy")] {
        check("a.py", format!("{PYTHON}print('한글', file=sys.stderr)"), flags, "accepted", &[language]);
    }
    check("a.py", "x = 1\nprint(x", &[], "compile-error", &["a.py", "line 2"]);
}

#[test]
fn c() {
    let source = "#include <stdio.h>\n#include <math.h>\nint main(void) { int v, s = 0; while (scanf(\"%d\", &v) == 1) s += v; printf(\"%d\", (int)sqrt(s) - 1); }";
    check("a.c", source, &[], "accepted", &[]);
}

#[test]
fn cpp() {
    let source = "#include <bits/stdc++.h>\nint main() {\n#if defined(ONLINE_JUDGE) && defined(BOJ)\nint v, s = 0; while (std::cin >> v) s += v; std::cout << s - 13;\n#endif\n}";
    check("a.CPP", source, &[], "accepted", &[]);
}

#[test]
fn java() {
    let source = "public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); int s = 0; while (in.hasNextInt()) s += in.nextInt(); System.out.println(s - 13); } }";
    check("Main.java", source, &[], "accepted", &["\"hints\":[]"]);
}

#[test]
fn javascript() {
    let sum =
        "console.log(fs.readFileSync('/dev/stdin', 'utf8').trim().split(/\\s+/).reduce((s, v) => s + Number(v), -13));";
    check("a.js", format!("const fs = require('fs');\n{sum}"), &[], "accepted", &[]);
    check("a.js", format!("import fs from 'fs';\n{sum}"), &[], "accepted", &[]);
}

#[test]
fn rust() {
    let source = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); println!(\"{}\", text.split_whitespace().map(|v| v.parse::<i32>().unwrap()).sum::<i32>() - 13); }";
    check("아기 상어.rs", source, &[], "accepted", &[]);
}

#[test]
fn a_missing_toolchain_is_not_judged_and_says_how_to_install_it() {
    let folder = Folder::new();
    for (name, how) in [("a.py", "python"), ("a.java", "Install it"), ("a.swift", "--cmd")] {
        let mut command = folder.write(name, "").command(&["judge", "shark", name]);
        command.env("PATH", folder.path(""));
        Ran::of(command, "").expect(2, &["not-judged", how]);
    }
}

#[test]
#[cfg(unix)]
fn a_python_that_is_only_a_stub_counts_as_missing() {
    let stub = "#!/bin/sh\necho 'install it from the Store' >&2\nexit 49\n";
    with_only_tool("python3", stub, "a.py", PYTHON).expect(2, &["not-judged", "py -3"]);
}

#[test]
#[cfg(unix)]
fn a_compiler_that_builds_nothing_blames_no_program() {
    let old = "#!/bin/sh\n[ \"$1\" = -dumpmachine ] && exit\necho 'unrecognized option -std=gnu++17' >&2\nexit 1\n";
    with_only_tool("g++", old, "a.cpp", "int main() {}")
        .expect(2, &["not-judged", "unrecognized option", "Install it"]);
}

#[cfg(unix)]
fn with_only_tool(tool: &str, script: &str, name: &str, source: &str) -> Ran {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    folder.write(tool, script).write(name, source);
    std::fs::set_permissions(folder.path(tool), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = folder.command(&["judge", "shark", name]);
    command.env("PATH", folder.path(""));
    Ran::of(command, "")
}
