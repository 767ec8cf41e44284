//! A trace for the terminal. Frames are ASCII, whose width every terminal agrees on, and colour only repeats what the signs say.

use super::{Key, Run};
use crate::grid::Pos;
use crate::lang::{Lang, tr};
use crate::scene::{Look, Mark, Trace};
use crate::typeset::{self, ACCENT, BAD, BOLD, DIM, GOOD, paint};
use anstyle::Style;
use std::collections::HashMap;

/// Beyond these, frames scroll by or wrap, and a table says more.
const MOST_FRAMES: usize = 22;
const MOST_COLUMNS: usize = 20;

/// The text in pieces, since all frames of a large run can be too much to hold.
pub(crate) fn render(run: &Run, all_frames: bool, lang: Lang) -> impl Iterator<Item = String> {
    let trace = &run.trace;
    let fits = trace.grid.cols() <= MOST_COLUMNS;
    let is_short = all_frames || fits && trace.events.len() <= MOST_FRAMES;
    let mut head = format!("{} ({})\n", paint(BOLD, run.title(lang)), run.summary(lang));
    if is_short || fits {
        head += &legend(run, lang);
    }
    let frames = if is_short { trace.events.len() } else { usize::from(fits) };
    let frames = (0..frames).map(move |index| {
        let heading = paint(BOLD, format!("[{index}] {}", run.span(index, index, lang)));
        format!("\n{heading}\n{}\n{}", typeset::wrap(&trace.events[index].caption, ""), frame(trace, index))
    });
    std::iter::once(head).chain(frames).chain((!is_short).then(|| table(run, lang)))
}

fn legend(run: &Run, lang: Lang) -> String {
    let entries = run.legend(lang).into_iter().map(|(key, meaning)| {
        let value = match key {
            Key::Actor => "@",
            Key::Goal => "G",
            Key::Mark(Mark::Reachable) => "",
            _ => "n",
        };
        let (before, after, style) = signs(key);
        format!("{}\u{a0}{}", paint(style, format!("{before}{value}{after}").trim()), meaning.replace(' ', "\u{a0}"))
    });
    let route = format!("{}\u{a0}{}", paint(ACCENT, "^v<>"), lang.pick("경로", "route"));
    typeset::wrap(&entries.chain([route]).collect::<Vec<_>>().join(",  "), "").replace('\u{a0}', " ") + "\n"
}

/// What stands before and after a cell's value.
fn signs(key: Key) -> (char, char, Style) {
    match key {
        Key::Actor | Key::Goal => (' ', ' ', ACCENT),
        Key::Look(Look::Plain) => (' ', ' ', DIM),
        Key::Look(Look::Target) => (' ', '*', GOOD),
        Key::Look(Look::Passable) => (' ', ' ', Style::new()),
        Key::Look(Look::Wall) => ('#', ' ', DIM),
        Key::Mark(Mark::Chosen) => ('[', ']', ACCENT),
        Key::Mark(Mark::Rival) => ('(', ')', GOOD),
        Key::Mark(Mark::Cause) => ('!', '!', BAD),
        Key::Mark(Mark::Reachable) => (' ', '+', Style::new()),
    }
}

/// The grid as the event begins, with its route and marks.
fn frame(trace: &Trace, index: usize) -> String {
    let (grid, event) = (&trace.grid, &trace.events[index]);
    let looks = trace.looks_at(trace.since(index));
    let marks: HashMap<Pos, Mark> = event.marks.iter().map(|&(mark, pos)| (pos, mark)).collect();
    let arrows: HashMap<Pos, char> = event.path.windows(2).map(|pair| (pair[0], arrow(pair[0], pair[1]))).collect();
    let digits = |number: usize| number.to_string().len();
    let width = digits(grid.cells().iter().fold(grid.cols() - 1, |most, &value| most.max(value as usize)));
    let margin = digits(grid.rows() - 1);
    let cell = |pos: Pos| {
        let look = looks[grid.offset(pos)];
        let (mut before, mut after, mut style) =
            signs(marks.get(&pos).map_or(Key::Look(look), |&mark| Key::Mark(mark)));
        let mut value = if look == Look::Plain { ".".to_owned() } else { grid[pos].to_string() };
        if event.path.first() == Some(&pos) {
            (value, before, style) = ("@".to_owned(), ' ', ACCENT);
        } else if trace.goal == Some(pos) && look == Look::Plain {
            (value, style) = ("G".to_owned(), ACCENT);
        }
        match arrows.get(&pos) {
            Some(arrow) if value == "." => (value, style) = (arrow.to_string(), ACCENT),
            Some(&arrow) => (after, style) = (arrow, ACCENT),
            None => {}
        }
        paint(style, format!("{:>wide$}{after}", format!("{before}{value}"), wide = width + 1))
    };
    let numbers: String = (0..grid.cols()).map(|col| format!(" {col:>width$} ")).collect();
    let rows = (0..grid.rows()).map(|row| {
        let cells: String = (0..grid.cols()).map(|col| cell(Pos::new(row, col))).collect();
        format!("  {}{cells}\n", paint(DIM, format!("{row:>margin$} |")))
    });
    format!("  {:margin$}  {}\n{}", "", paint(DIM, numbers.trim_end()), rows.collect::<String>())
}

fn arrow(from: Pos, to: Pos) -> char {
    match (to.row == from.row, to > from) {
        (true, true) => '>',
        (true, false) => '<',
        (false, true) => 'v',
        (false, false) => '^',
    }
}

fn table(run: &Run, lang: Lang) -> String {
    let (trace, story) = (&run.trace, run.story());
    let rows = trace.events.iter().enumerate().map(|(index, event)| {
        let step = trace.steps[event.time as usize];
        vec![
            index.to_string(),
            event.time.to_string(),
            step.gauge.unwrap_or_default().1.to_string(),
            event.caption.clone(),
        ]
    });
    let heading = ["#", lang.pick("시각", "time"), story.gauge.get(lang), lang.pick("일어난 일", "event")];
    let more = tr!(
        lang,
        "과정이 길어서 표로 보여 줍니다. 모든 장면은 --all-frames, 재생기는 --open으로 볼 수 있습니다.",
        "A long run is shown as a table. Add --all-frames for every frame, or --open for the player.",
    );
    format!("\n{}\n{}\n", typeset::table(&heading, &rows.collect::<Vec<_>>()), typeset::wrap(&more, ""))
}
