//! Edits that add a forgotten reset or first value of a variable, or a forgotten `global`.

use super::Proposals;
use super::statements::{Gap, body_of, is_jump};
use crate::toolchain::languages::Family;
use crate::toolchain::messages::regex;
use crate::toolchain::tree::{Level, Node, Variable};

const RESET: u32 = 23;

pub(super) fn propose(proposals: &mut Proposals) {
    let (nodes, variables) = (proposals.nodes, proposals.variables);
    let owners: Vec<Node> = nodes.iter().copied().filter(|&node| !body_of(node).is_empty()).collect();
    let is_over = proposals.is_over;
    variables.all.iter().for_each(|variable| forgotten_global(proposals, variable));
    nodes.iter().filter(|node| node.is("augmented_assignment")).for_each(|&count| forgotten_start(proposals, count));
    for variable in
        variables.all.iter().take_while(|_| !is_over()).filter(|variable| !variable.is_constant && !variable.is_guarded)
    {
        let resets = resets_of(proposals, variable);
        for &owner in owners.iter().take_while(|_| !resets.is_empty() && !is_over()) {
            for (cost, gap) in gaps_for(proposals, variable, owner) {
                let visible = variables.visible(gap.neighbour(), false);
                for (statement, names) in &resets {
                    let is_visible = |known: &&Variable| visible.iter().any(|other| std::ptr::eq(*known, *other));
                    let mut used = names.iter().filter_map(|&name| variables.find(name)).chain([variable]);
                    if proposals.tree.is_python() && is_visible(&variable) || used.all(|known| is_visible(&known)) {
                        gap.adding(proposals.tree, statement, "")
                            .into_iter()
                            .for_each(|patch| proposals.add(cost, [patch]));
                    }
                }
            }
        }
    }
}

/// A Python function that assigns to a global's name makes a variable of its own.
fn forgotten_global(proposals: &mut Proposals, variable: &Variable) {
    let function = |variable: &Variable<'_>| variable.origin.ancestors().any(Node::is_function);
    let has_global = proposals.variables.all.iter().any(|known| known.name == variable.name && !function(known));
    let owner = variable
        .origin
        .ancestors()
        .find(|outer| outer.is_function())
        .filter(|_| has_global && variable.origin.is("assignment"));
    let added = owner.and_then(|owner| {
        Gap::Before(*body_of(owner).first()?).adding(proposals.tree, &format!("global {}", variable.name), "")
    });
    added.into_iter().for_each(|patch| proposals.add(RESET - 5, [patch]));
}

/// Python counts with a name that nothing sets. Its first value goes before one of the loops around it.
fn forgotten_start(proposals: &mut Proposals, count: Node) {
    let is_unset = |name: &Node| name.is("identifier") && proposals.variables.find(*name).is_none();
    let Some(name) = count.target().filter(is_unset) else { return };
    for outer in count.ancestors().take_while(|outer| !outer.is_function()).filter(|outer| outer.is_loop()) {
        for value in 0..=1 {
            let added = Gap::Before(outer).adding(proposals.tree, &format!("{} = {value}", name.text()), "");
            added.into_iter().for_each(|patch| proposals.add(RESET - 5, [patch]));
        }
    }
}

/// The start of a loop or a function that uses the variable, and the end of an `if` that tests it.
fn gaps_for<'a>(proposals: &Proposals, variable: &Variable, owner: Node<'a>) -> Vec<(u32, Gap<'a>)> {
    let (body, mentions) = (body_of(owner), |node: Node| node.names().any(|name| name == variable.name));
    let first =
        body.iter().find(|first| !first.is("global_statement nonlocal_statement explicit_constructor_invocation"));
    if owner.range().contains(&variable.origin.start()) {
        return Vec::new();
    }
    let calls_a_user = || {
        let users = proposals.nodes.iter().filter(|node| node.is_function() && mentions(**node));
        let mut names = users.filter_map(|user| user.field("name declarator")?.names().next());
        names.any(|user| owner.names().any(|name| name == user))
    };
    let start = |cost| first.map(|&first| (cost, Gap::Before(first)));
    match owner.field("condition") {
        Some(test) if owner.is("if_statement") && mentions(test) && variable.levels.is_empty() => {
            let last = body.iter().rfind(|&&last| !is_jump(last));
            Vec::from_iter(last.map(|&last| (RESET + 2, Gap::After(last))))
        }
        _ if owner.is("if_statement") => Vec::from_iter(start(RESET + 9).filter(|_| calls_a_user())),
        _ if mentions(owner) => Vec::from_iter(start(RESET)),
        _ => Vec::from_iter(start(RESET + 2).filter(|_| calls_a_user())),
    }
}

/// Statements that give the variable a fresh value, each with the names that it reads.
fn resets_of<'a>(proposals: &Proposals<'a>, variable: &Variable<'a>) -> Vec<(String, Vec<Node<'a>>)> {
    let (tree, name) = (proposals.tree, variable.name);
    let end = if tree.is_python() { "" } else { ";" };
    let is_fresh = |value: &Node| {
        let is_made = value
            .is("list list_comprehension array_creation_expression object_creation_expression dictionary")
            || value.operator() == "*" && value.field("left").is_some_and(|left| left.is("list"))
            || regex(r"^(-?\d+|[Tt]rue|[Ff]alse|(deque|set|list|dict)\(\))$").is_match(value.text());
        is_made && !value.text().contains('\n') && !regex("(?i)input|read|System|Tokenizer").is_match(value.text())
    };
    let is_own = |target: Node| proposals.variables.find(target).is_some_and(|known| std::ptr::eq(known, variable));
    let assignments = proposals.nodes.iter().filter(|node| node.operator() == "=" && node.target().is_some_and(is_own));
    let values = variable.value.into_iter().chain(assignments.filter_map(|node| node.field("right")));
    let read = |value: Node<'a>| value.descendants().into_iter().filter(|node| node.is("identifier")).collect();
    let mut resets: Vec<_> =
        values.filter(is_fresh).map(|value| (format!("{name} = {}{end}", value.text()), read(value))).collect();
    let is_counter = variable.origin.parent().is_some_and(Node::is_loop) || variable.origin.is_loop();
    let is_declared = variable.origin.is_declaration() || variable.origin.is("assignment");
    let is_member = variable.is_field() && !variable.origin.text().contains("static");
    if is_counter || !is_declared || is_member {
        return Vec::new();
    }
    let is_counted = proposals.nodes.iter().any(|node| node.operator() != "=" && node.target().is_some_and(is_own));
    resets.extend((is_counted && variable.sort == "int").then(|| (format!("{name} = 0{end}"), Vec::new())));
    if tree.family == Family::C {
        resets.extend(emptied(proposals, variable).into_iter().map(|statement| (statement, Vec::new())));
    }
    resets
}

/// The ways to empty an array or a container of C or C++.
fn emptied(proposals: &Proposals, variable: &Variable) -> Vec<String> {
    let Variable { name, sort, levels, .. } = variable;
    let has_memset = regex(r"bits/stdc|<cstring>|<string\.h>|<memory\.h>").is_match(&proposals.tree.text);
    let filled = |value: i32| match (has_memset && !levels.contains(&Level::Container), levels.len()) {
        (false, 2) if proposals.tree.is_cpp => {
            format!("for (auto &row : {name}) for (auto &&cell : row) cell = {value};")
        }
        (true, _) => format!("memset({name}, {value}, sizeof({name}));"),
        (false, _) => format!("__builtin_memset({name}, {value}, sizeof({name}));"),
    };
    let is_plain = levels.iter().all(|&level| level == Level::Array) || levels[..] == [Level::Container; 2];
    match levels.len() {
        0 if regex("^(std::)?(priority_queue|queue|stack)<").is_match(sort) => {
            vec![format!("while (!{name}.empty()) {name}.pop();")]
        }
        1 if levels[0] == Level::Container => vec![format!("{name}.clear();")],
        2.. if is_plain && variable.holds_numbers() => vec![filled(0), filled(-1)],
        _ => Vec::new(),
    }
}
