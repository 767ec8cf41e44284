//! What each character is to the reader.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Space,
    Punctuation,
    Open,
    Close,
    Newline,
    /// Part of a number or a word.
    Content,
}

pub(super) fn classify(c: char) -> Class {
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::Newline,
        ',' | ';' | '"' | '\'' | '，' | '；' => Class::Punctuation,
        '[' | '{' | '(' | '［' => Class::Open,
        ']' | '}' | ')' | '］' => Class::Close,
        // Zero-width spaces, direction marks, the byte-order mark, and DOS's end-of-file mark.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => Class::Space,
        _ if c.is_whitespace() => Class::Space,
        _ => Class::Content,
    }
}

/// A full-width digit as its ASCII twin.
pub(super) fn narrow_digit(c: char) -> Option<char> {
    ('０'..='９').contains(&c).then(|| char::from(b'0' + (c as u32 - '０' as u32) as u8))
}

/// The first character and its length in bytes, unless the bytes are no UTF-8.
pub(super) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let first = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    first.valid().chars().next().map(|c| (c, c.len_utf8()))
}
