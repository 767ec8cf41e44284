//! The hunt: one set of rules, told as `shark` and as `battlefield`.

#[cfg(test)]
pub(super) mod candidates;
mod checkpoints;
mod corridors;
mod diagnose;
mod fast;
#[cfg(test)]
pub(super) mod faults;
mod files;
#[cfg(test)]
mod late_ties;
mod mistakes;
mod programs;
mod rules;
mod shapes;
mod story;
mod suite;
#[cfg(test)]
mod suite_tests;
mod teach;
#[cfg(test)]
mod tests;
mod ties;
mod trace;
mod variations;

use crate::grid::Grid;
use crate::lang::Text;
use crate::problem::{About, Lesson, Shape, Solve, Spec};
use crate::schema::{Answer, Format, Limits};
use fearless_simd::Level;
use std::time::Duration;

pub(super) struct HuntProblem {
    spec: Spec,
    tale: story::Tale,
    lesson: Lesson,
    shapes: fn() -> Vec<Shape>,
}

const ABOUT: About = About {
    id: "shark",
    title: Text("아기 상어", "Baby Shark"),
    number: Some(16236),
    topic: Text("BFS 반복, 우선순위", "repeated BFS, ties"),
    difficulty: 4,
    time: Duration::from_secs(2),
    memory_mb: 512,
};
const FORMAT: Format = Format { many_cases: false, max_value: 9, start_marker: Some(rules::START), no_answer: "" };
const LIMITS: Limits = Limits {
    size: 2..=20,
    cases: 1..=1,
    top_value: (6, Text("물고기의 크기는 6 이하여야 합니다", "a fish's size must be 6 or less")),
    empty_corner: None,
    remark: None,
};

pub(super) const SHARK: HuntProblem = HuntProblem {
    tale: story::SHARK,
    lesson: teach::SHARK,
    shapes: shapes::all::<6>,
    spec: Spec { about: ABOUT, format: FORMAT, limits: LIMITS },
};

pub(super) const BATTLEFIELD: HuntProblem = HuntProblem {
    tale: story::BATTLEFIELD,
    lesson: teach::BATTLEFIELD,
    shapes: shapes::all::<8>,
    spec: Spec {
        about: About {
            id: "battlefield", title: Text("전장속으로", "Into the Battlefield"), number: None, ..ABOUT
        },
        format: Format { many_cases: true, ..FORMAT },
        limits: Limits {
            cases: 1..=50,
            top_value: (8, Text("적의 레벨은 8 이하여야 합니다", "an enemy's level must be 8 or less")),
            remark: Some(Text(
                "T, 시간, 메모리 제한은 gridrun이 정한 것입니다.",
                "The limits on T, time and memory are gridrun's own.",
            )),
            ..LIMITS
        },
    },
};

impl HuntProblem {
    fn top_enemy(&self) -> u32 {
        self.spec.limits.top_value.0
    }
}

impl Solve for HuntProblem {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn solve(&self, grid: &Grid) -> Answer {
        self.solve_all(std::slice::from_ref(grid))[0]
    }

    fn solve_all(&self, grids: &[Grid]) -> Vec<Answer> {
        fast::solve_all(Level::new(), grids).into_iter().map(Some).collect()
    }
}
