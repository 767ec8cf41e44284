//! The frames of the search: each ring, coloured by whether the hammer is still there, and then the route.

use super::rules::{Cell, State};
use crate::catalog::kinds::WALL;
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text, tr};
use crate::scene::{Colour, Figure, Frame, Kind, Mark, Style, Tile};

pub(super) static STYLE: Style = Style { time_unit: Text("단계", "step"), first_index: 1 };
static WITH: Kind =
    Kind::new(Text("망치를 남긴 채 닿은 칸", "reached with the hammer"), '+', Colour::Green, Figure::Tint);
static WITHOUT: Kind =
    Kind::new(Text("망치를 써야 닿은 칸", "reached only by using it"), '-', Colour::Orange, Figure::Tint);

fn tiles(cells: &Grid<Cell>) -> Grid<Tile> {
    cells.map(|_, cell| match cell.entered {
        _ if cell.is_wall => Tile::of(&WALL),
        [Some(_), _] => Tile::of(&WITH),
        [None, Some(_)] => Tile::of(&WITHOUT),
        [None, None] => Tile::FLOOR,
    })
}

pub(super) fn ring(cells: &Grid<Cell>, front: &[State], time: u64, length: i64, lang: Lang) -> (Grid<Tile>, Frame) {
    let those = |is_spent| front.iter().filter(move |state| state.1 == is_spent).map(|state| state.0);
    let [with, without] = [false, true].map(|is_spent| those(is_spent).count());
    let frame = match time {
        0 => Frame::new(
            "start",
            0,
            tr!(lang, "망치를 들고 왼쪽 위 칸에서 출발합니다.", "The search starts at the top left, with the hammer."),
        ),
        _ => Frame::new(
            "search",
            time,
            tr!(
                lang,
                "길이 {length}: 망치를 남긴 채 {with}칸, 망치를 쓰고 {without}칸에 새로 닿습니다.",
                "New cells at length {length}: {with} with the hammer, and {without} with it spent."
            ),
        ),
    };
    let frame =
        frame.marking(Mark::Chosen, Text("망치가 남은 채 새로 닿음", "new, with the hammer"), those(false)).marking(
            Mark::Rival,
            Text("망치를 쓰고 새로 닿음", "new, with it spent"),
            those(true).filter(|&pos| !front.contains(&(pos, false))),
        );
    (tiles(cells), frame)
}

pub(super) fn end(
    cells: &Grid<Cell>,
    route: &[Pos],
    time: u64,
    answer: Option<i64>,
    lang: Lang,
) -> (Grid<Tile>, Frame) {
    let broken = route.iter().copied().filter(|&pos| cells[pos].is_wall);
    let caption = match (answer, broken.clone().next().map(|pos| STYLE.place(pos))) {
        (Some(length), Some(at)) => tr!(
            lang,
            "{at}의 벽을 부수고 도착합니다. 답은 {length}입니다.",
            "The route breaks the wall at {at}. The answer is {length}."
        ),
        (Some(length), None) => tr!(
            lang,
            "벽을 부수지 않고 도착합니다. 답은 {length}입니다.",
            "The route breaks no wall. The answer is {length}."
        ),
        (None, _) => tr!(
            lang,
            "경로를 찾지 못한 채 큐가 비었습니다. 답은 -1입니다.",
            "The queue is empty, and no route is found. The answer is -1."
        ),
    };
    let frame = Frame::new("end", time, caption).route(route.iter().copied());
    (tiles(cells), frame.marking(Mark::Cause, Text("부순 벽", "broken wall"), broken))
}
