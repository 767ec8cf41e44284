//! How programs for `taxi` go wrong.

use super::rules::Rules;
use crate::grid::Dir::{Down, Left, Right, Up};
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "direction-order",
            what: Text(
                "거리가 같은 승객 중에서 BFS가 먼저 찾은 승객을 태웁니다.",
                "Among passengers who are as near, it takes the one that the search finds first.",
            ),
            fix: Text(
                "방향의 순서로는 행과 열의 순서를 지킬 수 없습니다. 같은 거리의 승객을 모두 모은 뒤에 고르세요.",
                "No order of directions keeps the order of rows and columns. Gather all who are as near, and then choose.",
            ),
            example: "4 3 4/0 0 0 0/0 0 0 0/0 0 1 0/0 0 0 0/3 2/3 1 4 2/3 2 4 3/2 4 3 2",
        },
        forms: &[
            |rules| rules.choose = first_found,
            |rules| (rules.choose, rules.dirs) = (first_found, [Up, Down, Left, Right]),
        ],
        edits: &[("for origin in goals if origin in distance]", "for origin in distance if origin in goals][:1]")],
    },
    Variation {
        mistake: Mistake {
            id: "column-first",
            what: Text(
                "거리가 같을 때 행보다 열을 먼저 비교합니다.",
                "Among passengers who are as near, it compares columns before rows.",
            ),
            fix: Text(
                "가장 위의 승객이 먼저이고, 행도 같을 때만 왼쪽 승객을 고릅니다.",
                "The top one comes first. The left one counts only within the same row.",
            ),
            example: "2 2 3/0 0/0 0/1 1/2 1 1 1/1 2 2 1",
        },
        forms: &[|rules| rules.choose = |nearest| nearest.iter().copied().min_by_key(|pos| (pos.col, pos.row))],
        edits: &[("min(waiting)", "min(waiting, key=lambda each: (each[0], each[1][::-1]))")],
    },
    Variation {
        mistake: Mistake {
            id: "own-cell-missed",
            what: Text("택시와 같은 칸에 있는 승객을 보지 못합니다.", "It misses a passenger in the taxi's own cell."),
            fix: Text(
                "BFS를 시작하는 칸에도 승객이 있는지 검사하세요. 그 승객의 거리는 0입니다.",
                "Look for a passenger in the cell where the search starts, too. That distance is 0.",
            ),
            example: "2 1 1/0 0/0 0/1 1/1 1 1 2",
        },
        forms: &[|rules| rules.sees_own_cell = false],
        edits: &[("if origin in distance]", "if distance.get(origin)]")],
    },
    Variation {
        mistake: Mistake {
            id: "empty-tank-fails",
            what: Text(
                "목적지에서 연료가 정확히 0이 되면 실패로 칩니다.",
                "It fails when the fuel is exactly 0 at a destination.",
            ),
            fix: Text(
                "연료가 음수가 될 때만 실패입니다. `<=`가 아니라 `<`인지 확인하세요.",
                "Only fuel below 0 fails. Check that the test is `<`, and not `<=`.",
            ),
            example: "2 1 1/0 0/0 0/1 1/1 1 1 2",
        },
        forms: &[|rules| rules.least_left = 1],
        edits: &[("ride > fuel", "ride >= fuel")],
    },
    Variation {
        mistake: Mistake {
            id: "approach-refunded",
            what: Text("승객을 태우러 간 거리까지 두 배로 충전합니다.", "It gets twice the way to the passenger too."),
            fix: Text("충전하는 양은 승객을 태우고 달린 거리의 두 배뿐입니다.", "The refill is twice the ride alone."),
            example: "2 1 9/0 0/0 0/1 1/1 2 2 2",
        },
        forms: &[|rules| rules.refunds_approach = true],
        edits: &[("2 * ride", "2 * (approach + ride)")],
    },
    Variation {
        mistake: Mistake {
            id: "blocked-destination",
            what: Text(
                "벽에 막힌 목적지에도 승객을 내려 준 것으로 칩니다.",
                "It counts a passenger as delivered though walls block the destination.",
            ),
            fix: Text(
                "목적지에 닿지 못했을 때의 거리(0이나 -1)를 그대로 계산에 쓰지 않는지 확인하세요.",
                "Check that the distance of an unreached destination, such as 0 or -1, is not used in the sums.",
            ),
            example: "2 1 1/0 1/1 0/1 1/1 1 2 2",
        },
        forms: &[|rules| rules.blocked_ride = Some(0), |rules| rules.blocked_ride = Some(-1)],
        edits: &[(".get(goal)", ".get(goal, 0)")],
    },
    Variation {
        mistake: Mistake {
            id: "passenger-left-behind",
            what: Text(
                "태우러 갈 수 없는 승객이 남았는데도 연료를 출력합니다.",
                "It prints the fuel though a passenger is left whom it cannot reach.",
            ),
            fix: Text(
                "끝날 때 M명을 모두 내려 줬는지 확인하세요.",
                "Check at the end that all M passengers have been delivered.",
            ),
            example: "2 1 1/0 1/1 0/1 1/2 2 1 1",
        },
        forms: &[|rules| rules.must_serve_all = false],
        edits: &[(
            "        if not waiting:\n            return -1",
            "        if not waiting:\n            return fuel",
        )],
    },
];

fn first_found(nearest: &[Pos]) -> Option<Pos> {
    nearest.first().copied()
}
