//! The files from which a program wants to read its input, as far as its text shows.

use super::source::{Literal, regex};
use std::path::{Component, Path};

/// How many folders up a supplied file may lie.
pub(super) const DEPTH: usize = 3;

/// The calls that open a file for reading, in any of the languages.
pub(super) const OPENS: &str = r"open\w*\s*\(|ifstream|FileInputStream|FileReader|File\s*\(|Paths?\.(get|of)|Path\(|readFileSync|createReadStream|read_to_string";

pub(super) struct Opened {
    pub line: usize,
    /// Relative to the folder where it runs; `None` for a path that no judge can supply.
    pub path: Option<String>,
}

/// `code` is `text` with comments and strings blanked.
pub(super) fn find(text: &str, code: &str, literals: &[Literal]) -> Vec<Opened> {
    let (opens, is_data) = (regex(OPENS), regex(r"(?i).\.(txt|in|inp|dat)$"));
    let writes = regex(r#"ofstream|FileWriter|FileOutputStream|PrintStream|writeFile|["'][wa][bt+]?["']"#);
    let takes_a_name = regex(r"(open|ifstream \w+|File(InputStream|Reader)?|readFileSync) ?\($");
    let mut opened = Vec::new();
    for Literal { line, range } in literals {
        let start = code[..range.start].rfind([';', '\n']).map_or(0, |at| at + 1);
        let statement = code[start..].split([';', '\n']).next().unwrap_or_default().trim_end();
        let (literal, before) =
            (&text[range.clone()], code[start..range.start].trim_end_matches(['"', '\'', '`', ' ']));
        let is_first_argument =
            opens.is_match(statement) && before.ends_with('(') && !literal.contains(' ') && literal.len() > 3;
        let is_path = is_data.is_match(literal)
            || is_first_argument
                && (literal.contains(['/', '\\']) || !statement.contains("join") && takes_a_name.is_match(before));
        let is_written = text.get(start..start + statement.len()).is_some_and(|statement| writes.is_match(statement));
        if !is_path || is_written || literal == "/dev/stdin" || literal.contains(['\n', '\0']) {
            continue;
        }
        let path = literal.replace("\\\\", "\\");
        // `__dirname + "/input.txt"` and `f"{folder}/input.txt"` are beside the program.
        let is_joined = before.ends_with('+') || path.starts_with(['{', '$']);
        let path =
            if is_joined { path.rsplit('}').next().unwrap_or(&path).trim_start_matches(['/', '\\']) } else { &path };
        opened.push(Opened { line: *line, path: stays_near(path).then(|| path.to_owned()) });
    }
    opened
}

fn stays_near(path: &str) -> bool {
    let has_drive = path.chars().nth(1) == Some(':');
    let ups = Path::new(path).components().filter(|part| *part == Component::ParentDir).count();
    !has_drive && !path.starts_with(['/', '\\', '~']) && ups <= DEPTH && Path::new(path).file_name().is_some()
}
