//! What people copy along with an input: titles and code fences, and notes that end it too soon.

use super::error::{Cause, Fault};
use super::lexer::{Border, Lexer, Token};
use super::lines::Shape;
use super::quirks::Quirk;
use crate::grid::MAX_SIZE;
use std::io::Read;

/// Titles may hold a post or a problem's statement. The limit puts an end to an endless stream of words.
const MOST_TITLE_TOKENS: usize = 4000;
/// A line with so many words is a sentence, whatever it starts with.
const SHORTEST_SENTENCE: usize = 4;
/// A line that starts with a number is read so far, to see whether it is a sentence.
const LONGEST_SENTENCE: usize = 100;

/// A numbered title without its number, by which the titles of later inputs are known.
#[derive(PartialEq, Eq)]
pub(super) struct Heading(String);

impl Heading {
    pub(super) fn of(words: &[&str]) -> Option<Self> {
        let (digits, rest): (String, String) = words.concat().chars().partition(char::is_ascii_digit);
        (!digits.is_empty()).then_some(Self(rest))
    }
}

/// Skips the lines above the data: titles, which are mostly words, and the sentences of a post.
/// A word of `letters` alone is a row of a board, if cells are written so.
pub(super) fn skip_titles<R: Read>(lexer: &mut Lexer<R>, letters: &str) -> Result<Vec<Heading>, Fault> {
    let (mut budget, mut headings, is_terminal) = (MOST_TITLE_TOKENS, Vec::new(), lexer.is_terminal);
    while let Some(first) = lexer.peek()?.filter(|token| may_start_title(token, is_terminal)).cloned() {
        let start = lexer.checkpoint();
        let line = rest_of_line(lexer, if first.number.is_some() { budget.min(LONGEST_SENTENCE) } else { budget })?;
        budget -= line.len();
        let words = texts(&line);
        // `1.`, `1)` or `# 1` heads the first of several inputs, unless it stands where the size should.
        let is_number_one = matches!(words[..], ["1." | "1"] | ["#", "1"])
            && lexer.peek()?.is_some_and(|next| next.number.is_none() || next.followed_by == Border::Line);
        let is_row = |word: &str| word.chars().all(|letter| letters.contains(letter));
        let is_sentence = line.iter().filter(|token| is_word(token) && !is_row(&token.text)).count()
            >= SHORTEST_SENTENCE
            && line.iter().any(|token| is_word(token) && token.text.len() > 1)
            && Shape::of(&words) == Shape::Note;
        // `3 rows` has a size in it, unlike `1) Walls` and `16236 Baby Shark`.
        let may_be_size = first.number.is_some_and(|number| number <= MAX_SIZE as u64) && !first.before_closing;
        // `N = 4` is a size too, and skipping it would leave it unchecked.
        let is_size = may_be_size || names_a_size(&first.text);
        // A line of dots, stars or hashes may only part two titles.
        let is_board = words.iter().all(|word| is_row(word)) && words.concat().contains(char::is_alphabetic);
        let is_title = is_number_one || is_sentence || is_mostly_words(&line) && !is_size && !is_board;
        if !is_title && first.number.is_some() {
            lexer.rewind(&start);
            break;
        }
        if !is_title || budget == 0 {
            return Err(Cause::not_a_number(&first.text).at(first.place));
        }
        lexer.note(Quirk::Title, first.place);
        headings.extend(Heading::of(&words));
    }
    Ok(headings)
}

/// At a terminal, a line that starts with a number is data, and must not wait for the next.
fn may_start_title(token: &Token, is_terminal: bool) -> bool {
    let is_numbered =
        token.text == "1" && token.before_closing || token.followed_by == Border::Token && !token.in_brackets;
    is_word(token) || is_numbering(token) || token.number.is_some() && is_numbered && !is_terminal
}

pub(super) fn names_a_size(word: &str) -> bool {
    word.split(['=', ':']).next().is_some_and(|name| ["N", "n", "T", "t"].contains(&name))
}

/// The next number, or `None` where the data ends: at the input's end or at a note.
pub(super) fn next_in_data<R: Read>(lexer: &mut Lexer<R>) -> Result<Option<Token>, Fault> {
    if at_end(lexer)? { Ok(None) } else { lexer.next() }
}

/// Whether the data ends here. If not, a number comes next.
pub(super) fn at_end<R: Read>(lexer: &mut Lexer<R>) -> Result<bool, Fault> {
    if lexer.has_stopped() {
        return Ok(true);
    }
    let Some(first) = lexer.peek()? else { return Ok(true) };
    if first.number.is_some() {
        return Ok(false);
    }
    let first = first.clone();
    let stray = Cause::not_a_number(&first.text).at(first.place);
    if !first.after_newline || !is_word(&first) {
        return Err(stray);
    }
    let line = rest_of_line(lexer, 16)?;
    let has_digit = line.iter().any(|token| token.text.contains(|c: char| c.is_ascii_digit()));
    let starts_row = |next: &Token| next.number.is_some() && next.followed_by == Border::Token;
    let has_letter = first.text.contains(char::is_alphabetic);
    // A lone letter, or a word between two rows or in place of the last, is a slip and no note.
    if Shape::of(&texts(&line)) != Shape::Note
        || has_letter && line.len() == 1 && first.text.len() == 1
        || !has_digit && !lexer.is_terminal && lexer.peek()?.map_or(has_letter, starts_row)
    {
        return Err(stray);
    }
    lexer.note(Quirk::Notes, first.place);
    lexer.stop();
    Ok(true)
}

/// `O 1` is a row with a typo; `예제 1` is a title.
fn is_mostly_words(line: &[Token]) -> bool {
    let numbers = line.iter().filter(|token| token.number.is_some() || is_numbering(token)).count();
    numbers <= line.iter().filter(|token| is_word(token) && token.text.len() > 1).count()
}

fn is_word(token: &Token) -> bool {
    token.number.is_none() && matches!(Cause::not_a_number(&token.text), Cause::Word(_))
}

fn is_numbering(token: &Token) -> bool {
    token.text.strip_suffix('.').is_some_and(|number| number.parse::<u16>().is_ok())
}

fn texts(line: &[Token]) -> Vec<&str> {
    line.iter().map(|token| token.text.as_str()).collect()
}

fn rest_of_line<R: Read>(lexer: &mut Lexer<R>, most: usize) -> Result<Vec<Token>, Fault> {
    let mut line = Vec::new();
    while line.len() < most {
        let Some(token) = lexer.next()? else { break };
        let border = token.followed_by;
        line.push(token);
        if border == Border::Line || border == Border::Bracket && lexer.peek()?.is_none_or(|next| next.after_newline) {
            break;
        }
    }
    Ok(line)
}
