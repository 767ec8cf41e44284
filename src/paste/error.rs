//! Why an input cannot be read: the cause, its place, and what to do.

use super::Place;
use super::by_schema::Misfit;
use super::rest::{MOST_BYTES, MOST_INPUTS};
use crate::grid::{GridError, MAX_SIZE, Pos};
use crate::lang::{Lang, Text, clipped, count, io_cause, printable, tr};
use std::error::Error;
use std::ops::Range;
use std::{fmt, io};

#[derive(Debug)]
pub(super) enum Cause {
    Io(io::Error),
    Empty,
    Binary,
    Endless,
    /// What follows the first input is too large to be held.
    TooMuch,
    /// A line has more words than this.
    LongLine(usize),
    Misfit(Box<Misfit>),
    /// The problem's input is more than a grid.
    NoGrid,
    Word(String),
    Negative(String),
    Fraction(String),
    OutOfRange {
        text: String,
        max: u32,
    },
    BadSize(String),
    SizeExpected,
    RowLength {
        found: usize,
        wanted: usize,
        inferred: bool,
    },
    MissingRows {
        found: usize,
        wanted: usize,
        inferred: bool,
    },
    ExtraRows {
        wanted: usize,
        inferred: bool,
    },
    ExtraNumbers {
        wanted: usize,
    },
    MissingCases {
        found: u64,
        wanted: u64,
    },
    ExtraCases {
        wanted: u64,
    },
    NoStart {
        marker: u32,
    },
    SecondStart {
        marker: u32,
        first: Pos,
    },
}

/// A cause and its place, before the case and the line's text are added.
#[derive(Debug)]
pub(super) struct Fault {
    pub cause: Cause,
    pub place: Option<Place>,
}

impl Fault {
    pub(super) fn nowhere(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl Cause {
    pub(super) fn at(self, place: Place) -> Fault {
        Fault { cause: self, place: Some(place) }
    }

    /// Why a token is no whole number.
    pub(super) fn not_a_number(text: &str) -> Self {
        let shown = printable(&clipped(text, 24));
        let unsigned = text.strip_prefix(['-', '−', '－']);
        let digits = unsigned.unwrap_or(text);
        if !digits.bytes().all(|b| b.is_ascii_digit() || b == b'.') || digits.parse::<f64>().is_err() {
            Self::Word(shown)
        } else if unsigned.is_some() {
            Self::Negative(shown)
        } else {
            Self::Fraction(shown)
        }
    }
}

/// A line of the input, safe to print, and the bytes of it to mark.
#[derive(Debug)]
pub(crate) struct Excerpt {
    pub text: String,
    pub marked: Range<usize>,
}

impl Excerpt {
    pub(super) fn new(before: &str, marked: &str, after: &str) -> Self {
        let (before, marked) = (printable(before), printable(&clipped(marked, 40)));
        let range = before.len()..before.len() + marked.len();
        Self { text: before + &marked + &printable(after), marked: range }
    }
}

/// The broad cause of an [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// The reader failed.
    Io,
    /// There are no numbers.
    Empty,
    /// The bytes are not text.
    Binary,
    /// A word, or a number that is negative, fractional or too large.
    Value,
    /// N is missing, 0, or above 2,000, or a number or the text below an input has no end.
    Size,
    /// A row is too short or too long.
    RowLength,
    /// A case has too few or too many rows.
    RowCount,
    /// There are not T cases.
    CaseCount,
    /// The start is not marked exactly once.
    Start,
    /// The input breaks a guarantee without which the rules have no meaning.
    Guarantee,
    /// [`Problem::read`](crate::Problem::read) was called on a problem that has no cases of type `Grid`.
    NoGrid,
}

/// Input that cannot be read.
///
/// ```
/// use gridrun::{InputErrorKind, Lang, Problem};
///
/// let error = Problem::SHARK.parse("2\n0 1\n9 x\n").unwrap_err();
/// assert_eq!(error.kind(), InputErrorKind::Value);
/// assert_eq!((error.line(), error.column()), (Some(3), Some(3)));
/// assert_eq!(error.message(Lang::En), "`x` is not a number");
/// ```
#[derive(Debug)]
pub struct InputError(Box<Details>);

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line().map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.message(Lang::En))
    }
}

impl Error for InputError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        if let Cause::Io(error) = &self.0.fault.cause { Some(error) } else { None }
    }
}

#[derive(Debug)]
struct Details {
    fault: Fault,
    case: Option<u64>,
    excerpt: Option<Excerpt>,
    /// Some bytes before the fault were no UTF-8, and may have been numbers.
    has_undecodable: bool,
}

const UNDECODABLE: (&str, &str) = (
    "UTF-8이 아닌 글자입니다. UTF-8로 저장하거나 --encoding cp949처럼 인코딩을 알려 주세요",
    "these bytes are no UTF-8; save the file as UTF-8, or name its encoding, as in --encoding cp949",
);
const VALUES: Text = Text("개", "value");
const ROWS: Text = Text("개", "row");
const CASES: Text = Text("개", "case");

impl InputError {
    pub(super) fn new(fault: Fault, case: Option<u64>, excerpt: Option<Excerpt>, has_undecodable: bool) -> Self {
        Self(Box::new(Details { fault, case, excerpt, has_undecodable }))
    }

    /// The broad cause.
    pub fn kind(&self) -> InputErrorKind {
        use {Cause::*, InputErrorKind as Kind};
        match self.0.fault.cause {
            Io(_) => Kind::Io,
            Empty => Kind::Empty,
            Binary => Kind::Binary,
            Word(_) | Negative(_) | Fraction(_) | OutOfRange { .. } => Kind::Value,
            Misfit(ref misfit) => misfit.kind(),
            NoGrid => Kind::NoGrid,
            Endless | TooMuch | LongLine(_) | BadSize(_) | SizeExpected => Kind::Size,
            RowLength { .. } => Kind::RowLength,
            MissingRows { .. } | ExtraRows { .. } | ExtraNumbers { .. } => Kind::RowCount,
            MissingCases { .. } | ExtraCases { .. } => Kind::CaseCount,
            NoStart { .. } | SecondStart { .. } => Kind::Start,
        }
    }

    /// The case that was being read, from 1.
    pub fn case(&self) -> Option<u64> {
        self.0.case
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.fault.place.map(|place| place.line)
    }

    /// The character in the line, from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.fault.place.map(|place| place.column)
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.0.excerpt.as_ref()
    }

    /// What is wrong, without its place.
    pub fn message(&self, lang: Lang) -> String {
        let size = |wanted: usize, inferred: bool| match inferred {
            true => tr!(lang, "첫 행의 값은 {wanted}개입니다", "the first row has {wanted} values"),
            false => tr!(lang, "크기는 {wanted}입니다", "the size is {wanted}"),
        };
        match &self.0.fault.cause {
            Cause::Io(error) => tr!(
                lang,
                "입력을 읽지 못했습니다: {error}",
                "cannot read the input: {error}",
                error = io_cause(lang, error)
            ),
            Cause::Empty => {
                tr!(lang, "입력이 비어 있습니다: 수가 하나도 없습니다", "the input is empty: it has no numbers")
            }
            Cause::Binary => tr!(lang, "텍스트가 아니라 바이너리 파일입니다", "this is a binary file, not text"),
            Cause::Endless => tr!(lang, "토큰이 너무 깁니다", "this number or word is far too long"),
            Cause::TooMuch => tr!(
                lang,
                "파일이 너무 깁니다: 입력은 {MOST_INPUTS}개까지, 첫 입력 뒤로는 {megabytes} MB까지 읽습니다",
                "too long: a file may hold {MOST_INPUTS} inputs, and {megabytes} MB after the first",
                megabytes = MOST_BYTES >> 20,
            ),
            Cause::LongLine(most) => {
                tr!(lang, "한 줄에 값이 너무 많습니다: {most}개까지 읽습니다", "a line may hold only {most} values")
            }
            Cause::Misfit(misfit) => misfit.message(lang),
            Cause::NoGrid => GridError::NoGrid.message(lang),
            Cause::Word(text) => tr!(lang, "숫자가 아닙니다: `{text}`", "`{text}` is not a number"),
            Cause::Negative(text) => tr!(lang, "음수는 쓸 수 없습니다: {text}", "{text} is negative"),
            Cause::Fraction(text) => tr!(lang, "정수가 아닙니다: {text}", "{text} is not written as a whole number"),
            Cause::OutOfRange { text, max } => tr!(
                lang,
                "값이 범위(0~{max})를 벗어납니다: {text}",
                "{text} is out of range: values go from 0 to {max}"
            ),
            Cause::BadSize(text) => tr!(
                lang,
                "크기 N이 범위(1~{MAX_SIZE})를 벗어납니다: {text}",
                "N is {text}, but must be from 1 to {MAX_SIZE}"
            ),
            Cause::SizeExpected => {
                tr!(lang, "여기에 격자의 크기가 있어야 합니다", "the size of the grid should stand here")
            }
            &Cause::RowLength { found, wanted, inferred } => tr!(
                lang,
                "행이 너무 {how}: 값이 {found}인데 {size}",
                "this row is too {how}: it has {found}, but {size}",
                how = if found < wanted { lang.pick("짧습니다", "short") } else { lang.pick("깁니다", "long") },
                found = count(lang, found, VALUES),
                size = size(wanted, inferred),
            ),
            &Cause::MissingRows { found, wanted, inferred } => tr!(
                lang,
                "행이 모자랍니다: 행이 {found}인데 {size}",
                "too few rows: the grid has {found}, but {size}",
                found = count(lang, found, ROWS),
                size = size(wanted, inferred),
            ),
            &Cause::ExtraRows { wanted, inferred } => tr!(
                lang,
                "행이 너무 많습니다: 격자는 이 앞에서 끝납니다. {size}",
                "too many rows: the grid ends before this, since {size}",
                size = size(wanted, inferred),
            ),
            Cause::ExtraNumbers { wanted } => tr!(
                lang,
                "수가 너무 많습니다: 크기가 {wanted}인 격자는 이 앞에서 끝납니다",
                "too many numbers: a grid of size {wanted} ends before this",
            ),
            Cause::MissingCases { wanted: u64::MAX, .. } => {
                tr!(lang, "케이스가 모자랍니다: T가 너무 큽니다", "too few cases: T is far too large")
            }
            &Cause::MissingCases { found, wanted } => tr!(
                lang,
                "케이스가 모자랍니다: T는 {wanted}인데 {found}뿐입니다",
                "too few cases: T is {wanted}, but the input has {found}",
                found = count(lang, found, CASES),
            ),
            Cause::ExtraCases { wanted } => tr!(
                lang,
                "케이스가 너무 많습니다: T는 {wanted}인데 입력이 더 있습니다",
                "too many cases: T is {wanted}, but the input goes on"
            ),
            Cause::NoStart { marker } => {
                tr!(lang, "이 격자에는 시작 위치({marker})가 없습니다", "this grid has no {marker} to mark the start")
            }
            Cause::SecondStart { marker, first } => tr!(
                lang,
                "시작 위치({marker})가 둘입니다: {first} 칸에 이미 있습니다",
                "a second {marker}: the start is already marked at {first}",
            ),
        }
    }

    /// What to do about the error.
    pub fn advice(&self, lang: Lang) -> &'static str {
        let (ko, en) = match &self.0.fault.cause {
            Cause::Word(text) if text.contains(char::REPLACEMENT_CHARACTER) => UNDECODABLE,
            Cause::Empty | Cause::MissingRows { .. } | Cause::MissingCases { .. } if self.0.has_undecodable => (
                "끝까지 복사했는지 확인하세요. UTF-8이 아닌 줄은 제목으로 보았으니, 그 줄이 수라면 --encoding cp949처럼 인코딩을 알려 주세요",
                "check that all of it was copied; a line that is no UTF-8 was taken for a title, so if it holds numbers, name its encoding, as in --encoding cp949",
            ),
            Cause::Misfit(misfit) if matches!(&**misfit, Misfit::Letter { text, .. } if text.contains(char::REPLACEMENT_CHARACTER)) => {
                UNDECODABLE
            }
            Cause::Io(_) => {
                ("파일을 열 수 있는지 확인하고 다시 실행하세요", "check that the file can be opened, and try again")
            }
            Cause::Empty => (
                "예제 입력을 붙여 넣고 저장했는지 확인하세요",
                "paste a sample input, and check that the file was saved",
            ),
            Cause::Binary => (
                "메모장 같은 편집기에서 텍스트(.txt, UTF-8)로 저장하세요. BOM 없는 UTF-16이라면 --encoding utf-16le를 붙이세요",
                "save the numbers as plain text (.txt, UTF-8); for UTF-16 without a byte-order mark, add --encoding utf-16le",
            ),
            Cause::Endless => (
                "값 사이에 공백을 넣었는지, 맞는 파일인지 확인하세요",
                "put spaces between the values, and check that this is the right file",
            ),
            Cause::LongLine(_) => ("한 줄에는 한 행만 쓰세요", "keep each row on its own line"),
            Cause::Misfit(misfit) => misfit.advice(),
            Cause::NoGrid => ("`Problem::cases`로 읽으세요", "read it with `Problem::cases`"),
            Cause::TooMuch => ("여러 파일로 나누세요", "split it into several files"),
            Cause::Word(_) => (
                "지우거나 숫자로 고치세요. 제목은 입력 위에 두고 단어로 시작해야 합니다",
                "remove it or make it a number; a title stands above the input, and starts with a word",
            ),
            Cause::Negative(_) | Cause::Fraction(_) => ("0 이상의 정수로 고치세요", "write a whole number, 0 or more"),
            Cause::OutOfRange { .. } => {
                ("값을 고치거나, 빠진 공백이 있으면 넣으세요", "correct the value, or add a space if one is missing")
            }
            Cause::BadSize(_) => {
                ("격자 위의 수를 행의 개수로 고치세요", "make the number above the grid the count of its rows")
            }
            Cause::SizeExpected => {
                ("격자 위에 크기만 한 줄로 쓰세요", "write the size on a line of its own above the grid")
            }
            Cause::RowLength { .. } => (
                "빠지거나 겹친 값을 고치세요. 한 줄에는 한 행만 쓰세요",
                "look for a missing or doubled value, and keep each row on its own line",
            ),
            Cause::MissingRows { .. } => {
                ("끝까지 복사했는지, N이 맞는지 확인하세요", "check that all of it was copied, and that N is right")
            }
            Cause::ExtraRows { .. } | Cause::ExtraNumbers { .. } => (
                "남는 부분을 지우거나 N과 T를 확인하세요. 답을 적은 것이라면 `답: 3`처럼 쓰세요",
                "remove what is extra, or check N and T; if this is the answer, write it as in `Answer: 3`",
            ),
            Cause::MissingCases { .. } | Cause::ExtraCases { .. } => {
                ("첫 줄의 T를 케이스의 개수로 고치세요", "make T, on the first line, the number of cases")
            }
            Cause::NoStart { .. } | Cause::SecondStart { .. } => {
                ("시작 위치는 정확히 한 칸에만 표시하세요", "mark the start in exactly one cell")
            }
        };
        lang.pick(ko, en)
    }
}
