//! The library's released interface. A change that breaks a caller stops this file from compiling.

use gridrun::{
    Answer, Cases, Event, Fact, Grid, GridError, InputError, InputErrorKind, Lang, Pos, Problem, Step, Trace,
};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::IndexMut;
use std::panic::{RefUnwindSafe, UnwindSafe};

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {{
        fn check<T: Debug + Send + Sync + Unpin + 'static + $($bounds)+>() {}
        check::<$type>();
    }};
}

#[test]
fn types_keep_their_traits() {
    implements!(Problem: Copy + Eq + Hash);
    implements!(Lang: Copy + Eq + Hash + UnwindSafe + RefUnwindSafe);
    implements!(Pos: Copy + Default + Ord + Hash + Display + UnwindSafe + RefUnwindSafe);
    implements!(Grid: Clone + Eq + Hash + Display + IndexMut<Pos, Output = u32> + UnwindSafe + RefUnwindSafe);
    implements!(GridError: Clone + Eq + Error + UnwindSafe + RefUnwindSafe);
    implements!(InputError: Error);
    implements!(InputErrorKind: Copy + Eq + Hash);
    implements!(Cases<std::fs::File>: Iterator<Item = Result<Grid, InputError>>);
    implements!(Trace: Clone + UnwindSafe + RefUnwindSafe);
    implements!(Event: Clone + UnwindSafe + RefUnwindSafe);
    implements!(Step: Copy + Eq);
    implements!(Fact: Clone + Eq);
}

#[test]
#[expect(clippy::type_complexity, reason = "the signatures are the test")]
fn functions_keep_their_signatures() {
    let _: fn() -> &'static [Problem] = Problem::all;
    let _: fn(&str) -> Option<Problem> = Problem::find;
    let _: fn(Problem) -> &'static str = Problem::id;
    let _: fn(Problem, Lang) -> &'static str = Problem::title;
    let _: fn(Problem, std::fs::File) -> Cases<std::fs::File> = Problem::read;
    let _: fn(Problem, &str) -> Result<Vec<Grid>, InputError> = Problem::parse;
    let _: fn(Problem, &Grid) -> Result<Option<u64>, GridError> = Problem::solve;
    let _: fn(Problem, &Grid, Lang) -> Result<Trace, GridError> = Problem::trace;
    let _: fn(Problem, u64, Answer) -> String = Problem::output_line;
    let _: fn(&Cases<std::fs::File>, Lang) -> Option<String> = Cases::note;
    let _: fn(Vec<[u32; 1]>) -> Result<Grid, GridError> = Grid::from_rows;
    let _: [fn(&Grid) -> usize; 2] = [Grid::rows, Grid::cols];
    let _: fn(&Grid, Pos) -> Option<u32> = Grid::get;
    let _: fn(&Grid, usize) -> Option<&[u32]> = Grid::row;
    let _: fn(&GridError, Lang) -> String = GridError::message;
    let _: fn(&InputError) -> InputErrorKind = InputError::kind;
    let _: [fn(&InputError) -> Option<u64>; 3] = [InputError::case, InputError::line, InputError::column];
    let _: fn(&InputError, Lang) -> String = InputError::message;
    let _: fn(&InputError, Lang) -> &'static str = InputError::advice;
    let _: fn(&Step, &str) -> Option<u64> = Step::number;
    let _: for<'a> fn(&'a Event, &str) -> Option<&'a Fact> = Event::fact;
    let _: fn(Trace) -> (Answer, Vec<Step>, Vec<Event>) = |trace| (trace.answer, trace.steps, trace.events);
    let _: fn(Step) -> (u64, Pos) = |step| (step.time, step.pos);
    let _: fn(Event) -> (&'static str, u64, String, Vec<Pos>) = |e| (e.kind, e.time, e.caption, e.path);
}

#[test]
fn values_keep_their_names_and_meanings() {
    const FIRST: [Problem; 3] = [Problem::SHARK, Problem::BATTLEFIELD, Problem::SPRINT];
    const CORNER: Pos = Pos::new(1, 0);
    assert_eq!((&Problem::all()[..3], FIRST.map(Problem::id)), (&FIRST[..], ["shark", "battlefield", "sprint"]));
    assert_eq!((CORNER.row, CORNER.col, CORNER.to_string()), (1usize, 0usize, "(1, 0)".to_owned()));
    assert_eq!([Lang::Ko, Lang::En].map(|lang| Problem::SHARK.title(lang)), ["아기 상어", "Baby Shark"]);

    let trace = Problem::SHARK.trace(&Grid::from_rows([[9, 1], [1, 3]]).unwrap(), Lang::En).unwrap();
    let facts = ["enemy", "level_up", "tie_rule", "tied"].map(|name| trace.events[1].fact(name).cloned().unwrap());
    assert_eq!(facts, [Fact::Number(1), Fact::Flag(false), Fact::Word("row"), Fact::Cells(vec![CORNER])]);

    let error = |rows: &[&[u32]]| Grid::from_rows(rows).and_then(|grid| Problem::SHARK.solve(&grid)).unwrap_err();
    assert_eq!([error(&[]), error(&[&[9, 0]])], [GridError::Size, GridError::NotSquare]);
    assert!(matches!(error(&[&[9], &[]]), GridError::Ragged { row: 1usize, .. }));
    assert!(matches!(error(&[&[9, 0], &[10, 0]]), GridError::Value { at: CORNER, max: 9u32, .. }));
    assert!(matches!(error(&[&[0]]), GridError::Start { marker: 9u32, found: 0usize, .. }));

    use InputErrorKind::{Binary, CaseCount, Empty, Io, RowCount, RowLength, Size, Start, Value};
    let texts = ["", "\0", "1\n1\nx\n", "1\n2001\n", "1\n2\n9\n", "1\n2\n9 0\n", "2\n1\n9\n", "1\n1\n0\n"];
    let kinds = texts.map(|text| Problem::BATTLEFIELD.parse(text).unwrap_err().kind());
    assert_eq!(kinds, [Empty, Binary, Value, Size, RowLength, RowCount, CaseCount, Start]);
    assert!(!kinds.contains(&Io));
}
