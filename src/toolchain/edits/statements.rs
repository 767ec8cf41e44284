//! Edits that remove, move or indent a statement.

use super::{Effect, Patch, Proposals};
use crate::toolchain::tree::{Node, Tree};

const OTHER_JUMP: u32 = 18;
const INDENTED: u32 = 22;
const MOVED: u32 = 30;
const REMOVED: u32 = 32;
/// A statement moves past at most so many others.
const FARTHEST_MOVE: usize = 3;

/// A place for a new statement: beside one that stands in a block.
#[derive(Clone, Copy)]
pub(super) enum Gap<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

impl<'a> Gap<'a> {
    pub(super) fn neighbour(self) -> Node<'a> {
        let (Self::Before(node) | Self::After(node)) = self;
        node
    }

    /// `statement` is written as if it stood at `indent`.
    pub(super) fn adding(self, tree: &Tree, statement: &str, indent: &str) -> Option<Patch> {
        let node = self.neighbour();
        let (own, text) = (node.indent(), statement.replace(&format!("\n{indent}"), &format!("\n{}", node.indent())));
        let (offset, text) = match self {
            Self::Before(_) if node.starts_line() => (tree.line_start(node.start()), format!("{own}{text}\n")),
            Self::After(_) if node.starts_line() && node.ends_line() => {
                let end = tree.line_end(node.end());
                (end, format!("{}{own}{text}\n", if tree.text[..end].ends_with('\n') { "" } else { "\n" }))
            }
            _ if tree.is_python() => return None,
            Self::Before(_) => (node.start(), format!("{text} ")),
            Self::After(_) => (node.end(), format!(" {text}")),
        };
        let between = if let Self::Before(_) = self { node.start() } else { node.end() };
        Some(Patch { range: offset..offset, text, effect: Effect::Adds(between, statement.to_owned()) })
    }
}

/// The statements in the braces or the indented block of a function, a loop or an `if`.
pub(super) fn body_of(node: Node) -> Vec<Node> {
    node.field("body consequence").filter(|body| body.is_block()).map_or(Vec::new(), Node::children)
}

pub(super) fn is_jump(node: Node) -> bool {
    node.is_simple() && !node.is("expression_statement")
}

pub(super) fn propose(proposals: &mut Proposals, node: Node) {
    let is_python = proposals.tree.is_python();
    if is_python && node.is("elif_clause") {
        proposals.add(MOVED, [Patch::within(node, node.start()..node.start() + 2, "")]);
    }
    if !node.is_statement() {
        return;
    }
    let end = if is_python { "" } else { ";" };
    if node.ancestors().any(Node::is_loop)
        && !node.ancestors().any(|outer| outer.is("switch_statement switch_expression"))
    {
        match node.kind() {
            "break_statement" => proposals.replace(OTHER_JUMP, node, format!("continue{end}")),
            "continue_statement" => proposals.replace(OTHER_JUMP, node, format!("break{end}")),
            "return_statement" if node.children().is_empty() => {
                proposals.replace(MOVED, node, format!("continue{end}"))
            }
            "if_statement" => {
                let last = body_of(node).pop().filter(|&last| !is_jump(last));
                for jump in ["break", "continue"] {
                    let added =
                        last.and_then(|last| Gap::After(last).adding(proposals.tree, &format!("{jump}{end}"), ""));
                    added.into_iter().for_each(|patch| proposals.add(REMOVED + 2, [patch]));
                }
            }
            _ => {}
        }
    }
    let Some(block) = node.parent().filter(|parent| parent.is_block()) else { return };
    let siblings = block.children();
    let place = siblings.iter().position(|&sibling| sibling == node).unwrap_or_default();
    if is_python && node.is("if_statement") && place > 0 && siblings[place - 1].is("if_statement") {
        proposals.add(INDENTED + 2, [Patch::within(node, node.start()..node.start(), "el")]);
    }
    let Some(removal) = removal(proposals, node, siblings.len()) else { return };
    if node.is_simple() || node.is("if_statement") && node.field("alternative").is_none() {
        proposals.add(REMOVED, [removal.clone()]);
    }
    for (cost, gap) in destinations(block, &siblings, place) {
        let added = gap.adding(proposals.tree, node.text(), node.indent());
        if let Some(added) = added.filter(|_| can_stand(proposals, node, gap)) {
            proposals.add(cost + if node.is_simple() { 0 } else { 2 }, [removal.clone(), added]);
        }
    }
}

/// `None` for a statement without which the program would not compile.
fn removal(proposals: &Proposals, node: Node, siblings: usize) -> Option<Patch> {
    let tree = proposals.tree;
    let targets = node.descendants().into_iter().filter_map(Node::target);
    let mut assigned = targets.map(|target| target.field("field").unwrap_or(target).text());
    let is_needed = node.is_declaration()
        || assigned.any(|name| proposals.variables.all.iter().any(|known| known.name == name && known.is_guarded))
        || !tree.is_python() && node.parent()?.parent()?.is_function() && (is_jump(node) || node.is("while_statement"));
    let (range, text) = match node.starts_line() && node.ends_line() {
        _ if is_needed => return None,
        true if siblings > 1 || !tree.is_python() => (tree.line_start(node.start())..tree.line_end(node.end()), ""),
        _ => (node.range(), if tree.is_python() { "pass" } else { "" }),
    };
    Some(Patch { range, text: text.to_owned(), effect: Effect::Removes(node.range()) })
}

fn destinations<'a>(block: Node<'a>, siblings: &[Node<'a>], place: usize) -> Vec<(u32, Gap<'a>)> {
    let (before, after) = (&siblings[..place], &siblings[place + 1..]);
    let mut gaps = Vec::new();
    // Out of its own block, by one level or two.
    let owners = block
        .ancestors()
        .take_while(|outer| !outer.is_function())
        .filter(|outer| outer.is_statement() && outer.parent().is_some_and(Node::is_block));
    for (owner, extra) in owners.zip([0, 6]) {
        gaps.push((extra + if after.is_empty() { INDENTED } else { MOVED + 4 }, Gap::After(owner)));
        gaps.push((extra + if before.is_empty() { INDENTED + 2 } else { MOVED + 4 }, Gap::Before(owner)));
    }
    // Into the end of the blocks above it, or the start of those below.
    let last_inside = |outer: &Node<'a>| body_of(outer.fields("alternative").pop().unwrap_or(*outer)).pop();
    let ends =
        std::iter::successors(before.last().filter(|above| !above.is_function()).and_then(last_inside), last_inside);
    gaps.extend(ends.zip([INDENTED, INDENTED + 6]).map(|(last, cost)| (cost, Gap::After(last))));
    for (&below, distance) in after.iter().take(FARTHEST_MOVE).zip(0..) {
        let first = body_of(below).first().copied();
        gaps.extend(first.map(|first| (INDENTED - 1 + 2 * distance, Gap::Before(first))));
        gaps.push((MOVED + 2 * distance, Gap::After(below)));
    }
    let above = before.iter().rev().take(FARTHEST_MOVE).zip(0..);
    gaps.extend(above.map(|(&above, distance)| (MOVED + 2 * distance, Gap::Before(above))));
    gaps
}

/// Whether the statement's variables and jumps mean something in the gap, and can be reached there.
fn can_stand(proposals: &Proposals, statement: Node, gap: Gap) -> bool {
    let (neighbour, is_after) = (gap.neighbour(), matches!(gap, Gap::After(_)));
    let inner = statement.descendants();
    let has_stray_jump = inner.iter().any(|node| node.is("break_statement continue_statement"))
        && !statement.is_loop()
        && !neighbour.ancestors().any(Node::is_loop);
    let visible = proposals.variables.visible(neighbour, is_after);
    let is_known = |name: &Node| {
        proposals.variables.find(*name).is_none_or(|own| {
            statement.range().contains(&own.origin.start()) || visible.iter().any(|known| std::ptr::eq(*known, own))
        })
    };
    let leaves_dead_code = is_jump(if is_after { neighbour } else { statement });
    !has_stray_jump
        && !leaves_dead_code
        && inner.iter().filter(|node| node.is("identifier") && !node.is_field("field")).all(is_known)
}
