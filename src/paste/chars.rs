//! Bytes to characters, and what each character is to the reader.

use encoding_rs::EUC_KR;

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

/// Whether the bytes, which may end in the middle of a character, are UTF-8 rather than CP949.
pub(super) fn is_utf8(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).map_or_else(|error| error.error_len().is_none(), |_| true)
}

/// The first character and its length in bytes.
pub(super) fn decode_first(bytes: &[u8], utf8: bool) -> (char, usize) {
    let known = if utf8 {
        let first = bytes[..bytes.len().min(4)].utf8_chunks().next();
        first.and_then(|chunk| chunk.valid().chars().next()).map(|c| (c, c.len_utf8()))
    } else {
        let pair = bytes.get(..2).and_then(|pair| EUC_KR.decode_without_bom_handling_and_without_replacement(pair));
        pair.and_then(|text| text.chars().next()).map(|c| (c, 2))
    };
    // A lone 0xA0 is the no-break space of the Western code pages.
    known.unwrap_or((if bytes.first() == Some(&0xa0) { '\u{a0}' } else { char::REPLACEMENT_CHARACTER }, 1))
}

/// Text in UTF-8, in UTF-16 with a byte-order mark, or else in CP949.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let encoding = if is_utf8(bytes) { encoding_rs::UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}
