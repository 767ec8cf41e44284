//! What a problem offers for making cases.

use crate::grid::Grid;
use crate::lang::Text;
use crate::rng::Rng;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// A kind of case, named for its purpose.
#[derive(Clone)]
pub(crate) struct Shape {
    pub name: &'static str,
    pub about: Text,
    pub sizes: RangeInclusive<usize>,
    /// At a size within the contest's limits, the case is within them too.
    pub make: fn(&mut Rng, usize) -> Grid,
}

pub(crate) trait Generate {
    /// The first is the most general, and allows every size.
    fn shapes(&self) -> Vec<Shape>;

    /// The judge's input files, each a list of cases, the small and telling ones first.
    fn suite(&self) -> Vec<Vec<Grid>>;
}

impl Shape {
    /// The sizes that both the shape and `allowed` have. Empty when there are none.
    pub(crate) fn sizes_within(&self, allowed: &RangeInclusive<usize>) -> RangeInclusive<usize> {
        *self.sizes.start().max(allowed.start())..=*self.sizes.end().min(allowed.end())
    }
}

/// A case of any shape that has a size in `sizes`. Small sizes are the likelier.
pub(crate) fn any_case(shapes: &[Shape], sizes: &RangeInclusive<usize>, rng: &mut Rng) -> Grid {
    let fitting: Vec<&Shape> = shapes.iter().filter(|shape| !shape.sizes_within(sizes).is_empty()).collect();
    let shape = rng.pick(&fitting);
    let sizes = shape.sizes_within(sizes);
    let size = rng.within(sizes.clone()).min(rng.within(sizes));
    (shape.make)(rng, size)
}

/// A case of more cells than this is large.
const SMALL_CELLS: usize = 64;
/// So few large cases share a file that a right program in a slow language stays far within its time.
const LARGE_IN_A_FILE: usize = 5;

/// Each case once, the smallest first.
pub(crate) fn in_order(mut cases: Vec<Grid>) -> Vec<Grid> {
    cases.sort_by_key(Grid::rows);
    let mut seen = HashSet::new();
    let is_new: Vec<bool> = cases.iter().map(|grid| seen.insert(grid)).collect();
    cases.into_iter().zip(is_new).filter_map(|(grid, is_new)| is_new.then_some(grid)).collect()
}

/// Puts cases into files of at most `most` each, in their order.
pub(crate) fn pack(cases: impl IntoIterator<Item = Grid>, most: usize) -> Vec<Vec<Grid>> {
    let is_large = |grid: &Grid| grid.cells().len() > SMALL_CELLS;
    let mut files: Vec<Vec<Grid>> = Vec::new();
    for case in cases {
        let has_room = |file: &&mut Vec<Grid>| {
            file.len() < most && file.iter().chain([&case]).filter(|grid| is_large(grid)).count() <= LARGE_IN_A_FILE
        };
        match files.last_mut().filter(has_room) {
            Some(file) => file.push(case),
            None => files.push(vec![case]),
        }
    }
    files
}
