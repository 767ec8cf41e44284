//! Untidy inputs read as tidy ones, and damaged ones are never misread.

use super::Reading;
use crate::catalog::schema_tests::{problems, small_cases};
use crate::problem::{Definition, SchemaProblem};
use crate::schema::{Case, Cells};
use crate::{InputError, InputErrorKind as Kind, Lang, Problem};

fn schema(id: &str) -> &'static SchemaProblem {
    let Definition::Schema(problem) = Problem::find(id).unwrap().definition() else { panic!("{id}") };
    problem
}

fn reading(problem: &SchemaProblem, text: &str) -> Result<Reading, InputError> {
    Reading::new(problem.schema, text.as_bytes(), None, false)
}

fn read(problem: &SchemaProblem, text: &str) -> Result<Vec<Case>, String> {
    let inputs = reading(problem, text).map_err(|error| format!("{}: {error}\n{text}", problem.about.id))?.inputs;
    Ok(inputs.into_iter().map(|entry| entry.case).collect())
}

/// Each small case of each problem, with its tidy text.
fn cases() -> impl Iterator<Item = (&'static SchemaProblem, Case, String)> {
    problems().flat_map(|problem| {
        small_cases(problem, 4).into_iter().map(move |case| (problem, case.clone(), problem.schema.text(&case)))
    })
}

/// The rows of a board whose cells are single signs, written the other way.
fn respaced(problem: &SchemaProblem, case: &Case, text: &str) -> Option<String> {
    let cells = problem.schema.cells().filter(|cells| !cells.are_amounts())?;
    let above = problem.schema.items.iter().take_while(|item| matches!(item, crate::schema::Item::Line(_))).count();
    let line = |(index, line): (usize, &str)| match (above..above + case.board.rows()).contains(&index) {
        true if cells.is_packed => line.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n",
        true => line.replace(' ', "") + "\n",
        false => format!("{line}\n"),
    };
    Some(text.lines().enumerate().map(line).collect())
}

#[test]
fn untidy_forms_read_as_the_tidy_input() {
    for (problem, case, text) in cases() {
        let output = problem.output(&problem.solve(&case));
        assert!(reading(problem, &text).unwrap().sightings(problem.schema).is_empty(), "{text}");
        let bracketed: String = text.lines().map(|line| format!("[{}],\n", line.replace(' ', ", "))).collect();
        let forms = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n"),
            text.replace(' ', "\t\u{a0}").replace('\n', "\n\u{3000}\u{200b}"),
            text.replace('\n', " "),
            text.replace('1', "１").replace('-', "−"),
            text.trim_end().to_owned(),
            bracketed,
            format!(
                "\u{feff}{} {}\n예제 입력 1 복사\n{text}예제 출력 1 복사\n{output}",
                problem.about.number.unwrap(),
                problem.about.title.0
            ),
            format!("```\n{text}```\n답: {}\n", output.replace('\n', " ")),
            format!("{text}\n{output}"),
        ];
        for form in forms.into_iter().chain(respaced(problem, &case, &text)) {
            assert_eq!(read(problem, &form), Ok(vec![case.clone()]), "{form}");
            let noted = reading(problem, &form).unwrap().inputs.remove(0).noted;
            assert!(noted.is_none_or(|noted| noted.agrees_with(&output) && !noted.agrees_with("77777")), "{form}");
        }
    }
}

#[test]
fn a_list_of_inputs_gives_each_with_its_answer() {
    for (problem, case, text) in cases() {
        let output = problem.output(&problem.solve(&case));
        for list in [
            format!("반례 1\n{text}답: 77777\n\n반례 2\n{text}\n{output}"),
            format!("{text}\n77777\n\n{text}-> {}", output.replace('\n', " ")),
        ] {
            assert_eq!(read(problem, &list), Ok(vec![case.clone(); 2]));
            let reading = reading(problem, &list).unwrap();
            let agreeing: Vec<bool> =
                reading.inputs.iter().map(|entry| entry.noted.as_ref().unwrap().agrees_with(&output)).collect();
            assert_eq!(agreeing, [false, true], "{list}");
            assert!(reading.note(Lang::En).unwrap().contains("left 1 more input"));
        }
    }
}

/// A last line of one number may be an answer, and is skipped with a note. So may the row of a board of one cell.
#[test]
fn a_lost_or_doubled_line_or_word_is_an_error() {
    for (problem, case, text) in cases() {
        let lines: Vec<&str> = text.lines().collect();
        for (at, line) in lines.iter().enumerate() {
            let (last, shorter) =
                (line.rsplit(' ').next().unwrap(), line.rsplit_once(' ').map_or(&line[1..], |(before, _)| before));
            let longer = format!("{line} {last}");
            // A line of one number that loses a digit is just another number.
            let shortened = (line.contains(' ') || line.len() > 3).then_some(vec![shorter]);
            for changed in [vec![], vec![*line, line], vec![&longer]].into_iter().chain(shortened) {
                let damaged = [&lines[..at], &changed, &lines[at + 1..]].concat().join("\n");
                let is_told = reading(problem, &damaged)
                    .map_or(true, |reading| reading.note(Lang::En).is_some() && (last == *line || case.weight() == 1));
                assert!(is_told, "{}:\n{damaged}", problem.about.id);
            }
        }
    }
}

#[test]
fn errors_give_their_place_and_cause() {
    let room = |row: &str| format!("4 2 1\n0 0\n-1 0\n{row}\n0 0\n");
    for (id, text, kind, place, message) in [
        ("snake", "3\n1\n4 1\n1\n1 D\n".into(), Kind::Value, (3, 1), "row 4 is off the board: its rows go from 1 to 3"),
        ("snake", "3\n2\n2 1\n1\n1 D\n".into(), Kind::RowLength, (4, 1), "this should be line 2 of 2 with `r c`"),
        ("snake", "3\n0\n1\n1 R\n".into(), Kind::Value, (4, 3), "`R` cannot stand here; the letters are L D"),
        ("snake", "3\n0\n2\n1 D\n".into(), Kind::RowCount, (4, 3), "line 2 of 2 with `X C` is missing"),
        ("snake", "3\n0\n1\n1 D\n2 L\n".into(), Kind::RowCount, (5, 1), "too many values"),
        ("snake", "3\n0\n2\n2 D\n2 L\n".into(), Kind::Guarantee, (5, 1), "X increases"),
        ("snake", "99999999999\n".into(), Kind::Value, (1, 1), "N is 99999999999, but gridrun reads only 1 to 1000"),
        ("dust", room("-1 0 0"), Kind::RowLength, (4, 1), "it has 3 values, but C, the number of columns, is 2"),
        ("dust", room("-1 -2"), Kind::Value, (4, 4), "this cell is -2"),
        ("dust", room("-1 x"), Kind::Value, (4, 4), "`x` is not a number"),
        ("dust", room("100 -1"), Kind::Guarantee, (4, 5), "one above the other"),
        ("maze", "2 2\n11\n01 01\n".into(), Kind::Value, (3, 1), "this cell is 01"),
        ("maze", "2 2\n10\n01\n".into(), Kind::Guarantee, (3, 2), "there is always a route"),
        ("flood", "1 3\nSDS\n".into(), Kind::Guarantee, (2, 3), "exactly one `S`"),
        ("flood", "S.D\n..*\n".into(), Kind::Value, (1, 1), "`S.D` is not a number"),
        ("marbles", "3 5\n#####\n#RB0#\n#####\n".into(), Kind::Value, (3, 4), "`0` cannot stand here"),
        ("tomatoes", "2 3\n1 0 0\n0 0 0\n".into(), Kind::RowLength, (2, 1), "M, the number of columns, is 2"),
        ("lab", "11 3\n".into(), Kind::Value, (1, 1), "gridrun reads only 1 to 10"),
        ("dust", "4 2 1 9\n0 0\n".into(), Kind::RowLength, (1, 1), "the line `R C T`, which has 3 values"),
        ("dust", "4 2 1 0 0 -1 0 -1 0 0 0 7".into(), Kind::RowCount, (1, 25), "too many values"),
    ] {
        let text: String = text;
        let error = reading(schema(id), &text).err().unwrap();
        assert_eq!((error.kind(), error.line().zip(error.column())), (kind, Some(place)), "{text}");
        assert!(error.message(Lang::En).contains(message), "{error}");
    }
}

#[test]
fn an_endless_input_is_refused() {
    use std::io::{Read, repeat};
    for (start, byte) in [("", b'7'), ("", 0), ("6 6 1\n", b'1')] {
        assert!(Reading::new(schema("dust").schema, start.as_bytes().chain(repeat(byte)), None, false).is_err());
    }
    assert!(read(schema("dust"), &"1 ".repeat(30_000)).unwrap_err().contains("only 20000 values"));
}

/// With CRLF the fast path declines every row, so the test of untidy forms holds it against the general one.
#[test]
fn the_fast_path_takes_tidy_rows_and_no_others() {
    let take = |cells: Cells, text: &str| {
        let mut row = Vec::new();
        super::values::tidy_row(text.as_bytes(), &cells, 3, &mut row)
            .filter(|&length| length == text.len())
            .map(|_| row)
    };
    assert_eq!(take(Cells::spaced(-1..=1000, 0), "-1 0 1000"), Some(vec![-1, 0, 1000]));
    assert_eq!(take(Cells::packed(0..=1, 0), "101"), Some(vec![1, 0, 1]));
    assert_eq!(take(Cells::letters(".#"), "#.#"), Some(vec![1, 0, 1]));
    for untidy in ["1 2", "1  2 3", "01 2 3", "-0 1 2", "1 2 1001", "1 2 -2", "1 2 -", "1 2 99999999999"] {
        assert_eq!(take(Cells::spaced(-1..=1000, 0), untidy), None, "{untidy}");
    }
    assert_eq!([take(Cells::packed(0..=1, 0), "121"), take(Cells::letters(".#"), "#x#")], [None, None]);
}
