//! The built-in problems: the only place that knows any rules.

mod case;
#[cfg(test)]
pub(crate) mod faults;
mod grid_task;
#[cfg(test)]
mod grid_tests;
mod handle;
mod icons;
mod mazes;
#[cfg(test)]
mod picking;
mod schema_task;
#[cfg(test)]
pub(crate) mod schema_tests;

mod dust;
mod hunt;
mod snake;
mod sprint;
mod teen_shark;

pub use case::{Case, Solution};
pub use handle::Problem;
pub(crate) use handle::fold_name;

use crate::problem::Definition::{Grids, Schema};

macro_rules! list {
    ($($name:ident = $definition:expr, $doc:literal;)*) => {
        impl Problem {
            $(#[doc = $doc] pub const $name: Problem = Problem($definition);)*
        }

        const ALL: &[Problem] = &[$(Problem::$name),*];
    };
}

// After the first three, in an order fit for study.
list! {
    SHARK = Grids(&hunt::SHARK), "아기 상어: a young shark eats smaller fish and grows.";
    BATTLEFIELD = Grids(&hunt::BATTLEFIELD), "전장속으로: the rules of `shark`, with many cases and enemies up to level 8.";
    SPRINT = Grids(&sprint::Sprint), "사장님 달려가고 있습니다: an ever faster runner crosses a map whose cells close.";
    SNAKE = Schema(&snake::PROBLEM), "뱀: a snake eats apples and turns until it crashes.";
    DUST = Schema(&dust::PROBLEM), "미세먼지 안녕!: dust spreads, and a purifier blows it round.";
    TEEN_SHARK = Schema(&teen_shark::PROBLEM), "청소년 상어: a shark picks its meals among moving fish.";
}
