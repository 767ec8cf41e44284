//! Adds text around the nodes of a source, so that what nests in the tree nests in the text.

use std::ops::Range;

/// Of two with the same range, the earlier one goes outside. An empty range lies between its neighbours.
pub(super) struct Wrap {
    pub range: Range<usize>,
    pub before: String,
    pub after: String,
}

impl Wrap {
    pub(super) fn new(range: Range<usize>, before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { range, before: before.into(), after: after.into() }
    }
}

pub(super) fn woven(text: &str, wraps: &[Wrap]) -> String {
    let mut pieces = Vec::new();
    for (index, Wrap { range, before, after }) in (0isize..).zip(wraps) {
        let length = range.len() as isize;
        let (opening, closing) = if range.is_empty() { (1, 1) } else { (2, 0) };
        pieces.push(((range.start, opening, -length, index), before));
        pieces.push(((range.end, closing, length, if range.is_empty() { index } else { -index }), after));
    }
    pieces.sort_by_key(|piece| piece.0);
    let (mut result, mut done) = (String::new(), 0);
    for ((offset, ..), piece) in pieces {
        result.extend([&text[done..offset], piece]);
        done = offset;
    }
    result + &text[done..]
}

#[test]
fn wraps_nest_as_their_ranges_do() {
    let wraps = [(1..2, "(", ")"), (0..2, "[", "]"), (2..2, "<", ">"), (2..3, "{", "}"), (1..2, "'", "'")];
    assert_eq!(woven("abc", &wraps.map(|(range, before, after)| Wrap::new(range, before, after))), "[a('b')]<>{c}");
}
