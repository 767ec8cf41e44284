//! Runs a program on a task's suite, and gives a verdict. Nothing here knows any rules.
//!
//! Runs are first made the quick way: warm, and stopped early. The verdict rests only on what a new
//! process did under the real limits.

mod audit;
mod blame;
mod input_files;
mod tester;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use tester::{Error, Progress, Tester};
pub(crate) use trial::{Trial, Verdict};

use crate::exec::{Excess, IsCancelled, Start};
use crate::problem::{Basis, Draw, Input};
use crate::system::Usage;
use crate::toolchain;
use std::time::{Duration, Instant};

/// A run is first stopped after this long, so that explaining an endless loop can begin while it is confirmed.
const FIRST_QUICK_LIMIT: Duration = Duration::from_millis(500);
/// Once a slower run has passed, the quick limit is so many times its time.
const QUICK_LIMIT_FACTOR: u32 = 3;
/// Fresh inputs are drawn so many at a time, so that a long search takes no more memory than a short one.
const SEARCH_ROUND: usize = 200;
/// So few inputs would all be run again to confirm them, so they start cold.
const TOO_FEW_FOR_WARM: usize = 2;

#[derive(Default)]
pub(crate) struct Plan {
    /// The texts of the user's own inputs, which come first.
    pub own_inputs: Vec<String>,
    pub skips_suite: bool,
    /// If all pass: how long to go on with fresh inputs, and their seed.
    pub search: Option<(Duration, u64)>,
    /// The file was found in a folder, so it may be a script that should not run many times.
    pub may_be_a_script: bool,
}

#[derive(Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// The planned runs up to the first failure. Any failure comes last.
    pub trials: Vec<Trial>,
    /// The runs that passed, of those planned.
    pub passed: usize,
    pub planned: usize,
    /// The most that any cold run used, and the most that one may.
    pub usage: Usage,
    pub limits: Usage,
    /// The failure is on one of the user's own inputs: the one after those that passed.
    pub failed_own_input: bool,
    /// The program runs otherwise without the input files that it names, as it would on a contest site.
    pub needs_input_files: bool,
    /// It failed its first test without reading standard input, and is not to be run again.
    pub is_like_a_script: bool,
    /// What the suite of a folder is made of. Without the suite, its counts are 0.
    pub basis: Option<Basis>,
    /// Why the verdict is `NotJudged`.
    pub error: Option<Error>,
}

impl Judgement {
    /// A verdict for which nothing was run.
    pub(crate) fn without_runs(verdict: Verdict, error: Option<Error>) -> Self {
        let (usage, limits) = Default::default();
        Self {
            verdict,
            trials: Vec::new(),
            passed: 0,
            planned: 0,
            usage,
            limits,
            failed_own_input: false,
            needs_input_files: false,
            is_like_a_script: false,
            basis: None,
            error,
        }
    }

    pub(crate) fn failure(&self) -> Option<&Trial> {
        self.trials.last().filter(|trial| !trial.passed() && self.error.is_none())
    }

    fn count(&mut self, trials: &[Trial]) {
        self.passed += trials.iter().filter(|trial| trial.passed()).count();
        let cold = trials.iter().filter(|trial| !trial.outcome.is_warm);
        self.usage = cold.fold(self.usage, |most, trial| most.max(trial.outcome.usage));
    }
}

/// Is given the runs so far when the last seems not to end, and `None` when that has proved wrong.
pub(crate) type OnStall<'a> = &'a mut dyn FnMut(Option<&[Trial]>);

pub(crate) fn judge(tester: &Tester, plan: &Plan, on_stall: OnStall) -> Judgement {
    let mut judgement = Judgement { limits: tester.limits(), ..Judgement::without_runs(Verdict::NotJudged, None) };
    match run_plan(tester, plan, on_stall, &mut judgement) {
        Ok(()) => judgement.verdict = judgement.failure().map_or(Verdict::Accepted, |failure| failure.verdict),
        Err(error) => judgement.error = Some(error),
    }
    judgement
}

fn run_plan(tester: &Tester, plan: &Plan, on_stall: OnStall, judgement: &mut Judgement) -> Result<(), Error> {
    let mut inputs: Vec<Input> = plan.own_inputs.iter().map(|text| tester.task.read(text)).collect::<Result<_, _>>()?;
    if !plan.skips_suite {
        inputs.extend_from_slice(tester.task.suite()?);
    }
    judgement.planned = inputs.len();
    let basis = tester.task.basis();
    judgement.basis =
        basis.map(|basis| if plan.skips_suite { Basis { fixed: 0, generated: 0, ..basis } } else { basis });
    (tester.progress)(Progress::Judging { runs: inputs.len() });
    judgement.needs_input_files = input_files::choose(tester, &inputs)?;
    let lone = inputs.first().filter(|_| plan.may_be_a_script).map(|first| run_alone(tester, first)).transpose()?;
    let mut trials = Vec::from_iter(lone.flatten());
    judgement.is_like_a_script = trials.iter().any(|only| is_unread(tester, only));
    if trials.iter().all(Trial::passed) {
        trials.extend(run_to_failure(tester, &inputs[trials.len()..], on_stall, tester.is_interrupted)?);
    }
    judgement.count(&trials);
    judgement.trials = trials;
    judgement.failed_own_input = judgement.passed < plan.own_inputs.len();
    if judgement.failure().is_none() && (tester.is_interrupted)() {
        return Err(toolchain::Error::Interrupted.into());
    }
    if let Some((time, seed)) = plan.search.filter(|_| judgement.failure().is_none()) {
        search(tester, Instant::now() + time, seed, on_stall, judgement)?;
    }
    judgement.failure().map_or(Ok(()), |_| blame::check(tester, &judgement.trials))
}

/// The first input, with no other run beside it. A stall may be the machine's, so it is made again.
fn run_alone(tester: &Tester, first: &Input) -> Result<Option<Trial>, Error> {
    let run = || tester.run_cold(first, tester.is_interrupted);
    let trial = match run()? {
        Some(stalled) if stalled.outcome.excess == Some(Excess::Wall) => run()?,
        trial => trial,
    };
    (tester.progress)(Progress::Ran);
    Ok(trial)
}

fn is_unread(tester: &Tester, trial: &Trial) -> bool {
    !(trial.passed() || trial.outcome.read_input || tester.program.may_read_unseen() || trial.input.text().is_empty())
}

fn search(
    tester: &Tester,
    deadline: Instant,
    seed: u64,
    on_stall: OnStall,
    judgement: &mut Judgement,
) -> Result<(), Error> {
    (tester.progress)(Progress::Searching);
    let is_over = || Instant::now() >= deadline || (tester.is_interrupted)();
    for round in 0.. {
        let inputs = tester.task.fresh(&Draw { seed: seed.wrapping_add(round), count: SEARCH_ROUND, sides: None })?;
        let mut trials = run_to_failure(tester, &inputs, on_stall, &is_over)?;
        judgement.count(&trials);
        judgement.planned += trials.len();
        judgement.trials.extend(trials.pop_if(|trial| !trial.passed()));
        if inputs.is_empty() || judgement.failure().is_some() || is_over() {
            break;
        }
    }
    Ok(())
}

/// The runs up to a failure, for a program that is expected to pass. A failing run may be warm.
///
/// It does not stop a slow run early, to make it again, as `run_to_failure` does for the sake of a quick verdict.
pub(crate) fn run_expecting_a_pass(tester: &Tester, inputs: &[Input]) -> Result<Vec<Trial>, Error> {
    let (limit, is_over) = (|_: &Input| tester.limits().cpu, tester.is_interrupted);
    let is_slow = |trial: &Trial| trial.outcome.usage.cpu > FIRST_QUICK_LIMIT;
    let mut trials =
        tester.run(inputs.iter().cloned(), Start::Warm, limit, |trial| !trial.passed() || is_slow(trial), is_over)?;
    if trials.iter().all(Trial::passed) {
        let rest = inputs[trials.len()..].iter().cloned();
        trials.extend(tester.run(rest, Start::Cold, limit, |trial| !trial.passed(), is_over)?);
    }
    if trials.iter().all(Trial::passed) {
        let failure = audit::find_cold_failure(tester, &mut trials)?;
        trials.extend(failure);
    }
    Ok(trials)
}

/// The trials that cold runs under the real limits would give, up to the first failure or until `is_over`.
fn run_to_failure(
    tester: &Tester,
    inputs: &[Input],
    on_stall: OnStall,
    is_over: IsCancelled,
) -> Result<Vec<Trial>, Error> {
    let (real, mut trials) = (tester.limits().cpu, Vec::<Trial>::new());
    let mut quick = FIRST_QUICK_LIMIT.min(real);
    let mut start = if inputs.len() > TOO_FEW_FOR_WARM { Start::Warm } else { Start::Cold };
    let is_last = |trial: &Trial| {
        (tester.progress)(Progress::Ran);
        !trial.passed()
    };
    loop {
        trials.extend(tester.run(inputs[trials.len()..].iter().cloned(), start, |_| quick, is_last, is_over)?);
        // One stall may be the machine's: a virus scan of the new program, or a laptop going to sleep.
        let is_doubtful = |trial: &Trial| match trial.outcome.excess {
            Some(Excess::Wall) => true,
            Some(Excess::Cpu) if quick < real => true,
            _ => trial.outcome.is_warm && !trial.passed(),
        };
        let mut is_confirmed = true;
        if let Some(doubted) = trials.last().filter(|trial| is_doubtful(trial)).cloned() {
            let has_stalled = doubted.verdict == Verdict::TimeLimit;
            on_stall(has_stalled.then_some(&trials));
            trials.pop();
            (tester.progress)(Progress::Stalled(has_stalled.then_some(real)));
            let Some(again) = tester.run_cold(&doubted.input, tester.is_interrupted)? else { return Ok(trials) };
            (tester.progress)(Progress::Stalled(None));
            if has_stalled && again.passed() {
                on_stall(None);
                // Runs this slow gain little from a warm start.
                (quick, start) = (quick.max(QUICK_LIMIT_FACTOR * again.outcome.usage.cpu).min(real), Start::Cold);
                trials.push(again);
                continue;
            }
            is_confirmed = has_stalled || again.is_like(&doubted);
            trials.push(again);
        }
        let cold_failure = if is_confirmed { audit::find_cold_failure(tester, &mut trials)? } else { None };
        if is_confirmed && cold_failure.is_none() {
            return Ok(trials);
        }
        // A warm run has differed from a cold one, so none of them counts.
        on_stall(None);
        tester.stop_warm_runs();
        let Some(failure) = cold_failure.or(trials.pop_if(|last| !last.passed())) else {
            return run_to_failure(tester, inputs, on_stall, is_over);
        };
        // The failure is real, so it stands unless an earlier input fails too.
        let place = inputs.iter().position(|input| *input == failure.input).unwrap_or_default();
        let mut earlier = run_to_failure(tester, &inputs[..place], on_stall, is_over)?;
        earlier.extend(earlier.iter().all(Trial::passed).then_some(failure));
        return Ok(earlier);
    }
}
