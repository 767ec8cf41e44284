//! Every way to change one operator, constant or array size of a C++ source.

use std::ops::Range;

const SWAPS: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > "]),
    (" > ", &[" >= ", " < "]),
    (" >= ", &[" > "]),
    (" == ", &[" != ", " <= ", " >= "]),
    (" <= ", &[" < "]),
    (" != ", &[" == "]),
    (" && ", &[" || "]),
    (" || ", &[" && "]),
    (" + ", &[" - "]),
    (" - ", &[" + "]),
    (" += ", &[" -= ", " = "]),
    (" -= ", &[" += "]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("::min(", &["::max("]),
    ("::max(", &["::min("]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("continue;", &["break;"]),
];
/// No input holds this character.
const STRANGE_CHARACTER: &str = "?";

pub struct Mutant {
    /// The changed line, and its number from 1.
    pub line: String,
    pub number: usize,
    pub source: String,
}

/// The bytes of a line to replace, and their replacement.
type Edit = (Range<usize>, String);

pub fn without_comments(source: &str) -> String {
    source.lines().map(|line| line.split("//").next().unwrap().trim_end()).collect::<Vec<_>>().join("\n")
}

pub fn mutants(source: &str) -> Vec<Mutant> {
    let lines: Vec<&str> = source.lines().collect();
    let mut all = Vec::new();
    // Turning the streams' sync back on changes only the speed.
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.contains("sync_with_stdio")) {
        for (place, to) in swaps(line).chain(numbers(line)).chain(characters(line)).chain(array_sizes(line)) {
            let changed = format!("{}{to}{}", &line[..place.start], &line[place.end..]);
            let source = [&lines[..index], &[&changed], &lines[index + 1..]].concat().join("\n");
            all.push(Mutant { line: changed.trim().to_owned(), number: index + 1, source });
        }
    }
    all
}

fn swaps(line: &str) -> impl Iterator<Item = Edit> {
    SWAPS.iter().flat_map(move |(from, others)| {
        line.match_indices(from)
            .flat_map(move |(at, _)| others.iter().map(move |to| (at..at + from.len(), to.to_string())))
    })
}

fn numbers(line: &str) -> impl Iterator<Item = Edit> {
    let digits = line.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
    digits.filter(|&at| !line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '\'')).flat_map(|at| {
        let digits = line[at..].split(|c: char| !c.is_ascii_digit()).next().unwrap();
        [-1, 1].map(|change| (at..at + digits.len(), format!("({})", digits.parse::<i64>().unwrap() + change)))
    })
}

fn characters(line: &str) -> impl Iterator<Item = Edit> {
    let literals = line.as_bytes().windows(3).enumerate().filter(|(_, bytes)| matches!(bytes, [b'\'', _, b'\'']));
    literals.map(|(at, _)| (at + 1..at + 2, STRANGE_CHARACTER.to_owned()))
}

/// A size that is a named constant, such as `[MAX_N]`, becomes one less.
fn array_sizes(line: &str) -> impl Iterator<Item = Edit> {
    line.match_indices(']').filter_map(|(at, _)| {
        let (_, name) = line[..at].rsplit_once('[')?;
        let is_constant = !name.is_empty() && name.chars().all(|c| c.is_ascii_uppercase() || c == '_');
        is_constant.then(|| (at..at, " - 1".to_owned()))
    })
}
