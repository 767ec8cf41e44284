//! Styles, wrapping and tables for a terminal, where a Hangul letter takes two columns.

use anstyle::{AnsiColor, Style};
use std::fmt::Display;
use textwrap::{Options, WordSeparator, WordSplitter};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const ACCENT: Style = AnsiColor::Cyan.on_default().bold();

/// The narrowest terminal in common use.
pub(crate) const COLUMNS: usize = 80;

pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns that a text takes, without its styles.
pub(crate) fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Breaks at spaces, but not inside a position such as (3, 1).
pub(crate) fn lines(text: &str, columns: usize) -> Vec<String> {
    const GLUE: char = '\u{2007}';
    let is_digit = |c: Option<&u8>| c.is_some_and(u8::is_ascii_digit);
    let bytes = text.as_bytes();
    let glued = text.char_indices().map(|(at, c)| {
        let in_position =
            c == ' ' && at > 1 && bytes[at - 1] == b',' && is_digit(bytes.get(at - 2)) && is_digit(bytes.get(at + 1));
        if in_position { GLUE } else { c }
    });
    let options =
        Options::new(columns).word_separator(WordSeparator::AsciiSpace).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&glued.collect::<String>(), options.break_words(false))
        .iter()
        .map(|line| line.replace(GLUE, " "))
        .collect()
}

/// Wraps a text after `lead`, with the later lines indented as far.
pub(crate) fn wrap(text: &str, lead: &str) -> String {
    let indent = width(lead);
    format!("{lead}{}", lines(text, COLUMNS.saturating_sub(indent)).join(&format!("\n{}", " ".repeat(indent))))
}

/// Rows as aligned columns, under a bold heading.
pub(crate) fn table(heading: &[&str], rows: &[Vec<String>]) -> String {
    let heading: Vec<String> = heading.iter().map(|title| paint(BOLD, title)).collect();
    let all = || std::iter::once(&heading).chain(rows);
    let widths: Vec<usize> =
        (0..heading.len()).map(|col| all().map(|row| width(&row[col])).max().unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let padded: String = row
            .iter()
            .zip(&widths)
            .map(|(cell, wide)| format!("{cell}{}", " ".repeat(wide - width(cell) + 2)))
            .collect();
        format!("{}\n", padded.trim_end())
    };
    all().map(line).collect()
}
