//! A source file as a learner saved it, made into one that the tools take. Line numbers never change.

use super::clues::Clues;
use super::decoding::{self, Decoded};
use super::error::Error;
use super::java::{self, MainForm};
use super::languages::{Family, Language};
use super::line::Line;
use super::opened_files::{self, Opened};
use super::syntax::{self, Call, Edit, Syntax};
use super::visual_studio::{self, VisualStudioOnly};
use super::{messages, platform};
use crate::exec::IsCancelled;
use crate::lang::{clipped, printable};
use encoding_rs::Encoding;
use std::collections::{BTreeMap, HashSet};

const SHOWN_LINE_CHARS: usize = 120;
const NOTED_FILES: usize = 3;

pub(crate) struct Source {
    pub language: &'static Language,
    /// The file's own name, and its text as the user sees it.
    name: String,
    pub(super) shown: String,
    /// The name and the text of the copy that is built.
    pub(super) file_name: String,
    pub(super) text: String,
    pub(super) main_class: Option<String>,
    /// The names under which the program wants its input, below the folder that it runs in.
    pub(super) input_files: Vec<String>,
    pub marks: Marks,
    pub clues: Clues,
    pub notes: Vec<SourceNote>,
}

/// What stands in the code, outside comments. Each number is the first line that has it.
#[derive(Default)]
pub(crate) struct Marks {
    pub is_empty: bool,
    pub output_redirect: Option<usize>,
    /// Bytes that did not decode, within quotes.
    pub undecodable_string: Option<usize>,
    pub(super) undecodable_code: Option<usize>,
    pub(super) special_space: Option<usize>,
    pub(super) has_cpp_header: bool,
    pub(super) file_opening: Option<usize>,
    /// A path that no judge can supply.
    pub(super) fixed_path: Option<usize>,
    pub(super) visual_studio: Vec<VisualStudioOnly>,
    pub(super) java_main: Option<(usize, MainForm)>,
    pub(super) main_outside_class: Option<usize>,
    pub(super) bad_class_name: Option<usize>,
}

/// Something that gridrun worked around, and a contest site would not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SourceNote {
    ReadsFile {
        line: usize,
        path: String,
    },
    Pauses,
    /// Node's `createReadStream(0)`.
    StreamOfDescriptor {
        line: usize,
    },
    VisualStudioOnly(VisualStudioOnly),
    /// Sites whose answers start with `#1` want a Java class named `Solution`.
    NotNamedMain {
        is_solution: bool,
    },
    Package,
    /// Java's `main` is in a form that only JDK 25 and later start.
    ShortMain {
        line: usize,
    },
}

/// The user's lines as they are, with tabs as spaces, and safe to print.
pub(crate) fn source_lines(text: &str) -> Vec<String> {
    text.lines().map(|line| printable(&line.replace('\t', "    "))).collect()
}

/// A file's text as its owner sees it, and whether that is garbled by a wrong encoding.
pub(crate) fn source_text(name: &str, bytes: &[u8], encoding: Option<&'static Encoding>) -> (String, bool) {
    let family = Language::of(name.as_ref(), false).map(|language| language.family);
    let Decoded { shown, spelled, .. } = decoding::decode(bytes, family, encoding);
    (shown, !spelled.is_empty())
}

impl Source {
    pub(super) fn new(
        name: &str,
        bytes: &[u8],
        language: &'static Language,
        encoding: Option<&'static Encoding>,
        is_cancelled: IsCancelled,
    ) -> Result<Self, Error> {
        let Decoded { shown, built, spelled } = decoding::decode(bytes, Some(language.family), encoding);
        let syntax = Syntax::parse(&built, (language.grammar)(), is_cancelled)?;
        let line_ends: Vec<usize> = built.match_indices('\n').map(|(at, _)| at).collect();
        let line_at = |offset: usize| line_ends.partition_point(|&end| end < offset) + 1;
        let mut source = Self {
            language,
            name: printable(name),
            shown,
            file_name: format!("main.{}", language.extensions[0]),
            text: String::new(),
            main_class: None,
            input_files: Vec::new(),
            marks: Marks::find(&syntax, &spelled, &line_at),
            clues: Clues::find(&syntax, language.family, &line_at),
            notes: Vec::new(),
        };
        source.find_input_files(&syntax, &line_at);
        source.text = syntax::edited(&built, source.adapt(&syntax, &line_at));
        Ok(source)
    }

    /// A copy that is built and run in the same way.
    pub(super) fn with_text(&self, text: String) -> Self {
        Self {
            language: self.language,
            name: self.name.clone(),
            shown: text.clone(),
            file_name: self.file_name.clone(),
            text,
            main_class: self.main_class.clone(),
            input_files: self.input_files.clone(),
            marks: Marks::default(),
            clues: Clues::default(),
            notes: Vec::new(),
        }
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        source_lines(&self.shown)
    }

    pub(super) fn is_cpp(&self) -> bool {
        self.file_name.ends_with(".cpp")
    }

    /// The line with this number, from 1, as far as it decodes.
    pub(crate) fn line(&self, number: usize) -> Line {
        let line = self.shown.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim();
        let readable = line.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).count();
        Line { number, text: printable(&clipped(line, readable.min(SHOWN_LINE_CHARS))) }
    }

    /// The start of a tool's message about this file, safe to print.
    pub(super) fn excerpt(&self, message: &str) -> String {
        messages::excerpt(message, &self.file_name, &self.name)
    }

    fn find_input_files(&mut self, syntax: &Syntax, line_at: &dyn Fn(usize) -> usize) {
        let mut opened: BTreeMap<usize, Option<String>> =
            opened_files::find(syntax).into_iter().map(|Opened { offset, path }| (offset, path)).collect();
        // A resource's name may start at the root of the class path, which is the folder where the program runs.
        let is_plain = |name: &str| !name.is_empty() && !name.contains([':', '\\', '\0']) && !name.contains("..");
        let resources = java::resources(syntax).filter(|(_, name)| is_plain(name) && !name.ends_with(['.', '/']));
        opened.extend(resources.map(|(offset, name)| (offset, Some(name.to_owned()))));
        let mut known = HashSet::new();
        for (offset, path) in opened {
            match path {
                None => drop(self.marks.fixed_path.get_or_insert(line_at(offset))),
                Some(path) if known.insert(path.clone()) => {
                    if self.notes.len() < NOTED_FILES && !path.ends_with(platform::STDIN_FILE) {
                        self.notes.push(SourceNote::ReadsFile { line: line_at(offset), path: printable(&path) });
                    }
                    self.input_files.push(path);
                }
                Some(_) => {}
            }
        }
    }

    /// Names the copy, and returns the edits that let it run here.
    fn adapt(&mut self, syntax: &Syntax, line_at: &dyn Fn(usize) -> usize) -> Vec<Edit> {
        let (family, mut edits) = (self.language.family, Vec::new());
        match family {
            // The copy is UTF-8, whatever its first lines declare.
            Family::Python => {
                edits.extend(decoding::coding_label(syntax.text.as_bytes()).map(|label| (label, "utf-8".into())))
            }
            Family::C => {
                edits = without_pauses(syntax);
                self.notes.extend((!edits.is_empty()).then_some(SourceNote::Pauses));
                self.marks.visual_studio = visual_studio::find(syntax, line_at);
                self.notes.extend(self.marks.visual_studio.iter().cloned().map(SourceNote::VisualStudioOnly));
            }
            Family::Java => edits = self.adapt_java(syntax, line_at),
            Family::JavaScript => {
                if syntax.tokens.windows(2).any(|pair| pair[0].kind == "import" && pair[1].text != "(") {
                    self.file_name = "main.mjs".to_owned();
                }
                edits = streams_by_path(syntax);
                let line = edits.first().map(|(range, _)| line_at(range.start));
                self.notes.extend(line.map(|line| SourceNote::StreamOfDescriptor { line }));
            }
            Family::Rust => {}
        }
        edits.extend(platform::edits(syntax, family));
        if cfg!(windows) {
            let devices = platform::without_stdin_device(syntax, family);
            let needs_file = devices.iter().any(|(_, replacement)| replacement.contains(platform::STDIN_FILE));
            self.input_files.extend(needs_file.then(|| platform::STDIN_FILE.to_owned()));
            edits.extend(devices);
        }
        edits
    }

    fn adapt_java(&mut self, syntax: &Syntax, line_at: &dyn Fn(usize) -> usize) -> Vec<Edit> {
        let mut edits = java::shorten_spelled_characters(syntax);
        let classes = java::classes(syntax, &mut edits);
        (self.file_name, self.main_class) = (classes.file_name, classes.started);
        self.marks.bad_class_name = classes.bad_name.map(line_at);
        self.notes.extend(classes.has_package.then_some(SourceNote::Package));
        if let Some(main) = classes.main {
            let line = line_at(main.offset);
            let other_name = main.class.filter(|&name| name != "Main");
            self.notes.extend(other_name.map(|name| SourceNote::NotNamedMain { is_solution: name == "Solution" }));
            self.marks.java_main = Some((line, main.form));
            self.marks.main_outside_class = main.class.is_none().then_some(line);
            self.notes.extend((main.form == MainForm::Short).then_some(SourceNote::ShortMain { line }));
        }
        // A class looks for its resources in its package's folder.
        if classes.has_package && java::resources(syntax).next().is_some() {
            let beside: Vec<String> = self.input_files.iter().map(|name| format!("{}/{name}", java::PACKAGE)).collect();
            self.input_files.extend(beside);
        }
        edits
    }
}

/// On Windows, `system("pause")` would print its prompt into the answer.
fn without_pauses(syntax: &Syntax) -> Vec<Edit> {
    let pauses = syntax.strings.iter().filter(|literal| literal.content.to_ascii_lowercase().starts_with("pause"));
    let calls = pauses.filter_map(|literal| syntax.call_starting_with(literal)).filter(|call| call.name == "system");
    let whole = |call: &Call| {
        let before = &syntax.text[..call.range.start];
        before.strip_suffix("std::").or(before.strip_suffix("::")).unwrap_or(before).len()..call.range.end
    };
    calls.map(|call| (whole(call), "0".into())).collect()
}

/// Node's `readFileSync` takes 0 for standard input, but `createReadStream` wants a path, unless its options have `fd`.
fn streams_by_path(syntax: &Syntax) -> Vec<Edit> {
    let streams = syntax.calls.iter().filter(|call| call.name == "createReadStream");
    let takes_zero = |call: &&Call| match syntax.arguments(call)[..] {
        ["0"] => true,
        ["0", options] => options.starts_with(['"', '\'']),
        _ => false,
    };
    streams.filter(takes_zero).map(|call| (call.arguments[0].clone(), "'/dev/stdin'".into())).collect()
}

impl Marks {
    fn find(syntax: &Syntax, spelled: &[usize], line_at: &dyn Fn(usize) -> usize) -> Self {
        let first_call = |is_wanted: &dyn Fn(&Call) -> bool| {
            syntax.calls.iter().find(|call| is_wanted(call)).map(|call| call.range.start)
        };
        let is_redirect = |call: &Call| {
            call.name == "setOut" || call.name.starts_with("freopen") && syntax.arguments(call).contains(&"stdout")
        };
        let is_code = |offset: &usize| !syntax.is_in_comment(*offset) && !syntax.is_in_quotes(*offset);
        let is_special_space =
            |c| matches!(c, '\u{a0}' | '\u{3000}' | '\u{200b}' | '\u{feff}' | '\u{2002}'..='\u{200a}');
        let mut headers = syntax.tokens.iter().filter(|token| token.kind == "system_lib_string");
        Self {
            is_empty: syntax.tokens.is_empty(),
            output_redirect: first_call(&is_redirect)
                .or_else(|| syntax.find(&["sys", ".", "stdout", "="]))
                .map(line_at),
            undecodable_string: spelled.iter().copied().find(|&offset| syntax.is_in_quotes(offset)).map(line_at),
            undecodable_code: spelled.iter().copied().find(|&offset| !syntax.is_in_comment(offset)).map(line_at),
            special_space: syntax.text.match_indices(is_special_space).map(|(at, _)| at).find(is_code).map(line_at),
            has_cpp_header: headers.any(|header| !header.text.contains('.') || header.text.starts_with("<bits/")),
            file_opening: first_call(&opened_files::opens_a_file).map(line_at),
            ..Self::default()
        }
    }
}

#[cfg(test)]
#[path = "source_tests.rs"]
mod tests;
