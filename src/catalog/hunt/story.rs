//! The two stories of the hunt.

use crate::catalog::icons;
use crate::grid::Pos;
use crate::lang::{Lang, Text, count, tr};
use crate::scene::{Colour, Figure, Kind, Look, Mark, Story, Style};

pub(super) struct Tale {
    pub story: Story,
    pub start: fn(Lang, Pos, u32) -> String,
    /// Given the distance, the prey's cell and its level.
    pub kill: fn(Lang, String, Pos, u32) -> String,
    pub level_up: fn(Lang, u32) -> String,
    pub none_left: Text,
    pub walled_off: Text,
    /// How a mistaken run ends while the right rules would go on.
    pub stopped: Text,
}

const FISH_ICON: &str = "M14 50C26 20 62 20 78 44L95 30L91 50L95 70L78 56C62 80 26 80 14 50Z";
const SOLDIER_ICON: &str =
    "M27 34a23 25 0 0 1 46 0h7v7H20v-7ZM35 45h30a15 16 0 0 1-30 0ZM18 90c0-17 14-25 32-25s32 8 32 25Z";
const SHIELD_ICON: &str = "M50 13L80 23V50C80 70 66 82 50 88C34 82 20 70 20 50V23Z";

const TIED: (Mark, Text) = (Mark::Rival, Text("거리가 같은 후보", "as near"));
const CHOSEN: (Mark, Text) = (Mark::Chosen, Text("목표", "chosen"));
const WALLED_OFF: (Mark, Text) = (Mark::Cause, Text("막혀서 못 감", "out of reach"));

pub(super) const SHARK: Tale = Tale {
    story: Story {
        style: &Style { time_unit: Text("초", "second"), first_index: 0 },
        walker: &Kind::new(Text("아기 상어", "shark"), '@', Colour::Blue, Figure::Icon(icons::SHARK)),
        gauge: Text("크기", "size"),
        looks: &[
            (
                Look::Target,
                Kind::new(Text("먹을 수 있음", "smaller fish"), '*', Colour::Orange, Figure::Icon(FISH_ICON)),
            ),
            (
                Look::Passable,
                Kind::new(
                    Text("지나갈 수만 있음", "same size: can pass"),
                    ' ',
                    Colour::Slate,
                    Figure::Outline(FISH_ICON),
                ),
            ),
            (Look::Wall, Kind::new(Text("지나갈 수 없음", "larger: blocks"), '#', Colour::Slate, Figure::Solid)),
        ],
        marks: &[CHOSEN, TIED, WALLED_OFF],
    },
    start: |lang, at, size| {
        tr!(lang, "크기 {size}인 아기 상어가 {at}에서 출발합니다.", "The shark starts at {at} with size {size}.")
    },
    kill: |lang, cells, at, size| {
        tr!(
            lang,
            "{cells} 이동해 {at}에 있는 크기 {size}인 물고기를 먹습니다.",
            "It swims {cells} and eats the size-{size} fish at {at}."
        )
    },
    level_up: |lang, size| tr!(lang, "이제 크기는 {size}입니다.", "It grows to size {size}."),
    none_left: Text("먹을 수 있는 물고기가 더 이상 없습니다.", "No smaller fish is left."),
    walled_off: Text(
        "작은 물고기가 남아 있지만 큰 물고기에 막혀 갈 수 없습니다.",
        "The smaller fish that remain are walled off by larger ones.",
    ),
    stopped: Text("먹으러 갈 수 있는 물고기가 남았는데 멈춥니다.", "It stops, with a smaller fish still in reach."),
};

pub(super) const BATTLEFIELD: Tale = Tale {
    story: Story {
        style: &Style { time_unit: Text("분", "minute"), first_index: 0 },
        walker: &Kind::new(Text("공수부대원", "soldier"), '@', Colour::Blue, Figure::Icon(SOLDIER_ICON)),
        gauge: Text("레벨", "level"),
        looks: &[
            (
                Look::Target,
                Kind::new(Text("물리칠 수 있음", "weaker enemy"), '*', Colour::Orange, Figure::Icon(SHIELD_ICON)),
            ),
            (
                Look::Passable,
                Kind::new(
                    Text("지나갈 수만 있음", "same level: can pass"),
                    ' ',
                    Colour::Slate,
                    Figure::Outline(SHIELD_ICON),
                ),
            ),
            (Look::Wall, Kind::new(Text("지나갈 수 없음", "stronger: blocks"), '#', Colour::Slate, Figure::Solid)),
        ],
        marks: &[CHOSEN, TIED, WALLED_OFF],
    },
    start: |lang, at, level| {
        tr!(lang, "레벨 {level}인 대원이 {at}에 착지합니다.", "The soldier lands at {at} at level {level}.")
    },
    kill: |lang, cells, at, level| {
        tr!(
            lang,
            "{cells} 이동해 {at}에 있는 레벨 {level}인 적을 물리칩니다.",
            "The soldier walks {cells} and defeats the level-{level} enemy at {at}."
        )
    },
    level_up: |lang, level| tr!(lang, "이제 레벨은 {level}입니다.", "That makes level {level}."),
    none_left: Text("물리칠 수 있는 적이 더 이상 없습니다.", "No weaker enemy is left."),
    walled_off: Text(
        "약한 적이 남아 있지만 강한 적에 막혀 갈 수 없습니다.",
        "The weaker enemies that remain are walled off by stronger ones.",
    ),
    stopped: Text(
        "물리치러 갈 수 있는 적이 남았는데 멈춥니다.",
        "The soldier stops, with a weaker enemy still in reach.",
    ),
};

impl Tale {
    pub(super) fn answer(&self, lang: Lang, time: u64) -> String {
        tr!(
            lang,
            "걸린 시간은 {time}입니다.",
            "That makes {time} in all.",
            time = count(lang, time, self.story.style.time_unit)
        )
    }
}

/// Which rule chose `prey` over its rivals, and a sentence on it.
pub(super) fn tie(lang: Lang, prey: Pos, rivals: &[Pos]) -> Option<(&'static str, String)> {
    let best = rivals.iter().min()?;
    let others = match rivals.len() - 1 {
        0 => tr!(lang, "{best}도 같은 거리", "{best} is as near"),
        more => tr!(lang, "{best} 외 {more}곳도 같은 거리", "{best} and {more} more are as near"),
    };
    Some(if *best < prey {
        ("none", tr!(lang, "{others}인데 이쪽을 고릅니다.", "{others}, yet this one is chosen."))
    } else if best.row == prey.row && rivals.iter().any(|rival| rival.row != prey.row) {
        (
            "column",
            tr!(
                lang,
                "{others}지만 위쪽이 먼저이고, 행이 같으면 왼쪽이 먼저입니다.",
                "{others}; the topmost wins, and in one row the leftmost."
            ),
        )
    } else if best.row == prey.row {
        (
            "column",
            tr!(lang, "{others}지만, 행이 같으면 왼쪽이 먼저입니다.", "{others}; in one row, the leftmost wins."),
        )
    } else {
        ("row", tr!(lang, "{others}지만 위쪽이 먼저입니다.", "{others}; the topmost wins."))
    })
}
