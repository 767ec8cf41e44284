//! The words of a command that gridrun prints for the user to type.

use std::path::Path;

/// A path that no flag could be taken for.
pub(super) fn path_word(path: &Path) -> Option<String> {
    path.to_str().map(|text| if text.starts_with('-') { format!("./{text}") } else { text.to_owned() })
}

/// Double quotes mean the same in every shell, as long as nothing in them is special.
pub(super) fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./=+:".contains(c) || cfg!(windows) && c == '\\';
    if word.chars().all(is_plain) {
        word.to_owned()
    } else if word.chars().all(|c| is_plain(c) || " ()[],'".contains(c)) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
