//! The command to run after a fix.

use super::options::Options;
use super::own::{self, OwnInput};
use super::subjects::Subject;
use crate::cli::problem::{self, Named};
use crate::cli::shell::{path_word, quoted};
use crate::lang::is_obeyed;

/// A longer case would not fit a line or two. It is left out if the suite or a file holds a failure anyway.
const LONGEST_CASE: usize = 220;
/// Windows' cmd takes no longer command.
const LONGEST_COMMAND: usize = 8191;

/// It has all of the user's own inputs, and then the suite. `None` when it cannot be shown as it must be typed.
pub(super) fn command(options: &Options, subject: &Subject, own: &[OwnInput], failing_input: &str) -> Option<String> {
    // A folder's format may need its line breaks, which `--first` takes as `\n`.
    let (name, line_break, longest_case) = match &options.of.problem {
        Named::BuiltIn(problem) => (problem.id().to_owned(), " ", LONGEST_CASE),
        Named::Folder(path) => (problem::word_for(path)?, r"\n", 0),
    };
    let mut words = vec!["gridrun".to_owned(), "judge".to_owned(), name];
    match subject {
        Subject::File(path) | Subject::Found(path) => words.push(path_word(path)?),
        Subject::Command(line) => words.extend(["--cmd".to_owned(), line.clone()]),
    }
    words.extend(options.running.pypy.then(|| "--pypy".to_owned()));
    words.extend(options.running.cold.then(|| "--cold".to_owned()));
    words.extend(options.running.encoding.map(|encoding| format!("--encoding={}", encoding.name())));
    words.extend(options.running.time_limit.map(|time| format!("--time-limit={}", time.as_secs_f64())));
    words.extend(options.running.memory_limit.map(|megabytes| format!("--memory-limit={megabytes}")));
    // Neither a fresh case of a search nor an input from a pipe would come again by itself.
    let is_own = own.iter().any(|input| input.text == failing_input);
    let is_kept = !is_own && ((1..=longest_case).contains(&failing_input.len()) || options.search.is_some());
    let unsaved = own.iter().filter(|input| !input.is_saved).map(|input| &*input.text);
    for case in is_kept.then_some(failing_input).into_iter().chain(unsaved) {
        match case.trim_end().replace('\n', line_break) {
            case if case.starts_with('-') => words.push(format!("--first={case}")),
            case => words.extend(["--first".to_owned(), case]),
        }
    }
    let files: Vec<_> = options.input.iter().filter(|path| own::is_saved(path)).collect();
    for path in &files {
        words.extend(["--input".to_owned(), path_word(path)?]);
    }
    words.extend((!files.is_empty()).then(|| "--suite".to_owned()));
    let line = words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    (!line.contains(is_obeyed) && line.len() <= LONGEST_COMMAND).then_some(line)
}
