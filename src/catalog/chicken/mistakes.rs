//! How programs for `chicken` go wrong.

use super::rules::{City, Rules, Shops};
use crate::lang::Text;
use crate::problem::{Mistake, Variation};

pub(super) const ALL: &[Variation<Rules>] = &[
    Variation {
        mistake: Mistake {
            id: "greedy",
            what: Text(
                "조합을 모두 시도하지 않고, 좋아 보이는 치킨집부터 M곳을 고릅니다.",
                "It takes the M shops that look best, in place of trying every choice.",
            ),
            fix: Text(
                "혼자서 가장 좋은 치킨집이 가장 좋은 조합에는 없을 수 있습니다. M곳을 고르는 모든 조합을 시도하세요.",
                "The best single shop need not be in the best choice. Try every choice of M shops.",
            ),
            example: "4 2/2 0 0 0/1 0 0 0/0 2 0 0/0 0 1 2",
        },
        forms: &[|rules| rules.choose = best_alone, |rules| rules.choose = best_next],
        edits: &[(
            "combinations(shops, m)",
            "[sorted(shops, key=lambda s: sum(abs(s[0] - r) + abs(s[1] - c) for r, c in houses))[:m]]",
        )],
    },
    Variation {
        mistake: Mistake {
            id: "keeps-all",
            what: Text("M과 상관없이 치킨집을 모두 남깁니다.", "It keeps all shops, whatever M is."),
            fix: Text(
                "거리를 잴 때 고른 치킨집만 보는지, 재귀에서 돌아올 때 선택을 되돌리는지 확인하세요.",
                "Check that distances go to the chosen shops alone, and that a choice is undone when the recursion returns.",
            ),
            example: "3 1/1 2 0/0 0 0/0 2 1",
        },
        forms: &[|rules| rules.choose = |city, _| (1 << city.shops.len()) - 1],
        edits: &[("combinations(shops, m)", "[shops]")],
    },
    Variation {
        mistake: Mistake {
            id: "neighbours-only",
            what: Text(
                "목록에서 연달아 있는 치킨집 M곳만 골라 봅니다.",
                "It tries only M shops that follow one another in its list.",
            ),
            fix: Text(
                "중간의 치킨집을 건너뛰는 조합도 만드는지 확인하세요.",
                "Check that choices which skip a shop are made too.",
            ),
            example: "3 2/1 2 0/0 0 2/1 2 0",
        },
        forms: &[|rules| rules.choose = best_run],
        edits: &[("combinations(shops, m)", "[shops[i : i + m] for i in range(len(shops) - m + 1)]")],
    },
    Variation {
        mistake: Mistake {
            id: "minimum-not-reset",
            what: Text(
                "앞의 집에서 구한 최소 거리를 다음 집에도 그대로 씁니다.",
                "It carries the least distance of one house over to the next.",
            ),
            fix: Text(
                "집이 바뀔 때마다 최소 거리를 다시 큰 값으로 두는지 확인하세요.",
                "Check that the least distance is made large again for each house.",
            ),
            example: "2 1/2 1/0 1",
        },
        forms: &[|rules| rules.resets_distance = false],
        edits: &[
            ("        total = 0\n", "        total, least = 0, 1000\n"),
            (
                "            total += min(abs(row - r) + abs(col - c) for r, c in kept)\n",
                "            least = min(least, *(abs(row - r) + abs(col - c) for r, c in kept))\n            total += least\n",
            ),
        ],
    },
    Variation {
        mistake: Mistake {
            id: "minimum-starts-low",
            what: Text(
                "최솟값의 초깃값이 너무 작아서, 그보다 큰 거리나 합이 잘립니다.",
                "A minimum starts too low, so a larger distance or total is cut down to it.",
            ),
            fix: Text(
                "한 집의 거리는 2N - 2까지, 합은 수천까지 커집니다. 초깃값을 10억처럼 넉넉하게 두세요.",
                "One distance can reach 2N - 2, and the total several thousand. Start from something like a billion.",
            ),
            example: "3 1/1 0 0/0 0 0/0 0 2",
        },
        forms: &[
            |rules| rules.first_distance = |side| side as i16,
            |rules| rules.first_total = 100,
            |rules| rules.first_total = 1000,
        ],
        edits: &[(
            "total += min(abs(row - r) + abs(col - c) for r, c in kept)",
            "total += min(n, *(abs(row - r) + abs(col - c) for r, c in kept))",
        )],
    },
];

/// The shops that would each be best as the only one.
fn best_alone(city: &City, count: usize) -> Shops {
    let mut shops: Vec<Shops> = city.members(!0).map(|shop| 1 << shop).collect();
    shops.sort_by_cached_key(|&shop| city.total(shop));
    shops.into_iter().take(count).sum()
}

/// Each next shop is the one that lowers the total most.
fn best_next(city: &City, count: usize) -> Shops {
    let add = |kept: Shops, _| {
        city.members(!kept).map(|shop| kept | 1 << shop).min_by_key(|&more| city.total(more)).unwrap_or(kept)
    };
    (0..count).fold(0, add)
}

fn best_run(city: &City, count: usize) -> Shops {
    let runs = (0..=city.shops.len().saturating_sub(count)).map(|first| ((1 << count) - 1) << first);
    runs.min_by_key(|&kept| city.total(kept)).unwrap_or_default()
}
