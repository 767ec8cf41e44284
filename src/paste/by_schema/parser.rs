//! Lines to one case, item by item.

use super::misfit::{Misfit, Part};
use super::places::{Places, RowPlaces};
use super::{Entry, values};
use crate::grid::Pos;
use crate::paste::Place;
use crate::paste::error::{Cause, Fault};
use crate::paste::lexer::{Border, Lexer, Token};
use crate::paste::quirks::Quirk;
use crate::schema::{Board, Case, Cells, Field, Item, Record, Role, Schema};
use std::collections::VecDeque;
use std::io::Read;

/// The most words of a line, which puts an end to an endless one.
const LONGEST_LINE: usize = 20_000;

/// Never empty.
pub(super) type Line = Vec<Token>;

pub(super) struct Parser<'a, R> {
    pub schema: &'static Schema,
    pub lexer: &'a mut Lexer<R>,
    /// Lines that were read ahead, and the index of the next. With these, nothing more comes from the lexer.
    pub ahead: Option<(Vec<Line>, usize)>,
    /// The words that are left of an input on one line.
    one_line: Option<VecDeque<Token>>,
    /// The last word that was taken.
    pub last: Place,
    /// How the input under way differs from the tidy form. They count only once it is read.
    quirks: Vec<(Quirk, Place)>,
}

/// What is known of the case under way.
struct Draft {
    case: Case,
    places: Places,
    rows: usize,
    cols: (usize, &'static str),
    named: Vec<(&'static str, i32)>,
}

impl<'a, R: Read> Parser<'a, R> {
    pub(super) fn new(schema: &'static Schema, lexer: &'a mut Lexer<R>) -> Self {
        Self { schema, lexer, ahead: None, one_line: None, last: Place::START, quirks: Vec::new() }
    }

    /// A closing or opening bracket ends a line too, so that a list of lists reads as rows.
    pub(super) fn next_line(&mut self) -> Result<Option<Line>, Fault> {
        if let Some((lines, next)) = &mut self.ahead {
            return Ok(lines.get(*next).cloned().inspect(|_| *next += 1));
        }
        let mut line = Line::new();
        while line.last().is_none_or(|last| last.followed_by == Border::Token) {
            let Some(token) = self.lexer.next()? else { break };
            if line.len() == LONGEST_LINE {
                return Err(Cause::LongLine(LONGEST_LINE).at(token.place));
            }
            line.push(token);
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    pub(super) fn input(&mut self) -> Result<Entry, Fault> {
        self.quirks.clear();
        let first = self.next_line()?.ok_or(Fault::nowhere(Cause::Empty))?;
        let (start, found) = (first[0].place, first.len());
        let part = self.schema.items.iter().find_map(|item| part_of(item, 1, 1)).unwrap_or(Part::Line(String::new()));
        let entry = if found <= part.width() {
            self.items(Some(first), start)
        } else {
            self.quirks.push((Quirk::AllOnOneLine, start));
            self.one_line = Some(first.into());
            let (entry, left) = (self.items(None, start), self.one_line.take().unwrap_or_default());
            let entry =
                entry.and_then(|entry| left.front().map_or(Ok(entry), |extra| Err(Misfit::Extra.at(extra.place))));
            // With more lines below it, a long first line is more likely a slip than a whole input.
            match entry.is_err() && !self.lexer.is_terminal && self.next_line()?.is_some() {
                true => Err(Misfit::Length { found, part }.at(start)),
                false => entry,
            }
        }?;
        self.quirks.drain(..).for_each(|(quirk, place)| self.lexer.note(quirk, place));
        Ok(entry)
    }

    /// `first` is the first line, unless the input is all on one.
    fn items(&mut self, mut first: Option<Line>, start: Place) -> Result<Entry, Fault> {
        let side = self.schema.fixed_side().unwrap_or(1);
        let (case, places) = (Case::new(Board::filled(1, 1, 0)), Places::new(start));
        let mut draft = Draft { case, places, rows: side, cols: (side, ""), named: Vec::new() };
        for item in self.schema.items {
            match *item {
                Item::Line(fields) => self.line(fields, first.take(), &mut draft)?,
                Item::Board(ref cells) => self.board(cells, &mut draft)?,
                Item::Records { count, per_line, fields } => {
                    let value =
                        |name: &str| draft.named.iter().find(|known| known.0 == name).map_or(0, |known| known.1);
                    let lines = count.get(value) as usize / per_line;
                    let (mut records, mut places) = (Vec::new(), Vec::new());
                    for part in (1..=lines).filter_map(|line| part_of(item, line, lines)) {
                        let words = self.words(&part, first.take())?;
                        for words in words.chunks(words.len() / per_line) {
                            records.push(self.record(fields, words, &mut draft)?);
                            places.push(words[0].place);
                        }
                    }
                    draft.case.lists.push(records);
                    draft.places.records.push(places);
                }
                Item::FixedSide(_) => {}
            }
        }
        let Draft { mut case, places, rows, cols, .. } = draft;
        if self.schema.cells().is_none() {
            case.board = Board::filled(rows, cols.0, 0);
        }
        match self.schema.fatal_breach(&case) {
            Some((promise, spot)) => Err(Misfit::Broken(promise).at(places.of(spot, &case.board))),
            None => Ok(Entry { case, noted: None, places }),
        }
    }

    fn line(&mut self, fields: &'static [Field], line: Option<Line>, draft: &mut Draft) -> Result<(), Fault> {
        let words = self.words(&Part::Line(names(fields)), line)?;
        let Record { numbers, cells } = self.record(fields, &words, draft)?;
        draft.case.head.numbers.extend(numbers);
        draft.case.head.cells.extend(cells);
        let mut at = 0;
        for field in fields {
            draft.places.fields.push((field.name, words[at].place));
            draft.places.head_cell = draft.places.head_cell.or((field.width() == 2).then_some(words[at].place));
            at += field.width();
        }
        Ok(())
    }

    /// The next line's words, or as many of an input on one line.
    fn take(&mut self, part: &Part, count: usize) -> Result<Line, Fault> {
        let line = match &mut self.one_line {
            Some(words) => (words.len() >= count).then(|| words.drain(..count).collect()),
            None => self.next_line()?,
        };
        let line = line.ok_or_else(|| Misfit::Missing(part.clone()).at(self.last))?;
        self.last = line.last().map_or(self.last, |last| last.place);
        Ok(line)
    }

    /// Exactly the words of `part`, from `line` if that is already read.
    fn words(&mut self, part: &Part, line: Option<Line>) -> Result<Line, Fault> {
        let words = line.map_or_else(|| self.take(part, part.width()), Ok)?;
        self.last = words[words.len() - 1].place;
        match words.len() {
            found if found == part.width() => Ok(words),
            found => Err(Misfit::Length { found, part: part.clone() }.at(words[0].place)),
        }
    }

    /// Sizes and counts go into the draft, and the other fields into the record.
    fn record(&mut self, fields: &'static [Field], mut words: &[Token], draft: &mut Draft) -> Result<Record, Fault> {
        let mut record = Record::default();
        self.note_leading_zeros(words);
        for field in fields {
            let own;
            (own, words) = words.split_at(field.width());
            let Token { text, place, .. } = &own[0];
            let number = match field.role {
                Role::Cell(first) => {
                    let (row, col) =
                        (index(&own[0], first, draft.rows, true)?, index(&own[1], first, draft.cols.0, false)?);
                    record.cells.push(Pos::new(row, col));
                    continue;
                }
                Role::Letter(letters) => values::letter(text, *place, letters)?,
                _ => values::number(text, *place, Some(field.name), &field.readable)?,
            };
            match field.role {
                Role::Rows => draft.rows = number as usize,
                Role::Cols => draft.cols = (number as usize, field.name),
                Role::Side => (draft.rows, draft.cols) = (number as usize, (number as usize, field.name)),
                Role::Count => draft.named.push((field.name, number)),
                _ => record.numbers.push(number),
            }
        }
        Ok(record)
    }

    fn note_leading_zeros(&mut self, words: &[Token]) {
        self.quirks
            .extend(words.iter().filter(|word| word.has_leading_zero()).map(|word| (Quirk::LeadingZero, word.place)));
    }

    fn board(&mut self, cells: &'static Cells, draft: &mut Draft) -> Result<(), Fault> {
        let (rows, (cols, cols_name)) = (draft.rows, draft.cols);
        let (mut all, mut row) = (Vec::with_capacity(rows * cols), Vec::with_capacity(cols));
        for number in 1..=rows {
            row.clear();
            let is_direct = self.ahead.is_none() && self.one_line.is_none();
            let tidy =
                is_direct.then(|| self.lexer.tidy_line(cols, |bytes| values::tidy_row(bytes, cells, cols, &mut row)));
            let places = match tidy.flatten() {
                Some(place) => {
                    self.last = place;
                    if cells.is_packed { RowPlaces::Packed(place) } else { RowPlaces::Tidy(place) }
                }
                None => self.row(cells, Part::Row { row: number, rows, cols, cols_name }, &mut row)?,
            };
            draft.places.rows.push(places);
            all.extend_from_slice(&row);
        }
        draft.case.board = Board::from_cells(cols, all);
        Ok(())
    }

    /// A row has a space between every two cells, or none at all where each cell is one character.
    fn row(&mut self, cells: &'static Cells, part: Part, row: &mut Vec<i32>) -> Result<RowPlaces, Fault> {
        let is_packed = |word: &Token| !cells.are_amounts() && values::unpacked(&word.text).len() > 1;
        let next = self.one_line.as_ref().and_then(VecDeque::front);
        let words = self.take(&part, if next.is_some_and(is_packed) { 1 } else { part.width() })?;
        let (start, is_unspaced) = (words[0].place, words.len() == 1 && is_packed(&words[0]));
        let pieces: Vec<(&str, Place)> = if is_unspaced {
            let (pieces, count) = (values::unpacked(&words[0].text), words[0].text.chars().count());
            let firsts = pieces.iter().scan(0, |at, piece| Some(std::mem::replace(at, *at + piece.chars().count())));
            pieces.iter().copied().zip(firsts.map(|at| start.part(at, count))).collect()
        } else {
            // Where a cell is one digit, `01` may as well be two cells.
            if let Some(word) = words.iter().find(|word| !cells.are_amounts() && word.has_leading_zero()) {
                let (text, range) = (values::shown(&word.text), cells.readable.clone());
                return Err(Misfit::Range { name: None, text, range }.at(word.place));
            }
            self.note_leading_zeros(&words);
            words.iter().map(|word| (&*word.text, word.place)).collect()
        };
        *row = pieces.iter().map(|&(text, place)| values::cell(text, place, cells)).collect::<Result<_, _>>()?;
        if row.len() != part.width() {
            return Err(Misfit::Length { found: row.len(), part }.at(start));
        }
        if row.len() > 1 && is_unspaced != cells.is_packed {
            self.quirks.push((if is_unspaced { Quirk::Unspaced } else { Quirk::Spaced }, start));
        }
        Ok(RowPlaces::Each(pieces.iter().map(|piece| piece.1).collect()))
    }
}

fn names(fields: &[Field]) -> String {
    fields.iter().map(|field| field.name).collect::<Vec<_>>().join(" ")
}

/// One line of an item that has fields.
fn part_of(item: &Item, line: usize, lines: usize) -> Option<Part> {
    match *item {
        Item::Line(fields) => Some(Part::Line(names(fields))),
        Item::Records { per_line, fields, .. } => {
            Some(Part::Records { names: vec![names(fields); per_line].join(" "), line, lines })
        }
        Item::Board(_) | Item::FixedSide(_) => None,
    }
}

/// A row or a column that is written counting from `first`.
fn index(word: &Token, first: usize, size: usize, is_row: bool) -> Result<usize, Fault> {
    let range = first as i32..=(first + size) as i32 - 1;
    match values::number(&word.text, word.place, None, &range) {
        Ok(number) => Ok(number as usize - first),
        Err(Fault { cause: Cause::Misfit(_), .. }) => {
            Err(Misfit::OffBoard { text: values::shown(&word.text), range, is_row }.at(word.place))
        }
        Err(fault) => Err(fault),
    }
}
