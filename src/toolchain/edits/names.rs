//! Edits that put one variable for another, or let two values change places.

use super::{Patch, Proposals, patched};
use crate::toolchain::tree::{Node, Variable};

const SWAPPED_INDICES: u32 = 12;
const SIMILAR_NAME: u32 = 16;
const SWAPPED_ITEMS: u32 = 19;
const NEARBY_NAME: u32 = 30;
const OTHER_NAME: u32 = 40;
/// A name is nearby if it stands within so many lines.
const NEARBY_LINES: usize = 2;
/// So many other names are tried in the place of one.
const MOST_NAMES: usize = 16;

pub(super) fn propose(proposals: &mut Proposals, node: Node) {
    if let Some((row, col)) = node.subscript().and_then(|(array, col)| Some((array.subscript()?.1, col))) {
        swap(proposals, SWAPPED_INDICES, row, col);
    }
    other_cell(proposals, node);
    if node.is("argument_list tuple list expression_list pattern_list initializer_list array_initializer") {
        node.children().windows(2).for_each(|pair| swap(proposals, SWAPPED_ITEMS, pair[0], pair[1]));
    }
    if let [left, right] = node.children()[..] {
        match node.operator() {
            "-" if node.is_binary() && !left.is_binary() => swap(proposals, NEARBY_NAME, left, right),
            ">>" if left.operator() == ">>" => {
                left.field("right").into_iter().for_each(|first| swap(proposals, SWAPPED_ITEMS, first, right))
            }
            _ => {}
        }
    }
    if node.is("array_creation_expression")
        && let [rows, cols, ..] = node.fields("dimensions")[..]
        && let (Some(rows), Some(cols)) = (rows.children().pop(), cols.children().pop())
    {
        swap(proposals, SWAPPED_INDICES, rows, cols);
    }
    if node.is_field("field attribute") {
        other_field(proposals, node);
    } else if node.is("identifier") && !node.is_field("name declarator function") {
        other_variable(proposals, node);
    }
}

fn swap(proposals: &mut Proposals, cost: u32, one: Node, other: Node) {
    // The arguments of `scanf` are addresses.
    let [one, other] =
        [one, other].map(|node| node.field("argument").filter(|_| node.operator() == "&").unwrap_or(node));
    let sort = proposals.variables.sort_of(one);
    if proposals.tree.is_python() || sort.is_some() && sort == proposals.variables.sort_of(other) {
        proposals.add(cost, [Patch::replacing(one, other.text()), Patch::replacing(other, one.text())]);
    }
}

/// In a condition, the cell of the same array that the statements below it write. A copied test often lacks that.
fn other_cell(proposals: &mut Proposals, cell: Node) {
    let (array, depth) = cell.indexed();
    let is_whole = depth >= 2 && !cell.is_field("value argument array");
    let Some(test) = cell.ancestors().find(|outer| is_whole && outer.is_field("condition")) else { return };
    let below = test.parent().map_or(Vec::new(), Node::descendants).into_iter().filter_map(Node::target);
    let is_same_array = |other: &Node| other.indexed().0.text() == array.text() && other.indexed().1 == depth;
    let visible = proposals.variables.visible(cell, false);
    let is_known = |other: &Node| other.names().all(|name| visible.iter().any(|known| known.name == name));
    let others: Vec<Node> = below.filter(is_same_array).filter(is_known).collect();
    others.into_iter().for_each(|other| proposals.replace(SWAPPED_INDICES + 1, cell, other.text()));
}

fn other_field(proposals: &mut Proposals, name: Node) {
    let (Some(access), variables) = (name.parent(), proposals.variables) else { return };
    let fields = || variables.all.iter().filter(|known| known.is_field() && !known.is_guarded);
    // Which struct is meant is not known, so the other field must be in all that have this one.
    let is_sibling = |other: &&Variable| {
        let is_beside = |own: &Variable| {
            fields().any(|known| {
                known.name == other.name && known.origin.parent() == own.origin.parent() && known.sort == own.sort
            })
        };
        let mut owners = fields().filter(|own| own.name == name.text()).peekable();
        owners.peek().is_some() && owners.all(is_beside)
    };
    let others: Vec<&str> = match name.text() {
        "first" => vec!["second"],
        "second" => vec!["first"],
        _ => fields().filter(is_sibling).map(|known| known.name).collect(),
    };
    for other in others {
        proposals.add(SIMILAR_NAME + 2, [Patch::within(access, name.range(), other)]);
    }
}

fn other_variable(proposals: &mut Proposals, name: Node) {
    let variables = proposals.variables;
    let is_bound = |parent: Node| {
        parent.is("parameters lambda_parameters global_statement structured_binding_declarator reference_declarator")
    };
    let Some(own) = variables.find(name).filter(|_| !name.parent().is_some_and(is_bound)) else { return };
    let is_assigned = name.is_written();
    let is_nearby = |other: &str| {
        proposals.lines.get(other).into_iter().flatten().any(|line| line.abs_diff(name.line()) <= NEARBY_LINES)
    };
    // Nobody compares a thing with itself.
    let compared = name.ancestors().find(|outer| outer.is_binary()).map_or(Vec::new(), Node::children);
    let is_pointless = |other: &str| match compared[..] {
        [left, right] => {
            let patch = [Patch::replacing(name, other)];
            let [left, right] = [left, right].map(|side| patched(&proposals.tree.text, side.range(), &patch));
            left == right
        }
        _ => false,
    };
    let fits = |other: &&Variable| {
        !is_pointless(other.name)
            && other.sort == own.sort
            && other.name != "_"
            && !(is_assigned && (other.is_constant || own.is_guarded || other.is_guarded))
    };
    let cost = |other: &Variable| match (are_alike(own.name, other.name), is_nearby(other.name)) {
        (true, true) => SIMILAR_NAME,
        _ if other.origin == own.origin => SIMILAR_NAME + 1,
        (true, false) => NEARBY_NAME - 3,
        (false, true) => NEARBY_NAME,
        (false, false) => OTHER_NAME,
    };
    let mut others: Vec<_> =
        variables.visible(name, false).into_iter().filter(fits).map(|other| (cost(other), other.name)).collect();
    others.sort_unstable();
    others.into_iter().take(MOST_NAMES).for_each(|(cost, other)| proposals.replace(cost, name, other));
}

/// As `nx` and `ny`, or `x` and `next_x`. Of single letters, only those that come in pairs.
fn are_alike(one: &str, other: &str) -> bool {
    const PAIRS: [&str; 7] = ["xy", "ijk", "nm", "rc", "hw", "ab", "lr"];
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    if one.len() == 1 && other.len() == 1 {
        return PAIRS.iter().any(|pair| pair.contains(&one) && pair.contains(&other));
    }
    let turned = one.replace("row", "#").replace("col", "row").replace('#', "col");
    strsim::levenshtein(&one, &other) == 1 || one.ends_with(&other) || other.ends_with(&one) || turned == other
}
