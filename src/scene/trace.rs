//! A run, step by step, in terms that belong to no problem.

use super::Scene;
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text};
use crate::schema::Answer;
use std::io;

/// How a run goes from the start to its answer.
///
/// ```
/// use gridrun::{Grid, Lang, Pos, Problem};
///
/// let grid = Grid::from_rows([[9, 1], [1, 3]])?;
/// let trace = Problem::SHARK.trace(&grid, Lang::En)?;
/// assert_eq!(trace.answer, Some(3));
/// assert_eq!(trace.steps[1].pos, Pos::new(0, 1));
/// assert_eq!(trace.steps[3].number("level"), Some(3));
///
/// let kinds: Vec<_> = trace.events.iter().map(|event| event.kind).collect();
/// assert_eq!(kinds, ["start", "kill", "kill", "end"]);
/// assert_eq!(trace.events[1].fact("tie_rule"), Some(&gridrun::Fact::Word("row")));
/// # Ok::<(), gridrun::GridError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// The answer, as [`Problem::solve`](crate::Problem::solve) gives it.
    pub answer: Answer,
    /// One step for each time from 0 to the end.
    pub steps: Vec<Step>,
    /// The `start`, each `kill` or `move`, and the `end`.
    pub events: Vec<Event>,
    /// The case as it was given.
    pub(crate) grid: Grid,
    pub(crate) goal: Option<Pos>,
    /// Each cell at time 0, and from which time on a cell looks different, in order of time.
    pub(crate) looks: Vec<Look>,
    pub(crate) changes: Vec<(u64, Pos, Look)>,
    pub(crate) scene: Option<Scene>,
}

/// Where the shark, the soldier or the runner is at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The time, from 0.
    pub time: u64,
    /// The cell.
    pub pos: Pos,
    pub(crate) gauge: Option<(&'static str, u64)>,
}

impl Step {
    /// The `level` after any kill at this time, in `shark` and `battlefield`; the `stride` that led here, in `sprint`.
    pub fn number(&self, name: &str) -> Option<u64> {
        self.gauge.filter(|gauge| gauge.0 == name).map(|gauge| gauge.1)
    }
}

/// Something that happened, and the way there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Event {
    /// `start`, `kill`, `move` or `end`.
    pub kind: &'static str,
    /// When the event was complete.
    pub time: u64,
    /// What happened and why, in the problem's story.
    pub caption: String,
    /// Every cell from where the last event ended to where this one does, both included.
    pub path: Vec<Pos>,
    pub(crate) marks: Vec<(Mark, Pos)>,
    pub(crate) facts: Vec<(&'static str, Fact)>,
}

impl Event {
    /// A detail, by the name that it has in the JSON of `gridrun replay`.
    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|(known, _)| *known == name).map(|(_, fact)| fact)
    }

    pub(crate) fn new(kind: &'static str, time: u64, caption: String, path: Vec<Pos>) -> Self {
        Self { kind, time, caption, path, marks: Vec::new(), facts: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, fact: Fact) -> Self {
        self.facts.push((name, fact));
        self
    }

    pub(crate) fn marking(mut self, mark: Mark, cells: &[Pos]) -> Self {
        self.marks.extend(cells.iter().map(|&pos| (mark, pos)));
        self
    }
}

/// A detail of an [`Event`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// A count, a level or a time.
    Number(u64),
    /// A number below 0.
    Negative(i64),
    /// Yes or no.
    Flag(bool),
    /// A fixed word that does not depend on the language.
    Word(&'static str),
    /// Some cells.
    Cells(Vec<Pos>),
}

/// What a cell is to the actor. All but `Plain` show the cell's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    Target,
    Passable,
    Wall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Chosen,
    /// As good as the chosen cell, but for the tie rule.
    Rival,
    /// Why the run ends.
    Cause,
    Reachable,
}

/// The words and pictures in which a problem's runs are told.
pub(crate) struct Story {
    pub actor: Text,
    /// The name of [`Step::gauge`].
    pub gauge: Text,
    pub time_unit: Text,
    /// What the numbers of a [`SearchMap`] mean.
    pub search: Text,
    pub looks: &'static [(Look, Text)],
    pub marks: &'static [(Mark, Text)],
    /// SVG paths in a square of 100: the actor, and the shape behind a cell's value.
    pub actor_icon: &'static str,
    pub piece_icon: &'static str,
}

/// What a search has found for each cell. It holds from time `from` until the next map.
pub(crate) struct SearchMap {
    pub from: u64,
    pub values: Vec<Option<u64>>,
}

pub(crate) type TakePart<'a> = &'a mut dyn FnMut(&Trace) -> io::Result<()>;

/// Replaying. A trace has at least its `start` and `end` events.
pub(crate) trait Narrate {
    fn story(&self) -> &Story;

    fn trace(&self, grid: &Grid, lang: Lang) -> Trace;

    /// Hands over the steps and events as they come, for problems whose runs can be too long to hold.
    fn trace_in_parts(&self, grid: &Grid, lang: Lang, take: TakePart) -> io::Result<()> {
        take(&self.trace(grid, lang))
    }

    fn search_maps(&self, _: &Grid) -> Box<dyn Iterator<Item = SearchMap>> {
        Box::new(std::iter::empty())
    }
}

impl Trace {
    /// The trace of a recorded run: one event for each frame.
    pub(crate) fn of_scene(scene: Scene, answer: Answer) -> Self {
        let events = scene.frames.iter().map(|frame| {
            let path = frame.routes.first().cloned().unwrap_or_else(|| Vec::from_iter(frame.head()));
            let event = Event::new(frame.kind, frame.time, frame.caption.clone(), path);
            frame.gauges.iter().fold(event, |event, &(word, _, value)| {
                event.with(word, u64::try_from(value).map_or(Fact::Negative(value), Fact::Number))
            })
        });
        let (steps, events) = (steps_of(&scene).unwrap_or_default(), events.collect());
        let grid = scene.tiles.like(0);
        let looks = vec![Look::Plain; grid.cells().len()];
        Self { answer, steps, events, grid, goal: None, looks, changes: Vec::new(), scene: Some(scene) }
    }

    /// The number that each cell shows after the event with this index, or `None` if there is no such event.
    ///
    /// A cell that shows no number, such as bare floor, holds `None`.
    ///
    /// ```
    /// use gridrun::{Grid, Lang, Pos, Problem};
    ///
    /// let trace = Problem::SHARK.trace(&Grid::from_rows([[9, 1], [1, 3]])?, Lang::En)?;
    /// let fish = |event| trace.values_after(event).unwrap()[Pos::new(0, 1)];
    /// assert_eq!((fish(0), fish(1)), (Some(1), None));
    /// # Ok::<(), gridrun::GridError>(())
    /// ```
    pub fn values_after(&self, event: usize) -> Option<Grid<Option<i64>>> {
        let time = self.events.get(event)?.time;
        if let Some(scene) = &self.scene {
            return Some(scene.tiles_at(event).map(|_, tile| tile.value.map(i64::from)));
        }
        let looks = self.looks_at(time);
        Some(self.grid.map(|pos, value| (looks[self.grid.offset(pos)] != Look::Plain).then_some(value.into())))
    }

    /// How each cell looks at `time`.
    pub(crate) fn looks_at(&self, time: u64) -> Vec<Look> {
        let mut looks = self.looks.clone();
        for &(_, pos, look) in self.changes.iter().take_while(|change| change.0 <= time) {
            looks[self.grid.offset(pos)] = look;
        }
        looks
    }

    /// When the event with this index began.
    pub(crate) fn since(&self, event: usize) -> u64 {
        self.events[event.saturating_sub(1)].time
    }
}

/// The first sprite's head as each time ends, if every time from 0 on has one.
fn steps_of(scene: &Scene) -> Option<Vec<Step>> {
    let times = scene.frames.chunk_by(|one, next| one.time == next.time);
    let steps = (0..).zip(times).map(|(time, frames)| {
        let frame = frames.iter().rfind(|frame| frame.time == time && frame.head().is_some())?;
        let gauge = frame.gauges.first().and_then(|&(word, _, value)| Some((word, value.try_into().ok()?)));
        Some(Step { time, pos: frame.head()?, gauge })
    });
    steps.collect()
}
