//! Chooses the anchor of a phase that changes a board, and says how far it can be trusted.

use super::anchor::{self, Anchor, Sight, Witness};
use super::reading::Reading;
use super::recording::{Recording, View};
use crate::scene::{Checkpoint, Content, Due, Phase, START};
use std::cmp::Reverse;

/// So many exact matches are no chance.
const ENOUGH: usize = 2;
/// With so many percent of the changed cells right, the runs that pass with a wrong board do so by luck.
const MOSTLY: usize = 70;

/// What holds in the runs that the program passes, and so is a fault where it does not.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    /// It goes through every phase.
    pub finishes: bool,
    /// It leaves the last board as it is.
    pub keeps_last: bool,
    /// No board differs in them.
    pub never_strays: bool,
    /// It works on the board that was read, and passes the mark once for each checkpoint, in the failing runs too.
    pub is_regular: bool,
}

#[derive(Default)]
struct Tally {
    /// The cells that a phase had to change, those that it got right, and all that are wrong.
    due: usize,
    gained: usize,
    wrong: usize,
    /// Exact matches that no other board would give.
    telling: usize,
    /// Passing runs in which it matches throughout, and in which it does not.
    followed: usize,
    broken: usize,
}

pub(super) fn anchor(runs: &[&Recording], phase: &'static Phase) -> Option<(Anchor, Habits)> {
    // Of two arrays that fit as well, the board that was read is the one that the learner thinks of.
    let is_read = |&array: &usize| {
        runs[0].views(array).into_iter().any(|view| first_held(runs[0], array, view, Reading::Values).is_some())
    };
    let read: Vec<usize> = (0..runs[0].arrays.len()).filter(is_read).collect();
    let score = |anchor: Anchor, witnesses: &[Witness]| {
        let tally = witnesses[0].layers.is_flat().then(|| tally(anchor, witnesses))?;
        Some(((tally.gained + tally.telling, Reverse(tally.wrong), read.contains(&anchor.array)), tally))
    };
    let (anchor, Tally { due, gained, telling, followed, broken, wrong }) = anchor::best(runs, phase, score)?;
    let witnesses: Vec<_> =
        runs.iter().map(|&run| Witness { run, layers: run.layers(anchor.array, anchor.view) }).collect();
    let has_start = runs.len() > ENOUGH && start_of(anchor, runs[0]).is_some();
    let keeps_time = |run: &&Recording| run.right.is_cut || anchor.surplus(run) == 0;
    let is_regular = has_start && runs.iter().all(keeps_time);
    let passed = || runs.iter().filter(|run| run.passed());
    let is_regular_where_passing = has_start && passed().count() >= ENOUGH && passed().all(keeps_time);
    let is_trusted = match phase.content {
        Content::Groups => telling >= ENOUGH && broken == 0,
        // An answer such as a sum forgives many a wrong board, so here the passing runs need not agree.
        Content::Values if telling >= ENOUGH && (is_regular || is_regular_where_passing) => true,
        _ if telling >= ENOUGH => {
            followed >= broken || followed > 0 && 100 * gained.saturating_sub(wrong / 2) >= MOSTLY * due
        }
        Content::Marks => false,
        // A phase that is never right must at least get most cells right.
        _ => 2 * gained > due && is_regular,
    };
    let passing: Vec<_> = witnesses
        .iter()
        .filter(|witness| witness.run.passed() && witness.run.is_whole && !witness.run.right.is_cut)
        .collect();
    let habits = Habits {
        is_regular,
        never_strays: broken == 0 && followed > 0,
        finishes: passing.len() >= ENOUGH && passing.iter().all(|witness| anchor.surplus(witness.run) >= 0),
        keeps_last: passing.len() >= ENOUGH && passing.iter().all(|witness| ends_right(anchor, witness)),
    };
    is_trusted.then_some((anchor, habits))
}

fn tally(anchor: Anchor, witnesses: &[Witness]) -> Tally {
    let mut tally = Tally::default();
    for witness in witnesses {
        let (run, mut was_exact, mut is_broken) = (witness.run, false, false);
        for sight in anchor.sights(witness).take_while(|sight| sight.moment.is_some()) {
            let (now, before) = (&run.right.list[sight.index], board_before(run, sight.index));
            let has_changed =
                |pos| before.map_or(now.cells[pos] == Due::Marked(true), |before| before.cells[pos] != now.cells[pos]);
            let due = now.cells.positions().filter(|&pos| has_changed(pos)).count();
            tally.due += due;
            tally.gained += due - sight.misses.iter().filter(|miss| has_changed(miss.0)).count();
            tally.wrong += sight.misses.len();
            is_broken = !sight.is_exact();
            if is_broken {
                break;
            }
            tally.telling += usize::from(due > 0 && is_telling(run, &sight, was_exact));
            was_exact = true;
        }
        tally.followed += usize::from(run.passed() && was_exact && !is_broken);
        tally.broken += usize::from(run.passed() && is_broken);
    }
    tally
}

fn is_telling(run: &Recording, sight: &Sight, was_exact: bool) -> bool {
    let now = &run.right.list[sight.index];
    let next = run.right.list[sight.index + 1..].iter().find(|next| next.phase.content == Content::Values);
    match now.phase.content {
        // The input itself can look like a first set of marks.
        Content::Marks | Content::Groups => was_exact,
        // An array of zeros matches an empty board, and the next phase's board may be the same as this one's.
        _ => {
            now.cells.cells().iter().any(|&due| matches!(due, Due::Value(value) if value != 0))
                && next.is_none_or(|next| std::ptr::eq(next.phase, now.phase) || next.cells != now.cells)
        }
    }
}

/// The last checkpoint before this index that is no search.
pub(super) fn board_before(run: &Recording, index: usize) -> Option<&Checkpoint> {
    run.right.list[..index].iter().rfind(|checkpoint| checkpoint.phase.content != Content::Search)
}

/// The moment at which the array first held the board that was read.
pub(super) fn start_of(anchor: Anchor, run: &Recording) -> Option<usize> {
    first_held(run, anchor.array, anchor.view, anchor.reading)
}

fn first_held(run: &Recording, array: usize, view: View, reading: Reading) -> Option<usize> {
    let start = run.right.list.first().filter(|first| std::ptr::eq(first.phase, &START))?;
    let layers = run.layers(array, view);
    run.changes[array].iter().copied().find(|&moment| reading.misses(&layers, moment, start).is_empty())
}

pub(super) fn ends_right(anchor: Anchor, Witness { run, layers }: &Witness) -> bool {
    board_before(run, run.right.list.len())
        .is_some_and(|last| anchor.reading.misses(layers, run.writes.len(), last).is_empty())
}
