//! What points to a line of the source, in words: a fix, a divergence, or the place where the time went.

use super::words::{Hint, hint};
use crate::explain::{Course, Difference, Divergence, Miss};
use crate::grid::Pos;
use crate::lang::{Lang, Text, clipped, count, nth, printable, tr};
use crate::scene::{Checkpoint, Content, Due};
use crate::toolchain::{Change, Line, Logged};
use std::ops::RangeInclusive;

pub(super) fn fix(changes: &[Change], lang: Lang) -> Hint {
    let numbers: Vec<usize> = changes.iter().map(|change| change.line).collect();
    let mut each: Vec<String> = Vec::new();
    for run in numbers.chunk_by(|line, next| line + 1 == *next) {
        match run {
            [first, _, .., last] => each.push(tr!(lang, "{first}~{last}", "{first} to {last}")),
            _ => each.extend(run.iter().map(usize::to_string)),
        }
    }
    let last = each.pop().unwrap_or_default();
    let lines = if each.is_empty() { last } else { each.join(", ") + lang.pick(", ", " and ") + &last };
    match changes.len() {
        1 => tr!(
            lang,
            "{lines}번 줄을 조금 고치면 모든 테스트를 통과합니다.",
            "A small change on line {lines} passes every test."
        ),
        _ => tr!(
            lang,
            "{lines}번 줄을 조금 고치면 모든 테스트를 통과합니다.",
            "Small changes on lines {lines} pass every test."
        ),
    }
    .into()
}

/// Each line as it is and as it would be, safe to print, with whether it is the new one.
pub(super) fn fix_lines(changes: &[Change]) -> Vec<(bool, String)> {
    let expanded =
        |text: &str| text.lines().map(|line| printable(&readable(line).replace('\t', "    "))).collect::<Vec<_>>();
    let mut lines = Vec::new();
    for Change { line: number, before, after } in changes {
        let (before, after) = (expanded(before), expanded(after));
        let gone = before.iter().filter(|line| !after.contains(line)).map(|line| (false, *number, '-', line.clone()));
        let kept_or_new =
            after.iter().map(|line| (true, *number, if before.contains(line) { ' ' } else { '+' }, line.clone()));
        lines.extend(gone.chain(kept_or_new));
    }
    let indent = lines.iter().map(|line| line.3.len() - line.3.trim_start_matches(' ').len()).min().unwrap_or(0);
    lines
        .into_iter()
        .map(|(is_new, number, sign, line)| (is_new, format!("{number:>3} {sign} {}", &line[indent..])))
        .collect()
}

/// A comment in another encoding is cut off.
fn readable(line: &str) -> String {
    clipped(line, line.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).count())
}

pub(super) fn not_edited(Line { number, text }: &Line, lang: Lang) -> Hint {
    hint!(
        lang, "{number}번 줄이 파일을 지우거나 덮어쓰거나 다른 프로그램을 실행할 수 있어서 코드를 고쳐 보지 않았습니다: `{text}`",
        "No fix was tried, since line {number} may delete or overwrite a file, or start a program: `{text}`";
        "그 줄을 빼고 다시 채점하면 고칠 곳을 찾아봅니다.", "Remove that line and judge again to look for a fix."
    )
}

pub(super) fn time_goes(Line { number, text }: &Line, within: Option<&RangeInclusive<usize>>, lang: Lang) -> Hint {
    match within.map(|lines| (lines.start(), lines.end())) {
        Some((first, last)) => tr!(
            lang,
            "실행 시간의 대부분이 {first}~{last}번 줄의 반복문에서 걸리고, 그중 {number}번 줄이 가장 오래 걸립니다: `{text}`",
            "The time goes in the loop on lines {first} to {last}, and most of all on line {number}: `{text}`"
        ),
        None => tr!(
            lang,
            "{number}번 줄에서 시간을 가장 많이 씁니다: `{text}`",
            "Line {number} takes the most time: `{text}`"
        ),
    }
    .into()
}

pub(super) fn boards_right(variable: &str, lang: Lang) -> Hint {
    let name = printable(variable);
    tr!(
        lang,
        "이 입력에서 `{name}` 배열은 끝까지 맞습니다. 이 배열에서 답을 구하는 부분을 확인하세요.",
        "Every board in `{name}` is right on this input, so the fault is in how the answer is computed from it."
    )
    .into()
}

/// How a sentence about the checkpoint starts. `first_index` is that of the learner's array.
pub(super) fn when(
    Checkpoint { phase, number, cells, .. }: &Checkpoint,
    course: Course,
    first_index: usize,
    lang: Lang,
) -> String {
    let ordinal = match (lang, number) {
        (Lang::Ko, _) => nth(number),
        (_, 1..=3) => ["first", "second", "third"][*number as usize - 1].to_owned(),
        _ if (11..=13).contains(&(number % 100)) => format!("{number}th"),
        _ => format!("{number}{}", ["th", "st", "nd", "rd"].get(*number as usize % 10).unwrap_or(&"th")),
    };
    let when = phase.when.get(lang).replace("{nth}", &ordinal).replace("{n}", &number.to_string());
    // A later search may differ only because it starts elsewhere.
    match cells.holding(Due::NotBefore(0)).next().filter(|_| *number > 1).map(|pos| place(pos, first_index)) {
        _ if course == Course::Overran => tr!(lang, "올바른 실행이 끝난 뒤", "After the right run has ended"),
        Some(from) => tr!(lang, "{from}에서 출발해야 하는 {when}", "{when}, which should start at {from}"),
        None => when,
    }
}

fn place(pos: Pos, first_index: usize) -> Pos {
    Pos::new(pos.row + first_index, pos.col + first_index)
}

pub(super) fn divergence(found: &Divergence, lang: Lang) -> Hint {
    let Divergence { checkpoint, course, first_index, cells, line, has_changed, .. } = found;
    let Difference { pos, indices, miss, got, .. } = &cells[0];
    let (when, name, at) =
        (when(checkpoint, *course, *first_index, lang), printable(&found.variable), place(*pos, *first_index));
    let (cell, got) =
        (name.clone() + &indices.iter().map(|index| format!("[{index}]")).collect::<String>(), Logged::of(*got));
    let steps = |steps: i64| count(lang, steps, Text("번", "step"));
    let fact = match *miss {
        Miss::Value(right) => tr!(
            lang,
            "{when} `{cell}`의 값이 {got}입니다. 올바른 값은 {right}입니다.",
            "{when}, `{cell}` is {got} and should be {right}."
        ),
        Miss::Marked => tr!(
            lang,
            "{when} `{cell}` 칸은 표시하면 안 되는데 표시했습니다 (값: {got}).",
            "{when}, `{cell}` is marked (it holds {got}) and should not be."
        ),
        Miss::Unmarked | Miss::Absent => tr!(
            lang,
            "{when} `{cell}` 칸을 표시해야 하는데 표시하지 않았습니다 (값: {got}).",
            "{when}, `{cell}` should be marked, and still holds {got}."
        ),
        Miss::Unreached(away) | Miss::GoalUnreached(away) => {
            let away = steps(away.into());
            tr!(
                lang,
                "{when} {away} 움직이면 닿는 {at} 칸을 방문하지 않습니다 (`{name}` 배열).",
                "{when}, `{name}` never reaches {at}, which is {away} away."
            )
        }
        Miss::TooSoon(own) => {
            let own = steps(own);
            tr!(
                lang,
                "{when} {at} 칸에 {own} 만에 닿지만 (`{name}` 배열), 그렇게 빨리 갈 수는 없습니다.",
                "{when}, `{name}` reaches {at} in {own}, and no way there is so short."
            )
        }
        Miss::Trespass => tr!(
            lang,
            "{when} 갈 수 없는 {at} 칸을 방문합니다 (`{name}` 배열).",
            "{when}, `{name}` reaches {at}, which cannot be reached."
        ),
    };
    let cause = match line {
        _ if *course == Course::Ended => {
            Some(tr!(lang, "이 단계까지 가지 않고 프로그램이 끝납니다.", "The program ends without taking that step."))
        }
        Some(line) if found.blames_line() => {
            Some(tr!(lang, "이 값은 {line}번 줄에서 넣었습니다.", "Line {line} wrote it."))
        }
        _ if *has_changed || checkpoint.phase.content == Content::Search => None,
        _ => Some(tr!(lang, "이 단계에서 그 칸을 바꾼 줄이 없습니다.", "No line changed it in that step.")),
    };
    cause.map_or_else(|| fact.clone().into(), |cause| Hint::new(fact.clone(), cause))
}
