//! A copy that logs its statements and its arrays of two or more indices.
//!
//! Statement `n` has the mark `3n` before it, `3n + 1` after it, and if it is a loop, `3n + 2` after each turn.
//! Each line of the log is one of:
//!
//! - `at MARK`, for the first few times that the run passes a mark;
//! - `new MARK ARRAY KEY VALUE …`, with all cells of an array that has changed its shape;
//! - `set MARK ARRAY KEY VALUE …`, with the cells that have changed;
//! - `cut`, when the log has no more room;
//! - `spent MARK MICROSECONDS`, in a run that is timed, which logs nothing else.
//!
//! A key is a 1 and then the indices, as digits of base 64. `value.rs` describes the values.

use super::value::{CHARACTER, Logged};
use super::weaving::{Wrap, woven};
use super::{Runtime, code_start};
use crate::exec::IsCancelled;
use crate::toolchain::error::Error;
use crate::toolchain::languages::Family;
use crate::toolchain::opened_files::DEPTH;
use crate::toolchain::program::Program;
use crate::toolchain::tree::{Level, Node, Tree, Variable, Variables};
use std::fs;
use std::time::Duration;

const RUNTIME: Runtime = Runtime {
    python: ["gridrun_probe", include_str!("runtimes/gridrun_probe.py"), "_gridrun = gridrun_probe.Probe()"],
    c: include_str!("runtimes/probe.c"),
    java: include_str!("runtimes/GridrunProbe.java"),
};
/// The runtimes have room for no more.
const MOST_STATEMENTS: usize = 4096 / MARKS;
const MARKS: usize = 3;
const MOST_ARRAYS: usize = 16;
const MOST_LEVELS: usize = 4;
/// The looks at an array and the changed cells that one log may take.
const ROOM: usize = 150_000;

pub(crate) struct Probed {
    pub program: Program,
    pub arrays: Vec<String>,
    pub statements: Vec<Statement>,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub line: usize,
    /// The arrays for whose changes it can be blamed. It may change others, through a call or another name.
    pub arrays: Vec<usize>,
    /// It computes nothing, so a value that it writes was made elsewhere.
    pub only_copies: bool,
    pub calls: bool,
    /// The line that runs until the next mark. After a `continue`, that is the head of the loop.
    pub timed_line: usize,
}

/// The indices of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key(u32);

impl Key {
    pub(crate) fn indices(self) -> Vec<usize> {
        let digits = std::iter::successors(Some(self.0), |rest| Some(rest / 64)).take_while(|&rest| rest >= 64);
        let mut indices: Vec<usize> = digits.map(|rest| rest as usize % 64).collect();
        indices.reverse();
        indices
    }
}

#[derive(Debug)]
pub(crate) enum Entry {
    At(usize),
    Write { statement: usize, array: usize, is_new: bool, cells: Vec<(Key, i64)> },
    Cut,
    Spent { statement: usize, micros: i64 },
}

impl Probed {
    /// A mark is logged so many times, which is more than a run has checkpoints.
    const MOST_PASSES: usize = 128;

    /// Logs the cells whose indices are below `window`.
    pub(crate) fn watching(&self, log: usize, window: usize) -> String {
        self.order(log, format!("0 {window} {} {ROOM}", Self::MOST_PASSES))
    }

    /// Times the second half of `span`, and then stops.
    pub(crate) fn timing(&self, log: usize, span: Duration) -> String {
        self.order(log, format!("{} 0 0 0", span.as_millis().max(1)))
    }

    /// The log lies above the run's folder, which the next run empties.
    fn order(&self, log: usize, numbers: String) -> String {
        format!("{}log{log} {numbers} {}\n", "../".repeat(DEPTH + 1), self.arrays.join(" "))
    }

    /// A line that a run did not finish counts as a cut.
    pub(crate) fn log(&self, log: usize) -> Vec<Entry> {
        let text = fs::read_to_string(self.program.folder().join(format!("log{log}"))).unwrap_or_default();
        text.split_inclusive('\n').map(|line| self.entry(line).unwrap_or(Entry::Cut)).collect()
    }

    fn entry(&self, line: &str) -> Option<Entry> {
        let mut words = line.strip_suffix('\n')?.split_whitespace();
        let (kind, mark) = (words.next()?, words.next()?.parse::<usize>().ok()?);
        let statement = Some(mark / MARKS).filter(|&statement| statement < self.statements.len())?;
        let numbers: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        match (kind, &numbers[..]) {
            ("at", []) => Some(Entry::At(mark)),
            ("spent", &[micros]) => Some(Entry::Spent { statement, micros }),
            ("new" | "set", [array, cells @ ..]) => {
                let cell = |pair: &[i64]| Some((Key(pair[0].try_into().ok()?), Logged::plain(pair[1])));
                let array = usize::try_from(*array).ok().filter(|&array| array < self.arrays.len())?;
                let cells = cells.chunks_exact(2).map(cell).collect::<Option<_>>()?;
                Some(Entry::Write { statement, array, is_new: kind == "new", cells })
            }
            _ => None,
        }
    }
}

impl Program {
    /// `None` if the compiler refuses it.
    pub(crate) fn probed(&self, tree: &Tree, is_cancelled: IsCancelled) -> Result<Option<Probed>, Error> {
        let (variables, nodes) = (Variables::of(tree), tree.root().descendants());
        let mut arrays: Vec<&str> =
            variables.all.iter().filter(|known| is_watched(known)).map(|known| known.name).collect();
        arrays.sort_unstable();
        arrays.dedup();
        arrays.truncate(MOST_ARRAYS);
        // A change within a condition is seen only after some later statement, which must not be blamed for it.
        let is_unseen = |target: &Node| !target.ancestors().any(|outer| outer.is("expression_statement"));
        let unseen: Vec<&str> = nodes
            .iter()
            .filter_map(|node| node.target())
            .filter(is_unseen)
            .map(|cell| cell.indexed().0.text())
            .collect();
        let (mut wraps, mut statements, start) = (Vec::new(), Vec::new(), code_start(&tree.text));
        for (number, &node) in
            nodes.iter().filter(|node| node.is_statement() && node.start() >= start).take(MOST_STATEMENTS).enumerate()
        {
            let looks = may_write(node, &variables).then(|| looks(node, MARKS * number + 1, &arrays, &variables));
            wraps.push(marks(node, MARKS * number, looks));
            wraps.extend(turn_mark(node, MARKS * number + 2));
            let is_named = |&array: &usize| node.names().any(|name| name == arrays[array] && !unseen.contains(&name));
            let computes = |inner: &Node| inner.is_binary() || inner.target().is_some() && inner.operator() != "=";
            statements.push(Statement {
                line: node.line(),
                arrays: (0..arrays.len()).filter(is_named).collect(),
                only_copies: !node.descendants().iter().any(computes),
                timed_line: node
                    .ancestors()
                    .find(|outer| outer.is_loop() && node.is("continue_statement"))
                    .unwrap_or(node)
                    .line(),
                calls: node.descendants().into_iter().any(Node::is_call),
            });
        }
        let program = self.copy(&woven(&tree.text, &wraps), Some(&RUNTIME), is_cancelled)?.ok();
        Ok(program.map(|program| Probed {
            program,
            arrays: arrays.into_iter().map(String::from).collect(),
            statements,
        }))
    }
}

fn is_watched(variable: &Variable) -> bool {
    (2..=MOST_LEVELS).contains(&variable.levels.len()) && variable.holds_numbers()
}

/// Looking at the arrays is the slow part, so it is left out after a statement that only sets plain variables.
fn may_write(statement: Node, variables: &Variables) -> bool {
    let is_plain = |target: Node| {
        let is_scalar = |name: &Node| {
            let known = variables.all.iter().filter(|known| known.name == name.text());
            known.clone().all(|known| known.levels.is_empty() && !known.origin.text().contains('&'))
        };
        target
            .descendants()
            .iter()
            .all(|part| part.is("pattern_list tuple_pattern") || part.is("identifier") && is_scalar(part))
    };
    let writes = |node: &Node| {
        node.is_call() || node.operator() == ">>" || node.target().is_some_and(|target| !is_plain(target))
    };
    (statement.is("expression_statement") || statement.is_declaration())
        && (statement.descendants().iter().any(writes)
            || variables.all.iter().any(|known| known.origin == statement && is_watched(known)))
}

/// `looks` is the code that logs the arrays after the statement.
fn marks(node: Node, mark: usize, looks: Option<String>) -> Wrap {
    let (tree, is_in_block) = (node.tree(), node.parent().is_some_and(Node::is_block) || node.is_declaration());
    let [before, after] = [mark, mark + 1].map(|mark| match tree.family {
        Family::Python => format!("_gridrun.at({mark})"),
        Family::Java => format!("GridrunProbe.at({mark});"),
        _ => format!("gridrun_at({mark});"),
    });
    let (before, after) = match (tree.family, looks) {
        (Family::Python, Some(looks)) => (format!("{before}; "), format!("; {looks}; {after}")),
        (Family::Python, _) if node.is_simple() => (format!("{before}; "), String::new()),
        (Family::Python, _) => {
            let line = format!("\n{}", node.indent());
            (before + &line, if node.is_loop() { line + &after } else { String::new() })
        }
        // Java refuses a statement after a loop that never ends.
        (Family::Java, _) if node.is_loop() => (format!("{before} try {{ "), format!(" }} finally {{ {after} }}")),
        (_, Some(looks)) => (before + " ", format!(" {looks} {after}")),
        (_, None) => (before + " ", if node.is_loop() { after } else { String::new() }),
    };
    match is_in_block || tree.is_python() {
        true => Wrap::new(node.range(), before, after),
        false => Wrap::new(node.range(), format!("{{ {before}"), format!("{after} }}")),
    }
}

/// Without this mark, the time of a loop's head would go to the last statement of its body.
fn turn_mark(node: Node, mark: usize) -> Option<Wrap> {
    let body = node.field("body").filter(|_| node.is_loop())?;
    let (before, after) = match node.tree().family {
        Family::Python => ("", format!("\n{}_gridrun.at({mark})", body.starts_line().then(|| body.indent())?)),
        Family::Java => ("{ try { ", format!(" }} finally {{ GridrunProbe.at({mark}); }} }}")),
        _ => ("{ ", format!(" gridrun_at({mark}); }}")),
    };
    Some(Wrap::new(body.range(), before, after))
}

fn looks(statement: Node, mark: usize, arrays: &[&str], variables: &Variables) -> String {
    let family = statement.tree().family;
    if family == Family::Python {
        return format!("_gridrun.see({mark})");
    }
    let is_readable = |known: &&Variable| {
        is_watched(known)
            && (!known.is_guarded || known.origin != statement && statement.names().any(|name| name == known.name))
    };
    let look = |variable: &Variable| {
        let array = arrays.iter().position(|&name| name == variable.name)?;
        Some(match family {
            Family::Java => format!("GridrunProbe.see({mark}, {array}, {});", variable.name),
            _ => format!("if (gridrun_begin()) {{ {} gridrun_end({array}, {mark}); }}", loops_over(variable)),
        })
    };
    variables.visible(statement, true).into_iter().filter(is_readable).filter_map(look).collect()
}

/// Plain loops serve for every kind of array in C and C++, where a template would not take `int a[n][m]`.
fn loops_over(variable: &Variable) -> String {
    let (mut loops, mut part, mut key) = (String::new(), variable.name.to_owned(), "1".to_owned());
    for (depth, level) in variable.levels.iter().enumerate() {
        let length = match level {
            Level::Array => format!("sizeof({part}) / sizeof({part}[0])"),
            Level::Decayed(Some(length)) => (*length).to_owned(),
            // Boards are mostly as long as they are wide.
            Level::Decayed(None) => format!("sizeof({part}[0]) / sizeof({part}[0][0])"),
            Level::Container => format!("{part}.size()"),
        };
        let index = format!("gridrun_{depth}");
        loops +=
            &format!("for (signed {index} = 0; {index} < gridrun_window && {index} < (signed)({length}); {index}++) ");
        (part, key) = (format!("{part}[{index}]"), format!("({key}) * 64 + {index}"));
    }
    format!("{loops}gridrun_cell({key}, {}LL + {part});", if variable.element == "char" { CHARACTER } else { 0 })
}
