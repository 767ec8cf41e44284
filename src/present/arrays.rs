//! The learner's source and arrays, as the data of `player/arrays.js`.

use super::lines;
use crate::explain::{Explanation, Film, FilmStop, Finding};
use crate::grid::Pos;
use crate::lang::{Lang, Text, printable};
use crate::scene::{Content, Due};
use crate::toolchain::Logged;
use serde_json::{Value, json};

const LABELS: &[(&str, Text)] = &[
    ("code", Text("내 코드", "Your code")),
    ("right", Text("올바른 값", "Right")),
    ("first", Text("처음으로", "To the start")),
    ("previous", Text("이전 비교 지점", "Previous comparison")),
    ("back", Text("이전 변경", "Previous change")),
    ("step", Text("다음 변경", "Next change")),
    ("next", Text("다음 비교 지점", "Next comparison")),
    ("timeline", Text("배열이 바뀐 순서", "The changes to the arrays")),
    ("before", Text("아직 아무 배열도 만들지 않았습니다.", "No array is made yet.")),
    ("wrote", Text("{line}번 줄이 {name} 배열을 바꿨습니다.", "Line {line} changed {name}.")),
    ("same", Text("올바른 값과 같습니다.", "It is right.")),
    ("differs", Text("값이 다른 칸: {count}개", "Cells that differ: {count}")),
    (
        "unaligned",
        Text(
            "올바른 실행과 맞춰 볼 배열을 찾지 못했습니다. 배열이 바뀌는 과정은 그대로 볼 수 있습니다.",
            "No array lines up with the right run. You can still step through yours.",
        ),
    ),
    ("cut", Text("실행의 앞부분만 기록했습니다.", "Only the start of the run was recorded.")),
    ("layered", Text("나머지 차원에서 가장 먼저 방문한 값", "the first reached, over its other indices")),
    ("marks", Text("● 표시된 칸 · ? 상관없는 칸", "● marked · ? anything")),
    (
        "search",
        Text(
            "숫자: 닿아야 하는 칸의 거리 · ? 닿지 않아도 되는 칸 · × 갈 수 없는 칸",
            "A number: its distance · ? need not be reached · × cannot be reached",
        ),
    ),
    ("keys", Text("← → 변경 하나씩 · [ ] 비교 지점 이동", "← → one change · [ ] comparison")),
];

pub(super) fn marked_lines(explanation: &Explanation) -> Vec<usize> {
    let fixed = explanation.fix().into_iter().flatten().map(|change| change.line);
    let mut lines: Vec<usize> = fixed.chain(explanation.findings.iter().filter_map(Finding::line)).collect();
    lines.dedup();
    lines
}

pub(crate) fn program(lines: &[String], marked: &[usize], film: Option<Value>, lang: Lang) -> Value {
    let labels: Value = LABELS.iter().map(|&(key, text)| (key, text.get(lang))).collect();
    json!({"labels": labels, "lines": lines, "marked": marked, "film": film})
}

pub(crate) fn film(film: &Film, lang: Lang) -> Value {
    let offset = |pos: Pos| pos.row * film.cols + pos.col;
    let arrays = film
        .arrays
        .iter()
        .map(|array| json!({"name": printable(&array.name), "first": array.view.first, "isLayered": array.is_layered}));
    let frames = film.frames.iter().map(|frame| {
        let cells = frame
            .cells
            .iter()
            .map(|&(pos, value)| (offset(pos), value.map(|value| Logged::of(value).to_string()).unwrap_or_default()));
        json!([frame.array, frame.line, cells.collect::<Vec<_>>()])
    });
    let stops = film.stops.iter().map(|FilmStop { frames, array, checkpoint, course, start, faults }| {
        let cells = checkpoint.cells.cells().iter().map(|&due| match due {
            Due::Value(value) | Due::Either(value, _) => value.to_string(),
            Due::Steps(steps) | Due::Goal(steps) | Due::NotBefore(steps @ 0) => (start + i64::from(steps)).to_string(),
            Due::Marked(is_marked) => if is_marked { "●" } else { "" }.to_owned(),
            Due::Any | Due::NotBefore(_) => "?".to_owned(),
            Due::Never => "×".to_owned(),
        });
        json!({
            "frame": frames,
            "array": array,
            "when": lines::when(checkpoint, *course, film.arrays[*array].view.first, lang),
            "content": match checkpoint.phase.content {
                Content::Values => "values",
                Content::Marks | Content::Groups => "marks",
                Content::Search => "search",
            },
            "cells": cells.collect::<Vec<_>>(),
            "faults": faults.iter().map(|&pos| offset(pos)).collect::<Vec<_>>(),
        })
    });
    let [arrays, frames, stops]: [Value; 3] = [arrays.collect(), frames.collect(), stops.collect()];
    json!({"rows": film.rows, "cols": film.cols, "arrays": arrays, "frames": frames, "stops": stops, "isCut": film.is_cut})
}
