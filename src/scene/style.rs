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

impl Colour {
    /// Its name in the style sheets.
    pub(super) fn name(self) -> &'static str {
        ["slate", "blue", "green", "orange", "red", "purple"][self as usize]
    }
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
    /// An icon that is not filled.
    Outline(&'static str),
}

impl Figure {
    /// Whether a tile of it colours the whole cell, rather than standing in it.
    pub(super) fn fills_cell(self) -> bool {
        matches!(self, Self::Solid | Self::Tint | Self::Heat)
    }

    pub(super) fn is_opaque(self) -> bool {
        matches!(self, Self::Solid | Self::Disc | Self::Icon(_))
    }

    /// Its shape in a square of 100. A sprite of a figure that fills its cell is a rounded square.
    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Icon(path) | Self::Outline(path) => path,
            Self::Disc => "M50 12a38 38 0 1 0 .1 0Z",
            _ => "M18 2h64q16 0 16 16v64q0 16-16 16H18Q2 98 2 82V18Q2 2 18 2Z",
        }
    }

    /// The strength of its colour as a square. `heat` is the tile's share of the largest value, from 0 to 1.
    pub(super) fn opacity(self, heat: f64) -> f64 {
        match self {
            Self::Tint | Self::Outline(_) => 0.25,
            Self::Heat => 0.1 + 0.6 * heat,
            _ => 1.0,
        }
    }
}

/// A way to point at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Chosen,
    /// As good as the chosen cell, but for the tie rule.
    Rival,
    /// Why the run ends.
    Cause,
    Reachable,
    /// Where a mistaken run goes wrong. A report opens on it.
    Fault,
}

impl Mark {
    /// Its name in the style sheets.
    pub(super) fn name(self) -> &'static str {
        ["chosen", "rival", "cause", "reachable", "fault"][self as usize]
    }

    /// Its shape in a square of 100, relative to the top left corner.
    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Chosen | Self::Rival => "m22 6h56q16 0 16 16v56q0 16-16 16h-56q-16 0-16-16v-56q0-16 16-16z",
            Self::Cause => "m7 7h86v86h-86zl18 18m50 50l18 18m0-86l-18 18m-50 50l-18 18",
            Self::Reachable => "h100v100h-100zm17 75a8 8 0 1 0 .1 0z",
            Self::Fault => "m3 3h94v94h-94zm72 0l22 22m-11-22l11 11",
        }
    }
}
