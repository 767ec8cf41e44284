//! What a right program's arrays hold after each search and each kill.

use super::rules::{EMPTY, Growth, Hunt, Rules, START};
use crate::grid::Grid;
use crate::lang::Text;
use crate::scene::{self, Checkpoints, Content, Due, Phase, searched};

static SEARCH: Phase =
    Phase { when: Text("{nth} 탐색에서", "In the {nth} search"), content: Content::Search, is_decisive: true };
static KILL: Phase =
    Phase {
        when: Text("{nth} 목표를 잡은 뒤", "After the {nth} catch"), content: Content::Values, is_decisive: true
    };

pub(super) fn of(grid: &Grid) -> Checkpoints {
    let (mut hunt, mut checkpoints) =
        (Hunt::new(Rules::RIGHT, grid, Growth::FRESH), Checkpoints::new(grid.rows(), grid.cols()));
    // Some programs move the 9 along with the hunter.
    let board = |hunt: &Hunt| {
        hunt.grid.map(|_, level| if level == EMPTY { Due::Either(0, START as i32) } else { Due::Value(level as i32) })
    };
    checkpoints.add(&scene::START, 0, 0, || board(&hunt));
    for number in 1.. {
        let steps = Grid::from_cells(
            grid.cols(),
            hunt.distances().into_iter().map(|steps| steps.map(|steps| steps as i32)).collect(),
        );
        let found = hunt.look().map(|nearest| (hunt.choose(&nearest), nearest.distance));
        checkpoints.add(&SEARCH, number, number as usize, || searched(&steps, found.map(|found| found.0), |_| true));
        let Some((prey, distance)) = found.filter(|_| !checkpoints.is_cut) else { break };
        hunt.take(prey, distance);
        checkpoints.add(&KILL, number, number as usize, || board(&hunt));
    }
    checkpoints
}
