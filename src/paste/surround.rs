//! What people copy along with an input: titles, code fences and the sample's output.

use super::error::{Cause, Fault};
use super::lexer::{Border, Lexer, Token};
use super::quirks::Quirk;
use std::io::Read;

/// Titles may hold a heading and a few sentences. The limit puts an end to an endless stream of words.
const MOST_TITLE_TOKENS: usize = 400;
const OUTPUT_WORDS: [&str; 7] = ["출력", "정답", "결과", "output", "answer", "expected", "result"];

/// Skips the lines above the data that start with a word or a heading's `1.`, and are mostly words.
pub(super) fn skip_titles<R: Read>(lexer: &mut Lexer<R>) -> Result<(), Fault> {
    let mut budget = MOST_TITLE_TOKENS;
    while let Some(first) = lexer.peek()?.filter(|token| is_word(token) || is_numbering(token)).cloned() {
        let line = rest_of_line(lexer, budget)?;
        budget -= line.len();
        // `N = 4` is a size, and skipping it would leave it unchecked.
        let names_a_size = first.text.split(['=', ':']).next().is_some_and(|name| ["N", "n", "T", "t"].contains(&name));
        if !is_mostly_words(&line) || names_a_size || budget == 0 {
            return Err(Cause::not_a_number(&first.text).at(first.place));
        }
        lexer.note(Quirk::Title, first.place);
    }
    Ok(())
}

/// The next number, or `None` where the data ends: at the input's end or at the sample output.
pub(super) fn next_in_data<R: Read>(lexer: &mut Lexer<R>) -> Result<Option<Token>, Fault> {
    if at_end(lexer)? { Ok(None) } else { lexer.next() }
}

/// Whether the data ends here. If not, a number comes next.
pub(super) fn at_end<R: Read>(lexer: &mut Lexer<R>) -> Result<bool, Fault> {
    let mut fence = None;
    for _ in 0..MOST_TITLE_TOKENS {
        if lexer.has_stopped() {
            return Ok(true);
        }
        let first = match lexer.peek()? {
            None => return Ok(true),
            Some(token) if token.number.is_some() => break,
            Some(token) => token.clone(),
        };
        let stray = Cause::not_a_number(&first.text).at(first.place);
        if !first.after_newline {
            return Err(stray);
        }
        let is_output = |token: &Token| OUTPUT_WORDS.iter().any(|word| token.text.to_lowercase().contains(word));
        let line = rest_of_line(lexer, 16)?;
        if line.iter().any(is_output) || is_undecodable_title(&line) {
            lexer.note(Quirk::SampleOutput, first.place);
            lexer.stop();
        } else if first.text.starts_with("```") || first.text.starts_with("~~~") {
            lexer.note(Quirk::Title, first.place);
            fence.get_or_insert(stray);
        } else {
            return Err(stray);
        }
    }
    fence.map_or(Ok(false), Err)
}

/// `O 1` is a row with a typo; `예제 1` is a title.
fn is_mostly_words(line: &[Token]) -> bool {
    let numbers = line.iter().filter(|token| token.number.is_some() || is_numbering(token)).count();
    numbers <= line.iter().filter(|token| is_word(token) && token.text.len() > 1).count()
}

/// A title that does not decode is still a title, though its words are unknown.
fn is_undecodable_title(line: &[Token]) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_two_numbers = |token: &Token| token.text.starts_with(is_digit) && token.text.ends_with(is_digit);
    line.iter().any(|token| token.is_undecodable() && !is_two_numbers(token)) && is_mostly_words(line)
}

fn is_word(token: &Token) -> bool {
    token.number.is_none() && matches!(Cause::not_a_number(&token.text), Cause::Word(_))
}

fn is_numbering(token: &Token) -> bool {
    token.text.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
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
