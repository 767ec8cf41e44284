import sys
from itertools import combinations

HOUSE, SHOP = 1, 2


def least_total(city: list[list[int]], m: int) -> int:
    n = len(city)
    houses = [(r, c) for r in range(n) for c in range(n) if city[r][c] == HOUSE]
    shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == SHOP]
    totals = []
    # One more shop never hurts, so keep exactly m. Their order does not matter.
    for kept in combinations(shops, m):
        total = 0
        for row, col in houses:
            # Nothing blocks the way, so a distance needs no search.
            total += min(abs(row - r) + abs(col - c) for r, c in kept)
        totals.append(total)
    return min(totals)


# Reading by words, not by lines, is safe against blank lines and stray spaces.
numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
print(least_total([[next(numbers) for _ in range(n)] for _ in range(n)], m))
