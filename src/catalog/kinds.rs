//! The tiles that the pictures of several problems share.

use crate::lang::Text;
use crate::scene::{Colour, Figure, Kind};

pub(super) static WALL: Kind = Kind::new(Text("벽", "wall"), '#', Colour::Slate, Figure::Solid);
