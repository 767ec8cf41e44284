//! A run for the terminal: its frames, or a table when they would scroll by or wrap.

mod board;

use super::legend::Legend;
use super::still::Still;
use super::{Run, Scene};
use crate::lang::{Lang, tr};
use crate::typeset::{self, BOLD, paint};

const MOST_FRAMES: usize = 22;
/// In characters, without the row numbers.
const WIDEST_BOARD: usize = 80;
const MOST_ROWS: usize = 50;

/// The text in pieces, since all frames of a large run can be too much to hold.
pub(crate) fn render(run: &Run, all_frames: bool, lang: Lang) -> impl Iterator<Item = String> {
    let scene = run.trace.scene();
    let (legend, mut stills) = (Legend::of([&*scene]), scene.stills());
    let digits = legend.digits.max((scene.tiles.cols() - 1 + scene.style.first_index).to_string().len());
    let fits = scene.tiles.cols() * (digits + 2) <= WIDEST_BOARD && scene.tiles.rows() <= MOST_ROWS;
    let is_short = all_frames || fits && stills.len() <= MOST_FRAMES;
    let mut head = format!("{} ({})\n", paint(BOLD, run.title(lang)), run.summary('x', lang));
    if is_short || fits {
        head += &board::legend(&legend, lang);
    }
    let table = (!is_short).then(|| table(&scene, &stills, lang));
    let events = stills.len();
    stills.retain(|still| is_short || fits && (still.number == 0 || still.number + 1 == events));
    let (mut tiles, mut applied) = (scene.tiles.clone(), 0);
    let frames = stills.into_iter().map(move |still| {
        scene.frames[applied..=still.shown].iter().for_each(|frame| frame.apply(&mut tiles));
        applied = still.shown;
        let (shown, told) = still.frames(&scene);
        let heading = paint(BOLD, format!("[{}] {}", still.number, still.span(&scene, lang)));
        let heading = format!("{heading}  {}", still.gauges(&scene, " -> ", lang));
        let board = board::draw(&tiles, &shown.sprites, told, scene.style.first_index, digits);
        format!("\n{}\n{}\n{board}", heading.trim_end(), typeset::wrap(&told.caption, ""))
    });
    std::iter::once(head).chain(frames).chain(table)
}

fn table(scene: &Scene, stills: &[Still], lang: Lang) -> String {
    let mut gauges = Vec::new();
    for &(word, name, _) in scene.frames.iter().flat_map(|frame| &frame.gauges) {
        if !gauges.contains(&(word, name)) {
            gauges.push((word, name));
        }
    }
    let rows = stills.iter().map(|still| {
        let frame = &scene.frames[still.told];
        let values = gauges.iter().map(|&(word, _)| {
            frame.gauges.iter().find(|gauge| gauge.0 == word).map(|gauge| gauge.2.to_string()).unwrap_or_default()
        });
        [still.number.to_string(), frame.time.to_string()]
            .into_iter()
            .chain(values)
            .chain([frame.caption.clone()])
            .collect()
    });
    let mut heading = vec!["#", lang.pick("시각", "time")];
    heading.extend(gauges.iter().map(|gauge| gauge.1.get(lang)).chain([lang.pick("일어난 일", "event")]));
    let more = tr!(
        lang,
        "과정이 길거나 격자가 커서 표로 보여 줍니다. 모든 장면은 --all-frames, 재생기는 --open으로 볼 수 있습니다.",
        "A long run or a large board is shown as a table. Add --all-frames for every frame, or --open for the player.",
    );
    format!("\n{}\n{}\n", typeset::table(&heading, &rows.collect::<Vec<_>>()), typeset::wrap(&more, ""))
}
