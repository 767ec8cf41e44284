//! Characters to numbers and words, each with its place and what borders it.

use super::chars::{self, Class};
use super::error::{Cause, Excerpt, Fault};
use super::quirks::{Quirk, Quirks};
use super::source::Source;
use super::{Place, tidy};
use crate::grid::{Grid, MAX_SIZE};
use crate::schema::Format;
use std::io::Read;

/// The limit on a token is longer than any row without spaces, so that an endless number is refused at once.
const LONGEST_TOKEN: usize = MAX_SIZE + 48;

/// The most bytes of one character in UTF-8.
const LONGEST_CHAR: usize = 4;

/// What comes after a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Border {
    Token,
    Line,
    Bracket,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    /// The characters, with full-width digits narrowed.
    pub text: String,
    /// `None` for a word. A number too large for this is `u64::MAX`.
    pub number: Option<u64>,
    pub place: Place,
    pub in_brackets: bool,
    pub after_bracket: bool,
    pub after_newline: bool,
    pub followed_by: Border,
    /// A closing bracket follows, as in a heading's `1)`.
    pub before_closing: bool,
}

impl Token {
    pub(super) fn has_leading_zero(&self) -> bool {
        self.text.len() > 1 && self.text.starts_with('0')
    }
}

/// All of the lexer's state but the bytes, so that a copy can take it back to an earlier place.
#[derive(Clone)]
pub(super) struct Cursor {
    place: Place,
    depth: u32,
    peeked: Option<Token>,
    /// The data has ended, whatever else the input holds.
    stopped: bool,
    quirks: Quirks,
}

pub(super) struct Lexer<R> {
    pub source: Source<R>,
    cursor: Cursor,
    /// At a terminal, a blank line ends an input that has no size.
    pub blank_line_ends: bool,
    /// Looking ahead would wait for the user.
    pub is_terminal: bool,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(source: Source<R>) -> Self {
        let cursor = Cursor { place: Place::START, depth: 0, peeked: None, stopped: false, quirks: Quirks::default() };
        Self { source, cursor, blank_line_ends: false, is_terminal: false }
    }

    pub(super) fn place(&self) -> Place {
        self.cursor.place
    }

    pub(super) fn quirks(&self) -> &Quirks {
        &self.cursor.quirks
    }

    pub(super) fn take_quirks(&mut self) -> Quirks {
        std::mem::take(&mut self.cursor.quirks)
    }

    pub(super) fn note(&mut self, quirk: Quirk, place: Place) {
        self.cursor.quirks.add(quirk, place);
    }

    pub(super) fn checkpoint(&self) -> Cursor {
        self.cursor.clone()
    }

    /// False when the bytes from there are no longer held.
    pub(super) fn rewind(&mut self, to: &Cursor) -> bool {
        let held = self.source.holds(to.place.offset);
        if held {
            self.cursor = to.clone();
        }
        held
    }

    /// Goes on at the start of a line whose bytes are held.
    pub(super) fn jump(&mut self, line: Place) {
        self.cursor = Cursor { place: line, depth: 0, peeked: None, stopped: false, quirks: self.take_quirks() };
    }

    /// Whether a number or a word has arrived and is still unread.
    pub(super) fn has_unread(&self) -> bool {
        self.cursor.peeked.is_some()
            || self
                .source
                .from(self.cursor.place.offset)
                .iter()
                .any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
    }

    pub(super) fn at_line_end(&self) -> bool {
        let ahead = self.source.from(self.cursor.place.offset);
        self.cursor.peeked.is_none() && matches!(ahead.first(), None | Some(b'\n' | b'\r' | b']' | b'}' | b')'))
    }

    pub(super) fn stop(&mut self) {
        self.cursor.stopped = true;
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.cursor.stopped
    }

    pub(super) fn peek(&mut self) -> Result<Option<&Token>, Fault> {
        self.cursor.peeked = self.next()?;
        Ok(self.cursor.peeked.as_ref())
    }

    pub(super) fn next(&mut self) -> Result<Option<Token>, Fault> {
        if let Some(token) = self.cursor.peeked.take() {
            return Ok(Some(token));
        }
        let (mut after_bracket, mut blank) = (false, None);
        let mut after_newline = self.cursor.place.column == 1;
        let mut line_is_blank = after_newline;
        loop {
            let place = self.cursor.place;
            let Some((c, length)) = self.peek_char() else {
                match blank {
                    Some(blank) => self.note(Quirk::TrailingSpace, blank),
                    None if place.column > 1 => self.note(Quirk::NoFinalNewline, place),
                    None => {}
                }
                self.stop();
                return Ok(None);
            };
            match chars::classify(c) {
                Class::Content => break,
                Class::Space | Class::Punctuation => self.skip_gap(false),
                Class::Newline if line_is_blank && self.blank_line_ends => {
                    self.stop();
                    return Ok(None);
                }
                Class::Newline => {
                    blank = blank.or(line_is_blank.then_some(place));
                    (after_newline, line_is_blank) = (true, true);
                    self.pass_newline(c, length);
                }
                bracket => {
                    let change = if bracket == Class::Open { 1 } else { -1 };
                    self.cursor.depth = self.cursor.depth.saturating_add_signed(change);
                    (after_bracket, line_is_blank) = (true, false);
                    self.note(Quirk::Punctuation, place);
                    self.advance(length);
                }
            }
        }
        if let Some(blank) = blank {
            self.note(Quirk::BlankLine, blank);
        }
        self.token(after_bracket, after_newline).map(Some)
    }

    fn token(&mut self, after_bracket: bool, after_newline: bool) -> Result<Token, Fault> {
        let mut place = self.cursor.place;
        let mut text = String::new();
        while let Some((c, length)) = self.peek_char().filter(|&(c, _)| chars::classify(c) == Class::Content) {
            if c.is_control() && c != '\u{1b}' {
                return Err(Fault::nowhere(Cause::Binary));
            }
            let narrowed = chars::narrow_digit(c);
            if narrowed.is_some() {
                self.note(Quirk::FullWidth, self.cursor.place);
            }
            text.push(narrowed.unwrap_or(c));
            self.advance(length);
            place.length += length;
            if text.len() > LONGEST_TOKEN {
                return Err(Cause::Endless.at(place));
            }
        }
        self.skip_gap(true);
        let next = self.peek_char().map(|(c, _)| chars::classify(c));
        let followed_by = match next {
            None | Some(Class::Newline) => Border::Line,
            Some(Class::Open | Class::Close) => Border::Bracket,
            Some(_) => Border::Token,
        };
        let number = text.bytes().all(|b| b.is_ascii_digit()).then(|| text.parse().unwrap_or(u64::MAX));
        let (in_brackets, before_closing) = (self.cursor.depth > 0, next == Some(Class::Close));
        Ok(Token { text, number, place, in_brackets, after_bracket, after_newline, followed_by, before_closing })
    }

    /// Skips spaces and punctuation, but never past the end of the line, where a terminal would wait.
    fn skip_gap(&mut self, after_token: bool) {
        let start = self.cursor.place;
        let (mut spaces, mut odd) = (0u64, None);
        let ends_line = loop {
            let Some((c, length)) = self.peek_char() else { break true };
            let quirk = match chars::classify(c) {
                Class::Space if c == ' ' => None,
                Class::Space if c == '\u{feff}' => Some(Quirk::ByteOrderMark),
                Class::Space => Some(Quirk::Spacing),
                Class::Punctuation => Some(Quirk::Punctuation),
                class => break class == Class::Newline,
            };
            odd = odd.or(quirk.map(|quirk| (quirk, self.cursor.place)));
            spaces += 1;
            self.advance(length);
        };
        match odd {
            Some((quirk, place)) => self.note(quirk, place),
            None if ends_line && spaces > 0 => self.note(Quirk::TrailingSpace, start),
            None if spaces > u64::from(after_token) => self.note(Quirk::Spacing, start),
            None => {}
        }
    }

    fn pass_newline(&mut self, c: char, length: usize) {
        let place = self.cursor.place;
        self.advance(length);
        if c == '\r' && self.peek_char() == Some(('\n', 1)) {
            self.advance(1);
            self.note(Quirk::CrLf, place);
        } else if c != '\n' {
            self.note(Quirk::LoneCr, place);
        }
        self.cursor.place = self.cursor.place.next_line(0);
    }

    fn advance(&mut self, length: usize) {
        self.cursor.place.offset += length as u64;
        self.cursor.place.column += 1;
    }

    fn peek_char(&mut self) -> Option<(char, usize)> {
        let place = self.cursor.place;
        while self.source.from(place.offset).is_empty() && self.source.fill() {}
        let &first = self.source.from(place.offset).first()?;
        if first.is_ascii() {
            return Some((char::from(first), 1));
        }
        self.buffer_line(LONGEST_CHAR);
        let decoded = chars::first_char(self.source.from(place.offset));
        if decoded.is_none() && !self.quirks().has(Quirk::Undecodable) {
            self.note(Quirk::Undecodable, place);
        }
        decoded.or(Some((char::REPLACEMENT_CHARACTER, 1)))
    }

    /// Waits until `wanted` bytes are here, or a line end that is not the one at the cursor.
    fn buffer_line(&mut self, wanted: usize) {
        loop {
            let ahead = self.source.from(self.cursor.place.offset);
            let rest = ahead.strip_prefix(b"\r").unwrap_or(ahead).get(1..).unwrap_or_default();
            if ahead.len() >= wanted || rest.contains(&b'\n') || !self.source.fill() {
                return;
            }
        }
    }

    /// The bytes that have arrived, if nothing stands between the cursor and them.
    fn plain_bytes(&self) -> Option<&[u8]> {
        let is_plain = self.cursor.peeked.is_none() && self.cursor.depth == 0 && !self.cursor.stopped;
        is_plain.then(|| self.source.from(self.cursor.place.offset))
    }

    /// Whether the next line is a tidy size, and has already arrived.
    pub(super) fn is_at_tidy_size(&self) -> bool {
        self.plain_bytes().and_then(tidy::size_line).is_some()
    }

    /// Reads a whole case at full speed. See [`tidy::case`].
    #[inline(always)]
    pub(super) fn tidy_case(&mut self, format: &Format) -> Option<Grid> {
        let (grid, read) = tidy::case(self.plain_bytes()?, format)?;
        self.pass(&read);
        Some(grid)
    }

    /// Reads up to `rows` tidy rows at full speed, and returns how many. See [`tidy`].
    pub(super) fn tidy_rows(
        &mut self,
        format: &Format,
        rows: usize,
        cols: usize,
        cells: &mut Vec<u32>,
        markers: &mut u32,
    ) -> usize {
        if self.plain_bytes().is_none() {
            return 0;
        }
        let mut done = 0;
        while done < rows {
            self.buffer_line(tidy::longest_row(cols));
            let bytes = self.source.from(self.cursor.place.offset);
            let read = tidy::rows(bytes, format, rows - done, cols, cells, markers);
            if read.rows == 0 {
                break;
            }
            done += read.rows;
            self.pass(&read);
        }
        done
    }

    /// Lets `read` take the next line straight from its bytes, and gives the line's place. `read` tells how many
    /// bytes it took, which must be ASCII and the whole line.
    pub(super) fn tidy_line(&mut self, cols: usize, read: impl FnOnce(&[u8]) -> Option<usize>) -> Option<Place> {
        self.plain_bytes()?;
        self.buffer_line(tidy::longest_row(cols));
        let bytes = self.plain_bytes()?.strip_prefix(b"\n")?;
        let length = read(bytes).filter(|&length| bytes.get(length) == Some(&b'\n'))?;
        self.pass(&tidy::Progress { rows: 1, bytes: length + 1, last_line: length });
        let end = self.cursor.place;
        Some(Place { column: 1, offset: end.line_start, length, ..end })
    }

    fn pass(&mut self, read: &tidy::Progress) {
        let place = &mut self.cursor.place;
        place.line += read.rows as u64 - 1;
        place.offset += read.bytes as u64;
        *place = place.next_line(read.last_line as u64);
    }

    /// The part of its line around `place`, if the bytes are still held.
    pub(super) fn excerpt(&self, place: Place) -> Option<Excerpt> {
        const CONTEXT: usize = 44;
        let from = place.line_start.max(place.offset.saturating_sub(CONTEXT as u64));
        let (before, rest) = self.source.from(from).split_at_checked((place.offset - from) as usize)?;
        let (marked, after) = rest.split_at(place.length.min(rest.len()));
        let cut_before = from > place.line_start;
        let whole_chars = if cut_before { before.iter().position(u8::is_ascii).unwrap_or(before.len()) } else { 0 };
        let shown = line_start(after, CONTEXT);
        let cut_after = shown.len() < line_start(after, CONTEXT + 1).len();
        Some(Excerpt::new(
            &format!("{}{}", if cut_before { "…" } else { "" }, String::from_utf8_lossy(&before[whole_chars..])),
            &String::from_utf8_lossy(marked),
            &format!("{}{}", String::from_utf8_lossy(shown), if cut_after { "…" } else { "" }),
        ))
    }
}

fn line_start(bytes: &[u8], most: usize) -> &[u8] {
    let bytes = &bytes[..bytes.len().min(most)];
    bytes.split(|&b| b == b'\n' || b == b'\r').next().unwrap_or(bytes)
}
