//! Runs as one page that loads nothing. The player in `player/` only draws what is computed here.

mod data;

use super::legend::Legend;
use super::{Run, compare};
use crate::lang::{Lang, Text};
use html_escape::encode_text;
use serde::Serialize;
use serde_json::{Value, json};

/// The most numbers that the search overlay keeps. A contest case needs 160,000, and a file has up to 50.
const SEARCH_PER_RUN: usize = 1_000_000;
const SEARCH_PER_PAGE: usize = 8_000_000;

/// The player's parts, for any page that shows it.
pub(crate) const TEMPLATES: &str = include_str!("../player/templates.html");
pub(crate) const STYLE: &str = concat!(include_str!("../player/base.css"), include_str!("../player/player.css"));
pub(crate) const SCRIPT: &str = concat!(
    include_str!("../player/pen.js"),
    include_str!("../player/dom.js"),
    include_str!("../player/view.js"),
    include_str!("../player/board.js"),
    include_str!("../player/panel.js"),
    include_str!("../player/arrays.js"),
    include_str!("../player/player.js"),
);

pub(crate) struct Page<'a> {
    pub title: &'a str,
    /// The file that the page is about.
    pub source: &'a str,
    pub scenes: Vec<Scene>,
    /// Shown beside the player.
    pub sections: Vec<Section>,
    /// A learner's source and arrays, as `player/arrays.js` takes them.
    pub program: Option<Value>,
}

/// One entry of the picker: the right run, and perhaps another beside it.
pub(crate) struct Scene {
    pub right: Run,
    pub other: Option<(String, Run)>,
}

impl From<Run> for Scene {
    fn from(right: Run) -> Self {
        Self { right, other: None }
    }
}

#[derive(Serialize)]
pub(crate) struct Section {
    pub heading: String,
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    /// Prose under a verdict, in that verdict's colour.
    Accepted,
    Rejected,
    Undecided,
    /// Prose without a verdict.
    Note,
    /// Data or code, whose lines and spaces matter.
    Verbatim,
    /// Verbatim, at the start of a new row.
    Leading,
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
    ("floor", Text("빈칸", "empty")),
    ("nothing", Text("(출력 없음)", "(no output)")),
    ("fault", Text("실수가 드러나는 장면", "Where the mistake shows")),
    ("look", Text("칸을 클릭하면 그 주변을 확대합니다.", "Click a cell to zoom in on it.")),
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
        Text("Space 재생 · ← → 단계 이동 · [ ] 장면 이동 · Home End", "Space play · ← → step · [ ] event · Home End"),
    ),
];

/// The `Scene` of `player/player.js`.
#[derive(Serialize)]
struct SceneData {
    name: String,
    /// The frame at which the mistaken run goes wrong.
    fault: Option<usize>,
    legend: Value,
    runs: Vec<data::RunData>,
}

/// The `Replay` of `player/player.js`.
#[derive(Serialize)]
pub(crate) struct Replay {
    labels: Value,
    scenes: Vec<SceneData>,
}

pub(crate) fn replay(scenes: &[Scene], lang: Lang) -> Replay {
    let mut labels: Value = LABELS.iter().map(|&(key, text)| (key, text.get(lang))).collect();
    let narrator = scenes.first().and_then(|scene| scene.right.narrator);
    labels["search"] = narrator.map_or("", |narrator| narrator.search_name().get(lang)).into();
    let search_budget = SEARCH_PER_RUN.min(SEARCH_PER_PAGE / scenes.len().max(1));
    Replay { labels, scenes: scenes.iter().map(|entry| scene(entry, search_budget, lang)).collect() }
}

pub(crate) fn render(page: &Page, lang: Lang) -> String {
    let about = json!({"title": page.title, "source": page.source, "findings": page.sections, "program": page.program});
    format!(
        include_str!("page.html"),
        lang = lang.code(),
        title = encode_text(&format!("{} · {}", page.title, page.source)),
        style = [STYLE, include_str!("page.css")].concat(),
        templates = TEMPLATES,
        // With no `<`, no text in the data can end its element.
        data = serde_json::to_string(&(about, replay(&page.scenes, lang))).unwrap_or_default().replace('<', "\\u003c"),
        script = [SCRIPT, include_str!("page.js")].concat(),
    )
}

fn scene(Scene { right, other }: &Scene, search_budget: usize, lang: Lang) -> SceneData {
    let scene = right.trace.scene();
    let mut mistaken = other.as_ref().map(|(_, run)| run.trace.scene().into_owned());
    let fault = mistaken.as_mut().map(|mistaken| compare::mark_fault(&scene, mistaken));
    let scenes = || std::iter::once(&*scene).chain(&mistaken);
    let legend = Legend::of(scenes());
    let mut runs: Vec<_> = scenes().map(|scene| data::run(scene, &legend, lang)).collect();
    runs[0].searches = data::searches(right, search_budget);
    if let Some((label, run)) = other {
        runs[0].label = format!("{}: {}", lang.pick("올바른 실행", "The right run"), right.brief_answer());
        // The output for a file of several cases is no answer of this one.
        runs[1].label = if run.is_numbered { label.clone() } else { format!("{label}: {}", run.brief_answer()) };
    }
    let case = if right.is_numbered { format!("#{} · ", right.case) } else { String::new() };
    SceneData { name: case + &right.summary('×', lang), fault, legend: data::legend(&legend, lang), runs }
}
