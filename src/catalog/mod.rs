//! The built-in problems: the only place that knows any rules.

mod case;
#[cfg(test)]
pub(crate) mod faults;
mod grid_task;
#[cfg(test)]
mod grid_tests;
mod handle;
mod icons;
mod kinds;
mod mazes;
#[cfg(test)]
mod picking;
mod schema_task;
#[cfg(test)]
pub(crate) mod schema_tests;
mod wave;

mod chicken;
mod dust;
mod estates;
mod flood;
mod hunt;
mod lab;
mod marbles;
mod maze;
mod migration;
mod snake;
mod sprint;
mod taxi;
mod teen_shark;
mod tetromino;
mod tomatoes;
mod vacuum;
mod wall;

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
    MAZE = Schema(&maze::PROBLEM), "미로 탐색: the shortest way through a maze.";
    ESTATES = Schema(&estates::PROBLEM), "단지번호붙이기: the groups of houses on a map, and their sizes.";
    TOMATOES = Schema(&tomatoes::PROBLEM), "토마토: ripe tomatoes ripen their neighbours, day by day.";
    WALL = Schema(&wall::PROBLEM), "벽 부수고 이동하기: the shortest way, if one wall may be broken.";
    FLOOD = Schema(&flood::PROBLEM), "탈출: a hedgehog runs for its den as the water spreads.";
    TETROMINO = Schema(&tetromino::PROBLEM), "테트로미노: the best four cells that hang together.";
    CHICKEN = Schema(&chicken::PROBLEM), "치킨 배달: the shops to keep for the shortest deliveries.";
    LAB = Schema(&lab::PROBLEM), "연구소: three walls against a virus.";
    VACUUM = Schema(&vacuum::PROBLEM), "로봇 청소기: a robot cleans a room by fixed rules.";
    SNAKE = Schema(&snake::PROBLEM), "뱀: a snake eats apples and turns until it crashes.";
    MIGRATION = Schema(&migration::PROBLEM), "인구 이동: neighbouring countries even out their people.";
    DUST = Schema(&dust::PROBLEM), "미세먼지 안녕!: dust spreads, and a purifier blows it round.";
    MARBLES = Schema(&marbles::PROBLEM), "구슬 탈출 2: tilt a board until the red marble alone drops out.";
    TAXI = Schema(&taxi::PROBLEM), "스타트 택시: a taxi serves the nearest passenger while its fuel lasts.";
    TEEN_SHARK = Schema(&teen_shark::PROBLEM), "청소년 상어: a shark picks its meals among moving fish.";
}
