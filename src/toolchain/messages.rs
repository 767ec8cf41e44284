//! Reading what compilers and runtimes print.

use crate::lang::{clipped, printable};
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

const SHOWN_LINES: usize = 12;
const SHOWN_CHARS: usize = 200;
/// Ends each name that a repair brings into the copy, and is left out of what the user sees.
pub(super) const RENAMED: &str = "_gridrun";

/// Each pattern is compiled once, since some are asked of every node of a source.
pub(crate) fn regex(pattern: &'static str) -> Arc<Regex> {
    static COMPILED: Mutex<BTreeMap<&str, Arc<Regex>>> = Mutex::new(BTreeMap::new());
    let compile = || Arc::new(Regex::new(pattern).expect("a pattern written in the source is valid"));
    Arc::clone(COMPILED.lock().unwrap_or_else(PoisonError::into_inner).entry(pattern).or_insert_with(compile))
}

/// The start of a tool's message, safe to print, with the user's name for the file in place of the copy's.
pub(super) fn excerpt(message: &str, copy_name: &str, own_name: &str) -> String {
    let is_noise = |line: &&str| {
        line.trim().is_empty()
            || line.trim_start().starts_with("at ")
            || line.starts_with("Node.js v")
            // GCC lists the flags that were meant for another compiler, under a heading.
            || line.contains("unrecognized command") && line.contains("-Wno-")
            || ["At global scope:", "At top level:"].contains(line)
    };
    let renamed = |line: &str| match line.split_once(copy_name) {
        Some((folder, rest)) if folder.contains("gridrun-") => format!("{own_name}{rest}"),
        _ => line.replace(copy_name, own_name),
    };
    let lines = message.lines().filter(|line| !is_noise(line)).take(SHOWN_LINES);
    lines
        .map(|line| printable(&clipped(&renamed(line).replace(RENAMED, ""), SHOWN_CHARS)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The line of a tool's message that says what is wrong.
pub(crate) fn error_line(message: &str) -> Option<&str> {
    message.lines().find(|line| line.to_lowercase().contains("error"))
}

/// The line of the source at which an [`excerpt`] reports its first error. A header's name has a folder, so it never counts.
pub(crate) fn error_place(excerpt: &str) -> Option<usize> {
    let forms = regex(concat!(
        r"(?m)^(?:[^:/\\\n]+:(\d+):(?:\d+:)? (?:fatal )?error:",
        r#"|  File "[^"/\\]+", line (\d+)$"#,
        r"|error.*\n *--> [^:/\\]+:(\d+):",
        r"|[^:/\\\n]+js:(\d+)$)",
    ));
    forms.captures(excerpt)?.iter().skip(1).flatten().next()?.as_str().parse().ok()
}

/// A tool's message in one line, safe to print.
pub(super) fn summary(message: &str) -> String {
    let line = error_line(message).or_else(|| message.lines().find(|line| line.contains(' ')));
    brief(line.unwrap_or_default())
}

pub(super) fn brief(line: &str) -> String {
    printable(&clipped(line, SHOWN_CHARS))
}

#[test]
fn an_excerpt_has_nothing_about_flags_for_another_compiler() {
    for heading in ["At global scope:", "At top level:"] {
        let message =
            format!("m.c:1:9: error: k\n{heading}\ncc1: note: unrecognized command-line option '-Wno-register'");
        assert_eq!(excerpt(&message, "m.c", "a.c"), "a.c:1:9: error: k");
    }
}

#[test]
fn an_errors_place_is_in_the_source_and_no_warnings() {
    for (excerpt, line) in [
        ("a.cpp:1:2: warning: unused\n내 풀이.cpp:3:32: error: no matching function", Some(3)),
        ("Main.java:4: error: incompatible types", Some(4)),
        ("  File \"a.py\", line 5\n    print(x\nSyntaxError: '(' was never closed", Some(5)),
        ("warning: unused\n --> a.rs:1:1\nerror[E0308]: mismatched types\n --> a.rs:6:10", Some(6)),
        ("a.js:7\nlet a;", Some(7)),
        ("/usr/include/c++/12/vector:64:1: error: no match", None),
        (r"C:\mingw\vector:64:1: error: no match", None),
    ] {
        assert_eq!(error_place(excerpt), line, "{excerpt}");
    }
}
