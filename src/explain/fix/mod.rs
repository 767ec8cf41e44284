//! Searches for one edit, or two, with which the program passes. Nothing here knows any rules.
//!
//! The `screen` is only a quick guess. What counts is a build of the edited text, judged as the user's file was.

mod screen;

use super::watch::spread;
use crate::exec::{IsCancelled, Pool};
use crate::judge::{self, Error, Progress, Tester, Trial, Verdict};
use crate::problem::{Draw, Input};
use crate::toolchain::{Edit, Switched, Tree};
use screen::Screen;
use std::sync::Mutex;

/// The screen has so many inputs of the suite, up to this side.
const SCREENED: usize = 40;
const SCREENED_SIDE: usize = 10;
/// Where fewer inputs than this are so small, larger ones are taken, up to this side.
const LEAST_SCREENED: usize = 10;
const LARGEST_SCREENED: usize = 40;
/// Beside the suite, a fix must pass so many fresh inputs, up to this side.
const FRESH: usize = 60;
const FRESH_SIDE: usize = 12;
const FRESH_SEED: u64 = 0xf1c5;
/// The most edits of one text that are built and judged after passing the screen.
const MOST_JUDGED: usize = 8;
/// So many edits that ran out of fuel get so many times as much, since the slip may have cut the program's work short.
const RETRIED: usize = 10;
const MORE_FUEL: u64 = 20;
/// The most edits that get a build of their own.
const QUICK_BUILDS: usize = 80;
const SLOW_BUILDS: usize = 6;
/// The highest cost of a common slip, and of a second edit.
const COMMON: u32 = 18;
const SECOND_EDIT: u32 = 32;
/// Of the edits that help, so many are compared, and the best few are followed by a second.
const COMPARED: usize = 24;
const FOLLOWED: usize = 2;
/// What an edit's cost falls by on a suspected line, and within so many lines of one.
const ON_SUSPECT: u32 = 5;
const NEAR_SUSPECT: (u32, usize) = (2, 4);

pub(super) struct Search<'a> {
    pub tester: &'a Tester<'a>,
    /// The failures that were found and the user's own inputs, which a fix must pass too.
    pub known: &'a [Input],
    /// The lines to which the watch or a crash points.
    pub suspects: Vec<usize>,
    pub is_over: IsCancelled<'a>,
}

enum Judged {
    Passes,
    Fails(Box<Trial>),
    /// It did not compile, or time ran out.
    Unknown,
}

/// An edit that passes the counterexample, with a failure that the screen may not know.
type Helpful = (usize, Option<Box<Trial>>);

impl Search<'_> {
    /// The mended text. `switched` holds the `edits` of `tree`.
    pub(super) fn run(&self, switched: &Switched, failure: &Trial) -> Result<Option<Tree>, Error> {
        (self.tester.progress)(Progress::Fixing);
        let suite = self.tester.task.suite()?;
        let mut sides: Vec<usize> = suite.iter().map(|input| input.size.side).collect();
        sides.sort_unstable();
        let side =
            sides.iter().take(LEAST_SCREENED).fold(SCREENED_SIDE, |side, &own| own.clamp(side, LARGEST_SCREENED));
        let small = suite.iter().filter(|input| input.size.side <= side && **input != failure.input);
        let pool = switched.program.pool(self.tester.pool.size())?;
        let (screen, held) = self.screen(switched, &pool, failure, spread(small.cloned().collect(), SCREENED))?;
        // A stray index may do no harm in the copy, which then cannot tell a fix from any other edit.
        if held.is_empty()
            && let Some(fixed) = self.build_each(switched, &switched.held, failure)?
        {
            return Ok(Some(fixed));
        }
        let (common, rare) = held.split_at(held.partition_point(|&edit| self.cost(&switched.edits[edit]) <= COMMON));
        let (mut helpful, mut unended) = (Vec::new(), Vec::new());
        // Two common slips are likelier than one rare slip.
        for (edits, most_cost) in [(common, COMMON), (rare, u32::MAX)] {
            if let Some(fixed) = self.sift(&screen, edits, 1, &mut helpful, &mut unended)? {
                return Ok(Some(fixed));
            }
            if let Some(fixed) = self.follow_up(&screen, &helpful, most_cost)? {
                return Ok(Some(fixed));
            }
        }
        unended.truncate(RETRIED);
        match self.sift(&screen, &unended, MORE_FUEL, &mut helpful, &mut Vec::new())? {
            None => self.build_each(switched, &switched.alone, failure),
            fixed => Ok(fixed),
        }
    }

    /// With the edits to try on it, in order.
    fn screen<'a>(
        &'a self,
        switched: &'a Switched,
        pool: &'a Pool,
        failure: &Trial,
        others: Vec<Input>,
    ) -> Result<(Screen<'a>, Vec<usize>), Error> {
        let copy = self.tester.of_copy(&switched.program, pool, self.is_over);
        let mut screen = Screen { copy, switched, failing: failure.input.clone(), others: Mutex::new(others), fuel: 0 };
        let is_endless = failure.verdict.is_limit() || Switched::is_out_of_fuel(&failure.outcome);
        let mut does_fail = screen.calibrate(is_endless)?;
        if !does_fail && let Some(other) = screen.failures(None, &screen.others(), true)?.pop() {
            screen.failing = other.input;
            does_fail = screen.calibrate(Switched::is_out_of_fuel(&other.outcome))?;
        }
        Ok((screen, if does_fail { self.ranked(switched.edits, &switched.held) } else { Vec::new() }))
    }

    /// For the edits that the copy cannot try. These are mostly lengths and bounds, which matter in a crash or on a large input.
    fn build_each(&self, switched: &Switched, edits: &[usize], failure: &Trial) -> Result<Option<Tree>, Error> {
        let count = match failure.verdict {
            _ if switched.builds_quickly() => QUICK_BUILDS,
            Verdict::RuntimeError => SLOW_BUILDS,
            Verdict::WrongAnswer if failure.input.size.side > SCREENED_SIDE || !self.suspects.is_empty() => SLOW_BUILDS,
            _ => 0,
        };
        for edit in self.ranked(switched.edits, edits).into_iter().take(count) {
            let Some(edited) = switched.tree.after(&switched.edits[edit]) else { continue };
            if let Judged::Passes = self.judge(&edited, &failure.input)? {
                return Ok(Some(edited));
            }
        }
        Ok(None)
    }

    /// The likeliest first, which is also the one that a person would make.
    fn ranked(&self, edits: &[Edit], chosen: &[usize]) -> Vec<usize> {
        let mut ranked = chosen.to_vec();
        ranked.sort_by_key(|&edit| self.cost(&edits[edit]));
        ranked
    }

    fn cost(&self, edit: &Edit) -> u32 {
        edit.cost.saturating_sub(match self.suspects.iter().map(|suspect| suspect.abs_diff(edit.line)).min() {
            Some(0) => ON_SUSPECT,
            Some(distance) if distance <= NEAR_SUSPECT.1 => NEAR_SUSPECT.0,
            _ => 0,
        })
    }

    fn sift(
        &self,
        screen: &Screen,
        mut edits: &[usize],
        more_fuel: u64,
        helpful: &mut Vec<Helpful>,
        unended: &mut Vec<usize>,
    ) -> Result<Option<Tree>, Error> {
        for _ in 0..MOST_JUDGED {
            let results = screen.sift(edits, more_fuel)?;
            let with = |wanted| {
                edits.iter().zip(&results).filter(move |(_, result)| **result == wanted).map(|(&edit, _)| edit)
            };
            helpful.extend(with(screen::Result::Helps).map(|edit| (edit, None)));
            unended.extend(with(screen::Result::OutOfFuel));
            let Some(edit) = with(screen::Result::Passes).next() else { break };
            edits = &edits[results.len()..];
            let Some(edited) = screen.switched.tree.after(&screen.switched.edits[edit]) else { continue };
            match self.judge(&edited, &screen.failing)? {
                Judged::Passes => return Ok(Some(edited)),
                Judged::Fails(trial) if trial.verdict.is_limit() && !self.tester.task.is_small(&trial.input) => {}
                Judged::Fails(trial) => {
                    let trial = screen.shrink(edit, *trial)?;
                    screen.put_first(trial.input.clone());
                    helpful.push((edit, Some(Box::new(trial))));
                }
                Judged::Unknown => {}
            }
        }
        Ok(None)
    }

    /// Tries a second edit after those that break nothing and mend the most. While it is kept to `most_cost`, only
    /// a first edit that mends most failures is followed.
    fn follow_up(&self, screen: &Screen, helpful: &[Helpful], most_cost: u32) -> Result<Option<Tree>, Error> {
        if helpful.is_empty() {
            return Ok(None);
        }
        let mut passing = screen.others();
        let failing: Vec<Input> =
            screen.failures(None, &passing, false)?.into_iter().map(|trial| trial.input).collect();
        passing.retain(|input| !failing.contains(input));
        let mut firsts = Vec::new();
        for (edit, known) in helpful.iter().take(COMPARED).cloned() {
            if screen.failures(Some(edit), &passing, true)?.is_empty() {
                let left = screen.failures(Some(edit), &failing, false)?;
                let count = left.len();
                let smallest =
                    left.into_iter().chain(known.map(|trial| *trial)).min_by_key(|trial| trial.input.size.cells);
                firsts.extend(smallest.map(|failure| (count, edit, failure)));
            }
        }
        firsts.sort_by_key(|&(left, ..)| left);
        if most_cost == COMMON {
            firsts.truncate(usize::from(firsts.first().is_some_and(|first| 2 * first.0 <= failing.len())));
        }
        for (_, edit, failure) in firsts.into_iter().take(FOLLOWED).take_while(|_| !(self.is_over)()) {
            let Some(tree) = screen.switched.tree.after(&screen.switched.edits[edit]) else { continue };
            let (edits, others) =
                (tree.edits(self.is_over), std::iter::once(screen.failing.clone()).chain(screen.others()).collect());
            let Some(switched) = self.tester.program.switched(&tree, &edits, self.is_over)? else { continue };
            let pool = switched.program.pool(self.tester.pool.size())?;
            let (second, mut held) = self.screen(&switched, &pool, &failure, others)?;
            held.retain(|&edit| self.cost(&edits[edit]) <= most_cost.min(SECOND_EDIT));
            if let Some(fixed) = self.sift(&second, &held, 1, &mut Vec::new(), &mut Vec::new())? {
                return Ok(Some(fixed));
            }
        }
        Ok(None)
    }

    /// `failing` comes first, and the small fresh inputs before the suite, so that a wrong edit is soon found out.
    fn judge(&self, edited: &Tree, failing: &Input) -> Result<Judged, Error> {
        let Some(program) = self.tester.program.rebuilt(edited, self.is_over)? else { return Ok(Judged::Unknown) };
        let (task, pool) = (self.tester.task, program.pool(self.tester.pool.size())?);
        let (least, most) = task.sides().into_inner();
        let fresh =
            task.fresh(&Draw { seed: FRESH_SEED, count: FRESH, sides: Some(least..=FRESH_SIDE.clamp(least, most)) })?;
        let inputs = [std::slice::from_ref(failing), &fresh, self.known, task.suite()?].concat();
        let mut trials = judge::run_expecting_a_pass(&self.tester.of_copy(&program, &pool, self.is_over), &inputs)?;
        Ok(match trials.pop_if(|last| !last.passed()) {
            Some(failure) => Judged::Fails(Box::new(failure)),
            None if trials.len() == inputs.len() && !(self.is_over)() => Judged::Passes,
            None => Judged::Unknown,
        })
    }
}
