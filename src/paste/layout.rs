//! The readings of an input's sizes: which of T and N are written, and where.

use super::error::{Cause, Fault};
use super::lexer::{Border, Lexer, Token};
use super::quirks::Quirk;
use super::rows::Sizes;
use super::{Place, surround};
use crate::grid::MAX_SIZE;
use crate::lang::clipped;
use crate::schema::Format;
use std::io::Read;

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub has_count: bool,
    pub sizes: Sizes,
}

impl Layout {
    /// The readings to try, the tidy one first.
    ///
    /// No input has two of them: they differ in how many numbers stand alone above the first row,
    /// and only the tidy one may leave the rest of the input unchecked.
    pub(super) fn candidates(format: &Format) -> Vec<Layout> {
        let all = [
            (true, Sizes::Declared),
            (false, Sizes::Declared),
            (false, Sizes::FirstList),
            (false, Sizes::FirstLine),
            (true, Sizes::FirstList),
            (true, Sizes::FirstLine),
            (true, Sizes::OneLine),
            (false, Sizes::OneLine),
        ];
        let layouts = all.into_iter().map(|(has_count, sizes)| Layout { has_count, sizes });
        layouts.filter(|layout| format.many_cases || !layout.has_count).collect()
    }

    /// T, if it stands here as this layout has it.
    pub(super) fn count<R: Read>(self, lexer: &mut Lexer<R>) -> Result<Option<Token>, Fault> {
        let Some(token) = surround::next_in_data(lexer)? else { return Ok(None) };
        let fits = self.sizes == Sizes::OneLine
            || stands_alone(&token)
            || !token.in_brackets && lexer.peek()?.is_some_and(|size| size.followed_by == Border::Bracket);
        Ok(fits.then_some(token))
    }

    /// The next grid's size, if it can be told as this layout has it.
    pub(super) fn size<R: Read>(
        self,
        lexer: &mut Lexer<R>,
        format: &Format,
        more_is_coming: impl Fn(&Lexer<R>) -> bool,
    ) -> Result<Option<usize>, Fault> {
        if self.sizes.is_inferred() {
            let place = lexer.peek()?.map_or(Place::START, |token| token.place);
            let start = lexer.checkpoint();
            let size = self.first_row_length(lexer, format, more_is_coming)?;
            let size = size.filter(|_| lexer.rewind(&start));
            lexer.note(Quirk::SizeLeftOut, place);
            return Ok(size);
        }
        let Some(size) = surround::next_in_data(lexer)? else { return Ok(None) };
        let fits = if self.sizes == Sizes::OneLine { size.followed_by == Border::Token } else { stands_alone(&size) };
        if !fits {
            return Ok(None);
        }
        if self.sizes == Sizes::OneLine {
            lexer.note(Quirk::OneLine, size.place);
        }
        side(&size).map(Some)
    }

    /// The length of a first row that has a second below it.
    fn first_row_length<R: Read>(
        self,
        lexer: &mut Lexer<R>,
        format: &Format,
        more_is_coming: impl Fn(&Lexer<R>) -> bool,
    ) -> Result<Option<usize>, Fault> {
        let Some(first) = surround::next_in_data(lexer)? else { return Ok(None) };
        if self.sizes == Sizes::FirstList && !first.in_brackets {
            return Ok(None);
        }
        let (mut length, mut border) = (1, first.followed_by);
        while length <= MAX_SIZE {
            let wraps = border == Border::Line && self.sizes == Sizes::FirstList;
            let goes_on = border == Border::Token || wraps && lexer.peek()?.is_some_and(|next| !next.after_bracket);
            if !goes_on {
                break;
            }
            let Some(token) = surround::next_in_data(lexer)? else { return Ok(None) };
            (length, border) = (length + 1, token.followed_by);
        }
        let unspaced = length == 1;
        if unspaced {
            length = if format.single_digits() { first.text.len() } else { 1 };
        }
        // At a terminal, a whole input on one line should not have to wait for a second.
        let may_be_whole =
            first.number.and_then(|n| n.checked_mul(n)).is_some_and(|cells| (1..length as u64).contains(&cells));
        if !(2..=MAX_SIZE).contains(&length) || may_be_whole && !unspaced && !more_is_coming(lexer) {
            return Ok(None);
        }
        let second = surround::next_in_data(lexer)?;
        Ok(second.filter(|second| !unspaced || second.text.len() > 1).map(|_| length))
    }
}

/// Whether a token can be a size on a line of its own. `01` cannot: it is a row without spaces.
pub(super) fn stands_alone(token: &Token) -> bool {
    token.followed_by != Border::Token && !token.in_brackets && !token.has_leading_zero()
}

fn side(token: &Token) -> Result<usize, Fault> {
    let size = token.number.and_then(|number| usize::try_from(number).ok());
    size.filter(|size| (1..=MAX_SIZE).contains(size))
        .ok_or_else(|| Cause::BadSize(clipped(&token.text, 24)).at(token.place))
}
