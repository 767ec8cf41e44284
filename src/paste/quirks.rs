//! The ways in which a readable input can differ from the tidy format.

use super::Place;
use crate::lang::{Lang, Text, nth, tr};
use crate::schema::Limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    CrLf,
    TrailingSpace,
    NoFinalNewline,
    ByteOrderMark,
    Undecodable,
    LoneCr,
    BlankLine,
    Spacing,
    Punctuation,
    FullWidth,
    LeadingZero,
    Title,
    /// A sample's output, an answer, or any other words below a grid.
    Notes,
    /// Further inputs below the first.
    MoreInputs,
    CountLeftOut,
    SizeLeftOut,
    Wrapped,
    Unspaced,
    /// Spaces in a row that the contest writes without any.
    Spaced,
    OneLine,
    AllOnOneLine,
    /// Tidy, but outside the contest's limits in the way that the text says.
    Cell(Text),
    Size,
    Count,
    Limit(Limit),
}

impl Quirk {
    /// Whether the contest's own data had this quirk too.
    pub(crate) fn is_harmless(self) -> bool {
        matches!(self, Self::CrLf | Self::TrailingSpace | Self::NoFinalNewline)
    }

    /// What the reader skipped or inferred, for the quirks where a user should know.
    fn action(self, lang: Lang, line: u64) -> Option<String> {
        let line = lang.pick(nth(line), line.to_string());
        Some(match self {
            Self::Title => tr!(
                lang,
                "{line} 줄의 제목이나 코드 블록 표시를 건너뛰었습니다",
                "skipped the title or code fence on line {line}"
            ),
            Self::Notes => tr!(
                lang,
                "{line} 줄은 예제 출력이나 메모로 보고 건너뛰었습니다",
                "skipped the sample output or note on line {line}"
            ),
            Self::CountLeftOut => tr!(lang, "T가 없어서 케이스 하나로 읽었습니다", "T is left out, so read one case"),
            Self::SizeLeftOut => {
                tr!(lang, "N이 없어서 격자의 크기로 정했습니다", "N is left out, so took it from the grid")
            }
            Self::Wrapped => tr!(
                lang,
                "{line} 줄처럼 여러 줄로 나뉜 행을 이어 읽었습니다",
                "joined rows that wrap, as on line {line}"
            ),
            Self::Unspaced => {
                tr!(lang, "공백 없는 행을 한 자리씩 읽었습니다", "read rows without spaces digit by digit")
            }
            Self::OneLine => {
                tr!(lang, "이어 쓴 수들을 N개씩 행으로 나누었습니다", "split a run of numbers into rows of N")
            }
            Self::AllOnOneLine => {
                tr!(lang, "한 줄에 이어 쓴 입력을 나누어 읽었습니다", "split an input on one line into its lines")
            }
            _ => return None,
        })
    }
}

/// A quirk, where it first shows, and how often.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sighting {
    pub quirk: Quirk,
    pub first: Place,
    pub times: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Quirks(Vec<Sighting>);

impl Sighting {
    pub(crate) fn at_start(quirk: Quirk) -> Self {
        Self { quirk, first: Place::START, times: 1 }
    }
}

impl Quirks {
    pub(super) fn add(&mut self, quirk: Quirk, place: Place) {
        match self.0.iter_mut().find(|seen| seen.quirk == quirk) {
            Some(seen) => seen.times += 1,
            None => self.0.push(Sighting { quirk, first: place, times: 1 }),
        }
    }

    pub(crate) fn sightings(&self) -> &[Sighting] {
        &self.0
    }

    pub(crate) fn has(&self, quirk: Quirk) -> bool {
        self.0.iter().any(|seen| seen.quirk == quirk)
    }

    pub(super) fn actions(&self, lang: Lang) -> impl Iterator<Item = String> {
        self.0.iter().filter_map(move |seen| seen.quirk.action(lang, seen.first.line))
    }
}
