//! What the unit tests share.

use crate::grid::Grid;
use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};

/// A grid written with `/` between its rows.
pub(crate) fn grid(rows: &str) -> Grid {
    let numbers = |row: &str| row.split_whitespace().map(|value| value.parse().unwrap()).collect::<Vec<u32>>();
    Grid::from_rows(rows.split('/').map(numbers)).unwrap()
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(16236), failure_persistence: None, ..Config::default() }
}

/// The portable path, and every vector path that this machine has.
pub(crate) fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser =
        [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    [Level::fallback(), best].into_iter().chain(lesser.into_iter().flatten()).collect()
}
