//! How programs for `vacuum` go wrong.

use super::rules::Rules;
use crate::grid::Dir;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "east-west-swapped",
            what: Text(
                "입력의 방향 1(동쪽)과 3(서쪽)을 바꿔서 읽습니다.",
                "It swaps the directions 1 (east) and 3 (west) of the input.",
            ),
            fix: Text(
                "방향 배열이 북, 동, 남, 서 순서인지 확인하세요. 왼쪽으로 돌면 `(d + 3) % 4`입니다.",
                "Check that the directions are listed as north, east, south, west. A left turn is `(d + 3) % 4`.",
            ),
            example: "5 5/2 2 1/1 1 1 1 1/1 0 0 0 1/1 1 0 1 1/1 0 0 1 1/1 1 1 1 1",
        },
        forms: &[|rules| rules.facings = [Dir::Up, Dir::Left, Dir::Down, Dir::Right]],
        edits: &[
            ("((-1, 0), (0, 1), (1, 0), (0, -1))", "((-1, 0), (0, -1), (1, 0), (0, 1))"),
            ("(d + 3) % 4", "(d + 1) % 4"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "turns-right",
            what: Text("왼쪽이 아니라 오른쪽으로 돕니다.", "It turns right in place of left."),
            fix: Text(
                "방향이 북, 동, 남, 서 순서라면 왼쪽으로 돈 방향은 `(d + 3) % 4`입니다.",
                "With the directions as north, east, south, west, a left turn is `(d + 3) % 4`.",
            ),
            example: "5 5/2 2 1/1 1 1 1 1/1 0 0 0 1/1 1 0 1 1/1 0 0 1 1/1 1 1 1 1",
        },
        forms: &[|rules| rules.turn = Dir::right],
        edits: &[("(d + 3) % 4", "(d + 1) % 4")],
    },
    Variation {
        mistake: Mistake {
            id: "looks-ahead-first",
            what: Text("돌기 전에 바로 앞 칸부터 봅니다.", "It looks straight ahead before it turns."),
            fix: Text(
                "앞이 더러워도 먼저 돌아야 합니다. 바로 앞 칸은 한 바퀴를 다 돈 뒤에 마지막으로 봅니다.",
                "It has to turn first, even with dirt ahead. Straight ahead comes last, after a full circle.",
            ),
            example: "5 4/2 1 1/1 1 1 1/1 0 0 1/1 0 0 1/1 0 0 1/1 1 1 1",
        },
        forms: &[|rules| rules.first_turns = 0],
        edits: &[(
            "            d = (d + 3) % 4",
            "            if room[row + DIRECTIONS[d][0]][col + DIRECTIONS[d][1]] != DIRTY:\n                d = (d + 3) % 4",
        )],
    },
    Variation {
        mistake: Mistake {
            id: "clean-as-wall",
            what: Text(
                "청소한 칸으로 후진하지 않고 멈춥니다.",
                "It stops in place of backing over a cell that it has cleaned.",
            ),
            fix: Text(
                "청소한 칸을 벽과 다른 값으로 표시하고, 후진할 때는 벽인지만 검사하세요.",
                "Mark a clean cell differently from a wall, and test only for a wall when backing.",
            ),
            example: "3 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1",
        },
        forms: &[|rules| rules.backs_over_clean = false],
        edits: &[(
            "            row, col = row - dr, col - dc",
            "            if room[row - dr][col - dc] != DIRTY:\n                break\n            row, col = row - dr, col - dc",
        )],
    },
    Variation {
        mistake: Mistake {
            id: "never-switches-off",
            what: Text(
                "멈춘 뒤에도 계속 돌아다녀, 갈 수 있는 바닥을 모두 청소합니다.",
                "It goes on after it has stopped, and cleans all the floor that it can reach.",
            ),
            fix: Text(
                "재귀로 짰다면, 한 방향으로 전진한 뒤에 돌아와서 다른 방향을 또 보지 않도록 `return`하세요.",
                "In a recursion, `return` after a step, so that it does not come back and try another direction.",
            ),
            example: "5 5/2 2 1/1 1 1 1 1/1 0 0 0 1/1 1 0 1 1/1 0 0 1 1/1 1 1 1 1",
        },
        forms: &[|rules| rules.stops_for_good = false],
        edits: &[(
            "    cleaned = 0\n",
            "    cleaned = 0\n    reached = [(row, col)]\n    for r, c in reached:\n        if room[r][c] == DIRTY:\n            room[r][c] = CLEAN\n            cleaned += 1\n            reached += [(r + dr, c + dc) for dr, dc in DIRECTIONS]\n",
        )],
    },
];
