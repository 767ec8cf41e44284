//! The user's own inputs: every one that `--first` and `--input` give, and where each came from.

use super::options::Options;
use super::patterns;
use crate::Problem;
use crate::cli::Failure;
use crate::cli::folder::Opened;
use crate::cli::input::{Collection, Input, Solved, difference, is_stdin, plain};
use crate::cli::output::has_extension;
use crate::cli::ui::{self, pick, say};
use crate::lang::{Text, count, nth};
use crate::problem::Task;
use crate::repository::{Reason, Skipped, files_in, usual_reason};
use crate::toolchain::languages::Language;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// So many inputs outside the limits are named, and the rest are counted.
const MOST_NAMED: usize = 5;
const INPUTS: Text = Text("개", "input");

pub(super) struct OwnInput {
    /// Tidied.
    pub text: String,
    /// Its file and line, and which of the file's inputs it is.
    pub origin: String,
    /// It is in a file, where a later command finds it again.
    pub is_saved: bool,
}

#[derive(Default)]
pub(super) struct Own {
    pub inputs: Vec<OwnInput>,
    /// Every file that was read, none of which may be overwritten.
    pub files: Vec<PathBuf>,
}

/// What tells how an input is to be read.
#[derive(Clone, Copy)]
pub(super) enum Format<'a, 'b> {
    BuiltIn(Problem),
    Folder(&'a Opened<'b>),
}

/// Whether a later command can read this again, unlike a pipe.
pub(super) fn is_saved(path: &Path) -> bool {
    !is_stdin(path) && !path.starts_with("/dev") && path.metadata().map_or(true, |to| to.is_file() || to.is_dir())
}

pub(super) fn read(options: &Options, format: Format) -> Result<Own, Failure> {
    let mut reader = Reader { options, format, own: Own::default(), skipped: Skipped::default(), outside: Vec::new() };
    let result = reader.all();
    ui::note_all(&reader.skipped.lines(ui::lang()));
    result?;
    let outside = &reader.outside;
    for (origin, limit) in outside.iter().take(MOST_NAMED) {
        ui::note(&say!(
            "{origin}: 대회의 제한을 벗어난 입력이라 맞는 프로그램도 틀릴 수 있습니다({limit})",
            "{origin}: this input is outside the contest's limits, so a right program may fail it ({limit})",
        ));
    }
    if let Some(more @ 1..) = outside.len().checked_sub(MOST_NAMED) {
        ui::note(&say!("제한을 벗어난 입력이 {more}개 더 있습니다", "and {more} more outside the limits"));
    }
    Ok(reader.own)
}

struct Reader<'a, 'b> {
    options: &'a Options,
    format: Format<'a, 'b>,
    own: Own,
    skipped: Skipped,
    /// The origin of each input outside the contest's limits, and a limit that it breaks.
    outside: Vec<(String, String)>,
}

impl Reader<'_, '_> {
    fn all(&mut self) -> Result<(), Failure> {
        let Options { first, input, .. } = self.options;
        for (number, text) in (1..).zip(first) {
            let name = match first.len() {
                1 => "--first".to_owned(),
                _ => say!("{number} --first", "--first no. {number}", number = pick_nth(number)),
            };
            let collection = match self.format {
                Format::BuiltIn(problem) => Input::of_text(problem, &name, text).collection()?,
                Format::Folder(opened) => opened.collection(&text.replace(r"\n", "\n"), None)?,
            };
            self.add(&name, Collection { note: None, ..collection }, false);
        }
        for path in Vec::from_iter(input.iter().flat_map(|path| patterns::expand(path, &mut self.skipped))) {
            if path.is_dir() {
                self.folder(&path)?;
            } else {
                let (name, collection) = self.file(&path)?;
                self.add(&name, collection, is_saved(&path));
            }
        }
        Ok(())
    }

    /// The file's name for messages, and its inputs.
    fn file(&mut self, path: &Path) -> Result<(String, Collection), Failure> {
        let encoding = self.options.running.encoding;
        match self.format {
            Format::BuiltIn(problem) => {
                let mut input = self.open(problem, path)?;
                input.collection().map(|collection| (input.name, collection))
            }
            Format::Folder(opened) => {
                let ((name, text), answer) =
                    (plain::read(Some(path), encoding)?, output_names(path).find(|name| name.is_file()));
                let noted = answer.as_ref().map(|file| plain::read(Some(file), encoding)).transpose()?;
                self.own.files.extend(answer.into_iter().chain([path.to_owned()]));
                Ok((name, opened.collection(&text, noted.as_ref().map(|(_, text)| &**text))?))
            }
        }
    }

    fn open(&mut self, problem: Problem, path: &Path) -> Result<Input, Failure> {
        self.own.files.push(path.to_owned());
        Input::open(problem, Some(path), self.options.running.encoding)
    }

    fn folder(&mut self, folder: &Path) -> Result<(), Failure> {
        let (files, before) =
            (BTreeSet::from_iter(files_in(folder, &mut self.skipped, usual_reason)), self.own.inputs.len());
        let has = |path: &PathBuf| files.contains(path);
        let outputs: BTreeSet<PathBuf> = files.iter().flat_map(|file| output_names(file)).filter(has).collect();
        let mut compared = BTreeSet::new();
        for file in files.iter().filter(|&file| !outputs.contains(file)) {
            let Some(collection) = self.collection_in_folder(file)? else { continue };
            let right = self.add(&ui::shown(file), collection, true);
            for output in output_names(file).filter(has) {
                self.compare(&output, &right);
                compared.insert(output);
            }
        }
        outputs.difference(&compared).for_each(|output| self.skipped.add(Reason::AnswerWithoutInput, output));
        self.own.files.extend(compared);
        if self.own.inputs.len() == before {
            return Err(Failure::new(
                say!("{name} 폴더에 입력 파일이 없습니다", "{name} holds no input", name = ui::shown(folder)),
                pick("입력을 .in이나 .txt 파일로 저장하세요", "save the inputs in it as .in or .txt files"),
            ));
        }
        Ok(())
    }

    /// A file that is named like an input must read as one. Any other is listed if it does not.
    fn collection_in_folder(&mut self, file: &Path) -> Result<Option<Collection>, Failure> {
        let is_meant = file.extension().is_none() || has_extension(file, "in") || has_extension(file, "txt");
        let reason = if has_extension(file, "out") || has_extension(file, "ans") {
            Reason::AnswerWithoutInput
        } else if Language::of(file, false).is_some() {
            Reason::NoInput
        } else if let Format::BuiltIn(problem) = self.format {
            let mut input = match self.open(problem, file) {
                Err(_) if !is_meant => None,
                opened => Some(opened?),
            };
            match input.as_mut().map(Input::collection) {
                Some(Ok(collection)) => return Ok(Some(collection)),
                Some(Err(failure)) if is_meant && input.is_some_and(|input| input.has_numbers) => return Err(failure),
                _ => Reason::NoInput,
            }
        } else if is_meant {
            return self.file(file).map(|(_, collection)| Some(collection));
        } else {
            Reason::NoInput
        };
        self.skipped.add(reason, file);
        Ok(None)
    }

    /// Gives the right outputs of all its inputs.
    fn add(&mut self, name: &str, collection: Collection, is_saved: bool) -> String {
        let Collection { inputs, note, differences } = collection;
        let total = inputs.len();
        let found =
            (total > 1).then(|| say!("입력 {all}를 읽었습니다", "read {all}", all = count(ui::lang(), total, INPUTS)));
        if let Some(note) = found.or(note) {
            ui::note(&format!("{name}: {note}"));
        }
        differences.iter().for_each(|difference| ui::note(difference));
        let mut right = String::new();
        for (number, Solved { line, text, output, broken_limit }) in (1..).zip(inputs) {
            let origin = match (total, line) {
                (1, 1) => name.to_owned(),
                (1, _) => format!("{name}:{line}"),
                _ => say!(
                    "{name}:{line} (입력 {total}개 중 {number})",
                    "{name}:{line} (input {number} of {total})",
                    number = pick_nth(number)
                ),
            };
            self.outside.extend(broken_limit.map(|limit| (origin.clone(), limit)));
            self.own.inputs.push(OwnInput { text, origin, is_saved });
            right += &output;
        }
        right
    }

    /// An output file is a noted answer too. It is compared token by token.
    fn compare(&mut self, output: &Path, right: &str) {
        if matches!(self.format, Format::Folder(opened) if opened.task.has_many_answers()) {
            return;
        }
        let bytes = match std::fs::read(output) {
            Ok(bytes) => bytes,
            Err(error) => return self.skipped.add(Reason::unreadable(&error), output),
        };
        let noted = self.options.running.encoding.unwrap_or(encoding_rs::UTF_8).decode(&bytes).0;
        if noted.split_whitespace().eq(right.split_whitespace()) {
            return;
        }
        let (mut noted, mut right) =
            ((1..).zip(noted.lines()).filter(|(_, line)| !line.trim().is_empty()), right.lines());
        let differs = |(noted, right): &(Option<(u64, &str)>, Option<&str>)| {
            noted.zip(*right).is_none_or(|((_, noted), right)| noted.split_whitespace().ne(right.split_whitespace()))
        };
        let (noted, right) = std::iter::repeat_with(|| (noted.next(), right.next())).find(differs).unwrap_or_default();
        let line = noted.map(|(line, _)| format!(":{line}")).unwrap_or_default();
        ui::note(&difference(&(ui::shown(output) + &line), noted.map(|(_, line)| line), right));
    }
}

fn pick_nth(number: usize) -> String {
    ui::lang().pick(nth(number), number.to_string())
}

/// The names that an input's output goes by: `1.out` or `1.ans` for `1.in`, and `output1.txt` for `input1.txt`.
fn output_names(input: &Path) -> impl Iterator<Item = PathBuf> {
    let name = input.file_name().and_then(|name| name.to_str()).and_then(|name| name.rsplit_once("in"));
    let twin = name.map(|(before, after)| input.with_file_name(format!("{before}out{after}")));
    let is_output = has_extension(input, "out") || has_extension(input, "ans");
    let names = [input.with_extension("out"), input.with_extension("ans")].into_iter().chain(twin);
    BTreeSet::from_iter(names.filter(|_| !is_output)).into_iter()
}
