//! Chooses the anchor of a search, and says which of its differences are faults.
//!
//! Right searches differ: some stop early, some mark the walls that they meet, and some never mark the goal.

use super::anchor::{self, Anchor, Sight, Witness};
use super::reading::{Cell, Miss, Reading};
use super::recording::Recording;
use crate::grid::Pos;
use crate::scene::{Checkpoint, Due, Phase};
use std::cmp::Reverse;

/// So many matches are no chance.
const ENOUGH: usize = 2;
/// A faulty search can give the right answer by luck, so one such run is allowed for so many matches.
const MATCHES_PER_LUCK: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Habits {
    pub marks_goal: bool,
    /// It marks no cell that it may not enter.
    pub keeps_out: bool,
}

impl Habits {
    /// The differences that this program would not show if its search were right.
    pub(super) fn faults(self, sight: &Sight, right: &Checkpoint) -> Vec<(Pos, Miss)> {
        let goal = right.cells.positions().find(|&pos| matches!(right.cells[pos], Due::Goal(_)));
        let has_found = self.marks_goal && goal.is_some_and(|goal| sight.misses.iter().all(|miss| miss.0 != goal));
        let is_fault = |&(_, miss): &(Pos, Miss)| match miss {
            Miss::Trespass | Miss::TooSoon(_) => self.keeps_out,
            Miss::GoalUnreached(_) => self.marks_goal,
            Miss::Absent => true,
            _ => !has_found,
        };
        sight.misses.iter().copied().filter(is_fault).collect()
    }
}

pub(super) fn anchor(runs: &[&Recording], phase: &'static Phase) -> Option<(Anchor, Habits)> {
    anchor::best(runs, phase, |anchor, witnesses| {
        let followed: Vec<Vec<Sight>> = witnesses.iter().map(|witness| up_to_a_miss(anchor, witness)).collect();
        let all = || {
            witnesses
                .iter()
                .zip(&followed)
                .flat_map(|(witness, sights)| sights.iter().map(move |sight| (witness, sight)))
        };
        let count = |is_counted: &dyn Fn(&Witness, &Sight) -> bool| {
            all().filter(|(witness, sight)| is_counted(witness, sight)).count()
        };
        let telling = count(&|witness, sight| is_telling(anchor, witness, sight));
        let exact = count(&|witness, sight| has_all_steps(sight) && !marked(anchor, witness, sight).is_empty());
        (telling.min(exact) >= ENOUGH).then_some(())?;
        let habits = habits(all());
        let is_faulty =
            |witness: &Witness, sight: &Sight| !habits.faults(sight, &witness.run.right.list[sight.index]).is_empty();
        let lucky = witnesses
            .iter()
            .filter(|witness| witness.run.passed() && anchor.sights(witness).any(|sight| is_faulty(witness, &sight)));
        (lucky.count() * MATCHES_PER_LUCK <= exact).then_some(())?;
        // Of anchors that are equally good, the one that finds the least fault in the run to explain.
        let own: Vec<Sight> = anchor.sights(&witnesses[0]).collect();
        let right = own.iter().take_while(|sight| sight.moment.is_some() && !is_faulty(&witnesses[0], sight)).count();
        let first_wrong = own.get(right).filter(|sight| sight.moment.is_some());
        let is_distance = matches!(anchor.reading, Reading::Steps(_));
        Some((
            (is_distance, exact, right, first_wrong.is_some(), Reverse(first_wrong.map(|sight| sight.misses.len()))),
            habits,
        ))
    })
}

/// After a wrong search, the later ones start from the wrong place.
fn up_to_a_miss(anchor: Anchor, witness: &Witness) -> Vec<Sight> {
    let mut is_over = false;
    let is_before_it =
        |sight: &Sight| !std::mem::replace(&mut is_over, !has_all_steps(sight)) && sight.moment.is_some();
    anchor.sights(witness).take_while(is_before_it).collect()
}

fn has_all_steps(sight: &Sight) -> bool {
    sight.misses.iter().all(|miss| !matches!(miss.1, Miss::Value(_) | Miss::Unreached(_) | Miss::Absent))
}

/// The cells that the search must reach and the array has marked, in reading order, each with its steps.
fn marked(anchor: Anchor, Witness { run, layers }: &Witness, sight: &Sight) -> Vec<(Pos, i32, Cell)> {
    let right = &run.right.list[sight.index].cells;
    let reached = right.positions().filter_map(|pos| {
        let (Due::Steps(steps) | Due::Goal(steps)) = right[pos] else { return None };
        Some((pos, steps, anchor.reading.cell(layers, pos, sight.moment?).filter(|cell| cell.is_marked)?))
    });
    reached.collect()
}

/// Whether only a search could have filled the array so: it has right distances above 1, or was marked ring by ring.
fn is_telling(anchor: Anchor, witness: &Witness, sight: &Sight) -> bool {
    let cells = marked(anchor, witness, sight);
    match anchor.reading {
        Reading::Steps(start) => {
            let right = cells.iter().filter(|(_, steps, cell)| cell.value == start + i64::from(*steps));
            let farthest = right.clone().map(|cell| cell.1).max().unwrap_or(0);
            farthest > 1 && 2 * right.count() > cells.len()
        }
        Reading::Blank(blank) => {
            let was_blank = |(pos, _, cell): &(Pos, i32, Cell)| {
                witness
                    .layers
                    .of(*pos)
                    .iter()
                    .any(|(key, history)| *key == cell.key && history.until(cell.since) == Some(blank))
            };
            let is_in_rings =
                cells.iter().all(|near| cells.iter().all(|far| near.1 >= far.1 || near.2.since < far.2.since));
            has_all_steps(sight) && cells.iter().all(was_blank) && is_in_rings && !cells.is_sorted_by_key(|cell| cell.1)
        }
        Reading::Values => false,
    }
}

/// A failing run can show a habit, but only a passing one can show that the program lacks it.
fn habits<'a>(sights: impl Iterator<Item = (&'a Witness<'a>, &'a Sight)>) -> Habits {
    let (mut goals_marked, mut goals_left, mut walls_kept, mut walls_marked) = (0, 0, 0, 0);
    for (Witness { run, .. }, sight) in sights {
        let right = &run.right.list[sight.index].cells;
        let has = |is_sought: fn(Miss) -> bool| sight.misses.iter().any(|miss| is_sought(miss.1));
        let (leaves_goal, marks_wall) = (
            has(|miss| matches!(miss, Miss::GoalUnreached(_))),
            has(|miss| matches!(miss, Miss::Trespass | Miss::TooSoon(_))),
        );
        let is_expanded = |pos| matches!(right[pos], Due::NotBefore(0) | Due::Steps(_));
        let meets_wall =
            right.positions().any(|pos| right[pos] == Due::Never && right.neighbours(pos).any(is_expanded));
        if has_all_steps(sight) {
            goals_marked += usize::from(!leaves_goal && right.cells().iter().any(|due| matches!(due, Due::Goal(_))));
            walls_kept += usize::from(meets_wall && !marks_wall);
        }
        goals_left += usize::from(run.passed() && leaves_goal);
        walls_marked += usize::from(run.passed() && marks_wall);
    }
    Habits {
        marks_goal: goals_marked >= ENOUGH && goals_left * MATCHES_PER_LUCK <= goals_marked,
        keeps_out: walls_kept >= ENOUGH && walls_marked == 0,
    }
}
