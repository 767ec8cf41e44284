//! `gridrun check`: where a readable file leaves the contest's limits or its tidy format.

use super::args::all_cores;
use super::folder::{self, Opened};
use super::input::InputArgs;
use super::output;
use super::problem::Named;
use super::ui::{self, pick, say};
use super::{Failure, Status};
use crate::folder::{Fault, Part, Unused};
use crate::paste::{Quirk, Sighting};
use crate::problem::Definition;
use crate::schema::Limits;
use crate::typeset;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let problem = match &options.input.of.problem {
        Named::BuiltIn(problem) => *problem,
        Named::Folder(path) => return folder::open(path, all_cores(), |opened| by_validators(options, opened)),
    };
    let mut input = options.input.open(problem)?;
    input.checks_limits = true;
    let mut sightings = match problem.definition() {
        Definition::Grids(problem) => input.with_cases(problem, |cases| {
            cases.try_for_each(|case| case.map(drop))?;
            Ok(cases.take_quirks())
        })?,
        Definition::Schema(problem) => input.reading(problem.schema)?.sightings(problem.schema),
    };
    let limits = problem.grids().map(|problem| &problem.spec().limits);
    if input.is_utf16() {
        sightings.push(Sighting::at_start(Quirk::ByteOrderMark));
    }
    sightings.sort_by_key(|seen| (seen.first.line, seen.first.column));
    let (harmless, faults): (Vec<_>, Vec<_>) = sightings.iter().partition(|seen| seen.quirk.is_harmless());
    let name = &input.name;
    for seen in harmless {
        ui::note(&finding(name, seen, limits));
    }
    let mut report: String = faults.iter().map(|seen| finding(name, seen, limits) + "\n").collect();
    let (status, style, summary) = match faults.is_empty() {
        true => (
            Status::Done,
            typeset::GOOD,
            say!("대회의 제한과 형식에 맞습니다", "within the contest's limits and format"),
        ),
        false => (
            Status::Rejected,
            typeset::BAD,
            say!(
                "읽을 수는 있지만 대회의 제한이나 형식에 맞지 않습니다",
                "gridrun can read this, but it is no contest input"
            ),
        ),
    };
    report += &format!("{name}: {}\n", typeset::paint(style, summary));
    output::print_verdict(&report, status)
}

fn by_validators(options: &Options, opened: &Opened) -> Result<Status, Failure> {
    let folder = opened.folder;
    let unrun =
        folder.unused.iter().filter(|(why, file)| *why == Unused::UnknownLanguage && file.contains("validator"));
    let unrun: Vec<Fault> = unrun.map(|(_, file)| Fault::UnknownLanguage(file.clone())).collect();
    if folder.validators.is_empty() {
        return opened.finish(Err(unrun.first().cloned().unwrap_or(Fault::Missing(Part::Validator, folder.layout))));
    }
    unrun.iter().for_each(|fault| folder::note(&folder.path, fault));
    let (name, text) = options.input.read_plain()?;
    let (status, style, summary) = match opened.admit(&text)? {
        (_, Some(refusal)) => (
            Status::Rejected,
            typeset::BAD,
            say!("문제의 조건에 맞지 않습니다({refusal})", "this is no legal input ({refusal})"),
        ),
        (admitted, None) => {
            if admitted != text {
                ui::note(&say!(
                    "{name}: 줄 끝의 공백, 앞뒤의 빈 줄, 마지막 줄바꿈을 정리한 뒤 검사했습니다",
                    "{name}: trailing spaces, outer blank lines and the last line end were tidied first"
                ));
            }
            (Status::Done, typeset::GOOD, say!("문제의 validator를 통과합니다", "the problem's validator accepts it"))
        }
    };
    output::print_verdict(&format!("{name}: {}\n", typeset::paint(style, summary)), status)
}

fn finding(name: &str, seen: &Sighting, limits: Option<&Limits>) -> String {
    let places = match seen.times {
        1 => String::new(),
        times => say!(" (모두 {times}곳)", " ({times} places in all)"),
    };
    format!("{name}:{}:{}: {}{places}", seen.first.line, seen.first.column, describe(seen.quirk, limits))
}

/// `limits` are those of a problem of plain grids.
fn describe(quirk: Quirk, limits: Option<&Limits>) -> String {
    let fixed = match quirk {
        Quirk::Size => return limits.map(|limits| limits.size_in_words(ui::lang())).unwrap_or_default(),
        Quirk::Count => return limits.map(|limits| limits.count_in_words(ui::lang())).unwrap_or_default(),
        Quirk::Limit(limit) => {
            return say!(
                "제한을 벗어납니다: {limit}",
                "outside the limits: {limit}",
                limit = limit.describe(ui::lang())
            );
        }
        Quirk::Cell(limit) => limit.get(ui::lang()),
        Quirk::CrLf => pick("줄 끝이 CRLF입니다", "lines end in CRLF"),
        Quirk::TrailingSpace => pick("끝에 공백이 있습니다", "trailing white space"),
        Quirk::NoFinalNewline => pick("마지막 줄에 줄바꿈이 없습니다", "the last line has no line end"),
        Quirk::ByteOrderMark | Quirk::Undecodable => pick(
            "BOM이 있거나 UTF-16, CP949입니다. BOM 없는 UTF-8로 저장하세요",
            "a byte-order mark, UTF-16 or CP949; save as plain UTF-8",
        ),
        Quirk::LoneCr => pick("줄 끝이 LF나 CRLF가 아닙니다", "a line end other than LF or CRLF"),
        Quirk::BlankLine => pick("빈 줄이 있습니다", "a blank line"),
        Quirk::Spacing => {
            pick("값 사이에만 보통 공백 하나를 쓰세요", "odd spacing; use one plain space, and only between values")
        }
        Quirk::Punctuation => pick("쉼표, 세미콜론, 따옴표나 괄호가 있습니다", "a comma, semicolon, quote or bracket"),
        Quirk::FullWidth => pick("전각 숫자가 있습니다", "a full-width digit"),
        Quirk::LeadingZero => pick("수가 0으로 시작합니다", "a number with a leading zero"),
        Quirk::Title => pick("제목이나 코드 블록 표시가 있습니다", "a title or a code fence"),
        Quirk::Notes => pick("입력 아래에 예제 출력이나 메모가 있습니다", "a sample output or a note below the input"),
        Quirk::MoreInputs => pick("한 파일에 입력이 여러 개 있습니다", "another input in the same file"),
        Quirk::CountLeftOut => pick("T가 빠졌습니다", "T is left out"),
        Quirk::SizeLeftOut => pick("N이 빠졌습니다", "N is left out"),
        Quirk::Wrapped => pick("한 행이 여러 줄로 나뉘었습니다", "a row wraps over lines"),
        Quirk::Unspaced => pick("행의 값 사이에 공백이 없습니다", "a row without spaces"),
        Quirk::Spaced => pick(
            "행의 값 사이에 공백이 있습니다. 이 문제는 붙여서 씁니다",
            "a row with spaces, which this problem writes without",
        ),
        Quirk::OneLine | Quirk::AllOnOneLine => pick("여러 행이 한 줄에 있습니다", "several rows on one line"),
    };
    fixed.to_owned()
}
