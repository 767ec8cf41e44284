//! One frame in ASCII, whose width every terminal agrees on. Colour only repeats what the signs say.

use crate::grid::{Grid, Pos};
use crate::lang::Lang;
use crate::scene::legend::Legend;
use crate::scene::{Colour, Facing, Figure, Frame, Kind, Mark, Sprite, Tile};
use crate::typeset::{self, ACCENT, BAD, DIM, GOOD, paint};
use anstyle::{AnsiColor, Style};
use std::collections::HashMap;

/// A cell's text. All `left` parts of a column end at the same place.
struct Cell {
    left: String,
    right: String,
    style: Style,
}

/// `digits` is the least room for a number, which keeps the frames of a run alike.
pub(super) fn draw(tiles: &Grid<Tile>, sprites: &[Sprite], told: &Frame, first_index: usize, digits: usize) -> String {
    let marks: HashMap<Pos, Mark> =
        told.marks.iter().flat_map(|(mark, _, cells)| cells.iter().map(|&pos| (pos, *mark))).collect();
    let legs = told.routes.iter().flat_map(|route| route.windows(2));
    let ways: HashMap<Pos, Facing> = legs.map(|leg| (leg[0], way(leg[0], leg[1]))).collect();
    let mut standing = HashMap::<Pos, Vec<&Sprite>>::new();
    for sprite in sprites {
        sprite.cells.iter().for_each(|&pos| standing.entry(pos).or_default().push(sprite));
    }
    let cells: Vec<Cell> = tiles
        .positions()
        .map(|pos| {
            let sprites = standing.get(&pos).map_or(&[][..], Vec::as_slice);
            cell(pos, tiles[pos], sprites, marks.get(&pos).copied(), ways.get(&pos).copied())
        })
        .collect();
    let left = cells.iter().map(|cell| cell.left.len()).fold(digits + 1, usize::max);
    let right = cells.iter().map(|cell| cell.right.len()).fold(1, usize::max);
    let margin = (tiles.rows() - 1 + first_index).to_string().len();
    let numbers: String = (first_index..).take(tiles.cols()).map(|col| format!("{col:>left$}{:right$}", "")).collect();
    let rows = (first_index..).zip(cells.chunks(tiles.cols())).map(|(row, cells)| {
        let cells = cells.iter().map(|cell| paint(cell.style, format!("{:>left$}{:right$}", cell.left, cell.right)));
        format!("  {}{}\n", paint(DIM, format!("{row:>margin$} |")), cells.collect::<String>())
    });
    format!("  {:margin$}  {}\n{}", "", paint(DIM, numbers.trim_end()), rows.collect::<String>())
}

fn cell(pos: Pos, tile: Tile, sprites: &[&Sprite], mark: Option<Mark>, way: Option<Facing>) -> Cell {
    let (open, close, marked) = mark.map_or(("", "", None), brackets);
    let mut style = sprites.first().map(|sprite| sprite.kind).or(tile.kind).map_or(DIM, style_of);
    let mut facing = way;
    let text = match sprites.first() {
        Some(first) => {
            facing = first.facing.filter(|_| first.cells[0] == pos).or(way);
            shared_label(pos, sprites, tile)
        }
        // A bracket takes the place of the sign before a number, which keeps the columns narrow.
        None if !open.is_empty() && tile.value.is_some() => label(' ', tile.value),
        None if tile == Tile::FLOOR => {
            style = if way.is_some() { ACCENT } else { DIM };
            facing.take().map_or(".", arrow).to_owned()
        }
        None => label(tile.kind.map_or(' ', |kind| kind.sign), tile.value),
    };
    let right = format!("{}{close}", facing.map_or("", arrow));
    Cell { left: format!("{open}{text}"), right, style: marked.unwrap_or(style) }
}

/// The sprites in a cell and then its tile, such as `@G` or `@12`. A slash keeps a number apart from what follows.
fn shared_label(pos: Pos, sprites: &[&Sprite], tile: Tile) -> String {
    let sprites = sprites.iter().map(|sprite| match sprite.cells[0] == pos {
        true => label(sprite.kind.sign, sprite.number),
        false => body_sign(sprite.kind).to_string(),
    });
    // A pale ground is no thing that the sprite could hide.
    let sign =
        tile.kind.filter(|kind| !matches!(kind.figure, Figure::Tint | Figure::Heat)).map_or(' ', |kind| kind.sign);
    let tile = (sign != ' ' || tile.value.is_some()).then(|| label(sign, tile.value));
    sprites.chain(tile).fold(String::new(), |text, next| {
        let slash = if text.ends_with(|last: char| last.is_ascii_digit()) { "/" } else { "" };
        text + slash + &next
    })
}

pub(super) fn legend(legend: &Legend, lang: Lang) -> String {
    let kinds = legend.kinds.iter().map(|entry| {
        let mut sign = entry.largest.map_or_else(|| label(entry.kind.sign, None), |_| format!("{}n", entry.kind.sign));
        sign.extend(entry.has_body.then(|| body_sign(entry.kind)));
        (paint(style_of(entry.kind), sign.trim()), entry.kind.name.get(lang))
    });
    let marks = legend.marks.iter().map(|&(mark, meaning)| {
        let (open, close, style) = brackets(mark);
        (paint(style.unwrap_or_default(), format!("{open} {close}").trim()), meaning.get(lang))
    });
    let route = legend.has_routes.then(|| (paint(ACCENT, "^v<>"), lang.pick("경로", "route")));
    let entries = kinds.chain(marks).chain(route).map(|(sign, name)| format!("{sign} {name}").replace(' ', "\u{a0}"));
    typeset::wrap(&entries.collect::<Vec<_>>().join(",  "), "").replace('\u{a0}', " ") + "\n"
}

fn label(sign: char, number: Option<i32>) -> String {
    match (sign, number) {
        (' ', None) => "_".to_owned(),
        (' ', Some(number)) => number.to_string(),
        (_, None) => sign.to_string(),
        (_, Some(number)) => format!("{sign}{number}"),
    }
}

fn body_sign(kind: &Kind) -> char {
    match kind.sign {
        'A'..='Z' => kind.sign.to_ascii_lowercase(),
        'o' => '=',
        _ => 'o',
    }
}

fn brackets(mark: Mark) -> (&'static str, &'static str, Option<Style>) {
    match mark {
        Mark::Chosen => ("[", "]", Some(ACCENT)),
        Mark::Rival => ("(", ")", Some(GOOD)),
        Mark::Cause | Mark::Fault => ("!", "!", Some(BAD)),
        Mark::Reachable => ("", "+", None),
    }
}

fn style_of(kind: &Kind) -> Style {
    let colour = match kind.colour {
        Colour::Slate => return if kind.figure == Figure::Solid { DIM } else { Style::new() },
        Colour::Blue => AnsiColor::Cyan,
        Colour::Green => AnsiColor::Green,
        Colour::Orange => AnsiColor::Yellow,
        Colour::Red => AnsiColor::Red,
        Colour::Purple => AnsiColor::Magenta,
    };
    if matches!(kind.figure, Figure::Tint | Figure::Heat) { colour.on_default() } else { colour.on_default().bold() }
}

fn way(from: Pos, to: Pos) -> Facing {
    (to.row.cmp(&from.row) as isize, to.col.cmp(&from.col) as isize)
}

/// A diagonal takes two characters, since `/` alone would not say which way.
fn arrow((down, right): Facing) -> &'static str {
    const ARROWS: [[&str; 3]; 3] = [["<^", "^", "^>"], ["<", ".", ">"], ["<v", "v", "v>"]];
    ARROWS[(down.signum() + 1) as usize][(right.signum() + 1) as usize]
}
