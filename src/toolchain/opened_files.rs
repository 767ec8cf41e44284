//! The files from which a program wants to read its input, as far as its text shows.

use super::syntax::{Call, Literal, Syntax};
use std::path::{Component, Path};

/// How many folders up a supplied file may lie.
pub(super) const DEPTH: usize = 3;

const DATA_EXTENSIONS: [&str; 4] = ["txt", "in", "inp", "dat"];
/// The calls whose first argument is a file's name, whatever it looks like.
const TAKE_A_NAME: [&str; 8] =
    ["open", "fopen", "freopen", "ifstream", "File", "FileInputStream", "FileReader", "readFileSync"];
const OTHER_READERS: [&str; 4] = ["Path", "Paths", "createReadStream", "read_to_string"];
const WRITERS: [&str; 6] = ["ofstream", "FileWriter", "FileOutputStream", "PrintStream", "writeFile", "writeFileSync"];
const WRITING_MODES: [&str; 8] = ["w", "wb", "wt", "w+", "a", "ab", "at", "a+"];

pub(super) struct Opened {
    pub offset: usize,
    /// Relative to the folder where the program runs; `None` for a path that no judge can supply.
    pub path: Option<String>,
}

fn is_named(call: &Call, names: &[&str]) -> bool {
    names.contains(&call.name) || names.contains(&call.qualifier)
}

pub(super) fn opens_a_file(call: &Call) -> bool {
    is_named(call, &TAKE_A_NAME) || is_named(call, &OTHER_READERS) || call.name.contains("open")
}

pub(super) fn find(syntax: &Syntax) -> Vec<Opened> {
    // For each call: whether it, or one around it, writes a file.
    let mut writes: Vec<bool> = Vec::new();
    for call in &syntax.calls {
        let is_mode = |argument: &&str| {
            let value = argument.trim_start_matches("mode").trim_start_matches(['=', ' ']);
            value.starts_with(['"', '\'']) && WRITING_MODES.contains(&value.trim_matches(['"', '\'']))
        };
        writes.push(
            call.outer.is_some_and(|outer| writes[outer])
                || is_named(call, &WRITERS)
                || syntax.arguments(call).iter().any(is_mode),
        );
    }
    let read = syntax
        .strings
        .iter()
        .filter(|literal| is_path(syntax, literal) && !literal.call.is_some_and(|call| writes[call]));
    read.map(|literal| Opened { offset: literal.range.start, path: supplied_path(literal) }).collect()
}

fn is_path(syntax: &Syntax, literal: &Literal) -> bool {
    let text = literal.content;
    let has_extension = text.rsplit_once('.').is_some_and(|(stem, extension)| {
        !stem.is_empty() && DATA_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    });
    let is_opened = syntax.call_starting_with(literal).is_some_and(|call| {
        TAKE_A_NAME.contains(&call.name)
            || call.qualifier == "ifstream"
            || opens_a_file(call) && text.contains(['/', '\\'])
    });
    (has_extension || is_opened && !text.contains(' ') && text.len() > 3)
        && text != "/dev/stdin"
        && !names_a_readme(text)
        && !text.contains(['\n', '\0'])
}

/// A script that keeps a repository's README opens it, and nobody keeps an input there.
pub(super) fn names_a_readme(text: &str) -> bool {
    text.to_ascii_lowercase().contains("readme.md")
}

fn supplied_path(literal: &Literal) -> Option<String> {
    let path = literal.content.replace("\\\\", "\\");
    // `__dirname + "/input.txt"` and `f"{folder}/input.txt"` are beside the program.
    let is_joined = literal.follows_plus || path.starts_with(['{', '$']);
    let path = if is_joined { path.rsplit('}').next().unwrap_or(&path).trim_start_matches(['/', '\\']) } else { &path };
    let has_drive = path.chars().nth(1) == Some(':');
    let ups = Path::new(path).components().filter(|part| *part == Component::ParentDir).count();
    let stays_near =
        !has_drive && !path.starts_with(['/', '\\', '~']) && ups <= DEPTH && Path::new(path).file_name().is_some();
    stays_near.then(|| path.to_owned())
}
