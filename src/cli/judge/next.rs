//! The command to run after a fix.

use super::options::Options;
use super::subjects::Subject;
use crate::lang::is_obeyed;

/// A longer case would not fit a line or two, and the suite finds it again anyway.
const LONGEST_CASE: usize = 220;

/// `None` when a name cannot be shown as it must be typed.
pub(super) fn command(options: &Options, subject: &Subject, failing_input: &str) -> Option<String> {
    let mut words = vec!["gridrun".to_owned(), "judge".to_owned(), options.of.problem.id().to_owned()];
    match subject {
        Subject::File(path) if path.to_str()?.starts_with('-') => words.push(format!("./{}", path.to_str()?)),
        Subject::File(path) => words.push(path.to_str()?.to_owned()),
        Subject::Command(line) => words.extend(["--cmd".to_owned(), line.clone()]),
    }
    words.extend(options.pypy.then(|| "--pypy".to_owned()));
    words.extend(options.cold.then(|| "--cold".to_owned()));
    words.extend(options.encoding.map(|encoding| format!("--encoding={}", encoding.name())));
    words.extend(options.time_limit.map(|time| format!("--time-limit={}", time.as_secs_f64())));
    words.extend(options.memory_limit.map(|megabytes| format!("--memory-limit={megabytes}")));
    let case = failing_input.trim_end().replace('\n', " ");
    if case.len() <= LONGEST_CASE {
        words.extend(["--first".to_owned(), case]);
    }
    let line = words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    (!line.contains(is_obeyed)).then_some(line)
}

/// Double quotes mean the same in every shell, as long as nothing in them is special.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./=+:".contains(c) || cfg!(windows) && c == '\\';
    if word.chars().all(is_plain) {
        word.to_owned()
    } else if word.chars().all(|c| is_plain(c) || " ()[],'".contains(c)) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
