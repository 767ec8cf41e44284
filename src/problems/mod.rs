//! The only place that knows any rules.

use crate::Problem;

mod hunt;
mod mazes;
mod sprint;
#[cfg(test)]
mod tests;

macro_rules! list {
    ($($name:ident = $definition:expr, $doc:literal;)*) => {
        impl Problem {
            $(#[doc = $doc] pub const $name: Problem = Problem(&$definition);)*
        }

        pub(crate) const ALL: &[Problem] = &[$(Problem::$name),*];
    };
}

list! {
    SHARK = hunt::SHARK, "아기 상어: a young shark eats smaller fish and grows.";
    BATTLEFIELD = hunt::BATTLEFIELD, "전장속으로: the rules of `shark`, with many cases and enemies up to level 8.";
    SPRINT = sprint::Sprint, "사장님 달려가고 있습니다: an ever faster runner crosses a map whose cells close.";
}
