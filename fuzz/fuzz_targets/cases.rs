//! For the problem that the first byte picks: no input panics, and whatever is read is solved, is traced to the same
//! answer, and reads back the same from its tidy text.
#![no_main]

use gridrun::{Lang, Problem};

/// A few digits can ask `snake` or `dust` for a long run, whose frames would slow the fuzzer down.
const LONGEST_TRACED: usize = 100;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let problem = Problem::all()[usize::from(choice) % Problem::all().len()];
    match problem.cases(bytes) {
        Ok(cases) => {
            for case in cases {
                let (text, answer) = (case.to_string(), case.solve().answer);
                let again = problem.cases(text.as_bytes()).expect("tidy text reads");
                assert_eq!(again.iter().map(ToString::to_string).collect::<Vec<_>>(), [text.as_str()]);
                if text.len() <= LONGEST_TRACED && choice >= 128 {
                    assert!(case.trace(Lang::Ko).is_none_or(|trace| trace.answer == answer));
                }
            }
        }
        Err(error) => assert!(!error.message(Lang::Ko).contains(char::is_control)),
    }
});
