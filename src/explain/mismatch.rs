//! Where a wrong output parts from the expected one. A built-in problem's answers are short, and need none of this.

use super::finding::Mismatch;
use crate::judge::{Trial, Verdict};
use crate::problem::{Task, significant_lines};

/// In outputs of up to so many words and bytes, the difference is seen at a glance.
const FEW_WORDS: usize = 5;
const FEW_BYTES: usize = 20;

pub(super) fn find(task: &dyn Task, trial: &Trial) -> Option<Mismatch> {
    if trial.verdict != Verdict::WrongAnswer || task.is_built_in() {
        return None;
    }
    // Where other words may be right too, the first that differs proves nothing.
    if task.has_many_answers() {
        return trial.objection.clone().map(Mismatch::Refused);
    }
    compare(&trial.expected, &trial.outcome.output)
}

fn compare(expected: &str, output: &str) -> Option<Mismatch> {
    let is_long = |text: &str| text.len() > FEW_BYTES || text.split_ascii_whitespace().count() > FEW_WORDS;
    let is_hidden = (is_long(expected) || is_long(output)) && !output.trim().is_empty();
    let (right, mut words) = (significant_lines(expected), output.split_ascii_whitespace());
    for (line, text) in (1..).zip(&right) {
        for (place, word) in (1..).zip(text.split_ascii_whitespace()) {
            let got = words.next();
            if got != Some(word) {
                let (expected, got) = (word.to_owned(), got.map(str::to_owned));
                return is_hidden.then_some(Mismatch::Word { line, place, expected, got });
            }
        }
    }
    match words.next() {
        Some(word) => is_hidden.then(|| Mismatch::Surplus(word.to_owned())),
        None => {
            let same = right.iter().zip(significant_lines(output)).take_while(|(right, got)| **right == *got).count();
            (same < right.len()).then_some(Mismatch::Spacing { line: same + 1 })
        }
    }
}

#[test]
fn only_a_difference_that_is_hard_to_see_is_pointed_out() {
    let word = |line, place, expected: &str, got: Option<&str>| {
        Some(Mismatch::Word { line, place, expected: expected.into(), got: got.map(Into::into) })
    };
    let long = "1 2 3\n4 5 6\n";
    assert_eq!(compare("1\n", "2\n"), None);
    assert_eq!(compare(long, ""), None);
    assert_eq!(compare(long, "1 2 3 4 7 6"), word(2, 2, "5", Some("7")));
    assert_eq!(compare(long, "1 2 3\n"), word(2, 1, "4", None));
    assert_eq!(compare(long, "1 2 3\n4 5 6 0"), Some(Mismatch::Surplus("0".into())));
    assert_eq!(compare("*\n *\n", "*\n*\n"), Some(Mismatch::Spacing { line: 2 }));
}
