//! Korean and English, always written side by side so that neither can be missing.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// The language of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// Korean.
    Ko,
    /// English.
    En,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Lang::Ko, Lang::En];

    pub(crate) fn code(self) -> &'static str {
        self.pick("ko", "en")
    }

    pub(crate) fn pick<T>(self, ko: T, en: T) -> T {
        match self {
            Lang::Ko => ko,
            Lang::En => en,
        }
    }
}

/// A fixed text: Korean, then English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text(pub &'static str, pub &'static str);

impl Text {
    pub(crate) fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

/// Formats the Korean or the English text: `tr!(lang, "{n}개", "{n} items")`.
macro_rules! tr {
    ($lang:expr, $ko:literal, $en:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::Lang::Ko => format!($ko $(, $name = $value)*),
            $crate::Lang::En => format!($en $(, $name = $value)*),
        }
    };
}
pub(crate) use tr;

pub(crate) const CELLS: Text = Text("칸", "cell");

/// A number with its unit: "3칸", "1 cell", "3 cells".
pub(crate) fn count(lang: Lang, number: impl ToString, unit: Text) -> String {
    let (number, unit) = (number.to_string(), unit.get(lang));
    match lang {
        Lang::Ko => format!("{number}{unit}"),
        Lang::En if number == "1" => format!("1 {unit}"),
        Lang::En => format!("{number} {unit}s"),
    }
}

/// A Korean ordinal. "1번째" would be read as "한 번째", which nobody says.
pub(crate) fn nth(n: impl Display) -> String {
    match n.to_string().as_str() {
        "1" => "첫 번째".to_owned(),
        n => format!("{n}번째"),
    }
}

/// Whether a terminal would obey this character instead of showing it.
pub(crate) fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out the characters that a terminal would obey instead of showing.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            _ if is_obeyed(c) => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}

/// [`printable`] for each line, with the breaks between them kept.
pub(crate) fn printable_block(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The first `most` characters, with an ellipsis when there were more.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Why a file could not be used. The system's own words are mostly English, so the common causes have ours.
pub(crate) fn io_cause(lang: Lang, error: &io::Error) -> String {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => Text("없는 파일이나 폴더", "no such file or folder"),
        io::ErrorKind::PermissionDenied => Text("권한 없음", "permission denied"),
        io::ErrorKind::NotADirectory => Text("경로의 일부가 폴더가 아님", "part of the path is no folder"),
        io::ErrorKind::ReadOnlyFilesystem => Text("읽기 전용 디스크", "the disk is read-only"),
        io::ErrorKind::StorageFull => Text("디스크가 가득 참", "the disk is full"),
        io::ErrorKind::InvalidFilename => Text("사용할 수 없는 이름", "the name is not allowed"),
        _ => return printable(&error.to_string()),
    };
    cause.get(lang).to_owned()
}

#[test]
fn only_the_first_ordinal_is_a_word() {
    assert_eq!([1, 2, 11].map(nth), ["첫 번째", "2번째", "11번째"]);
}
