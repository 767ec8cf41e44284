//! Finds where a program finishes a phase, without knowing how it is written.
//!
//! An anchor is an array and a mark: each time that the program passes the mark, the array holds the phase's next
//! checkpoint. Every pair is tried on all the watched runs. `boards` and `searches` choose among them.

use super::reading::{Miss, Reading};
use super::recording::{Layers, Recording, View};
use crate::grid::Pos;
use crate::scene::{Checkpoint, Phase};
use std::collections::{BTreeSet, HashSet};

/// A mark may be passed once before the first phase, or not at all for it.
const SHIFTS: [isize; 3] = [0, 1, -1];
/// It may also be passed in a last round, which finds that nothing is left to do.
const SURPLUS: std::ops::RangeInclusive<isize> = -1..=1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    pub phase: &'static Phase,
    pub array: usize,
    pub view: View,
    pub reading: Reading,
    mark: usize,
    shift: isize,
}

/// What the anchor's array holds for one checkpoint.
pub(super) struct Sight {
    /// The checkpoint's place in the run's list.
    pub index: usize,
    /// `None` if the run did not pass the mark that often.
    pub moment: Option<usize>,
    pub misses: Vec<(Pos, Miss)>,
}

impl Sight {
    pub(super) fn is_exact(&self) -> bool {
        self.moment.is_some() && self.misses.is_empty()
    }
}

/// A run, with the cells of the anchor's array in it.
pub(super) struct Witness<'a> {
    pub run: &'a Recording,
    pub layers: Layers<'a>,
}

pub(super) fn of_phase<'a>(run: &'a Recording, phase: &'a Phase) -> impl Iterator<Item = (usize, &'a Checkpoint)> {
    run.right.list.iter().enumerate().filter(move |(_, checkpoint)| std::ptr::eq(checkpoint.phase, phase))
}

impl Anchor {
    pub(super) fn sights(self, witness: &Witness) -> impl Iterator<Item = Sight> {
        moments(witness.run, self.phase, self.mark, self.shift).map(move |(index, moment)| {
            let misses = |moment| self.reading.misses(&witness.layers, moment, &witness.run.right.list[index]);
            Sight { index, moment, misses: moment.map_or(Vec::new(), misses) }
        })
    }

    /// The moments at which the run passes the mark after its last checkpoint.
    pub(super) fn later_moments(self, run: &Recording) -> impl Iterator<Item = usize> {
        let passes = run.passes_of(self.mark);
        passes.iter().skip(passes.len().saturating_sub(self.surplus(run).max(0) as usize)).copied()
    }

    /// How many more times the run passes the mark than it has checkpoints.
    pub(super) fn surplus(self, run: &Recording) -> isize {
        surplus(run, self.phase, self.mark, self.shift)
    }
}

fn surplus(run: &Recording, phase: &Phase, mark: usize, shift: isize) -> isize {
    run.passes_of(mark).len() as isize - shift - of_phase(run, phase).count() as isize
}

fn moments<'a>(
    run: &'a Recording,
    phase: &'a Phase,
    mark: usize,
    shift: isize,
) -> impl Iterator<Item = (usize, Option<usize>)> {
    let passes =
        of_phase(run, phase).zip(shift..).filter_map(|((index, _), pass)| Some((index, usize::try_from(pass).ok()?)));
    passes.map(move |(index, pass)| (index, run.passes_of(mark).get(pass).copied()))
}

/// The anchor to which `score` gives the most, and of equals the most usual. The first run is the one to explain.
pub(super) fn best<S: Ord, T>(
    runs: &[&Recording],
    phase: &'static Phase,
    score: impl Fn(Anchor, &[Witness]) -> Option<(S, T)>,
) -> Option<(Anchor, T)> {
    let marks: BTreeSet<usize> = runs.iter().flat_map(|run| run.passes.keys().copied()).collect();
    // A failing run may pass any mark too often or too seldom.
    let judges: Vec<_> = runs.iter().filter(|run| run.passed() || !runs.iter().any(|run| run.passed())).collect();
    let is_timely = |&(mark, shift): &(usize, isize)| {
        2 * judges.iter().filter(|run| SURPLUS.contains(&surplus(run, phase, mark, shift))).count() > judges.len()
    };
    let places: Vec<_> =
        SHIFTS.iter().flat_map(|&shift| marks.iter().map(move |&mark| (mark, shift))).filter(is_timely).collect();
    let mut best: Option<(S, Anchor, T)> = None;
    for array in 0..runs[0].arrays.len() {
        // Most marks see the same states of an array as some other does.
        let mut seen = HashSet::new();
        let is_new = |&&(mark, shift): &&(usize, isize)| {
            let versions = |run: &&Recording| {
                let moments = moments(run, phase, mark, shift);
                Vec::from_iter(moments.map(|(index, moment)| (index, moment.map(|moment| run.version(array, moment)))))
            };
            seen.insert(Vec::from_iter(runs.iter().map(versions)))
        };
        let places: Vec<_> = places.iter().filter(is_new).collect();
        for view in runs[0].views(array) {
            let witnesses: Vec<Witness> =
                runs.iter().map(|&run| Witness { run, layers: run.layers(array, view) }).collect();
            for (&reading, &&(mark, shift)) in
                Reading::of(phase.content).iter().flat_map(|reading| places.iter().map(move |place| (reading, place)))
            {
                let anchor = Anchor { phase, array, view, reading, mark, shift };
                if let Some((score, notes)) = score(anchor, &witnesses)
                    && best.as_ref().is_none_or(|best| score > best.0)
                {
                    best = Some((score, anchor, notes));
                }
            }
        }
    }
    best.map(|(_, anchor, notes)| (anchor, notes))
}
