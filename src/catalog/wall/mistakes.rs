//! How programs for `wall` go wrong.

use super::rules::Rules;
use crate::grid::Dir::{Down, Left, Right, Up};
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "one-visited-table",
            what: Text(
                "벽을 부수고 먼저 지나간 칸에는, 망치를 남긴 경로가 들어가지 못합니다.",
                "A route that still has the hammer cannot enter a cell that was reached earlier by breaking a wall.",
            ),
            fix: Text(
                "방문 표시를 벽을 부순 경우와 부수지 않은 경우로 나누어 두 벌 두세요.",
                "Keep two tables of visits: one before a wall is broken, and one after.",
            ),
            example: "2 4/0011/1010",
        },
        forms: &[
            |rules| rules.has_two_tables = false,
            |rules| (rules.has_two_tables, rules.dirs) = (false, [Right, Left, Down, Up]),
        ],
        edits: &[("seen[walls][r][c]", "seen[0][r][c]")],
    },
    Variation {
        mistake: Mistake {
            id: "must-break",
            what: Text("벽을 하나 부순 경로만 답으로 칩니다.", "It takes only a route that breaks a wall."),
            fix: Text(
                "벽을 부수지 않고 도착한 경우도 답이 되는지 확인하세요.",
                "Check that a route that breaks no wall counts too.",
            ),
            example: "1 2/00",
        },
        forms: &[|rules| rules.answer = |[_, without]| without],
        edits: &[("col == m - 1:", "col == m - 1 and broken:")],
    },
    Variation {
        mistake: Mistake {
            id: "unreached-minimum",
            what: Text(
                "벽을 부순 경로와 부수지 않은 경로 중 하나만 있으면 -1을 출력합니다.",
                "It prints -1 when there is only one of the two: a route that breaks a wall, or one that does not.",
            ),
            fix: Text(
                "두 값의 최솟값을 구할 때, 도착하지 못한 쪽은 빼는지 확인하세요.",
                "Check that the minimum of the two leaves out one that never arrived.",
            ),
            example: "1 3/010",
        },
        forms: &[|rules| rules.answer = |[with, without]| Some(with?.min(without?))],
        edits: &[
            ("    while queue:\n", "    ends = [-1, -1]\n    while queue:\n"),
            ("return length", "ends[broken] = length"),
            ("return -1", "return min(ends)"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "breaks-many",
            what: Text("벽을 두 개 이상 부숩니다.", "It breaks more than one wall."),
            fix: Text(
                "벽을 부쉈는지를 큐의 원소에 넣어 다음 칸에도 넘겨주는지 확인하세요.",
                "Check that each entry of the queue says whether a wall is broken, and hands that on.",
            ),
            example: "1 4/0110",
        },
        forms: &[|rules| rules.hammer_lasts = true],
        edits: &[("broken + grid[r][c]", "broken | grid[r][c]")],
    },
    Variation {
        mistake: Mistake {
            id: "counts-moves",
            what: Text(
                "칸의 수가 아니라 이동 횟수를 세어서 답이 1 작습니다.",
                "It counts moves and not cells, so its answer is 1 too small.",
            ),
            fix: Text("출발 칸도 한 칸으로 세는지 확인하세요.", "Check that the first cell counts too."),
            example: "1 1/0",
        },
        forms: &[|rules| rules.first = 0],
        edits: &[("(0, 0, 0, 1)", "(0, 0, 0, 0)")],
    },
];
