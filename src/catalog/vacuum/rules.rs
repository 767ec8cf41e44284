//! The robot, one cell at a time. The turns before a step forward are taken together.

use super::{FLOOR, WALL};
use crate::catalog::{kinds, wave::Wave};
use crate::grid::{Dir, Grid, Pos};
use crate::lang::{Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Content, Due, Figure, Frame, Kind, Mark, Phase, Recorder, Sprite, Style, Tile};
use crate::schema::{Board, Case};

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// The direction for each value of d.
    pub facings: [Dir; 4],
    pub turn: fn(Dir) -> Dir,
    /// The turns before the first look ahead.
    pub first_turns: usize,
    pub backs_over_clean: bool,
    pub stops_for_good: bool,
}

pub(super) const RIGHT: Rules = Rules {
    facings: [Dir::Up, Dir::Right, Dir::Down, Dir::Left],
    turn: Dir::left,
    first_turns: 1,
    backs_over_clean: true,
    stops_for_good: true,
};

pub(super) static STYLE: Style = Style { time_unit: Text("단계", "step"), first_index: 0 };
static ROBOT: Kind = Kind::new(Text("청소기", "robot"), 'R', Colour::Purple, Figure::Disc);
static CLEAN: Kind = Kind::new(Text("청소한 순서", "order of cleaning"), ' ', Colour::Blue, Figure::Tint);
static CLEANING: Phase = Phase {
    when: Text("{nth} 칸을 청소한 뒤", "After the {nth} cell is cleaned"),
    content: Content::Marks,
    is_decisive: true,
};

struct Room<'a> {
    board: &'a Board,
    /// 0 where it is not cleaned.
    order: Board,
    cleaned: i32,
    at: Pos,
    dir: Dir,
    time: u64,
}

pub(super) fn run(rules: &Rules, Case { board, head, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let (at, dir) = (head.cells[0], rules.facings[head.numbers[0] as usize]);
    let mut room = Room { board, order: board.like(0), cleaned: 0, at, dir, time: 0 };
    room.clean(at);
    recorder.add(|lang| room.picture("start", tr!(lang, "출발한 칸을 먼저 청소합니다.", "It cleans its first cell.")));
    room.check(recorder);
    let floor = |pos: Option<Pos>| pos.filter(|&pos| board[pos] == FLOOR);
    loop {
        let dirs = std::iter::successors(Some(room.dir), |&dir| Some((rules.turn)(dir))).enumerate();
        let mut ways = dirs
            .skip(rules.first_turns)
            .take(4)
            .filter_map(|(turns, dir)| Some((turns, dir, floor(board.step(room.at, dir))?)));
        if let Some((turns, dir, ahead)) = ways.find(|way| room.order[way.2] == 0) {
            (room.at, room.dir, room.time) = (ahead, dir, room.time + 1);
            room.clean(ahead);
            recorder.add(|lang| {
                let degrees = 90 * turns;
                room.picture(
                    "clean",
                    tr!(
                        lang,
                        "{degrees}도 돌자 앞이 더럽습니다. {ahead} 칸으로 전진해 청소합니다.",
                        "After turning {degrees} degrees it faces dirt. It goes on to {ahead}, and cleans it."
                    ),
                )
            });
            room.check(recorder);
        } else if let Some(behind) = floor(board.step(room.at, room.dir.opposite())).filter(|_| rules.backs_over_clean)
        {
            (room.at, room.time) = (behind, room.time + 1);
            recorder.add(|lang| {
                room.picture(
                    "back",
                    tr!(
                        lang,
                        "주변에 더러운 칸이 없어 {behind} 칸으로 후진합니다.",
                        "With no dirt around, it backs to {behind}."
                    ),
                )
            });
        } else {
            break;
        }
    }
    if !rules.stops_for_good {
        let wave = Wave::spent(board, [at], |pos| board[pos] == FLOOR);
        board.positions().filter(|&pos| wave.steps(pos).is_some()).for_each(|pos| room.clean(pos));
    }
    recorder.add(|lang| {
        let count = room.cleaned;
        let (tiles, frame) = room.picture(
            "end",
            tr!(
                lang,
                "주변에 더러운 칸이 없고 후진도 못 해서 멈춥니다. 청소한 칸은 {count}개입니다.",
                "With no dirt around and no way back, it stops. Cells cleaned: {count}."
            ),
        );
        (
            tiles,
            frame.marking(Mark::Cause, Text("뒤쪽 칸", "the cell behind"), board.step(room.at, room.dir.opposite())),
        )
    });
    Outcome::Number(room.cleaned.into())
}

impl Room<'_> {
    fn clean(&mut self, pos: Pos) {
        if self.order[pos] == 0 {
            self.cleaned += 1;
            self.order[pos] = self.cleaned;
        }
    }

    fn check(&self, recorder: &mut Recorder) {
        let due = |pos, order| if self.board[pos] == WALL { Due::Any } else { Due::Marked(order > 0) };
        recorder.check(&CLEANING, self.cleaned as u64, || self.order.map(due));
    }

    fn picture(&self, kind: &'static str, caption: String) -> (Grid<Tile>, Frame) {
        let tiles = self.order.map(|pos, order| match order {
            0 if self.board[pos] == WALL => Tile::of(&kinds::WALL),
            0 => Tile::FLOOR,
            _ => Tile::of(&CLEAN).showing(order),
        });
        let frame =
            Frame::new(kind, self.time, caption).sprites([Sprite::new(&ROBOT, [self.at]).facing(self.dir.delta())]);
        (tiles, frame.gauge("cleaned", Text("청소한 칸", "cleaned"), self.cleaned.into()))
    }
}
