//! Tries edits quickly on a few small inputs, in the copy that holds them all. Most fail on the first.

use crate::exec::{IsCancelled, Runner, Start};
use crate::judge::{Error, Tester, Trial};
use crate::problem::Input;
use crate::schema::Effort;
use crate::toolchain::{Glimpse, Switched};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// The amounts of fuel that are tried on the counterexample. An edit gets some times what the program needs.
const FUELS: [u64; 5] = [6_000, 60_000, 600_000, 6_000_000, 60_000_000];
const SPARE: u64 = 5;
/// Another input gets at most so many times the fuel of the counterexample.
const MOST_GROWTH: u64 = 100;
/// For a program that never ends: the fuel for each cell of the input.
const FUEL_PER_CELL: u64 = 1000;
/// Fuel does not stop a single long call, nor anything in Python on Windows. This much time does.
const FUEL_PER_SECOND: u64 = 3_000_000;
const LEAST_TIME: Duration = Duration::from_millis(100);
/// An edit that runs out of fuel on so many of the other inputs is taken to be endless.
const MOST_UNENDED: usize = 3;
/// Where one run can try many edits, it takes so many, if each is brief.
const MANY: usize = 32;
const MOST_FUEL_FOR_MANY: u64 = 300_000;
const TIME_FOR_MANY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Result {
    Fails,
    OutOfFuel,
    /// It passes the counterexample, and fails another input.
    Helps,
    Passes,
}

pub(super) struct Screen<'a> {
    pub copy: Tester<'a>,
    pub switched: &'a Switched<'a>,
    pub failing: Input,
    /// The last to have caught an edit comes first.
    pub others: Mutex<Vec<Input>>,
    pub fuel: u64,
}

type Outcome<T> = std::result::Result<T, Error>;

impl Screen<'_> {
    /// Measures the fuel. False if the copy passes the counterexample unedited, as after a stray index it may.
    pub(super) fn calibrate(&mut self, is_endless: bool) -> Outcome<bool> {
        self.fuel = SPARE * FUELS[0] + FUEL_PER_CELL * self.failing.size.cells as u64;
        if is_endless {
            return Ok(true);
        }
        for fuel in FUELS {
            let run = |runner: &mut dyn Runner, (), is_over: IsCancelled| {
                self.run(runner, None, &self.failing, fuel, is_over)
            };
            let Some(trial) = self.each(std::iter::once(()), run, |_| true)?.pop() else { break };
            if !Switched::is_out_of_fuel(&trial.outcome) {
                self.fuel = SPARE * fuel;
                return Ok(!trial.passed());
            }
        }
        // A recursion that crashed for want of stack is endless here.
        Ok(true)
    }

    /// The results in order, up to the first edit that passes.
    pub(super) fn sift(&self, edits: &[usize], more_fuel: u64) -> Outcome<Vec<Result>> {
        let fuel = more_fuel * self.fuel;
        let try_some = |runner: &mut dyn Runner, edits: &[usize], is_over: IsCancelled| {
            let (mut results, mut glimpses) = (Vec::new(), None);
            if edits.len() > 1 {
                let order = self.switched.order_of_many(edits, fuel, &self.copy.task.expected(&self.failing)?);
                glimpses = self.copy.run_on(runner, (&self.failing, &order), Start::Warm, TIME_FOR_MANY, is_over)?;
            }
            for (place, &edit) in edits.iter().enumerate() {
                let result = match glimpses.as_ref().map(|trial| Switched::glimpse(&trial.outcome, place)) {
                    Some(Glimpse::Fails) => Some(Result::Fails),
                    Some(Glimpse::OutOfFuel) => Some(Result::OutOfFuel),
                    _ => self.try_edit(runner, edit, more_fuel, is_over)?,
                };
                let Some(result) = result else { return Ok(None) };
                results.push(result);
                if result == Result::Passes {
                    break;
                }
            }
            Ok(Some(results))
        };
        // A run of many edits compares their outputs itself, word by word.
        let takes_many = self.switched.takes_many() && !self.copy.task.has_many_answers();
        let at_once = if takes_many && fuel <= MOST_FUEL_FOR_MANY { MANY } else { 1 };
        Ok(self.each(edits.chunks(at_once), try_some, |results| results.contains(&Result::Passes))?.concat())
    }

    fn try_edit(
        &self,
        runner: &mut dyn Runner,
        edit: usize,
        more_fuel: u64,
        is_over: IsCancelled,
    ) -> Outcome<Option<Result>> {
        let Some(first) = self.run(runner, Some(edit), &self.failing, more_fuel * self.fuel, is_over)? else {
            return Ok(None);
        };
        if !first.passed() {
            return Ok(Some(if Switched::is_out_of_fuel(&first.outcome) { Result::OutOfFuel } else { Result::Fails }));
        }
        let mut unended = 0;
        for input in self.others() {
            let Some(trial) = self.run(runner, Some(edit), &input, more_fuel * self.fuel_for(&input), is_over)? else {
                return Ok(None);
            };
            let is_unended = Switched::is_out_of_fuel(&trial.outcome);
            unended += usize::from(is_unended);
            if unended == MOST_UNENDED {
                return Ok(Some(Result::OutOfFuel));
            } else if !trial.passed() && !is_unended {
                self.put_first(input);
                return Ok(Some(Result::Helps));
            }
        }
        Ok(Some(Result::Passes))
    }

    /// The inputs that the copy fails with this edit, or with none. It stops at the first if `is_one_enough`.
    pub(super) fn failures(&self, edit: Option<usize>, inputs: &[Input], is_one_enough: bool) -> Outcome<Vec<Trial>> {
        let run = |runner: &mut dyn Runner, input: &Input, is_over: IsCancelled| {
            self.run(runner, edit, input, self.fuel_for(input), is_over)
        };
        let trials = self.each(inputs.iter(), run, |trial| is_one_enough && !trial.passed())?;
        Ok(trials.into_iter().filter(|trial| !trial.passed()).collect())
    }

    /// A smaller input on which the edited program fails in the same way.
    pub(super) fn shrink(&self, edit: usize, mut failure: Trial) -> Outcome<Trial> {
        let task = self.copy.task;
        loop {
            let smaller = task.smaller(&failure.input, Effort::Crops, 0).map(|(_, input)| input);
            let valid = smaller
                .take_while(|_| !(self.copy.is_interrupted)())
                .filter(|input| task.is_valid(input).unwrap_or(false));
            let run = |runner: &mut dyn Runner, input: Input, is_over: IsCancelled| {
                self.run(runner, Some(edit), &input, self.fuel_for(&input), is_over)
            };
            let is_alike =
                |trial: &Trial| trial.verdict == failure.verdict && !Switched::is_out_of_fuel(&trial.outcome);
            match self.each(valid, run, is_alike)?.pop().filter(is_alike) {
                Some(smaller) => failure = smaller,
                None => return Ok(failure),
            }
        }
    }

    pub(super) fn others(&self) -> Vec<Input> {
        self.others.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn put_first(&self, input: Input) {
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        others.retain(|other| *other != input);
        others.insert(0, input);
    }

    /// The work of a grid problem can grow with the square of its cells.
    fn fuel_for(&self, input: &Input) -> u64 {
        let growth = input.size.cells.div_ceil(self.failing.size.cells.max(1)) as u64;
        self.fuel
            .saturating_mul(SPARE + growth.saturating_mul(growth).min(MOST_GROWTH))
            .min(SPARE * FUELS[FUELS.len() - 1])
    }

    fn each<I, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        run: impl Fn(&mut dyn Runner, I, IsCancelled) -> Outcome<Option<T>> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Outcome<Vec<T>> {
        self.copy.pool.map_until(items, run, is_last, self.copy.is_interrupted)
    }

    fn run(
        &self,
        runner: &mut dyn Runner,
        edit: Option<usize>,
        input: &Input,
        fuel: u64,
        is_over: IsCancelled,
    ) -> Outcome<Option<Trial>> {
        let time = (LEAST_TIME + Duration::from_millis(fuel / (FUEL_PER_SECOND / 1000))).min(self.copy.limits().cpu);
        self.copy.run_on(
            runner,
            (input, &self.switched.order(edit, fuel.min(i32::MAX as u64))),
            Start::Warm,
            time,
            is_over,
        )
    }
}
