//! Edits that add a forgotten statement of a search: the mark on a cell that joins it, or on its first cell.

use super::Proposals;
use super::statements::{Gap, body_of};
use crate::toolchain::tree::Node;

const MARK: u32 = 28;

pub(super) fn propose(proposals: &mut Proposals, node: Node) {
    if node.is("if_statement") && node.is_statement() {
        tested_cell(proposals, node);
    } else if node.operator() == "=" {
        first_cell(proposals, node);
    }
}

fn add(proposals: &mut Proposals, gap: Gap, cell: &str, value: &str) {
    let statement = format!("{cell} = {value}{}", if proposals.tree.is_python() { "" } else { ";" });
    gap.adding(proposals.tree, &statement, "").into_iter().for_each(|patch| proposals.add(MARK, [patch]));
}

/// After `if (!seen[r][c])`, or after a test that follows it, the cell gets a value.
fn tested_cell(proposals: &mut Proposals, test: Node) {
    let (tree, body) = (proposals.tree, body_of(test));
    let only = if body.len() == 1 { body.first().copied() } else { test.field("consequence") };
    let later: Vec<Node> = match only.is_some_and(|only| only.is("continue_statement")) {
        true => test.parent().filter(|parent| parent.is_block()).map_or(Vec::new(), Node::children),
        false => body,
    };
    let later: Vec<Node> = later.into_iter().filter(|statement| statement.start() > test.start()).collect();
    let is_test = |statement: &&Node| statement.is("if_statement");
    let inner = later
        .iter()
        .filter(is_test)
        .filter_map(|&inner| body_of(inner).first().copied().filter(|first| !first.is("continue_statement")));
    let after_tests = later.iter().find(|statement| !is_test(statement)).copied();
    let gaps: Vec<Gap> = later.first().copied().into_iter().chain(after_tests).chain(inner).map(Gap::Before).collect();
    for cell in test.field("condition").map_or(Vec::new(), Node::descendants) {
        let (array, depth) = cell.indexed();
        let whole = proposals.variables.find(array).filter(|known| depth >= 2 && known.levels.len() == depth);
        let values: &[&str] = match whole.map(|known| &*known.element) {
            Some("bool" | "boolean") => &["true", "false"],
            Some("int") if tree.is_python() && tree.text.contains("False") => &["True", "0", "1"],
            Some("int") => &["1", "0"],
            _ => &[],
        };
        for (&gap, value) in gaps.iter().flat_map(|gap| values.iter().map(move |value| (gap, value))) {
            add(proposals, gap, cell.text(), value);
        }
    }
}

/// A loop marks `seen[r][c]`, so the cell that it starts from gets the mark before it.
fn first_cell(proposals: &mut Proposals, mark: Node) {
    let (Some(cell), Some(value)) = (mark.field("left"), mark.field("right")) else { return };
    let ((array, depth), variables) = (cell.indexed(), proposals.variables);
    let is_in_block = |outer: &Node| outer.is_statement() && outer.parent().is_some_and(Node::is_block);
    let Some(search) = mark.ancestors().find(|outer| outer.is("while_statement")).filter(is_in_block) else { return };
    let visible = variables.visible(search, false);
    let is_visible = |node: Node| node.names().all(|name| visible.iter().any(|known| known.name == name));
    if depth != 2 || !is_visible(array) {
        return;
    }
    // Two numbers side by side just above the loop, as in `q.push({r, c})`.
    let lists =
        proposals.nodes.iter().filter(|node| node.is("argument_list tuple list initializer_list array_initializer"));
    let above = lists.filter(|list| list.end() < search.start() && list.line() + 6 > search.line());
    let is_index = |node: Node| is_visible(node) && !node.is_call() && variables.sort_of(node) == Some("int");
    let pairs = above.filter_map(|list| match list.children()[..] {
        [row, col, ..] if is_index(row) && is_index(col) => Some((row.text(), col.text())),
        _ => None,
    });
    let values = match value.names().next() {
        None => vec![value.text()],
        Some(_) if variables.sort_of(cell) == Some("int") => vec!["0", "1"],
        Some(_) => Vec::new(),
    };
    for (row, col) in pairs.chain([("0", "0"), ("1", "1")]).collect::<Vec<_>>() {
        values
            .iter()
            .for_each(|value| add(proposals, Gap::Before(search), &format!("{}[{row}][{col}]", array.text()), value));
    }
}
