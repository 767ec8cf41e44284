//! Answers noted under grids, and lists of several inputs.

use super::InputErrorKind as Kind;
use crate::testing::FIRST_THREE;
use crate::testing::{grid, seeded};
use crate::{Answer, Grid, InputError, Lang, Problem};
use proptest::prelude::*;

const SHARK: Problem = Problem::SHARK;
const BATTLEFIELD: Problem = Problem::BATTLEFIELD;
const SPRINT: Problem = Problem::SPRINT;

/// Grids that all three problems read.
const GRIDS: [&str; 3] = ["0 1 0/1 9 3/0 0 2", "0 9/1 1", "0 2 1/0 0 4/9 1 1"];

/// Every input of a text, and each noted answer with its case.
type Whole = (Vec<Vec<Grid>>, Vec<(u64, Vec<Answer>)>);

fn whole(problem: Problem, text: &str) -> Result<Whole, InputError> {
    let mut cases = problem.read(text.as_bytes()).among_others();
    let first = cases.by_ref().collect::<Result<_, _>>()?;
    let rest = std::mem::take(cases.rest());
    rest.unread.map_or(Ok(()), Err)?;
    let inputs = [first].into_iter().chain(rest.inputs.into_iter().map(|part| part.cases));
    Ok((inputs.collect(), rest.noted.into_iter().map(|noted| (noted.case, noted.readings)).collect()))
}

/// The three grids in one form, where `{k}` counts them and `{a}` is 7, 2 and 14 in turn.
fn list(form: &str) -> String {
    let each = (1..).zip(GRIDS).zip(["7", "2", "14"]).map(|((k, rows), answer): ((u8, _), _)| {
        let grid = grid(rows);
        let text = form.replace("{k}", &k.to_string()).replace("{a}", answer).replace("{n}", &grid.rows().to_string());
        let lists = format!("{:?}", grid.lines().collect::<Vec<_>>());
        let text = text.replace("{line}", &format!("{} {}", grid.rows(), rows.replace('/', " ")));
        let packed = grid.to_string().replace(' ', "");
        text.replace("{rows}", &grid.to_string()).replace("{lists}", &lists).replace("{packed}", &packed)
    });
    each.collect()
}

const ANSWERED: &[&str] = &[
    "{n}\n{rows}답: {a}\n",
    "{n}\n{rows}\n답 {a}\n\n",
    "{n}\n{rows}answer{a}\n\n",
    "{n}\n{rows}\nanswer : {a}\nProcess finished with exit code 0\n\n",
    "{n}\n{rows}-> {a}\n",
    "{n}\n{rows}\n>> {a}\n\n",
    "{n}\n{rows}= {a}\n",
    "{n}\n{rows}→ {a}초\n",
    "{n}\n{rows}({a})\n\n",
    "{n}\n{rows}정답은 {a}입니다.\n\n",
    "{n}\n{rows}Réponse： {a}\n",
    "{n}\n{rows}답: {a} (0, 1)\n",
    "{n}\n{rows}#{k} {a}\n",
    "{n}\n{rows}\n{a}\n\n",
    "{n}\n{rows}{a}\n",
    "{n}\n{rows}\n{a}\n======\n",
    "예제 입력 {k} 복사\n{n}\n{rows}예제 출력 {k} 복사\n{a}\n",
    "#input\n{n}\n{rows}\n#output\n{a}\n\n\n",
    "### 반례 {k}\n```\n{n}\n{rows}```\n기대값: **{a}**\nhttps://example.com/board?id=30275\n\n",
    "Case: {k}\n{n}\n{rows}ans={a}\n",
    "{k})\n{n}\n{rows}답 {a}\n",
    "{rows}답: {a}\n",
    "{rows}\n{a}\n\n",
    "{lists} -> {a}\n",
    "{n}\n{packed}답: {a}\n",
];

const UNANSWERED: &[&str] = &[
    "{n}\n{rows}",
    "{n}\n{rows}\n",
    "{n}\n\n{rows}\n\n",
    "{n}\n{rows}---\n",
    "/*\n{n}\n{rows} */\n",
    "반례 {k}\n{n}\n{rows}",
    "{k}.\n{n}\n{rows}\n",
    "[{k}]\n{n}\n{rows}",
    "{k}) 벽에 막힌 경우\n{n}\n{rows}\n",
    "# {k}\n{n}\n{rows}",
    "1, 2, 3: 칸에 있는 물고기의 크기\n2 초 안에 끝나야 하는 입력\n{n}\n{rows}",
    "16236 아기 상어\n{n}\n{rows}",
    "{n}\n{rows}2024/05/30 12:30\n",
    "{rows}\n",
    "{lists}\n",
    "{n}\n{packed}\n",
    "{packed}\n",
];

#[test]
fn a_list_is_read_whole_with_its_answers_in_every_problem() {
    let grids = GRIDS.map(|rows| vec![grid(rows)]).to_vec();
    let answers = vec![(0, vec![Some(7)]), (1, vec![Some(2)]), (2, vec![Some(14)])];
    let mut wrong = Vec::new();
    for (forms, answers) in [(ANSWERED, answers), (UNANSWERED, Vec::new())] {
        for (problem, form) in FIRST_THREE.iter().flat_map(|&problem| forms.iter().map(move |form| (problem, form))) {
            let with_count = (problem == BATTLEFIELD).then(|| form.replace("{n}", "1\n{n}"));
            let texts = [Some(list(form)), Some(list(form).replace('\n', " \r\n")), with_count.as_deref().map(list)];
            for text in texts.into_iter().flatten().filter(|_| problem != SPRINT || !form.contains("{packed}")) {
                let read = whole(problem, &text).map_err(|error| error.to_string());
                if read != Ok((grids.clone(), answers.clone())) {
                    wrong.push(format!("{problem:?} {text:?}: {:?}", read.map(|read| (read.0.len(), read.1))));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn inputs_on_one_line_make_a_list_with_their_answers() {
    for (problem, form) in [(SHARK, "{line}\n답: {a}\n"), (BATTLEFIELD, "1 {line}\n#1 {a}\n")] {
        let (inputs, noted) = whole(problem, &list(form)).unwrap();
        assert_eq!((inputs.concat(), noted.len()), (GRIDS.map(grid).to_vec(), 3));
    }
}

#[test]
fn a_mistyped_grid_in_a_list_is_an_error() {
    let right = GRIDS.map(|rows| vec![grid(rows)]).to_vec();
    let mut wrong = Vec::new();
    for form in ANSWERED.iter().chain(UNANSWERED).filter(|form| form.contains("{rows}")) {
        let text = list(form);
        let lines: Vec<&str> = text.lines().collect();
        let is_row = |line: &str| GRIDS.iter().any(|rows| rows.split('/').any(|row| row == line));
        for (at, row) in lines.iter().enumerate().filter(|(_, line)| is_row(line)) {
            let with = |new: &[&str]| [&lines[..at], new, &lines[at + 1..]].concat().join("\n");
            let (long, typo, gapped) = (format!("{row} 0"), format!("O{}", &row[1..]), format!("\n{row}"));
            let mut slips = vec![with(&[]), with(&[row, row]), with(&[row, &gapped]), with(&[&long]), with(&[&typo])];
            slips.extend([with(&[row, &typo]), with(&[&row[2..]])]);
            if form.contains("{n}\n{rows}") && !is_row(lines[at - 1]) {
                slips.extend(["1", "4"].map(|size| [&lines[..at - 1], &[size], &lines[at..]].concat().join("\n")));
            }
            for (slip, &problem) in slips.iter().flat_map(|slip| FIRST_THREE.iter().map(move |p| (slip, p))) {
                // In `battlefield`, an N of 1 above a grid is a T.
                if whole(problem, slip).is_ok_and(|read| problem != BATTLEFIELD || read.0 != right) {
                    wrong.push(format!("{problem:?} {slip:?}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn answers_may_come_together_below_all_grids() {
    let all = vec![(0, vec![Some(7)]), (1, vec![Some(2)]), (2, vec![Some(14)])];
    for end in ["\n7 2 14\n", "\n7\n2\n14\n", "답: 7, 2, 14\n", "Output\n#1 7\n#2 2\n#3 14\n"] {
        assert_eq!(whole(SHARK, &(list("{n}\n{rows}") + end)).unwrap().1, all, "{end}");
        assert_eq!(whole(BATTLEFIELD, &format!("3\n{}{end}", list("{n}\n{rows}"))).unwrap().1, all, "{end}");
    }
    assert_eq!(whole(SHARK, &(list("{n}\n{rows}") + "\n7 2 1\n")).unwrap_err().kind(), Kind::RowCount);
}

#[test]
fn answers_may_stand_between_the_cases_of_one_input() {
    for form in ["{n}\n{rows}답: {a}\n", "{n}\n{rows}#{k} {a}\n\n", "{n}\n{rows}출력\n{a}\n\n"] {
        let (inputs, noted) = whole(BATTLEFIELD, &format!("3\n{}", list(form))).unwrap();
        assert_eq!(inputs, [GRIDS.map(grid)]);
        assert_eq!(noted, [(0, vec![Some(7)]), (1, vec![Some(2)]), (2, vec![Some(14)])]);
    }
    assert_eq!(whole(BATTLEFIELD, "0\n답: 2\n2\n0 9\n1 1\n").unwrap().0, [vec![], vec![grid(GRIDS[1])]]);
    let kind = |count: u8, form| whole(BATTLEFIELD, &format!("{count}\n{}", list(form))).unwrap_err().kind();
    assert_eq!([kind(4, "{n}\n{rows}답: {a}\n"), kind(2, "{n}\n{rows}\n")], [Kind::CaseCount; 2]);
}

#[test]
fn any_of_the_numbers_noted_may_be_the_answer() {
    let noted = |problem, note: &str| whole(problem, &format!("2\n0 9\n1 1\n{note}\n")).unwrap().1;
    assert_eq!(noted(SHARK, "정답: 2, 내 출력: 3"), [(0, vec![Some(2), Some(3)])]);
    assert_eq!(noted(SPRINT, "답: fired"), [(0, vec![None])]);
    assert_eq!(noted(SHARK, "정답 3 4"), []);
    assert_eq!(whole(SHARK, "2\n0 9\n1 1\n2\n0 9\n1 1\n답: 3 4").unwrap().1, [(0, vec![Some(3)]), (1, vec![Some(4)])]);
    assert_eq!(noted(SPRINT, "Fired"), [(0, vec![None])]);
    assert_eq!(noted(SHARK, "이 반례는 게시판의 3번 글에서 그대로 가져온 것입니다"), []);
}

#[test]
fn the_library_leaves_an_input_only_after_an_answer_and_says_so() {
    assert_eq!(SHARK.parse("3\n9 2 2\n2 2 3\n1 3 1\n답: 2\n").unwrap(), [grid("9 2 2/2 2 3/1 3 1")]);
    assert_eq!(SPRINT.parse("2\n0 9\n1 1\nOutput\n1 2 3\n").unwrap(), [grid(GRIDS[1])]);
    assert_eq!(SHARK.parse(&list("{n}\n{rows}")).unwrap_err().line(), Some(5));
    let samples = list("{n}\n{rows}Output\n{a}\n") + "2\n0 x\n";
    let mut cases = SHARK.read(samples.as_bytes());
    assert_eq!(cases.by_ref().map(Result::unwrap).collect::<Vec<_>>(), [grid(GRIDS[0])]);
    let note = cases.note(Lang::En).unwrap();
    assert!(note.contains("left 2 more inputs from line 7 on; cannot read on from line 19 (`x` is"), "{note}");
}

/// Each of these once read all that follows it, one inside the other.
#[test]
fn inputs_of_no_cases_in_a_list_end_in_an_error() {
    let nested = "0\nxx\n00000\nxx\n49662\n00000\n00000\n00000\n00000\nxx3";
    for text in [nested.to_owned(), format!("0\nxx\n{}", "00000\nxx\n".repeat(20_000))] {
        assert!(whole(BATTLEFIELD, &text).is_err());
    }
}

#[test]
fn a_list_has_limits() {
    let many = |count| whole(SHARK, &"2\n0 9\n1 1\n".repeat(count));
    assert_eq!(many(10_000).unwrap().0.len(), 10_000);
    assert!(many(10_001).unwrap_err().message(Lang::En).contains("10000 inputs"));
    let endless = std::io::Read::chain(&b"2\n0 9\n1 1\n2\n0 0\n"[..], std::io::repeat(b'0'));
    assert!(SHARK.read(endless).among_others().any(|case| case.is_err_and(|e| e.message(Lang::En).contains("8 MB"))));
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Each piece with a 9 in it is a whole grid or a row of one, and no note has a 9.
    #[test]
    fn whatever_is_read_has_left_no_grid_out(pieces in prop::collection::vec(prop::sample::select(vec![
        "2\n0 9\n1 1\n", "2\n0 9\n1 1\n", "0 9\n1 1\n", "2\n09\n11\n", "[[0, 9], [1, 1]]\n", "2 0 9 1 1\n", "0 9\n",
        "\n", "\r", "0\n", "1\n", "2\n", "14\n", "답: 2\n", "#2 3\n", "```\n", "1)\n", "Fired\n", "\u{fffd}\n",
    ]), 1..9)) {
        let text = pieces.concat();
        for problem in [SHARK, BATTLEFIELD] {
            if let Ok((inputs, _)) = whole(problem, &text) {
                prop_assert_eq!(inputs.concat().len(), text.matches('9').count(), "{:?} {:?}", problem, text);
            }
        }
    }
}
