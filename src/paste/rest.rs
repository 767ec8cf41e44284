//! What follows an input's last grid: notes, answers, and further inputs.
//!
//! Only a note or a lone number is ever passed over. A row belongs to an input, or else is an error.

use super::Place;
use super::error::{Cause, Fault, InputError};
use super::lexer::Lexer;
use super::lines::{Line, Lines, Shape, is_digits};
use super::noted::{Gap, Noted, list_start};
use super::rows::Sizes;
use super::surround::Heading;
use crate::grid::Grid;
use crate::lang::{Lang, Text, count, nth, tr};
use crate::schema::Format;
use std::io::Read;
use std::ops::Range;

/// The rest is held in memory, so it has limits.
pub(super) const MOST_BYTES: usize = 8 << 20;
pub(super) const MOST_INPUTS: usize = 10_000;
/// So many lines between two grids are searched for answers.
const MOST_NOTES: usize = 10_000;
/// Two numbers below each other may be a right answer and a wrong one. More must be a list of answers, or a grid.
const MOST_LOOSE_NUMBERS: usize = 2;

/// The numbers of a 2×2 input on one line. A shorter line is a stray row, though `1 5` could be a grid of one cell.
const SHORTEST_INPUT: usize = 5;

/// One of the inputs in a text.
#[derive(Debug)]
pub(crate) struct Part {
    pub line: u64,
    pub cases: Vec<Grid>,
}

/// How an input was written, and where it ends.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub end: Place,
    pub cases: u64,
    pub cols: usize,
    pub has_count: bool,
    pub sizes: Sizes,
    pub is_unspaced: bool,
    /// Its rows are not its lines, so a number too many would show only at its end.
    pub is_ragged: bool,
}

impl Ending {
    pub(super) fn too_many(&self) -> Cause {
        match self.sizes {
            Sizes::OneLine => Cause::ExtraNumbers { wanted: self.cols },
            sizes => Cause::ExtraRows { wanted: self.cols, inferred: sizes.is_inferred() },
        }
    }
}

#[derive(Default)]
pub(crate) struct Rest {
    /// The inputs after the first.
    pub inputs: Vec<Part>,
    pub noted: Vec<Noted>,
    /// Why the reading ended early.
    pub unread: Option<InputError>,
    /// A sample's output or the like closes the first input, which then stands whatever follows.
    pub(super) is_closed: bool,
    pub(super) first_note: Option<Place>,
    pub(super) second_input: Option<Place>,
}

impl Rest {
    /// What a reader of the first input alone has left.
    pub(super) fn left(&self, lang: Lang) -> impl Iterator<Item = String> {
        let line = move |line: u64| lang.pick(nth(line), line.to_string());
        let inputs = self.inputs.first().map(|second| left_inputs(lang, second.line, self.inputs.len()));
        let unread = self.unread.as_ref().map(|error| {
            let why = error.message(lang);
            match error.line().map(line) {
                Some(line) => {
                    tr!(lang, "{line} 줄부터는 읽지 못했습니다({why})", "cannot read on from line {line} ({why})")
                }
                None => tr!(lang, "끝까지 읽지 못했습니다({why})", "cannot read to the end ({why})"),
            }
        });
        inputs.into_iter().chain(unread)
    }
}

pub(super) fn left_inputs(lang: Lang, line: u64, inputs: usize) -> String {
    tr!(
        lang,
        "첫 번째 입력만 읽고, {line} 줄부터 있는 입력 {more}는 남겨 두었습니다",
        "read only the first input, and left {more} from line {line} on",
        line = lang.pick(nth(line), line.to_string()),
        more = count(lang, inputs, Text("개", "more input")),
    )
}

/// An input, how it ends, and the answers between its cases. Places and cases count from its own start.
pub(super) type Reading = (Vec<Grid>, Ending, Vec<Noted>);

pub(super) struct Scanner<'a, R> {
    /// It holds all bytes after the first input.
    pub lexer: &'a Lexer<R>,
    pub format: &'a Format,
    pub headings: &'a [Heading],
    pub first: Ending,
    /// Reads the input at the start of some bytes, which begin on the given line.
    pub read_input: fn(Format, &[u8], u64) -> Result<Reading, InputError>,
}

/// The input above a gap.
struct Above {
    ending: Ending,
    cases: Range<u64>,
    unanswered: u64,
}

/// What ends a gap.
enum Next {
    Input(Result<Reading, InputError>),
    /// Numbers that run on from the grid above.
    Surplus,
}

impl<R: Read> Scanner<'_, R> {
    /// Fails if the first input itself has numbers too many. `noted` are the answers between its cases.
    pub(super) fn scan(&self, noted: Vec<Noted>) -> Result<Rest, Fault> {
        let mut rest = Rest { noted, ..Rest::default() };
        let mut above = Above { ending: self.first, cases: 0..self.first.cases, unanswered: 0 };
        loop {
            above.unanswered = rest.noted.last().map_or(0, |noted| noted.case + 1);
            let (lines, next) = self.gap(&above);
            let gap = Gap {
                lines: &lines,
                format: self.format,
                headings: self.headings,
                input: above.cases.clone(),
                unanswered: above.unanswered,
                next: next.as_ref().map(|(line, _)| (line, rest.inputs.len() as u64 + 2)),
            };
            rest.noted.extend(gap.answers());
            let is_first = rest.inputs.is_empty();
            if is_first {
                let has_words = lines.iter().any(|line| line.shape == Shape::Note);
                let has_numbers = lines.iter().any(|line| line.shape != Shape::Note);
                // Numbers under a title that make no input, and no row of this grid, are some kind of output too.
                let is_odd_output = |(line, next): &(Line, Next)| {
                    let is_row = line.shape != Shape::Row || line.words().len() == above.ending.cols;
                    !is_row && matches!(next, Next::Surplus | Next::Input(Err(_)))
                };
                rest.is_closed = has_words && (has_numbers || !rest.noted.is_empty() || next.iter().any(is_odd_output));
                rest.first_note = lines.first().map(|line| line.place);
            }
            let Some((line, next)) = next else { return Ok(rest) };
            let fail =
                |cause: Cause| InputError::new(cause.at(line.place), None, self.lexer.excerpt(line.place), false);
            let reading = match next {
                Next::Surplus if is_first && !rest.is_closed => return Err(above.ending.too_many().at(line.place)),
                Next::Surplus => Err(fail(above.ending.too_many())),
                Next::Input(_) if rest.inputs.len() + 1 == MOST_INPUTS => Err(fail(Cause::TooMuch)),
                Next::Input(reading) => reading,
            };
            rest.second_input.get_or_insert(line.place);
            let (cases, mut ending, noted) = match reading {
                Ok(reading) => reading,
                Err(error) => return Ok(Rest { unread: Some(error), ..rest }),
            };
            let (first_case, start) = (above.cases.end, line.start().offset);
            rest.noted.extend(noted.into_iter().map(|noted| Noted { case: first_case + noted.case, ..noted }));
            rest.inputs.push(Part { line: line.place.line, cases });
            ending.end.offset += start;
            ending.end.line_start += start;
            above = Above { ending, cases: first_case..first_case + ending.cases, ..above };
        }
    }

    /// The notes under an input, and the line that ends them.
    fn gap(&self, above: &Above) -> (Vec<Line>, Option<(Line, Next)>) {
        let Ending { end, cols, is_ragged, .. } = above.ending;
        let (mut notes, mut lines) = (Vec::<Line>::new(), Lines::new(self.lexer.source.from(end.offset), end));
        let (mut has_words, mut has_number, mut listed) = (false, false, 0usize);
        while let Some(line) = lines.next() {
            let is_on_last_row = line.place.line == end.line;
            let touches = notes.is_empty() && !line.after_blank;
            let seen = Seen { line: &line, below: lines.clone(), touches, has_words, has_number };
            let next = match line.shape {
                _ if is_on_last_row && line.words().first().is_some_and(|word| is_digits(word)) => Some(Next::Surplus),
                Shape::Note => None,
                _ if is_on_last_row || is_ragged && notes.is_empty() => Some(Next::Surplus),
                Shape::Row => self.row(&seen, line.words().len(), above),
                Shape::Number if listed > 0 => None,
                Shape::Number => self.number(&seen, above).or_else(|| {
                    listed = 1 + self.loose_numbers(lines.clone());
                    let is_list = list_start(listed, &above.cases, above.unanswered).is_some();
                    (listed > MOST_LOOSE_NUMBERS && !is_list).then(|| self.grid_without_size(&seen, cols + 1, above))
                }),
            };
            if let Some(next) = next {
                return (notes, Some((line, next)));
            }
            listed = listed.saturating_sub(1);
            has_words |= line.shape == Shape::Note;
            has_number |= line.text.contains(|c: char| c.is_ascii_digit());
            notes.extend((notes.len() < MOST_NOTES).then_some(line));
        }
        (notes, None)
    }

    /// `None` for a row that lists the answers.
    fn row(&self, seen: &Seen, width: usize, above: &Above) -> Option<Next> {
        let values: Vec<u64> = seen.line.words().iter().filter_map(|word| word.parse().ok()).collect();
        let could_be_cells = values.iter().all(|&value| value <= self.format.max_value.into());
        let could_be_row = could_be_cells && width == above.ending.cols;
        let is_list = list_start(values.len(), &above.cases, above.unanswered).is_some()
            && (!seen.touches || values.len() < width)
            && !could_be_row
            && seen.below.clone().next().is_none_or(|below| below.shape != Shape::Row);
        (!is_list).then(|| self.grid_without_size(seen, width, above))
    }

    /// A grid without N is a new input only if something parts it from the last.
    fn grid_without_size(&self, seen: &Seen, width: usize, above: &Above) -> Next {
        let is_table = seen.line.text.trim_start().starts_with("[[");
        let is_alone = seen.below.clone().next().is_none_or(|below| below.shape != seen.line.shape);
        let is_parted = seen.has_words || self.first.sizes.is_inferred() && (!seen.touches || is_table);
        let is_stray = is_alone && !is_table && (width == above.ending.cols || width < SHORTEST_INPUT);
        if is_parted && !is_stray { self.input(seen.line) } else { Next::Surplus }
    }

    /// `None` for a number that may be an answer.
    fn number(&self, seen: &Seen, above: &Above) -> Option<Next> {
        let (Seen { line, touches, .. }, Ending { cols, is_unspaced, .. }) = (seen, above.ending);
        let (digits, mut further) = (line.digits()?, seen.below.clone());
        let below = further.next();
        if self.is_size(line, seen.below.clone()) && !(*touches && is_unspaced && digits.len() == cols && cols > 1) {
            // Where the grids have no N, a number that does not fit the next one is the answer to the last.
            let is_answer = below.is_some_and(|row| {
                row.shape == Shape::Row && digits.parse() != Ok(row.words().len()) && (*touches || row.after_blank)
            });
            return (!(is_answer && self.first.sizes.is_inferred())).then(|| self.sized_grid(seen, above));
        }
        let has_twin =
            below.as_ref().is_some_and(|row| !row.after_blank && row.digits().map(str::len) == Some(digits.len()));
        let is_row = is_unspaced && (digits.len() == cols || has_twin) || digits.starts_with('0');
        if self.format.single_digits() && digits.len() > 1 && is_row {
            return Some(self.grid_without_size(seen, digits.len(), above));
        }
        if let Some(size) = below.as_ref().filter(|size| self.format.many_cases && self.is_size(size, further)) {
            let is_expected = self.first.has_count || seen.has_number && !seen.has_words;
            if self.first.has_count || !size.after_blank && !touches {
                let count = self.input(line);
                if matches!(count, Next::Input(Ok(_))) || is_expected && !size.after_blank {
                    return Some(count);
                }
            }
        }
        // Right under the only grid, a last number may as well be a row that was cut short.
        let could_be_cell = digits.parse().is_ok_and(|value: u32| value <= self.format.max_value);
        let is_only = below.is_none() && above.cases.start == 0;
        (*touches && could_be_cell && (cols == 1 || is_only)).then_some(Next::Surplus)
    }

    /// A grid with N but no T, with nothing between it and an input that has a T, is a case too many.
    fn sized_grid(&self, seen: &Seen, above: &Above) -> Next {
        if above.ending.has_count && !seen.has_words && !seen.has_number {
            Next::Surplus
        } else {
            self.input(seen.line)
        }
    }

    /// Whether a line is the N of a grid below it.
    fn is_size(&self, line: &Line, mut below: Lines) -> bool {
        let (Some(size), Some(first)) = (line.digits(), below.next()) else { return false };
        let Some(row) = first.digits() else { return first.shape == Shape::Row && !size.starts_with('0') };
        let second = below.next();
        if size == "1" {
            let is_cell = self.format.start_marker.is_none_or(|marker| row.parse() == Ok(marker));
            return is_cell && !first.after_blank && second.is_none_or(|second| second.shape != Shape::Row);
        }
        let has_second_row = second.is_some_and(|second| second.digits().is_some_and(|row| row.len() > 1));
        self.format.single_digits() && size.parse() == Ok(row.len()) && has_second_row
    }

    /// How many numbers follow, each right under the last, before any that starts an input.
    fn loose_numbers(&self, mut lines: Lines) -> usize {
        let mut count = 0;
        while lines.next().is_some_and(|line| {
            let mut further = lines.clone();
            let is_count = self.format.many_cases && further.next().is_some_and(|size| self.is_size(&size, further));
            line.shape == Shape::Number && !line.after_blank && !is_count && !self.is_size(&line, lines.clone())
        }) {
            count += 1;
        }
        count
    }

    fn input(&self, line: &Line) -> Next {
        Next::Input((self.read_input)(*self.format, self.lexer.source.from(line.start().offset), line.place.line))
    }
}

/// A line, with what stands between it and the grid above.
struct Seen<'a> {
    line: &'a Line,
    below: Lines<'a>,
    /// Nothing does, not even a blank line.
    touches: bool,
    has_words: bool,
    has_number: bool,
}

/// The notes between two cases of one input, and the next case's first line. `lines` starts after a grid.
pub(super) fn between_cases(mut lines: Lines) -> Option<(Vec<Line>, Line)> {
    let mut notes = vec![lines.next().filter(|line| line.shape == Shape::Note)?];
    loop {
        let line = lines.next()?;
        let below = lines.clone().next()?;
        match line.shape {
            Shape::Note => notes.push(line),
            Shape::Number if below.shape == Shape::Note || below.shape == Shape::Number && below.after_blank => {
                notes.push(line)
            }
            _ => return Some((notes, line)),
        }
    }
}
