//! Small edits of a source, such as a person makes to mend a slip. Nothing here knows a problem.
//!
//! Each edit has a cost, which is low for a slip that is common. `tokens`, `names` and `statements` change
//! what is there, and `resets`, `marks` and `steps` add what was forgotten.

mod changes;
mod hazards;
mod marks;
mod names;
mod resets;
mod statements;
mod steps;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use changes::Change;

use super::messages::regex;
use super::tree::{Node, Tree, Variables};
use crate::exec::IsCancelled;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// Only the cheapest are kept, since a Java method that holds them all must stay below 64 KB.
const MOST_EDITS: usize = 2000;
/// The arguments of these calls are no part of a solution.
const SET_UP: &str = r"\b(tie|sync_with_stdio|setrecursionlimit)$";

#[derive(Clone)]
pub(crate) struct Edit {
    pub cost: u32,
    /// The first line that it touches, from 1.
    pub line: usize,
    pub(super) patches: Vec<Patch>,
}

/// One stretch of the text, and what takes its place.
#[derive(Clone)]
pub(super) struct Patch {
    pub range: Range<usize>,
    pub text: String,
    pub effect: Effect,
}

/// What a patch does to the tree. Each range is a node's.
#[derive(Clone)]
pub(super) enum Effect {
    /// It changes nothing outside this node.
    Within(Range<usize>),
    Removes(Range<usize>),
    /// It adds this statement at this offset, which is between two others.
    Adds(usize, String),
}

impl Patch {
    fn replacing(node: Node, text: impl Into<String>) -> Self {
        Self::within(node, node.range(), text)
    }

    fn within(outer: Node, range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into(), effect: Effect::Within(outer.range()) }
    }
}

/// The part of `text` in `range`, with those of the patches that lie in it.
pub(super) fn patched(text: &str, range: Range<usize>, patches: &[Patch]) -> String {
    let mut patches: Vec<&Patch> = patches.iter().filter(|patch| patch.range.end <= range.end).collect();
    patches.sort_by_key(|patch| (patch.range.start, patch.range.end));
    let (mut result, mut done) = (String::new(), range.start);
    for patch in patches {
        if let Some(kept) = text.get(done..patch.range.start) {
            result.extend([kept, &patch.text]);
            done = patch.range.end;
        }
    }
    result + &text[done..range.end]
}

struct Proposals<'a> {
    tree: &'a Tree,
    variables: &'a Variables<'a>,
    nodes: &'a [Node<'a>],
    /// The lines on which each name stands.
    lines: HashMap<&'a str, Vec<usize>>,
    is_over: IsCancelled<'a>,
    edits: Vec<Edit>,
}

impl Proposals<'_> {
    fn add(&mut self, cost: u32, patches: impl Into<Vec<Patch>>) {
        let patches: Vec<Patch> = patches.into();
        let line = patches.first().map_or(0, |patch| self.tree.line_at(patch.range.start));
        self.edits.push(Edit { cost, line, patches });
    }

    fn replace(&mut self, cost: u32, node: Node, text: impl Into<String>) {
        self.add(cost, [Patch::replacing(node, text)]);
    }
}

impl Tree {
    /// The cheapest first. No two give the same text. It stops short once it `is_over`.
    pub(crate) fn edits(&self, is_over: IsCancelled) -> Vec<Edit> {
        let (variables, nodes) = (Variables::of(self), self.root().descendants());
        let mut lines: HashMap<&str, Vec<usize>> = HashMap::new();
        nodes
            .iter()
            .filter(|node| node.is("identifier"))
            .for_each(|name| lines.entry(name.text()).or_default().push(name.line()));
        let mut proposals =
            Proposals { tree: self, variables: &variables, nodes: &nodes, lines, is_over, edits: Vec::new() };
        let mut apart_until = 0;
        for &node in nodes.iter().take_while(|_| !is_over()) {
            let is_set_up =
                node.is_call() && node.field("function").is_some_and(|name| regex(SET_UP).is_match(name.text()));
            if is_set_up || node.is("ERROR import_statement import_from_statement import_declaration string") {
                apart_until = node.end().max(apart_until);
            }
            if node.start() < apart_until || node.has_error() {
                continue;
            }
            tokens::propose(&mut proposals, node);
            marks::propose(&mut proposals, node);
            names::propose(&mut proposals, node);
            statements::propose(&mut proposals, node);
        }
        resets::propose(&mut proposals);
        steps::propose(&mut proposals);
        let (mut edits, mut seen) = (proposals.edits, HashSet::from([crc32fast::hash(self.text.as_bytes())]));
        edits.sort_by_key(|edit| (edit.cost, edit.line));
        let is_new = |edit: &Edit| seen.insert(crc32fast::hash(self.edited(edit).as_bytes()));
        edits.into_iter().take_while(|_| !is_over()).filter(is_new).take(MOST_EDITS).collect()
    }

    pub(crate) fn after(&self, edit: &Edit) -> Option<Self> {
        Self::parse(self.language, self.edited(edit))
    }

    pub(super) fn edited(&self, edit: &Edit) -> String {
        patched(&self.text, 0..self.text.len(), &edit.patches)
    }
}
