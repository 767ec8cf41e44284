//! SVG paths in a square of 100, for the pictures of more than one problem.

pub(super) const SHARK: &str = "M3 28L20 46C30 38 38 35 44 34L46 10L65 33C80 35 92 44 98 53L80 57L92 61C84 67 72 70 61 70L47 86L47 69C36 67 28 62 20 56L4 74L10 51ZM78 42a3.5 3.5 0 1 0 .1 0Z";
pub(super) const HOUSE: &str = "M50 12L92 50H80V86H58V62H42V86H20V50H8Z";
