//! The tilts of a shortest win, with the way that each marble rolls.

use super::rules::{Marbles, RIGHT, Rules, Tilt, fewest_tilts};
use super::{HOLE, WALL};
use crate::catalog::kinds;
use crate::lang::{Text, tr};
use crate::scene::{Colour, Figure, Frame, Kind, Recorder, Sprite, Style, Tile};
use crate::schema::Board;

/// On a board up to this size, a loss is told with the tilts that a win would take. A larger one has too many states.
const MOST_SEARCHED_CELLS: usize = 400;

pub(super) static STYLE: Style = Style { time_unit: Text("번째", "tilt"), first_index: 1 };
static PIT: Kind = Kind::new(
    Text("구멍", "hole"),
    'O',
    Colour::Green,
    Figure::Icon("M50 4a46 46 0 1 0 .1 0ZM50 14a36 36 0 1 0 .1 0Z"),
);
static MARBLES: [Kind; 2] = [
    Kind::new(Text("빨간 구슬", "red marble"), 'R', Colour::Red, Figure::Disc),
    Kind::new(Text("파란 구슬", "blue marble"), 'B', Colour::Blue, Figure::Disc),
];

pub(super) fn tell(board: &Board, start: Marbles, win: Option<&[Tilt]>, most_tilts: usize, recorder: &mut Recorder) {
    let tiles = board.map(|_, value| match value {
        WALL => Tile::of(&kinds::WALL),
        HOLE => Tile::of(&PIT),
        _ => Tile::FLOOR,
    });
    let frame = |kind, time: usize, marbles: Marbles, caption| {
        Frame::new(kind, time as u64, caption)
            .sprites(MARBLES.iter().zip(marbles).map(|(kind, pos)| Sprite::new(kind, [pos])))
    };
    recorder.add(|lang| {
        (tiles.clone(), frame("start", 0, start, tr!(lang, "판의 처음 모습입니다.", "The board at the start.")))
    });
    let (mut marbles, tilts) = (start, win.unwrap_or_default());
    for (index, &(dir, next)) in tilts.iter().enumerate() {
        recorder.add(|lang| {
            let (dir, [red, blue]) = (dir.name(lang), next.map(|pos| STYLE.place(pos)));
            let caption = tr!(
                lang,
                "{dir} 방향으로 기울입니다. 빨간 구슬은 {red}, 파란 구슬은 {blue} 칸에 있습니다.",
                "Tilt {dir}. Now red is at {red}, and blue at {blue}."
            );
            let rolls = marbles.into_iter().zip(next).filter(|(from, to)| from != to).map(<[_; 2]>::from);
            (tiles.clone(), rolls.fold(frame("tilt", index + 1, next, caption), Frame::route))
        });
        marbles = next;
    }
    recorder.add(|lang| {
        let most = if board.cells().len() <= MOST_SEARCHED_CELLS { usize::MAX } else { most_tilts };
        let unlimited = || fewest_tilts(&Rules { most_tilts: most, ..RIGHT }, board, start).map(|tilts| tilts.len());
        let caption = match (win.map(<[Tilt]>::len), unlimited()) {
            (Some(count), _) => {
                tr!(lang, "{count}번 만에 빨간 구슬이 구멍에 빠집니다.", "The red marble drops out with tilt {count}.")
            }
            (None, Some(count)) if count > most_tilts => tr!(
                lang,
                "가장 빠른 방법도 {count}번을 기울여야 하므로 답은 -1입니다.",
                "Even the quickest win takes {count} tilts, so the answer is -1."
            ),
            (None, _) => tr!(
                lang,
                "빨간 구슬만 꺼내는 방법을 찾지 못했습니다. 답은 -1입니다.",
                "The search finds no way to drop the red marble alone. The answer is -1."
            ),
        };
        (tiles, frame("end", tilts.len(), marbles, caption))
    });
}
