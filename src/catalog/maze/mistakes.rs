//! How programs for `maze` go wrong.

use super::rules::Rules;
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "counts-moves",
            what: Text(
                "칸의 수가 아니라 이동 횟수를 세어서 답이 1 작습니다.",
                "It counts moves and not cells, so its answer is 1 too small.",
            ),
            fix: Text("출발 칸도 한 칸으로 세는지 확인하세요.", "Check that the first cell counts too."),
            example: "2 2/11/11",
        },
        forms: &[|rules| rules.first = 0],
        edits: &[("return length[n - 1][m - 1]", "return length[n - 1][m - 1] - 1")],
    },
    Variation {
        mistake: Mistake {
            id: "counts-visits",
            what: Text(
                "경로의 길이가 아니라 큐에서 꺼낸 칸의 수를 셉니다.",
                "It counts the cells that it takes from the queue, and not those of the route.",
            ),
            fix: Text(
                "변수 하나로 세지 말고, 칸마다 그 칸까지의 길이를 따로 적어 두세요.",
                "Keep a length for each cell, in place of one counter.",
            ),
            example: "2 2/11/11",
        },
        forms: &[|rules| rules.counts_route_alone = false],
        edits: &[(
            "    while queue:\n",
            "    count = 0\n    while queue:\n        count += 1\n        if queue[0] == (n - 1, m - 1):\n            return count\n",
        )],
    },
    Variation {
        mistake: Mistake {
            id: "depth-first",
            what: Text(
                "깊이 우선으로 탐색해서, 가장 짧은 경로가 아니라 처음 찾은 경로의 길이를 출력합니다.",
                "It searches depth-first, and prints the first route that it finds in place of the shortest.",
            ),
            fix: Text(
                "재귀나 스택 대신 큐를 쓰고, 가장 먼저 넣은 칸부터 꺼내는지 확인하세요.",
                "Use a queue in place of a recursion or a stack, and take the oldest cell first.",
            ),
            example: "5 2/11/11/11/11/11",
        },
        forms: &[
            |rules| rules.takes_oldest = false,
            |rules| (rules.takes_oldest, rules.dirs) = (false, &[Right, Left, Down, Up]),
            |rules| recurse(rules, &[Right, Left, Down, Up]),
            |rules| recurse(rules, &[Up, Down, Left, Right]),
            |rules| recurse(rules, &[Left, Down, Right, Up]),
            |rules| recurse(rules, &[Left, Right, Up, Down]),
        ],
        edits: &[("popleft()", "pop()")],
    },
    Variation {
        mistake: Mistake {
            id: "never-goes-back",
            what: Text(
                "위나 왼쪽으로 가야 하는 경로를 찾지 못합니다.",
                "It misses the routes that have to go up or left.",
            ),
            fix: Text(
                "방향 배열에 네 방향이 모두 있고, 넷을 모두 살펴보는지 확인하세요.",
                "Check that all four directions are listed, and that all four are tried.",
            ),
            example: "3 5/10111/10101/11101",
        },
        forms: &[
            |rules| rules.dirs = &[Down, Right],
            |rules| rules.dirs = &[Down, Left, Right],
            |rules| rules.dirs = &[Up, Down, Right],
        ],
        edits: &[("((-1, 0), (1, 0), (0, -1), (0, 1))", "((1, 0), (0, 1))")],
    },
    Variation {
        mistake: Mistake {
            id: "ignores-walls",
            what: Text("벽도 길처럼 지나갑니다.", "It walks through walls as if they were open."),
            fix: Text(
                "문자 `'0'`을 숫자 `0`과 비교하고 있지 않은지 확인하세요.",
                "Check that the character `'0'` is not compared with the number `0`.",
            ),
            example: "3 5/10111/10101/11101",
        },
        forms: &[|rules| rules.walls_block = false],
        edits: &[("grid[r][c] == \"1\"", "grid[r][c] != 0")],
    },
];

/// A recursion that tries the directions from the last to the first, as a stack does.
fn recurse(rules: &mut Rules, dirs: &'static [Dir]) {
    (rules.takes_oldest, rules.marks_on_joining, rules.dirs) = (false, false, dirs);
}
