//! `sprint`: an ever faster runner crosses a map whose cells close.

#[cfg(test)]
pub(super) mod candidates;
mod courses;
mod diagnose;
mod fast;
#[cfg(test)]
pub(super) mod faults;
mod fired;
mod mistaken;
mod mistakes;
mod programs;
mod route;
mod rules;
mod shapes;
mod story;
mod suite;
#[cfg(test)]
mod suite_tests;
mod teach;
#[cfg(test)]
mod tests;
mod trace;
mod variations;

use crate::grid::Grid;
use crate::lang::Text;
use crate::problem::{About, Solve, Spec};
use crate::schema::{Answer, Format, Limits};
use std::time::Duration;

pub(super) struct Sprint;

/// The latest closing time within the contest's limits.
const LATEST: u32 = 100;

const SPEC: Spec = Spec {
    about: About {
        id: "sprint",
        title: Text("사장님 달려가고 있습니다", "Boss, I'm On My Way"),
        number: Some(20158),
        topic: Text("상태가 많은 BFS", "BFS over many states"),
        difficulty: 5,
        time: Duration::from_secs(2),
        memory_mb: 512,
    },
    format: Format { many_cases: false, max_value: 1_000_000_000, start_marker: None, no_answer: "Fired" },
    limits: Limits {
        size: 2..=100,
        cases: 1..=1,
        top_value: (LATEST, Text("칸이 닫히는 시각은 100 이하여야 합니다", "a closing time must be 100 or less")),
        empty_corner: Some(Text("출발 칸의 값은 0이어야 합니다", "the start cell must hold 0")),
        remark: Some(Text(
            "이 제한과, 지나가는 칸, 기다리기, 뒤로 돌기에 대한 규칙은 gridrun이 정한 것입니다. 원래 문제의 예제와는 맞습니다.",
            "These limits, and the rules on passed cells, waiting and turning back, are gridrun's own. They fit the original's samples.",
        )),
    },
};

impl Solve for Sprint {
    fn spec(&self) -> &Spec {
        &SPEC
    }

    fn solve(&self, grid: &Grid) -> Answer {
        fast::solve(grid)
    }
}
