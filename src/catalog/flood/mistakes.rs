//! How programs for `flood` go wrong.

use super::rules::Rules;
use crate::grid::Pos;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "hedgehog-first",
            what: Text(
                "바로 그 분에 물에 잠길 칸으로 고슴도치가 들어갑니다.",
                "The hedgehog enters a cell that floods in the same minute.",
            ),
            fix: Text(
                "1분마다 물을 먼저 퍼뜨리는지 확인하세요. 물과 같은 시각에 닿는 칸에는 갈 수 없습니다.",
                "Check that the water spreads first in each minute. A cell that both reach at the same time is closed.",
            ),
            example: "2 3/S.D/.*X",
        },
        forms: &[|rules| rules.delay = 1],
        edits: &[
            ("neighbours(grid, water):", "neighbours(grid, water) if minutes > 1 else []:"),
            ("water = next_water", "water = next_water if minutes > 1 else water"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "den-floods",
            what: Text("굴도 물에 잠깁니다.", "The den floods too."),
            fix: Text(
                "물이 `D`인 칸으로는 퍼지지 않는지 확인하세요.",
                "Check that the water does not spread to the cell with `D`.",
            ),
            example: "1 3/SD*",
        },
        forms: &[|rules| rules.den_floods = true],
        edits: &[("in \".S\"", "in \".SD\"")],
    },
    Variation {
        mistake: Mistake {
            id: "rock-floods",
            what: Text("물이 바위를 넘어 퍼집니다.", "The water spreads over rocks."),
            fix: Text(
                "물이 `X`인 칸으로는 퍼지지 않는지 확인하세요.",
                "Check that the water does not spread to a cell with `X`.",
            ),
            example: "3 3/D../.XS/.*.",
        },
        forms: &[|rules| rules.rock_floods = true],
        edits: &[("in \".S\"", "in \".SX\"")],
    },
    Variation {
        mistake: Mistake {
            id: "one-spring",
            what: Text(
                "처음에 물이 여러 칸이어도 한 칸에서만 퍼뜨립니다.",
                "Where several cells start with water, it spreads from one of them alone.",
            ),
            fix: Text(
                "`*`의 위치를 변수 하나에 두지 말고 전부 큐에 넣으세요.",
                "Put every `*` into the queue, in place of keeping one in a variable.",
            ),
            example: "2 3/S.D/X**",
        },
        forms: &[
            |rules| rules.springs = last,
            |rules| rules.springs = first,
            |rules| (rules.springs, rules.still_water_blocks) = (last, false),
        ],
        edits: &[("find(grid, \"*\")", "find(grid, \"*\")[-1:]")],
    },
    Variation {
        mistake: Mistake {
            id: "dry-cells-closed",
            what: Text(
                "물이 끝내 닿지 않는 칸으로 고슴도치가 가지 못합니다.",
                "The hedgehog cannot enter a cell that the water never reaches.",
            ),
            fix: Text(
                "물이 닿는 시각의 초깃값이 0이나 -1이면 이미 잠긴 칸처럼 보입니다. 아주 큰 값으로 두세요.",
                "A flooding time that starts at 0 or -1 looks like a cell that is already flooded. Start it very large.",
            ),
            example: "1 3/S.D",
        },
        forms: &[|rules| rules.dry_cells_are_open = false],
        edits: &[
            (
                "    minutes = 0\n",
                "    minutes = 0\n    wet, ring = set(water), water\n    while ring:\n        ring = list({(r, c) for r, c in neighbours(grid, ring) if grid[r][c] in \".S\"} - wet)\n        wet.update(ring)\n",
            ),
            ("if grid[r][c] == \".\":", "if grid[r][c] == \".\" and (r, c) in wet:"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "drowns-in-place",
            what: Text(
                "서 있던 칸이 잠기는 그 분에 고슴도치가 빠져나오지 못합니다.",
                "The hedgehog cannot leave its cell in the minute in which that floods.",
            ),
            fix: Text(
                "물이 찼는지는 들어갈 칸만 검사하면 됩니다. 떠나는 칸은 검사하지 마세요.",
                "Only the cell to be entered has to be dry. Do not test the one that is left.",
            ),
            example: "1 3/*SD",
        },
        forms: &[|rules| rules.leaves_flooding_cell = false],
        edits: &[(
            "neighbours(grid, hedgehog)",
            "neighbours(grid, [(r, c) for r, c in hedgehog if grid[r][c] == \"S\"])",
        )],
    },
];

fn first(all: &[Pos]) -> &[Pos] {
    &all[..all.len().min(1)]
}

fn last(all: &[Pos]) -> &[Pos] {
    &all[all.len().saturating_sub(1)..]
}
