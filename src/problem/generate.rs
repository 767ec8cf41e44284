//! What a problem offers for making cases.

use crate::grid::{Grid, Pos};
use crate::lang::Text;
use crate::rng::Rng;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// A kind of case, named for its purpose.
#[derive(Clone)]
pub(crate) struct Shape<Case = Grid> {
    pub name: &'static str,
    pub about: Text,
    pub sizes: RangeInclusive<usize>,
    /// The size is the longer side. At a size within the contest's limits, a grid is within them too; a schema's
    /// case that is not is drawn again.
    pub make: fn(&mut Rng, usize) -> Case,
}

pub(crate) trait Generate {
    /// The first is the most general, and allows every size.
    fn shapes(&self) -> Vec<Shape>;

    /// The judge's input files, each a list of cases, the small and telling ones first.
    fn suite(&self) -> Vec<Vec<Grid>>;
}

impl<Case> Shape<Case> {
    /// The sizes that both the shape and `allowed` have. Empty when there are none.
    pub(crate) fn sizes_within(&self, allowed: &RangeInclusive<usize>) -> RangeInclusive<usize> {
        *self.sizes.start().max(allowed.start())..=*self.sizes.end().min(allowed.end())
    }
}

/// Any shape that has a size in `sizes`, and such a size. Small sizes are the likelier.
pub(crate) fn any_shape<'a, Case>(
    shapes: &'a [Shape<Case>],
    sizes: &RangeInclusive<usize>,
    rng: &mut Rng,
) -> (&'a Shape<Case>, usize) {
    let fitting: Vec<_> = shapes.iter().filter(|shape| !shape.sizes_within(sizes).is_empty()).collect();
    let shape = rng.pick(&fitting);
    let sizes = shape.sizes_within(sizes);
    (shape, rng.within(sizes.clone()).min(rng.within(sizes)))
}

pub(crate) fn any_case(shapes: &[Shape], sizes: &RangeInclusive<usize>, rng: &mut Rng) -> Grid {
    let (shape, size) = any_shape(shapes, sizes, rng);
    (shape.make)(rng, size)
}

/// Cases that are kept in a file: one on each line, with `/` between its rows.
pub(crate) fn listed_cases(text: &str) -> Vec<Grid> {
    let values = |row: &str| row.split_whitespace().filter_map(|value| value.parse().ok()).collect::<Vec<u32>>();
    text.lines().filter_map(|line| Grid::from_rows(line.split('/').map(values)).ok()).collect()
}

/// Every square grid that holds `fixed` in one cell, and a value up to `top` in each other.
pub(crate) fn every_grid(side: usize, top: u32, fixed: (Pos, u32)) -> impl Iterator<Item = Grid> {
    (0..(top + 1).pow((side * side - 1) as u32)).map(move |mut digits| {
        Grid::from_fn(side, side, |pos| {
            if pos == fixed.0 {
                return fixed.1;
            }
            let digit = digits % (top + 1);
            digits /= top + 1;
            digit
        })
    })
}

/// Each case once, the smallest first.
pub(crate) fn in_order(mut cases: Vec<Grid>) -> Vec<Grid> {
    cases.sort_by_key(Grid::rows);
    let mut seen = HashSet::new();
    let is_new: Vec<bool> = cases.iter().map(|grid| seen.insert(grid)).collect();
    cases.into_iter().zip(is_new).filter_map(|(grid, is_new)| is_new.then_some(grid)).collect()
}

/// Puts cases into files of at most `most` each, in their order.
pub(crate) fn pack(cases: impl IntoIterator<Item = Grid>, most: usize) -> Vec<Vec<Grid>> {
    let mut cases = cases.into_iter();
    std::iter::from_fn(|| Some(cases.by_ref().take(most).collect::<Vec<_>>()).filter(|file| !file.is_empty())).collect()
}
