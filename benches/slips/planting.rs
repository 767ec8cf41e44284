//! Plants one slip in a source. It works on the text alone, and shares nothing with gridrun's own edits.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use regex_lite::{Captures, Regex};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Kind {
    Comparison,
    Operator,
    Constant,
    Indices,
    Variable,
    /// A line changes places with the next, or in Python gets another indent.
    Order,
    /// A line or a condition is left out.
    Omission,
}

pub const KINDS: [Kind; 7] =
    [Kind::Comparison, Kind::Operator, Kind::Constant, Kind::Indices, Kind::Variable, Kind::Order, Kind::Omission];

const COMPARISONS: &[(&str, &str)] =
    &[("<", "<="), ("<=", "<"), (">", ">="), (">=", ">"), ("<", ">"), (">", "<"), ("==", "!="), ("!=", "==")];
#[rustfmt::skip]
const OPERATORS: &[(&str, &str)] = &[
    ("+", "-"), ("-", "+"), ("+=", "="), ("+=", "-="), ("-=", "+="), ("&&", "||"), ("||", "&&"), ("and", "or"), ("or", "and"),
];

pub struct Slip {
    /// From 1.
    pub line: usize,
    pub source: String,
}

pub fn pick<'a, T>(all: &'a [T], rng: &mut Pcg32) -> Option<&'a T> {
    all.get(rng.next_u32() as usize % all.len().max(1))
}

/// Every slip of one kind. Some will not compile, and some do no harm.
pub fn slips(source: &str, kind: Kind, is_python: bool) -> Vec<Slip> {
    let comment = if is_python { "#" } else { "//" };
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with(comment);
    let lines: Vec<&str> = source.lines().filter(is_code).collect();
    let mut all = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.contains("import") && !line.starts_with('#'))
    {
        let mut add = |replaced: usize, text: &str| {
            let source = [&lines[..index], &[text], &lines[index + replaced..]].concat().join("\n") + "\n";
            all.push(Slip { line: index + 1, source });
        };
        let nearby = lines[index.saturating_sub(2)..lines.len().min(index + 3)].join("\n");
        changed(line, kind, &nearby).iter().filter(|text| text != line).for_each(|text| add(1, text));
        let is_statement = |line: &str| line.ends_with(';') || is_python && !line.ends_with(':');
        match (kind, lines.get(index + 1)) {
            (Kind::Omission, _) if is_statement(line) => add(1, ""),
            (Kind::Order, Some(next)) if is_statement(line) => {
                add(2, &format!("{next}\n{line}"));
                if is_python {
                    add(1, &format!("    {line}"));
                    add(1, line.strip_prefix("    ").unwrap_or(line));
                }
            }
            _ => {}
        }
    }
    all
}

fn changed(line: &str, kind: Kind, nearby: &str) -> Vec<String> {
    let each = |pattern: &str, replace: &dyn Fn(&Captures) -> Vec<String>| -> Vec<String> {
        let pattern = Regex::new(pattern).expect("a pattern written in the source");
        let all = pattern.captures_iter(line).flat_map(|found| {
            let range = found.get(0).expect("the whole match").range();
            replace(&found).into_iter().map(move |text| format!("{}{text}{}", &line[..range.start], &line[range.end..]))
        });
        all.collect()
    };
    let swapped = |pairs: &[(&str, &str)]| {
        each(r" ([-+<>=!&|]+|and|or) ", &|found| {
            pairs.iter().filter(|pair| pair.0 == &found[1]).map(|pair| format!(" {} ", pair.1)).collect()
        })
    };
    match kind {
        Kind::Comparison => swapped(COMPARISONS),
        Kind::Operator => swapped(OPERATORS),
        Kind::Constant => each(r"\b\d{1,4}\b", &|found| {
            let value: i32 = found[0].parse().expect("four digits");
            [value - 1, value + 1].iter().filter(|other| **other >= 0).map(i32::to_string).collect()
        }),
        Kind::Indices => {
            each(r"\[([^\[\]]+)\]\[([^\[\]]+)\]", &|found| vec![format!("[{}][{}]", &found[2], &found[1])])
        }
        // Names of about the same length, as `nr` and `nc` or `rows` and `cols`, are the ones that get mixed up.
        Kind::Variable => each(r"\b[a-z]\w*\b", &|found| {
            let names = nearby.split(|c: char| !c.is_alphanumeric() && c != '_');
            let is_alike =
                |name: &&str| name.starts_with(char::is_lowercase) && name.len().abs_diff(found[0].len()) <= 1;
            let is_variable =
                |name: &str| !KEYWORDS.split(' ').any(|word| word == name) && !nearby.contains(&format!("{name}("));
            let names: std::collections::BTreeSet<&str> =
                names.filter(is_alike).filter(|name| is_variable(name) && is_variable(&found[0])).collect();
            names.into_iter().map(String::from).collect()
        }),
        Kind::Omission => {
            each(r" (&&|\|\||and|or) [^&|():]+?( (&&|\|\||and|or) |\)|:$)", &|found| vec![found[2].to_owned()])
        }
        Kind::Order => Vec::new(),
    }
}

const KEYWORDS: &str = "if in or is and not for def elif else while break continue return int bool char long void auto const \
    new static final boolean true false std global lambda struct class";
