//! The things that a problem's pictures are made of, and their names in the legend.

use crate::grid::Pos;
use crate::lang::Text;

#[derive(Debug)]
pub(crate) struct Style {
    /// What a frame's time counts, such as seconds or days.
    pub time_unit: Text,
    /// The number of the top row and the left column, as the problem's statement counts them.
    pub first_index: usize,
}

impl Style {
    /// A position for a caption, as the axes number it.
    pub(crate) fn place(&self, pos: Pos) -> Pos {
        Pos::new(pos.row + self.first_index, pos.col + self.first_index)
    }
}

/// One kind of tile or sprite. The legend lists those that a run shows.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    pub name: Text,
    /// The ASCII character that stands for it in a terminal; a space where its number says enough.
    pub sign: char,
    pub colour: Colour,
    pub figure: Figure,
}

impl Kind {
    pub(crate) const fn new(name: Text, sign: char, colour: Colour, figure: Figure) -> Self {
        Self { name, sign, colour, figure }
    }
}

/// Each has a shade for the light theme and one for the dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Slate,
    Blue,
    Green,
    Orange,
    Red,
    Purple,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// The whole cell in full colour, as a wall is.
    Solid,
    /// The whole cell in a pale shade, under whatever stands on it.
    Tint,
    /// A tint that deepens with the tile's value, up to the largest of the run.
    Heat,
    Disc,
    /// An SVG path in a square of 100, filled by the even-odd rule.
    Icon(&'static str),
}
