//! The limits of a folder's problem: those that it states, and those that its reference shows to be fair on this computer.

use super::contents::{Folder, TimeLimit};
use super::fault::Fault;
use super::parallel::in_parallel;
use super::programs::Programs;
use super::suite::{Solved, Suite};
use crate::system::Usage;
use crate::toolchain::Call;
use std::cmp::Reverse;
use std::time::Duration;

pub(super) const MOST_SECONDS: f64 = 600.0;
pub(super) const MOST_MB: u64 = 1 << 16;
/// A process needs a few MB just to start, and testcase-ac allows this much whatever is stated.
const LEAST_MB: u64 = 64;
/// A program as good as the reference must pass, though its runs vary.
const MARGIN: f64 = 1.5;
/// The folder's own programs get so many times the limit, and at least so long and so much.
const HELPER_FACTOR: u32 = 4;
const LEAST_FOR_HELPERS: Usage = Usage { cpu: Duration::from_secs(10), memory: 1 << 30 };
/// The limit is taken to be this until a reference has run, in a package that states none.
const UNMEASURED: Duration = Duration::from_secs(5);
/// So many of the heaviest cases are timed again.
const HEAVY_CASES: usize = 3;

pub(super) fn time(file: &str, seconds: f64) -> Result<Duration, Fault> {
    let is_sane = (0.001..=MOST_SECONDS).contains(&seconds);
    is_sane.then(|| Duration::from_secs_f64(seconds)).ok_or_else(|| Fault::BadLimit(file.to_owned()))
}

pub(super) fn memory(file: &str, megabytes: u64) -> Result<u64, Fault> {
    (1..=MOST_MB).contains(&megabytes).then_some(megabytes).ok_or_else(|| Fault::BadLimit(file.to_owned()))
}

impl Folder {
    /// `slowest` is the most time that an accepted program took, if that is known.
    pub(super) fn stated_limits(&self, slowest: Option<Duration>) -> Usage {
        let cpu = match (self.time, slowest) {
            (TimeLimit::Stated(time), _) => time,
            (TimeLimit::Multiple(_), None) => UNMEASURED,
            (TimeLimit::Multiple(factor), Some(slowest)) => {
                Duration::from_secs_f64((slowest.as_secs_f64() * factor).ceil().clamp(1.0, MOST_SECONDS))
            }
        };
        Usage { cpu, memory: self.memory_mb.max(LEAST_MB) << 20 }
    }

    pub(super) fn helper_limits(&self) -> Usage {
        let stated = self.stated_limits(None);
        Usage { cpu: HELPER_FACTOR * stated.cpu, memory: 2 * stated.memory }.max(LEAST_FOR_HELPERS)
    }
}

impl Programs<'_> {
    /// For a package that states no time limit: what its accepted programs take on the heaviest cases, if they run here.
    pub(super) fn slowest_accepted(&self, cases: &[Solved]) -> Option<Duration> {
        let own = cases.iter().map(|case| case.usage.cpu).max().filter(|time| !time.is_zero())?;
        let (TimeLimit::Multiple(_), all @ [_, _, ..]) = (self.folder.time, &self.folder.references[..]) else {
            return Some(own);
        };
        self.build(all);
        let mut heavy = [heaviest(cases, |case| case.usage.cpu), heaviest(cases, |case| case.input.len())].concat();
        // The slowest cases are often the largest too.
        heavy.sort_by_key(|case| &case.input);
        heavy.dedup_by_key(|case| &case.input);
        let runs: Vec<_> = all.iter().flat_map(|program| heavy.iter().map(move |&case| (program, case))).collect();
        let times = in_parallel(&runs, self.context.threads, |&(program, case)| {
            let ran = self.output(program, Call { input: &case.input, ..Call::default() }, &case.origin, None);
            Ok::<_, ()>(ran.map_or(own, |(_, used)| used.cpu))
        });
        times.ok()?.into_iter().chain([own]).max()
    }

    /// The `stated` limits, raised where the reference could not be sure to keep them.
    pub(super) fn fair_limits(&self, suite: &Suite, stated: Usage) -> Result<Usage, Fault> {
        let reference = suite.reference.as_deref().and_then(|file| self.folder.reference_named(file));
        let Some(language) = reference.and_then(|reference| reference.code.language()) else { return Ok(stated) };
        let (allowed, mut needed) = (language.allowance(stated), Usage::default());
        // The cached times may be from a busy moment, which must not loosen the limit for good.
        for case in heaviest(&suite.cases, |case| case.usage.cpu) {
            if case.usage.cpu.mul_f64(MARGIN) > allowed.cpu.max(needed.cpu) {
                needed.cpu = needed.cpu.max(self.solve(&case.input, &case.origin, None)?.1.cpu.mul_f64(MARGIN));
            }
        }
        // Memory hardly varies, so it is raised only where the reference is over the limit.
        let memory = suite.cases.iter().map(|case| case.usage.memory).max().filter(|&most| most > allowed.memory);
        needed.memory = (memory.unwrap_or(0) as f64 * MARGIN) as u64;
        let least = language.without_allowance(needed);
        let tenths = if needed.cpu > allowed.cpu { least.cpu.as_millis().div_ceil(100) as u64 } else { 0 };
        Ok(stated.max(Usage { cpu: Duration::from_millis(100 * tenths), memory: least.memory >> 20 << 20 }))
    }
}

fn heaviest<T: Ord>(cases: &[Solved], weight: impl Fn(&Solved) -> T) -> Vec<&Solved> {
    let mut cases = Vec::from_iter(cases);
    cases.sort_by_key(|case| Reverse(weight(case)));
    cases.truncate(HEAVY_CASES);
    cases
}
