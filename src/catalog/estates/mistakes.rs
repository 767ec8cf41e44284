//! How programs for `estates` go wrong.

use super::rules::Rules;
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "not-ascending",
            what: Text(
                "단지의 크기를 오름차순으로 출력하지 않습니다.",
                "It does not print the sizes in ascending order.",
            ),
            fix: Text(
                "출력하기 전에 작은 것부터 정렬하는지 확인하세요.",
                "Check that the sizes are sorted, the smallest first, before they are printed.",
            ),
            example: "5/11010/00000/00000/00000/00000",
        },
        forms: &[
            |rules| rules.arrange = |_| (),
            |rules| rules.arrange = |sizes| sizes.sort_unstable_by(|a, b| b.cmp(a)),
        ],
        edits: &[("sorted(sizes)", "sizes")],
    },
    Variation {
        mistake: Mistake {
            id: "sorted-as-text",
            what: Text(
                "크기를 문자열로 정렬해서 10이 2보다 먼저 나옵니다.",
                "It sorts the sizes as text, so 10 comes before 2.",
            ),
            fix: Text(
                "숫자인 채로 정렬한 다음에 문자열로 바꾸세요.",
                "Sort the numbers first, and turn them into text afterwards.",
            ),
            example: "5/11111/11111/00000/11000/00000",
        },
        forms: &[|rules| rules.arrange = |sizes| sizes.sort_by_cached_key(i64::to_string)],
        edits: &[("sorted(sizes)", "sorted(sizes, key=str)")],
    },
    Variation {
        mistake: Mistake {
            id: "repeats-dropped",
            what: Text("크기가 같은 단지들을 하나로 칩니다.", "It counts estates of the same size as one."),
            fix: Text(
                "크기를 집합(set)이 아니라 리스트에 모으는지 확인하세요.",
                "Check that the sizes are kept in a list, and not in a set.",
            ),
            example: "5/10100/00000/00000/00000/00000",
        },
        forms: &[|rules| rules.keeps_repeats = false],
        edits: &[("sorted(sizes)", "sorted(set(sizes))")],
    },
    Variation {
        mistake: Mistake {
            id: "first-house-unmarked",
            what: Text(
                "탐색을 시작한 집을 잘못 셉니다. 외딴집이 0채가 되거나, 큰 단지가 한 채 많아집니다.",
                "It miscounts the house where a search starts: a lone house comes to 0, or a larger estate to one too many.",
            ),
            fix: Text(
                "탐색을 시작하는 칸도 방문 표시를 하고 한 번만 세는지 확인하세요.",
                "Check that the first cell is marked as visited too, and counted once.",
            ),
            example: "5/10000/00000/00000/00000/00000",
        },
        forms: &[
            |rules| rules.size = |houses| if houses == 1 { 0 } else { houses },
            |rules| rules.size = |houses| if houses == 1 { 1 } else { houses + 1 },
        ],
        edits: &[
            ("    house[first_row][first_col] = False\n", ""),
            ("        size += 1\n", ""),
            (
                "                queue.append((r, c))\n",
                "                queue.append((r, c))\n                size += 1\n",
            ),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "diagonals-join",
            what: Text("대각선으로 닿은 집도 같은 단지로 봅니다.", "It joins houses that meet only at a corner."),
            fix: Text("상하좌우 네 방향만 살펴보는지 확인하세요.", "Check that only the four sides are looked at."),
            example: "5/10000/01000/00000/00000/00000",
        },
        forms: &[|rules| rules.steps = &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]],
        edits: &[("(0, -1), (0, 1))", "(0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1))")],
    },
    Variation {
        mistake: Mistake {
            id: "wraps-round",
            what: Text(
                "지도의 반대쪽 끝에 있는 집을 이웃으로 봅니다.",
                "It takes a house at the opposite edge of the map as a neighbour.",
            ),
            fix: Text(
                "행과 열이 0 이상인지도 검사하세요. Python에서 인덱스 -1은 마지막 칸입니다.",
                "Test that the row and the column are at least 0 too. In Python, index -1 is the last cell.",
            ),
            example: "5/10001/00000/00000/00000/00000",
        },
        forms: &[|rules| rules.wraps = true],
        edits: &[("0 <= r < n and 0 <= c < n", "-n <= r < n and -n <= c < n")],
    },
];
