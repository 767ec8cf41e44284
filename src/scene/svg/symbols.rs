//! The things on a board, each drawn with 100 units to a cell.

use crate::grid::Pos;
use crate::scene::legend::{Entry, Legend};
use crate::scene::{Figure, Kind, Mark, Sprite};

/// A longer number is drawn as an ellipsis.
const MOST_DIGITS: usize = 5;

/// A square within a cell: its left edge, its top edge and its scale.
pub(super) type Part = (usize, usize, f64);
pub(super) const WHOLE_CELL: Part = (0, 0, 1.0);
/// For sprites that share a cell. The second is also where a covered tile goes.
pub(super) const CORNERS: [Part; 4] = [(0, 0, 0.74), (38, 38, 0.62), (42, 0, 0.58), (0, 42, 0.58)];

/// The shape of each kind, by its index in the legend.
pub(super) fn definitions(legend: &Legend) -> String {
    let shapes = legend.kinds.iter().enumerate().map(|(index, Entry { kind, .. })| {
        let hollow = if matches!(kind.figure, Figure::Outline(_)) { " hollow" } else { "" };
        format!("<path id=\"k{index}\" class=\"{}{hollow}\" d=\"{}\"/>", kind.colour.name(), kind.figure.path())
    });
    shapes.collect()
}

/// A kind in the legend.
pub(super) fn key(index: usize, entry: &Entry) -> String {
    if entry.is_sprite || !entry.kind.figure.fills_cell() {
        return shape(index, Pos::default());
    }
    let opacity = entry.kind.figure.opacity(0.6);
    format!("<rect class=\"{}\" opacity=\"{opacity:.2}\" width=\"100\" height=\"100\"/>", entry.kind.colour.name())
}

pub(super) fn shape(index: usize, pos: Pos) -> String {
    format!("<use href=\"#k{index}\" x=\"{}\" y=\"{}\"/>", 100 * pos.col, 100 * pos.row)
}

pub(super) fn mark(mark: Mark, pos: Pos) -> String {
    format!("<path class=\"{}\" d=\"M{} {}{}\"/>", mark.name(), 100 * pos.col, 100 * pos.row, mark.path())
}

/// A shape leaves less room for a number than a whole cell does.
pub(super) fn font_size(digits: usize, is_on_shape: bool) -> usize {
    (if is_on_shape { 112 } else { 122 } / digits.clamp(1, MOST_DIGITS)).min(if digits < 2 { 48 } else { 44 })
}

/// A number on a tile or sprite of this kind. Its edge has the ground's colour, so that no route crosses it.
pub(super) fn number(value: i32, kind: Option<&Kind>, pos: Pos) -> String {
    let text = Some(value.to_string()).filter(|text| text.len() <= MOST_DIGITS).unwrap_or_else(|| "…".to_owned());
    let size = font_size(text.chars().count(), kind.is_some_and(|kind| !kind.figure.fills_cell()));
    let class = kind.filter(|kind| kind.figure.is_opaque()).map(|kind| format!(" class=\"{}\"", kind.colour.name()));
    let (x, y) = (100 * pos.col + 50, 100 * pos.row + 50 + size * 36 / 100);
    format!("<text{} x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{text}</text>", class.unwrap_or_default())
}

/// A tile's shape and number, small and in the bottom right corner, where a sprite stands on it.
pub(super) fn covered_tile(shape_of: Option<(usize, &Kind)>, value: Option<i32>, pos: Pos) -> String {
    let origin = Pos::default();
    let shape = shape_of.map(|(index, _)| placed(pos, (38, 39, 0.64), &shape(index, origin)));
    let number = value.map(|value| {
        let left = if value.to_string().len() > 2 { 12 } else { 27 };
        placed(pos, (left, 29, 0.85), &number(value, shape_of.map(|of| of.1), origin))
    });
    shape.into_iter().chain(number).collect()
}

/// The cells of a sprite behind its head.
pub(super) fn body(sprite: &Sprite) -> Option<String> {
    let (x, y) = centre(sprite.cells.first_chunk::<2>()?[0]);
    let legs = sprite.cells.windows(2).map(|leg| {
        let (x, y) = centre(leg[1]);
        if leg[0].distance(leg[1]) == 1 { format!("L{x} {y}") } else { format!("M{x} {y}h0") }
    });
    Some(format!("<path class=\"{} body\" d=\"M{x} {y}{}\"/>", sprite.kind.colour.name(), legs.collect::<String>()))
}

/// A sprite's head, in the cell at the origin.
pub(super) fn head(index: usize, sprite: &Sprite, shows_number: bool) -> String {
    let flip = if sprite.facing.is_some_and(|facing| facing.1 < 0) { "-" } else { "" };
    let mut svg = format!(
        "<circle class=\"paper\" cx=\"50\" cy=\"50\" r=\"43\"/>\
         <use href=\"#k{index}\" x=\"-50\" y=\"-50\" transform=\"translate(50 50) scale({flip}.84 .84)\"/>"
    );
    if let Some((down, right)) = sprite.facing.filter(|&facing| facing != (0, 0)) {
        let angle = (down as f64).atan2(right as f64).to_degrees();
        svg += &format!(
            "<path class=\"facing\" transform=\"translate(50 50) rotate({angle:.0})\" d=\"M53 0L33-14v28z\"/>"
        );
    }
    // A sprite is opaque whatever its figure, but for an outline.
    let ground = Kind {
        figure: if sprite.kind.figure.fills_cell() { Figure::Disc } else { sprite.kind.figure },
        ..*sprite.kind
    };
    svg.extend(sprite.number.filter(|_| shows_number).map(|value| number(value, Some(&ground), Pos::default())));
    svg
}

/// Moves what is drawn in the cell at the origin to a part of another cell.
pub(super) fn placed(pos: Pos, (x, y, scale): Part, svg: &str) -> String {
    format!("<g transform=\"translate({} {}) scale({scale})\">{svg}</g>", 100 * pos.col + x, 100 * pos.row + y)
}

pub(super) fn centre(pos: Pos) -> (f64, f64) {
    (100.0 * pos.col as f64 + 50.0, 100.0 * pos.row as f64 + 50.0)
}
