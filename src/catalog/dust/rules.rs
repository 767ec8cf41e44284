//! The two phases of a second. Every share is fixed before any cell changes, which makes the spreading simultaneous.

use super::PURIFIER;
use crate::grid::{Grid, Pos};
use crate::lang::{Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Content, Due, Figure, Frame, Kind, Mark, Phase, Recorder, START, Style, Tile};
use crate::schema::{Board, Case};

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// A smaller amount does not spread.
    pub least_spreading: i32,
    pub is_simultaneous: bool,
    pub purifier_blocks: bool,
    pub walls_block: bool,
    /// What the cell beside the purifier holds after the wind, from what it held before.
    pub outflow: fn(i32) -> i32,
    pub spreads_first: bool,
    /// What each cell of the purifier adds to the total.
    pub purifier_counts: i64,
}

pub(super) const RIGHT: Rules = Rules {
    least_spreading: 5,
    is_simultaneous: true,
    purifier_blocks: true,
    walls_block: true,
    outflow: |_| 0,
    spreads_first: true,
    purifier_counts: 0,
};

pub(super) static STYLE: Style = Style { time_unit: Text("초", "second"), first_index: 1 };
static DUST: Kind = Kind::new(Text("미세먼지", "dust"), ' ', Colour::Orange, Figure::Heat);
static MACHINE: Kind = Kind::new(Text("공기청정기", "purifier"), 'P', Colour::Blue, Figure::Solid);
static SPREAD: Phase = Phase {
    when: Text("{n}초째 확산이 끝난 뒤", "After the spreading of second {n}"),
    content: Content::Values,
    is_decisive: false,
};
static WIND: Phase = Phase {
    when: Text("{n}초째 바람이 분 뒤", "After the wind of second {n}"),
    content: Content::Values,
    is_decisive: true,
};

struct Room {
    /// 0 in the purifier's cells.
    dust: Board,
    purifier: [Pos; 2],
    /// The cells of each loop as the wind meets them, without the purifier.
    loops: [Vec<Pos>; 2],
    /// How many shares each cell gives away.
    sides: Board,
    /// With a border of zeros, so that a row needs no test of its ends.
    shares: Board,
}

pub(super) fn run(rules: &Rules, case: &Case, recorder: &mut Recorder) -> Outcome {
    let (mut room, seconds) = (Room::new(rules, &case.board), case.head.numbers[0] as u64);
    recorder.add(|lang| {
        room.picture(
            "start",
            0,
            tr!(
                lang,
                "처음 상태입니다. 1초마다 먼지가 퍼지고, 그다음에 바람이 붑니다.",
                "The room at the start. Each second the dust spreads, and then the wind blows."
            ),
        )
    });
    recorder.check(&START, 0, || room.due());
    for time in 1..=seconds {
        for is_spreading in [rules.spreads_first, !rules.spreads_first] {
            if is_spreading {
                room.spread(rules);
                recorder.add(|lang| {
                    room.picture(
                        "spread",
                        time,
                        tr!(
                            lang,
                            "확산: 칸마다 먼지를 5로 나눈 몫만큼 이웃 칸에 보냅니다.",
                            "Spreading: each cell sends a fifth of its dust, rounded down, to each neighbour."
                        ),
                    )
                });
                recorder.check(&SPREAD, time, || room.due());
                continue;
            }
            let [upper, lower] = room.blow(rules);
            recorder.add(|lang| {
                let caption = tr!(lang, "바람: 화살표를 따라 한 칸씩 밀립니다. 공기청정기가 위에서 {upper}, 아래에서 {lower}만큼 빨아들입니다.", "Wind: the dust on the arrows moves on one cell. The purifier swallows {upper} from above and {lower} from below.");
                let (tiles, frame) = room.picture("wind", time, caption);
                let routes = room.loops.iter().zip(room.purifier).map(|(cells, end)| [&[end], &cells[..], &[end]].concat());
                let clean = room.loops.iter().map(|cells| cells[0]).filter(|&pos| room.dust[pos] == 0);
                (tiles, routes.fold(frame, Frame::route).marking(Mark::Chosen, Text("깨끗한 바람", "clean air"), clean))
            });
            recorder.check(&WIND, time, || room.due());
        }
    }
    let total = room.total();
    recorder.add(|lang| {
        room.picture(
            "end",
            seconds,
            tr!(lang, "남은 먼지는 모두 {total}입니다.", "The dust that is left adds up to {total}."),
        )
    });
    Outcome::Number(total + 2 * rules.purifier_counts)
}

impl Room {
    fn new(rules: &Rules, board: &Board) -> Self {
        let top = board.holding(PURIFIER).next().unwrap_or_default().row;
        let Pos { row: bottom, col: right } = board.last();
        let ring = |rows: Vec<usize>| {
            let (start, edge, between) = (rows[0], rows[rows.len() - 1], &rows[1..rows.len() - 1]);
            let out =
                (1..=right).map(|col| Pos::new(start, col)).chain(between.iter().map(|&row| Pos::new(row, right)));
            let back = (0..=right)
                .rev()
                .map(|col| Pos::new(edge, col))
                .chain(between.iter().rev().map(|&row| Pos::new(row, 0)));
            out.chain(back).collect()
        };
        let sides = board.map(|pos, _| {
            let blocked =
                board.neighbours(pos).filter(|&next| board[next] == PURIFIER && rules.purifier_blocks).count();
            (if rules.walls_block { board.neighbours(pos).count() } else { 4 } - blocked) as i32
        });
        Self {
            dust: board.map(|_, amount| amount.max(0)),
            purifier: [Pos::new(top, 0), Pos::new(top + 1, 0)],
            loops: [ring((0..=top).rev().collect()), ring((top + 1..=bottom).collect())],
            sides,
            shares: Board::filled(board.rows() + 2, board.cols() + 2, 0),
        }
    }

    fn spread(&mut self, rules: &Rules) {
        let (cols, share) =
            (self.dust.cols(), |amount: i32| if amount < rules.least_spreading { 0 } else { amount / 5 });
        if rules.is_simultaneous {
            for (shares, amounts) in self.shares.lines_mut().skip(1).zip(self.dust.lines()) {
                shares[1..].iter_mut().zip(amounts).for_each(|(own, &amount)| *own = share(amount));
            }
            for (row, (amounts, sides)) in self.dust.lines_mut().zip(self.sides.lines()).enumerate() {
                let at = |down: usize, right: usize| &self.shares.cells()[(row + down) * (cols + 2) + right..][..cols];
                let (above, left, own, right, below) = (at(0, 1), at(1, 0), at(1, 1), at(1, 2), at(2, 1));
                for col in 0..cols {
                    amounts[col] += above[col] + left[col] + right[col] + below[col] - own[col] * sides[col];
                }
            }
        } else {
            for pos in self.dust.positions().filter(|pos| !self.purifier.contains(pos)) {
                let given = share(self.dust[pos]);
                self.dust.neighbours(pos).for_each(|next| self.dust[next] += given);
                self.dust[pos] -= given * self.sides[pos];
            }
        }
        self.purifier.into_iter().for_each(|pos| self.dust[pos] = 0);
    }

    /// Gives what each loop carries into the purifier.
    fn blow(&mut self, rules: &Rules) -> [i32; 2] {
        self.loops.each_ref().map(|cells| {
            let first = (rules.outflow)(self.dust[cells[0]]);
            cells.iter().fold(first, |carried, &pos| std::mem::replace(&mut self.dust[pos], carried))
        })
    }

    fn due(&self) -> Grid<Due> {
        self.dust.map(|pos, amount| if self.purifier.contains(&pos) { Due::Any } else { Due::Value(amount) })
    }

    fn total(&self) -> i64 {
        self.dust.cells().iter().map(|&amount| i64::from(amount)).sum()
    }

    fn picture(&self, kind: &'static str, time: u64, caption: String) -> (Grid<Tile>, Frame) {
        let tiles = self.dust.map(|pos, amount| match amount {
            _ if self.purifier.contains(&pos) => Tile::of(&MACHINE),
            0 => Tile::FLOOR,
            _ => Tile::of(&DUST).showing(amount),
        });
        (tiles, Frame::new(kind, time, caption).gauge("total", Text("먼지의 합", "total"), self.total()))
    }
}
