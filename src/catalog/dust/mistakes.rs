//! How programs for `dust` go wrong.

use super::rules::Rules;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

const BESIDE_THE_PURIFIER: &str = "6 6 1/0 0 0 0 0 0/5 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0";

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "spreads-in-place",
            what: Text(
                "이번 확산에서 받은 먼지를 같은 확산에서 또 퍼뜨립니다.",
                "It spreads dust again that a cell has received in the same second.",
            ),
            fix: Text(
                "보낼 양을 확산 전의 값으로 계산하는지 확인하세요. 받은 먼지는 다른 배열에 모았다가 더합니다.",
                "Check that shares come from the amounts before the spreading. Gather what cells receive in a second array.",
            ),
            example: "6 6 1/25 0 0 0 0 0/0 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0",
        },
        forms: &[|rules| rules.is_simultaneous = false],
        edits: &[
            (
                "            line[c] += above[c] + below[c] + here[c - 1] + here[c + 1] - here[c] * count[c]\n",
                "            share = 0 if (r, c) in ((upper, 0), (upper + 1, 0)) else line[c] // 5\n            line[c] -= share * count[c]\n            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):\n                if 0 <= nr < rows and 0 <= nc < cols:\n                    dust[nr][nc] += share\n",
            ),
            ("    upper = [line", "    global upper\n    upper = [line"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "spreads-into-purifier",
            what: Text(
                "확산할 때 공기청정기 쪽으로도 먼지를 보내서 없앱니다.",
                "In spreading, it sends dust into the purifier too, where it is lost.",
            ),
            fix: Text(
                "공기청정기가 있는 두 칸을 이웃에서 빼는지 확인하세요.",
                "Check that both cells of the purifier are left out of a cell's neighbours.",
            ),
            example: "6 6 1/0 0 0 0 0 0/0 0 0 0 0 0/-1 5 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0",
        },
        forms: &[|rules| rules.purifier_blocks = false],
        edits: &[(" - {(r, 0) for r in purifier}", "")],
    },
    Variation {
        mistake: Mistake {
            id: "spreads-through-walls",
            what: Text(
                "가장자리 칸에서 방 바깥쪽 몫까지 먼지를 뺍니다.",
                "A cell at the edge loses a share for the side outside the room too.",
            ),
            fix: Text(
                "실제로 보낸 방향의 수만큼만 빼는지 확인하세요.",
                "Check that a cell loses only the shares that it really sends.",
            ),
            example: "6 6 1/0 0 0 0 0 5/0 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0",
        },
        forms: &[|rules| rules.walls_block = false],
        edits: &[(
            "for r in range(rows) for c in range(cols)}",
            "for r in range(-1, rows + 1) for c in range(-1, cols + 1)}",
        )],
    },
    Variation {
        mistake: Mistake {
            id: "five-stays",
            what: Text("먼지가 정확히 5인 칸이 퍼지지 않습니다.", "A cell that holds exactly 5 does not spread."),
            fix: Text(
                "확산하는 조건이 `> 5`가 아니라 `>= 5`인지 확인하세요.",
                "Check that the test for spreading is `>= 5`, and not `> 5`.",
            ),
            example: BESIDE_THE_PURIFIER,
        },
        forms: &[|rules| rules.least_spreading = 6],
        edits: &[("[amount // 5 for", "[amount // 5 if amount > 5 else 0 for")],
    },
    Variation {
        mistake: Mistake {
            id: "no-clean-air",
            what: Text(
                "바람이 분 뒤에도 공기청정기 바로 오른쪽 칸에 먼지가 남아 있습니다.",
                "After the wind, the cell just right of the purifier keeps its dust.",
            ),
            fix: Text(
                "먼지를 민 뒤에 그 두 칸을 0으로 만드는지 확인하세요.",
                "Check that those two cells become 0 once the dust is moved on.",
            ),
            example: "6 6 1/0 0 0 0 0 0/0 0 0 0 0 0/-1 1 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0",
        },
        forms: &[|rules| rules.outflow = |amount| amount],
        edits: &[("carried = 0", "carried = dust[cells[0][0]][1]")],
    },
    Variation {
        mistake: Mistake {
            id: "wind-first",
            what: Text("바람이 분 다음에 먼지를 퍼뜨립니다.", "The wind blows before the dust spreads."),
            fix: Text(
                "1초 안에서 확산이 먼저이고 바람이 나중입니다.",
                "Within a second, the spreading comes first and the wind after it.",
            ),
            example: BESIDE_THE_PURIFIER,
        },
        forms: &[|rules| rules.spreads_first = false],
        edits: &[
            ("        for cells in loops:\n            blow(dust, cells)\n", ""),
            (
                "        spread(dust, sides)\n",
                "        for cells in loops:\n            blow(dust, cells)\n        spread(dust, sides)\n",
            ),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "purifier-summed",
            what: Text(
                "공기청정기의 -1까지 더해서 답이 2 작습니다.",
                "It adds the purifier's two -1s, so its answer is 2 too small.",
            ),
            fix: Text(
                "합을 구할 때 -1인 칸을 빼는지 확인하세요.",
                "Check that the total leaves out the cells that hold -1.",
            ),
            example: BESIDE_THE_PURIFIER,
        },
        forms: &[|rules| rules.purifier_counts = -1],
        edits: &[("for line in dust)\n", "for line in dust) - 2\n")],
    },
];
