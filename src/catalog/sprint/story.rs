//! The story of the sprint.

use super::fired::Obstacle;
use super::rules::Runner;
use crate::grid::Pos;
use crate::lang::{CELLS, Lang, Text, count, tr};
use crate::scene::{Colour, Figure, Kind, Look, Mark, Story, Style};

const RUNNER_ICON: &str = "M66 5a10 10 0 1 0 .1 0ZM44 28L60 30L68 44L85 46L84 55L62 53L58 46L52 58L67 68L63 94L52 93L55 73L42 65L34 78L10 80L9 70L28 68L44 38L36 38L28 50L20 45L31 28Z";
const FLAG_ICON: &str = "M28 14h7v3h44l-11 16l11 16H35v38h-7Z";
const CLOCK_ICON: &str = "M50 12a38 38 0 1 0 .1 0Z";

pub(super) const GOAL: Kind = Kind::new(Text("도착점", "goal"), 'G', Colour::Green, Figure::Icon(FLAG_ICON));

pub(super) const STORY: Story = Story {
    style: &Style { time_unit: Text("초", "second"), first_index: 0 },
    walker: &Kind::new(Text("직원", "runner"), '@', Colour::Blue, Figure::Icon(RUNNER_ICON)),
    gauge: Text("보폭", "stride"),
    looks: &[
        (
            Look::Passable,
            Kind::new(Text("적힌 시각에 닫힘", "closes at this time"), ' ', Colour::Slate, Figure::Outline(CLOCK_ICON)),
        ),
        (Look::Wall, Kind::new(Text("닫힘", "closed"), '#', Colour::Slate, Figure::Solid)),
    ],
    marks: &[
        (Mark::Chosen, Text("멈추는 칸", "landing")),
        (Mark::Cause, Text("길을 막은 칸", "shuts it out")),
        (Mark::Reachable, Text("멈출 수 있는 칸", "can land here")),
        (Mark::Fault, Text("실수가 드러나는 칸", "where the mistake shows")),
    ],
};

pub(super) fn start(lang: Lang, from: Pos, goal: Pos) -> String {
    tr!(
        lang,
        "직원이 {from}에서 출발합니다. 회사는 {goal}입니다.",
        "The runner sets off from {from} for the office at {goal}."
    )
}

/// `closed` is the number of cells that close as the move ends.
pub(super) fn movement(lang: Lang, before: Runner, runner: Runner, closed: usize) -> String {
    let (dir, at, cells) = (runner.dir.name(lang), runner.at, count(lang, runner.stride, CELLS));
    let to = if dir.ends_with('쪽') { "으로" } else { "로" };
    let mut caption = match runner.stride {
        0 => tr!(lang, "{at}에서 기다립니다.", "It waits at {at}."),
        _ if before.stride == 0 => {
            tr!(lang, "{dir}{to} {cells} 가서 {at}에 도착합니다.", "It runs {cells} {dir} to {at}.")
        }
        _ if runner.dir == before.dir => {
            tr!(lang, "계속 {dir}{to} {cells} 달려 {at}에 도착합니다.", "It keeps on {dir}, {cells} to {at}.")
        }
        _ if runner.dir == before.dir.opposite() => {
            tr!(lang, "뒤로 돌아 {dir}{to} {cells} 가서 {at}에 도착합니다.", "It turns back, {cells} {dir} to {at}.")
        }
        _ => tr!(lang, "{dir}{to} 방향을 바꿔 {cells} 가서 {at}에 도착합니다.", "It turns {dir}, {cells} to {at}."),
    };
    if closed > 0 {
        caption += &tr!(
            lang,
            " 이때 칸 {cells}가 닫힙니다.",
            " That is closing time for {cells}.",
            cells = count(lang, closed, Text("개", "cell"))
        );
    }
    caption
}

pub(super) fn arrival(lang: Lang, time: u64) -> String {
    tr!(
        lang,
        "{time} 만에 회사에 도착했습니다.",
        "The runner is at the office after {time}.",
        time = count(lang, time, STORY.style.time_unit)
    )
}

pub(super) fn fired(lang: Lang, nearest: Pos, goal_closes: u32, obstacle: &Obstacle) -> String {
    let why = match obstacle {
        Obstacle::GoalClosed(time) => tr!(
            lang,
            "회사는 {goal_closes}초에 닫히는데, 아무리 빨리 가도 {time}초가 걸립니다.",
            "The office closes at {goal_closes}, and the earliest arrival would be at {time}.",
        ),
        Obstacle::GoalTooSoon(time) => tr!(
            lang,
            "회사는 {goal_closes}초에 닫히는데, 닫히는 칸이 하나도 없어도 {time}초가 걸립니다. 가는 길도 다른 칸에 막힙니다.",
            "The office closes at {goal_closes}, and even on an empty map the earliest arrival would be at {time}. Other cells close in its way too.",
        ),
        Obstacle::Stride(time) => tr!(
            lang,
            "속도를 줄일 수 없어서 도착하지 못합니다. 줄일 수 있다면 {time}초에 도착합니다.",
            "The runner cannot brake. With brakes it would arrive at {time}.",
        ),
        Obstacle::StrideAndGoal(time) => tr!(
            lang,
            "속도를 줄이지 않고는 회사에 갈 수 없고, 줄일 수 있어도 {time}초가 걸리는데 회사는 {goal_closes}초에 닫힙니다.",
            "No route does without braking. The office closes at {goal_closes}, and even with brakes the earliest arrival would be at {time}.",
        ),
        Obstacle::CutOff { wall, without } => cut_off(lang, wall.len(), *without),
    };
    tr!(
        lang,
        "Fired: {nearest}보다 회사에 가까운 칸에는 멈추지 못합니다. {why}",
        "Fired: no move ends nearer to the office than {nearest}. {why}"
    )
}

fn cut_off(lang: Lang, cells: usize, without: Option<u64>) -> String {
    let (subject, object) = if cells == 1 { ("that cell", "it") } else { ("they", "them") };
    let otherwise = match (without, lang) {
        (Some(time), Lang::Ko) => format!("닫히지 않는다면 {time}초에 도착합니다."),
        (Some(time), Lang::En) => format!("If {subject} stayed open, it would arrive at {time}."),
        (None, Lang::Ko) => "다만 이것이 유일한 원인은 아닙니다.".to_owned(),
        (None, Lang::En) => format!("Keeping {object} open would not be enough, though."),
    };
    tr!(
        lang,
        "표시한 {cells}이 먼저 닫혀 길이 끊깁니다. {otherwise}",
        "The way is cut off by {cells} closing first, as marked. {otherwise}",
        cells = count(lang, cells, CELLS),
    )
}
