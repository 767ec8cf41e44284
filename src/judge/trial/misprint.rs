//! The answers in an output that is not written as the problem asks.
//!
//! Where an output can be read in several ways, the right answer wins, so that no answer is called wrong by mistake.

use crate::problem::{Input, Task, significant_lines};

/// How programs print "no answer" when they do not use the problem's word for it.
const NO_ANSWER_ENDINGS: [&str; 3] = ["-1", "none", "inf"];

#[derive(Clone, Debug)]
pub(crate) struct Misprint {
    /// The same answers, written as the problem asks.
    pub tidied: String,
    pub is_right: bool,
}

impl Misprint {
    pub(super) fn find(task: &dyn Task, input: &Input, expected: &str, output: &str) -> Option<Self> {
        if task.answers(input, output).is_some() {
            return None;
        }
        let (right, got) = (significant_lines(expected), significant_lines(output));
        let lines: Vec<String> = if is_respaced(expected, output) {
            right.iter().map(|&line| line.to_owned()).collect()
        } else if right.len() != input.size.cases {
            // One answer of several lines is in order only as a whole.
            let values: Vec<&str> = got.iter().copied().filter(|line| task.answers(input, line).is_some()).collect();
            values.ends_with(&right).then(|| right.iter().map(|&line| line.to_owned()).collect())?
        } else if got.len() == right.len() {
            right.iter().zip(got).map(|(right, got)| rewritten(right, got)).collect::<Option<_>>()?
        } else if got.len() > right.len() {
            right.iter().map(|right| picked(task, input, right, &got)).collect::<Option<_>>()?
        } else {
            return None;
        };
        let tidied = lines.join("\n");
        task.answers(input, &tidied).map(|_| Self { is_right: lines == right, tidied })
    }
}

/// Only case, spaces and signs differ. Spaces within a lone number would make it two.
fn is_respaced(expected: &str, output: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    expected.trim().parse::<i64>().is_err() && !output.contains(['-', '.']) && letters(output).eq(letters(expected))
}

/// A right line's label, such as `#1 `, and its answer.
fn parts(right: &str) -> (&str, &str) {
    right.split_at(right.rfind(' ').map_or(0, |space| space + 1))
}

/// The line with the number in `got`, as in `3.0` or `Case 1: 3`.
fn rewritten(right: &str, got: &str) -> Option<String> {
    let (label, answer) = parts(right);
    let words = got.split(|c: char| !c.is_ascii_digit() && !"#.-".contains(c));
    let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    let is_right = match answer.parse::<f64>() {
        // Under a label, an earlier number is most likely the case's.
        Ok(answer) => numbers.last() == Some(&answer) || label.is_empty() && numbers.contains(&answer),
        Err(_) => {
            NO_ANSWER_ENDINGS.iter().chain([&&*answer.to_lowercase()]).any(|end| got.to_lowercase().ends_with(end))
        }
    };
    if is_right { Some(right.to_owned()) } else { Some(format!("{label}{}", numbers.last()?)) }
}

/// Of many lines, the one that answers the same case as `right`.
fn picked(task: &dyn Task, input: &Input, right: &str, got: &[&str]) -> Option<String> {
    let label = parts(right).0;
    let is_answer = |line: &&&str| match label {
        "" => task.answers(input, line).is_some(),
        _ => line.starts_with(label),
    };
    // A prompt or a remark may stand before the answer on its line.
    let has_it_last = || got.last().is_some_and(|last| last.rsplit([' ', ':', '=']).next() == Some(right));
    match got.iter().rfind(is_answer) {
        _ if got.contains(&right) => Some(right.to_owned()),
        None => has_it_last().then(|| right.to_owned()),
        Some(&line) => Some(line.to_owned()),
    }
}

#[test]
fn answers_are_found_under_extra_lines_and_in_other_forms() {
    use crate::Problem;
    let (shark, two) = ((Problem::SHARK, "2 9 1 1 3"), (Problem::BATTLEFIELD, "2 2 9 1 1 3 2 9 0 0 0"));
    let fired = (Problem::SPRINT, "2 0 1 1 0");
    for ((problem, text), output, read) in [
        (shark, "4", None),
        (shark, "", None),
        (shark, "three", None),
        (shark, "eat 0 1\n3", Some(("3", true))),
        (shark, "eat 0 1 3\n4\ndone", Some(("4", false))),
        (shark, "3\n7", Some(("3", true))),
        (shark, "eat\nanswer: 3", Some(("3", true))),
        (shark, "3.0", Some(("3", true))),
        (shark, "3.5", None),
        (shark, "time = 5", Some(("5", false))),
        (shark, "3 2", Some(("3", true))),
        (two, "3\n0", Some(("#1 3\n#2 0", true))),
        (two, "Case 1: 3\nCase 2: 2", Some(("#1 3\n#2 2", false))),
        (two, "#1 3#2 0", Some(("#1 3\n#2 0", true))),
        (two, "[0, 1]\n#1 5\n[]\n#2 0", Some(("#1 5\n#2 0", false))),
        (two, "#1 3", None),
        (fired, "FIRED", Some(("Fired", true))),
        (fired, "-1", Some(("Fired", true))),
    ] {
        let task = crate::testing::task(problem);
        let input = task.read(text).unwrap();
        let found = Misprint::find(task, &input, &task.expected(&input).unwrap(), output);
        assert_eq!(found.as_ref().map(|found| (&*found.tidied, found.is_right)), read, "{output:?}");
    }
}
