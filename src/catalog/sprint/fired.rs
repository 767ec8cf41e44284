//! What shuts the runner out.

use super::fast;
use super::rules::{goal, is_open};
use crate::grid::{Grid, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// The runner could be there at this time, but the goal has closed by then.
    GoalClosed(u64),
    /// These cells close before the runner can get to them, and leave no way.
    CutOff(Vec<Pos>),
    /// Closed cells leave a way, but no moves fit it in time.
    Stride,
}

/// `earliest` has each cell's first landing.
pub(super) fn obstacle(grid: &Grid, earliest: &[Option<u64>]) -> Obstacle {
    let mut open_goal = grid.clone();
    open_goal[goal(grid)] = 0;
    if let Some(time) = fast::solve(&open_goal) {
        return Obstacle::GoalClosed(time);
    }
    // Flood on from each landing as if stride and distance were no object.
    let mut landings: Vec<(u64, Pos)> =
        grid.positions().filter_map(|pos| Some((earliest[grid.offset(pos)]?, pos))).collect();
    landings.sort();
    let mut flooded: Vec<bool> = earliest.iter().map(Option::is_some).collect();
    for (time, landing) in landings {
        let mut stack = vec![landing];
        while let Some(pos) = stack.pop() {
            let fresh = |&next: &Pos| {
                is_open(open_goal[next], time + 1) && !std::mem::replace(&mut flooded[grid.offset(next)], true)
            };
            stack.extend(grid.neighbours(pos).filter(fresh));
        }
    }
    if flooded[grid.offset(goal(grid))] {
        return Obstacle::Stride;
    }
    // Of all that bounds the flood, only the side towards the goal is to blame.
    let (mut stack, mut seen, mut wall) = (vec![goal(grid)], flooded.clone(), Vec::new());
    seen[grid.offset(goal(grid))] = true;
    while let Some(pos) = stack.pop() {
        if grid.neighbours(pos).any(|next| flooded[grid.offset(next)]) {
            wall.push(pos);
        } else {
            stack.extend(grid.neighbours(pos).filter(|&next| !std::mem::replace(&mut seen[grid.offset(next)], true)));
        }
    }
    wall.sort();
    Obstacle::CutOff(wall)
}
