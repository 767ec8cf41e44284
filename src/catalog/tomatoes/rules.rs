//! One search from all ripe tomatoes at once. Each ring of it is a day.

use super::{EMPTY, RIPE, UNRIPE};
use crate::catalog::wave::Wave;
use crate::grid::{Grid, Pos};
use crate::lang::{Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Due, Figure, Frame, Kind, Mark, Recorder, SEARCH, Style, Tile};
use crate::schema::{Board, Case};

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub starts_together: bool,
    pub empty_ripens: bool,
    /// Whether a cell of this value that was never reached makes the answer -1.
    pub spoils: fn(i32) -> bool,
    /// The answer, from the days on which some tomato ripened.
    pub answer: fn(i64) -> Option<i64>,
}

pub(super) const RIGHT: Rules =
    Rules { starts_together: true, empty_ripens: false, spoils: |value| value == UNRIPE, answer: Some };

pub(super) static STYLE: Style = Style { time_unit: Text("일", "day"), first_index: 1 };
static RED: Kind = Kind::new(Text("익은 토마토와 익은 날", "ripe, with its day"), ' ', Colour::Red, Figure::Disc);
static GREEN: Kind = Kind::new(Text("덜 익은 토마토", "unripe"), 'u', Colour::Green, Figure::Disc);

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let ripe: Vec<Pos> = board.holding(RIPE).collect();
    let (mut wave, mut days, mut time) = (Wave::new(board, ripe.iter().copied()), 0, 0);
    recorder.add(|lang| {
        let caption = tr!(
            lang,
            "처음부터 익어 있는 토마토를 큐에 넣습니다.",
            "The tomatoes that are ripe from the start join the queue."
        );
        (tiles(board, &wave), Frame::new("start", 0, caption))
    });
    for sources in ripe.chunks(if rules.starts_together { usize::MAX } else { 1 }) {
        wave.restart(sources);
        while wave.advance(|pos| board[pos] == UNRIPE || rules.empty_ripens) {
            (days, time) = (days.max(wave.depth), time + 1);
            recorder.add(|lang| {
                let (day, count) = (wave.depth, wave.front.len());
                let caption =
                    tr!(lang, "{day}일째에 토마토 {count}개가 익습니다.", "Tomatoes that ripen on day {day}: {count}.");
                let today = wave.front.iter().copied();
                (
                    tiles(board, &wave),
                    Frame::new("ripen", time, caption).marking(
                        Mark::Chosen,
                        Text("오늘 익은 토마토", "ripened today"),
                        today,
                    ),
                )
            });
        }
    }
    let spoiling = [EMPTY, UNRIPE].into_iter().filter(|&value| (rules.spoils)(value));
    let left = || spoiling.clone().flat_map(|value| board.holding(value)).filter(|&pos| wave.steps(pos).is_none());
    let answer = (rules.answer)(days.into()).filter(|_| left().next().is_none());
    recorder.add(|lang| {
        let caption = match answer {
            Some(days) => tr!(
                lang,
                "더 익을 토마토가 없습니다. 답은 {days}입니다.",
                "No more tomatoes ripen. The answer is {days}."
            ),
            None => tr!(lang, "전부 익지는 못하므로 답은 -1입니다.", "Not all of them ripen, so the answer is -1."),
        };
        (
            tiles(board, &wave),
            Frame::new("end", time, caption).marking(Mark::Cause, Text("익지 않는 칸", "never ripens"), left()),
        )
    });
    let due =
        |pos, _| wave.steps(pos).map_or(Due::Never, |day| if day == 0 { Due::NotBefore(0) } else { Due::Steps(day) });
    recorder.check(&SEARCH, 1, || board.map(due));
    answer.map_or(Outcome::NoWay, Outcome::Number)
}

fn tiles(board: &Board, wave: &Wave) -> Grid<Tile> {
    board.map(|pos, value| match wave.steps(pos) {
        Some(day) => Tile::of(&RED).showing(day),
        None if value == EMPTY => Tile::FLOOR,
        None => Tile::of(&GREEN),
    })
}
