//! The things on a board, each drawn with 100 units to a cell.

use crate::grid::Pos;
use crate::scene::legend::{Entry, Legend};
use crate::scene::{Figure, Kind, Mark, Sprite};

/// A longer number is drawn as an ellipsis.
const MOST_DIGITS: usize = 5;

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
    (if is_on_shape { 112 } else { 132 } / digits.clamp(1, MOST_DIGITS)).min(if digits < 2 { 48 } else { 44 })
}

/// A number on a tile or sprite of this kind. Its edge has the ground's colour, so that no route crosses it.
pub(super) fn number(value: i32, kind: Option<&Kind>, pos: Pos) -> String {
    let text = Some(value.to_string()).filter(|text| text.len() <= MOST_DIGITS).unwrap_or_else(|| "…".to_owned());
    let size = font_size(text.chars().count(), kind.is_some_and(|kind| !kind.figure.fills_cell()));
    let class = kind.filter(|kind| kind.figure.is_opaque()).map(|kind| format!(" class=\"{}\"", kind.colour.name()));
    let (x, y) = (100 * pos.col + 50, 100 * pos.row + 50 + size * 36 / 100);
    format!("<text{} x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{text}</text>", class.unwrap_or_default())
}

/// A tile's number, small and in the corner, where a sprite stands on it.
pub(super) fn covered_number(value: i32, pos: Pos) -> String {
    let number = number(value, None, Pos::default());
    format!(
        "<g class=\"covered\" transform=\"translate({} {}) scale(.85)\">{number}</g>",
        100 * pos.col + 26,
        100 * pos.row + 36
    )
}

pub(super) fn sprite(index: usize, sprite: &Sprite, shows_number: bool) -> String {
    let Some(&head) = sprite.cells.first() else { return String::new() };
    let (colour, (x, y)) = (sprite.kind.colour.name(), centre(head));
    let mut svg = String::new();
    if sprite.cells.len() > 1 {
        let legs = sprite.cells.windows(2).map(|leg| {
            let (x, y) = centre(leg[1]);
            if leg[0].distance(leg[1]) == 1 { format!("L{x} {y}") } else { format!("M{x} {y}h0") }
        });
        svg += &format!("<path class=\"{colour} body\" d=\"M{x} {y}{}\"/>", legs.collect::<String>());
    }
    svg += &format!("<circle class=\"paper\" cx=\"{x}\" cy=\"{y}\" r=\"43\"/>");
    let flip = if sprite.facing.is_some_and(|facing| facing.1 < 0) { "-" } else { "" };
    svg +=
        &format!("<use href=\"#k{index}\" x=\"-50\" y=\"-50\" transform=\"translate({x} {y}) scale({flip}.84 .84)\"/>");
    if let Some((down, right)) = sprite.facing.filter(|&facing| facing != (0, 0)) {
        let angle = (down as f64).atan2(right as f64).to_degrees();
        svg += &format!(
            "<path class=\"facing\" transform=\"translate({x} {y}) rotate({angle:.0})\" d=\"M53 0L33-14v28z\"/>"
        );
    }
    // A sprite is opaque whatever its figure, but for an outline.
    let ground = Kind {
        figure: if sprite.kind.figure.fills_cell() { Figure::Disc } else { sprite.kind.figure },
        ..*sprite.kind
    };
    svg.extend(sprite.number.filter(|_| shows_number).map(|value| number(value, Some(&ground), head)));
    svg
}

pub(super) fn centre(pos: Pos) -> (f64, f64) {
    (100.0 * pos.col as f64 + 50.0, 100.0 * pos.row as f64 + 50.0)
}
