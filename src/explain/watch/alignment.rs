//! A watched run beside the right one, checkpoint by checkpoint, and the first place where they part.

use super::anchor::{Anchor, Witness};
use super::reading::{Miss, Reading};
use super::recording::Recording;
use super::{boards, searches};
use crate::grid::Pos;
use crate::scene::{Checkpoint, Content, Due, Phase, START};
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

/// A checkpoint for which the program has an array.
#[derive(Clone)]
pub(super) struct Stop {
    pub index: usize,
    pub anchor: Anchor,
    pub moment: usize,
    pub faults: Vec<(Pos, Miss)>,
    pub course: Course,
    /// The program is known to stray from the right board even where it passes.
    may_stray: bool,
    /// The anchor is known to keep in step.
    is_regular: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    /// The program has just finished the checkpoint's phase.
    InStep,
    /// It has ended before that phase.
    Ended,
    /// It has changed the board after the right run's last.
    Overran,
}

#[derive(Default)]
pub(super) struct Alignment {
    /// In the order of the right run, up to any that `parts`.
    pub stops: Vec<Stop>,
    pub parts: bool,
    /// The board before the last stop was not seen, so a wrong value may be older than the line that moved it.
    pub follows_unseen: bool,
    /// All that decides the answer is right.
    pub is_all_right: bool,
}

impl Alignment {
    /// The first run is the one to explain. The others show how the program keeps its state.
    pub(super) fn of(runs: &[&Recording]) -> Self {
        let run = runs[0];
        let mut phases: Vec<&'static Phase> = Vec::new();
        for checkpoint in runs.iter().flat_map(|run| &run.right.list) {
            let is_known = phases.iter().chain([&&START]).any(|known| std::ptr::eq(*known, checkpoint.phase));
            phases.extend((!is_known).then_some(checkpoint.phase));
        }
        let (mut stops, mut overrun, mut is_all_right) = (BTreeMap::new(), None, run.is_whole && !run.right.is_cut);
        for &phase in &phases {
            let is_right = match phase.content {
                Content::Search => follow_searches(runs, phase, &mut stops),
                _ => follow_boards(runs, phase, &mut stops, &mut overrun),
            };
            is_all_right &= is_right || !phase.is_decisive;
        }
        let mut stops: Vec<Stop> = stops.into_values().collect();
        let all = stops.clone();
        stops.retain(|stop| stop.faults.is_empty() || !is_excused(stop, &all, run));
        let first = stops.iter().position(|stop| !stop.faults.is_empty());
        stops.truncate(first.map_or(usize::MAX, |first| first + 1));
        stops.extend(overrun.filter(|_| first.is_none()));
        let follows_unseen = stops.last().is_some_and(|last| follows_unseen(last, &stops, run));
        let begun = begun(&stops, run);
        // Otherwise the fault of one phase would be told as the next one's.
        let is_doubtful = |last: &mut Stop| {
            !last.faults.is_empty()
                && (is_held_elsewhere(last, begun, run) || follows_unseen && !last.anchor.phase.is_decisive)
                || last.faults.iter().any(|fault| fault.1 == Miss::Absent)
        };
        let is_unseen = stops.pop_if(is_doubtful).is_some();
        let parts = stops.last().is_some_and(|last| !last.faults.is_empty());
        is_all_right &= !parts && !is_unseen && stops.iter().any(|stop| stop.anchor.phase.is_decisive);
        Self { stops, parts, follows_unseen, is_all_right }
    }
}

/// The moment after which the phase of the last stop began.
pub(super) fn begun(stops: &[Stop], run: &Recording) -> usize {
    let Some((last, earlier)) = stops.split_last() else { return 0 };
    let moments = earlier.iter().map(|stop| stop.moment).chain(boards::start_of(last.anchor, run));
    moments.filter(|&moment| moment <= last.moment).max().unwrap_or(0)
}

fn follows_unseen(stop: &Stop, stops: &[Stop], run: &Recording) -> bool {
    let is_seen = |before: &Checkpoint| {
        std::ptr::eq(before.phase, &START) || stops.iter().any(|seen| std::ptr::eq(&run.right.list[seen.index], before))
    };
    stop.anchor.phase.content == Content::Values && !boards::board_before(run, stop.index).is_none_or(is_seen)
}

/// Whether the array is right for the checkpoint at another moment. The program may take its steps in another order,
/// or the anchor may have fallen out of step.
fn is_held_elsewhere(stop: &Stop, begun: usize, run: &Recording) -> bool {
    let Stop { anchor, index, faults, course, .. } = stop;
    let (layers, right) = (run.layers(anchor.array, anchor.view), &run.right.list[*index]);
    // Every search keeps out of the walls before it starts.
    let counts = |miss: &(Pos, Miss)| !matches!(miss.1, Miss::Trespass | Miss::TooSoon(_));
    let is_in_turn =
        |moment| (moment > begun || anchor.phase.content == Content::Search) && !overshoots(stop, begun..moment, run);
    let is_held =
        |&moment: &usize| is_in_turn(moment) && !anchor.reading.misses(&layers, moment, right).iter().any(counts);
    *course != Course::Overran && faults.iter().all(counts) && run.changes[anchor.array].iter().any(is_held)
}

/// Whether the statements that worked on the array in the moments `before` went on to spoil it, all in the one phase.
/// Dust that spreads in place does so.
fn overshoots(stop: &Stop, before: Range<usize>, run: &Recording) -> bool {
    let writers = |moments: Range<usize>| {
        let writes = run.writes.get(moments).unwrap_or_default().iter();
        HashSet::<usize>::from_iter(
            writes.filter(|write| write.array == stop.anchor.array).map(|write| write.statement),
        )
    };
    let later = writers(before.end..stop.moment);
    stop.is_regular && !later.is_empty() && later.is_subset(&writers(before))
}

/// A board that is right again later may be no fault. And where two phases end together, the later one speaks.
fn is_excused(stop: &Stop, all: &[Stop], run: &Recording) -> bool {
    let is_board = |stop: &Stop| stop.anchor.phase.content != Content::Search;
    let mut later = all.iter().filter(|later| later.index > stop.index && is_board(later)).peekable();
    let state = |stop: &Stop| (stop.anchor.array, run.version(stop.anchor.array, stop.moment));
    let ends_together = later.peek().is_some_and(|next| {
        let is_more_right = next.faults.len() < stop.faults.len();
        !std::ptr::eq(next.anchor.phase, stop.anchor.phase) && state(next) == state(stop) && is_more_right
    });
    is_board(stop) && (ends_together || stop.may_stray && later.any(|later| later.faults.is_empty()))
}

/// Whether the distances of every search are seen to be right.
fn follow_searches(runs: &[&Recording], phase: &'static Phase, stops: &mut BTreeMap<usize, Stop>) -> bool {
    let Some((anchor, habits)) = searches::anchor(runs, phase) else { return false };
    let (run, mut is_right) = (runs[0], matches!(anchor.reading, Reading::Steps(_)));
    let mut unseen = super::anchor::of_phase(run, phase).count();
    for sight in anchor.sights(&Witness { run, layers: run.layers(anchor.array, anchor.view) }) {
        let right = &run.right.list[sight.index];
        let has_goal = right.cells.cells().iter().any(|due| matches!(due, Due::Goal(_)));
        // A program need not make a last search that finds nothing.
        if !has_goal && sight.index > 0 {
            unseen -= 1;
        } else if sight.moment.is_some() {
            is_right &= if has_goal { habits.marks_goal } else { habits.keeps_out };
            unseen -= 1;
        }
        let faults = habits.faults(&sight, right);
        stops.extend(sight.moment.map(|moment| {
            (
                sight.index,
                Stop {
                    index: sight.index,
                    anchor,
                    moment,
                    faults,
                    course: Course::InStep,
                    may_stray: false,
                    is_regular: false,
                },
            )
        }));
    }
    is_right && unseen == 0
}

/// Whether every board of the phase is seen to be right, to the end.
fn follow_boards(
    runs: &[&Recording],
    phase: &'static Phase,
    stops: &mut BTreeMap<usize, Stop>,
    overrun: &mut Option<Stop>,
) -> bool {
    let Some((anchor, habits)) = boards::anchor(runs, phase) else { return false };
    let (run, end) = (runs[0], runs[0].writes.len());
    let (witness, mut is_right) = (Witness { run, layers: run.layers(anchor.array, anchor.view) }, true);
    let stop = |index: usize, moment, course| {
        let faults = anchor.reading.misses(&witness.layers, moment, &run.right.list[index]);
        Stop { index, anchor, moment, faults, course, may_stray: !habits.never_strays, is_regular: habits.is_regular }
    };
    for sight in anchor.sights(&witness) {
        is_right &= sight.is_exact();
        let Some(moment) = sight.moment else {
            let before = boards::board_before(run, sight.index);
            let was_right = before.is_some_and(|before| anchor.reading.misses(&witness.layers, end, before).is_empty());
            let ended = (run.is_whole && habits.finishes && was_right).then(|| stop(sight.index, end, Course::Ended));
            stops.extend(ended.filter(|ended| !ended.faults.is_empty()).map(|ended| (ended.index, ended)));
            break;
        };
        stops.insert(sight.index, stop(sight.index, moment, Course::InStep));
    }
    let last = run.right.list.iter().rposition(|checkpoint| checkpoint.phase.content != Content::Search);
    let has_begun = |last: &usize| stops.contains_key(last) || *last == 0 && boards::start_of(anchor, run).is_some();
    if let Some(last) = last.filter(has_begun)
        && is_right
        && habits.keeps_last
        && phase.is_decisive
        && !run.right.is_cut
    {
        let later = anchor.later_moments(run).chain(run.is_whole.then_some(end));
        *overrun = later.map(|moment| stop(last, moment, Course::Overran)).find(|stop| !stop.faults.is_empty());
    }
    is_right && boards::ends_right(anchor, &witness)
}
