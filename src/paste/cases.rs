//! Grids to cases: settles on a layout with the first case, then streams the rest.

mod sequel;

use super::error::{Cause, Fault, InputError};
use super::layout::{Layout, stands_alone};
use super::lexer::Lexer;
use super::quirks::{Quirk, Quirks, Sighting};
use super::rest::Rest;
use super::rows::{RowReader, Sizes};
use super::source::Source;
use super::surround::Heading;
use super::{Place, surround};
use crate::grid::Grid;
use crate::lang::Lang;
use crate::schema::{Format, Limits};
use encoding_rs::Encoding;
use sequel::Sequel;
use std::collections::VecDeque;
use std::io::Read;

/// How far a one-line input is read ahead.
const HELD_CELLS: usize = 1 << 20;
/// The cases of an input, read one at a time. It ends after the first error.
///
/// The input is UTF-8 unless a byte-order mark says otherwise. It may have any line ends, spacing,
/// commas or brackets, a title above and a sample output or other notes below; words may be in another
/// encoding, such as CP949. T may be left out above a single case, and N above a square grid.
/// Of several samples with their outputs, only the first is given out, and [`Self::note`] says so.
///
/// ```
/// use gridrun::{Lang, Problem};
///
/// let mut cases = Problem::SHARK.read("Sample Input\n0 1\n9 0\n".as_bytes());
/// let grid = cases.next().expect("one case")?;
/// assert_eq!(Problem::SHARK.solve(&grid)?, Some(2));
/// assert!(cases.next().is_none());
/// assert!(cases.note(Lang::En).is_some_and(|note| note.contains("N is left out")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Cases<R> {
    lexer: Lexer<R>,
    format: Format,
    limits: Option<&'static Limits>,
    /// At a terminal: tells whether more of a paste is on its way.
    terminal: Option<fn() -> bool>,
    layout: Option<Layout>,
    total: u64,
    done: u64,
    /// Where the last grid ended.
    last_end: Place,
    last_cols: usize,
    first_line: u64,
    headings: Vec<Heading>,
    /// Whether there was a note after the first case, as there may then be after each.
    has_notes: bool,
    sequel: Sequel,
    rest: Rest,
    has_read_rest: bool,
    /// Cases that were read ahead.
    held: VecDeque<Result<Grid, InputError>>,
    ended: bool,
}

impl<R: Read> Cases<R> {
    pub(crate) fn new(format: Format, reader: R, encoding: Option<&'static Encoding>) -> Self {
        Self {
            lexer: Lexer::new(Source::new(reader, encoding)),
            format,
            limits: None,
            terminal: None,
            layout: None,
            total: 1,
            done: 0,
            last_end: Place::START,
            last_cols: 0,
            first_line: 1,
            headings: Vec::new(),
            has_notes: false,
            sequel: Sequel::Samples,
            rest: Rest::default(),
            has_read_rest: false,
            held: VecDeque::new(),
            ended: false,
        }
    }

    /// Gives only the error that a problem has no grids to read.
    pub(crate) fn of_no_grids(reader: R) -> Self {
        let format = Format { many_cases: false, max_value: 0, start_marker: None, no_answer: "" };
        let error = InputError::new(Fault::nowhere(Cause::NoGrid), None, None, false);
        Self { held: VecDeque::from([Err(error)]), ended: true, ..Self::new(format, reader, None) }
    }

    /// Records every quirk, and every place outside `limits`.
    pub(crate) fn check_against(&mut self, limits: &'static Limits) {
        self.limits = Some(limits);
    }

    /// Never waits for input beyond the declared size.
    pub(crate) fn at_terminal(mut self, input_is_waiting: fn() -> bool) -> Self {
        self.lexer.is_terminal = true;
        Self { terminal: Some(input_is_waiting), ..self }
    }

    /// Takes any list of inputs. The caller must look at the [`Self::rest`], or show the [`Self::note`].
    pub(crate) fn among_others(self) -> Self {
        Self { sequel: Sequel::Inputs, ..self }
    }

    /// What follows the last case, once that is read.
    pub(crate) fn rest(&mut self) -> &mut Rest {
        &mut self.rest
    }

    /// Where the data starts, once the first case is read.
    pub(crate) fn first_line(&self) -> u64 {
        self.first_line
    }

    /// One line on what was skipped or inferred so far, if anything.
    pub fn note(&self, lang: Lang) -> Option<String> {
        let actions: Vec<String> = self.quirks().actions(lang).chain(self.rest.left(lang)).collect();
        (!actions.is_empty()).then(|| actions.join(lang.pick(". ", "; ")))
    }

    pub(crate) fn quirks(&self) -> &Quirks {
        self.lexer.quirks()
    }

    /// Hands the quirks over, so that they make no note any more.
    pub(crate) fn take_quirks(&mut self) -> Vec<Sighting> {
        self.lexer.take_quirks().sightings().to_vec()
    }

    pub(crate) fn has_unread(&self) -> bool {
        self.lexer.has_unread()
    }

    /// Reads every case now, to give them out later. Tells whether all were sound.
    pub(crate) fn read_all(&mut self) -> bool {
        self.held = self.by_ref().collect();
        self.held.iter().all(Result::is_ok)
    }

    /// T, once the first case is read.
    pub(crate) fn total(&self) -> u64 {
        self.total
    }

    /// The short cut from one tidy case to the next. It is inlined all the way into the caller's loop,
    /// since copying a tiny grid from call to call shows in the benchmark.
    #[inline(always)]
    fn tidy_case(&mut self) -> Option<Grid> {
        self.layout.filter(|&layout| self.may_be_tidy(layout) && self.done < self.total)?;
        let grid = self.lexer.tidy_case(&self.format)?;
        (self.last_end, self.last_cols, self.done) = (self.lexer.place(), grid.cols(), self.done + 1);
        Some(grid)
    }

    fn may_be_tidy(&self, layout: Layout) -> bool {
        let is_plain = layout.has_count && layout.sizes == Sizes::Declared;
        is_plain && self.limits.is_none() && !self.quirks().has(Quirk::Unspaced)
    }

    #[inline(never)]
    fn any_case(&mut self) -> Option<Result<Grid, InputError>> {
        let mut case = match self.layout {
            None => self.first_case(),
            Some(layout) => self.later_case(layout).map_err(|fault| self.error(fault)),
        };
        if self.rest.unread.is_some() && !self.rest.is_closed && case.is_ok() {
            case = self.rest.unread.take().map_or(case, Err);
        }
        if let Some(failure) = self.lexer.source.failure.take() {
            case = Err(self.error(Fault::nowhere(Cause::Io(failure))));
        }
        self.ended = !matches!(case, Ok(Some(_)));
        case.transpose()
    }

    fn first_case(&mut self) -> Result<Option<Grid>, InputError> {
        self.headings = surround::skip_titles(&mut self.lexer, "").map_err(|fault| self.error(fault))?;
        let first = self.lexer.peek().map(Option::<&_>::cloned);
        let first =
            first.and_then(|first| first.ok_or(Fault::nowhere(Cause::Empty))).map_err(|fault| self.error(fault))?;
        let start = self.lexer.checkpoint();
        self.first_line = first.place.line;
        // The first layout whose sizes stand where it expects them has the say on what is wrong.
        let mut first_error = None;
        for layout in Layout::candidates(&self.format) {
            if first_error.is_some() && layout.sizes == Sizes::OneLine || !self.lexer.rewind(&start) {
                break;
            }
            match self.try_layout(layout, first.place) {
                Ok(Some(grid)) => {
                    self.layout = Some(layout);
                    if layout.sizes == Sizes::OneLine {
                        self.read_ahead(layout).map_err(|fault| self.error(fault))?;
                    }
                    return Ok(grid);
                }
                Ok(None) => {}
                Err(fault) => first_error = first_error.or_else(|| Some(self.error(fault))),
            }
            (self.done, self.rest, self.has_read_rest, self.has_notes) = (0, Rest::default(), false, false);
        }
        Err(first_error.unwrap_or_else(|| self.error(Cause::SizeExpected.at(first.place))))
    }

    /// On one line, a lost number shifts its case and shows only in a later one, so none is given out before that.
    fn read_ahead(&mut self, layout: Layout) -> Result<(), Fault> {
        let mut cells = 0;
        while cells < HELD_CELLS && self.done < self.total {
            let Some(grid) = self.later_case(layout)? else { break };
            cells += grid.cells().len() + 16;
            self.held.push_back(Ok(grid));
        }
        Ok(())
    }

    /// `None` when the sizes are not laid out so; `Some(None)` for an input of no cases.
    fn try_layout(&mut self, layout: Layout, start: Place) -> Result<Option<Option<Grid>>, Fault> {
        self.lexer.blank_line_ends = self.terminal.is_some() && layout.sizes != Sizes::Declared && !layout.has_count;
        self.total = 1;
        if layout.has_count {
            let Some(count) = layout.count(&mut self.lexer)? else { return Ok(None) };
            self.total = count.number.unwrap_or_default();
            if self.limits.is_some_and(|limits| !limits.cases.contains(&self.total)) {
                self.lexer.note(Quirk::Count, count.place);
            }
            // In a list, a 0 is an answer or a row of zeros.
            if self.total == 0 && self.sequel == Sequel::Unchecked {
                return Ok(None);
            }
            if self.total == 0 {
                self.last_end = self.lexer.place();
                let is_whole = self.terminal.is_some() && !self.has_unread() || surround::at_end(&mut self.lexer)?;
                let surplus = if is_whole && self.terminal.is_none() { self.read_rest(layout)? } else { None };
                return surplus.map_or(Ok(is_whole.then_some(None)), Err);
            }
            if layout.sizes == Sizes::Declared && surround::at_end(&mut self.lexer)? {
                return Err(self.missing_cases(start));
            }
        } else if self.format.many_cases {
            self.lexer.note(Quirk::CountLeftOut, start);
        }
        let Some(grid) = self.case(layout)? else { return Ok(None) };
        // Without sizes, a T is believed only if a second case bears it out.
        if layout.sizes.is_inferred() && self.total > 1 && surround::at_end(&mut self.lexer)? {
            return Ok(None);
        }
        Ok(Some(Some(grid)))
    }

    fn later_case(&mut self, layout: Layout) -> Result<Option<Grid>, Fault> {
        if self.done == self.total && self.stops_at_size(layout) {
            return Ok(None);
        }
        if self.done == self.total && self.terminal.is_none() {
            let fault = self.read_rest(layout)?.and_then(|fault| fault.place);
            return fault.map_or(Ok(None), |place| Err(Cause::ExtraCases { wanted: self.total }.at(place)));
        }
        match (surround::at_end(&mut self.lexer)?, self.done < self.total) {
            (true, false) => Ok(None),
            (true, true) => Err(self.missing_cases(self.last_end)),
            (false, more) => {
                let place = self.next_place()?;
                if !more {
                    return Err(Cause::ExtraCases { wanted: self.total }.at(place));
                }
                self.case(layout)?.ok_or(Cause::SizeExpected.at(place)).map(Some)
            }
        }
    }

    fn case(&mut self, layout: Layout) -> Result<Option<Grid>, Fault> {
        let start = self.next_place()?;
        let terminal = self.terminal;
        let more_is_coming = |lexer: &Lexer<R>| lexer.has_unread() || terminal.is_none_or(|waiting| waiting());
        let size = layout.size(&mut self.lexer, &self.format, more_is_coming)?;
        size.map(|size| self.grid(layout, size, start)).transpose()
    }

    fn grid(&mut self, layout: Layout, size: usize, start: Place) -> Result<Grid, Fault> {
        if self.limits.is_some_and(|limits| !limits.size.contains(&size)) {
            self.lexer.note(Quirk::Size, start);
        }
        self.lexer.blank_line_ends |=
            self.terminal.is_some() && layout.sizes.is_inferred() && self.done + 1 == self.total;
        let reader = RowReader {
            lexer: &mut self.lexer,
            format: &self.format,
            limits: self.limits,
            sizes: layout.sizes,
            rows: size,
            cols: size,
            start,
        };
        let (grid, suspect) = reader.grid()?;
        (self.last_end, self.last_cols) = (self.lexer.place(), size);
        // Looking past the grid would close the short cut to the next case.
        if !(self.may_be_tidy(layout) && self.lexer.is_at_tidy_size())
            && let Some(extra) = self.extra_rows(layout)?
        {
            return Err(suspect.map_or(extra, |suspect| *suspect));
        }
        // In a list, a short row would swallow the answer noted under it.
        let is_listed = self.sequel == Sequel::Unchecked || self.rest.second_input.is_some() && !self.rest.is_closed;
        if let Some(suspect) = suspect.filter(|_| is_listed) {
            return Err(*suspect);
        }
        self.done += 1;
        Ok(grid)
    }

    /// Looks past a grid, so that one with too many rows gets no answer.
    fn extra_rows(&mut self, layout: Layout) -> Result<Option<Fault>, Fault> {
        let is_last = self.done + 1 == self.total;
        if is_last && self.stops_at_size(layout) {
            return Ok(None);
        }
        if self.terminal.is_none() && self.lexer.peek()?.is_some_and(|next| next.number.is_none()) {
            if is_last {
                return self.read_rest(layout);
            }
            self.skip_notes();
        }
        if surround::at_end(&mut self.lexer)? {
            return Ok(None);
        }
        let (unspaced, wanted) = (self.quirks().has(Quirk::Unspaced), self.last_cols);
        let Some(next) = self.lexer.peek()? else { return Ok(None) };
        let starts_case = layout.has_count
            && match layout.sizes {
                Sizes::Declared => stands_alone(next) && !(unspaced && next.text.len() == wanted),
                Sizes::OneLine => !is_last && !next.after_newline,
                Sizes::FirstList | Sizes::FirstLine => !is_last && (unspaced || !stands_alone(next)),
            };
        let place = next.place;
        match starts_case {
            true => Ok(None),
            false if is_last && self.terminal.is_none() => self.read_rest(layout),
            false => Ok(Some(self.ending(layout).too_many().at(place))),
        }
    }

    /// At a terminal the answer comes as soon as the declared size is read.
    fn stops_at_size(&self, layout: Layout) -> bool {
        let line_has_ended = self.lexer.at_line_end();
        let has_size = layout.sizes == Sizes::Declared || layout.sizes == Sizes::OneLine && line_has_ended;
        self.terminal.is_some() && has_size || self.sequel == Sequel::Unchecked
    }

    fn next_place(&mut self) -> Result<Place, Fault> {
        let here = self.lexer.place();
        Ok(self.lexer.peek()?.map_or(here, |token| token.place))
    }

    fn missing_cases(&self, place: Place) -> Fault {
        Cause::MissingCases { found: self.done, wanted: self.total }.at(place)
    }

    fn error(&self, fault: Fault) -> InputError {
        let is_numbered = self.sequel != Sequel::Unchecked || self.total > 1;
        let in_case = fault.place.is_some() && self.done < self.total && is_numbered;
        let excerpt = fault.place.and_then(|place| self.lexer.excerpt(place));
        InputError::new(fault, in_case.then_some(self.done + 1), excerpt, self.quirks().has(Quirk::Undecodable))
    }
}

impl<R: Read> Iterator for Cases<R> {
    type Item = Result<Grid, InputError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.ended || !self.held.is_empty() {
            return self.held.pop_front();
        }
        match self.tidy_case() {
            Some(grid) => Some(Ok(grid)),
            None => self.any_case(),
        }
    }
}

impl<R> std::fmt::Debug for Cases<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Cases").field("read", &self.done).finish_non_exhaustive()
    }
}
