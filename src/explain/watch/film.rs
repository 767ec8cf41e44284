//! A watched run as a list of changes to board-shaped arrays, for a page to step through.

use super::alignment::{Alignment, Course};
use super::reading::Reading;
use super::recording::{Recording, View};
use crate::grid::{Grid, Pos};
use crate::scene::Checkpoint;
use crate::toolchain::Probed;
use std::cmp::Reverse;

const MOST_FRAMES: usize = 5000;

#[derive(Debug)]
pub(crate) struct Film {
    pub rows: usize,
    pub cols: usize,
    pub arrays: Vec<Shown>,
    pub frames: Vec<Frame>,
    pub stops: Vec<FilmStop>,
    /// The run goes on after the last frame.
    pub is_cut: bool,
}

#[derive(Debug)]
pub(crate) struct Shown {
    pub name: String,
    pub view: View,
    /// It has more than two indices, of which one cell stands for all.
    pub is_layered: bool,
}

/// One statement's changes to one array.
#[derive(Debug)]
pub(crate) struct Frame {
    pub array: usize,
    pub line: usize,
    pub cells: Vec<(Pos, Option<i64>)>,
}

#[derive(Debug)]
pub(crate) struct FilmStop {
    /// The number of frames that have passed by then.
    pub frames: usize,
    pub array: usize,
    pub checkpoint: Checkpoint,
    pub course: Course,
    /// What the array holds at the start of a search.
    pub start: i64,
    pub faults: Vec<Pos>,
}

impl Film {
    /// `None` if no array has the board's shape.
    pub(super) fn of(
        run: &Recording,
        alignment: &Alignment,
        Probed { arrays: names, statements, .. }: &Probed,
    ) -> Option<Self> {
        let anchor_of =
            |array| alignment.stops.iter().rev().map(|stop| stop.anchor).find(|anchor| anchor.array == array);
        let shown = (0..names.len()).filter_map(|array| {
            let busiest =
                || run.views(array).into_iter().min_by_key(|&view| Reverse(run.layers(array, view).activity()));
            let view = anchor_of(array).map(|anchor| anchor.view).or_else(busiest)?;
            Some((array, view, run.layers(array, view)))
        });
        let shown: Vec<_> = shown.collect();
        let place = |array| shown.iter().position(|shown| shown.0 == array);
        let mut boards: Vec<Grid<Option<i64>>> = vec![run.board().like(None); shown.len()];
        let (mut frames, mut moments, mut is_cut) = (Vec::new(), Vec::new(), !run.is_whole);
        for (moment, write) in (1..).zip(&run.writes) {
            let Some(array) = place(write.array) else { continue };
            if frames.len() == MOST_FRAMES {
                is_cut = true;
                break;
            }
            let reading = anchor_of(write.array).map_or(Reading::Steps(0), |anchor| anchor.reading);
            let now = boards[array].map(|pos, _| reading.cell(&shown[array].2, pos, moment).map(|cell| cell.value));
            let cells: Vec<_> =
                now.positions().filter(|&pos| now[pos] != boards[array][pos]).map(|pos| (pos, now[pos])).collect();
            if !cells.is_empty() {
                frames.push(Frame { array, line: statements[write.statement].line, cells });
                moments.push(moment);
            }
            boards[array] = now;
        }
        let is_kept = |moment: usize| frames.len() < MOST_FRAMES || moments.last().is_some_and(|&last| moment <= last);
        let stops = alignment.stops.iter().filter(|stop| is_kept(stop.moment)).filter_map(|stop| {
            Some(FilmStop {
                frames: moments.partition_point(|&moment| moment <= stop.moment),
                array: place(stop.anchor.array)?,
                checkpoint: run.right.list[stop.index].clone(),
                course: stop.course,
                start: if let Reading::Steps(start) = stop.anchor.reading { start } else { 0 },
                faults: stop.faults.iter().map(|fault| fault.0).collect(),
            })
        });
        let stops = stops.collect();
        let arrays = shown.iter().map(|(array, view, layers)| Shown {
            name: names[*array].clone(),
            view: *view,
            is_layered: !layers.is_flat(),
        });
        let (rows, cols) = (run.right.rows, run.right.cols);
        (!frames.is_empty()).then(|| Self { rows, cols, arrays: arrays.collect(), frames, stops, is_cut })
    }
}
