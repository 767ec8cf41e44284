//! The named mistakes of the hunt, in words. `variations.rs` makes them run.

use crate::lang::Text;
use crate::problem::Mistake;

const COMPARE_ALL: Text = Text(
    "가장 가까운 {prey:을} 모두 모은 뒤 (행, 열)이 가장 작은 것을 고르세요.",
    "Collect all the nearest prey, then take the least (row, column).",
);

pub(super) static DIRECTION_ORDER: Mistake = Mistake {
    id: "direction-order",
    what: Text(
        "BFS에서 처음 만난 {prey}로 바로 갑니다. dx, dy 순서를 어떻게 정해도 가장 위, 그다음 왼쪽은 보장되지 않습니다.",
        "It goes to the first prey that its search meets. No order of directions always meets the topmost, leftmost one first.",
    ),
    fix: COMPARE_ALL,
    example: "000/692/101",
};

pub(super) static COLUMN_FIRST: Mistake = Mistake {
    id: "column-first",
    what: Text("거리가 같을 때 열을 먼저 비교합니다.", "In a tie it compares the column before the row."),
    fix: Text(
        "행을 먼저 비교하세요. x와 y가 바뀌지 않았는지 보세요.",
        "Compare rows first; check that x and y are not swapped.",
    ),
    example: "131/190/101",
};

pub(super) static TIE_NEEDS_BOTH: Mistake = Mistake {
    id: "tie-needs-both",
    what: Text(
        "행과 열이 둘 다 작거나 같아야만 {prey:을} 바꿉니다. 더 위에 있지만 오른쪽에 있는 {prey:을} 놓칩니다.",
        "It prefers a prey only if both its row and its column are no greater, and so misses one that is higher but further right.",
    ),
    fix: Text(
        "행이 더 작으면 열과 상관없이 바꾸고, 행이 같을 때만 열을 비교하세요.",
        "A smaller row wins outright; compare columns only when the rows are equal.",
    ),
    example: "0010/0106/0009/0100",
};

pub(super) static TIE_REVERSED: Mistake = Mistake {
    id: "tie-reversed",
    what: Text("거리가 같을 때 아래쪽이나 오른쪽을 고릅니다.", "In a tie it prefers the bottom, or the right."),
    fix: Text(
        "비교의 부등호와 정렬 방향을 확인하세요. 작은 행, 그다음 작은 열이 먼저입니다.",
        "Check the sign of the comparison, and the direction of the sort: the smaller row wins, then the smaller column.",
    ),
    example: "010/090/110",
};

const CLEAR_THE_START: Text = Text(
    "시작 위치를 찾으면 그 칸을 0으로 바꾸고, 격자에 9를 다시 쓰지 마세요.",
    "Set the start cell to 0 once you have found it, and never write 9 into the grid again.",
);

pub(super) static START_NOT_CLEARED: Mistake = Mistake {
    id: "start-not-cleared",
    what: Text("시작 칸의 9가 남아서 벽이 됩니다.", "The 9 stays in the start cell, and acts as a wall."),
    fix: CLEAR_THE_START,
    example: "91/13",
};

pub(super) static EATS_OWN_START: Mistake = Mistake {
    id: "eats-own-start",
    what: Text(
        "{level:이} 10이 되면 자신을 표시한 9를 {prey}로 봅니다.",
        "At level 10 it takes the 9 that marks itself for prey.",
    ),
    fix: CLEAR_THE_START,
    example: "9111111/1111111/1111111/1111111/1111111/1111111/1111111",
};

pub(super) static EQUAL_BLOCKS: Mistake = Mistake {
    id: "equal-blocks",
    what: Text("{level:이} 같은 칸을 지나가지 못합니다.", "It cannot pass {an enemy} of its own level."),
    fix: Text("지나가는 조건은 <=, {take}는 조건은 <입니다.", "Use <= for passing, and < for taking."),
    example: "92/21",
};

pub(super) static EQUAL_IS_PREY: Mistake = Mistake {
    id: "equal-is-prey",
    what: Text("{level:이} 같은 {enemy}도 {take}습니다.", "It takes {enemies} of its own level."),
    fix: EQUAL_BLOCKS.fix,
    example: "92/00",
};

pub(super) static EMPTY_IS_PREY: Mistake = Mistake {
    id: "empty-is-prey",
    what: Text(
        "빈칸(0)을 자기보다 작은 {enemy}로 보고 끝없이 돌아다닙니다.",
        "It takes 0 for a smaller {enemy}, and so wanders for ever.",
    ),
    fix: Text("{prey}의 조건에 값 > 0을 넣으세요.", "Prey must be above 0 as well as below the level."),
    example: "90/00",
};

pub(super) static COUNT_NOT_RESET: Mistake = Mistake {
    id: "count-not-reset",
    what: Text("{level-up}한 뒤에도 {take}은 수를 그대로 둡니다.", "It keeps its kill count after a level-up."),
    fix: Text("{level-up}할 때 {take}은 수를 0으로 되돌리세요.", "Set the count back to 0 when the level rises."),
    example: "900/111/300",
};

pub(super) static KILLS_OFF_BY_ONE: Mistake = Mistake {
    id: "kills-off-by-one",
    what: Text("{level-up}에 필요한 수가 하나 어긋납니다.", "The kills that it needs for a level-up are off by one."),
    fix: Text(
        "{take}은 수를 먼저 늘리고, 그 수가 {level:과} 같을 때 {level-up}하세요.",
        "Count the kill first, then level up when the count equals the level.",
    ),
    example: "91/12",
};

pub(super) static DISTANCE_CAP: Mistake = Mistake {
    id: "distance-cap",
    what: Text(
        "\"무한대\"로 쓴 값이 너무 작아서 먼 {prey:을} 무시합니다.",
        "Its \"infinity\" is too small, so it ignores prey that is further away.",
    ),
    fix: Text(
        "벽을 돌아가는 길은 2N보다 훨씬 길 수 있습니다. N×N 이상의 값을 쓰세요.",
        "A walk around walls can be far longer than 2N. Use N×N or more.",
    ),
    example: "9000000000/6666666660/0000000000/0666666666/0000000000/6666666660/0000000000/0666666666/0000000100/6666666660",
};

pub(super) static POSITION_NOT_UPDATED: Mistake = Mistake {
    id: "position-not-updated",
    what: Text("매번 처음 위치에서 탐색합니다.", "It searches from the start every time."),
    fix: Text(
        "{take}은 칸을 새 위치로 삼으세요. 함수 안에서 지역 변수만 바꾸고 있지 않은지 보세요.",
        "Move to the prey's cell; check that a function does not change only its own copy.",
    ),
    example: "91/10",
};

pub(super) static STRAIGHT_LINE_DISTANCE: Mistake = Mistake {
    id: "straight-line-distance",
    what: Text("벽을 생각하지 않고 거리를 잽니다.", "It measures distance without the walls."),
    fix: Text(
        "|행의 차| + |열의 차| 대신 BFS로 구한 거리를 쓰세요.",
        "Use the search's own distance, not the difference in rows plus columns.",
    ),
    example: "931/030/000",
};

pub(super) static STATE_LEAKS: Mistake = Mistake {
    id: "state-leaks",
    what: Text(
        "앞 케이스의 {level:이나} {take}은 수가 다음 케이스로 넘어갑니다.",
        "The level or the kill count is carried into the next case.",
    ),
    fix: Text("케이스를 시작할 때마다 모든 변수를 초기화하세요.", "Reset every variable at the start of each case."),
    example: "01/09|92/01",
};

pub(super) static LEVEL_CAP: Mistake = Mistake {
    id: "level-cap",
    what: Text(
        "어느 {level}부터는 더 {level-up}하지 않아서 강한 {enemy:을} 남깁니다.",
        "It stops growing at some level, and so leaves the strongest {enemies}.",
    ),
    fix: Text("{level}에는 상한이 없습니다. 제한을 없애세요.", "The level has no ceiling; remove the limit."),
    example: "911111/111111/111111/111111/111100/000007",
};
