//! The game, second by second. The body is a queue of cells, from the head to the tail.

use super::{APPLES, TURNS};
use crate::grid::{Dir, Grid, Pos};
use crate::lang::{Lang, Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Content, Due, Figure, Frame, Kind, Mark, Phase, Recorder, Sprite, Style, Tile};
use crate::schema::Case;
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub apple_cell: fn(Pos) -> Pos,
    /// When a turn is due, from its X and the time of the turn before.
    pub due: fn(i64, i64) -> i64,
    /// The new direction, from the old one and whether the letter is `D`.
    pub turn: fn(Dir, bool) -> Dir,
    pub body_is_solid: bool,
    pub tail_is_solid: bool,
    pub apples_vanish: bool,
    pub outlives_turns: bool,
    pub counts_crash: bool,
}

pub(super) const RIGHT: Rules = Rules {
    apple_cell: |pos| pos,
    due: |x, _| x,
    turn: |dir, is_d| if is_d { dir.right() } else { dir.left() },
    body_is_solid: true,
    tail_is_solid: true,
    apples_vanish: true,
    outlives_turns: true,
    counts_crash: true,
};

pub(super) static STYLE: Style = Style { time_unit: Text("초", "second"), first_index: 1 };
static SNAKE: Kind = Kind::new(Text("뱀", "snake"), 'o', Colour::Green, Figure::Disc);
static APPLE: Kind = Kind::new(
    Text("사과", "apple"),
    'A',
    Colour::Red,
    Figure::Icon(
        "M50 32C30 16 12 34 16 58C20 82 38 92 50 85C62 92 80 82 84 58C88 34 70 16 50 32ZM51 26C51 14 58 8 70 8C70 18 63 26 51 26Z",
    ),
);
static MOVE: Phase = Phase {
    when: Text("{n}초째에 뱀이 움직인 뒤", "After the move of second {n}"),
    content: Content::Marks,
    is_decisive: true,
};

struct Game {
    apples: Grid<bool>,
    body: VecDeque<Pos>,
    dir: Dir,
    time: i64,
}

pub(super) fn run(rules: &Rules, case: &Case, recorder: &mut Recorder) -> Outcome {
    let mut game = Game { apples: case.board.like(false), body: [Pos::default()].into(), dir: Dir::Right, time: 0 };
    case.lists[APPLES].iter().for_each(|apple| game.apples[(rules.apple_cell)(apple.cells[0])] = true);
    let mut is_covered = case.board.map(|pos, _| pos == Pos::default());
    let (mut turns, mut last_turn) = (case.lists[TURNS].iter().peekable(), 0);
    recorder.add(|lang| {
        game.picture(
            "start",
            tr!(lang, "뱀이 (1, 1)에서 오른쪽을 보고 있습니다.", "The snake is at (1, 1) and faces right."),
        )
    });
    loop {
        if let Some(turn) = turns.next_if(|turn| (rules.due)(turn.numbers[0].into(), last_turn) <= game.time) {
            let is_d = turn.numbers[1] == 1;
            (game.dir, last_turn) = ((rules.turn)(game.dir, is_d), game.time);
            recorder.add(|lang| game.picture("turn", game.turned(turn.numbers[0], is_d, lang)));
        }
        if turns.peek().is_none() && !rules.outlives_turns {
            break;
        }
        game.time += 1;
        let (head, tail) = (case.board.step(game.body[0], game.dir), game.body[game.body.len() - 1]);
        let is_free = |&head: &Pos| !is_covered[head] || !rules.body_is_solid || head == tail && !rules.tail_is_solid;
        let Some(head) = head.filter(is_free) else {
            recorder.add(|lang| game.crash(head, lang));
            return Outcome::Number(game.time - i64::from(!rules.counts_crash));
        };
        let eats = game.apples[head];
        game.apples[head] &= !rules.apples_vanish;
        if !eats {
            is_covered[tail] = false;
            game.body.pop_back();
        }
        is_covered[head] = true;
        game.body.push_front(head);
        recorder.add(|lang| game.picture(if eats { "eat" } else { "move" }, game.moved(eats, lang)));
        let due = |pos, is_covered| if game.apples[pos] { Due::Any } else { Due::Marked(is_covered) };
        recorder.check(&MOVE, game.time as u64, || is_covered.map(due));
    }
    recorder.add(|lang| {
        game.picture("end", tr!(lang, "회전이 더 없어서 여기서 멈춥니다.", "With no turns left, it stops here."))
    });
    Outcome::Number(game.time)
}

impl Game {
    fn picture(&self, kind: &'static str, caption: String) -> (Grid<Tile>, Frame) {
        let tiles = self.apples.map(|_, has_apple| if has_apple { Tile::of(&APPLE) } else { Tile::FLOOR });
        let frame = Frame::new(kind, self.time as u64, caption)
            .sprites([Sprite::new(&SNAKE, self.body.iter().copied()).facing(self.dir.delta())])
            .gauge("length", Text("길이", "length"), self.body.len() as i64);
        (tiles, frame)
    }

    fn moved(&self, eats: bool, lang: Lang) -> String {
        let at = STYLE.place(self.body[0]);
        match eats {
            true => tr!(
                lang,
                "{at}의 사과를 먹습니다. 꼬리가 그대로라 몸이 길어집니다.",
                "It eats the apple at {at}. The tail stays, so it grows."
            ),
            false => {
                tr!(lang, "머리가 {at} 칸으로 가고 꼬리가 따라옵니다.", "The head moves to {at}, and the tail follows.")
            }
        }
    }

    fn turned(&self, x: i32, is_d: bool, lang: Lang) -> String {
        let (letter, dir) = (if is_d { 'D' } else { 'L' }, self.dir.name(lang));
        tr!(
            lang,
            "입력의 \"{x} {letter}\"에 따라 돕니다. 이제 방향은 {dir}입니다.",
            "It turns for \"{x} {letter}\", and now faces {dir}."
        )
    }

    /// `head` is `None` off the board.
    fn crash(&self, head: Option<Pos>, lang: Lang) -> (Grid<Tile>, Frame) {
        let what = match head {
            None => lang.pick("벽에", "the wall"),
            Some(head) if self.body.back() == Some(&head) => {
                lang.pick("아직 움직이지 않은 꼬리에", "its tail, which has not moved yet")
            }
            Some(_) => lang.pick("자기 몸에", "its own body"),
        };
        let time = self.time;
        let (tiles, frame) = self.picture(
            "end",
            tr!(
                lang,
                "{time}초에 {what} 부딪혀 게임이 끝납니다.",
                "In second {time} it runs into {what}. The game is over."
            ),
        );
        (tiles, frame.marking(Mark::Cause, Text("부딪힌 곳", "the crash"), [head.unwrap_or(self.body[0])]))
    }
}
