//! Ties. A wrong choice often costs the same time in the end, so each grid is redrawn until it does not.

use super::rules::{EMPTY, Growth, Hunt, Rules, START};
use super::shapes::start_cell;
use crate::grid::{Dir, Grid, Pos};
use crate::rng::Rng;

const TRIES: usize = 40;

/// Two to six prey on one ring of the search, with or without walls.
pub(super) fn tie<const TOP: u32>(rng: &mut Rng, size: usize) -> Grid {
    let (count, mut order) = (rng.pick(&[2, 2, 3, 3, 3, 4, 4, 5, 6]), Dir::ALL);
    // Most programs search up, left, right, down, which meets the right prey first in most ties.
    if rng.percent(30) {
        rng.shuffle(&mut order);
    }
    most_telling(rng, |rng| {
        let (start, density) = (start_cell(rng, size), rng.pick(&[0, 10, 20, 30]));
        let start = if rng.percent(50) { start } else { Pos::new(rng.below(size), rng.below(size)) };
        let mut grid = Grid::from_fn(size, size, |_| if rng.percent(density) { TOP } else { EMPTY });
        grid[start] = START;
        let (mut rings, mut hunt) =
            (Vec::new(), Hunt::new(Rules { directions: order, ..Rules::RIGHT }, &grid, Growth::FRESH));
        hunt.search(|_, ring, _| {
            rings.push(ring.to_vec());
            None::<()>
        });
        let is_mixed = |ring: &&Vec<Pos>| ring.len() >= count && !ring.is_sorted();
        let mixed: Vec<&Vec<Pos>> = rings.iter().filter(is_mixed).collect();
        let Some(ring) = (!mixed.is_empty()).then(|| rng.pick(&mixed)).or(rings.iter().max_by_key(|ring| ring.len()))
        else {
            return (grid, 0);
        };
        let mut met: Vec<usize> = (0..ring.len()).collect();
        rng.shuffle(&mut met);
        met.truncate(count);
        met.iter().for_each(|&index| grid[ring[index]] = 1);
        let is_met_late = met.iter().min_by_key(|&&index| ring[index]) != met.iter().min();
        let distance = rings.iter().position(|other| other == ring).unwrap_or(0);
        add_later_prey(&mut grid, rng, &rings[distance + 1..].concat());
        (grid, usize::from(is_met_late))
    })
}

/// A tie between each two cells that are `distance` away on an open grid.
pub(super) fn every_pair(rng: &mut Rng, distance: usize) -> Vec<Grid> {
    let (size, centre) = (2 * distance + 1, Pos::new(distance, distance));
    let cells = |is_wanted: &dyn Fn(usize) -> bool| {
        Grid::square(size, 0).positions().filter(|pos| is_wanted(pos.distance(centre))).collect::<Vec<_>>()
    };
    let (ring, beyond) = (cells(&|away| away == distance), cells(&|away| away > distance));
    let pairs = ring
        .iter()
        .enumerate()
        .flat_map(|(index, &first)| ring[index + 1..].iter().map(move |&second| [first, second]));
    let grids = pairs.map(|pair| {
        most_telling(rng, |rng| {
            let mut grid = Grid::from_fn(size, size, |pos| u32::from(pair.contains(&pos)));
            grid[centre] = START;
            add_later_prey(&mut grid, rng, &beyond);
            (grid, 1)
        })
    });
    grids.collect()
}

/// Prey that is taken after the tie, so that it matters where the hunter ends up.
fn add_later_prey(grid: &mut Grid, rng: &mut Rng, beyond: &[Pos]) {
    for _ in 0..rng.within(1..=3) {
        let anywhere = Pos::new(rng.below(grid.rows()), rng.below(grid.cols()));
        let (pos, enemy) = if beyond.is_empty() || rng.percent(50) { (anywhere, 2) } else { (rng.pick(beyond), 1) };
        if grid[pos] == EMPTY {
            grid[pos] = enemy;
        }
    }
}

/// The first grid where every wrong choice shows and `draw` gave a bonus of 1, or else the best.
fn most_telling(rng: &mut Rng, mut draw: impl FnMut(&mut Rng) -> (Grid, usize)) -> Grid {
    let mut best = (0, draw(rng).0);
    for _ in 0..TRIES {
        let (grid, bonus) = draw(rng);
        if bonus == 0 && best.0 > 1 {
            continue;
        }
        let score = if every_wrong_choice_shows(&grid) { 2 + bonus } else { bonus };
        if score == 3 {
            return grid;
        } else if score > best.0 {
            best = (score, grid);
        }
    }
    best.1
}

pub(super) fn every_wrong_choice_shows(grid: &Grid) -> bool {
    let mut hunt = Hunt::new(Rules::RIGHT, grid, Growth::FRESH);
    let Some(mut nearest) = hunt.look().filter(|nearest| nearest.prey.len() > 1) else { return false };
    nearest.prey.sort();
    let mut totals = nearest.prey.iter().map(|&prey| {
        let mut hunt = hunt.clone();
        hunt.take(prey, nearest.distance);
        hunt.finish()
    });
    let right = totals.next();
    totals.all(|total| Some(total) != right)
}
