//! The frames of a shift: each approach with its rivals, each ride, and why it ends.

use super::ROAD;
use super::rules::{City, Failure};
use crate::catalog::kinds;
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text, tr};
use crate::scene::{Colour, Figure, Frame, Kind, Mark, Sprite, Style, Tile};

pub(super) static STYLE: Style = Style { time_unit: Text("번째 운행", "trip"), first_index: 1 };
static PASSENGER: Kind = Kind::new(Text("기다리는 승객", "waiting passenger"), ' ', Colour::Blue, Figure::Disc);
static TAXI: Kind = Kind::new(
    Text("택시", "taxi"),
    'T',
    Colour::Orange,
    Figure::Icon(
        "M42 14H58V24H70L80 46L92 52V74H82V86H66V74H34V86H18V74H8V52L20 46L30 24H42ZM35 32L29 46H71L65 32ZM24 55a5 5 0 1 0 .1 0ZM76 55a5 5 0 1 0 .1 0Z",
    ),
);

type Picture = (Grid<Tile>, Frame);

fn tiles(city: &City) -> Grid<Tile> {
    city.waiting.map(|pos, waiting| match waiting {
        Some((number, _)) => Tile::of(&PASSENGER).showing(number as i32),
        None if city.board[pos] == ROAD => Tile::FLOOR,
        None => Tile::of(&kinds::WALL),
    })
}

fn frame(city: &City, kind: &'static str, caption: String) -> Frame {
    Frame::new(kind, city.trips, caption).sprites([Sprite::new(&TAXI, [city.taxi])]).gauge(
        "fuel",
        Text("연료", "fuel"),
        city.fuel,
    )
}

pub(super) fn start(city: &City, lang: Lang) -> Picture {
    (
        tiles(city),
        frame(
            city,
            "start",
            tr!(lang, "승객의 번호는 입력에 나온 순서입니다.", "The passengers are numbered as in the input."),
        ),
    )
}

pub(super) fn fetch(city: &City, number: usize, goal: Pos, route: &[Pos], nearest: &[Pos], lang: Lang) -> Picture {
    let (distance, count) = (route.len() - 1, nearest.len());
    let caption = match count {
        1 => tr!(
            lang,
            "가장 가까운 {number}번 승객을 태웁니다. 거리는 {distance}입니다.",
            "It fetches the nearest passenger, number {number}, who is {distance} away."
        ),
        _ => tr!(
            lang,
            "거리가 {distance}인 승객 {count}명 중 {number}번을 태웁니다.",
            "Of the {count} passengers who are {distance} away, it fetches number {number}."
        ),
    };
    let rivals = nearest.iter().copied().filter(|&pos| pos != city.taxi);
    let frame = frame(city, "fetch", caption).route(route.iter().copied()).marking(
        Mark::Rival,
        Text("거리가 같은 승객", "as near"),
        rivals,
    );
    (tiles(city), frame.marking(Mark::Chosen, Text("목적지", "destination"), [goal]))
}

pub(super) fn ride(city: &City, number: usize, route: &[Pos], ride: i64, refill: i64, lang: Lang) -> Picture {
    let caption = tr!(
        lang,
        "{number}번 승객을 내려 줍니다. 연료를 {ride}만큼 쓰고 {refill}만큼 받습니다.",
        "It drops passenger {number}. The ride takes {ride} fuel, and gives {refill}."
    );
    (
        tiles(city),
        frame(city, "ride", caption).route(route.iter().copied()).marking(
            Mark::Chosen,
            Text("목적지", "destination"),
            [city.taxi],
        ),
    )
}

pub(super) fn end(city: &City, failure: Option<&Failure>, lang: Lang) -> Picture {
    let (fuel, out_of_reach) = (city.fuel, Text("갈 수 없는 곳", "out of reach"));
    let ending = |caption| frame(city, "end", caption);
    let frame = match failure {
        None => {
            ending(tr!(lang, "운행을 마칩니다. 남은 연료는 {fuel}입니다.", "The work is done, with {fuel} fuel left."))
        }
        Some(Failure::NoPassenger) => ending(tr!(
            lang,
            "남은 승객에게 가는 길을 찾지 못했습니다. 답은 -1입니다.",
            "It finds no way to a passenger who is left. The answer is -1."
        ))
        .marking(
            Mark::Cause,
            out_of_reach,
            city.waiting.positions().filter(|&pos| city.waiting[pos].is_some()),
        ),
        Some(&Failure::Blocked(goal)) => ending(tr!(
            lang,
            "목적지로 가는 길이 없습니다. 답은 -1입니다.",
            "No way leads to the destination. The answer is -1."
        ))
        .marking(Mark::Cause, out_of_reach, [goal]),
        Some(Failure::OutOfFuel(route)) => {
            let distance = route.len().saturating_sub(1);
            ending(tr!(
                lang,
                "{distance}칸을 가야 하는데 연료가 {fuel}뿐입니다. 답은 -1입니다.",
                "The way takes {distance}, and the fuel is only {fuel}. The answer is -1."
            ))
            .route(route.iter().copied())
            .marking(Mark::Cause, out_of_reach, route.last().copied())
        }
    };
    (tiles(city), frame)
}
