//! The best three walls, the virus spreading against them, and what stays safe.

use super::rules::{Cells, Plan, bit, grow};
use super::{VIRUS, WALL};
use crate::catalog::kinds;
use crate::lang::{Text, tr};
use crate::scene::{Colour, Figure, Frame, Kind, Recorder, Style, Tile};
use crate::schema::Board;

pub(super) static STYLE: Style = Style { time_unit: Text("단계", "step"), first_index: 1 };
static BUILT: Kind = Kind::new(Text("새로 세운 벽", "new wall"), 'W', Colour::Blue, Figure::Solid);
static SOURCE: Kind = Kind::new(
    Text("바이러스", "virus"),
    'V',
    Colour::Red,
    Figure::Icon(
        "M45 8H55V25L64 28L76 17L83 24L72 36L75 45H92V55H75L72 64L83 76L76 83L64 72L55 75V92H45V75L36 72L24 83L17 76L28 64L25 55H8V45H25L28 36L17 24L24 17L36 28L45 25Z",
    ),
);
static INFECTED: Kind = Kind::new(Text("바이러스가 퍼진 칸", "infected"), 'v', Colour::Red, Figure::Tint);
static SAFE: Kind = Kind::new(Text("안전한 칸", "safe"), 's', Colour::Green, Figure::Tint);

pub(super) fn tell(board: &Board, plan: Plan, recorder: &mut Recorder) {
    let tiles = |walls: Cells, infected: Cells, safe: Cells| {
        board.map(|pos, value| match value {
            _ if safe & bit(pos) != 0 => Tile::of(&SAFE),
            _ if walls & bit(pos) != 0 => Tile::of(&BUILT),
            WALL => Tile::of(&kinds::WALL),
            VIRUS => Tile::of(&SOURCE),
            _ if infected & bit(pos) != 0 => Tile::of(&INFECTED),
            _ => Tile::FLOOR,
        })
    };
    recorder.add(|lang| {
        (
            tiles(0, 0, 0),
            Frame::new(
                "start",
                0,
                tr!(lang, "벽을 세우기 전의 연구소입니다.", "The laboratory before any wall is built."),
            ),
        )
    });
    recorder.add(|lang| {
        let walls = board.positions().filter(|&pos| plan.walls & bit(pos) != 0).map(|pos| STYLE.place(pos).to_string());
        let walls = walls.collect::<Vec<_>>().join(", ");
        let caption = match plan.walls {
            0 => tr!(lang, "벽을 세우지 않습니다.", "No wall is built."),
            _ => tr!(
                lang,
                "시도한 것 중 가장 좋은 자리는 {walls}입니다.",
                "Of all that are tried, the best walls are at {walls}."
            ),
        };
        (tiles(plan.walls, 0, 0), Frame::new("build", 1, caption))
    });
    let (mut infected, mut time) = (plan.sources, 1);
    while grow(infected, plan.open) != infected {
        (infected, time) = (grow(infected, plan.open), time + 1);
        recorder.add(|lang| {
            (
                tiles(plan.walls, infected, 0),
                Frame::new(
                    "spread",
                    time,
                    tr!(lang, "바이러스가 옆의 빈칸으로 퍼집니다.", "The virus spreads to the empty cells beside it."),
                ),
            )
        });
    }
    recorder.add(|lang| {
        let count = plan.safe.count_ones();
        let caption = tr!(
            lang,
            "더 퍼질 곳이 없습니다. 안전한 칸은 {count}개입니다.",
            "It can spread no further. Safe cells: {count}."
        );
        (tiles(plan.walls, infected, plan.safe), Frame::new("end", time, caption))
    });
}
