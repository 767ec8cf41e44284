//! A scene as the player reads it. Lists rather than objects, and cells as offsets, keep a long run's page small.

use crate::grid::Pos;
use crate::lang::Lang;
use crate::scene::frame::Role;
use crate::scene::legend::Legend;
use crate::scene::{Facing, Figure, Frame, Run, Scene, SearchMap, Tile};
use serde::Serialize;
use serde_json::{Value, json};

/// The `Run` of `player/board.js`, which describes each field.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RunData {
    pub label: String,
    pub searches: Vec<(u64, Option<String>)>,
    rows: usize,
    cols: usize,
    first_index: usize,
    tiles: Vec<TileData>,
    gauges: Vec<&'static str>,
    frames: Vec<FrameData>,
    events: Vec<EventData>,
}

type TileData = (isize, Option<i32>);
type SpriteData = (isize, Vec<usize>, Option<Facing>, Option<i32>);
type FrameData = (u64, Vec<(usize, TileData)>, Vec<SpriteData>, Vec<(usize, i64)>);
type EventData = (usize, String, Vec<Vec<usize>>, Vec<(&'static str, Vec<usize>)>, bool);

pub(super) fn run(scene: &Scene, legend: &Legend, lang: Lang) -> RunData {
    let board = &scene.tiles;
    let cells =
        |cells: &[Pos]| cells.iter().filter_map(|&pos| Some(board.offset(board.shifted(pos, (0, 0))?))).collect();
    let kind = |kind| legend.index(kind).map_or(-1, |index| index as isize);
    let tile = |tile: Tile| (tile.kind.map_or(-1, kind), tile.value);
    let mut gauges = Vec::new();
    let mut gauge = |name| {
        gauges.iter().position(|&known| known == name).unwrap_or_else(|| {
            gauges.push(name);
            gauges.len() - 1
        })
    };
    let frames = scene.frames.iter().map(|frame| {
        let changes = frame.changes.iter().map(|&(pos, changed)| (board.offset(pos), tile(changed)));
        let sprites = frame.sprites.iter().map(|one| (kind(one.kind), cells(&one.cells), one.facing, one.number));
        let gauges = frame.gauges.iter().map(|&(_, name, value)| (gauge(name.get(lang)), value));
        (frame.time, changes.collect(), sprites.collect(), gauges.collect())
    });
    let frames = frames.collect();
    let events = scene.stills().into_iter().map(|still| {
        let Frame { caption, routes, marks, role, .. } = &scene.frames[still.told];
        let marks = marks.iter().map(|(mark, _, marked)| (mark.name(), cells(marked)));
        let routes = routes.iter().map(|route| cells(route));
        (still.told, caption.clone(), routes.collect(), marks.collect(), *role == Role::Arrival)
    });
    RunData {
        label: String::new(),
        searches: Vec::new(),
        rows: board.rows(),
        cols: board.cols(),
        first_index: scene.style.first_index,
        tiles: board.cells().iter().copied().map(tile).collect(),
        gauges,
        frames,
        events: events.collect(),
    }
}

/// The `Legend` of `player/pen.js`.
pub(super) fn legend(legend: &Legend, lang: Lang) -> Value {
    let kinds = legend.kinds.iter().map(|entry| {
        let figure = entry.kind.figure;
        json!({
            "name": entry.kind.name.get(lang),
            "colour": entry.kind.colour.name(),
            "path": figure.path(),
            "fillsCell": figure.fills_cell(),
            "isHollow": matches!(figure, Figure::Outline(_)),
            "isSprite": entry.is_sprite,
            "opacity": [figure.opacity(0.0), figure.opacity(1.0)],
            "largest": entry.largest.unwrap_or(1).max(1),
        })
    });
    let marks = legend.marks.iter().map(|(mark, meaning)| json!([mark.name(), meaning.get(lang), mark.path()]));
    json!({"kinds": kinds.collect::<Value>(), "marks": marks.collect::<Value>(), "digits": legend.digits})
}

/// Each search with the first frame that it explains. A search without values ends a list that is cut short.
///
/// The values are one text, with commas between and nothing for a cell that is not reached: as JSON
/// numbers they would take thirty times the memory.
pub(super) fn searches(run: &Run, budget: usize) -> Vec<(u64, Option<String>)> {
    let Some((narrator, walk)) = run.narrator.zip(run.trace.walk()) else { return Vec::new() };
    let most = budget / walk.grid.cells().len();
    let maps = narrator.search_maps(&walk.grid).take(most + 1).enumerate();
    maps.map(|(index, SearchMap { from, values })| {
        let values = values.into_iter().map(|value| value.map(|value| value.to_string()).unwrap_or_default());
        // A walk's frame has the index of its time. The frame at `from` still belongs to the search before.
        (if index == 0 { 0 } else { from + 1 }, (index < most).then(|| values.collect::<Vec<_>>().join(",")))
    })
    .collect()
}
