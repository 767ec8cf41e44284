//! Opens the input of a command: a file, a pipe, or a paste into the terminal.

mod collection;
pub(super) mod plain;

pub(super) use collection::{Collection, Solved, difference, differing_answers, differing_output};

use super::Failure;
use super::args::ProblemArg;
use super::ui::{self, pick, say};
use crate::paste::{Cases, Entry, InputError, InputErrorKind, Quirk, Reading};
use crate::problem::{Definition, GridProblem};
use crate::schema::Schema;
use crate::toolchain::languages::Language;
use crate::{Grid, Problem, system};
use encoding_rs::Encoding;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// The most that is kept for trying a failed input on the other problems.
const KEPT_BYTES: usize = 256 << 10;

#[derive(clap::Args)]
pub(super) struct InputArgs {
    #[command(flatten)]
    pub of: ProblemArg,
    #[arg(display_order = 1, help = pick(
        "입력 파일. 없거나 -이면 표준 입력(붙여 넣기)",
        "The input; without it, or with -, standard input (paste it)",
    ))]
    pub file: Option<PathBuf>,
    #[arg(from_global)]
    encoding: Option<&'static Encoding>,
}

impl InputArgs {
    pub(super) fn open(&self, problem: Problem) -> Result<Input, Failure> {
        Input::open(problem, self.file.as_deref(), self.encoding)
    }

    /// The name and the text of an input for a folder's problem.
    pub(super) fn read_plain(&self) -> Result<(String, String), Failure> {
        plain::read(self.file.as_deref(), self.encoding)
    }
}

pub(super) struct Input {
    encoding: Option<&'static Encoding>,
    problem: Problem,
    pub name: String,
    reader: Box<dyn Read + Send>,
    is_terminal: bool,
    /// Records each quirk, and each place outside the contest's limits.
    pub checks_limits: bool,
    /// False once the input has turned out empty, or no text.
    pub has_numbers: bool,
    kept: Vec<u8>,
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Input {
    pub(super) fn open(
        problem: Problem,
        file: Option<&Path>,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, Failure> {
        let (name, reader, is_terminal): (_, Box<dyn Read + Send>, _) = match file.filter(|path| !is_stdin(path)) {
            None => (ui::pick("입력", "input").to_owned(), Box::new(io::stdin()), io::stdin().is_terminal()),
            Some(path) if path.is_dir() => return Err(Failure::unreadable(path, &io::ErrorKind::IsADirectory.into())),
            Some(path) => {
                (ui::shown(path), Box::new(File::open(path).map_err(|error| Failure::unreadable(path, &error))?), false)
            }
        };
        if is_terminal {
            ui::tell(&prompt(problem.definition()));
        }
        Ok(Self { encoding, is_terminal, ..Self::new(problem, name, reader) })
    }

    pub(super) fn of_text(problem: Problem, name: &str, text: &str) -> Self {
        Self::new(problem, name.to_owned(), Box::new(io::Cursor::new(text.to_owned())))
    }

    fn new(problem: Problem, name: String, reader: Box<dyn Read + Send>) -> Self {
        let (encoding, kept) = (None, Vec::new());
        Self { encoding, problem, name, reader, is_terminal: false, checks_limits: false, has_numbers: true, kept }
    }

    /// Reads every input of a problem with a schema, and fails if any cannot be read.
    pub(super) fn reading(&mut self, schema: &'static Schema) -> Result<Reading, Failure> {
        let (encoding, is_terminal) = (self.encoding, self.is_terminal);
        let reading =
            Reading::new(schema, &mut *self, encoding, is_terminal).map_err(|error| self.refuse(&error, false))?;
        if is_terminal {
            discard_paste(reading.has_unread);
        }
        Ok(reading)
    }

    /// The first input. What was skipped or left is reported.
    pub(super) fn first_entry(&mut self, schema: &'static Schema) -> Result<Entry, Failure> {
        let mut reading = self.reading(schema)?;
        reading.note(ui::lang()).iter().for_each(|note| ui::note(note));
        Ok(reading.inputs.swap_remove(0))
    }

    /// Lets `work` go through the first input's cases, then reports what was skipped or left, or what is wrong.
    pub(super) fn with_cases<T>(
        &mut self,
        problem: &'static dyn GridProblem,
        work: impl FnOnce(&mut Cases<&mut Self>) -> Result<T, Stop>,
    ) -> Result<T, Failure> {
        self.read_with(problem, |cases| {
            let result = work(cases)?;
            cases.note(ui::lang()).iter().for_each(|note| ui::note(note));
            Ok(result)
        })
    }

    fn read_with<T>(
        &mut self,
        problem: &'static dyn GridProblem,
        work: impl FnOnce(&mut Cases<&mut Self>) -> Result<T, Stop>,
    ) -> Result<T, Failure> {
        let (encoding, is_terminal, checks_limits) = (self.encoding, self.is_terminal, self.checks_limits);
        let mut cases = Cases::new(problem.spec().format, &mut *self, encoding).among_others();
        if checks_limits {
            cases.check_against(&problem.spec().limits);
        }
        let mut has_rest = false;
        if is_terminal {
            cases = cases.at_terminal(system::input_is_waiting);
            // The paste must be over before an answer is printed, or that could join its last line.
            if cases.read_all() {
                discard_paste(cases.has_unread());
            } else {
                has_rest = cases.has_unread();
            }
        }
        work(&mut cases).map_err(|stop| match stop {
            Stop::Failed(failure) => failure,
            Stop::BadInput(error) => self.refuse(&error, has_rest),
        })
    }

    /// `has_rest` tells whether some of a paste was read beyond the error.
    fn refuse(&mut self, error: &InputError, has_rest: bool) -> Failure {
        self.has_numbers = !matches!(error.kind(), InputErrorKind::Empty | InputErrorKind::Binary);
        let read = self.kept.len();
        let failure = self.explain(error);
        if self.is_terminal {
            discard_paste(has_rest || self.kept.len() > read);
        }
        failure
    }

    pub(super) fn is_utf16(&self) -> bool {
        let encoding = Encoding::for_bom(&self.kept).map(|(encoding, _)| encoding).or(self.encoding);
        encoding.is_some_and(|encoding| !encoding.is_ascii_compatible())
    }

    fn explain(&mut self, error: &InputError) -> Failure {
        if Language::of(self.name.as_ref(), false).is_some() {
            return Failure::new(
                say!("입력이 아니라 소스 파일입니다: {name}", "{name} is a program, not an input", name = self.name),
                say!(
                    "채점하려면 `gridrun judge {id}` 뒤에 쓰세요",
                    "to judge it, use `gridrun judge {id}`",
                    id = self.problem.id()
                ),
            );
        }
        let failure = Failure::input(&self.name, error);
        let Some(other) = self.other_problem(error) else { return failure };
        let failure = failure.advise(say!(
            "이 입력은 {id} 문제의 입력으로는 읽힙니다. 혹시 {id}인가요?",
            "this reads as an input of {id}; did you mean {id}?",
            id = other.id()
        ));
        let lines = self.kept.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let has_count = lines.take(2).all(|line| line.trim_ascii().iter().all(u8::is_ascii_digit));
        if !(other.definition().has_many_cases() && has_count) {
            return failure;
        }
        failure.advise(say!(
            "입력을 여러 개 모은 파일이라면 맨 위에 적은 개수를 지우세요",
            "if this is a list of inputs, remove their count from the top"
        ))
    }

    /// The other problem that reads the whole input most nearly as it stands.
    fn other_problem(&mut self, error: &InputError) -> Option<Problem> {
        // A size that is too large is refused at once, without waiting for the rest.
        if matches!(error.kind(), InputErrorKind::Size | InputErrorKind::Binary)
            && error.line().is_none_or(|line| line == 1)
        {
            return None;
        }
        let mut buffer = [0; 8192];
        while self.kept.len() < KEPT_BYTES
            && (!self.is_terminal || system::input_is_waiting())
            && self.read(&mut buffer).ok()? > 0
        {}
        let others = Problem::all().iter().filter(|&&other| other != self.problem && self.kept.len() < KEPT_BYTES);
        let readings = others.filter_map(|&other| Some((self.quirks_as(other.definition())?, other)));
        readings.min_by_key(|&(quirks, _)| quirks).map(|(_, other)| other)
    }

    /// In how many ways the input differs from a contest input of this problem, if it reads as one.
    fn quirks_as(&self, problem: Definition) -> Option<usize> {
        match problem {
            Definition::Grids(problem) => {
                let mut cases = Cases::new(problem.spec().format, &self.kept[..], self.encoding).among_others();
                cases.check_against(&problem.spec().limits);
                let grids: Vec<Grid> = cases.by_ref().collect::<Result<_, _>>().ok()?;
                (!grids.is_empty() && cases.rest().unread.is_none()).then(|| cases.quirks().sightings().len())
            }
            // With so many problems, some would read almost any mistyped input beyond their limits, or respaced.
            Definition::Schema(problem) => {
                let reading = Reading::new(problem.schema, &self.kept[..], self.encoding, false).ok()?;
                let is_valid = reading.inputs.iter().all(|entry| problem.schema.allows(&entry.case));
                let quirks = reading.sightings(problem.schema);
                let is_respaced = quirks.iter().any(|seen| matches!(seen.quirk, Quirk::Spaced | Quirk::Unspaced));
                (is_valid && !is_respaced).then_some(quirks.len())
            }
        }
    }
}

fn prompt(problem: Definition) -> String {
    let shape = match problem {
        Definition::Schema(_) => {
            return say!("입력을 붙여 넣고 Enter를 누르세요.", "Paste the input, and press Enter.");
        }
        _ if problem.has_many_cases() => say!("T와 케이스들을", "T and the cases"),
        _ => say!("N과 N개의 행을", "N and the N rows"),
    };
    say!(
        "{shape} 붙여 넣고 Enter를 누르세요. N이 없으면 빈 줄로 끝내세요.",
        "Paste {shape}, and press Enter. Without N, end with a blank line.",
    )
}

/// `has_rest` tells whether some of it was read already.
fn discard_paste(has_rest: bool) {
    if system::discard_input() || has_rest {
        // The paste may have left the cursor in the middle of a line.
        ui::tell("");
        ui::note(ui::pick(
            "붙여 넣은 내용의 나머지는 버렸습니다. 입력이 여러 개라면 파일로 저장해서 쓰세요",
            "discarded the rest of the paste; for several inputs, use a file",
        ));
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.kept.extend_from_slice(&buffer[..count.min(KEPT_BYTES - self.kept.len())]);
        Ok(count)
    }
}

/// Why the work on the cases ended early.
pub(super) enum Stop {
    BadInput(InputError),
    Failed(Failure),
}

impl From<InputError> for Stop {
    fn from(error: InputError) -> Self {
        Self::BadInput(error)
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
