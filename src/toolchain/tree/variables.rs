//! The variables of a source: where each can be used, and roughly what it holds.

use super::{Node, Tree};
use crate::toolchain::languages::Family;
use crate::toolchain::messages::regex;
use std::collections::HashMap;
use std::ops::Range;

const WHOLE_NUMBERS: &str = r"^(unsigned|signed|long|short|int|char|bool|boolean|byte|_Bool|ll|u?int\d+_t)+$";

/// One pair of brackets of a C, C++ or Java array.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::toolchain) enum Level<'a> {
    Array,
    /// The first level of a C parameter, with its length if that is written.
    Decayed(Option<&'a str>),
    /// A vector or a string.
    Container,
}

pub(in crate::toolchain) struct Variable<'a> {
    pub name: &'a str,
    /// The declaration, or in Python the first assignment.
    pub origin: Node<'a>,
    pub value: Option<Node<'a>>,
    /// The type of its cells, without spaces. Python's is a guess from its use.
    pub element: String,
    pub levels: Vec<Level<'a>>,
    /// Two variables of one sort can stand for each other.
    pub sort: String,
    pub is_constant: bool,
    /// Java refuses to read it until it is assigned, or to assign it twice.
    pub is_guarded: bool,
    scope: Range<usize>,
    /// A Java field that only an object's methods can use.
    needs_object: bool,
}

impl Variable<'_> {
    pub(in crate::toolchain) fn holds_numbers(&self) -> bool {
        regex(WHOLE_NUMBERS).is_match(&self.element)
    }

    pub(in crate::toolchain) fn is_field(&self) -> bool {
        self.origin.is("field_declaration")
    }
}

pub(in crate::toolchain) struct Variables<'a> {
    pub all: Vec<Variable<'a>>,
    tree: &'a Tree,
}

impl<'a> Variables<'a> {
    pub(in crate::toolchain) fn of(tree: &'a Tree) -> Self {
        let nodes = tree.root().descendants();
        let all = if tree.is_python() { assigned(&nodes) } else { nodes.iter().flat_map(|&n| declared(n)).collect() };
        Self { all, tree }
    }

    /// Those that a node can use, or with `is_after`, the code that follows it.
    pub(in crate::toolchain) fn visible(&self, node: Node, is_after: bool) -> Vec<&Variable<'a>> {
        let member = node.ancestors().find(|outer| outer.is_function() || outer.is("field_declaration"));
        let is_known = |variable: &&Variable| {
            variable.scope.contains(&node.start()) || is_after && variable.origin == node && node.is_declaration()
        };
        let mut found: Vec<&Variable> = self.all.iter().filter(is_known).collect();
        found.sort_by_key(|variable| (variable.name, variable.scope.len()));
        found.dedup_by_key(|variable| variable.name);
        found.retain(|variable| !(variable.needs_object && member.is_some_and(|member| has_word(member, "static"))));
        found
    }

    pub(in crate::toolchain) fn find(&self, name: Node) -> Option<&Variable<'a>> {
        let known = self.all.iter().filter(|known| known.name == name.text() && known.scope.contains(&name.start()));
        known.min_by_key(|variable| variable.scope.len())
    }

    /// The sort of a value, as far as it is plain to see.
    pub(in crate::toolchain) fn sort_of(&self, node: Node) -> Option<&str> {
        let (array, depth) = node.indexed();
        match node.kind() {
            _ if node.is_number() => Some("int"),
            "identifier" => self.find(node).map(|variable| &*variable.sort),
            "parenthesized_expression" | "unary_expression" | "unary_operator" if node.operator() != "!" => {
                self.sort_of(node.children().pop()?)
            }
            _ if matches!(node.operator(), "+" | "-" | "*" | "/" | "//" | "%") => self.sort_of(node.field("left")?),
            _ if self.tree.is_python() => node.is("subscript attribute call").then_some("int"),
            "field_expression" | "field_access" => match node.field("field")?.text() {
                "first" | "second" | "length" => Some("int"),
                name => self.all.iter().find(|known| known.name == name && known.is_field()).map(|known| &*known.sort),
            },
            _ if depth > 0 => self.find(array).filter(|known| known.levels.len() == depth).map(|known| &*known.element),
            _ => None,
        }
    }
}

fn has_word(declaration: Node, word: &str) -> bool {
    let words = declaration.children().into_iter().filter(|part| part.is("modifiers type_qualifier"));
    words.flat_map(|part| part.text().split_whitespace()).any(|found| found == word)
}

/// What a node of C, C++ or Java declares.
fn declared(origin: Node) -> Vec<Variable> {
    let is_parameter = origin.is("parameter_declaration optional_parameter_declaration formal_parameter");
    let owner = match origin.kind() {
        "enhanced_for_statement" | "for_range_loop" => Some(origin),
        _ if is_parameter => origin.ancestors().take(3).find(|node| node.is_function() || node.is("lambda_expression")),
        _ if origin.is_declaration() => origin.parent(),
        _ => None,
    };
    let (Some(owner), Some(written)) = (owner, origin.field("type")) else { return Vec::new() };
    let is_java = origin.tree.family == Family::Java;
    let declarators = if is_java && !origin.is_declaration() { vec![origin] } else { origin.fields("declarator") };
    let variable = |declarator| {
        let (mut element, mut levels) = (written.text().split_whitespace().collect::<String>(), Vec::new());
        let (mut name, mut shape): (Node, _) = (declarator, String::new());
        while !name.is("identifier field_identifier") {
            match name.kind() {
                "array_declarator" => {
                    let size = name.field("size").map(Node::text);
                    levels.insert(0, if is_parameter { Level::Decayed(size) } else { Level::Array });
                    shape += &format!("[{}]", size.unwrap_or_default());
                }
                "pointer_declarator" => element.push('*'),
                // Within a function, `vector<int> row(n);` only looks like the declaration of one.
                "function_declarator" if owner.is_block() => {}
                "function_declarator" | "structured_binding_declarator" => return None,
                _ => element.extend(name.field("dimensions").map(Node::text)),
            }
            name = name.field("declarator name").or_else(|| name.children().pop())?;
        }
        levels.iter_mut().skip(1).for_each(|level| *level = Level::Array);
        // The type of `auto` is not known, so such a variable is of a sort of its own.
        let sort = element.clone() + &shape + if matches!(&*element, "auto" | "var") { name.text() } else { "" };
        while let Some((inner, level)) = unwrapped(&element, is_java) {
            element = inner;
            levels.push(level);
        }
        let (value, is_field) = (declarator.field("value").filter(|_| owner != origin), origin.is("field_declaration"));
        let is_constant = ["const", "constexpr", "final"].iter().any(|word| has_word(origin, word));
        Some(Variable {
            name: name.text(),
            origin,
            value,
            element,
            levels,
            sort,
            is_constant,
            is_guarded: is_java && value.is_none() && origin.is_declaration() && (is_constant || !is_field),
            scope: if is_field { owner.range() } else { declarator.end().min(body_start(owner))..owner.end() },
            needs_object: is_java && is_field && !has_word(origin, "static"),
        })
    };
    let bound = declarators.iter().flat_map(|declarator| declarator.descendants());
    let bound = bound.filter(|node| node.is("structured_binding_declarator")).flat_map(Node::children);
    let unpacked: Vec<Variable> = bound.filter_map(variable).collect();
    let as_number = |variable| Variable { element: "int".into(), sort: "int".into(), ..variable };
    let unpacked = unpacked.into_iter().map(|variable| Variable { scope: origin.end()..owner.end(), ..variable });
    declarators.into_iter().filter_map(variable).chain(unpacked.map(as_number)).collect()
}

/// Java's `for (int x : all)` is its own declarator, so its variable starts with the body.
fn body_start(owner: Node) -> usize {
    owner.field("body").filter(|_| owner.is("enhanced_for_statement")).map_or(usize::MAX, Node::start)
}

/// The type of the items of an array type.
fn unwrapped(written: &str, is_java: bool) -> Option<(String, Level<'static>)> {
    if is_java {
        return Some((written.strip_suffix("[]")?.to_owned(), Level::Array));
    }
    let written = written.strip_prefix("std::").unwrap_or(written);
    let sized = || Some(written.strip_prefix("array<")?.rsplit_once(',')?.0);
    let item = written.strip_prefix("vector<").and_then(|rest| rest.strip_suffix('>')).or_else(sized);
    Some((item.or((written == "string").then_some("char"))?.to_owned(), Level::Container))
}

/// The names that Python code binds, each once for its function.
fn assigned<'a>(nodes: &[Node<'a>]) -> Vec<Variable<'a>> {
    let (mut found, sorts) = (Vec::<Variable>::new(), guessed_sorts(nodes));
    let shared: Vec<&Node> = nodes.iter().filter(|node| node.is("global_statement nonlocal_statement")).collect();
    for &origin in nodes {
        let names = match origin.kind() {
            "parameters" | "lambda_parameters" => origin.children(),
            "assignment" | "for_statement" | "for_in_clause" => origin.field("left").map_or(Vec::new(), bound_names),
            _ => continue,
        };
        let Some(nearest) = origin
            .ancestors()
            .find(|outer| outer.is("function_definition lambda module") || origin.is("for_in_clause"))
        else {
            continue;
        };
        let outer: Vec<&str> = shared
            .iter()
            .filter(|line| nearest.is_function() && nearest.range().contains(&line.start()))
            .flat_map(|line| line.names())
            .collect();
        for name in names.into_iter().filter(|name| name.is("identifier") && !outer.contains(&name.text())) {
            if !found.iter().any(|known| known.name == name.text() && known.scope == nearest.range()) {
                let sort = sorts.get(name.text()).map_or("int", String::as_str).to_owned();
                found.push(Variable {
                    name: name.text(),
                    origin,
                    value: origin.field("right").filter(|_| origin.is("assignment") && name.is_field("left")),
                    element: "int".into(),
                    levels: vec![Level::Container; sort.matches("[]").count()],
                    sort,
                    is_constant: false,
                    is_guarded: false,
                    scope: nearest.range(),
                    needs_object: false,
                });
            }
        }
    }
    found
}

fn bound_names(target: Node) -> Vec<Node> {
    match target.is("pattern_list tuple_pattern list_pattern") {
        true => target.children().into_iter().flat_map(bound_names).collect(),
        false => vec![target],
    }
}

/// For each name that is no plain number: a `[]` for each index that it is used with, or else `object`.
fn guessed_sorts<'a>(nodes: &[Node<'a>]) -> HashMap<&'a str, String> {
    let objects =
        nodes.iter().filter(|node| node.is("attribute call")).filter_map(|node| node.field("object function"));
    let mut arrays: Vec<_> = nodes.iter().map(|node| node.indexed()).filter(|&(_, depth)| depth > 0).collect();
    arrays.sort_by_key(|&(_, depth)| depth);
    let arrays = arrays.into_iter().map(|(name, depth)| (name.text(), "[]".repeat(depth)));
    objects.map(|name| (name.text(), "object".to_owned())).chain(arrays).collect()
}
