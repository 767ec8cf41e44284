//! How programs for `lab` go wrong.

use super::rules::Rules;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "skips-choices",
            what: Text(
                "앞에 세운 벽보다 왼쪽 열에는 다음 벽을 세워 보지 않습니다.",
                "It tries no next wall in a column left of the wall before.",
            ),
            fix: Text(
                "다음 행으로 넘어가면 열은 다시 0부터 돌아야 합니다. 빈칸을 리스트에 모아 번호로 고르면 간단합니다.",
                "In a later row, the columns must start from 0 again. It is simpler to list the empty cells and choose by index.",
            ),
            example: "3 3/2 2 0/0 0 0/0 0 0",
        },
        forms: &[|rules| rules.goes_back_left = false],
        edits: &[(
            "combinations(empty, 3):",
            "combinations(sorted(empty), 3):\n        if not walls[0][1] <= walls[1][1] <= walls[2][1]:\n            continue",
        )],
    },
    Variation {
        mistake: Mistake {
            id: "fewer-walls",
            what: Text(
                "벽을 세 개보다 적게 세운 경우도 답으로 칩니다.",
                "It also counts choices with fewer than three walls.",
            ),
            fix: Text(
                "세 벽이 서로 다른 칸인지, 세 개를 다 세운 뒤에만 세는지 확인하세요.",
                "Check that the three walls are different cells, and that safe cells are counted only once all three stand.",
            ),
            example: "3 3/2 2 1/1 1 0/0 0 0",
        },
        forms: &[|rules| rules.least_walls = 1],
        edits: &[
            ("import combinations", "import combinations_with_replacement"),
            ("combinations(empty, 3)", "combinations_with_replacement(empty, 3)"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "builds-on-virus",
            what: Text("바이러스가 있는 칸에도 벽을 세웁니다.", "It builds a wall on the virus too."),
            fix: Text("값이 0인 칸만 고르는지 확인하세요.", "Check that only cells with 0 are chosen."),
            example: "3 3/2 2 0/0 0 0/0 0 0",
        },
        forms: &[|rules| rules.builds_on_virus = true],
        edits: &[
            ("combinations(empty, 3)", "combinations([*empty, *viruses], 3)"),
            ("list(viruses)", "[cell for cell in viruses if cell not in walls]"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "one-virus",
            what: Text("바이러스를 한 곳에서만 퍼뜨립니다.", "It spreads the virus from one cell alone."),
            fix: Text("2인 칸을 전부 큐에 넣는지 확인하세요.", "Check that every cell with 2 joins the queue."),
            example: "3 3/2 0 0/0 0 0/0 0 2",
        },
        forms: &[|rules| rules.every_virus_spreads = false],
        edits: &[("list(viruses)", "viruses[:1]")],
    },
    Variation {
        mistake: Mistake {
            id: "largest-region",
            what: Text(
                "안전한 칸 전체가 아니라 가장 큰 덩어리 하나만 셉니다.",
                "It counts the largest safe region alone, and not all safe cells.",
            ),
            fix: Text(
                "떨어져 있는 안전한 칸도 모두 더합니다. 퍼뜨린 뒤에 남은 0을 세면 됩니다.",
                "Safe cells count even when they lie apart. Count the 0s that are left after the spreading.",
            ),
            example: "3 4/0 1 2 0/1 1 2 0/0 1 1 0",
        },
        forms: &[|rules| rules.adds_regions = false],
        edits: &[(
            "        best = max(best, len(safe))\n",
            "        while safe:\n            region = [safe.pop()]\n            for row, col in region:\n                found = safe & {(row + dr, col + dc) for dr, dc in DIRECTIONS}\n                safe -= found\n                region += found\n            best = max(best, len(region))\n",
        )],
    },
    Variation {
        mistake: Mistake {
            id: "walls-counted",
            what: Text(
                "새로 세운 벽도 안전한 칸으로 세어서 답이 3 큽니다.",
                "It counts the new walls as safe, so its answer is 3 too large.",
            ),
            fix: Text(
                "빈칸의 수에서 벽을 세운 3칸을 빼는지 확인하세요.",
                "Check that the 3 new walls are taken off the number of empty cells.",
            ),
            example: "3 3/2 2 0/0 0 0/0 0 0",
        },
        forms: &[|rules| rules.walls_are_safe = true],
        edits: &[("return best", "return best + 3")],
    },
];
