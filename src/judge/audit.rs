//! Warm runs that passed, held against cold ones, which need more time and memory.

use super::tester::{Error, Tester};
use super::trial::Trial;
use crate::exec::Start;
use crate::system::Usage;
use std::collections::BTreeSet;

/// A warm run stands only if a cold one is expected to stay so many times below each limit.
const MARGIN: u32 = 2;

/// Runs cold the heaviest inputs, and then all that may come near a limit. Returns one that fails.
pub(super) fn find_cold_failure(tester: &Tester, trials: &mut [Trial]) -> Result<Option<Trial>, Error> {
    let warm =
        |trials: &[Trial]| -> Vec<usize> { (0..trials.len()).filter(|&index| trials[index].outcome.is_warm).collect() };
    let measures: [fn(&Trial) -> u128; 3] = [
        |trial| trial.outcome.usage.cpu.as_micros(),
        |trial| trial.outcome.usage.memory.into(),
        |trial| trial.input.size.cells as u128,
    ];
    let heaviest = measures.map(|measure| warm(trials).into_iter().max_by_key(|&index| measure(&trials[index])));
    let overhead = match rerun(tester, trials, heaviest.into_iter().flatten().collect())? {
        Ok(overhead) => overhead,
        Err(failure) => return Ok(Some(*failure)),
    };
    let limits = tester.limits();
    let is_near_a_limit = |&index: &usize| {
        let Usage { cpu, memory } = trials[index].outcome.usage;
        MARGIN * (cpu + overhead.cpu) > limits.cpu || u64::from(MARGIN) * (memory + overhead.memory) > limits.memory
    };
    let near = warm(trials).into_iter().filter(is_near_a_limit).collect();
    Ok(rerun(tester, trials, near)?.err().map(|failure| *failure))
}

/// Replaces these trials by cold ones. Returns the most that a cold start added, or else a run that failed.
fn rerun(tester: &Tester, trials: &mut [Trial], indices: BTreeSet<usize>) -> Result<Result<Usage, Box<Trial>>, Error> {
    let inputs = indices.iter().map(|&index| trials[index].input.clone());
    let again =
        tester.run(inputs, Start::Cold, |_| tester.limits().cpu, |trial| !trial.passed(), tester.is_interrupted)?;
    let mut overhead = Usage::default();
    for (index, again) in indices.into_iter().zip(again) {
        if !again.passed() {
            return Ok(Err(Box::new(again)));
        }
        let (cold, warm) = (again.outcome.usage, trials[index].outcome.usage);
        overhead = overhead
            .max(Usage { cpu: cold.cpu.saturating_sub(warm.cpu), memory: cold.memory.saturating_sub(warm.memory) });
        trials[index] = again;
    }
    Ok(Ok(overhead))
}
