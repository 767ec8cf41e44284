//! The two phases of each minute, with the hedgehog on its best route: to the den, or else as far as it gets.

use super::{DEN, ROCK};
use crate::catalog::{icons, wave::Wave};
use crate::grid::Pos;
use crate::lang::{Text, tr};
use crate::scene::{Colour, Figure, Frame, Kind, Mark, Recorder, Sprite, Style, Tile};
use crate::schema::Board;

pub(super) static STYLE: Style = Style { time_unit: Text("분", "minute"), first_index: 1 };
static WATER: Kind = Kind::new(Text("물", "water"), '*', Colour::Blue, Figure::Solid);
static STONE: Kind = Kind::new(Text("바위", "rock"), 'X', Colour::Slate, Figure::Solid);
static HOME: Kind = Kind::new(Text("굴", "den"), 'D', Colour::Green, Figure::Icon(icons::HOUSE));
static HEDGEHOG: Kind = Kind::new(
    Text("고슴도치", "hedgehog"),
    'S',
    Colour::Orange,
    Figure::Icon(
        "M12 76L4 60L16 58L10 40L26 43L26 24L40 34L48 17L55 35L70 26L69 46L96 66L78 76ZM73 57a3.5 3.5 0 1 0 .1 0Z",
    ),
);

/// `is_wet` tells whether a cell is under water in a minute.
pub(super) fn tell(
    board: &Board,
    hedgehog: &Wave,
    last: Pos,
    is_wet: &dyn Fn(Pos, i32) -> bool,
    recorder: &mut Recorder,
) {
    let route = hedgehog.route_to(last);
    // The water is as in `minute`, and the hedgehog has made `steps`.
    let picture = |kind, minute: usize, steps: usize, caption| {
        let tiles = board.map(|pos, value| match value {
            _ if is_wet(pos, minute as i32) => Tile::of(&WATER),
            ROCK => Tile::of(&STONE),
            DEN => Tile::of(&HOME),
            _ => Tile::FLOOR,
        });
        let others = board.positions().filter(|&pos| hedgehog.steps(pos) == Some(steps as i32) && pos != route[steps]);
        let frame = Frame::new(kind, minute as u64, caption).sprites([Sprite::new(&HEDGEHOG, [route[steps]])]);
        (
            tiles,
            frame.marking(Mark::Reachable, Text("다른 길로 갔다면 있을 칸", "where another route would be"), others),
        )
    };
    recorder.add(|lang| picture("start", 0, 0, tr!(lang, "숲의 처음 모습입니다.", "The forest at the start.")));
    let end = route.len() - 1;
    let is_home = board[last] == DEN;
    for minute in 1..=end + usize::from(!is_home) {
        if recorder.is_on()
            && board.positions().any(|pos| is_wet(pos, minute as i32) && !is_wet(pos, minute as i32 - 1))
        {
            recorder.add(|lang| {
                picture(
                    "water",
                    minute,
                    minute - 1,
                    tr!(lang, "물이 한 칸씩 퍼집니다.", "The water spreads by one cell."),
                )
            });
        }
        if let Some(at) = route.get(minute).map(|&pos| STYLE.place(pos)) {
            recorder.add(|lang| {
                picture(
                    "move",
                    minute,
                    minute,
                    tr!(lang, "고슴도치가 {at} 칸으로 갑니다.", "The hedgehog moves to {at}."),
                )
            });
        }
    }
    recorder.add(|lang| {
        let caption = match is_home {
            true => tr!(lang, "{end}분 만에 굴에 도착합니다.", "It reaches the den in minute {end}."),
            false => tr!(
                lang,
                "어느 길로 가도 새로 갈 칸이 없습니다. 답은 KAKTUS입니다.",
                "No route has a new cell to go to. The answer is KAKTUS."
            ),
        };
        let (tiles, frame) = picture("end", end + usize::from(!is_home), end, caption);
        (tiles, frame.route(route.iter().copied()))
    });
}
