//! A run, step by step, in terms that belong to no problem.

use super::{Look, Mark, Scene, Walk};
use crate::grid::{Grid, Pos};
use crate::schema::Answer;
use std::borrow::Cow;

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
    /// One step for each time from 0 to the end, or none if the problem has no one thing that moves.
    pub steps: Vec<Step>,
    /// The `start`, what happens, such as each `kill` or `move`, and the `end`. Several may share a time.
    pub events: Vec<Event>,
    board: Board,
}

#[derive(Clone, Debug)]
enum Board {
    Walk(Walk),
    Recorded(Scene),
}

/// Where the one that moves, such as the shark or the runner, is at one time.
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
    /// In another problem, the first of an event's gauges.
    pub fn number(&self, name: &str) -> Option<u64> {
        self.gauge.filter(|gauge| gauge.0 == name).map(|gauge| gauge.1)
    }
}

/// Something that happened, and the way there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Event {
    /// `start`, `end`, or a word of the problem's own, such as `kill` or `move`.
    pub kind: &'static str,
    /// When the event was complete.
    pub time: u64,
    /// What happened and why, in the problem's story.
    pub caption: String,
    /// Every cell from where the last event ended to where this one does, both included. In a problem
    /// without walks, the first arrow of the picture, or else the cell of the one that moves, if any.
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
        Self { answer, steps, events, board: Board::Recorded(scene) }
    }

    pub(crate) fn of_walk(walk: Walk, steps: Vec<Step>, events: Vec<Event>, answer: Answer) -> Self {
        Self { answer, steps, events, board: Board::Walk(walk) }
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
        Some(match &self.board {
            Board::Walk(walk) => walk.values_at(time),
            Board::Recorded(scene) => scene.tiles_at(event).map(|_, tile| tile.value.map(i64::from)),
        })
    }

    /// The rows and the columns of the board.
    pub(crate) fn size(&self) -> (usize, usize) {
        match &self.board {
            Board::Walk(walk) => (walk.grid.rows(), walk.grid.cols()),
            Board::Recorded(scene) => (scene.tiles.rows(), scene.tiles.cols()),
        }
    }

    pub(crate) fn scene(&self) -> Cow<'_, Scene> {
        match &self.board {
            Board::Walk(walk) => Cow::Owned(walk.scene(&self.steps, &self.events)),
            Board::Recorded(scene) => Cow::Borrowed(scene),
        }
    }

    pub(super) fn walk(&self) -> Option<&Walk> {
        if let Board::Walk(walk) = &self.board { Some(walk) } else { None }
    }

    /// Notes that from `time` on, a cell of a walk looks different.
    pub(crate) fn change_look(&mut self, time: u64, pos: Pos, look: Look) {
        if let Board::Walk(walk) = &mut self.board {
            walk.changes.push((time, pos, look));
        }
    }

    /// Drops what has happened so far, once it has been handed on.
    pub(crate) fn forget(&mut self) {
        self.steps.clear();
        self.events.clear();
        if let Board::Walk(walk) = &mut self.board {
            walk.changes.clear();
        }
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
