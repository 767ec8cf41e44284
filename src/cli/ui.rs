//! The language, the use of colour, Ctrl-C, and what goes to standard error.

use crate::lang::Lang;
pub(super) use crate::lang::printable_path as shown;
use crate::typeset::{ACCENT, paint};
use indicatif::{ProgressBar, ProgressStyle};
use std::ffi::OsString;
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static LANG: OnceLock<Lang> = OnceLock::new();
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Picks the language and the colours ahead of parsing, since help and usage errors need them.
pub(super) fn set_up(arguments: &[OsString]) {
    let named = |name: String| match name.to_lowercase().split(['-', '_', '.']).next() {
        Some("ko") => Some(Lang::Ko),
        Some("en") => Some(Lang::En),
        _ => None,
    };
    let chosen = flag_value(arguments, "--lang").and_then(named);
    let chosen = chosen.or_else(|| std::env::var("GRIDRUN_LANG").ok().and_then(named));
    LANG.get_or_init(|| chosen.or_else(|| sys_locale::get_locale().and_then(named)).unwrap_or(Lang::En));
    match flag_value(arguments, "--color").as_deref() {
        Some("always") => anstream::ColorChoice::Always.write_global(),
        Some("never") => anstream::ColorChoice::Never.write_global(),
        _ => {}
    }
}

pub(super) fn flag_value(arguments: &[OsString], flag: &str) -> Option<String> {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix(flag)? {
        "" => words.get(index + 1).map(|value| value.to_string()),
        rest => rest.strip_prefix('=').map(str::to_owned),
    })
}

/// From now on Ctrl-C only asks the work to stop. Without a handler it still ends the programs, but leaves the temporary folder.
pub(super) fn catch_interrupts() {
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
}

pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

pub(super) fn lang() -> Lang {
    LANG.get().copied().unwrap_or(Lang::En)
}

pub(super) fn pick(ko: &'static str, en: &'static str) -> &'static str {
    lang().pick(ko, en)
}

/// [`crate::lang::tr`] in the user's language.
macro_rules! say {
    ($($texts:tt)*) => { $crate::lang::tr!($crate::cli::ui::lang(), $($texts)*) };
}
pub(super) use say;

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub(super) fn tell(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub(super) fn note(text: &str) {
    tell(&format!("{} {text}", paint(ACCENT, pick("참고:", "note:"))));
}

pub(super) fn note_all(lines: &[String]) {
    lines.iter().for_each(|line| note(line));
}

/// A bar on standard error, drawn only when that is a terminal.
pub(super) fn progress() -> ProgressBar {
    ProgressBar::no_length().with_finish(indicatif::ProgressFinish::AndClear)
}

/// Starts a bar on a new task: with a length, or else with a count of runs.
pub(super) fn restart(bar: &ProgressBar, message: String, length: Option<u64>) {
    let template = if length.is_some() {
        "{prefix}{msg} [{bar:24}] {pos}/{len}"
    } else {
        pick("{prefix}{msg} {spinner} {pos}회 실행", "{prefix}{msg} {spinner} run {pos}")
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
    bar.reset();
    bar.set_length(length.unwrap_or(0));
    bar.set_message(message);
    if !bar.is_hidden() {
        bar.enable_steady_tick(std::time::Duration::from_millis(120));
    }
}
