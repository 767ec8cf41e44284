//! The frames of a hunt: each meal, each fish's move, and what each choice is worth.

use super::rules::{FACINGS, Fish, Sea};
use crate::catalog::icons;
use crate::grid::{Grid, Pos};
use crate::lang::{Lang, Text, tr};
use crate::scene::{Colour, Figure, Frame, Kind, Mark, Sprite, Style, Tile};

pub(super) static STYLE: Style = Style { time_unit: Text("턴", "turn"), first_index: 0 };
static SHARK: Kind = Kind::new(Text("상어", "shark"), '@', Colour::Blue, Figure::Icon(icons::SHARK));
static FISH: Kind = Kind::new(Text("물고기", "fish"), ' ', Colour::Orange, Figure::Disc);

const IN_PLAY: Text = Text("움직였거나 상어가 고른 물고기", "just moved, or chosen by the shark");

type Picture = (Grid<Tile>, Frame);

fn picture(sea: &Sea, kind: &'static str, caption: String) -> Picture {
    let shark = sea.shark.map(|(at, facing)| Sprite::new(&SHARK, [at]).facing(FACINGS[facing]));
    let fish = sea.fish.positions().filter_map(|pos| {
        sea.fish[pos].map(|Fish { number, facing }| Sprite::new(&FISH, [pos]).facing(FACINGS[facing]).numbered(number))
    });
    let frame = Frame::new(kind, sea.meals, caption).sprites(shark).sprites(fish);
    (sea.fish.like(Tile::FLOOR), frame.gauge("score", Text("먹은 번호의 합", "score"), sea.score))
}

pub(super) fn start(sea: &Sea, lang: Lang) -> Picture {
    picture(sea, "start", tr!(lang, "상어가 들어오기 전의 바다입니다.", "The sea before the shark comes."))
}

pub(super) fn meal(sea: &Sea, from: Option<Pos>, at: Pos, Fish { number, .. }: Fish, lang: Lang) -> Picture {
    let caption = tr!(
        lang,
        "상어가 {at}에서 {number}번 물고기를 먹고 그 방향을 이어받습니다.",
        "The shark eats fish {number} at {at}, and takes its direction."
    );
    let (tiles, frame) = picture(sea, "eat", caption);
    (tiles, frame.route(from.into_iter().chain([at])))
}

pub(super) fn swim(sea: &Sea, number: i32, turns: usize, [from, to]: [Pos; 2], lang: Lang) -> Picture {
    let turned = match 45 * turns {
        0 => String::new(),
        degrees => tr!(lang, " 앞이 막혀 {degrees}도 돈 뒤", " is blocked, turns {degrees} degrees and"),
    };
    let caption = match sea.fish[from] {
        Some(Fish { number: other, .. }) => tr!(
            lang,
            "{number}번 물고기가{turned} {other}번과 자리를 바꿉니다.",
            "Fish {number}{turned} swaps with fish {other}."
        ),
        None => {
            tr!(lang, "{number}번 물고기가{turned} 빈칸으로 갑니다.", "Fish {number}{turned} swims into an empty cell.")
        }
    };
    let (tiles, frame) = picture(sea, "swim", caption);
    (tiles, frame.route([from, to]).marking(Mark::Chosen, IN_PLAY, [to]))
}

/// Each of `choices` has the final score that it leads to.
pub(super) fn choice(sea: &Sea, choices: &[(Pos, i64)], meal: Pos, lang: Lang) -> Picture {
    let worth = |&(pos, score): &(Pos, i64)| {
        let number = sea.fish[pos].map_or(0, |fish| fish.number);
        tr!(lang, "{number}번이면 {score}", "{score} with fish {number}")
    };
    let all = choices.iter().map(worth).collect::<Vec<_>>().join(", ");
    let (tiles, frame) = picture(
        sea,
        "choose",
        tr!(
            lang,
            "상어의 차례입니다. 끝까지 가 보면 합은 {all}입니다.",
            "The shark's turn. Played to the end, the score is {all}."
        ),
    );
    let others = choices.iter().map(|choice| choice.0).filter(|&pos| pos != meal);
    (
        tiles,
        frame.marking(Mark::Chosen, IN_PLAY, [meal]).marking(Mark::Rival, Text("다른 후보", "another choice"), others),
    )
}

pub(super) fn end(sea: &Sea, lang: Lang) -> Picture {
    let score = sea.score;
    picture(
        sea,
        "end",
        tr!(
            lang,
            "상어가 더 먹지 못하고 사냥이 끝납니다. 합은 {score}입니다.",
            "The shark gets no more fish, and the hunt is over. The score is {score}."
        ),
    )
}
