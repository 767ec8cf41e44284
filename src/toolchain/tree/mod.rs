//! The syntax tree of a Python, C, C++ or Java source, in words that fit all four grammars.

mod variables;

pub(super) use variables::{Level, Variable, Variables};

use super::languages::{Family, Language};
use std::ops::{Range, RangeInclusive};

/// A longer or deeper source is no contest program. These bound the time and the stack that a walk takes.
const LONGEST_TEXT: usize = 64 << 10;
const MOST_NODES: usize = 20_000;
const DEEPEST_NODE: u32 = 200;

pub(crate) struct Tree {
    pub(super) text: String,
    pub(super) family: Family,
    pub(super) is_cpp: bool,
    pub(super) language: &'static Language,
    parsed: tree_sitter::Tree,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    raw: tree_sitter::Node<'a>,
    tree: &'a Tree,
}

impl Tree {
    /// `text` is the source's own, or an edited one. `None` if the tools cannot work on it.
    pub(super) fn parse(language: &'static Language, text: String) -> Option<Self> {
        let family = language.family;
        (matches!(family, Family::Python | Family::C | Family::Java) && text.len() <= LONGEST_TEXT).then_some(())?;
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&(language.grammar)()).ok()?;
        let parsed = parser.parse(&text, None).filter(|tree| tree.root_node().descendant_count() <= MOST_NODES)?;
        let mut cursor = parsed.walk();
        for index in 0..parsed.root_node().descendant_count() {
            cursor.goto_descendant(index);
            (cursor.depth() <= DEEPEST_NODE).then_some(())?;
        }
        drop(cursor);
        Some(Self { text, family, is_cpp: language.extensions[0] == "cpp", language, parsed })
    }

    /// The smallest node that covers a range.
    pub(super) fn node_at(&self, range: &Range<usize>) -> Option<Node<'_>> {
        self.parsed.root_node().named_descendant_for_byte_range(range.start, range.end).map(|raw| self.root().with(raw))
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node { raw: self.parsed.root_node(), tree: self }
    }

    pub(super) fn is_python(&self) -> bool {
        self.family == Family::Python
    }

    /// From 1.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    pub(super) fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |end| end + 1)
    }

    /// Just after the line break.
    pub(super) fn line_end(&self, offset: usize) -> usize {
        self.text[offset..].find('\n').map_or(self.text.len(), |end| offset + end + 1)
    }

    /// The first and last line of each loop.
    pub(crate) fn loops(&self) -> Vec<RangeInclusive<usize>> {
        let loops = self.root().descendants().into_iter().filter(|node| node.is_loop());
        loops.map(|node| node.line()..=self.line_at(node.end())).collect()
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<'a> Node<'a> {
    fn with(self, raw: tree_sitter::Node<'a>) -> Self {
        Self { raw, ..self }
    }

    pub(super) fn tree(self) -> &'a Tree {
        self.tree
    }

    pub(super) fn kind(self) -> &'static str {
        self.raw.kind()
    }

    /// `kinds` are separated by spaces.
    pub(super) fn is(self, kinds: &str) -> bool {
        kinds.split(' ').any(|kind| kind == self.kind())
    }

    pub(super) fn start(self) -> usize {
        self.raw.start_byte()
    }

    /// Python's blocks take in the comments that follow them. This leaves those out.
    pub(super) fn end(self) -> usize {
        let is_suite = |node: &Self| {
            node.is("block module") || node.kind().ends_with("_clause") || node.field("body consequence").is_some()
        };
        let last =
            Some(self).filter(|node| self.tree.is_python() && is_suite(node)).and_then(|node| node.parts().pop());
        last.map_or(self.raw.end_byte(), Self::end)
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub(super) fn text(self) -> &'a str {
        self.tree.text.get(self.range()).unwrap_or_default()
    }

    pub(super) fn line(self) -> usize {
        self.raw.start_position().row + 1
    }

    /// The white space that its first line starts with.
    pub(super) fn indent(self) -> &'a str {
        let line = &self.tree.text[self.tree.line_start(self.start())..self.start()];
        &line[..line.len() - line.trim_ascii_start().len()]
    }

    pub(super) fn starts_line(self) -> bool {
        self.tree.line_start(self.start()) + self.indent().len() == self.start()
    }

    /// Nothing but a comment follows it on its last line.
    pub(super) fn ends_line(self) -> bool {
        let rest = self.tree.text[self.end()..self.tree.line_end(self.end())].trim_ascii();
        rest.is_empty() || rest.starts_with(if self.tree.is_python() { "#" } else { "//" })
    }

    pub(super) fn has_error(self) -> bool {
        self.raw.has_error()
    }

    pub(super) fn parent(self) -> Option<Self> {
        self.raw.parent().map(|raw| self.with(raw))
    }

    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The first of these fields that it has.
    pub(super) fn field(self, names: &str) -> Option<Self> {
        names.split(' ').find_map(|name| self.raw.child_by_field_name(name)).map(|raw| self.with(raw))
    }

    pub(super) fn fields(self, name: &str) -> Vec<Self> {
        self.raw.children_by_field_name(name, &mut self.raw.walk()).map(|raw| self.with(raw)).collect()
    }

    /// Whether it is in one of these fields of its parent.
    pub(super) fn is_field(self, names: &str) -> bool {
        self.parent().is_some_and(|parent| names.split(' ').any(|name| parent.fields(name).contains(&self)))
    }

    /// The children with the punctuation, and without comments.
    pub(super) fn parts(self) -> Vec<Self> {
        self.raw.children(&mut self.raw.walk()).filter(|raw| !raw.is_extra()).map(|raw| self.with(raw)).collect()
    }

    pub(super) fn children(self) -> Vec<Self> {
        self.parts().into_iter().filter(|part| part.raw.is_named()).collect()
    }

    /// Itself and all below it, in the order of the text.
    pub(super) fn descendants(self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.children().into_iter().rev());
        }
        found
    }

    pub(super) fn names(self) -> impl Iterator<Item = &'a str> {
        self.descendants().into_iter().filter(|node| node.is("identifier")).map(Self::text)
    }

    pub(super) fn is_loop(self) -> bool {
        self.is("for_statement while_statement do_statement for_range_loop enhanced_for_statement")
    }

    pub(super) fn is_function(self) -> bool {
        self.is("function_definition method_declaration constructor_declaration")
    }

    pub(super) fn is_block(self) -> bool {
        self.is("block compound_statement constructor_body module")
    }

    pub(super) fn is_declaration(self) -> bool {
        self.is("declaration local_variable_declaration field_declaration")
    }

    pub(super) fn is_number(self) -> bool {
        self.is("integer number_literal decimal_integer_literal")
    }

    pub(super) fn is_call(self) -> bool {
        self.is("call call_expression method_invocation")
    }

    pub(super) fn is_assignment(self) -> bool {
        self.is("assignment augmented_assignment assignment_expression")
    }

    pub(super) fn is_binary(self) -> bool {
        self.is("binary_expression binary_operator boolean_operator comparison_operator")
    }

    /// The text of a binary, unary or assigning operator.
    pub(super) fn operator(self) -> &'a str {
        self.field("operator").map_or(if self.is("assignment") { "=" } else { "" }, Self::text)
    }

    /// The `a` and the `i` of `a[i]`.
    pub(super) fn subscript(self) -> Option<(Self, Self)> {
        self.is("subscript subscript_expression array_access").then_some(())?;
        let index = self.field("subscript index").or_else(|| self.field("indices")?.children().pop())?;
        Some((self.field("value argument array")?, index))
    }

    /// The `a` of `a[i][j]`, and the number of indices.
    pub(super) fn indexed(self) -> (Self, usize) {
        self.subscript().map_or((self, 0), |(array, _)| {
            let (name, depth) = array.indexed();
            (name, depth + 1)
        })
    }

    /// What an assignment or a `++` changes.
    pub(super) fn target(self) -> Option<Self> {
        match self.kind() {
            "update_expression" => self.children().pop(),
            _ => self.field("left").filter(|_| self.is_assignment()),
        }
    }

    /// It is assigned to, or in C++ swapped or read from `cin`, so no constant or sum can stand there.
    pub(super) fn is_written(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let function = parent.parent().filter(|_| parent.is("argument_list")).and_then(|call| call.field("function"));
        let is_swapped = function.is_some_and(|name| matches!(name.text(), "swap" | "std::swap"));
        let is_read = parent.operator() == ">>"
            && self.is_field("right")
            && parent.text().trim_start_matches("std::").starts_with("cin");
        parent.target() == Some(self) || self.tree().is_cpp && (is_swapped || is_read)
    }

    /// A statement that holds no others.
    pub(super) fn is_simple(self) -> bool {
        self.is("expression_statement return_statement break_statement continue_statement")
    }

    /// A statement that runs in a function, or at the top of a Python file, and not within an expression.
    pub(super) fn is_statement(self) -> bool {
        let is_runnable = self.is_simple() || self.is_loop() || self.is("if_statement") || self.is_declaration();
        let has_own_place = self.parent().is_some_and(|parent| {
            parent.is_block()
                || parent.is("else_clause case_statement switch_block_statement_group")
                || self.is_field("body consequence alternative")
        });
        let is_in_expression = |outer: Self| outer.is("lambda_expression object_creation_expression ERROR");
        is_runnable
            && has_own_place
            && !self.has_error()
            && !self.ancestors().any(is_in_expression)
            && (self.tree.is_python() || self.ancestors().any(Self::is_function))
    }
}
