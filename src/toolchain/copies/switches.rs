//! One copy that holds many edits, of which each run turns on one. A build for each would take a second or more.
//!
//! In C, C++ and Java, the smallest value or statement around an edit becomes `edit == 7 ? edited : original`.
//! Python needs no build, so each run is handed the edited text.

use super::Runtime;
use super::weaving::{Wrap, woven};
use crate::exec::{Excess, IsCancelled, Outcome};
use crate::system::Exit;
use crate::toolchain::edits::{Edit, Effect, patched};
use crate::toolchain::error::Error;
use crate::toolchain::languages::Family;
use crate::toolchain::messages::regex;
use crate::toolchain::program::Program;
use crate::toolchain::tree::{Node, Tree};
use std::collections::BTreeMap;
use std::ops::Range;

const RUNTIME: Runtime = Runtime {
    python: ["gridrun_switch", include_str!("runtimes/gridrun_switch.py"), "gridrun_switch.run(globals())"],
    c: include_str!("runtimes/switch.c"),
    java: include_str!("runtimes/GridrunSwitch.java"),
};
const OUT_OF_FUEL: Exit = Exit::Code(97);
/// Each build that the compiler refuses loses the edits that it blames.
const TRIES: usize = 4;
const VALUES: &str = "identifier number_literal decimal_integer_literal true false binary_expression unary_expression \
    update_expression assignment_expression parenthesized_expression subscript_expression array_access call_expression \
    method_invocation field_expression field_access conditional_expression ternary_expression sizeof_expression";

pub(crate) struct Switched<'a> {
    pub program: Program,
    pub tree: &'a Tree,
    pub edits: &'a [Edit],
    /// The edits that a run can turn on, and those that need a build of their own, such as an array's length.
    pub held: Vec<usize>,
    pub alone: Vec<usize>,
}

pub(crate) enum Glimpse {
    Fails,
    OutOfFuel,
    MayPass,
}

impl Switched<'_> {
    /// A run with this edit, or with none. It stops after `fuel` turns of loops and calls.
    pub(crate) fn order(&self, edit: Option<usize>, fuel: u64) -> String {
        match edit {
            _ if !self.tree.is_python() => format!("{fuel}\n{}\n", edit.map_or(0, |edit| edit + 1)),
            Some(edit) => self.order_of_many(&[edit], fuel, ""),
            None => format!("{fuel}\0\0{}", self.tree.text),
        }
    }

    /// Whether one run can try several edits. Each must be over when its text has been run.
    pub(crate) fn takes_many(&self) -> bool {
        self.tree.is_python() && !regex("(?i)thread|atexit").is_match(&self.tree.text)
    }

    /// A run that tries two edits or more, and prints a letter for each that it gets to. See [`Self::glimpse`].
    pub(crate) fn order_of_many(&self, edits: &[usize], fuel: u64, expected: &str) -> String {
        let texts = edits.iter().map(|&edit| self.tree.edited(&self.edits[edit]));
        [fuel.to_string(), expected.to_owned()].into_iter().chain(texts).collect::<Vec<_>>().join("\0")
    }

    /// What such a run says of the edit at this place.
    pub(crate) fn glimpse(outcome: &Outcome, place: usize) -> Glimpse {
        match outcome.output.as_bytes().get(place) {
            Some(b'O') => Glimpse::Fails,
            Some(b'U') => Glimpse::OutOfFuel,
            _ => Glimpse::MayPass,
        }
    }

    /// C builds far faster than the others.
    pub(crate) fn builds_quickly(&self) -> bool {
        self.tree.family == Family::C && !self.tree.is_cpp
    }

    pub(crate) fn is_out_of_fuel(outcome: &Outcome) -> bool {
        outcome.exit == OUT_OF_FUEL || outcome.excess == Some(Excess::Cpu)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Statement,
    /// An expression in the head of a `for`, whose value is not used.
    Step,
    Value,
    /// A value outside any function.
    FirstValue,
    Gap,
}

/// A place that one switch can choose for, and what an edit puts there.
struct Site {
    range: Range<usize>,
    kind: Kind,
    text: String,
}

impl Program {
    /// `None` if the compiler refuses it whatever is left out.
    pub(crate) fn switched<'a>(
        &self,
        tree: &'a Tree,
        edits: &'a [Edit],
        is_cancelled: IsCancelled,
    ) -> Result<Option<Switched<'a>>, Error> {
        if tree.is_python() {
            let program = self.copy(&tree.text, Some(&RUNTIME), is_cancelled)?.ok();
            return Ok(program.map(|program| Switched {
                program,
                tree,
                edits,
                held: (0..edits.len()).collect(),
                alone: Vec::new(),
            }));
        }
        let nodes = tree.root().descendants();
        let constants = nodes.iter().filter(|node| node.is("identifier") && must_be_constant(**node, &[]));
        let constants: Vec<&str> = constants.map(|node| node.text()).collect();
        let mut sites: Vec<Vec<Site>> =
            edits.iter().map(|edit| sites(tree, edit, &constants).unwrap_or_default()).collect();
        let alone = (0..edits.len()).filter(|&edit| sites[edit].is_empty()).collect();
        for _ in 0..TRIES {
            let text = woven(
                &tree.text,
                &[ticks(tree, &nodes), switches(tree, &sites)].into_iter().flatten().collect::<Vec<_>>(),
            );
            match self.copy(&text, Some(&RUNTIME), is_cancelled)? {
                Ok(program) => {
                    let held = (0..edits.len()).filter(|&edit| !sites[edit].is_empty()).collect();
                    return Ok(Some(Switched { program, tree, edits, held, alone }));
                }
                Err(message) => drop_blamed(tree, &text, &message, &mut sites),
            }
        }
        Ok(None)
    }
}

fn sites(tree: &Tree, edit: &Edit, constants: &[&str]) -> Option<Vec<Site>> {
    let mut sites = Vec::new();
    for patch in &edit.patches {
        sites.push(match &patch.effect {
            Effect::Within(range) => {
                let (node, kind) =
                    site_around(tree.node_at(range)?).filter(|site| !must_be_constant(site.0, constants))?;
                Site { range: node.range(), kind, text: patched(&tree.text, node.range(), &edit.patches) }
            }
            Effect::Removes(range) => Site { range: range.clone(), kind: Kind::Statement, text: String::new() },
            Effect::Adds(offset, text) => Site { range: *offset..*offset, kind: Kind::Gap, text: text.clone() },
        });
    }
    sites.dedup_by(|one, other| one.range == other.range);
    Some(sites)
}

fn site_around(node: Node) -> Option<(Node, Kind)> {
    std::iter::once(node).chain(node.ancestors()).find_map(|node| {
        let parent = node.parent()?;
        let kind = match () {
            _ if node.is_simple() => Kind::Statement,
            _ if !node.is(VALUES) || is_place(node) || parent.is("expression_statement") => return None,
            _ if node.is_field("function name declarator field") => return None,
            _ if parent.is("for_statement") && !node.is_field("condition") => Kind::Step,
            _ if node.ancestors().any(Node::is_function) => Kind::Value,
            _ => Kind::FirstValue,
        };
        Some((node, kind))
    })
}

/// C and Java cannot assign to a choice of two, or take its address.
fn is_place(node: Node) -> bool {
    node.parent().is_some_and(|parent| {
        let is_part =
            parent.is("parenthesized_expression") || parent.is("field_expression") && node.is_field("argument");
        node.is_written() || parent.is("pointer_expression sizeof_expression") || is_part && is_place(parent)
    })
}

/// `constants` are the names that stand where the compiler needs their values.
fn must_be_constant(node: Node, constants: &[&str]) -> bool {
    let is_c = node.tree().family == Family::C && !node.tree().is_cpp;
    std::iter::once(node).chain(node.ancestors()).take_while(|outer| !outer.is_block()).any(|outer| {
        let is_case = outer.is_field("value") && outer.parent().is_some_and(|parent| parent.is("case_statement"));
        let is_fixed = outer.is("declaration")
            && (outer.text().contains("constexpr")
                || is_c && (outer.text().starts_with("static") || !outer.ancestors().any(Node::is_function)));
        let declares_one = outer.is("init_declarator variable_declarator")
            && outer.field("declarator name").is_some_and(|name| constants.contains(&name.text()))
            && outer.parent().is_some_and(|parent| regex(r"\b(const|final)\b").is_match(parent.text()));
        outer.is_field("size")
            || outer.is("template_argument_list switch_label enumerator preproc_def preproc_function_def")
            || is_case
            || is_fixed
            || declares_one
    })
}

/// Each turn of a loop and each call uses up fuel.
fn ticks(tree: &Tree, nodes: &[Node]) -> Vec<Wrap> {
    let tick = if tree.family == Family::Java { "GridrunSwitch.tick();" } else { "gridrun_tick();" };
    let is_counted = |node: &&Node| {
        let is_constant = |outer: Node| outer.is_function() && outer.text().starts_with("constexpr");
        (node.is_loop() || node.is("function_definition method_declaration"))
            && !node.has_error()
            && !node.ancestors().chain([**node]).any(is_constant)
    };
    let wrap = |node: &Node| {
        let body = node.field("body")?.range();
        // One edit that puts a `break` into a method's last `while (true)` would cost all others the build.
        Some(match node.is("method_declaration") && node.field("type")?.text() != "void" {
            true => Wrap::new(body, format!("{{ {tick} if (true) "), " throw new java.lang.AssertionError(); }"),
            false => Wrap::new(body, format!("{{ {tick} "), " }"),
        })
    };
    nodes.iter().filter(is_counted).filter_map(wrap).collect()
}

/// Each edit stands on lines of its own, between two comments, so that a compiler's error can name it.
fn switches(tree: &Tree, sites: &[Vec<Site>]) -> Vec<Wrap> {
    let mut places: BTreeMap<_, Vec<(usize, &str)>> = BTreeMap::new();
    for (number, site) in (1..).zip(sites).flat_map(|(number, sites)| sites.iter().map(move |site| (number, site))) {
        places.entry((site.kind, site.range.start, site.range.end)).or_default().push((number, &site.text));
    }
    let is_java = tree.family == Family::Java;
    let wrap = |((kind, start, end), edits): (_, Vec<(usize, &str)>)| {
        let chosen = match kind {
            _ if is_java => "GridrunSwitch.EDIT",
            Kind::FirstValue => "gridrun_early_edit()",
            _ => "gridrun_edit",
        };
        let choice = |(number, text)| match kind {
            Kind::Statement | Kind::Gap => format!("if ({chosen} == {number}) {{\n/*<{number}*/{text}\n/*>*/}} else "),
            _ => format!("{chosen} == {number} ? (\n/*<{number}*/{text}\n/*>*/) : "),
        };
        let choices: String = edits.into_iter().map(choice).collect();
        match kind {
            Kind::Statement | Kind::Gap => Wrap::new(start..end, format!("{{ {choices}{{ "), " } }"),
            Kind::Step if is_java => Wrap::new(start..end, format!("GridrunSwitch.discard({choices}("), "))"),
            _ => Wrap::new(start..end, format!("({choices}("), "))"),
        }
    };
    places.into_iter().map(wrap).collect()
}

/// An error outside the edits takes all those of its line of the source, and failing that, those of statements.
fn drop_blamed(tree: &Tree, text: &str, message: &str, sites: &mut [Vec<Site>]) {
    let (mut places, mut edit, mut line) = (vec![(None, 0)], None::<usize>, 0);
    for woven in text.lines() {
        let number = woven.strip_prefix("/*<").and_then(|rest| rest.split_once('*')?.0.parse().ok());
        edit = number.or(edit.filter(|_| !woven.starts_with("/*>*/")));
        line += usize::from(edit.is_none() && !woven.starts_with("/*>*/"));
        places.push((edit, line));
    }
    let count = |sites: &[Vec<Site>]| sites.iter().filter(|sites| !sites.is_empty()).count();
    let before = count(sites);
    for found in regex(r"(?m)^\w+\.(?:c|cpp|java):(\d+):(?:\d+:)? +(?:error|required from here)").captures_iter(message)
    {
        match found[1].parse().ok().and_then(|line: usize| places.get(line)) {
            Some((Some(edit), _)) => sites.iter_mut().skip(edit.saturating_sub(1)).take(1).for_each(Vec::clear),
            Some(&(None, line)) => {
                let is_there = |sites: &&mut Vec<Site>| sites.iter().any(|site| tree.line_at(site.range.start) == line);
                sites.iter_mut().filter(is_there).for_each(Vec::clear);
            }
            None => {}
        }
    }
    if count(sites) == before {
        let has_statement =
            |sites: &&mut Vec<Site>| sites.iter().any(|site| matches!(site.kind, Kind::Statement | Kind::Gap));
        sites.iter_mut().filter(has_statement).for_each(Vec::clear);
    }
}
