//! The ways in which a text can fail its schema, in words.

use crate::lang::{Lang, Text, count, tr};
use crate::paste::error::{Cause, Fault};
use crate::paste::{InputErrorKind, Place};
use crate::schema::{Limit, Promise};
use std::ops::RangeInclusive;

const VALUES: Text = Text("개", "value");

#[derive(Debug)]
pub(in crate::paste) enum Misfit {
    /// `name` is `None` for a cell.
    Range {
        name: Option<&'static str>,
        text: String,
        range: RangeInclusive<i32>,
    },
    OffBoard {
        text: String,
        range: RangeInclusive<i32>,
        is_row: bool,
    },
    Letter {
        text: String,
        letters: &'static str,
    },
    Length {
        found: usize,
        part: Part,
    },
    /// The input ends where this part should come.
    Missing(Part),
    /// A line of values stands below the whole input.
    Extra,
    Broken(&'static Promise),
}

/// What one line should hold.
#[derive(Clone, Debug)]
pub(in crate::paste) enum Part {
    /// The fields' names, with spaces between them.
    Line(String),
    /// The line's number from 1, and how many such lines there are.
    Records {
        names: String,
        line: usize,
        lines: usize,
    },
    Row {
        row: usize,
        rows: usize,
        cols: usize,
        cols_name: &'static str,
    },
}

impl Part {
    pub(super) fn width(&self) -> usize {
        match self {
            Self::Line(names) | Self::Records { names, .. } => names.split(' ').count(),
            Self::Row { cols, .. } => *cols,
        }
    }

    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Line(names) => tr!(lang, "`{names}` 줄", "the line `{names}`"),
            Self::Records { names, line, lines } => {
                tr!(lang, "`{names}` 줄({line}/{lines})", "line {line} of {lines} with `{names}`")
            }
            Self::Row { row, rows, .. } => tr!(lang, "격자의 행({row}/{rows})", "row {row} of {rows}"),
        }
    }
}

impl Misfit {
    pub(super) fn at(self, place: Place) -> Fault {
        Cause::Misfit(Box::new(self)).at(place)
    }

    pub(in crate::paste) fn kind(&self) -> InputErrorKind {
        match self {
            Self::Range { .. } | Self::OffBoard { .. } | Self::Letter { .. } => InputErrorKind::Value,
            Self::Length { .. } => InputErrorKind::RowLength,
            Self::Missing(_) | Self::Extra => InputErrorKind::RowCount,
            Self::Broken(_) => InputErrorKind::Guarantee,
        }
    }

    pub(in crate::paste) fn message(&self, lang: Lang) -> String {
        match self {
            Self::Range { name, text, range } => tr!(
                lang,
                "{name}의 값이 gridrun이 읽는 범위({least}~{most})를 벗어납니다: {text}",
                "{name} is {text}, but gridrun reads only {least} to {most}",
                name = name.unwrap_or(lang.pick("칸", "this cell")),
                least = range.start(),
                most = range.end(),
            ),
            Self::OffBoard { text, range, is_row } => tr!(
                lang,
                "{line} 번호가 격자의 범위({least}~{most})를 벗어납니다: {text}",
                "{line} {text} is off the board: its {line}s go from {least} to {most}",
                line = if *is_row { lang.pick("행", "row") } else { lang.pick("열", "column") },
                least = range.start(),
                most = range.end(),
            ),
            Self::Letter { text, letters } => tr!(
                lang,
                "쓸 수 없는 문자입니다: `{text}` (가능한 문자: {letters})",
                "`{text}` cannot stand here; the letters are {letters}",
                letters = letters.chars().map(String::from).collect::<Vec<_>>().join(" "),
            ),
            &Self::Length { found, part: Part::Row { cols, cols_name, .. } } => tr!(
                lang,
                "행이 너무 {how}: 값이 {found}인데 열의 수({cols_name})는 {cols}입니다",
                "this row is too {how}: it has {found}, but {cols_name}, the number of columns, is {cols}",
                how = if found < cols { lang.pick("짧습니다", "short") } else { lang.pick("깁니다", "long") },
                found = count(lang, found, VALUES),
            ),
            Self::Length { found, part } => tr!(
                lang,
                "여기는 {part} 자리라 값이 {wanted}여야 하는데 {found}입니다",
                "this should be {part}, which has {wanted}, but here it has {found}",
                part = part.describe(lang),
                wanted = count(lang, part.width(), VALUES),
                found = count(lang, found, VALUES),
            ),
            Self::Missing(part) => tr!(
                lang,
                "입력이 너무 일찍 끝납니다: {part}부터 없습니다",
                "the input ends too soon: {part} is missing",
                part = part.describe(lang)
            ),
            Self::Extra => {
                tr!(lang, "값이 남습니다: 입력은 이 앞에서 끝납니다", "too many values: the input ends before this")
            }
            Self::Broken(promise) => tr!(
                lang,
                "\"{rule}\"라는 조건에 맞지 않는 입력입니다",
                "this breaks the problem's rule that {rule}",
                rule = Limit::Promise(promise).describe(lang)
            ),
        }
    }

    pub(in crate::paste) fn advice(&self) -> (&'static str, &'static str) {
        match self {
            Self::Range { .. } => (
                "값을 고치거나, 빠진 공백이 있으면 넣으세요. 제한은 `gridrun show`로 볼 수 있습니다",
                "correct the value, or add a space if one is missing; `gridrun show` lists the limits",
            ),
            Self::OffBoard { .. } => (
                "행과 열을 0부터 세는지 1부터 세는지, 격자의 크기가 맞는지 확인하세요",
                "check whether rows and columns count from 0 or from 1, and the board's size",
            ),
            Self::Letter { text, letters } if letters.contains(&text.to_uppercase().replace('0', "O")) => (
                "대소문자를 확인하세요. 숫자 0과 영문자 O도 서로 다릅니다",
                "check the letter's case, and mind that the digit 0 is not the letter O",
            ),
            Self::Letter { .. } => (
                "가능한 문자로 고치세요. 각 문자의 뜻은 `gridrun show`로 볼 수 있습니다",
                "use one of those letters; `gridrun show` says what each means",
            ),
            Self::Length { found, part: Part::Row { row: 1, rows, .. } } if found == rows => (
                "행의 수와 열의 수를 바꿔 쓰지 않았는지 확인하세요. 순서는 `gridrun show`로 볼 수 있습니다",
                "check that the numbers of rows and of columns are not swapped; `gridrun show` gives their order",
            ),
            Self::Length { .. } => (
                "빠지거나 겹친 값이 없는지, 위에 쓴 크기와 개수가 맞는지 확인하세요",
                "look for a missing or doubled value, and check the sizes and counts above",
            ),
            Self::Missing(_) => (
                "끝까지 복사했는지, 위에 쓴 크기와 개수가 맞는지 확인하세요",
                "check that all of it was copied, and the sizes and counts above",
            ),
            Self::Extra => (
                "남는 부분을 지우거나 크기와 개수를 확인하세요. 답을 적은 것이라면 `답: 3`처럼 쓰세요",
                "remove what is extra, or check the sizes and counts; if this is the answer, write it as in `Answer: 3`",
            ),
            Self::Broken(_) => (
                "조건에 맞게 고치세요. 모든 조건은 `gridrun show`로 볼 수 있습니다",
                "change the input to fit; `gridrun show` lists every rule",
            ),
        }
    }
}
