//! A scan in reading order, with a flood fill from each house that has no estate yet.

use super::HOUSE;
use crate::catalog::icons;
use crate::grid::{Grid, Pos};
use crate::lang::{Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Content, Due, Figure, Frame, Kind, Mark, Phase, Recorder, Style, Tile};
use crate::schema::{Board, Case};

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub steps: &'static [(isize, isize)],
    /// An index below 0 counts from the far side, as in Python.
    pub wraps: bool,
    /// An estate's size, from the number of its houses.
    pub size: fn(i64) -> i64,
    pub arrange: fn(&mut Vec<i64>),
    pub keeps_repeats: bool,
}

pub(super) const RIGHT: Rules = Rules {
    steps: &[(-1, 0), (1, 0), (0, -1), (0, 1)],
    wraps: false,
    size: |houses| houses,
    arrange: |sizes| sizes.sort_unstable(),
    keeps_repeats: true,
};

pub(super) static STYLE: Style = Style { time_unit: Text("단계", "step"), first_index: 1 };
static WAITING: Kind =
    Kind::new(Text("아직 세지 않은 집", "house not counted yet"), 'H', Colour::Slate, Figure::Icon(icons::HOUSE));
static COUNTED: Kind = Kind::new(Text("단지 번호", "number of its estate"), ' ', Colour::Orange, Figure::Tint);
static ESTATE: Phase = Phase {
    when: Text("{nth} 단지를 찾은 뒤", "After the {nth} estate is found"),
    content: Content::Groups,
    is_decisive: true,
};
/// The last caption lists no more sizes than this.
const MOST_LISTED: usize = 20;

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let (mut numbers, mut sizes) = (board.like(0), Vec::new());
    recorder.add(|lang| {
        let caption = tr!(
            lang,
            "왼쪽 위부터 훑으면서 아직 세지 않은 집을 찾습니다.",
            "A scan from the top left looks for a house that is not counted yet."
        );
        (tiles(board, &numbers), Frame::new("start", 0, caption))
    });
    for first in board.holding(HOUSE) {
        if numbers[first] != 0 {
            continue;
        }
        let (number, at) = (sizes.len() + 1, STYLE.place(first));
        let size = (rules.size)(fill(rules, board, &mut numbers, first, number as i32));
        sizes.push(size);
        recorder.add(|lang| {
            let caption = tr!(
                lang,
                "{at}에서 이어진 집을 모두 찾습니다. {number}번 단지는 {size}채입니다.",
                "All houses that join {at} are found. Estate {number} has size {size}."
            );
            let frame = Frame::new("estate", number as u64, caption)
                .marking(Mark::Reachable, Text("이번 단지", "this estate"), numbers.holding(number as i32))
                .marking(Mark::Chosen, Text("처음 찾은 집", "its first house"), [first]);
            (tiles(board, &numbers), frame)
        });
        let due = |pos, number| if board[pos] == HOUSE { Due::Marked(number > 0) } else { Due::Any };
        recorder.check(&ESTATE, number as u64, || numbers.map(due));
    }
    let count = sizes.len();
    (rules.arrange)(&mut sizes);
    if !rules.keeps_repeats {
        sizes.dedup();
    }
    recorder.add(|lang| {
        let listed =
            sizes.iter().take(MOST_LISTED).map(i64::to_string).chain((sizes.len() > MOST_LISTED).then(|| "…".into()));
        let (printed, listed) = (sizes.len(), listed.collect::<Vec<_>>().join(", "));
        let caption = tr!(
            lang,
            "단지 수({printed})와 크기 목록({listed})을 출력합니다.",
            "It prints the number of estates ({printed}) and their sizes ({listed})."
        );
        (tiles(board, &numbers), Frame::new("end", count as u64, caption))
    });
    Outcome::Numbers([sizes.len() as i64].into_iter().chain(sizes).collect())
}

/// Gives `number` to the estate of `first`, and counts its houses.
fn fill(rules: &Rules, board: &Board, numbers: &mut Board, first: Pos, number: i32) -> i64 {
    let side = board.rows() as isize;
    let indices = if rules.wraps { -side..side } else { 0..side };
    let index = |signed: isize| (if signed < 0 { signed + side } else { signed }) as usize;
    let (mut queue, mut taken) = (vec![(first.row as isize, first.col as isize)], 0);
    numbers[first] = number;
    while let Some(&(row, col)) = queue.get(taken) {
        for (row, col) in rules.steps.iter().map(|(down, right)| (row + down, col + right)) {
            let pos = Pos::new(index(row), index(col));
            if indices.contains(&row) && indices.contains(&col) && board[pos] == HOUSE && numbers[pos] == 0 {
                numbers[pos] = number;
                queue.push((row, col));
            }
        }
        taken += 1;
    }
    taken as i64
}

fn tiles(board: &Board, numbers: &Board) -> Grid<Tile> {
    numbers.map(|pos, number| match number {
        0 if board[pos] == HOUSE => Tile::of(&WAITING),
        0 => Tile::FLOOR,
        _ => Tile::of(&COUNTED).showing(number),
    })
}
