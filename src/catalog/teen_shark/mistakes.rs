//! How programs for `teen-shark` go wrong.

use super::rules::Rules;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "turn-forgotten",
            what: Text(
                "돌아서 이동한 물고기가 원래 방향으로 되돌아갑니다.",
                "A fish that has turned to move gets its old direction back.",
            ),
            fix: Text(
                "바뀐 방향을 물고기에 저장하는지 확인하세요.",
                "Check that the new direction is stored with the fish.",
            ),
            example: "7 5 4 1 9 1 3 1/13 1 11 1 5 1 16 1/6 1 1 1 2 1 8 1/10 1 15 1 14 1 12 1",
        },
        forms: &[|rules| rules.fish_keep_turns = false],
        edits: &[
            ("            while True:", "            first = d\n            while True:"),
            ("= (number, d)", "= (number, first)"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "turns-clockwise",
            what: Text("막힌 물고기가 시계 방향으로 돕니다.", "A blocked fish turns clockwise."),
            fix: Text(
                "물고기는 반시계 방향, 곧 방향 번호가 커지는 쪽으로 돕니다.",
                "A fish turns anticlockwise, the way in which the direction numbers rise.",
            ),
            example: "1 7 2 1 3 1 4 1/5 1 6 1 7 1 8 1/9 1 10 1 11 1 12 1/13 1 14 1 15 1 16 1",
        },
        forms: &[|rules| rules.turn = 7],
        edits: &[("(d + 1) % 8", "(d - 1) % 8")],
    },
    Variation {
        mistake: Mistake {
            id: "empty-blocks-fish",
            what: Text(
                "물고기가 빈칸, 곧 상어가 떠난 칸으로는 가지 않습니다.",
                "A fish does not swim into an empty cell, which is one that the shark has left.",
            ),
            fix: Text(
                "물고기를 막는 것은 바다의 경계와 상어뿐입니다. 상어가 떠난 칸을 빈칸으로 만드는지, 빈칸과 상어를 구별하는지 확인하세요.",
                "Only the edge and the shark block a fish. Check that the shark's old cell becomes empty, and that an empty cell differs from the shark.",
            ),
            example: "7 5 4 1 9 1 3 1/13 1 11 1 5 2 16 1/6 2 1 1 2 2 8 1/10 1 15 1 14 1 12 1",
        },
        forms: &[|rules| rules.fish_enter_empty_cells = false],
        edits: &[("while True:", "for _ in range(8):"), ("(nr, nc) != shark", "board[nr][nc] != EMPTY")],
    },
    Variation {
        mistake: Mistake {
            id: "stops-at-empty",
            what: Text(
                "상어가 빈칸 너머의 물고기를 먹으러 가지 않습니다.",
                "The shark does not go for a fish beyond an empty cell.",
            ),
            fix: Text(
                "빈칸에서 `break`하지 않고 `continue`하는지 확인하세요.",
                "Check that an empty cell leads to `continue`, and not to `break`.",
            ),
            example: "4 5 7 1 2 1 5 1/8 1 1 1 3 1 12 1/6 1 15 1 9 1 14 1/10 1 11 3 16 1 13 1",
        },
        forms: &[|rules| rules.shark_crosses_empty_cells = false],
        edits: &[("while inside(r, c):", "while inside(r, c) and board[r][c] != EMPTY:")],
    },
    Variation {
        mistake: Mistake {
            id: "short-reach",
            what: Text(
                "상어가 한 칸이나 두 칸까지만 가고, 더 먼 물고기는 먹지 않습니다.",
                "The shark goes only one cell or two, and leaves a fish that is further away.",
            ),
            fix: Text(
                "1칸, 2칸, 3칸 이동을 모두 시도하는지 확인하세요.",
                "Check that moves of 1, 2 and 3 cells are all tried.",
            ),
            example: "1 7 2 1 3 1 4 1/5 1 6 1 7 1 8 1/9 1 10 1 11 1 12 1/13 1 14 1 15 1 16 1",
        },
        forms: &[|rules| rules.reach = 2, |rules| rules.reach = 1],
        edits: &[("while inside(r, c):", "while inside(r, c) and max(abs(r - row), abs(c - col)) < 3:")],
    },
    Variation {
        mistake: Mistake {
            id: "greedy",
            what: Text(
                "상어가 지금 먹을 수 있는 가장 큰 번호만 고릅니다.",
                "The shark always takes the largest number in reach.",
            ),
            fix: Text(
                "작은 번호를 먹는 쪽이 결국 더 나을 수 있습니다. 모든 후보를 끝까지 시도하세요.",
                "A smaller number can lead to more in the end, so play every choice out.",
            ),
            example: "7 5 4 1 9 1 3 1/13 1 11 3 5 2 16 1/6 2 1 1 2 2 8 1/10 1 15 1 14 1 12 1",
        },
        forms: &[|rules| rules.tries_every_meal = false],
        edits: &[
            ("    best = 0\n", "    best = largest = 0\n"),
            ("if board[r][c] != EMPTY:", "if board[r][c][0] > largest:"),
            ("best = max(best, eat(board, r, c))", "best, largest = eat(board, r, c), board[r][c][0]"),
        ],
    },
];
