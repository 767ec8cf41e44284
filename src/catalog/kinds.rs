//! The tiles that the pictures of several problems share.

use crate::lang::Text;
use crate::scene::{Colour, Figure, Kind};

pub(super) static WALL: Kind = Kind::new(Text("벽", "wall"), '#', Colour::Slate, Figure::Solid);

pub(super) const HOUSE_ICON: &str = "M50 12L92 50H80V86H58V62H42V86H20V50H8Z";
