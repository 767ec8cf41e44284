use super::{Cases, InputErrorKind as Kind};
use crate::testing::{grid, seeded};
use crate::{Grid, Lang, Problem};
use proptest::prelude::*;
use std::io::Read;

const SHARK: Problem = Problem::SHARK;
const BATTLEFIELD: Problem = Problem::BATTLEFIELD;
const SPRINT: Problem = Problem::SPRINT;

/// Hands over one byte at a time, so that every character straddles a read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn outcome<R: Read>(cases: Cases<R>) -> Vec<Result<Grid, String>> {
    cases.map(|case| case.map_err(|error| format!("{:?} {:?} {error}", error.case(), error.column()))).collect()
}

fn read(problem: Problem, bytes: &[u8]) -> Result<Vec<Grid>, String> {
    outcome(problem.read(bytes)).into_iter().collect()
}

/// The cases in each form, and whether reading it skips or infers something.
fn forms(problem: Problem, grids: &[Grid]) -> Vec<(String, bool)> {
    let format = problem.spec().format;
    let tidy = format.input_text(grids);
    let count = format.count_line(grids.len() as u64);
    let each = |write: &dyn Fn(&Grid) -> String| {
        count.clone() + &grids.iter().map(|g| format!("{}\n{}\n", g.rows(), write(g))).collect::<String>()
    };
    let lists = |grid: &Grid| grid.lines().map(<[u32]>::to_vec).collect::<Vec<_>>();
    let wrapped =
        |grid: &Grid| grid.to_string().lines().map(|line| line.replacen(' ', "\n", 1)).collect::<Vec<_>>().join("\n");
    let full_width = |c: char| c.to_digit(10).and_then(|digit| char::from_u32('０' as u32 + digit)).unwrap_or(c);
    let mut forms = vec![
        (tidy.clone(), false),
        (tidy.trim_end().to_owned(), false),
        (tidy.replace('\n', "\r\n"), false),
        (tidy.replace('\n', "\r"), false),
        (tidy.replace('\n', " \n\n\t"), false),
        (format!("\u{feff}\n{}", tidy.replace(' ', "\u{a0}\u{3000}").replace('\n', "\u{200b}\n")), false),
        (tidy.chars().map(full_width).collect(), false),
        (tidy.replace(' ', ", "), false),
        (tidy.replace(' ', ";"), false),
        (each(&|grid| format!("{:?}", lists(grid))), false),
        (each(&|grid| format!("{:?}", lists(grid))).replace('\n', " "), false),
        (each(&|grid| format!("{:#?}", lists(grid))), true),
        (each(&|grid| format!("{:?}", grid.cells())), true),
        (each(&wrapped), true),
        (tidy.replace(' ', "\n"), true),
        (tidy.replace('\n', " "), true),
        (format!("예제 입력 복사\n{tidy}"), true),
        (format!("1. 예제 입력\n{tidy}"), true),
        (format!("[Sample Input]\n```text\n{tidy}```\n\nSample Output\n```\n#x\n```\n"), true),
    ];
    if format.single_digits() {
        forms.push((tidy.replace(' ', ""), true));
    }
    if let [grid] = grids {
        forms.extend([
            (grid.to_string(), true),
            (format!("{:?}", lists(grid)), true),
            (format!("{:#?}", lists(grid)), true),
        ]);
        forms.push((format.case_text(grid), format.many_cases));
        forms.extend(format.single_digits().then(|| (grid.to_string().replace(' ', ""), true)));
    }
    forms
}

fn inputs() -> impl Strategy<Value = (Problem, Vec<Grid>)> {
    let square = |top: u32| {
        (2..=5usize).prop_flat_map(move |n| {
            prop::collection::vec(0..=top, n * n).prop_map(move |cells| Grid::from_cells(n, cells))
        })
    };
    let hunt = move || {
        (square(4), any::<prop::sample::Index>()).prop_map(|(mut grid, start)| {
            let start = grid.positions().nth(start.index(grid.cells().len())).unwrap();
            grid[start] = 9;
            grid
        })
    };
    prop_oneof![
        hunt().prop_map(|grid| (SHARK, vec![grid])),
        prop::collection::vec(hunt(), 1..5).prop_map(|grids| (BATTLEFIELD, grids)),
        prop_oneof![square(3), square(120)].prop_map(|grid| (SPRINT, vec![grid])),
    ]
}

/// The text with one number dropped or doubled, and with one digit dropped or doubled.
fn damaged(text: &str, by_digit: bool) -> Vec<String> {
    let mut spans: Vec<std::ops::Range<usize>> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| c.is_numeric()) {
        match spans.last_mut() {
            Some(span) if span.end == at && !by_digit => span.end += c.len_utf8(),
            _ => spans.push(at..at + c.len_utf8()),
        }
    }
    let gaps: &[&str] = if by_digit { &[""] } else { &[" ", "\n"] };
    let edits = spans.into_iter().flat_map(|span| {
        let doubled = gaps.iter().map(|gap| format!("{}{gap}{}", &text[..span.end], &text[span.start..]));
        doubled.chain([format!("{}{}", &text[..span.start], &text[span.end..])]).collect::<Vec<_>>()
    });
    edits.collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_form_reads_as_the_tidy_file((problem, grids) in inputs()) {
        for (text, has_note) in forms(problem, &grids) {
            let mut cases = problem.read(Trickle(text.as_bytes()));
            prop_assert_eq!(&cases.by_ref().collect::<Result<Vec<_>, _>>().map_err(|e| e.to_string()), &Ok(grids.clone()), "{}", text);
            prop_assert_eq!(cases.note(Lang::En).is_some(), has_note, "{}", text);
            prop_assert_eq!(&read(problem, text.as_bytes()), &Ok(grids.clone()), "{}", text);
        }
    }

    #[test]
    fn a_dropped_or_doubled_number_is_never_misread((problem, grids) in inputs()) {
        for (text, _) in forms(problem, &grids) {
            let unspaced = !text.contains(' ') && problem != SPRINT;
            for broken in damaged(&text, false).into_iter().chain(damaged(&text, true).into_iter().filter(|_| unspaced)) {
                // Dropping T or N can leave an input that means the same.
                if let Ok(read) = read(problem, broken.as_bytes()) {
                    prop_assert_eq!(&read, &grids, "{}", broken);
                }
            }
        }
    }

    #[test]
    fn the_fast_path_takes_every_tidy_case((problem, grids) in inputs()) {
        let format = problem.spec().format;
        for (grid, line_end) in grids.iter().flat_map(|grid| ["\n", "\r\n", " \n"].map(|line_end| (grid, line_end))) {
            let text = format!("{}2\n", format.case_text(grid)).replace('\n', line_end);
            let read = super::tidy::case(format!("\n{text}").as_bytes(), &format);
            prop_assert_eq!(read.as_ref().map(|(read, _)| read), Some(grid), "{}", text);
        }
    }

    #[test]
    fn the_fast_path_reads_what_the_general_reader_does((problem, grids) in inputs(), at: prop::sample::Index, byte in prop::sample::select(b" \n\r\t019x,[-/:".to_vec())) {
        for line_end in ["\n", "\r\n", " \n"] {
            let tidy = problem.spec().format.input_text(&grids).replace('\n', line_end).into_bytes();
            for at in (at.index(4)..tidy.len()).step_by(4) {
                for (kept, added) in [(at, &[byte][..]), (at + 1, &[byte]), (at + 1, &[])] {
                    let bytes = [&tidy[..at], added, &tidy[kept..]].concat();
                    let mut general = problem.read(&bytes[..]);
                    general.check_against(&problem.spec().limits);
                    prop_assert_eq!(outcome(problem.read(&bytes[..])), outcome(general), "{}", bytes.escape_ascii());
                }
            }
        }
    }
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_byte_order_mark_decides_the_encoding_whatever_is_named() {
    let text = "\u{feff}예제 입력 1 복사\r\n２\r\n0　1\r\n9 0\r\n";
    for bytes in [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
        for named in [None, Some(encoding_rs::EUC_KR)] {
            assert_eq!(outcome(Cases::new(SHARK.spec().format, Trickle(&bytes), named)), [Ok(grid("0 1/9 0"))]);
        }
    }
}

#[test]
fn cp949_titles_need_no_encoding() {
    let text = "아기 상어 첫 번째 예제 입력 1 복사\r\n2\r\n0 1\r\n9 0\r\n예제 출력 1 복사\r\n2\r\n";
    let (bytes, mut utf8) = (cp949(text), SHARK.read(text.as_bytes()));
    let mut cases = SHARK.read(Trickle(&bytes));
    assert_eq!(cases.by_ref().map(Result::unwrap).collect::<Vec<_>>(), [grid("0 1/9 0")]);
    utf8.by_ref().for_each(drop);
    assert_eq!(cases.note(Lang::En), utf8.note(Lang::En));
    let typo = SHARK.read(&cp949("예제\n2\n0 x\n9 0\n")[..]).next().unwrap().unwrap_err();
    assert!(!typo.advice(Lang::En).contains("--encoding"));
}

#[test]
fn numbers_that_do_not_decode_ask_for_the_encoding_and_then_read() {
    let korean = ["2\n0　1\n9 0\n", "2\n0 1\n　9 0\n", "２\n０ １\n９ ０\n", "2\n0 1\n９ ０\n"];
    let files = korean.map(|text| (cp949(text), "cp949")).into_iter();
    for (bytes, name) in files.chain([(utf16("2\n0 1\n9 0\n", u16::to_le_bytes), "utf-16le")]) {
        let error = SHARK.read(&bytes[..]).next().unwrap().unwrap_err();
        assert!(Lang::ALL.iter().all(|&lang| error.advice(lang).contains(&format!("--encoding {name}"))), "{error}");
        let named = Cases::new(SHARK.spec().format, Trickle(&bytes), super::encoding_named(name.as_bytes()));
        assert_eq!(outcome(named), [Ok(grid("0 1/9 0"))]);
    }
}

#[test]
fn the_tidy_reading_wins() {
    assert_eq!(read(BATTLEFIELD, b"0\n"), Ok(vec![]));
    assert_eq!(read(BATTLEFIELD, b"1\n1\n9\n"), Ok(vec![grid("9")]));
    assert_eq!(read(SPRINT, b"2\n10 11\n12 13\n"), Ok(vec![grid("10 11/12 13")]));
    assert_eq!(read(SPRINT, b"1 5"), Ok(vec![grid("5")]));
    assert_eq!(read(BATTLEFIELD, b"19\n10\n"), Ok(vec![grid("1 9/1 0")]));
}

#[test]
fn errors_name_the_kind_the_case_and_the_place() {
    for (problem, text, kind, case, line, column) in [
        (SHARK, "3\n0 0\n0 9 0 1\n0 0 0\n", Kind::RowLength, Some(1), 2, 4),
        (SHARK, "3\n0 0 0 1\n0 9\n0 0 0\n", Kind::RowLength, Some(1), 2, 7),
        (SHARK, "3\n0 0 0\n0 9 0\n0 0\n", Kind::RowLength, Some(1), 4, 4),
        (SHARK, "[[0, 1, 0], [9]]", Kind::RowLength, Some(1), 1, 15),
        (SHARK, "2\n[[0, 1, 0], [9]]", Kind::RowLength, Some(1), 2, 9),
        (SHARK, "3\n000\n09\n000\n", Kind::RowLength, Some(1), 3, 1),
        (SHARK, "0190\n000\n0000\n0000\n", Kind::RowLength, Some(1), 2, 1),
        (SHARK, "01\n9\n", Kind::Size, Some(1), 1, 1),
        (SHARK, "3\n0 0 0\n0 9 0\n", Kind::RowCount, Some(1), 3, 6),
        (SHARK, "3\n0 0 0\n0 9 0\n예제 출력 1\n3 0 0\n", Kind::RowCount, Some(1), 3, 6),
        (SHARK, "2\n0 1\n9 0\n0 0\n", Kind::RowCount, Some(1), 4, 1),
        (SHARK, "2\n0 1\n9 0\n2\n", Kind::RowCount, Some(1), 4, 1),
        (SHARK, "2 0 1 9 0 0", Kind::RowCount, Some(1), 1, 11),
        (SHARK, "2\n0 1\n0 0\n", Kind::Start, Some(1), 1, 1),
        (SHARK, "2\n9 1\n0 9\n", Kind::Start, Some(1), 3, 3),
        (SHARK, "2\n0 10\n9 0\n", Kind::Value, Some(1), 2, 3),
        (SHARK, "2\n0 -1\n9 0\n", Kind::Value, Some(1), 2, 3),
        (SHARK, "2\n0 1.5\n9 0\n", Kind::Value, Some(1), 2, 3),
        (SHARK, "2.\n0 1\n9 0\n", Kind::Value, Some(1), 1, 1),
        (SHARK, "2\n0 1\nabc\n9 0\n", Kind::Value, Some(1), 3, 1),
        (SHARK, "-2\n0 1\n9 0\n", Kind::Value, Some(1), 1, 1),
        (SPRINT, "2\n0 1000000001\n0 0\n", Kind::Value, Some(1), 2, 3),
        (SPRINT, "2\n0 18446744073709551617\n0 0\n", Kind::Value, Some(1), 2, 3),
        (SPRINT, "2001\n", Kind::Size, Some(1), 1, 1),
        (SHARK, "N = 3\n0 1\n9 0\n", Kind::Value, Some(1), 1, 1),
        (SPRINT, "0\n", Kind::Size, Some(1), 1, 1),
        (BATTLEFIELD, "2\n2\n0 1\n9\n2\n0 1\n9 0\n", Kind::RowLength, Some(1), 4, 2),
        (BATTLEFIELD, "2\n2\n0 1\n9 0\n2\n0 x\n9 0\n", Kind::Value, Some(2), 6, 3),
        (BATTLEFIELD, "99999999999999999999999\n2\n0 1\n9 0\n", Kind::CaseCount, Some(2), 4, 4),
        (BATTLEFIELD, "1\n2\n0 1\n9 0\n2\n0 1\n9 0\n", Kind::CaseCount, None, 5, 1),
    ] {
        let error = problem.parse(text).unwrap_err();
        assert_eq!(
            (error.kind(), error.case(), error.line(), error.column()),
            (kind, case, Some(line), Some(column)),
            "{text}: {error}"
        );
        assert!(error.excerpt().is_some(), "{text}");
    }
    assert!(outcome(BATTLEFIELD.read(&b"2 2 0 0 9 1 0 2 0 1 9 0"[..]))[0].is_err(), "a shifted case gets no answer");
    assert_eq!(SHARK.parse(" \n\n").unwrap_err().kind(), Kind::Empty);
    assert_eq!(SHARK.parse("\u{7f}ELF\u{2}\0\0").unwrap_err().kind(), Kind::Binary);
}

#[test]
fn endless_input_is_refused() {
    struct Endless(&'static [u8]);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            { self.0 }.read(buffer)
        }
    }
    for pattern in ["1", "y", "y\n", "0 ", "5000 ", "2\n", "\0", "```\n"] {
        for problem in [SHARK, SPRINT] {
            assert!(problem.read(Endless(pattern.as_bytes())).any(|case| case.is_err()), "{pattern}");
        }
    }
}

#[test]
fn a_failed_read_is_not_an_end_of_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("unplugged"))
        }
    }
    let error = SPRINT.read(b"1\n12".chain(Broken)).next().unwrap().unwrap_err();
    assert_eq!(error.kind(), Kind::Io);
    assert_eq!(std::error::Error::source(&error).unwrap().to_string(), "unplugged");
}

#[test]
fn inputs_longer_than_the_window_are_read_in_every_layout() {
    let mut large = Grid::square(700, 1);
    large[crate::Pos::new(699, 699)] = 9;
    for text in [large.to_string(), format!("700\n{large}"), format!("1 700 {large}").replace('\n', " ")] {
        assert!(read(BATTLEFIELD, text.as_bytes()) == Ok(vec![large.clone()]));
    }
}

/// The general reader notes each CRLF, and the fast path notes none.
#[test]
fn the_reader_hands_a_tidy_file_to_the_fast_path() {
    let text = BATTLEFIELD.spec().format.input_text(&vec![grid("0 1/9 0"); 50]).replace('\n', "\r\n");
    let mut cases = BATTLEFIELD.read(text.as_bytes());
    assert_eq!(cases.by_ref().map(Result::unwrap).count(), 50);
    let line_ends: u64 = cases.take_quirks().iter().map(|seen| seen.times).sum();
    assert!(line_ends < 10, "the general reader read {line_ends} of 151 lines");
}
