//! The search as learners write it, with one queue. Taking from its other end makes it depth-first.

use super::OPEN;
use crate::catalog::kinds::WALL;
use crate::grid::{Dir, Grid, Pos};
use crate::lang::{Text, tr};
use crate::problem::Outcome;
use crate::scene::{Colour, Figure, Frame, Kind, Mark, Recorder, SEARCH, Style, Tile, searched};
use crate::schema::{Board, Case};
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub dirs: &'static [Dir],
    pub walls_block: bool,
    pub takes_oldest: bool,
    /// Otherwise a cell is marked as it leaves the queue, which a recursion does too.
    pub marks_on_joining: bool,
    /// What the first cell counts as.
    pub first: i32,
    pub counts_route_alone: bool,
}

pub(super) const RIGHT: Rules = Rules {
    dirs: &[Dir::Up, Dir::Down, Dir::Left, Dir::Right],
    walls_block: true,
    takes_oldest: true,
    marks_on_joining: true,
    first: 1,
    counts_route_alone: true,
};

pub(super) static STYLE: Style = Style { time_unit: Text("단계", "step"), first_index: 1 };
static REACHED: Kind = Kind::new(Text("여기까지의 길이", "length up to here"), ' ', Colour::Blue, Figure::Tint);

/// The length up to a cell, and the cell before it.
type Visit = (i32, Pos);

pub(super) fn run(rules: &Rules, Case { board, .. }: &Case, recorder: &mut Recorder) -> Outcome {
    let (start, goal) = (Pos::default(), board.last());
    let (mut visits, mut queue) = (board.like(None::<Visit>), VecDeque::from([(start, (rules.first, start))]));
    visits[start] = Some(queue[0].1).filter(|_| rules.marks_on_joining);
    let (mut taken, mut time, mut shown) = (0, 0, None);
    while let Some((pos, visit)) = if rules.takes_oldest { queue.pop_front() } else { queue.pop_back() } {
        if !rules.marks_on_joining && visits[pos].is_some() {
            continue;
        }
        let length = visit.0;
        (visits[pos], taken) = (Some(visit), taken + 1);
        if shown.replace(length) != Some(length) {
            recorder.add(|lang| {
                let caption = match time {
                    0 => tr!(lang, "왼쪽 위 칸에서 출발합니다.", "The search starts at the top left."),
                    _ => tr!(
                        lang,
                        "길이 {length}에 닿는 칸을 찾았습니다.",
                        "These cells are reached at length {length}."
                    ),
                };
                let ring = queue.iter().filter(|waiting| rules.takes_oldest && waiting.1.0 == length);
                let frame = Frame::new(if time == 0 { "start" } else { "search" }, time, caption);
                let next = ring.map(|waiting| waiting.0).chain([pos]);
                (tiles(board, &visits), frame.marking(Mark::Chosen, Text("다음에 꺼낼 칸", "next to be taken"), next))
            });
            time += 1;
        }
        if pos == goal {
            break;
        }
        for next in rules.dirs.iter().filter_map(|&dir| board.step(pos, dir)) {
            if visits[next].is_none() && (board[next] == OPEN || !rules.walls_block) {
                visits[next] = Some((length + 1, pos)).filter(|_| rules.marks_on_joining);
                queue.push_back((next, (length + 1, pos)));
            }
        }
    }
    let answer = visits[goal].map_or(0, |(length, _)| if rules.counts_route_alone { length } else { taken });
    recorder.add(|lang| {
        let before = |&pos: &Pos| visits[pos].map(|visit| visit.1).filter(|_| pos != start);
        let route: Vec<Pos> = std::iter::successors(Some(goal), before).collect();
        let caption = match visits[goal] {
            Some(_) => tr!(
                lang,
                "도착 칸에 닿았습니다. 답은 {answer}입니다.",
                "The last cell is reached. The answer is {answer}."
            ),
            None => tr!(
                lang,
                "도착 칸에 닿지 못한 채 큐가 비었습니다.",
                "The queue is empty, and the last cell is not reached."
            ),
        };
        (tiles(board, &visits), Frame::new("end", time - 1, caption).route(route.into_iter().rev()))
    });
    let steps = || visits.map(|_, visit| visit.map(|(length, _)| length - rules.first));
    recorder.check(&SEARCH, 1, || searched(&steps(), Some(goal), |pos| board[pos] != OPEN));
    Outcome::Number(answer.into())
}

fn tiles(board: &Board, visits: &Grid<Option<Visit>>) -> Grid<Tile> {
    board.map(|pos, value| match visits[pos] {
        Some((length, _)) => Tile::of(&REACHED).showing(length),
        None if value == OPEN => Tile::FLOOR,
        None => Tile::of(&WALL),
    })
}
