//! The suite covers what it claims to, as measured on its traces.

use crate::{Event, Fact, Lang, Pos, Problem, Trace};
use std::collections::BTreeSet;

fn traces(problem: Problem) -> Vec<Trace> {
    problem.0.suite().iter().flatten().map(|grid| problem.trace(grid, Lang::En).unwrap()).collect()
}

fn seen<T: Ord>(traces: &[Trace], of: impl Fn(&Event) -> Option<T>) -> BTreeSet<T> {
    traces.iter().flat_map(|trace| &trace.events).filter_map(of).collect()
}

fn number(event: &Event, name: &str) -> Option<u64> {
    if let Some(&Fact::Number(number)) = event.fact(name) { Some(number) } else { None }
}

#[test]
fn the_suites_cover_the_range_of_the_rules() {
    for (problem, top) in [(Problem::SHARK, 6), (Problem::BATTLEFIELD, 8)] {
        let traces = traces(problem);
        assert_eq!(seen(&traces, |event| Some(event.path.len() - 1)), (0..=250).collect());
        assert_eq!(seen(&traces, |event| number(event, "enemy")), (1..=top).collect());
        assert_eq!(seen(&traces, |event| number(event, "level")), (2..=28).collect());
        let rivals =
            seen(
                &traces,
                |event| if let Some(Fact::Cells(tied)) = event.fact("tied") { Some(tied.len()) } else { None },
            );
        assert!(rivals.is_superset(&(0..=5).collect()));
        assert_eq!(seen(&traces, |event| event.fact("reason").map(|reason| format!("{reason:?}"))).len(), 2);
        assert!(traces.iter().any(|trace| trace.answer > Some(980)));
        for corner in [(0, 0), (0, 19), (19, 0), (19, 19)] {
            assert!(
                traces
                    .iter()
                    .any(|trace| trace.grid.rows() == 20 && trace.steps[0].pos == Pos::new(corner.0, corner.1)),
                "{corner:?}"
            );
        }
    }
}

#[test]
fn in_a_tie_of_two_the_wrong_choice_always_shows() {
    for distance in 1..=3 {
        let grids = super::ties::every_pair(&mut crate::rng::Rng::new(1), distance);
        assert_eq!(
            grids.iter().filter(|grid| super::ties::every_wrong_choice_shows(grid)).count(),
            2 * distance * (4 * distance - 1)
        );
    }
}
