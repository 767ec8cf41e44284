//! What stands below an input: its answer, other notes, and further inputs. A line of values is never skipped.

use super::misfit::Misfit;
use super::parser::{Line, Parser};
use super::{Entry, values};
use crate::paste::error::{Cause, Fault};
use crate::paste::lines::Shape;
use crate::paste::noted::SIGNS;
use crate::paste::quirks::Quirk;
use crate::paste::rest::{MOST_BYTES, MOST_INPUTS};
use crate::schema::{Output, Schema};
use std::io::Read;

/// After a blank line, a word of up to so many cells is more likely an answer than a row.
const LONGEST_LIKELY_ANSWER: usize = 3;
/// No answer of a problem whose cells are single digits has so many digits.
const TOO_LONG_FOR_AN_ANSWER: usize = 7;
/// An output of several numbers can look like an input with a side up to this.
const LARGEST_LOOKALIKE: usize = 2;

/// What reads as the answer to an input.
pub(crate) struct NotedOutput {
    pub line: u64,
    /// The first line, as it was written.
    pub text: String,
    words: Vec<String>,
}

impl NotedOutput {
    /// A post often gives a wrong output beside the right one, so it is enough that the right one is there.
    pub(crate) fn agrees_with(&self, output: &str) -> bool {
        let right: Vec<&str> = output.split_whitespace().collect();
        self.words
            .windows(right.len().max(1))
            .any(|words| words.iter().zip(&right).all(|(a, b)| a.eq_ignore_ascii_case(b)))
    }
}

pub(super) fn read<R: Read>(parser: &mut Parser<R>, inputs: &mut Vec<Entry>) -> Result<(), Fault> {
    let (mut lines, start) = (Vec::new(), parser.last.offset);
    while let Some(line) = parser.next_line()? {
        if line[0].place.offset - start > MOST_BYTES as u64 {
            return Err(Cause::TooMuch.at(line[0].place));
        }
        lines.push(line);
    }
    let (mut next, mut end, mut has_note) = (0, parser.last.line, false);
    parser.ahead = Some((lines.clone(), 0));
    while let (Some(line), Some(above)) = (lines.get(next), inputs.last()) {
        let (place, after_blank) = (line[0].place, line[0].place.line > end + 1);
        let is_apart = after_blank || has_note;
        let is_row = is_row(parser.schema, above, &lines[next..], has_note, after_blank);
        let may_be_output = parser.schema.output == Output::Numbers;
        parser.ahead.iter_mut().for_each(|ahead| ahead.1 = next);
        let entry = parser.input();
        let after = parser.ahead.as_ref().map_or(0, |ahead| ahead.1);
        match entry {
            // Rows without a header can each look like a whole input on one line.
            Ok(entry)
                if (is_apart || after > next + 1) && !(may_be_output && entry.case.side() <= LARGEST_LOOKALIKE) =>
            {
                if inputs.len() == MOST_INPUTS {
                    return Err(Cause::TooMuch.at(place));
                }
                parser.lexer.note(Quirk::MoreInputs, place);
                inputs.push(entry);
                (next, end, has_note) = (after, parser.last.line, false);
            }
            Err(fault) if is_row && is_apart && after > next + 1 => return Err(fault),
            _ if is_row => return Err(Misfit::Extra.at(place)),
            _ => {
                parser.lexer.note(Quirk::Notes, place);
                inputs.last_mut().into_iter().for_each(|above| note_answer(parser.schema, above, line));
                (next, end, has_note) = (next + 1, place.line, true);
            }
        }
    }
    Ok(())
}

/// Whether the first of `lines` holds values, even mistyped ones.
fn is_row(schema: &Schema, above: &Entry, lines: &[Line], has_note: bool, after_blank: bool) -> bool {
    let words: Vec<&str> = lines[0].iter().map(|word| &*word.text).collect();
    let cells = schema.cells().filter(|cells| !cells.are_amounts());
    let length = |line: &Line| {
        let pieces: Vec<&str> = line.iter().flat_map(|word| values::unpacked(&word.text)).collect();
        pieces
            .iter()
            .all(|piece| cells.is_some_and(|cells| values::cell(piece, line[0].place, cells).is_ok()))
            .then_some(pieces.len())
    };
    let Some(found) = length(&lines[0]) else {
        return Shape::of(&words) == Shape::Row && !is_counted_list(schema, &lines[0]);
    };
    let is_long = found > LONGEST_LIKELY_ANSWER;
    let is_next_row = found == above.case.board.cols() && !has_note && (!after_blank || is_long);
    let starts_a_board = is_long && lines.get(1).and_then(length) == Some(found);
    let is_no_answer = match words[..] {
        [word] if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
            lines[0][0].has_leading_zero() || found >= TOO_LONG_FOR_AN_ANSWER
        }
        // Further down, a line of dots or stars only parts two notes.
        [word] => !(has_note || after_blank) || word.contains(char::is_alphabetic),
        _ => Shape::of(&words) == Shape::Row || !(has_note || after_blank),
    };
    is_next_row || starts_a_board || is_no_answer
}

/// An output of several numbers on one line, as in `답: 2 1 15`. The first says how many follow.
fn is_counted_list(schema: &Schema, line: &Line) -> bool {
    let values = answer_values(schema, line);
    schema.output == Output::Numbers && values.first().is_some_and(|count| count.parse() == Ok(values.len() - 1))
}

fn joined(line: &Line) -> String {
    line.iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ")
}

/// A value counts if it stands alone, or after a sign as in `답: 3`.
fn answer_values(schema: &Schema, line: &Line) -> Vec<String> {
    let text = joined(line);
    let is_value = |word: &&str| {
        word.parse::<i64>().is_ok()
            || matches!(schema.output, Output::NumberOr(none) if none.eq_ignore_ascii_case(word))
    };
    let parts = text.split(SIGNS).skip(usize::from(line.len() > 1 || text.contains(SIGNS)));
    let values = parts.flat_map(|part| part.split_whitespace().take_while(is_value));
    values.filter(|_| !text.contains("://")).map(str::to_owned).collect()
}

fn note_answer(schema: &Schema, entry: &mut Entry, line: &Line) {
    let words = answer_values(schema, line);
    if !words.is_empty() {
        let first = || NotedOutput { line: line[0].place.line, text: joined(line), words: Vec::new() };
        entry.noted.get_or_insert_with(first).words.extend(words);
    }
}
