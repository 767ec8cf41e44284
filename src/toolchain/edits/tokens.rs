//! Edits of operators, constants and conditions.

use super::{Patch, Proposals};
use crate::toolchain::messages::regex;
use crate::toolchain::tree::Node;

const BOUNDARY: u32 = 10;
const DROPPED_ONE: u32 = 13;
const CONSTANT: u32 = 14;
const OPERATOR: u32 = 20;
const OFF_BY_ONE: u32 = 24;
const DROPPED_CONDITION: u32 = 26;
const UNLIKELY: u32 = 34;

/// Each operator or name, with the likeliest stand-in for it, and then the others.
#[rustfmt::skip]
const STAND_INS: &[(&str, u32, &str)] = &[
    ("<", BOUNDARY, "<= > >= == !="), ("<=", BOUNDARY, "< >= > =="),
    (">", BOUNDARY, ">= < <= == !="), (">=", BOUNDARY, "> <= < =="),
    ("==", OPERATOR - 2, "!= >= <= > <"), ("!=", OPERATOR - 2, "== > <"),
    ("+", OPERATOR - 2, "-"), ("-", OPERATOR - 2, "+"), ("*", OPERATOR, "/"), ("/", OPERATOR, "% *"),
    ("//", OPERATOR, "% *"), ("%", OPERATOR, "/"),
    ("&&", OPERATOR - 2, "||"), ("||", OPERATOR - 2, "&&"), ("and", OPERATOR - 2, "or"), ("or", OPERATOR - 2, "and"),
    ("+=", OPERATOR - 2, "= -="), ("-=", OPERATOR - 2, "+= ="), ("=", OPERATOR, "+="),
    ("++", OPERATOR, "--"), ("--", OPERATOR, "++"), ("in", OPERATOR, "not in"), ("not in", OPERATOR, "in"),
];
#[rustfmt::skip]
const TWINS: &[[&str; 2]] = &[
    ["true", "false"], ["True", "False"], ["min", "max"], ["any", "all"], ["pop", "popleft"],
    ["append", "appendleft"], ["pollFirst", "pollLast"], ["addFirst", "addLast"], ["peekFirst", "peekLast"],
    ["removeFirst", "removeLast"], ["offerFirst", "offerLast"],
];
/// Only a deque has both of each pair.
const DEQUE_TWINS: &[[&str; 2]] = &[["front", "back"], ["pop_front", "pop_back"], ["push_front", "push_back"]];

pub(super) fn propose(proposals: &mut Proposals, node: Node) {
    if node.is_binary() || node.is_assignment() || node.is("update_expression") {
        operators(proposals, node);
    }
    if node.is_number() || node.is("preproc_arg") {
        constants(proposals, node);
    }
    if node.is("identifier field_identifier true false") {
        twins(proposals, node);
    }
    if node.is("not_operator") || node.is("unary_expression unary_operator") && matches!(node.operator(), "!" | "-") {
        node.children().into_iter().for_each(|inner| proposals.replace(OPERATOR, node, inner.text()));
    }
    drop_an_operand(proposals, node);
    off_by_one(proposals, node);
    negate(proposals, node);
    if proposals.tree.is_python() {
        own_rows(proposals, node);
    }
}

fn is_logical(node: Node) -> bool {
    matches!(node.operator(), "&&" | "||" | "and" | "or")
}

fn operators(proposals: &mut Proposals, node: Node) {
    let (is_python, operands) = (proposals.tree.is_python(), node.children());
    let sorts: Vec<Option<&str>> = operands.iter().map(|&operand| proposals.variables.sort_of(operand)).collect();
    let is_number = |sort: &Option<&str>| matches!(sort, Some("int" | "long" | "longlong" | "ll" | "char" | "double"));
    let has_text = operands.iter().any(|operand| operand.descendants().iter().any(|inner| inner.is("string_literal")));
    // Another logical operator binds otherwise, so it changes the whole chain.
    let chain = node.ancestors().take_while(|&outer| is_logical(node) && is_logical(outer)).last().unwrap_or(node);
    for token in node.parts() {
        let Some(&(old, cost, stand_ins)) = STAND_INS.iter().find(|entry| entry.0 == token.kind()) else { continue };
        let stand_ins = if old == "in" { vec![stand_ins] } else { stand_ins.split(' ').collect() };
        for (rank, new) in stand_ins.into_iter().enumerate() {
            let needs_numbers = matches!(old, "=" | "+" | "+=") || matches!(old, "==" | "!=") && rank > 0;
            let are_numbers = if old == "=" { is_number(&sorts[0]) } else { sorts.iter().any(is_number) };
            let is_unassigned = || proposals.variables.find(operands[0]).is_some_and(|variable| variable.is_guarded);
            if !(needs_numbers && (has_text || !are_numbers) || old == "=" && is_unassigned()) {
                let new = if is_python && new == "/" { "//" } else { new };
                let cost = if rank == 0 { cost } else { OPERATOR + 2 * rank as u32 };
                proposals.add(cost, [Patch::within(chain, token.range(), new)]);
            }
        }
        if is_python && old == "/" {
            proposals.replace(BOUNDARY, token, "//");
        }
        // A test where an assignment was meant, and the other way round.
        let is_whole_statement = node.parent().is_some_and(|parent| parent.is("expression_statement"));
        if old == "==" && is_whole_statement || old == "=" && !is_whole_statement && !is_python && is_tested(node) {
            proposals.add(BOUNDARY, [Patch::within(node, token.range(), if old == "=" { "==" } else { "=" })]);
        }
    }
}

fn is_tested(node: Node) -> bool {
    node.parent().is_some_and(|parent| is_logical(parent) || parent.is_field("condition"))
}

fn constants(proposals: &mut Proposals, node: Node) {
    let signed =
        node.parent().filter(|parent| parent.is("unary_operator unary_expression") && parent.operator() == "-");
    let node = signed.unwrap_or(node);
    let Ok(value) = node.text().trim().parse::<i32>().map(i64::from) else { return };
    let is_operand = node.parent().is_some_and(|parent| matches!(parent.operator(), "+" | "-") && parent.is_binary());
    let is_length = node.is_field("size") || node.parent().is_some_and(|parent| parent.is("dimensions_expr"));
    let mut others = vec![(CONSTANT + 1, value + 1), (CONSTANT + 1, value - 1)];
    if is_length {
        others = vec![(OFF_BY_ONE, value + 1), (UNLIKELY, value + 2)];
    } else {
        others.extend((value.abs() == 1 && !is_operand).then_some((CONSTANT, -value)));
        // A first "best so far" that real answers exceed.
        others.extend((value >= 100 && !is_operand).then_some((OPERATOR, 1_000_000_000)));
        others.extend([value + 2, value - 2, 0, 1].map(|other| (UNLIKELY, other)));
    }
    let range = node.start()..node.start() + node.text().trim_end().len();
    for (cost, other) in others {
        if i32::try_from(other).is_ok() && (other >= 0 || value <= 1 && !is_operand) {
            proposals.add(cost, [Patch::within(node, range.clone(), other.to_string())]);
        }
    }
}

fn twins(proposals: &mut Proposals, node: Node) {
    let tree = proposals.tree;
    let pairs = TWINS.iter().chain(DEQUE_TWINS.iter().filter(|_| tree.text.contains("deque<")));
    let twin = pairs.filter_map(|pair| Some(pair[1 - pair.iter().position(|&name| name == node.text())?])).next();
    let Some(twin) = twin.filter(|twin| tree.is_python() || !matches!(*twin, "popleft" | "appendleft")) else { return };
    if node.is("true false") {
        // Java needs `while (true)` to stay a constant.
        let is_endless = node.ancestors().take(2).any(Node::is_loop) || tree.is_python() && node.is_field("condition");
        if !is_endless {
            proposals.replace(CONSTANT + 2, node, twin);
        }
    } else if let Some(call) = node.ancestors().take(2).find(|outer| outer.is_call())
        && call.field("arguments").is_some_and(|arguments| node.end() <= arguments.start())
    {
        proposals.add(OPERATOR - 2, [Patch::within(call, node.range(), twin)]);
        if twin == "popleft" {
            proposals.add(OPERATOR, [Patch::within(call, node.start()..call.end(), "pop(0)")]);
        }
    }
}

/// One side of `a && b`, or the `+ 1` of `a + 1`.
fn drop_an_operand(proposals: &mut Proposals, node: Node) {
    let [left, right] = node.children()[..] else { return };
    if is_logical(node) {
        proposals.replace(DROPPED_CONDITION, node, left.text());
        proposals.replace(if is_logical(left) { UNLIKELY } else { DROPPED_CONDITION }, node, right.text());
    } else if node.is_binary()
        && matches!(node.operator(), "+" | "-" | "*")
        && proposals.variables.sort_of(left) == Some("int")
    {
        proposals.replace(if right.text() == "1" { DROPPED_ONE } else { UNLIKELY }, node, left.text());
    }
}

fn off_by_one(proposals: &mut Proposals, node: Node) {
    let Some(parent) = node.parent().filter(|_| !node.is_written()) else { return };
    let is_in_range = || parent.parent().and_then(|call| call.field("function")).is_some_and(|f| f.text() == "range");
    let is_compared = parent.is("comparison_operator") || matches!(parent.operator(), "<" | "<=" | ">" | ">=" | "==");
    let is_printed = parent.operator() == "<<" && node.is_field("right");
    let cost = match parent.kind() {
        "argument_list" if is_in_range() => CONSTANT + 2,
        "return_statement" => OPERATOR - 2,
        "dimensions_expr" => OFF_BY_ONE,
        _ if is_compared || is_printed => OFF_BY_ONE,
        _ if node.is_field("right") && parent.is_assignment() => OFF_BY_ONE,
        "init_declarator" | "variable_declarator" if node.is_field("value") => OFF_BY_ONE,
        "argument_list" | "tuple" | "initializer_list" | "array_initializer" | "expression_list" | "list" => {
            OFF_BY_ONE + 4
        }
        "subscript_argument_list" => DROPPED_CONDITION + 4,
        _ if node.is_field("subscript index") => DROPPED_CONDITION + 4,
        _ => return,
    };
    let has_constant = node.field("right").is_some_and(Node::is_number) && matches!(node.operator(), "+" | "-");
    let is_constant = node.descendants().iter().all(|inner| !inner.is("identifier"));
    if proposals.variables.sort_of(node) == Some("int") && !has_constant && !is_constant {
        for sign in ['+', '-'] {
            proposals.replace(cost, node, format!("{} {sign} 1", node.text()));
        }
    }
}

/// A condition that is one name, cell or call.
fn negate(proposals: &mut Proposals, node: Node) {
    let is_plain = node.is("identifier") || node.is_call() || node.subscript().is_some();
    if is_plain
        && (is_tested(node) && !node.parent().is_some_and(|p| p.is_binary() && !is_logical(p))
            || node.is_field("condition"))
    {
        let is_inside = node.parent().is_some_and(|p| p.is_call() || p.subscript().is_some() || p.operator() == "!");
        if !is_inside {
            let not = if proposals.tree.is_python() { "not " } else { "!" };
            proposals.replace(OPERATOR, node, format!("{not}{}", node.text()));
        }
    }
}

/// Python's `[[0] * n] * n` and `board[:]` share their rows.
fn own_rows(proposals: &mut Proposals, node: Node) {
    const SHARED_ROWS: u32 = 5;
    if let (true, Some(list), Some(count)) = (node.operator() == "*", node.field("left"), node.field("right"))
        && let [row] = list.children()[..]
        && list.is("list")
        && row.descendants().iter().any(|inner| inner.is("list"))
    {
        let count = if count.is("parenthesized_expression") { count.children().pop().unwrap_or(count) } else { count };
        proposals.replace(SHARED_ROWS, node, format!("[{} for _ in range({})]", row.text(), count.text()));
    }
    let is_passed = node.is_field("right") || node.parent().is_some_and(|parent| parent.is("argument_list"));
    let shallow = regex(r"^(?:(\w+)(?:\[:\]|\.copy\(\))?|(?:list|copy|copy\.copy)\((\w+)\))$");
    let copied = is_passed.then(|| shallow.captures(node.text())).flatten();
    if let Some(name) = copied.and_then(|found| found.get(1).or(found.get(2))).map(|name| name.as_str())
        && proposals.variables.all.iter().any(|known| known.name == name && known.levels.len() >= 2)
    {
        let cost = if node.is("identifier") { OPERATOR } else { SHARED_ROWS };
        proposals.replace(cost, node, format!("[row[:] for row in {name}]"));
        proposals.replace(cost + 1, node, format!("[[cell[:] for cell in row] for row in {name}]"));
    }
}
