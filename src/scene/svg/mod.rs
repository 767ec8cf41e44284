//! A trace as a sheet of numbered figures.

mod board;

use super::{GOAL_ICON, Key, Run};
use crate::lang::{Lang, tr};
use crate::scene::Look;
use crate::typeset;
use html_escape::encode_text;
use std::ops::RangeInclusive;

const WIDTH: f64 = 920.0;
const MARGIN: f64 = 24.0;
const GUTTER: f64 = 22.0;
/// Room for the row and column numbers.
const AXIS: f64 = 16.0;
const LINE: f64 = 18.0;
/// The width of one column of caption text; Hangul takes two.
const LETTER: f64 = 6.7;

pub(crate) fn render(run: &Run, lang: Lang) -> String {
    let size = run.trace.grid.cols().max(run.trace.grid.rows());
    let (across, most) = match size {
        0..=6 => (4, 24),
        7..=12 => (3, 18),
        13..=30 => (2, 12),
        _ => (1, 4),
    };
    let width = (WIDTH - 2.0 * MARGIN - GUTTER * (across - 1) as f64) / across as f64;
    let (mut body, mut top) = heading(run, lang);
    for (row, spans) in spans(run.trace.events.len(), most).chunks(across).enumerate() {
        let figures = spans.iter().enumerate().map(|(col, span)| {
            let (figure, height) = figure(run, row * across + col + 1, span, width, lang);
            (
                format!(
                    "<g transform=\"translate({:.1} {top:.1})\">{figure}</g>\n",
                    MARGIN + col as f64 * (width + GUTTER)
                ),
                height,
            )
        });
        let (figures, heights): (String, Vec<f64>) = figures.unzip();
        body += &figures;
        top += heights.into_iter().fold(0.0, f64::max) + GUTTER;
    }
    let story = run.story();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{top:.0}" viewBox="0 0 {WIDTH} {top:.0}" role="img" lang="{code}">
<title>{title}</title>
<style>{style}</style>
<defs><path id="actor" d="{actor}"/><path id="piece" d="{piece}"/><path id="goal" d="{GOAL_ICON}"/></defs>
<rect class="paper" width="100%" height="100%" rx="12"/>
{body}</svg>
"#,
        code = lang.code(),
        title = encode_text(&format!("{} ({})", run.title(lang), run.summary(lang))),
        style = include_str!("sheet.css"),
        actor = story.actor_icon,
        piece = story.piece_icon,
    )
}

/// The events of each figure: one each if they fit, else even shares. The end has its own.
fn spans(events: usize, most: usize) -> Vec<RangeInclusive<usize>> {
    let between = events - 2;
    let figures = between.min(most - 1);
    let shares = (0..figures).map(|index| 1 + index * between / figures..=(index + 1) * between / figures);
    (between == 0).then_some(0..=0).into_iter().chain(shares).chain([events - 1..=events - 1]).collect()
}

fn heading(run: &Run, lang: Lang) -> (String, f64) {
    let (title, summary) = (run.title(lang), run.summary(lang).replacen('x', "×", 1));
    let mut svg = format!(
        "<text x=\"{MARGIN}\" y=\"44\"><tspan class=\"title\">{}</tspan><tspan class=\"soft\" dx=\"14\">{}</tspan></text>\n",
        encode_text(&title),
        encode_text(&summary),
    );
    let (mut left, mut top) = (MARGIN, 60.0);
    for (key, meaning) in run.legend(lang) {
        let width = 44.0 + typeset::width(meaning) as f64 * LETTER;
        if left + width > WIDTH {
            (left, top) = (MARGIN, top + 28.0);
        }
        let icon = if matches!(key, Key::Look(Look::Wall)) {
            "<rect class=\"wall\" width=\"100\" height=\"100\"/>".to_owned()
        } else {
            board::symbol(key, 0, 0)
        };
        svg += &format!(
            "<g transform=\"translate({left:.0} {top})\"><g transform=\"scale(.22)\">{icon}</g><text class=\"soft\" x=\"28\" y=\"16\">{}</text></g>\n",
            encode_text(meaning),
        );
        left += width;
    }
    (svg, top + 44.0)
}

/// A figure, and its height.
fn figure(run: &Run, number: usize, span: &RangeInclusive<usize>, width: f64, lang: Lang) -> (String, f64) {
    let (trace, first, last) = (&run.trace, *span.start(), *span.end());
    let (rows, cols) = (trace.grid.rows(), trace.grid.cols());
    let cell = (width - AXIS) / cols.max(rows) as f64;
    let gauge = match [trace.since(first), trace.events[last].time]
        .map(|time| trace.steps[time as usize].gauge.unwrap_or_default().1)
    {
        [before, after] if before == after => after.to_string(),
        [before, after] => format!("{before}→{after}"),
    };
    let mut svg = format!(
        "<circle class=\"badge\" cx=\"11\" cy=\"10\" r=\"11\"/><text class=\"on-badge\" x=\"11\" y=\"14.5\">{number}</text>\
         <text class=\"strong\" x=\"29\" y=\"15\">{}</text><text class=\"soft\" x=\"{width:.0}\" y=\"15\" text-anchor=\"end\">{} {gauge}</text>",
        run.span(first, last, lang),
        encode_text(run.story().gauge.get(lang)),
    );
    let top = 26.0 + AXIS;
    let every = if cell >= 16.0 { 1 } else { 10 };
    let middle = |index: usize| (index as f64 + 0.5) * cell;
    for col in (0..cols).step_by(every) {
        svg += &format!("<text class=\"axis\" x=\"{:.1}\" y=\"{}\">{col}</text>", AXIS + middle(col), top - 4.0);
    }
    for row in (0..rows).step_by(every) {
        svg += &format!("<text class=\"axis\" x=\"6\" y=\"{:.1}\">{row}</text>", top + middle(row) + 3.5);
    }
    svg += &format!(
        "<g class=\"board\" transform=\"translate({AXIS} {top}) scale({:.5})\">{}</g>",
        cell / 100.0,
        board::draw(trace, span, cell)
    );
    let mut caption = trace.events[last].caption.clone();
    if first < last {
        caption = tr!(
            lang,
            "장면 {events}개를 한 그림에 그렸습니다(격자는 첫 장면 기준). 마지막 장면: {caption}",
            "{events} events in one figure, with the cells as they were before the first. The last: {caption}",
            events = last - first + 1
        );
    }
    let mut bottom = top + rows as f64 * cell + 4.0;
    for line in typeset::lines(&caption, (width / LETTER) as usize) {
        bottom += LINE;
        svg += &format!("<text y=\"{bottom:.1}\">{}</text>", encode_text(&line));
    }
    (svg, bottom + 4.0)
}
