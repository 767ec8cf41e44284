//! No input panics, and whatever is read is a valid case that reads back the same from tidy text.
#![no_main]

use gridrun::{Lang, Problem};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for problem in [Problem::SHARK, Problem::BATTLEFIELD, Problem::SPRINT] {
        let mut cases = problem.read(bytes);
        for case in cases.by_ref() {
            match case {
                Ok(grid) => {
                    assert!(problem.solve(&grid).is_ok());
                    assert_eq!(problem.parse(&format!("{}\n{grid}", grid.rows())).ok(), Some(vec![grid]));
                }
                Err(error) => assert!(!error.message(Lang::Ko).contains(char::is_control)),
            }
        }
        assert!(!cases.note(Lang::Ko).is_some_and(|note| note.contains(char::is_control)));
    }
});
