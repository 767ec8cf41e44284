//! Edits that add a forgotten step: a count that never goes up, or a choice that is never undone.

use super::Proposals;
use super::statements::{Gap, body_of, is_jump};
use crate::toolchain::messages::regex;
use crate::toolchain::tree::{Node, Variable};

const UNDO: u32 = 25;
const COUNT: u32 = 27;

pub(super) fn propose(proposals: &mut Proposals) {
    let is_over = proposals.is_over;
    proposals.variables.all.iter().take_while(|_| !is_over()).for_each(|variable| count(proposals, variable));
    for &statement in
        proposals.nodes.iter().filter(|node| node.is_statement() && node.parent().is_some_and(Node::is_block))
    {
        undo(proposals, statement);
        take(proposals, statement);
    }
}

fn add(proposals: &mut Proposals, cost: u32, gap: Gap, statement: &str) {
    let statement = format!("{statement}{}", if proposals.tree.is_python() { "" } else { ";" });
    gap.adding(proposals.tree, &statement, "").into_iter().for_each(|patch| proposals.add(cost, [patch]));
}

/// A number that starts at 0, 1 or -1 and is never changed goes up in some loop.
fn count(proposals: &mut Proposals, variable: &Variable) {
    let (variables, nodes) = (proposals.variables, proposals.nodes);
    let is_own = |name: Node| variables.find(name).is_some_and(|known| std::ptr::eq(known, variable));
    let changes = nodes.iter().filter(|&&node| {
        node != variable.origin && !node.field("right").is_some_and(Node::is_number) || node.operator() != "="
    });
    let is_changed =
        changes.filter_map(|node| node.target()).any(|target| target.descendants().into_iter().any(is_own));
    let starts_small =
        variable.value.map_or(variable.origin.is("assignment"), |value| matches!(value.text(), "0" | "1" | "-1"));
    if is_changed || !starts_small || variable.is_constant || variable.sort != "int" {
        return;
    }
    let step = format!("{}{}", variable.name, if proposals.tree.is_python() { " += 1" } else { "++" });
    for &owner in
        nodes.iter().filter(|node| node.is_loop() || node.is("if_statement") && node.ancestors().any(Node::is_loop))
    {
        let body = body_of(owner);
        let gaps = [
            body.iter().rfind(|&&last| !is_jump(last)).map(|&last| Gap::After(last)),
            body.first().map(|&first| Gap::Before(first)),
        ];
        for gap in gaps.into_iter().flatten() {
            if variables.visible(gap.neighbour(), false).iter().any(|known| std::ptr::eq(*known, variable)) {
                add(proposals, COUNT, gap, &step);
            }
        }
    }
}

/// After a function calls itself, what the statements above that call did is taken back.
fn undo(proposals: &mut Proposals, call: Node) {
    let function = call.ancestors().find(|outer| outer.is_function());
    let name = function.and_then(|function| function.field("name declarator")?.names().next());
    if !call.is("expression_statement") || !call.names().any(|called| Some(called) == name) {
        return;
    }
    let above = call.parent().map_or(Vec::new(), Node::children).into_iter().take_while(|&statement| statement != call);
    for done in above.filter(|statement| statement.is("expression_statement")) {
        let added = regex(r"^(\w+)\.(append|push_back|emplace_back|add)\(").captures(done.text());
        let marked = regex(r"^(\w+\[.*\])\s*=\s*(true|True|1);?$").captures(done.text());
        let statement = match (added, marked) {
            (Some(found), _) if &found[2] == "append" => format!("{}.pop()", &found[1]),
            (Some(found), _) if proposals.tree.is_cpp => format!("{}.pop_back()", &found[1]),
            (Some(found), _) if !proposals.tree.is_python() => format!("{0}.remove({0}.size() - 1)", &found[1]),
            (_, Some(found)) => format!(
                "{} = {}",
                &found[1],
                found[2].replace("true", "false").replace("True", "False").replace('1', "0")
            ),
            _ => continue,
        };
        add(proposals, UNDO, Gap::After(call), &statement);
    }
}

/// In C++, looking at a queue's first item does not take it out.
fn take(proposals: &mut Proposals, statement: Node) {
    let is_plain = proposals.tree.is_cpp && (statement.is_declaration() || statement.is("expression_statement"));
    let Some(found) = is_plain.then(|| regex(r"(\w+)\.(front|top)\(\)").captures(statement.text())).flatten() else {
        return;
    };
    let is_queue = |known: &Variable| known.name == &found[1] && regex("queue<|stack<").is_match(&known.sort);
    if proposals.variables.all.iter().any(is_queue) {
        add(proposals, UNDO, Gap::After(statement), &format!("{}.pop()", &found[1]));
    }
}
