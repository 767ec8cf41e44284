//! How programs for `tomatoes` go wrong.

use super::rules::Rules;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "one-day-more",
            what: Text("날수를 하루 더 셉니다.", "It counts one day too many."),
            fix: Text(
                "처음부터 익은 토마토는 0일째입니다. 1부터 셌다면, 또는 아무것도 익지 않은 마지막 날을 셌다면 1을 빼세요.",
                "Tomatoes that start ripe are at day 0. Take 1 off if you count from 1, or count the last day on which nothing ripens.",
            ),
            example: "2 2/1 0/0 0",
        },
        forms: &[
            |rules| rules.answer = |days| Some(days + 1),
            |rules| rules.answer = |days| Some(days + i64::from(days > 0)),
        ],
        edits: &[("    days = 0\n", "    days = 1\n")],
    },
    Variation {
        mistake: Mistake {
            id: "nothing-to-ripen",
            what: Text(
                "덜 익은 토마토가 처음부터 없을 때 0을 출력하지 않습니다.",
                "It does not print 0 when no tomato is unripe at the start.",
            ),
            fix: Text(
                "아무것도 익지 않았을 때 답을 담는 변수가 어떤 값으로 남는지 확인하세요.",
                "Check what the variable for the answer holds when nothing has ripened.",
            ),
            example: "2 2/1 1/1 1",
        },
        forms: &[
            |rules| rules.answer = |days| (days > 0).then_some(days),
            |rules| rules.answer = |days| Some(days.max(1)),
        ],
        edits: &[("    return days\n", "    return days or -1\n")],
    },
    Variation {
        mistake: Mistake {
            id: "no-final-check",
            what: Text(
                "익지 않은 토마토가 남았는데도 날수를 출력합니다.",
                "It prints the days though an unripe tomato is left.",
            ),
            fix: Text(
                "탐색이 끝난 뒤에 0이 남아 있는지 상자 전체를 확인하세요.",
                "After the search, look through the whole box for a 0.",
            ),
            example: "2 2/0 0/0 0",
        },
        forms: &[|rules| rules.spoils = |_| false],
        edits: &[("return -1", "return max(days - 1, 0)")],
    },
    Variation {
        mistake: Mistake {
            id: "empty-as-unripe",
            what: Text(
                "빈칸이 있으면 익지 않은 토마토가 남았다고 봅니다.",
                "It takes an empty cell for a tomato that is left unripe.",
            ),
            fix: Text(
                "마지막 검사에서 -1인 칸은 빼는지 확인하세요. 방문하지 않은 칸이 모두 토마토는 아닙니다.",
                "Check that the last test leaves out the cells with -1. Not every unvisited cell is a tomato.",
            ),
            example: "2 2/1 0/0 -1",
        },
        forms: &[|rules| rules.spoils = |_| true],
        edits: &[("line.count(UNRIPE)", "len(line) - line.count(RIPE)")],
    },
    Variation {
        mistake: Mistake {
            id: "spreads-through-empty",
            what: Text(
                "빈칸도 토마토처럼 익히고 지나갑니다.",
                "It ripens an empty cell, and goes on from it, as if it were a tomato.",
            ),
            fix: Text("값이 0인 칸으로만 퍼지는지 확인하세요.", "Check that it spreads only to cells that hold 0."),
            example: "2 2/1 0/0 -1",
        },
        forms: &[|rules| rules.empty_ripens = true],
        edits: &[
            ("line.count(UNRIPE)", "len(line) - line.count(RIPE)"),
            ("box[r][c] == UNRIPE", "box[r][c] != RIPE"),
            ("return -1", "return -1 if any(UNRIPE in line for line in box) else max(days - 1, 0)"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "one-at-a-time",
            what: Text(
                "익은 토마토 하나에서 끝까지 퍼뜨린 뒤에야 다음 토마토를 봅니다.",
                "It spreads from one ripe tomato to the end before it looks at the next.",
            ),
            fix: Text(
                "익은 토마토를 전부 큐에 넣은 다음에 탐색을 한 번만 시작하세요.",
                "Put all ripe tomatoes into the queue first, and then start one search.",
            ),
            example: "2 2/1 1/0 0",
        },
        forms: &[|rules| rules.starts_together = false],
        edits: &[
            ("    days = 0\n", "    waiting, newly_ripe, days, most = newly_ripe, [], 0, 0\n"),
            (
                "            return -1\n",
                "            if not waiting:\n                return -1\n            newly_ripe, most, days = [waiting.pop(0)], max(most, days - 1), 0\n",
            ),
            ("    return days\n", "    return max(most, days)\n"),
        ],
    },
];
