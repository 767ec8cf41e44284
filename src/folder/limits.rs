//! The limits of a folder's problem: those that it states, and those that its reference shows to be fair on this computer.

use super::contents::{Folder, TimeLimit};
use super::fault::Fault;
use crate::system::Usage;
use crate::toolchain::languages::Language;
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

pub(super) fn time(file: &str, seconds: f64) -> Result<Duration, Fault> {
    let is_sane = (0.001..=MOST_SECONDS).contains(&seconds);
    is_sane.then(|| Duration::from_secs_f64(seconds)).ok_or_else(|| Fault::BadLimit(file.to_owned()))
}

pub(super) fn memory(file: &str, megabytes: u64) -> Result<u64, Fault> {
    (1..=MOST_MB).contains(&megabytes).then_some(megabytes).ok_or_else(|| Fault::BadLimit(file.to_owned()))
}

impl Folder {
    /// `reference` is the language of the reference, and the most that it used.
    pub(super) fn stated_limits(&self, reference: Option<(&Language, Usage)>) -> Usage {
        let cpu = match (self.time, reference) {
            (TimeLimit::Stated(time), _) => time,
            (TimeLimit::Multiple(_), None) => UNMEASURED,
            (TimeLimit::Multiple(factor), Some((_, used))) => {
                Duration::from_secs_f64((used.cpu.as_secs_f64() * factor).ceil().clamp(1.0, MOST_SECONDS))
            }
        };
        Usage { cpu, memory: self.memory_mb.max(LEAST_MB) << 20 }
    }

    pub(super) fn fair_limits(&self, reference: Option<(&Language, Usage)>) -> Usage {
        let needed = reference.map_or(Usage::default(), |(language, used)| {
            let needed = language.without_allowance(Usage { cpu: used.cpu.mul_f64(MARGIN), memory: used.memory });
            let tenths = needed.cpu.as_millis().div_ceil(100) as u64;
            Usage { cpu: Duration::from_millis(100 * tenths), memory: needed.memory }
        });
        let stated = self.stated_limits(reference);
        // Memory hardly varies, so it is raised only where the reference is over the limit.
        let memory =
            if needed.memory > stated.memory { ((needed.memory as f64 * MARGIN) as u64) >> 20 << 20 } else { 0 };
        // Rounding alone must not raise a limit such as 0.15 s.
        let is_tight =
            reference.is_some_and(|(language, used)| used.cpu.mul_f64(MARGIN) > language.allowance(stated).cpu);
        stated.max(Usage { cpu: if is_tight { needed.cpu } else { Duration::ZERO }, memory })
    }

    pub(super) fn helper_limits(&self) -> Usage {
        let stated = self.stated_limits(None);
        Usage { cpu: HELPER_FACTOR * stated.cpu, memory: 2 * stated.memory }.max(LEAST_FOR_HELPERS)
    }
}
