//! Seeded randomness that is the same on every machine and in every version.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use std::ops::RangeInclusive;

pub(crate) struct Rng(Pcg32);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x6772_6964))
    }

    /// A number from 0 up to `bound`, which is at most 2³².
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() + 1).saturating_sub(*range.start()))
    }

    pub(crate) fn value(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.within(*range.start() as usize..=*range.end() as usize) as u32
    }

    pub(crate) fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1).max(0) as usize) as i32
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
