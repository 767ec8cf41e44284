//! A source file's bytes as text.

use super::languages::Family;
use crate::paste::encoding_named;
use encoding_rs::{Encoding, UTF_8};
use std::fmt::Write;
use std::ops::Range;

pub(super) struct Decoded {
    /// The text as the user sees it, with U+FFFD where bytes did not decode.
    pub shown: String,
    /// The text for the tools. In a file that does not decode, each byte beyond ASCII is spelled out, as in `_bb`.
    /// That suits a comment and a name alike, and keeps two names apart.
    pub built: String,
    /// Where in `built` a byte was spelled out.
    pub spelled: Vec<usize>,
}

/// The file is UTF-8, unless a byte-order mark, or else `encoding`, or else Python's own comment says otherwise.
pub(super) fn decode(bytes: &[u8], family: Option<Family>, encoding: Option<&'static Encoding>) -> Decoded {
    let declared = || declared_encoding(bytes).filter(|_| family == Some(Family::Python));
    let (text, used, had_errors) = encoding.or_else(declared).unwrap_or(UTF_8).decode(bytes);
    let shown = text.replace("\r\n", "\n").replace('\r', "\n");
    if !had_errors || !used.is_ascii_compatible() {
        return Decoded { built: shown.clone(), shown, spelled: Vec::new() };
    }
    let bytes = &bytes[Encoding::for_bom(bytes).map_or(0, |(_, length)| length)..];
    let (mut built, mut spelled) = (String::new(), Vec::new());
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
            b'\r' => built.push('\n'),
            0..0x80 => built.push(byte.into()),
            _ => {
                spelled.push(built.len());
                let _ = write!(built, "_{byte:02x}");
            }
        }
    }
    Decoded { shown, built, spelled }
}

/// Where a comment in a Python file's first two lines names its encoding, as in `# coding: cp949`.
pub(super) fn coding_label(bytes: &[u8]) -> Option<Range<usize>> {
    let mut start = 0;
    for line in bytes.split_inclusive(|&byte| byte == b'\n').take(2) {
        let keyword = line.windows(7).position(|word| word == b"coding:" || word == b"coding=");
        if let Some(at) = keyword.filter(|_| line.trim_ascii_start().starts_with(b"#")) {
            let label = line[at + 7..].trim_ascii_start();
            let length = label.iter().take_while(|&byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte)).count();
            let from = start + line.len() - label.len();
            return (length > 0).then_some(from..from + length);
        }
        start += line.len();
    }
    None
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    encoding_named(&bytes[coding_label(bytes)?]).filter(|encoding| encoding.is_ascii_compatible())
}
