//! Traces as one page that loads nothing. The player in `player/` only draws what is computed here.

use super::{GOAL_ICON, Key, Run};
use crate::grid::Pos;
use crate::lang::{Lang, Text};
use crate::scene::SearchMap;
use html_escape::encode_text;
use serde_json::{Value, json};

/// The most numbers that the search overlay keeps. A contest case needs 160,000, and a file has up to 50.
const SEARCH_PER_RUN: usize = 1_000_000;
const SEARCH_PER_PAGE: usize = 8_000_000;

pub(crate) struct Page<'a> {
    pub title: &'a str,
    /// The file that the page is about.
    pub source: &'a str,
    pub scenes: Vec<Scene<'a>>,
    /// Shown above the player, each as a heading and a text.
    pub sections: Vec<Section>,
}

/// One entry of the picker: the right run, and perhaps another beside it.
pub(crate) struct Scene<'a> {
    pub right: &'a Run,
    pub other: Option<(String, &'a Run)>,
}

pub(crate) struct Section {
    pub heading: String,
    pub text: String,
    /// Data or code, whose lines and spaces matter.
    pub verbatim: bool,
}

const LABELS: &[(&str, Text)] = &[
    ("case", Text("케이스", "Case")),
    ("time", Text("시각", "time")),
    ("position", Text("위치", "at")),
    ("first", Text("처음으로", "To the start")),
    ("back", Text("이전 단계", "Step back")),
    ("play", Text("재생", "Play")),
    ("pause", Text("일시 정지", "Pause")),
    ("step", Text("다음 단계", "Step forward")),
    ("last", Text("끝으로", "To the end")),
    ("timeline", Text("타임라인", "Timeline")),
    ("speed", Text("속도", "Speed")),
    ("zoom", Text("확대해서 따라가기", "Zoom and follow")),
    ("theme", Text("밝게/어둡게", "Light or dark")),
    ("events", Text("일어난 일", "Events")),
    ("value", Text("값", "value")),
    ("corner", Text("오른쪽 아래 숫자", "Bottom right")),
    (
        "noSearch",
        Text(
            "데이터가 너무 커서 여기부터는 탐색 결과를 표시하지 않습니다.",
            "The run is too large to keep the search from here on.",
        ),
    ),
    (
        "keys",
        Text(
            "Space 재생 · ← → 단계 이동 · [ ] 장면 이동 · Home End · S 숫자 표시",
            "Space play · ← → step · [ ] event · Home End · S numbers",
        ),
    ),
];

pub(crate) fn render(page: &Page, lang: Lang) -> String {
    let (story, title) = (page.scenes.first().map(|scene| scene.right.story()), page.title);
    let mut labels: Value = LABELS.iter().map(|&(key, text)| (key, text.get(lang))).collect();
    labels["gauge"] = story.map(|story| story.gauge.get(lang)).into();
    labels["search"] = story.map(|story| story.search.get(lang)).into();
    let findings = page
        .sections
        .iter()
        .map(|section| json!({"heading": section.heading, "text": section.text, "verbatim": section.verbatim}));
    let search_budget = SEARCH_PER_RUN.min(SEARCH_PER_PAGE / page.scenes.len().max(1));
    let mut data = json!({
        "title": title,
        "source": page.source,
        "labels": labels,
        "icons": {
            "actor": story.map_or("", |story| story.actor_icon),
            "piece": story.map_or("", |story| story.piece_icon),
            "goal": GOAL_ICON,
        },
        "findings": findings.collect::<Value>(),
    });
    // Here and below, `json!` would copy the large parts.
    data["scenes"] = page.scenes.iter().map(|entry| scene(entry, search_budget, lang)).collect();
    format!(
        include_str!("player/page.html"),
        lang = lang.code(),
        title = encode_text(&format!("{title} · {}", page.source)),
        style = include_str!("player/style.css"),
        // With no `<`, no text in the data can end its element.
        data = data.to_string().replace('<', "\\u003c"),
        script = concat!(include_str!("player/board.js"), include_str!("player/player.js")),
    )
}

fn scene(scene: &Scene, search_budget: usize, lang: Lang) -> Value {
    let right = scene.right;
    let (mut runs, mut opens_at) = (vec![run(right, search_maps(right, search_budget))], 0);
    let mut legend = right.legend(lang);
    if let Some((label, other)) = &scene.other {
        runs.push(run(other, Vec::new()));
        runs[0]["label"] = format!("{}: {}", lang.pick("올바른 실행", "The right run"), right.answer).into();
        runs[1]["label"] = label.as_str().into();
        opens_at = right.trace.steps.iter().zip(&other.trace.steps).take_while(|(a, b)| a == b).count();
        let more: Vec<_> =
            other.legend(lang).into_iter().filter(|entry| legend.iter().all(|known| known.1 != entry.1)).collect();
        legend.extend(more);
    }
    let legend: Value = legend.into_iter().map(|(key, meaning)| json!([key.class(), meaning])).collect();
    let name = format!("#{} · {}", right.case, right.summary(lang).replacen('x', "×", 1));
    let mut scene = json!({"name": name, "opensAt": opens_at, "legend": legend});
    scene["runs"] = runs.into();
    scene
}

/// Lists of lists rather than objects, and cells as offsets, keep a long run's page small.
fn run(run: &Run, searches: Vec<Value>) -> Value {
    let (trace, grid) = (&run.trace, &run.trace.grid);
    let cell = |pos: Pos| grid.offset(pos);
    let events = trace.events.iter().map(|event| {
        let marks: Value = event.marks.iter().map(|&(mark, pos)| json!([Key::Mark(mark).class(), cell(pos)])).collect();
        json!([event.time, event.caption, event.path.iter().map(|&pos| cell(pos)).collect::<Value>(), marks])
    });
    json!({
        "rows": grid.rows(),
        "cols": grid.cols(),
        "values": grid.cells(),
        "goal": trace.goal.map(cell),
        "looks": trace.looks.iter().map(|&look| look as u8).collect::<Value>(),
        "changes": trace.changes.iter().map(|&(time, pos, look)| json!([time, cell(pos), look as u8])).collect::<Value>(),
        "steps": trace.steps.iter().map(|step| json!([cell(step.pos), step.gauge.map(|gauge| gauge.1)])).collect::<Value>(),
        "events": events.collect::<Value>(),
        "searches": searches,
    })
}

/// Each as `[from, values]`. `null` values end a list that is cut short.
///
/// The values are one text, with commas between and nothing for a cell that is not reached: as JSON
/// numbers they would take thirty times the memory.
fn search_maps(run: &Run, budget: usize) -> Vec<Value> {
    let most = budget / run.trace.grid.cells().len();
    let maps =
        run.narrator.into_iter().flat_map(|narrator| narrator.search_maps(&run.trace.grid)).take(most + 1).enumerate();
    maps.map(|(index, SearchMap { from, values })| {
        let values = values.into_iter().map(|value| value.map(|value| value.to_string()).unwrap_or_default());
        json!([from, (index < most).then(|| values.collect::<Vec<_>>().join(","))])
    })
    .collect()
}
