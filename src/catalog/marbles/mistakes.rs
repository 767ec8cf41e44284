//! How programs for `marbles` go wrong.

use super::rules::Rules;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "limit-off",
            what: Text(
                "기울일 수 있는 횟수가 10번이 아닙니다. 11번째 성공도 답으로 치거나, 10번째 성공을 놓칩니다.",
                "Its limit is not ten tilts: it takes a win with more, or misses a win with exactly ten.",
            ),
            fix: Text(
                "정확히 10번이면 성공이고 11번이면 -1입니다. 횟수를 검사하는 위치와 부등호를 확인하세요.",
                "Exactly 10 tilts win, and 11 give -1. Check where the count is tested, and with which comparison.",
            ),
            example: "7 7/#######/#..O#.#/##..#.#/##B...#/##.#.R#/#.#.#.#/#######",
        },
        forms: &[|rules| rules.most_tilts = 11, |rules| rules.most_tilts = 9, |rules| rules.most_tilts = usize::MAX],
        edits: &[("MAX_TILTS = 10", "MAX_TILTS = 11")],
    },
    Variation {
        mistake: Mistake {
            id: "both-drop",
            what: Text("두 구슬이 함께 빠져도 성공으로 칩니다.", "It takes it as a win when both marbles drop."),
            fix: Text(
                "파란 구슬을 끝까지 굴려 보고, 그것이 빠졌는지를 먼저 검사하세요.",
                "Roll the blue marble to the end, and test first whether it has dropped.",
            ),
            example: "3 5/#####/#BRO#/#####",
        },
        forms: &[|rules| rules.both_may_drop = true],
        edits: &[("if blue == hole:", "if blue == hole and red != hole:")],
    },
    Variation {
        mistake: Mistake {
            id: "gives-up",
            what: Text(
                "파란 구슬이 빠지는 경우를 하나 만나면 탐색 전체를 끝냅니다.",
                "It ends the whole search at the first tilt that drops the blue marble.",
            ),
            fix: Text(
                "그 방향만 건너뛰고(`continue`) 나머지는 계속 탐색하세요.",
                "Skip that tilt alone, with `continue`, and go on with the others.",
            ),
            example: "3 5/#####/#ROB#/#####",
        },
        forms: &[|rules| rules.goes_on_after_a_loss = false],
        edits: &[("                    continue\n", "                    return -1\n")],
    },
    Variation {
        mistake: Mistake {
            id: "wrong-marble-held-back",
            what: Text(
                "두 구슬이 같은 칸으로 굴러갈 때 엉뚱한 구슬을 한 칸 물리거나, 겹친 채로 둡니다.",
                "When both marbles roll to one cell, it moves the wrong one back, or leaves them on top of each other.",
            ),
            fix: Text(
                "더 멀리 굴러온 구슬이 뒤에 있던 것이므로, 그 구슬이 한 칸 앞에서 멈춥니다.",
                "The marble that rolled further was behind, so that one stops a cell short.",
            ),
            example: "4 4/####/#R.#/#BO#/####",
        },
        forms: &[
            |rules| rules.held_back = |red_is_behind| Some(usize::from(red_is_behind)),
            |rules| rules.held_back = |_| None,
        ],
        edits: &[("red_steps > blue_steps", "red_steps < blue_steps")],
    },
    Variation {
        mistake: Mistake {
            id: "red-alone-visited",
            what: Text(
                "빨간 구슬이 와 본 칸이면, 파란 구슬의 위치가 달라도 건너뜁니다.",
                "It skips a cell where the red marble has been, even if the blue one is elsewhere now.",
            ),
            fix: Text(
                "방문 표시를 두 구슬의 위치 네 값으로 하는지 확인하세요.",
                "Check that a visit is marked by the cells of both marbles.",
            ),
            example: "4 6/######/#BR.O#/#.####/######",
        },
        forms: &[|rules| rules.remembers_blue = false],
        edits: &[
            ("seen = set(states)", "seen = {states[0][0]}"),
            ("if (red, blue) not in seen:", "if red not in seen:"),
            ("seen.add((red, blue))", "seen.add(red)"),
        ],
    },
];
