//! A run as a sheet of numbered figures.

mod board;
mod symbols;
mod window;

use super::legend::Legend;
use super::still::Still;
use super::{Run, Scene};
use crate::lang::{Lang, tr};
use crate::typeset;
use html_escape::encode_text;
use window::Window;

const WIDTH: f64 = 920.0;
const MARGIN: f64 = 24.0;
const GUTTER: f64 = 22.0;
const FULL_WIDTH: f64 = WIDTH - 2.0 * MARGIN;
/// Room for the row and column numbers.
const AXIS: f64 = 20.0;
const LINE: f64 = 18.0;
/// The width of one column of caption text; Hangul takes two.
const LETTER: f64 = 6.9;

pub(crate) fn render(run: &Run, lang: Lang) -> String {
    let scene = &*run.trace.scene();
    let legend = Legend::of([scene]);
    let (across, most) = match (scene.tiles.cols(), scene.tiles.rows()) {
        (0..=6, 0..=12) if legend.digits <= 4 => (4, 24),
        (0..=12, 0..=12) if legend.digits <= 3 => (3, 18),
        (0..=8, _) => (3, 12),
        _ => (2, 12),
    };
    let width = (FULL_WIDTH - GUTTER * (across - 1) as f64) / across as f64;
    let (all, stills) = chosen(scene, most);
    let (mut body, mut top) = heading(run, &legend, (stills.len(), all), lang);
    let (mut left, mut bottom) = (0.0, top);
    for still in stills {
        let window = Window::of(scene, still, legend.digits, width - AXIS, FULL_WIDTH - AXIS);
        let width = if window.cell * window.cols.len() as f64 > width { FULL_WIDTH } else { width };
        if left + width > FULL_WIDTH + 1.0 {
            (left, top) = (0.0, bottom);
        }
        let (figure, height) = figure(scene, &legend, still, &window, width, lang);
        body += &format!("<g transform=\"translate({:.1} {top:.1})\">{figure}</g>\n", MARGIN + left);
        (left, bottom) = (left + width + GUTTER, bottom.max(top + height + GUTTER));
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom:.0}" viewBox="0 0 {WIDTH} {bottom:.0}" role="img" lang="{code}">
<title>{title}</title>
<style>{style}</style>
<defs>{shapes}</defs>
<rect class="paper" width="100%" height="100%" rx="12"/>
{body}</svg>
"#,
        code = lang.code(),
        title = encode_text(&format!("{} ({})", run.title(lang), run.summary('×', lang))),
        style = include_str!("sheet.css"),
        shapes = symbols::definitions(&legend),
    )
}

/// How many events there are to draw, and at most `most` of them. The first half follow one another, so that a
/// reader sees the rules at work; the rest are spread up to the last two.
fn chosen(scene: &Scene, most: usize) -> (usize, Vec<Still>) {
    let mut stills = scene.stills();
    // The first walk shows the starting board already.
    if stills.get(1).is_some_and(|still| still.shown == 0) {
        stills.remove(0);
    }
    let all = stills.len();
    if all <= most {
        return (all, stills);
    }
    let (opening, spread) = (most / 2, most - most / 2 - 1);
    let later = (1..=spread).map(|nth| opening - 1 + nth * (all - 1 - opening) / spread);
    (all, (0..opening).chain(later).chain([all - 1]).map(|index| stills[index]).collect())
}

fn heading(run: &Run, legend: &Legend, (drawn, all): (usize, usize), lang: Lang) -> (String, f64) {
    let mut summary = run.summary('×', lang);
    if drawn < all {
        summary += &tr!(lang, " · 장면 {all}개 중 {drawn}개", " · {drawn} of {all} frames");
    }
    let mut svg = format!(
        "<text x=\"{MARGIN}\" y=\"44\"><tspan class=\"title\">{}</tspan><tspan class=\"soft\" dx=\"14\">{}</tspan></text>\n",
        encode_text(&run.title(lang)),
        encode_text(&summary),
    );
    let kinds = legend.kinds.iter().enumerate().map(|(index, entry)| (symbols::key(index, entry), entry.kind.name));
    let marks = legend.marks.iter().map(|&(mark, meaning)| (symbols::mark(mark, Default::default()), meaning));
    let (mut left, mut top) = (MARGIN, 60.0);
    for (symbol, meaning) in kinds.chain(marks) {
        let width = 44.0 + typeset::width(meaning.get(lang)) as f64 * LETTER;
        if left + width > WIDTH {
            (left, top) = (MARGIN, top + 28.0);
        }
        svg += &format!(
            "<g transform=\"translate({left:.0} {top})\"><g transform=\"scale(.22)\">{symbol}</g><text class=\"soft\" x=\"28\" y=\"16\">{}</text></g>\n",
            encode_text(meaning.get(lang)),
        );
        left += width;
    }
    (svg, top + 44.0)
}

/// A figure, and its height.
fn figure(scene: &Scene, legend: &Legend, still: Still, window: &Window, width: f64, lang: Lang) -> (String, f64) {
    let (number, span) = (still.number.to_string(), still.span(scene, lang));
    let badge = 14 + 8 * number.len();
    let mut svg = format!(
        "<rect class=\"blue\" y=\"-1\" width=\"{badge}\" height=\"22\" rx=\"11\"/><text class=\"on-badge\" x=\"{}\" y=\"14.5\">{number}</text>\
         <text class=\"strong\" x=\"{}\" y=\"15\">{}</text>",
        badge / 2,
        badge + 7,
        encode_text(&span),
    );
    let (mut caption, gauges) = (scene.frames[still.told].caption.clone(), still.gauges(scene, "→", lang));
    if (typeset::width(&span) + typeset::width(&gauges) + 3) as f64 * LETTER + badge as f64 <= width {
        svg += &format!(
            "<text class=\"soft\" x=\"{width:.0}\" y=\"15\" text-anchor=\"end\">{}</text>",
            encode_text(&gauges)
        );
    } else {
        caption += &format!(" ({gauges})");
    }
    let top = 42.0;
    let (height, wide) = (window.rows.len() as f64 * window.cell, window.cols.len() as f64 * window.cell);
    svg += &axes(window, scene.style.first_index, top);
    svg += &format!(
        "<svg class=\"board\" x=\"{AXIS}\" y=\"{top}\" width=\"{wide:.1}\" height=\"{height:.1}\" viewBox=\"{} {} {} {}\">{}</svg>",
        100 * window.cols.start,
        100 * window.rows.start,
        100 * window.cols.len(),
        100 * window.rows.len(),
        board::draw(scene, legend, still, window)
    );
    let mut bottom = top + height + 4.0;
    for line in typeset::lines(&caption, (width / LETTER) as usize) {
        bottom += LINE;
        svg += &format!("<text y=\"{bottom:.1}\">{}</text>", encode_text(&line));
    }
    (svg, bottom + 4.0)
}

fn axes(window: &Window, first_index: usize, top: f64) -> String {
    let every = [1, 2, 5].into_iter().find(|&step| step as f64 * window.cell >= 19.0).unwrap_or(10);
    let ticks = |range: std::ops::Range<usize>| {
        let is_only = range.len() < every;
        let all = range.enumerate().map(|(nth, index)| (nth, (nth as f64 + 0.5) * window.cell, index + first_index));
        all.filter(move |&(nth, _, number)| if is_only { nth == 0 } else { number % every == 0 })
    };
    let tick = |x: f64, y: f64, number| format!("<text class=\"axis\" x=\"{x:.1}\" y=\"{y:.1}\">{number}</text>");
    let cols = ticks(window.cols.clone()).map(|(_, at, number)| tick(AXIS + at, top - 4.0, number));
    cols.chain(ticks(window.rows.clone()).map(|(_, at, number)| tick(8.0, top + at + 3.5, number))).collect()
}
