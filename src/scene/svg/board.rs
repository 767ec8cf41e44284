//! One figure's grid, drawn with 100 units to a cell.

use crate::grid::Pos;
use crate::scene::Key;
use crate::scene::{Look, Mark, Trace};
use std::ops::RangeInclusive;

/// Cells smaller than this, in pixels, are too small for a number.
const READABLE: f64 = 12.0;

/// The grid as the first event begins, with the routes of all and the marks of the last.
pub(super) fn draw(trace: &Trace, events: &RangeInclusive<usize>, cell: f64) -> String {
    let (grid, last) = (&trace.grid, &trace.events[*events.end()]);
    let looks = trace.looks_at(trace.since(*events.start()));
    let with_look = |look| grid.positions().zip(&looks).filter(move |&(_, &has)| has == look).map(|(pos, _)| pos);
    let (width, height) = (100 * grid.cols(), 100 * grid.rows());
    let reachable = last.marks.iter().filter(|mark| mark.0 == Mark::Reachable).map(|mark| mark.1);
    let reachable = reachable.filter(|&pos| looks[grid.offset(pos)] != Look::Wall);
    let mut svg = format!("<rect class=\"floor\" width=\"{width}\" height=\"{height}\"/>");
    svg += &squares("wall", with_look(Look::Wall), 0);
    if cell >= READABLE {
        let across = (1..grid.rows()).map(|row| format!("M0 {}h{width}", 100 * row));
        let down = (1..grid.cols()).map(|col| format!("M{} 0v{height}", 100 * col));
        svg += &format!("<path class=\"lines\" d=\"{}\"/>", across.chain(down).collect::<String>());
        svg.extend(reachable.map(|pos| at(Key::Mark(Mark::Reachable), pos)));
    } else {
        svg += &squares("reachable", reachable, 0);
        svg += &squares("target", with_look(Look::Target), 15);
        svg += &squares("soft", with_look(Look::Passable), 35);
    }
    let pen = (230.0 / cell).max(9.0);
    svg += &line("trail", trace.events[..*events.start()].iter().flat_map(|event| &event.path), pen);
    svg += &line("route", trace.events[events.clone()].iter().flat_map(|event| &event.path), pen);
    let from = trace.events[*events.start()].path[0];
    svg.extend(trace.goal.filter(|&goal| goal != from).map(|goal| match looks[grid.offset(goal)] {
        Look::Plain => at(Key::Goal, goal),
        _ => format!(
            "<use class=\"goal\" href=\"#goal\" transform=\"translate({} {}) scale(.4)\"/>",
            100 * goal.col + 66,
            100 * goal.row
        ),
    }));
    for (pos, &look) in
        grid.positions().zip(&looks).filter(|&(pos, &look)| look != Look::Plain && pos != from && cell >= READABLE)
    {
        let (key, long) = (Key::Look(look), if grid[pos] > 99 { " long" } else { "" });
        let value = if grid[pos] > 9999 { "…".to_owned() } else { grid[pos].to_string() };
        svg += &format!(
            "{}<text class=\"on-{}{long}\" x=\"{}\" y=\"{}\">{value}</text>",
            at(key, pos),
            key.class(),
            100 * pos.col + 49,
            100 * pos.row + 65
        );
    }
    svg.extend(last.marks.iter().filter(|mark| mark.0 != Mark::Reachable).map(|&(mark, pos)| at(Key::Mark(mark), pos)));
    let every = (events.end() - events.start()) / 60 + 1;
    svg.extend(
        trace.events[events.clone()]
            .iter()
            .rev()
            .step_by(every)
            .filter_map(|event| Some(arrow_head(*event.path.last_chunk()?, pen))),
    );
    let scale = (22.0 / cell).max(1.0);
    let corner = |index: usize| 100.0 * index as f64 + 50.0 - 50.0 * scale;
    svg + &format!(
        "<g transform=\"translate({:.0} {:.0}) scale({scale:.2})\"><circle class=\"floor\" cx=\"50\" cy=\"50\" r=\"44\"/>{}</g>",
        corner(from.col),
        corner(from.row),
        symbol(Key::Actor, 0, 0),
    )
}

fn at(key: Key, pos: Pos) -> String {
    symbol(key, 100 * pos.col, 100 * pos.row)
}

pub(super) fn symbol(key: Key, x: usize, y: usize) -> String {
    let class = key.class();
    match key {
        Key::Actor | Key::Goal => format!("<use class=\"{class}\" href=\"#{class}\" x=\"{x}\" y=\"{y}\"/>"),
        Key::Look(Look::Target | Look::Passable) => {
            format!("<use class=\"{class}\" href=\"#piece\" x=\"{x}\" y=\"{y}\"/>")
        }
        Key::Look(_) => String::new(),
        Key::Mark(Mark::Reachable) => format!(
            "<path class=\"reachable\" d=\"M{x} {y}m3 3h94v94h-94z\"/><circle class=\"dot\" cx=\"{}\" cy=\"{}\" r=\"7\"/>",
            x + 15,
            y + 85
        ),
        Key::Mark(Mark::Cause) => {
            format!("<path class=\"cause\" d=\"M{x} {y}m7 7h86v86h-86zl18 18m50 50l18 18m0-86l-18 18m-50 50l-18 18\"/>")
        }
        Key::Mark(_) => {
            format!("<rect class=\"{class}\" x=\"{}\" y=\"{}\" width=\"88\" height=\"88\" rx=\"16\"/>", x + 6, y + 6)
        }
    }
}

fn squares(class: &str, cells: impl Iterator<Item = Pos>, inset: usize) -> String {
    let side = 100 - 2 * inset;
    let outline: String = cells
        .map(|pos| format!("M{} {}h{side}v{side}h-{side}z", 100 * pos.col + inset, 100 * pos.row + inset))
        .collect();
    format!("<path class=\"{class}\" d=\"{outline}\"/>")
}

fn line<'a>(class: &str, cells: impl Iterator<Item = &'a Pos>, pen: f64) -> String {
    let mut points: Vec<String> = cells.map(|pos| format!("{},{}", 100 * pos.col + 50, 100 * pos.row + 50)).collect();
    points.dedup();
    format!("<polyline class=\"{class}\" stroke-width=\"{pen:.0}\" points=\"{}\"/>", points.join(" "))
}

/// Points into the last cell from its edge, so that the cell's value stays readable.
fn arrow_head([from, to]: [Pos; 2], pen: f64) -> String {
    let centre = |pos: Pos| (100.0 * pos.col as f64 + 50.0, 100.0 * pos.row as f64 + 50.0);
    let ((x0, y0), (x, y)) = (centre(from), centre(to));
    let angle = (y - y0).atan2(x - x0).to_degrees();
    format!(
        "<path class=\"actor\" transform=\"translate({x} {y}) rotate({angle:.0}) translate(-30) scale({:.1})\" d=\"M0 0l-3.4-2v4z\"/>",
        pen
    )
}
