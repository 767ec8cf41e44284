//! One figure's board, drawn with 100 units to a cell.

use super::symbols::{self, CORNERS, WHOLE_CELL, centre};
use super::window::Window;
use crate::grid::{Grid, Pos};
use crate::scene::frame::Role;
use crate::scene::legend::Legend;
use crate::scene::still::Still;
use crate::scene::{Figure, Mark, Scene, Sprite, Tile};
use std::collections::{BTreeMap, HashSet};

/// The earlier walks that stay as a faint trail. More would bury the route, so only the last figure has them all.
const TRAIL_WALKS: usize = 4;
/// Heat has so many shades, each of which is one path.
const SHADES: i64 = 12;

pub(super) fn draw(scene: &Scene, legend: &Legend, still: Still, window: &Window) -> String {
    let (tiles, (shown, told)) = (scene.tiles_at(still.shown), still.frames(scene));
    let cells: Vec<Pos> = tiles.positions().filter(|&pos| window.contains(pos)).collect();
    let (width, height) = (100 * tiles.cols(), 100 * tiles.rows());
    let mut svg = format!("<rect class=\"floor\" width=\"{width}\" height=\"{height}\"/>");
    let marks = |is_ground: bool| -> String {
        let marks = told.marks.iter().filter(|marked| (marked.0 == Mark::Reachable) == is_ground);
        let each = marks.flat_map(|(mark, _, cells)| cells.iter().map(|&pos| (*mark, pos)));
        each.filter(|&(_, pos)| window.contains(pos)).map(|(mark, pos)| symbols::mark(mark, pos)).collect()
    };
    svg += &marks(true);
    svg += &grounds(&tiles, &cells, legend, window.shows_shapes());
    if window.shows_shapes() {
        let across = window.rows.clone().skip(1).map(|row| format!("M0 {}h{width}", 100 * row));
        let down = window.cols.clone().skip(1).map(|col| format!("M{} 0v{height}", 100 * col));
        svg += &format!("<path class=\"lines\" d=\"{}\"/>", across.chain(down).collect::<String>());
    }
    let pen = (200.0 / window.cell).max(8.0);
    let walks = scene.frames[..still.told].iter().rev().filter(|frame| frame.role == Role::Arrival);
    let walks = walks.take(if still.told + 1 == scene.frames.len() { usize::MAX } else { TRAIL_WALKS });
    let trail: String = walks.flat_map(|frame| &frame.routes).map(|route| line(route)).collect();
    svg.extend((!trail.is_empty()).then(|| format!("<path class=\"trail\" stroke-width=\"{pen:.0}\" d=\"{trail}\"/>")));
    svg.extend(told.routes.iter().filter_map(|route| arrow(route, pen)));
    let covered: HashSet<Pos> = shown.sprites.iter().flat_map(|sprite| &sprite.cells).copied().collect();
    let value = |pos: Pos| tiles[pos].value.filter(|_| window.shows_numbers);
    let shape = |pos: Pos| {
        let kind = tiles[pos].kind.filter(|kind| window.shows_shapes() && !kind.figure.fills_cell())?;
        Some((legend.index(kind)?, kind))
    };
    let (under_sprites, in_the_open): (Vec<Pos>, Vec<Pos>) = cells.iter().partition(|pos| covered.contains(pos));
    for pos in in_the_open {
        svg.extend(shape(pos).map(|(index, _)| symbols::shape(index, pos)));
        svg.extend(value(pos).map(|value| symbols::number(value, tiles[pos].kind, pos)));
    }
    svg += &marks(false);
    svg += &sprites(&shown.sprites, legend, window, |pos| shape(pos).is_some() || value(pos).is_some());
    svg.extend(under_sprites.into_iter().map(|pos| symbols::covered_tile(shape(pos), value(pos), pos)));
    // A tiny sprite gets a ring, since a larger one would hide its neighbours.
    svg.extend(shown.head().filter(|_| !window.shows_shapes()).map(centre).map(|(x, y)| {
        format!("<circle class=\"route\" cx=\"{x}\" cy=\"{y}\" r=\"{:.0}\" stroke-width=\"{pen:.0}\"/>", 5.0 * pen)
    }));
    svg
}

/// The first sprite comes out on top. Heads that share a cell, with each other or with a tile, each take a corner.
fn sprites(sprites: &[Sprite], legend: &Legend, window: &Window, shows_tile: impl Fn(Pos) -> bool) -> String {
    let mut svg: String = sprites.iter().rev().filter_map(symbols::body).collect();
    let mut heads = BTreeMap::<Pos, Vec<_>>::new();
    for sprite in sprites {
        let Some((&pos, index)) = sprite.cells.first().zip(legend.index(sprite.kind)) else { continue };
        heads.entry(pos).or_default().push(symbols::head(index, sprite, window.shows_numbers));
    }
    for (pos, heads) in heads.into_iter().filter(|&(pos, _)| window.contains(pos)) {
        let parts = match (shows_tile(pos), heads.len()) {
            (false, 1) => &[WHOLE_CELL][..],
            (false, _) => &CORNERS,
            (true, _) => &[CORNERS[0], CORNERS[2], CORNERS[3]],
        };
        svg.extend(heads.iter().zip(parts).rev().map(|(head, &part)| symbols::placed(pos, part, head)));
    }
    svg
}

/// The tiles that are plain squares, as one path for each kind and shade. On a tiny board, shapes are squares too.
fn grounds(tiles: &Grid<Tile>, cells: &[Pos], legend: &Legend, shows_shapes: bool) -> String {
    let shade_of = |pos: Pos| {
        let index = legend.index(tiles[pos].kind.filter(|kind| kind.figure.fills_cell() || !shows_shapes)?)?;
        let entry = &legend.kinds[index];
        let heat = tiles[pos].value.filter(|_| entry.kind.figure == Figure::Heat).unwrap_or(0).max(0);
        Some((index, SHADES * i64::from(heat) / i64::from(entry.largest.unwrap_or(1).max(1))))
    };
    let mut paths = BTreeMap::<_, String>::new();
    for strip in cells.chunk_by(|&one, &next| one.row == next.row && shade_of(one) == shade_of(next)) {
        let Some(shade) = shade_of(strip[0]) else { continue };
        let (x, y, length) = (100 * strip[0].col, 100 * strip[0].row, 100 * strip.len());
        *paths.entry(shade).or_default() += &format!("M{x} {y}h{length}v100H{x}z");
    }
    let paths = paths.into_iter().map(|((index, shade), path)| {
        let kind = legend.kinds[index].kind;
        let opacity = kind.figure.opacity(shade as f64 / SHADES as f64);
        format!("<path class=\"{}\" opacity=\"{opacity:.2}\" d=\"{path}\"/>", kind.colour.name())
    });
    paths.collect()
}

fn line(cells: &[Pos]) -> String {
    let points = cells.iter().map(|&pos| centre(pos)).map(|(x, y)| format!("{x} {y}"));
    format!("M{}", points.collect::<Vec<_>>().join(" "))
}

/// The head points into the last cell from its edge, so that what is in the cell stays readable.
fn arrow(route: &[Pos], pen: f64) -> Option<String> {
    let [(x0, y0), (x, y)] = route.last_chunk()?.map(centre);
    let angle = (y - y0).atan2(x - x0);
    let back = |length: f64| format!("{:.0} {:.0}", x - length * angle.cos(), y - length * angle.sin());
    Some(format!(
        "<path class=\"route\" stroke-width=\"{pen:.0}\" d=\"{} {}\"/>\
         <path class=\"blue\" transform=\"translate({}) rotate({:.0}) scale({pen:.0})\" d=\"M0 0l-3.4-2v4z\"/>",
        line(&route[..route.len() - 1]),
        back(60.0),
        back(38.0),
        angle.to_degrees(),
    ))
}
