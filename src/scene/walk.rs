//! A run of one walker on a grid of fixed values. It may be far too large to draw, so it becomes a scene only on demand.

use super::frame::Role;
use super::{Event, Frame, Kind, Mark, Scene, Sprite, Step, Style, Tile, Trace};
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text};
use std::io;

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub story: Story,
    /// The case as it was given.
    pub grid: Grid,
    /// What stands still throughout, such as a goal.
    pub landmarks: Vec<Sprite>,
    /// Each cell at time 0, and from which time on a cell looks different, in order of time.
    pub looks: Grid<Look>,
    pub changes: Vec<(u64, Pos, Look)>,
}

/// What a cell is to the walker. All but `Plain` show the cell's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    Target,
    Passable,
    Wall,
}

/// The words and pictures in which a problem's walks are told.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Story {
    pub style: &'static Style,
    pub walker: &'static Kind,
    /// The name of a [`Step`]'s number.
    pub gauge: Text,
    pub looks: &'static [(Look, Kind)],
    pub marks: &'static [(Mark, Text)],
}

/// What a search has found for each cell. It leads the walker from time `from` until the next map.
pub(crate) struct SearchMap {
    pub from: u64,
    pub values: Vec<Option<u64>>,
}

pub(crate) type TakePart<'a> = &'a mut dyn FnMut(&Trace) -> io::Result<()>;

/// Replaying a walk. A trace has at least its `start` and `end` events.
pub(crate) trait Narrate {
    fn trace(&self, grid: &Grid, lang: Lang) -> Trace;

    /// Hands over the steps and events as they come, for problems whose runs can be too long to hold.
    fn trace_in_parts(&self, grid: &Grid, lang: Lang, take: TakePart) -> io::Result<()> {
        take(&self.trace(grid, lang))
    }

    /// What the numbers of a [`SearchMap`] mean.
    fn search_name(&self) -> Text;

    fn search_maps(&self, grid: &Grid) -> Box<dyn Iterator<Item = SearchMap>>;

    fn checkpoints(&self, grid: &Grid) -> super::Checkpoints;
}

impl Walk {
    pub(super) fn values_at(&self, time: u64) -> Grid<Option<i64>> {
        let mut looks = self.looks.clone();
        self.changes.iter().take_while(|change| change.0 <= time).for_each(|&(_, pos, look)| looks[pos] = look);
        looks.map(|pos, look| (look != Look::Plain).then_some(self.grid[pos].into()))
    }

    /// A frame for each event, and one for each step between two events.
    pub(super) fn scene(&self, steps: &[Step], events: &[Event]) -> Scene {
        let (mut frames, mut changes) = (Vec::<Frame>::new(), &self.changes[..]);
        for event in events {
            let reached = |time| steps.partition_point(|step| step.time <= time);
            let passed = &steps[frames.last().map_or(0, |frame| reached(frame.time))..];
            for step in passed.iter().take_while(|step| step.time < event.time) {
                frames
                    .push(self.place(Frame { role: Role::Step, ..Frame::new("step", step.time, String::new()) }, step));
            }
            let Some(step) = steps[..reached(event.time)].last() else { continue };
            let mut frame = self.place(Frame::new(event.kind, event.time, event.caption.clone()), step);
            for &(mark, meaning) in self.story.marks {
                frame = frame.marking(mark, meaning, event.marks.iter().filter(|has| has.0 == mark).map(|has| has.1));
            }
            if event.path.len() > 1 {
                frame = Frame { role: Role::Arrival, ..frame.route(event.path.iter().copied()) };
            }
            let (due, later) = changes.split_at(changes.partition_point(|change| change.0 <= event.time));
            frame.changes = due.iter().map(|&(_, pos, look)| (pos, self.tile(pos, look))).collect();
            changes = later;
            frames.push(frame);
        }
        Scene { style: self.story.style, tiles: self.looks.map(|pos, look| self.tile(pos, look)), frames }
    }

    fn place(&self, mut frame: Frame, step: &Step) -> Frame {
        frame.gauges.extend(step.gauge.map(|(word, value)| (word, self.story.gauge, value as i64)));
        frame.sprites([Sprite::new(self.story.walker, [step.pos])]).sprites(self.landmarks.iter().cloned())
    }

    fn tile(&self, pos: Pos, look: Look) -> Tile {
        let kind = self.story.looks.iter().find(|known| known.0 == look).map(|known| &known.1);
        Tile { kind, value: kind.and(self.grid[pos].try_into().ok()) }
    }
}
