//! How programs for `migration` go wrong.

use super::rules::Rules;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "one-average",
            what: Text(
                "떨어져 있는 연합들의 인구를 한데 모아 나눕니다.",
                "It shares out the people of separate unions together.",
            ),
            fix: Text(
                "합과 나라 수를 연합마다 새로 세는지 확인하세요.",
                "Check that the sum and the number of countries start anew for each union.",
            ),
            example: "2 1 2/3 2/0 2",
        },
        forms: &[|rules| rules.keeps_unions_apart = false],
        edits: &[
            ("                for r, c in group:\n                    people[r][c] = total // len(group)\n", ""),
            (
                "        days += 1\n",
                "        days += 1\n        share = sum(people[r][c] for r, c in moved) // len(moved)\n        for r, c in moved:\n            people[r][c] = share\n",
            ),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "counts-unions",
            what: Text("날수가 아니라 연합의 수를 셉니다.", "It counts unions in place of days."),
            fix: Text(
                "하루에 연합이 여러 개 생겨도 날수는 1만 늘어야 합니다.",
                "The count goes up by 1 a day, however many unions that day has.",
            ),
            example: "2 1 1/0 1/3 4",
        },
        forms: &[|rules| rules.counts_days = false],
        edits: &[
            ("        days += 1\n", ""),
            ("                moved += group\n", "                moved += group\n                days += 1\n"),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "quiet-day-counted",
            what: Text(
                "국경이 하나도 열리지 않은 마지막 날도 세어서 답이 1 큽니다.",
                "It counts the last day, on which no border opens, so its answer is 1 too large.",
            ),
            fix: Text(
                "이동이 있었는지 확인한 다음에 날수를 늘리세요.",
                "Count a day only after you know that people moved.",
            ),
            example: "1 1 1/0",
        },
        forms: &[|rules| rules.counts_quiet_day = true],
        edits: &[("return days", "return days + 1")],
    },
    Variation {
        mistake: Mistake {
            id: "strict-bounds",
            what: Text(
                "인구 차이가 정확히 L이나 R일 때 국경을 열지 않습니다.",
                "It keeps a border closed when the difference is exactly L, or exactly R.",
            ),
            fix: Text(
                "`<`가 아니라 `<=`로 비교하는지 확인하세요.",
                "Check that the comparisons are `<=`, and not `<`.",
            ),
            example: "2 1 1/0 0/0 1",
        },
        forms: &[|rules| rules.margins = (1, 1), |rules| rules.margins.0 = 1, |rules| rules.margins.1 = 1],
        edits: &[("low <= abs", "low < abs"), ("<= high", "< high")],
    },
    Variation {
        mistake: Mistake {
            id: "sign-counts",
            what: Text(
                "이웃 나라의 인구가 더 많을 때만 국경을 엽니다.",
                "It opens a border only towards a neighbour with more people.",
            ),
            fix: Text(
                "인구 차이에 절댓값을 씌우는지 확인하세요.",
                "Check that the absolute value of the difference is taken.",
            ),
            example: "2 1 1/1 0/0 0",
        },
        forms: &[|rules| rules.ignores_sign = false],
        edits: &[("abs(people[nr][nc] - here)", "people[nr][nc] - here"), ("        starts = moved\n", "")],
    },
    Variation {
        mistake: Mistake {
            id: "last-search-decides",
            what: Text(
                "그날의 마지막 탐색에서 연합이 생겼는지만 보고 이동을 끝냅니다.",
                "It ends the movement by whether the last search of the day finds a union.",
            ),
            fix: Text(
                "이동이 있었는지 적는 변수를 탐색마다 덮어쓰지 말고, 한 번 참이 되면 그날은 참으로 두세요.",
                "Do not overwrite the flag with each search. Once it is true, it stays true for that day.",
            ),
            example: "2 1 1/1 0/0 0",
        },
        forms: &[|rules| rules.any_union_counts = false],
        edits: &[
            ("            if len(group) > 1:\n", "            flag = len(group) > 1\n            if flag:\n"),
            ("if not moved:", "if not flag:"),
            ("        starts = moved\n", ""),
        ],
    },
];
