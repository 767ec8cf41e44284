//! How programs for `snake` go wrong.

use super::rules::Rules;
use crate::grid::{Dir, Pos};
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "tail-moves-first",
            what: Text(
                "머리가 꼬리 끝에 부딪혀 끝나야 할 게임이 계속됩니다.",
                "The game goes on where the head should have run into the tip of the tail.",
            ),
            fix: Text(
                "꼬리를 당기기 전에 충돌을 검사하는지, 시작 칸을 빠뜨려 몸이 한 칸 짧지는 않은지 확인하세요.",
                "Check that the collision is tested before the tail is pulled in, and that the body is not a cell short for lack of its first one.",
            ),
            example: "3/3/1 2/1 3/2 3/3/2 D/3 D/4 D",
        },
        forms: &[|rules| rules.tail_is_solid = false],
        edits: &[
            (
                "        if not (1 <=",
                "        if head not in apples:\n            covered.remove(body.popleft())\n        if not (1 <=",
            ),
            ("        else:\n            covered.remove(body.popleft())\n", ""),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "apple-stays",
            what: Text(
                "한 번 먹은 사과를 그 칸에 올 때마다 다시 먹습니다.",
                "It eats an apple again each time that it comes to its cell.",
            ),
            fix: Text(
                "먹은 사과를 게임판에서 지우는지 확인하세요.",
                "Check that an eaten apple is taken off the board.",
            ),
            example: "2/2/1 2/2 2/5/1 D/2 D/3 D/4 D/5 D",
        },
        forms: &[|rules| rules.apples_vanish = false],
        edits: &[("apples.remove(head)", "pass")],
    },
    Variation {
        mistake: Mistake {
            id: "stops-with-turns",
            what: Text("마지막 회전을 마치면 게임을 끝냅니다.", "It ends the game with the last turn."),
            fix: Text(
                "회전이 더 없어도 부딪힐 때까지 직진하는지 확인하세요.",
                "Check that the snake goes straight on after its last turn, until it crashes.",
            ),
            example: "2/0/1/1 D",
        },
        forms: &[|rules| rules.outlives_turns = false],
        edits: &[("    while True:\n", "    while True:\n        if time == max(turns):\n            return time\n")],
    },
    Variation {
        mistake: Mistake {
            id: "turn-time-as-gap",
            what: Text("X를 직전 회전부터 흐른 시간으로 봅니다.", "It takes X as the time since the turn before."),
            fix: Text("X는 게임을 시작한 뒤로 흐른 시간입니다.", "X counts from the start of the game."),
            example: "2/0/2/1 D/2 D",
        },
        forms: &[|rules| rules.due = |x, before| before + x],
        edits: &[("turns[second] =", "turns[second + max(turns, default=0)] =")],
    },
    Variation {
        mistake: Mistake {
            id: "turns-a-second-off",
            what: Text("정해진 것보다 1초 일찍, 또는 1초 늦게 돕니다.", "It turns a second early, or a second late."),
            fix: Text(
                "X초째의 이동을 마친 바로 뒤에 도는지 확인하세요.",
                "Check that it turns right after the move of second X.",
            ),
            example: "3/0/1/2 L",
        },
        forms: &[|rules| rules.due = |x, _| x - 1, |rules| rules.due = |x, _| x + 1],
        edits: &[
            (
                "        if turns.get(time) == \"D\":\n            d = (d + 1) % 4\n        elif turns.get(time) == \"L\":\n            d = (d + 3) % 4\n",
                "",
            ),
            (
                "        time += 1\n",
                "        time += 1\n        d = (d + {\"D\": 1, \"L\": 3}.get(turns.get(time), 0)) % 4\n",
            ),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "letters-misread",
            what: Text("`L`과 `D`에 엉뚱한 쪽으로 돕니다.", "It turns the wrong way for `L` and `D`."),
            fix: Text(
                "`L`은 뱀이 보는 방향의 왼쪽, `D`는 오른쪽입니다. 방향 배열의 순서도 확인하세요.",
                "`L` is the snake's own left and `D` its right. Check the order of the directions too.",
            ),
            example: "2/0/1/1 L",
        },
        forms: &[
            |rules| rules.turn = |dir, is_d| if is_d { dir.left() } else { dir.right() },
            |rules| rules.turn = |dir, is_d| if is_d { Dir::Down } else { dir.left() },
        ],
        edits: &[("((0, 1), (1, 0), (0, -1), (-1, 0))", "((0, 1), (-1, 0), (0, -1), (1, 0))")],
    },
    Variation {
        mistake: Mistake {
            id: "apple-transposed",
            what: Text("사과의 행과 열을 바꿔서 놓습니다.", "It swaps the row and the column of an apple."),
            fix: Text("사과는 행, 열 순서로 주어집니다.", "An apple is given as its row, then its column."),
            example: "3/3/1 2/1 3/2 3/3/2 D/3 D/4 D",
        },
        forms: &[|rules| rules.apple_cell = |pos| Pos::new(pos.col, pos.row)],
        edits: &[("(int(next(words)), int(next(words))) for", "(int(next(words)), int(next(words)))[::-1] for")],
    },
    Variation {
        mistake: Mistake {
            id: "crash-not-counted",
            what: Text(
                "부딪히는 마지막 이동을 세지 않아 답이 1 작습니다.",
                "It leaves out the move that crashes, so its answer is 1 too small.",
            ),
            fix: Text(
                "충돌을 검사하기 전에 시간을 늘리는지 확인하세요.",
                "Check that the time goes up before the collision is tested.",
            ),
            example: "2/0/1/1 D",
        },
        forms: &[|rules| rules.counts_crash = false],
        edits: &[("return time", "return time - 1")],
    },
    Variation {
        mistake: Mistake {
            id: "passes-through-body",
            what: Text(
                "머리가 자기 몸에 부딪혀 끝나야 할 게임이 계속됩니다.",
                "The game goes on where the head should have run into the body.",
            ),
            fix: Text(
                "사과를 먹으면 몸이 길어지는지, 몸이 있는 칸을 제대로 찾는지 확인하세요. Java의 `contains`는 `equals`가 없는 클래스의 좌표를 찾지 못합니다.",
                "Check that an apple makes the snake grow, and that the body's cells are really found. In Java, `contains` finds no object of a class that lacks `equals`.",
            ),
            example: "3/3/1 2/1 3/2 3/3/2 D/3 D/4 D",
        },
        forms: &[|rules| rules.body_is_solid = false],
        edits: &[(" or head in covered", ""), ("covered.remove(", "covered.discard(")],
    },
];
